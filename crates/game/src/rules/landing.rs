//! What one line of a use does to the leeks that it reaches.

use super::{
    Action, Base, Blow, Cast, Change, Draw, Entry, Factors, Lasting, Linear, Lives, Quantity,
    Scale, Seat, State, Status, Trigger, returned, shielded,
};
use crate::Stat;

/// A line about to be applied to one leek.
#[derive(Clone, Copy)]
pub(crate) struct Landing<'a> {
    pub(crate) cast: &'a Cast,
    pub(crate) to: Seat,
    pub(crate) amount: Linear,
    pub(crate) critical: bool,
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
    /// Applies a line to each of its recipients, and gives what it offers to the next line.
    #[inline(always)]
    pub(super) fn cast(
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
            let amount = cast.amount(Factors {
                inputs: self.inputs(base, cast, previous),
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

    /// The value of each number that a line's formula reads.
    #[inline(always)]
    pub(crate) fn inputs(&self, base: &Base, cast: &Cast, previous: i64) -> [i64; 2] {
        let read = |input| match input {
            Some(Quantity::Stat(stat)) => base.stat(&self.effects, cast.by, stat),
            Some(Quantity::Life) => self.lives.life(cast.by),
            Some(Quantity::PreviousAmount) => previous,
            _ => 0,
        };
        let [scale, power] = cast.formula.inputs();
        [read(scale), read(power)]
    }

    /// Applies a line to one recipient, and gives its final amount.
    #[inline(always)]
    pub(crate) fn land(&mut self, base: &Base, landing: Landing<'_>, draw: &mut Draw) -> i64 {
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
                if !cast.line.effect.counts_erosion_of_return() && to != cast.by {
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
        // Passives answer any loss of life or of max life, but for an instant kill.
        match change {
            Change::Poison => self.react(base, to, Some(Trigger::Poison), &outcome),
            Change::Hit { .. } | Change::Nova => self.react(base, to, None, &outcome),
            Change::Kill
            | Change::Heal
            | Change::TakeLife
            | Change::Vitality
            | Change::NovaVitality => {}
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
}
