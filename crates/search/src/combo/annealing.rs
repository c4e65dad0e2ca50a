//! Good combos and plans quickly, by simulated annealing on their estimates.
//!
//! It knows nothing of any mechanic: it changes a few uses, drops what is no longer legal, and keeps
//! the result if that looks better, or not much worse. Its seed is fixed, so its answers are too.

use fastrand::Rng;
use leekodds_core::Budget;

use super::estimate::{Aim, Checkpoint, Estimator};
use super::order_rules::OrderRules;
use super::pool::{Draft, Pool, Uses};

const SEED: u64 = 0x6c65_656b;
/// The best drafts that a run gives.
const FINALISTS: usize = 6;
/// The temperature as a run starts and as it ends, in shares of what one turn achieves.
const HOTTEST: f64 = 0.06;
const COLDEST: f64 = 0.002;

pub(crate) struct Annealer<'a> {
    pool: &'a Pool<'a>,
    rules: OrderRules<'a>,
    rng: Rng,
}

/// What one run is for.
#[derive(Clone, Copy)]
pub(crate) struct Brief {
    pub(crate) aim: Aim,
    /// The member that every draft must be built around, as [`Pool::idea`] has it.
    pub(crate) idea: Option<u16>,
    /// The changes to try for each turn.
    pub(crate) trials: usize,
}

/// A draft, with its state before each turn and after the last.
struct Trial<'a> {
    draft: Draft,
    checkpoints: Vec<Checkpoint<'a>>,
    merit: f64,
}

impl<'a> Annealer<'a> {
    pub(crate) fn new(pool: &'a Pool<'a>) -> Self {
        Self {
            pool,
            rules: OrderRules::new(pool, pool.is_dangerous),
            rng: Rng::with_seed(SEED),
        }
    }

    /// Drafts of as many turns as `start`, the best first. A spent budget only cuts the run short.
    pub(crate) fn run(&mut self, start: Draft, brief: Brief, budget: &mut Budget) -> Vec<Draft> {
        if self.pool.entries.is_empty() {
            return Vec::new();
        }
        let rounds = start.len();
        let mut estimator = Estimator {
            pool: self.pool,
            aim: brief.aim,
            work: 0,
        };
        let first = estimator.start(rounds);
        let idle = Trial::new(vec![Uses::new(); rounds], 0, &first, &mut estimator);
        let mut current = Trial::new(start, 0, &first, &mut estimator);
        if !self.is_allowed(&current.draft, brief, &mut estimator) {
            current.merit = f64::NEG_INFINITY;
        }
        current.checkpoints.insert(0, first);
        let mut finalists = Finalists::default();
        finalists.offer(&current);

        let trials = brief.trials * rounds;
        let allowance = budget.left() as f64;
        let mut scale = 1.0_f64;
        for trial in 0..trials {
            if budget.spend(std::mem::take(&mut estimator.work)).is_err() {
                break;
            }
            let progress =
                (trial as f64 / trials as f64).max(1.0 - budget.left() as f64 / allowance);
            let temperature = scale * HOTTEST * (COLDEST / HOTTEST).powf(progress);
            // Metropolis's rule, solved for the least merit that is accepted.
            let bar = current.merit + temperature * self.rng.f64().ln();

            let mut draft = current.draft.clone();
            let from = self.change(&mut draft);
            let next = Trial::new(draft, from, &current.checkpoints[from], &mut estimator);
            if next.merit > bar && self.is_allowed(&next.draft, brief, &mut estimator) {
                current.checkpoints.truncate(from + 1);
                current.checkpoints.extend(next.checkpoints);
                current.draft = next.draft;
                current.merit = next.merit;
                finalists.offer(&current);
                let gain = (current.merit - idle.merit).min(self.most_gain(brief.aim));
                scale = scale.max(gain / rounds as f64);
            }
        }
        let mut drafts = Vec::from_iter(finalists.0.into_iter().map(|(_, draft)| draft));
        for uses in drafts.iter_mut().flatten() {
            self.rules.tidy(uses);
        }
        drafts
    }

    /// Where a kill is the aim, the temperature follows the target's life, and no forfeit.
    fn most_gain(&self, aim: Aim) -> f64 {
        match aim {
            Aim::Kill | Aim::KillSooner => self.pool.scenario.target.life.into(),
            Aim::Damage | Aim::Guaranteed(_) | Aim::Heal(_) => f64::INFINITY,
        }
    }

    fn is_allowed(&self, draft: &Draft, brief: Brief, estimator: &mut Estimator<'a>) -> bool {
        let uses = || draft.iter().flatten().copied();
        (brief.idea.is_none() || self.pool.idea(uses()) == brief.idea)
            && (self.pool.scope.slots.is_none() || self.pool.fits_slots(&Uses::from_iter(uses())))
            && !estimator.is_seen_to_fall(draft)
    }

    /// Makes one random change, and gives the first round that it touches.
    fn change(&mut self, draft: &mut Draft) -> usize {
        let round = self.rng.usize(..draft.len());
        let other = self.rng.usize(..draft.len());
        match self.rng.u8(..16) {
            0 if other != round => draft.swap(round, other),
            1 if other != round => draft[round] = draft[other].clone(),
            // A chip with a cooldown can only move if it leaves its old place in the same change.
            0..5 => {
                if let Some(position) = self.remove(&mut draft[other]) {
                    let place = self.rng.usize(..=draft[round].len());
                    draft[round].insert(place, position);
                    if other != round {
                        self.insert(&mut draft[other]);
                    }
                }
            }
            _ => {
                self.rebuild(&mut draft[round]);
                return round;
            }
        }
        round.min(other)
    }

    fn rebuild(&mut self, uses: &mut Uses) {
        for _ in 0..self.rng.usize(..3) {
            let removed = self.remove(uses);
            if self.rng.u8(..3) == 0 {
                uses.retain(|other| Some(*other) != removed);
            }
        }
        for _ in 0..self.rng.usize(..4) {
            self.insert(uses);
        }
    }

    fn remove(&mut self, uses: &mut Uses) -> Option<u16> {
        (!uses.is_empty()).then(|| uses.remove(self.rng.usize(..uses.len())))
    }

    /// Adds one member, once or several times, and mostly where the pool's order would have it.
    fn insert(&mut self, uses: &mut Uses) {
        let position = self.rng.u16(self.pool.positions());
        let usual = uses.iter().position(|&other| other >= position);
        let place = match self.rng.u8(..4) {
            0 => self.rng.usize(..=uses.len()),
            _ => usual.unwrap_or(uses.len()),
        };
        let most = self.pool.item(position).uses_per_turn().unwrap_or(u32::MAX);
        for _ in 0..self.rng.u32(1..=most.clamp(1, 4)) {
            uses.insert(place, position);
        }
    }
}

impl<'a> Trial<'a> {
    /// It has the checkpoints after each round from `from` on.
    fn new(
        mut draft: Draft,
        from: usize,
        at: &Checkpoint<'a>,
        estimator: &mut Estimator<'a>,
    ) -> Self {
        let mut checkpoints: Vec<Checkpoint<'a>> = Vec::with_capacity(draft.len() - from);
        for (round, uses) in draft.iter_mut().enumerate().skip(from) {
            let mut next = checkpoints.last().unwrap_or(at).clone();
            estimator.play(&mut next, round, uses);
            checkpoints.push(next);
        }
        Self {
            merit: estimator.merit(checkpoints.last().unwrap_or(at), &draft),
            draft,
            checkpoints,
        }
    }
}

/// The best drafts so far. Two of the same merit are taken to be one in different orders.
#[derive(Default)]
struct Finalists(Vec<(f64, Draft)>);

impl Finalists {
    fn offer(&mut self, trial: &Trial<'_>) {
        let place = self.0.partition_point(|(merit, _)| *merit > trial.merit);
        let is_known = self
            .0
            .iter()
            .any(|(merit, _)| (merit - trial.merit).abs() < 1e-6);
        if place < FINALISTS && !is_known && trial.merit.is_finite() {
            self.0.insert(place, (trial.merit, trial.draft.clone()));
            self.0.truncate(FINALISTS);
        }
    }
}
