//! Duels played side by side, on draws that are spread evenly.
//!
//! Each draw of a batch is a rank-1 lattice with a random generator and a random shift. The shift
//! makes every single duel an honest one, with independent uniform draws. The lattice gives each
//! draw one value in each of [`BATCH`] equal stretches, so a batch is never lucky as a whole. With a
//! prime size, this has the variance of a Latin hypercube (Wnuk and Gnewuch, 2020): for a death that
//! many rolls add up to, about a third of that of independent duels.
//!
//! Playing one event on all duels before the next also keeps the processor's branches predictable.

use fastrand::Rng;

use crate::rules::{Draw, Event, Lives, State, critical_chance};
use crate::{Fight, Stat};

/// The duels in a batch: a prime, and few enough to stay in the processor's cache.
pub(crate) const BATCH: usize = 127;
const SEED: u64 = 0x6c65_656b;
/// The work of one line or one turn start in one duel, in budget steps.
const WORK: usize = 30;

pub(crate) struct Batch<'a, L> {
    fight: &'a Fight,
    start: State<L>,
    duels: Vec<State<L>>,
    /// What the fight's luck rule remembers in each duel.
    luck: Vec<leekodds_luck::State>,
    /// Gives each batch a generator of its own, so that its draws do not depend on how many the
    /// earlier ones took.
    seeds: Rng,
    rng: Rng,
    work: usize,
}

/// One draw's values, duel after duel, as fractions of 2^32.
struct Lattice {
    point: u32,
    step: u32,
}

impl Lattice {
    fn new(rng: &mut Rng) -> Self {
        let size = BATCH as u64;
        Self {
            point: rng.u32(..),
            step: ((rng.u64(1..size) << 32) / size) as u32,
        }
    }

    #[inline]
    fn next(&mut self) -> f64 {
        self.point = self.point.wrapping_add(self.step);
        f64::from(self.point) / (1_u64 << 32) as f64
    }
}

impl<'a, L: Lives + Copy> Batch<'a, L> {
    /// Every simulation has the same seed, so the same input gives the same estimate.
    pub(crate) fn new(fight: &'a Fight, lives: L) -> Self {
        let start = State {
            lives,
            effects: fight.start.effects.clone(),
        };
        Self {
            fight,
            duels: vec![start.clone(); BATCH],
            start,
            luck: Vec::new(),
            seeds: Rng::with_seed(SEED),
            rng: Rng::with_seed(SEED),
            work: 0,
        }
    }

    /// Puts every duel at the start, for new draws.
    pub(crate) fn restart(&mut self) {
        for duel in &mut self.duels {
            duel.lives = self.start.lives;
            duel.effects.clone_from(&self.start.effects);
        }
        if let Some(rule) = &self.fight.luck {
            self.luck = vec![rule.machine.start(); BATCH];
        }
        self.rng = self.seeds.fork();
        self.work = WORK * BATCH;
    }

    /// The budget steps taken since the start.
    pub(crate) fn work(&self) -> usize {
        self.work
    }

    pub(crate) fn lives(&self) -> impl Iterator<Item = &L> {
        self.duels.iter().map(|duel| &duel.lives)
    }

    /// How many duels are about to skip an event.
    pub(crate) fn skipping(&self, event: &Event) -> usize {
        let skips = |duel: &&State<L>| {
            !duel.is_over() && event.as_use().is_some_and(|step| duel.effects.skips(step))
        };
        self.duels.iter().filter(skips).count()
    }

    pub(crate) fn play(&mut self, event: &Event) {
        if self.duels.iter().all(State::is_over) {
            return;
        }
        let mut criticals = Lattice::new(&mut self.rng);
        let mut draws = Lattice::new(&mut self.rng);
        self.work += WORK * BATCH * event.lines().len().max(1);
        let base = &self.fight.base;
        let by = event.by();
        let rule = self.fight.luck.as_ref().filter(|rule| rule.seat == by);
        for (index, duel) in self.duels.iter_mut().enumerate() {
            let u = criticals.next();
            let critical = match (rule, event) {
                (Some(rule), Event::Use(step)) if duel.effects.draws_critical(step) => {
                    draw_from(&rule.machine, &mut self.luck[index], u)
                }
                _ => u < critical_chance(base.stat(&duel.effects, by, Stat::Agility)),
            };
            duel.apply(base, event, critical, &mut Draw::at(draws.next()));
        }
    }
}

/// Moves a luck rule by the draw `u`, and says whether that was a success.
#[inline(never)]
fn draw_from(
    machine: &leekodds_luck::Machine,
    state: &mut leekodds_luck::State,
    mut u: f64,
) -> bool {
    let mut is_success = false;
    for outcome in machine.draw(*state) {
        is_success = outcome.successes > 0;
        *state = outcome.next;
        u -= outcome.chance;
        if u < 0.0 {
            break;
        }
    }
    is_success
}
