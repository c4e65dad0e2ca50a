//! What the rest of a combo can still read, found by walking back from its end.

use smallvec::SmallVec;

use crate::Side::{self, Caster, Target};
use crate::measure::{ENDLESS, Score};
use crate::outlook::{Forecast, Outlook};
use crate::rules::{Action, Cast, Effects, Entry, Lasting, Scale};
use crate::{Figure, Stat};

/// What is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub(crate) figure: Figure,
    /// Of a target's life, only whether it is 0.
    pub(crate) kill_only: bool,
}

/// The parts of the state that can still change the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Needs {
    /// A bit for each stat.
    stats: [u16; 2],
    pub(super) life: [bool; 2],
    pub(super) gap: [bool; 2],
    invincible: [bool; 2],
    /// A debuff or a cleanse will go through this leek's entries one by one.
    pub(super) entries: [bool; 2],
    /// A bit for each item whose entries a later use replaces, and for each that it looks for.
    replaced: u64,
    marked: u64,
    /// The turns of poison that the figure counts.
    ticks: i16,
    /// A lasting heal on the target makes the order and erosion of its ticks matter.
    ordered_ticks: bool,
    /// Something still to come matters, so a death, which cuts it off, does too.
    later: bool,
    /// The next line reads this one's amount.
    previous: bool,
    pub(super) target_healed_later: bool,
}

/// A line that matters, and in which ways.
#[derive(Clone)]
pub(super) struct Kept {
    pub(super) cast: Cast,
    pub(super) line: usize,
    /// It changes no life but the target's, and only lowers that.
    pub(super) only_harms: bool,
    /// It is a poison whose entry nothing will touch before it ticks.
    pub(super) sure_to_tick: bool,
}

pub(super) type KeptLines = SmallVec<[Kept; 1]>;

impl Needs {
    pub(super) fn at_end(goal: Goal, end: &Outlook<'_>) -> Self {
        let mut needs = Self {
            ticks: goal.figure.turns(),
            ..Self::default()
        };
        let pending = |wanted: fn(Lasting) -> bool| {
            needs.ticks > 0 && end.on(Target).any(|(entry, _)| wanted(entry.lasting))
        };
        let (ticks, heals) = (
            pending(Lasting::ticks),
            pending(|lasting| lasting == Lasting::Heal),
        );
        if let Some(side) = goal.figure.life_of() {
            needs.life[side] = ticks || !goal.kill_only;
            (
                needs.gap[Target],
                needs.ordered_ticks,
                needs.target_healed_later,
            ) = (heals, heals, heals);
        }
        (needs.later, needs.invincible[Target]) = (ticks, ticks);
        needs
    }

    pub(super) fn set_stat(&mut self, side: Side, stat: Stat, needed: bool) {
        let bit = 1 << stat as u16;
        self.stats[side] = if needed {
            self.stats[side] | bit
        } else {
            self.stats[side] & !bit
        };
    }

    fn matters(&self, entry: &Entry) -> bool {
        let by_effect = match entry.lasting.stat() {
            Some((stat, _)) => self.stats[entry.bearer] & 1 << stat as u16 != 0,
            None if entry.lasting == Lasting::State => self.invincible[entry.bearer],
            None => self.ticks > 0 && entry.bearer == Target,
        };
        by_effect || from_any(entry, self.marked)
    }

    fn singles_out(&self, entry: &Entry) -> bool {
        self.entries[entry.bearer] || from_any(entry, self.replaced | self.marked)
    }

    /// Forgets the entries that no longer matter, and adds up those that matter only as a sum, so
    /// that states which can no longer be told apart become equal.
    pub(super) fn settle(&self, effects: &Effects) -> Effects {
        let mut settled = Effects::default();
        for entry in effects.0.iter().filter(|entry| self.matters(entry)) {
            let entry = Entry {
                critical: entry.critical && self.ordered_ticks,
                ..*entry
            };
            let (lasting, amount) = match entry.lasting.stat() {
                _ if self.singles_out(&entry) => (None, 0),
                Some((stat, sign)) => (Some(Lasting::Raise(stat)), sign * entry.amount),
                None if entry.lasting.ticks() && !self.ordered_ticks => (
                    Some(entry.lasting),
                    entry.amount * i64::from(entry.ticks().min(self.ticks)),
                ),
                None => (None, 0),
            };
            let Some(lasting) = lasting else {
                settled.0.push(entry);
                continue;
            };
            let sum = Entry {
                lasting,
                origin: None,
                turns: 1,
                irreducible: false,
                critical: false,
                amount,
                ..entry
            };
            match settled
                .0
                .iter_mut()
                .find(|held| Entry { amount, ..**held } == sum)
            {
                Some(held) => held.amount += amount,
                None => settled.0.push(sum),
            }
        }
        settled
    }

    /// Replaces the lives and gaps that no longer matter by ones that never run out.
    #[inline]
    pub(super) fn forget(&self, mut score: Score) -> Score {
        for side in Side::BOTH {
            let vitals = &mut score.vitals;
            let life = if self.life[side] {
                vitals.life[side]
            } else {
                ENDLESS
            };
            vitals.max_life[side] = if self.gap[side] {
                life + vitals.gap(side)
            } else {
                2 * ENDLESS
            };
            vitals.life[side] = life;
        }
        score
    }

    /// Steps back over one use, and gives the lines of it that matter.
    pub(super) fn before(
        &mut self,
        lines: &[Cast],
        forecasts: &[Forecast],
        goal: Goal,
    ) -> KeptLines {
        let (mut after, mut end) = (*self, lines.len());
        loop {
            *self = Self {
                previous: false,
                ..after
            };
            let mut kept = KeptLines::new();
            for (line, cast) in lines[..end].iter().enumerate().rev() {
                let first = forecasts.partition_point(|forecast| forecast.line < line);
                kept.extend(self.keep(
                    cast,
                    line,
                    &forecasts[first..][..cast.recipients().len()],
                    goal,
                ));
            }
            // A life is followed through a whole use or not at all. If one turns out to matter at
            // the start, go through the use again, since lines that keep it right now matter too.
            if kept.is_empty() || (self.life, self.gap) == (after.life, after.gap) {
                kept.reverse();
                return kept;
            }
            (after.life, after.gap, end) = (self.life, self.gap, kept[0].line + 1);
        }
    }

    fn keep(
        &mut self,
        cast: &Cast,
        line: usize,
        forecasts: &[Forecast],
        goal: Goal,
    ) -> Option<Kept> {
        let wanted = std::mem::take(&mut self.previous);
        let mut kept = Kept {
            cast: cast.clone(),
            line,
            only_harms: true,
            sure_to_tick: false,
        };
        let (mut matters, mut steals, mut capped) = (wanted, false, [false; 2]);
        for forecast in forecasts.iter().rev() {
            let entry = cast.entry(forecast.to(), false, 0);
            kept.sure_to_tick = entry.is_some_and(|entry| {
                let alone = forecasts.len() == 1 && !wanted && forecast.touches.is_empty();
                let undisturbed =
                    !self.singles_out(&entry) && !self.gap[Target] && !self.target_healed_later;
                entry.lasting == Lasting::Poison && entry.bearer == Target && alone && undisturbed
            });
            let touches = forecast.touches.iter().any(|entry| self.matters(entry));
            matters |= touches || entry.is_some_and(|entry| self.matters(&entry));
            let life = self.on_lives(cast.action, forecast, wanted, goal);
            (matters, steals) = (matters || life.matters, steals || life.steals);
            kept.only_harms &= life.only_harms;
            life.capped
                .into_iter()
                .for_each(|side| capped[side] |= forecast.cap_binds);
            self.later |= matters;
        }
        if !matters {
            return None;
        }
        if let Action::Hit {
            steals: may_steal, ..
        } = &mut kept.cast.action
        {
            *may_steal = steals;
        }
        for side in Side::BOTH.into_iter().filter(|&side| capped[side]) {
            self.gap[side] = true;
            // A gap is followed through its life, unless that life is endless.
            self.life[side] |= side == Caster || !goal.figure.is_damage();
        }
        self.later = true;
        self.read_inputs(&mut kept.cast, forecasts);
        Some(kept)
    }

    /// Notes what a line that matters reads.
    fn read_inputs(&mut self, cast: &mut Cast, forecasts: &[Forecast]) {
        self.set_stat(Caster, Stat::Agility, true);
        self.replaced |= u64::from(cast.replaces()) << cast.item;
        self.marked |= u64::from(cast.line.once) << cast.item;
        for to in forecasts.iter().map(Forecast::to) {
            self.invincible[to] |= matches!(
                cast.action,
                Action::Hit { .. } | Action::Hurt | Action::Nova
            );
            if matches!(cast.action, Action::Hit { .. }) {
                self.set_stat(to, Stat::RelativeShield, true);
                self.set_stat(to, Stat::AbsoluteShield, true);
            }
            // Sums of entries round differently from the entries, so they must not meet a debuff.
            self.entries[to] |= matches!(
                cast.action,
                Action::Debuff { .. } | Action::Antidote | Action::Unshackle
            );
        }
        match (cast.formula.scale, forecasts) {
            (Scale::Flat, _) | (Scale::Life, []) => {}
            (Scale::By(stat) | Scale::ByPositive(stat), _) => self.set_stat(Caster, stat, true),
            (Scale::Previous, _) => self.previous = true,
            // A life that is known for sure is a constant, and need not be followed.
            (Scale::Life, [only]) if only.life[Caster].min == only.life[Caster].max => {
                let of_life = |percent: f64| percent / 100.0 * only.life[Caster].min as f64;
                (cast.line.min, cast.line.max) = (of_life(cast.line.min), of_life(cast.line.max));
                cast.formula.scale = Scale::Flat;
            }
            (Scale::Life, _) => self.life[Caster] = true,
        }
    }

    /// Decides whether what a line does to a recipient's life matters, and notes what that reads.
    fn on_lives(
        &mut self,
        action: Action,
        forecast: &Forecast,
        wanted: bool,
        goal: Goal,
    ) -> OnLives {
        let to = forecast.to();
        let followed = self.life[to] || self.gap[to];
        let counts_healing = |side| {
            side == Caster
                && (goal.figure == Figure::Healing
                    || goal.figure == Figure::Overheal && forecast.cap_binds)
        };
        let overheals = |side| side == Caster && goal.figure == Figure::Overheal;
        let mut result = OnLives {
            matters: false,
            steals: false,
            only_harms: false,
            capped: None,
        };
        match action {
            Action::Hit { .. } | Action::Hurt | Action::Kill => {
                let death = Side::BOTH.map(|side| {
                    forecast.may_kill[side] && (self.later || goal.figure.life_of() == Some(side))
                });
                let caster_matters = self.life[Caster] || death[Caster];
                let returns = forecast.back.max > 0 && caster_matters;
                result.steals = forecast.steal.max > 0
                    && (counts_healing(Caster) || caster_matters && forecast.has_room);
                let counted = goal.figure.is_damage() && to == Target;
                result.matters = counted || followed || death[to] || result.steals || returns;
                result.only_harms = to == Target && !result.steals && !returns;

                self.life[to] |= death[to] || forecast.may_kill[to] && (wanted || result.steals);
                self.life[Caster] |= death[Caster];
                // A return of 0 may be the work of earlier lines, which must then be kept.
                if caster_matters && to == Target {
                    self.set_stat(to, Stat::DamageReturn, true);
                    self.invincible[Caster] = true;
                }
                if result.steals {
                    self.set_stat(Caster, Stat::Wisdom, true);
                    result.capped = (caster_matters || overheals(Caster)).then_some(Caster);
                }
            }
            Action::Heal | Action::Nova => {
                let followed = if action == Action::Heal {
                    followed
                } else {
                    self.gap[to]
                };
                result.matters =
                    followed && forecast.has_room || action == Action::Heal && counts_healing(to);
                result.capped = (wanted || followed || overheals(to)).then_some(to);
                self.target_healed_later |= action == Action::Heal && to == Target && followed;
            }
            Action::Vitality => {
                result.matters = self.life[to];
                self.target_healed_later |= to == Target && result.matters;
            }
            Action::NovaVitality => result.matters = self.gap[to],
            _ => result.only_harms = true,
        }
        result
    }
}

struct OnLives {
    matters: bool,
    steals: bool,
    only_harms: bool,
    /// The leek whose gap must be right if the line is played.
    capped: Option<Side>,
}

fn from_any(entry: &Entry, items: u64) -> bool {
    entry
        .origin
        .is_some_and(|origin| items >> origin.item & 1 == 1)
}
