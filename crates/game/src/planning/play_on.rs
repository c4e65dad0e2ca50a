//! A plan carried on until a leek is dead.

use leekodds_core::Budget;

use super::Plan;
use crate::internal::{Course, Duel};
use crate::{GameData, Item, Review, Round, Scenario, Side, Step, kit};

/// Enough to see a chance of one in a thousand in a duel of usual length.
const ONE_LOOK: Budget = Budget::millis(15);
/// A chance of going on that is not worth another turn.
const NEGLIGIBLE: f64 = 1e-4;

impl Plan {
    /// This plan with as many more turns as it takes for a leek to die. Each leek plays what it has
    /// played before whenever it can, and the caster's spare TP go on its own attacks.
    ///
    /// It is `None` if no death was seen in a whole fight.
    pub fn played_on(&self, leeks: &Scenario) -> Option<Self> {
        let routine = Round {
            caster: self.routine(Side::Caster, &leeks.data),
            target: self.routine(Side::Target, &leeks.data),
        };
        let mut plan = self.clone();
        // Blank turns at the end were still to be written.
        while plan.turns.len() > 1 && plan.turns.last() == Some(&Round::default()) {
            plan.turns.pop();
        }
        let written = plan.turns.len();
        let deaths = loop {
            // Doubling keeps the number of simulations small.
            let length = (2 * plan.turns.len()).min(Scenario::MAX_ROUNDS);
            while plan.turns.len() < length {
                plan.add_turn(routine.clone(), leeks);
                plan.spend_spare_tp(leeks);
            }
            let duel = Duel::new(&plan.as_duel(leeks)).ok()?;
            let deaths = deaths(&duel.simulate(&mut ONE_LOOK.clone()));
            if deaths[length - 1] >= 1.0 - NEGLIGIBLE || !plan.has_room() {
                break deaths;
            }
        };
        let in_all = *deaths.last().filter(|&&chance| chance > 0.0)?;
        let needed = 1 + deaths.partition_point(|&chance| chance < in_all - NEGLIGIBLE);
        plan.turns.truncate(needed.max(written));
        Some(plan)
    }

    /// Every step that a leek plays, as often as it does in one turn. A later turn's buffs go
    /// before the attacks that they are for.
    fn routine(&self, side: Side, data: &GameData) -> Vec<Step> {
        let attacks = |step: &Step| data.item(&step.item).is_some_and(kit::attacks);
        let count = |steps: &[Step], step: &Step| steps.iter().filter(|it| *it == step).count();
        let mut routine = self.turns[0].steps(side).to_vec();
        for steps in self.turns[1..].iter().map(|turn| turn.steps(side)) {
            for step in steps {
                if count(&routine, step) < count(steps, step) {
                    let first_attack = routine.iter().position(attacks);
                    let place = first_attack.filter(|_| !attacks(step));
                    routine.insert(place.unwrap_or(routine.len()), step.clone());
                }
            }
        }
        routine
    }

    /// Fills the caster's last turn as a first combo is filled.
    fn spend_spare_tp(&mut self, leeks: &Scenario) {
        let round = self.turns.len() - 1;
        let review = Review::new(&self.as_duel(leeks)).ok();
        let Some(available) = review.and_then(|it| it.turns[round][Side::Caster].available) else {
            return;
        };
        let resources = self.resources_at(round, Side::Caster, leeks);
        let is_ready_attack = |item: &&Item| kit::attacks(item) && resources.bars(item).is_empty();
        let carried = kit::items_of(&leeks.caster.items, &leeks.data);
        let attacks = Vec::from_iter(carried.filter(is_ready_attack));

        // The turn on its own, with the TP and the weapon that the earlier ones leave.
        let mut turn = Plan::from(self.turns[round].caster.clone()).played_by(leeks);
        turn.caster.effects.clear();
        turn.caster.on_cooldown.clear();
        turn.caster.weapon = resources.in_hand().map(str::to_owned);
        let Ok(steps) = turn.fight().map(|fight| fight.breakdown()) else {
            return;
        };
        let gained: i64 = steps.iter().map(crate::StepSummary::tp_gain).sum();
        turn.caster.tp = Some(u32::try_from(available - gained).unwrap_or(0));

        kit::fill(&mut turn, &attacks);
        self.turns[round].caster = turn.combo;
    }
}

/// The expected number of dead leeks after each round, which never falls.
fn deaths(course: &Course) -> Vec<f64> {
    let [caster, target] = &course.dead_by;
    let rounds = caster.iter().zip(target);
    rounds
        .map(|(one, other)| one.value() + other.value())
        .collect()
}
