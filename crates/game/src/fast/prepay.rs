//! Ticks counted ahead of their turns, so that the states need not remember them.
//!
//! A poison leek has ten entries on its target, each of a hundred amounts. But "dead by the end" is
//! one sum, in which a poison counts as its amount times its ticks.
//!
//! # Why it is sound
//!
//! Call the target's life with every tick counted in its *balance*. If the target lives, the
//! balance at the end is its life. So the two agree if each real death leaves a balance of 0 or
//! less at the end, and if a balance that reaches 0 stays there:
//!
//! - Heals are all counted at the start, so the balance only falls.
//! - After any moment at which the target may die, it surely loses as much as it regains.
//! - The caster cannot die and no state stops a tick, so every tick that was counted comes.
//! - Nothing reads the target's life, its gap, its ticks or what they grant on the way.

use super::settle::ticks;
use super::survey::Survey;
use crate::intervals::{Forecast, TurnForecast};
use crate::rules::Seat::{First, Second};
use crate::rules::{
    Action, Base, Cast, Entry, Event, Lasting, Reaction, Scale, State, Trigger, Vitals,
};

impl Survey {
    /// Whether every tick on the target is sure to come, and only their total is ever read.
    fn ticks_add_up(&self, base: &Base, events: &[&Event]) -> bool {
        let may_interfere =
            |forecast: &Forecast| forecast.may_kill[First] || forecast.may_be_stopped;
        let reads_life = |cast: &Cast| cast.by == Second && cast.formula.scale == Scale::Life;
        let lines = || events.iter().flat_map(|event| event.lines());
        // Ticks feed the other passives, whose grants only the target's own lines can read.
        let minds_ticks = |reaction: &Reaction| {
            let reads_grant = |cast: &Cast| {
                let read = cast.footprint().direct.from_user;
                let granted = reaction.entry.lasting.quantity();
                cast.by == Second && granted.is_none_or(|granted| read.has(granted))
            };
            reaction.entry.bearer == Second
                && reaction.trigger != Trigger::Hit
                && lines().any(reads_grant)
        };
        !self.forecasts.iter().any(may_interfere)
            && !lines().any(reads_life)
            && !base.reactions.iter().any(minds_ticks)
    }

    /// A start at which the target has already had all that its lasting heals will give it.
    pub(super) fn prepay_heals(
        &self,
        base: &Base,
        start: &State<Vitals>,
        events: &[&Event],
    ) -> Option<State<Vitals>> {
        let is_heal = |entry: &Entry| entry.bearer == Second && entry.lasting == Lasting::Heal;
        let heals = || {
            start
                .effects
                .entries()
                .iter()
                .filter(|entry| is_heal(entry))
        };
        if heals().next().is_none() || !self.ticks_add_up(base, events) {
            return None;
        }
        let mut healed = 0;
        // The least that the target loses from here to the end, less what it regains.
        let mut net_loss = 0;
        for (index, event) in events.iter().enumerate().rev() {
            let forecasts = self.forecasts(index);
            match event {
                Event::TurnStart(First) => {}
                Event::TurnStart(Second) => {
                    let TurnForecast { harm, heal, .. } = TurnForecast::new(forecasts);
                    let heal_amount = sure_heal(heal)?;
                    let heal_to_come = if heal.follows_danger { heal_amount } else { 0 };
                    if harm.may_kill[Second] && net_loss < heal_to_come {
                        return None;
                    }
                    healed += heal_amount;
                    net_loss += harm.amount.min - heal_amount;
                }
                Event::Use(step) => {
                    for forecast in forecasts.iter().rev() {
                        let cast = &step.lines[forecast.line];
                        if forecast.may_kill[Second] && net_loss < 0
                            || forecast.touches.iter().any(is_heal)
                            || cast.line.once && heals().any(|it| it.item() == Some(cast.item))
                            || uses_targets_gap(cast, forecast)
                        {
                            return None;
                        }
                        if forecast.to == Second && matches!(cast.action, Action::Hit { .. }) {
                            net_loss += forecast.amount.min;
                        }
                    }
                }
            }
        }
        let mut start = start.clone();
        start.effects.remove(Second, is_heal);
        start.lives.life[Second] += healed;
        start.lives.max_life[Second] += healed;
        Some(start)
    }

    /// The same events, with each poison that is sure to tick dealing all its damage at once.
    pub(super) fn prepay_poisons(&self, base: &Base, events: &[&Event]) -> Option<Vec<Event>> {
        let mut kept = self.findings.iter().flat_map(|finding| &finding.kept);
        if !kept.any(|kept| kept.sure_to_tick) || !self.ticks_add_up(base, events) {
            return None;
        }
        // What ends the last poison matters to nothing, so the turns after it must not count.
        let has_harm = |index| TurnForecast::new(self.forecasts(index)).harm.amount.max > 0;
        let turn_start = |index: usize| match events[index] {
            _ if !self.findings[index].matters => None,
            Event::TurnStart(seat) if *seat == First || has_harm(index) => Some(*seat),
            _ => None,
        };
        let mut prepaid: Vec<Event> = events.iter().copied().cloned().collect();
        for (index, (event, finding)) in prepaid.iter_mut().zip(&self.findings).enumerate() {
            let Event::Use(step) = event else { continue };
            let to_come = Vec::from_iter((index..events.len()).filter_map(turn_start));
            for kept in finding.kept.iter().rev().filter(|kept| kept.sure_to_tick) {
                let mut hurt = step.lines.remove(kept.line);
                let entry = hurt.entry(Second, false, 0);
                let ticks = entry.map_or(0, |entry| ticks(&entry, &to_come));
                hurt.action = Action::Hurt;
                hurt.line.turns = 0;
                step.lines
                    .insert_many(kept.line, std::iter::repeat_n(hurt, ticks));
            }
        }
        Some(prepaid)
    }
}

/// What a turn's heals give, if it is the same in every outcome.
fn sure_heal(heal: &Forecast) -> Option<i64> {
    match (heal.has_room, heal.cap_binds) {
        (false, _) => Some(0),
        (true, false) => heal.amount.value(),
        (true, true) => None,
    }
}

/// Whether a line heals the target or takes from its gap, which prepaid heals would change.
fn uses_targets_gap(cast: &Cast, forecast: &Forecast) -> bool {
    let is_capped_or_heals = match cast.action {
        Action::Heal | Action::Vitality | Action::Nova | Action::Last(Lasting::Heal) => true,
        Action::Hit { .. }
        | Action::Hurt
        | Action::Superinfect
        | Action::Kill
        | Action::NovaVitality
        | Action::Last(_)
        | Action::Debuff { .. }
        | Action::Antidote
        | Action::Unshackle
        | Action::Nothing
        | Action::Unknown => false,
    };
    forecast.to == Second && is_capped_or_heals || cast.by == Second && forecast.steal.max > 0
}
