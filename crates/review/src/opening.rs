//! The best kill that a leek has from any one cell that it can get to.
//!
//! Many cells bring the same items to bear, and an arsenal is no better than one that covers it.
//! So the search starts on paper, where most turns end with no kill at all, and goes on to smaller
//! arsenals only while the best combo of a larger one cannot be played. A combo counts only once it
//! has been played out on the board, and its odds computed as it lands there.

use leekodds_board::Cell;
use leekodds_game::Horizon;
use leekodds_replay::{Scene, moves_entities};
use leekodds_search::internal::Lethal;

use crate::aims::Sight;
use crate::approach::{Approach, Routes};
use crate::arsenal::{Arsenal, Effort};
use crate::encounter::Encounter;
use crate::verdict::steps;
use crate::{Kill, Move};

/// Chances this close are the same.
const TIE: f64 = 1e-11;
/// The cells on which one combo is tried. Only a combo that moves someone fails on any.
const TRIES: usize = 24;

/// A cell to fire from, and what bears on the victim there.
struct Stand {
    cell: Cell,
    arsenal: Arsenal,
    /// Whether that takes standing in one's own attack.
    is_bold: bool,
}

struct Hunt<'a> {
    encounter: &'a Encounter<'a>,
    horizon: Horizon,
    effort: &'a mut Effort,
    /// The chance to beat.
    floor: f64,
    best: Option<Kill>,
}

/// The likeliest kill, if one beats `floor`. Of equal ones, it has the cheapest approach.
pub(crate) fn best_kill(
    encounter: &Encounter<'_>,
    horizon: Horizon,
    floor: f64,
    effort: &mut Effort,
) -> Option<Kill> {
    let mut hunt = Hunt {
        encounter,
        horizon,
        effort,
        floor,
        best: None,
    };
    for approach in &Approach::all(encounter) {
        let on_paper = Arsenal::on_paper(encounter);
        // A dearer approach leaves fewer TP still.
        let Some(lethal) = hunt.search(&on_paper, approach) else {
            break;
        };
        let routes = approach.routes(encounter.scene, encounter.attacker)?;
        hunt.explore(approach, &routes, on_paper, lethal);
    }
    hunt.best
}

impl Hunt<'_> {
    fn search(&mut self, arsenal: &Arsenal, approach: &Approach) -> Option<Lethal> {
        if self.floor >= 1.0 - TIE {
            return None;
        }
        arsenal.most_lethal(
            self.encounter,
            approach,
            self.horizon,
            self.floor,
            self.effort,
        )
    }

    fn explore(
        &mut self,
        approach: &Approach,
        routes: &Routes<'_>,
        on_paper: Arsenal,
        ideal: Lethal,
    ) {
        let stands = stands(self.encounter, routes);
        if self.try_combo(&on_paper, &ideal, routes, &stands) {
            return;
        }
        let mut waiting: Vec<Arsenal> = Vec::new();
        for stand in &stands {
            if !waiting.contains(&stand.arsenal) {
                waiting.push(stand.arsenal.clone());
            }
        }
        waiting.sort_by_key(Arsenal::size);
        while let Some(arsenal) = waiting.pop() {
            match self.search(&arsenal, approach) {
                Some(lethal) if !self.try_combo(&arsenal, &lethal, routes, &stands) => {
                    waiting.extend(self.without_a_mover(&arsenal, &lethal));
                }
                // Nothing that it covers can beat the best.
                _ => waiting.retain(|other| !arsenal.covers(other)),
            }
        }
    }

    fn without_a_mover(&self, arsenal: &Arsenal, lethal: &Lethal) -> Option<Arsenal> {
        let mut used = lethal
            .combo
            .iter()
            .filter_map(|key| self.encounter.position(key));
        let mover = used.find(|&index| moves_entities(&self.encounter.items[index]))?;
        Some(arsenal.only(|index| index != mover))
    }

    /// Plays a combo from the nearest cell that allows it, and says whether it kept its odds.
    fn try_combo(
        &mut self,
        arsenal: &Arsenal,
        lethal: &Lethal,
        routes: &Routes<'_>,
        stands: &[Stand],
    ) -> bool {
        let encounter = self.encounter;
        let as_found = Vec::from_iter(
            lethal
                .combo
                .iter()
                .filter_map(|key| encounter.position(key)),
        );
        // An item that knocks the victim out of range may still be played last.
        let mut movers_last = as_found.clone();
        movers_last.sort_by_key(|&index| moves_entities(&encounter.items[index]));
        let mut orders = vec![&as_found, &movers_last];
        orders.dedup();

        let needed = arsenal.only(|index| as_found.contains(&index));
        for stand in stands
            .iter()
            .filter(|it| it.arsenal.covers(&needed))
            .take(TRIES)
        {
            for order in &orders {
                if let Some(uses) = play_out(encounter, stand, order) {
                    self.consider(stand.cell, [routes.moves_to(stand.cell), uses].concat());
                }
                if self.floor >= lethal.chance.value() - TIE {
                    return true;
                }
            }
        }
        false
    }

    fn consider(&mut self, cell: Cell, moves: Vec<Move>) {
        let encounter = self.encounter;
        let combo = steps(&moves, encounter.leeks(), &encounter.duel.data);
        let chance = encounter.safe_kill(combo, self.horizon, &mut self.effort.budget);
        self.effort.is_unfinished |= self.effort.budget.left() == 0;
        let least = if self.floor > 0.0 {
            self.floor + TIE
        } else {
            0.0
        };
        if let Some(chance) = chance.filter(|chance| chance.value() > least) {
            self.floor = chance.value();
            self.best = Some(Kill {
                victim: encounter.victim,
                chance,
                horizon: self.horizon,
                cell,
                moves,
            });
        }
    }
}

/// Every cell of some routes, nearest first, and then again those on which being bold adds anything.
fn stands(encounter: &Encounter<'_>, routes: &Routes<'_>) -> Vec<Stand> {
    let Some(victim) = encounter.scene.cell(encounter.victim) else {
        return Vec::new();
    };
    let sights = encounter.sights(encounter.scene);
    let mut careful = Vec::new();
    let mut bold = Vec::new();
    for &cell in routes.cells() {
        let stand = |is_bold| {
            let offset =
                |sight: &Sight<'_>| Some(sight.best(&routes.board, cell, victim, is_bold)?.offset);
            let arsenal = Arsenal(sights.iter().map(offset).collect());
            Stand {
                cell,
                arsenal,
                is_bold,
            }
        };
        let plain = stand(false);
        let daring = stand(true);
        if daring.arsenal != plain.arsenal {
            bold.push(daring);
        }
        careful.push(plain);
    }
    careful.extend(bold);
    careful
}

/// Some uses from a stand, each aimed where the ones before it have left both leeks, unless one
/// cannot be. A critical repels further, and the uses must land the same either way.
fn play_out(encounter: &Encounter<'_>, stand: &Stand, combo: &[usize]) -> Option<Vec<Move>> {
    let [attacker, victim] = encounter.leeks();
    let play = |critical: bool| {
        let mut scene: Scene = encounter.scene.clone();
        scene.conditions[attacker].cell = Some(stand.cell);
        let use_item = |&index: &usize| {
            let item = &encounter.items[index];
            let sight = Sight::new(item, &scene, encounter.leeks());
            let aim = sight
                .best(
                    &scene.board(),
                    scene.cell(attacker)?,
                    scene.cell(victim)?,
                    stand.is_bold,
                )?
                .cell;
            let reached = scene.reached(attacker, item, aim);
            for line in &item.lines {
                scene.displace(attacker, line, aim, &reached, critical);
            }
            Some(Move::Use {
                item: item.key.clone(),
                aim,
                reached,
            })
        };
        combo.iter().map(use_item).collect::<Option<Vec<Move>>>()
    };
    let plain = play(false)?;
    let as_steps = |moves: &[Move]| steps(moves, encounter.leeks(), &encounter.duel.data);
    (as_steps(&plain) == as_steps(&play(true)?)).then_some(plain)
}
