//! What an event does to a duel.

use super::cast::Reached;
use super::{
    Action, Blow, Cast, Change, Draw, Effects, Factors, Lasting, Linear, Lives, Quantity, Scale,
    Seat, Use, returned, shielded,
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

    pub(crate) fn is_use_by(&self, seat: Seat) -> bool {
        matches!(self, Self::Use(step) if step.by == seat)
    }

    /// The lines of a use. A turn's start has none.
    pub(crate) fn lines(&self) -> &[Cast] {
        match self {
            Self::Use(step) => &step.lines,
            Self::TurnStart(_) => &[],
        }
    }
}

/// All that the draws can change. The leeks' base stats stay outside, since they never do.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State<L> {
    pub(crate) lives: L,
    pub(crate) effects: Effects,
}

/// A line about to be applied to one leek.
struct Landing<'a> {
    cast: &'a Cast,
    to: Seat,
    amount: Linear,
    critical: bool,
}

impl<L: Lives> State<L> {
    /// The first death ends a duel.
    pub(crate) fn is_over(&self) -> bool {
        Seat::BOTH.iter().any(|&seat| self.lives.life(seat) == 0)
    }

    /// A stat is read afresh for every line and every recipient.
    pub(crate) fn stat(&self, base: &[Stats; 2], seat: Seat, stat: Stat) -> i64 {
        i64::from(base[seat][stat]) + self.effects.bonus(seat, stat)
    }

    /// Moves past one event. All the lines and recipients of a use share `critical` and `draw`;
    /// a turn's start reads neither.
    pub(crate) fn apply(
        &mut self,
        base: &[Stats; 2],
        event: &Event,
        critical: bool,
        draw: &mut Draw,
    ) {
        match event {
            _ if self.is_over() => {}
            Event::Use(step) => {
                let mut previous = 0;
                for cast in &step.lines {
                    if self.lives.life(step.by) > 0 {
                        previous = self.cast(base, cast, previous, critical, draw);
                    }
                }
            }
            Event::TurnStart(seat) => self.start_turn(*seat, draw),
        }
    }

    fn start_turn(&mut self, seat: Seat, draw: &mut Draw) {
        let invincible = self.effects.invincible(seat);
        for entry in self.effects.on(seat) {
            let change = entry.lasting.tick();
            let Some(change) = change.filter(|change| !(invincible && change.harms())) else {
                continue;
            };
            if self.lives.life(seat) > 0 {
                let blow = Blow {
                    to: seat,
                    change,
                    amount: Linear::fixed(entry.amount),
                    critical: entry.critical,
                };
                self.lives.undergo(blow, draw);
            }
        }
        self.bury_the_dead();
        self.effects.count_down(seat);
    }

    /// Applies a line to each of its recipients, and gives what it offers to the next line.
    fn cast(
        &mut self,
        base: &[Stats; 2],
        cast: &Cast,
        previous: i64,
        critical: bool,
        draw: &mut Draw,
    ) -> i64 {
        let bears_item = |seat| {
            let mut entries = self.effects.on(seat);
            entries.any(|entry| entry.item() == Some(cast.item))
        };
        let stays = |&(seat, _): &(Seat, f64)| {
            self.lives.life(seat) > 0 && !(cast.line.once && bears_item(seat))
        };
        let listed: Reached = cast.reached.iter().copied().filter(stays).collect();
        let recipients = if cast.line.on_caster {
            cast.recipients()
        } else {
            &listed
        };

        let mut total = 0;
        for &(to, area) in recipients {
            if cast.replaces() {
                self.effects
                    .remove(to, |entry| entry.source == cast.source());
            }
            let read = |input| match input {
                Some(Quantity::Stat(stat)) => self.stat(base, cast.by, stat),
                Some(Quantity::Life) => self.lives.life(cast.by),
                Some(Quantity::PreviousAmount) => previous,
                _ => 0,
            };
            let amount = cast.amount(Factors {
                inputs: cast.formula.inputs().map(read),
                area,
                critical,
                listed: listed.len(),
            });
            let landing = Landing {
                cast,
                to,
                amount,
                critical,
            };
            total += self.land(base, &landing, draw);
            self.bury_the_dead();
        }
        if cast.line.on_caster { 0 } else { total }
    }

    /// Applies a line to one recipient, and gives its final amount.
    fn land(&mut self, base: &[Stats; 2], landing: &Landing<'_>, draw: &mut Draw) -> i64 {
        let Landing {
            cast,
            to,
            amount,
            critical,
        } = *landing;
        let invincible = self.effects.invincible(to);
        let (change, amount) = match cast.action {
            Action::Hit {
                steals,
                returns_if_invincible,
            } => {
                let damage = amount.unless(invincible && !returns_if_invincible);
                let hits_self = to == cast.by;
                let back = returned(damage, self.stat(base, to, Stat::DamageReturn))
                    .unless(hits_self || self.effects.invincible(cast.by));
                let wisdom = if steals && !hits_self {
                    self.stat(base, cast.by, Stat::Wisdom)
                } else {
                    0
                };
                let dealt = shielded(
                    damage,
                    self.stat(base, to, Stat::RelativeShield),
                    self.stat(base, to, Stat::AbsoluteShield),
                );
                let dealt = dealt.unless(invincible && returns_if_invincible);
                (Change::Hit { back, wisdom }, dealt)
            }
            Action::Hurt => {
                if cast.lasting().is_some() {
                    self.add_entry(landing, draw);
                }
                (Change::HURT, amount.unless(invincible))
            }
            Action::Kill => (Change::Kill, amount),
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
        let blow = Blow {
            to,
            change,
            amount,
            critical,
        };
        self.lives.undergo(blow, draw)
    }

    fn add_entry(&mut self, landing: &Landing<'_>, draw: &mut Draw) -> i64 {
        let amount = draw.round(landing.amount);
        if let Some(entry) = landing.cast.entry(landing.to, landing.critical, amount) {
            self.effects.add(entry);
        }
        amount
    }

    fn bury_the_dead(&mut self) {
        for seat in Seat::BOTH {
            if self.lives.life(seat) == 0 {
                self.effects.bury(seat);
            }
        }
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
}
