//! A duel from a seeded simulation.

use leekodds_core::{Budget, Chance};

use super::{Band, Course, Duel, Skipped};
use crate::intervals::Bounds;
use crate::rules::{Seat, Vitals};
use crate::simulation::{Batch, Count, Histogram, Reading};
use crate::{Fight, Side};

/// The margin at which a simulation stops: 0.2 points.
const MARGIN: f64 = 0.002;
/// The batches played whatever the budget, and between two looks at the margin.
const FEWEST_BATCHES: u64 = 8;
/// The batches that the bands come from. No simulation stops at its margin before that.
const BAND_BATCHES: u64 = 128;

/// What the batches so far have shown. Each pair is indexed by seat.
struct Findings {
    rounds: Vec<[RoundFindings; 2]>,
    lives: [Histogram; 2],
    /// One for each step that may be skipped.
    skips: Vec<Count>,
    batches: u64,
}

/// One leek at the end of one round.
#[derive(Clone, Default)]
struct RoundFindings {
    deaths: Count,
    lives: Vec<i64>,
    /// Its chance of being dead, where the bounds prove it.
    proven: Option<Chance>,
}

impl Duel {
    /// An estimate, which is the same for the same budget. It stops at a margin of 0.2 points, or
    /// when the budget is spent.
    pub fn simulate(&self, budget: &mut Budget) -> Course {
        // The one in which the caster sits first, so that seats and sides agree.
        let fight = &self.fights[Side::Target];
        let mut batch = Batch::new(fight, fight.start.lives);
        let mut findings = Findings {
            rounds: vec![Default::default(); self.round_ends.len()],
            lives: Default::default(),
            skips: vec![Count::default(); self.skippable.len()],
            batches: 0,
        };
        self.prove(fight, &mut findings);
        loop {
            let work = (0..FEWEST_BATCHES).map(|_| self.play(fight, &mut batch, &mut findings));
            let is_spent = budget.spend(work.sum()).is_err();
            if is_spent || findings.batches >= BAND_BATCHES && findings.margin() <= MARGIN {
                return findings.into_course(self);
            }
        }
    }

    /// Notes the deaths that the interval bounds rule out, and those that they make certain.
    fn prove(&self, fight: &Fight, findings: &mut Findings) {
        let mut bounds = Bounds::new(fight, fight.start.lives);
        let mut proven = [Some(Chance::IMPOSSIBLE); 2];
        let mut is_over = false;
        let mut start = 0;
        for (&end, round) in self.round_ends.iter().zip(&mut findings.rounds) {
            let mut forecasts = Vec::new();
            for event in &fight.events[start..end] {
                if is_over {
                    break;
                }
                forecasts.clear();
                bounds.advance(event, &mut forecasts);
                for seat in Seat::BOTH {
                    if forecasts.iter().any(|forecast| forecast.may_kill[seat]) {
                        proven[seat] = None;
                    }
                }
                for forecast in forecasts.iter().filter(|forecast| forecast.must_kill) {
                    is_over = true;
                    if proven[forecast.to.other()].is_some() {
                        proven[forecast.to] = Some(Chance::CERTAIN);
                    }
                }
            }
            for seat in Seat::BOTH {
                round[seat].proven = proven[seat];
            }
            start = end;
        }
    }

    /// Plays one batch to its end, and gives the work that it took.
    fn play(&self, fight: &Fight, batch: &mut Batch<'_, Vitals>, findings: &mut Findings) -> usize {
        batch.restart();
        let mut skippable = self.skippable.iter().zip(&mut findings.skips).peekable();
        let mut start = 0;
        for (&end, round) in self.round_ends.iter().zip(&mut findings.rounds) {
            for index in start..end {
                let event = &fight.events[index];
                if let Some((_, skips)) = skippable.next_if(|((event, _), _)| *event == index) {
                    skips.add(batch.skipping(event));
                }
                batch.play(event);
            }
            for seat in Seat::BOTH {
                let lives = || batch.lives().map(|lives| lives.life[seat]);
                round[seat]
                    .deaths
                    .add(lives().filter(|&life| life == 0).count());
                if findings.batches < BAND_BATCHES {
                    round[seat].lives.extend(lives());
                }
            }
            start = end;
        }
        for seat in Seat::BOTH {
            findings.lives[seat].extend(batch.lives().map(|lives| lives.life[seat]));
        }
        findings.batches += 1;
        batch.work()
    }
}

impl RoundFindings {
    fn death(&self) -> Reading {
        self.proven
            .map_or_else(|| self.deaths.reading(), Reading::exact)
    }

    fn band(&mut self) -> Band {
        let last = self.lives.len() - 1;
        Band::new(|share| {
            let rank = (share * last as f64) as usize;
            let (_, life, _) = self.lives.select_nth_unstable(rank);
            *life
        })
    }
}

impl Findings {
    fn margin(&self) -> f64 {
        let deaths = self.rounds.iter().flatten().map(RoundFindings::death);
        let readings = deaths.chain(self.skips.iter().map(Count::reading));
        readings.map(|reading| reading.margin).fold(0.0, f64::max)
    }

    fn into_course(mut self, duel: &Duel) -> Course {
        let steps = duel.skippable.iter().zip(&self.skips);
        let skipped = steps
            .filter(|(_, count)| count.was_seen())
            .map(|(&(_, place), count)| Skipped {
                place,
                chance: count.reading(),
            });
        Course {
            skipped: skipped.collect(),
            dead_by: Seat::BOTH.map(|seat| self.rounds.iter().map(|it| it[seat].death()).collect()),
            bands: Seat::BOTH
                .map(|seat| self.rounds.iter_mut().map(|it| it[seat].band()).collect()),
            lives: self.lives.map(Histogram::into_law),
            samples: Some(self.batches * crate::simulation::BATCH as u64),
        }
    }
}
