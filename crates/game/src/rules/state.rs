//! What an event does to a duel.

use smallvec::SmallVec;

use super::{
    Action, Blow, Cast, Change, Draw, Effect, Effects, Entry, Factors, Lasting, Linear, Lives,
    Outcome, Quantity, Reaction, Scale, Seat, Status, Trigger, Use, returned, shielded,
};
use crate::{Stat, Stats};

/// Something that happens in a duel. A combo, a wait for poison and a whole fight are all lists
/// of these.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    Use(Use),
    /// The entries that a leek bears tick, and then those that it cast lose a turn.
    TurnStart(Seat),
}

impl Event {
    /// The leek that acts.
    pub(crate) fn by(&self) -> Seat {
        match self {
            Self::Use(step) => step.by,
            Self::TurnStart(seat) => *seat,
        }
    }

    pub(crate) fn as_use(&self) -> Option<&Use> {
        match self {
            Self::Use(step) => Some(step),
            Self::TurnStart(_) => None,
        }
    }

    pub(crate) fn is_use_by(&self, seat: Seat) -> bool {
        self.as_use().is_some_and(|step| step.by == seat)
    }

    pub(crate) fn is_prelude(&self) -> bool {
        self.as_use().is_some_and(|step| step.terms.is_prelude)
    }

    /// The lines of a use. A turn's start has none.
    pub(crate) fn lines(&self) -> &[Cast] {
        self.as_use().map_or(&[], |step| &step.lines)
    }
}

/// What no event changes: both leeks' own stats, and their passives.
#[derive(Clone, Debug)]
pub(crate) struct Base {
    pub(crate) stats: [Stats; 2],
    pub(crate) reactions: Vec<Reaction>,
}

impl Base {
    /// A stat is read afresh for every line and every recipient.
    #[inline]
    pub(crate) fn stat(&self, effects: &Effects, seat: Seat, stat: Stat) -> i64 {
        i64::from(self.stats[seat][stat]) + effects.bonus(seat, stat)
    }
}

/// All that the draws can change.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State<L> {
    pub(crate) lives: L,
    pub(crate) effects: Effects,
}

/// A line about to be applied to one leek.
#[derive(Clone, Copy)]
struct Landing<'a> {
    cast: &'a Cast,
    to: Seat,
    amount: Linear,
    critical: bool,
}

impl Landing<'_> {
    fn blow(self, change: Change, amount: Linear) -> Blow {
        Blow {
            to: self.to,
            change,
            amount,
            critical: self.critical,
        }
    }
}

impl<L: Lives> State<L> {
    /// The first death ends a duel.
    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        Seat::BOTH.iter().any(|&seat| self.lives.life(seat) == 0)
    }

    /// Moves past one event. All the lines and recipients of a use share `critical` and `draw`;
    /// a turn's start reads neither.
    #[inline]
    pub(crate) fn apply(&mut self, base: &Base, event: &Event, critical: bool, draw: &mut Draw) {
        match event {
            _ if self.is_over() => {}
            Event::Use(step) if self.effects.skips(step) => {}
            Event::Use(step) => {
                let critical = self.effects.ledger.enter(step.by, &step.terms, critical);
                let mut previous = 0;
                for cast in &step.lines {
                    if self.lives.life(step.by) > 0 {
                        previous = self.cast(base, cast, previous, critical, draw);
                    }
                }
            }
            Event::TurnStart(seat) => self.start_turn(base, *seat, draw),
        }
    }

    fn start_turn(&mut self, base: &Base, seat: Seat, draw: &mut Draw) {
        // A passive may add an entry meanwhile, or move one, but never one that ticks.
        let ticking = self
            .effects
            .on(seat)
            .filter(|entry| entry.lasting.tick().is_some());
        if base.reactions.is_empty() {
            for entry in ticking {
                tick(entry, &self.effects, &mut self.lives, draw);
            }
        } else {
            for entry in SmallVec::<[Entry; 16]>::from_iter(ticking.copied()) {
                let outcome = tick(&entry, &self.effects, &mut self.lives, draw);
                let trigger = (entry.lasting == Lasting::Poison).then_some(Trigger::Poison);
                self.react(base, seat, trigger, &outcome);
            }
        }
        self.bury_the_dead();
        self.effects.count_down(|entry| entry.cast_by == seat);
        self.effects.ledger.purses[seat].spent = 0;
    }

    /// Applies a line to each of its recipients, and gives what it offers to the next line.
    #[inline(always)]
    fn cast(
        &mut self,
        base: &Base,
        cast: &Cast,
        previous: i64,
        critical: bool,
        draw: &mut Draw,
    ) -> i64 {
        let bears_item = |seat| {
            let mut entries = self.effects.on(seat);
            entries.any(|entry| entry.item() == Some(cast.item))
        };
        let mut is_listed = [false; 2];
        let mut listed = 0;
        for &(seat, _) in &cast.reached {
            is_listed[seat] = self.lives.life(seat) > 0 && !(cast.line.once && bears_item(seat));
            listed += usize::from(is_listed[seat]);
        }

        let mut total = 0;
        for &(to, area) in cast.recipients() {
            if !(is_listed[to] || cast.line.on_caster) {
                continue;
            }
            if cast.replaces() {
                self.effects
                    .remove(to, |entry| entry.source == cast.source());
            }
            let read = |input| match input {
                Some(Quantity::Stat(stat)) => base.stat(&self.effects, cast.by, stat),
                Some(Quantity::Life) => self.lives.life(cast.by),
                Some(Quantity::PreviousAmount) => previous,
                _ => 0,
            };
            let [scale, power] = cast.formula.inputs();
            let amount = cast.amount(Factors {
                inputs: [read(scale), read(power)],
                area,
                critical,
                listed,
            });
            let landing = Landing {
                cast,
                to,
                amount,
                critical,
            };
            total += self.land(base, landing, draw);
            self.bury_the_dead();
        }
        if cast.line.on_caster { 0 } else { total }
    }

    /// Applies a line to one recipient, and gives its final amount.
    #[inline(always)]
    fn land(&mut self, base: &Base, landing: Landing<'_>, draw: &mut Draw) -> i64 {
        let Landing {
            cast, to, amount, ..
        } = landing;
        let invincible = self.effects.is(to, Status::Invincible);
        let (change, amount) = match cast.action {
            Action::Hit {
                steals,
                returns_if_invincible,
            } => {
                let blow = self.hit(base, landing, steals, returns_if_invincible);
                let mut outcome = self.lives.undergo(blow, draw);
                // The game does not count the erosion of what damage from life draws in return.
                if cast.line.effect == Effect::LifeDamage && to != cast.by {
                    outcome.eroded[cast.by] = 0;
                }
                self.react(base, to, Some(Trigger::Hit), &outcome);
                return outcome.amount;
            }
            Action::Hurt => {
                if cast.lasting().is_some() && !invincible {
                    self.add_entry(landing, draw);
                }
                (Change::HURT, amount.unless(invincible))
            }
            Action::Superinfect => {
                let festers = |entry: &Entry| entry.bearer == to && entry.can_fester();
                let poisons = self.effects.entries().iter().filter(|entry| festers(entry));
                let sum: i64 = poisons.map(|entry| entry.amount).sum();
                let damage = draw.round_up_to(amount * sum as f64, sum);
                self.effects.count_down(festers);
                (Change::Poison, Linear::fixed(damage).unless(invincible))
            }
            Action::Kill => (Change::Kill, amount),
            Action::Heal if self.effects.is(to, Status::Unhealable) => return 0,
            Action::Heal if cast.formula.scale == Scale::Previous => (Change::TakeLife, amount),
            Action::Heal => (Change::Heal, amount),
            Action::Nova => (Change::Nova, amount.unless(invincible)),
            Action::Vitality => (Change::Vitality, amount),
            Action::NovaVitality => (Change::NovaVitality, amount),
            Action::Last(_) => return self.add_entry(landing, draw),
            Action::Debuff { total } => {
                let percent = draw.round(amount.truncated());
                self.effects.debuff(to, percent, total);
                return percent;
            }
            Action::Antidote | Action::Unshackle => {
                self.effects
                    .remove(to, |entry| cast.action.cleanses(entry.lasting));
                return 0;
            }
            Action::Nothing | Action::Unknown => return 0,
        };
        let outcome = self.lives.undergo(landing.blow(change, amount), draw);
        if matches!(
            cast.action,
            Action::Hurt | Action::Superinfect | Action::Nova
        ) {
            let trigger = (cast.action == Action::Superinfect).then_some(Trigger::Poison);
            self.react(base, to, trigger, &outcome);
        }
        outcome.amount
    }

    /// A hit, once the shields, the return and the states of both leeks are counted in.
    #[inline(always)]
    fn hit(
        &self,
        base: &Base,
        landing: Landing<'_>,
        steals: bool,
        returns_if_invincible: bool,
    ) -> Blow {
        let to = landing.to;
        let by = landing.cast.by;
        let stat = |seat, stat| base.stat(&self.effects, seat, stat);
        let invincible = self.effects.is(to, Status::Invincible);
        let damage = landing.amount.unless(invincible && !returns_if_invincible);
        let percent = stat(to, Stat::DamageReturn);
        let back = if percent == 0 || to == by || self.effects.is(by, Status::Invincible) {
            Linear::fixed(0)
        } else {
            returned(damage, percent)
        };

        // A death lifts the states that the dead leek cast before life steal is paid.
        let unhealable = self.effects.is(by, Status::Unhealable);
        let outlives_a_kill = |entry: &Entry| {
            entry.lasting == Lasting::State(Status::Unhealable) && entry.cast_by == by
        };
        let may_steal =
            steals && to != by && !(unhealable && self.effects.on(by).any(outlives_a_kill));
        let change = Change::Hit {
            back,
            wisdom: if may_steal { stat(by, Stat::Wisdom) } else { 0 },
            steal_needs_kill: unhealable,
        };
        let dealt = shielded(
            damage,
            stat(to, Stat::RelativeShield),
            stat(to, Stat::AbsoluteShield),
        );
        landing.blow(change, dealt.unless(invincible && returns_if_invincible))
    }

    #[inline]
    fn add_entry(&mut self, landing: Landing<'_>, draw: &mut Draw) -> i64 {
        let amount = draw.round(landing.amount);
        if let Some(entry) = landing.cast.entry(landing.to, landing.critical, amount) {
            if entry.lasting == Lasting::State(Status::Disarmed) {
                self.effects.ledger.purses[entry.bearer].in_hand = None;
            }
            self.effects.add(entry);
        }
        amount
    }

    /// Sets off the passives that answer a blow: by `trigger` for the life that its recipient
    /// lost, and by erosion for either leek.
    #[inline(always)]
    fn react(&mut self, base: &Base, to: Seat, trigger: Option<Trigger>, outcome: &Outcome) {
        for reaction in &base.reactions {
            let bearer = reaction.entry.bearer;
            let suffered = match reaction.trigger {
                Trigger::Erosion => outcome.eroded[bearer],
                own if bearer == to && trigger == Some(own) => outcome.lost[to],
                _ => 0,
            };
            if suffered > 0 {
                reaction.apply(suffered, &mut self.effects);
            }
        }
    }

    #[inline]
    fn bury_the_dead(&mut self) {
        for seat in Seat::BOTH {
            if self.lives.life(seat) == 0 {
                self.effects.bury(seat);
            }
        }
    }
}

/// One entry's tick. None reaches a leek that an earlier one has killed.
#[inline(always)]
fn tick(entry: &Entry, effects: &Effects, lives: &mut impl Lives, draw: &mut Draw) -> Outcome {
    let to = entry.bearer;
    let is_stopped = (entry.lasting.stopped_by()).is_some_and(|status| effects.is(to, status));
    match entry.lasting.tick() {
        Some(change) if !is_stopped && lives.life(to) > 0 => {
            let blow = Blow {
                to,
                change,
                amount: Linear::fixed(entry.amount),
                critical: entry.critical,
            };
            lives.undergo(blow, draw)
        }
        _ => Outcome::default(),
    }
}

impl Lasting {
    /// What it does at the start of its bearer's turn.
    pub(crate) fn tick(self) -> Option<Change> {
        match self {
            Self::Poison => Some(Change::Poison),
            Self::Aftereffect => Some(Change::HURT),
            Self::Heal => Some(Change::Heal),
            Self::Raise(_) | Self::Lower(_) | Self::Shackle(_) | Self::State(_) => None,
        }
    }

    /// The state in which its tick does nothing. An aftereffect ticks through invincibility.
    pub(crate) fn stopped_by(self) -> Option<Status> {
        match self {
            Self::Poison => Some(Status::Invincible),
            Self::Heal => Some(Status::Unhealable),
            Self::Aftereffect
            | Self::Raise(_)
            | Self::Lower(_)
            | Self::Shackle(_)
            | Self::State(_) => None,
        }
    }
}
