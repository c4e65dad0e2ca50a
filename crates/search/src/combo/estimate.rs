//! How good a draft of a plan looks, from its average outcome. Nothing is proven or shown from this.

use leekodds_game::Horizon;
use leekodds_game::Side::{Caster, Target};
use leekodds_game::internal::{Average, Playout, Resources, Roll};

use super::means::Means;
use super::pool::{Draft, Pool, Uses};

/// What a draft should be good at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aim {
    /// Leaving the target the least life.
    Damage,
    /// The chance of its death by the last round.
    Kill,
    /// The same a round sooner, with a death that is certain by the last.
    KillSooner,
    /// The damage that is reached with this chance.
    Guaranteed(f64),
    /// Healing, with at most about this chance of overheal.
    Heal(f64),
}

/// What each point of life takes from a merit, if a kill that must be certain may leave it.
const FORFEIT: f64 = 4.0;
/// What one TP takes from a merit, so that idle uses go.
const TP_WEIGHT: f64 = 0.05;
/// The work of one use in one outcome.
const WORK: usize = 110;

/// A draft's state as one of its turns starts.
#[derive(Clone)]
pub(super) struct Checkpoint<'a> {
    average: Average<'a>,
    resources: Resources<'a>,
    spent: i64,
    /// The target's least life so far, as of the last round and of the one before.
    least_lives: [f64; 2],
    deviations: [f64; 2],
}

pub(super) struct Estimator<'a> {
    pub(super) pool: &'a Pool<'a>,
    pub(super) aim: Aim,
    /// The work done since this was last taken.
    pub(super) work: usize,
}

impl<'a> Estimator<'a> {
    pub(super) fn start(&self, rounds: usize) -> Checkpoint<'a> {
        let scenario = self.pool.scenario;
        let rounds_of_ticks = match (self.pool.options.goal.horizon(), self.aim) {
            (Horizon::Now, _) => 0,
            (_, Aim::KillSooner) => rounds - 1,
            _ => rounds,
        };
        Checkpoint {
            average: Average::new(self.pool.stage(), rounds_of_ticks),
            resources: Resources::new(&scenario.caster),
            spent: 0,
            least_lives: [scenario.target.life.into(); 2],
            deviations: [0.0; 2],
        }
    }

    /// Plays one round, and drops from `uses` what the game would refuse.
    pub(super) fn play(&mut self, at: &mut Checkpoint<'a>, round: usize, uses: &mut Uses) {
        let pool = self.pool;
        let Checkpoint {
            average, resources, ..
        } = at;
        if round > 0 {
            average.start_turn(Caster);
            resources.start_turn();
        }
        let mut walk = pool.walk_of(round);
        let mut least_life = at.least_lives[0];
        self.work += WORK * (4 + uses.len());
        uses.truncate(leekodds_game::Scenario::MAX_STEPS);
        uses.retain(|&mut position| {
            let is_played = average.life(Caster) > 0.0
                && pool.pay(position, resources, &mut walk, Means::typical(average));
            if is_played {
                self.work += 2 * WORK;
                average.play(position.into());
                least_life = least_life.min(average.life(Target));
            }
            is_played
        });
        at.spent += resources.spent();
        if pool.options.goal.horizon() != Horizon::Now && average.life(Caster) > 0.0 {
            average.start_turn(Target);
        }
        // A death is for good, but a wound can be healed.
        least_life = least_life.min(average.life(Target));
        if pool.scope.rounds.is_some() {
            self.work += 3 * WORK * pool.replies_in(round);
            average.reply(round);
        }
        at.least_lives = [least_life, at.least_lives[0]];
        at.deviations = [average.deviation().max(0.5), at.deviations[0].max(0.5)];
    }

    /// In points of life, from the state after the last round.
    pub(super) fn merit(&mut self, end: &Checkpoint<'a>, draft: &Draft) -> f64 {
        let life = f64::from(self.pool.scenario.target.life);
        // Deviations count for so much life, which keeps all merits on one scale.
        let unit = 0.05 * life / (draft.len() as f64).sqrt();
        let odds = |back: usize| {
            let margin = -end.least_lives[back];
            let deviation = end.deviations[back];
            margin + (margin / deviation).clamp(-4.0, 4.0) * (unit - deviation)
        };
        let merit = match self.aim {
            Aim::Damage if self.pool.scope.rounds.is_some() => -end.average.life(Target),
            Aim::Damage => end.average.damage(),
            Aim::Kill => odds(0),
            Aim::KillSooner => odds(1) - FORFEIT * self.most_life_left(draft) as f64,
            Aim::Guaranteed(chance) => {
                // Criticals skew the damage, whose low end is hardly below its plain rolls.
                let shortfall = normal_quantile(chance) * end.deviations[0];
                end.average.damage() - shortfall.min(end.average.critical_gain() + 0.2 * shortfall)
            }
            Aim::Heal(most) => self.healing(end, most),
        };
        merit - TP_WEIGHT * end.spent as f64
    }

    /// The healing, less a forfeit for coming nearer to the max life than its spread allows.
    fn healing(&self, end: &Checkpoint<'a>, max_overheal: f64) -> f64 {
        let [healing, overheal] = end.average.healing();
        let room = end.average.gap(Caster);
        let margin = 0.05 * normal_quantile(1.0 - max_overheal) * healing;
        healing - 2.0 * overheal - (margin - room).max(0.0)
    }

    /// What the target has left after the caster's worst rolls.
    fn most_life_left(&mut self, draft: &Draft) -> i64 {
        let mut playout = Playout::new(self.pool.stage());
        for (round, uses) in draft.iter().enumerate() {
            self.work += WORK * (2 + uses.len() + self.pool.replies_in(round));
            if round > 0 {
                playout.start_turn(Caster);
            }
            for &position in uses {
                playout.play(position.into(), Roll::LOWEST);
            }
            playout.start_turn(Target);
            playout.reply(round, Roll::HIGHEST);
        }
        playout.life(Target)
    }

    /// Whether an outcome was found in which a draft costs the caster too much life.
    pub(super) fn is_seen_to_fall(&mut self, draft: &Draft) -> bool {
        let pool = self.pool;
        let Some(mut playout) = pool.witness() else {
            return false;
        };
        for (round, uses) in draft.iter().enumerate() {
            self.work += 4 * WORK * uses.len();
            if pool.falls_after(&playout, uses) {
                return true;
            }
            for &position in uses {
                pool.falls(&mut playout, position);
            }
            playout.start_turn(Target);
            // What the target's attacks take is not the plan's cost.
            if !pool.is_attacked {
                playout.reply(round, Roll::HIGHEST);
            }
            playout.start_turn(Caster);
        }
        false
    }
}

/// Tukey's approximation, which is within 0.05 from 1% to 99%.
fn normal_quantile(chance: f64) -> f64 {
    4.91 * (chance.powf(0.14) - (1.0 - chance).powf(0.14))
}
