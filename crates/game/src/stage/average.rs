//! A typical outcome and its spread. It ranks plans in a microsecond or two, and is only an estimate.
//!
//! Each use is played at its middle draw, both plain and critical, and the two states are mixed by
//! the chance of a critical. Neither leek dies, so that more damage always shows.

use super::Stage;
use crate::rules::Seat::{self, First, Second};
use crate::rules::{
    Blow, Change, Draw, Effects, Entry, Event, Lives, Outcome, State, Status, Vitals,
    critical_chance, round,
};
use crate::{Side, Stat};

/// Added to both lives, so that neither runs out.
const CUSHION: i64 = 1 << 40;

/// Two lives that can go below 0, with the target's damage and the caster's healing.
#[derive(Clone, Copy, Debug)]
struct Cushioned {
    vitals: Vitals,
    damage: i64,
    healing: i64,
    overheal: i64,
}

impl Lives for Cushioned {
    fn life(&self, seat: Seat) -> i64 {
        (self.vitals.life[seat] - CUSHION).max(1)
    }

    #[inline]
    fn undergo(&mut self, blow: Blow, draw: &mut Draw) -> Outcome {
        if blow.change == Change::Kill {
            let overkill = 2 * self.life(blow.to);
            self.vitals.life[blow.to] -= overkill;
            self.damage += if blow.to == Second { overkill } else { 0 };
            return Outcome::default();
        }
        let outcome = self.vitals.apply(blow, draw);
        self.damage += outcome.lost[Second];
        self.healing += outcome.healing[First];
        self.overheal += outcome.overheal[First];
        outcome
    }
}

/// A plan so far, on average.
#[derive(Clone, Debug)]
pub struct Average<'a> {
    stage: &'a Stage,
    state: State<Cushioned>,
    /// Of the target's life at the end of the last round.
    variance: f64,
    /// What criticals take from that life.
    critical_gain: f64,
    /// The target's turns that are still to start.
    rounds_left: usize,
}

impl<'a> Average<'a> {
    /// The start of a plan in which poison ticks for so many rounds.
    pub fn new(stage: &'a Stage, rounds: usize) -> Self {
        let State { lives, effects } = stage.start.start.clone();
        let vitals = Vitals {
            life: lives.life.map(|life| life + CUSHION),
            max_life: lives.max_life.map(|life| life + CUSHION),
        };
        let lives = Cushioned {
            vitals,
            damage: 0,
            healing: 0,
            overheal: 0,
        };
        Self {
            stage,
            state: State { lives, effects },
            variance: 0.0,
            critical_gain: 0.0,
            rounds_left: rounds,
        }
    }

    /// A leek's life, which is below 0 by any overkill.
    pub fn life(&self, side: Side) -> f64 {
        (self.state.lives.vitals.life[First.seat_of(side)] - CUSHION) as f64
    }

    /// A leek's max life less its life.
    pub fn gap(&self, side: Side) -> f64 {
        self.state.lives.vitals.gap(First.seat_of(side)) as f64
    }

    /// The damage to the target, whatever has healed it.
    pub fn damage(&self) -> f64 {
        self.state.lives.damage as f64
    }

    /// The part of that which is owed to critical hits.
    pub fn critical_gain(&self) -> f64 {
        self.critical_gain
    }

    /// The standard deviation of the target's life.
    pub fn deviation(&self) -> f64 {
        self.variance.sqrt()
    }

    /// The healing offered to the caster, and the part that its max life has turned away.
    pub fn healing(&self) -> [f64; 2] {
        [self.state.lives.healing, self.state.lives.overheal].map(|amount| amount as f64)
    }

    /// What effects add to the caster's TP or MP, with no critical.
    pub fn bonus(&self, stat: Stat) -> i64 {
        self.state.effects.bonus(First, stat)
    }

    /// Whether the caster can use no weapon.
    pub fn is_disarmed(&self) -> bool {
        self.state.effects.is(First, Status::Disarmed)
    }

    /// The caster uses an item.
    pub fn play(&mut self, item: usize) {
        self.mix(&self.stage.uses[item]);
    }

    /// A leek's turn starts.
    pub fn start_turn(&mut self, side: Side) {
        let event = Event::TurnStart(First.seat_of(side));
        (self.state).apply(&self.stage.start.base, &event, false, &mut Draw::at(0.0));
        if side == Side::Target {
            self.rounds_left = self.rounds_left.saturating_sub(1);
        }
    }

    /// The target plays its replies of a round.
    pub fn reply(&mut self, round: usize) {
        let replies = Stage::replies_of(&self.stage.replies, round);
        for events in replies.split_inclusive(|event| !event.is_prelude()) {
            self.mix(events);
        }
    }

    /// Plays one use, with its preludes.
    fn mix(&mut self, events: &[Event]) {
        let base = &self.stage.start.base;
        let step = &events[events.len() - 1];
        let chance = critical_chance(base.stat(&self.state.effects, step.by(), Stat::Agility));
        // A plan may count on no more TP than their lowest draw gives.
        let gives_means = step.lines().iter().any(|cast| {
            (cast.line.effect.changes()).is_some_and(|(stat, sign)| is_means(stat) && sign > 0)
        });
        let draw = if gives_means { 0.0 } else { 0.5 };
        let play = |state: &mut State<Cushioned>, critical| {
            for event in events {
                state.apply(base, event, critical, &mut Draw::at(draw));
            }
        };

        let before = self.prospect(&self.state);
        let if_critical = (chance > 0.0).then(|| {
            let mut state = self.state.clone();
            play(&mut state, true);
            state
        });
        play(&mut self.state, false);
        let plain = self.prospect(&self.state);
        self.variance += ((before - plain) * relative_spread(step)).powi(2) / 3.0;
        if let Some(critical) = if_critical {
            let gain = plain - self.prospect(&critical);
            self.variance += chance * (1.0 - chance) * gain * gain;
            self.critical_gain += chance * gain;
            blend(&mut self.state, &critical, chance);
        }
    }

    /// The target's life, less the ticks that it has coming.
    fn prospect(&self, state: &State<Cushioned>) -> f64 {
        let harms = |entry: &&Entry| entry.lasting.tick().is_some_and(Change::harms);
        let due = |entry: &Entry| entry.amount * entry.left.within(self.rounds_left) as i64;
        let due: i64 = state.effects.on(Second).filter(harms).map(due).sum();
        (state.lives.vitals.life[Second] - CUSHION - due) as f64
    }
}

fn is_means(stat: Stat) -> bool {
    matches!(stat, Stat::Tp | Stat::Mp)
}

/// How far a use's first line strays from its middle, as a share of that.
fn relative_spread(step: &Event) -> f64 {
    step.lines().first().map_or(0.0, |cast| {
        (cast.line.max - cast.line.min) / (cast.line.max + cast.line.min).max(1.0)
    })
}

/// Moves every number of `plain` a `share` of the way to that of `critical`.
fn blend(plain: &mut State<Cushioned>, critical: &State<Cushioned>, share: f64) {
    let between = |from: i64, to: i64| from + round((to - from) as f64 * share);
    let lives = &mut plain.lives;
    for seat in Seat::BOTH {
        let Vitals { life, max_life } = &mut lives.vitals;
        life[seat] = between(life[seat], critical.lives.vitals.life[seat]);
        max_life[seat] = between(max_life[seat], critical.lives.vitals.max_life[seat]);
        max_life[seat] = max_life[seat].max(life[seat]);
    }
    lives.damage = between(lives.damage, critical.lives.damage);
    lives.healing = between(lives.healing, critical.lives.healing);
    lives.overheal = between(lives.overheal, critical.lives.overheal);
    blend_effects(&mut plain.effects, &critical.effects, between);
}

fn blend_effects(plain: &mut Effects, critical: &Effects, between: impl Fn(i64, i64) -> i64) {
    let mut others = critical.entries().iter();
    plain.revalue(|entry| match others.next() {
        _ if entry.lasting.stat().is_some_and(|(stat, _)| is_means(stat)) => entry.amount,
        Some(other) if (other.source, other.lasting) == (entry.source, entry.lasting) => {
            between(entry.amount, other.amount)
        }
        _ => entry.amount,
    });
}
