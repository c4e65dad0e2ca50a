//! How likely a leek is to be killed on each cell where it might stand.
//!
//! # Why "safe" is sound
//!
//! The attacker is given each item from whichever cell suits that item, as if it could be on all of
//! them at once. That covers every combo that walks between its uses, so the chance is a bound from
//! above. It holds for the items known. It leaves out a kill that starts by moving its victim, one
//! that can kill the attacker, and an area that would catch an ally or a bystander's damage return.

use leekodds_board::Cell;
use leekodds_game::Horizon;
use rustc_hash::FxHashMap;

use crate::aims::Sight;
use crate::approach::{Approach, Routes};
use crate::arsenal::{Arsenal, Effort};
use crate::encounter::Encounter;

/// One enemy's threat to a leek, wherever that one stands.
pub(crate) struct Exposure<'a> {
    encounter: Encounter<'a>,
    /// Those that leave the TP for a kill on paper.
    approaches: Vec<Approach>,
    known: FxHashMap<(usize, Arsenal), f64>,
}

impl<'a> Exposure<'a> {
    /// `None` if the enemy has no kill anywhere.
    pub(crate) fn new(encounter: Encounter<'a>, effort: &mut Effort) -> Option<Self> {
        let mut exposure = Self {
            approaches: Approach::all(&encounter),
            encounter,
            known: FxHashMap::default(),
        };
        let on_paper = Arsenal::on_paper(&exposure.encounter);
        let all = 0..exposure.approaches.len();
        let is_lethal = |&index: &usize| exposure.chance(index, on_paper.clone(), effort) > 0.0;
        let lethal = all.take_while(is_lethal).count();
        exposure.approaches.truncate(lethal);
        (lethal > 0).then_some(exposure)
    }

    /// A bound on the chance of being dead by one's next tick on a cell, unless another holds it.
    pub(crate) fn on(&mut self, cell: Cell, effort: &mut Effort) -> Option<f64> {
        let Encounter {
            attacker, victim, ..
        } = self.encounter;
        if !self.encounter.scene.board_without(victim).is_free(cell) {
            return None;
        }
        let mut scene = self.encounter.scene.clone();
        scene.conditions[victim].cell = Some(cell);
        let mut worst = 0.0_f64;
        for index in 0..self.approaches.len() {
            let on_paper = self.chance(index, Arsenal::on_paper(&self.encounter), effort);
            if on_paper <= worst {
                break;
            }
            if let Some(routes) = self.approaches[index].routes(&scene, attacker) {
                let sights = self.encounter.sights(&scene);
                let arsenal = Arsenal(
                    sights
                        .iter()
                        .map(|it| least_offset(it, &routes, cell))
                        .collect(),
                );
                worst = worst.max(self.chance(index, arsenal, effort));
            }
        }
        Some(worst)
    }

    /// A search that is cut short shows no safety.
    fn chance(&mut self, approach: usize, arsenal: Arsenal, effort: &mut Effort) -> f64 {
        let search = |(approach, arsenal): &(usize, Arsenal)| {
            let was_unfinished = std::mem::take(&mut effort.is_unfinished);
            let approach = &self.approaches[*approach];
            let lethal =
                arsenal.most_lethal(&self.encounter, approach, Horizon::NextTurn, 0.0, effort);
            let chance = lethal.map_or(0.0, |lethal| lethal.chance.value());
            let is_unfinished = effort.is_unfinished;
            effort.is_unfinished |= was_unfinished;
            if is_unfinished { 1.0 } else { chance }
        };
        *self
            .known
            .entry((approach, arsenal))
            .or_insert_with_key(search)
    }
}

fn least_offset(sight: &Sight<'_>, routes: &Routes<'_>, victim: Cell) -> Option<u32> {
    let mut least = None;
    for &from in routes.cells() {
        if let Some(aim) = sight.best(&routes.board, from, victim, true) {
            least = Some(aim.offset.min(least.unwrap_or(u32::MAX)));
        }
        if least == Some(0) {
            break;
        }
    }
    least
}
