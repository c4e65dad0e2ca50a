//! Whether a change to a life can change a figure, and which lives it then reads.

use super::Goal;
use super::liveness::Liveness;
use crate::Figure;
use crate::intervals::Forecast;
use crate::rules::Action;
use crate::rules::Quantity::{Gap, Life};
use crate::rules::Seat::{self, First, Second};

/// What a change to a life means for the figure.
#[derive(Default)]
pub(super) struct Verdict {
    pub(super) matters: bool,
    pub(super) steals: bool,
    pub(super) only_harms: bool,
    /// The leek whose gap must be right if the change is made.
    pub(super) capped: Option<Seat>,
}

impl Liveness {
    /// Decides whether what an action does to the lives matters, and notes the lives that it reads.
    pub(super) fn on_lives(
        &mut self,
        action: Action,
        by: Seat,
        forecast: &Forecast,
        is_read: bool,
        goal: Goal,
    ) -> Verdict {
        let to = forecast.to;
        let counts_overheal = |seat| seat == First && goal.figure == Figure::Overheal;
        let counts_healing = |seat| {
            seat == First && goal.figure == Figure::Healing
                || counts_overheal(seat) && forecast.cap_binds
        };
        let mut verdict = Verdict::default();
        match action {
            Action::Hit { .. } | Action::Hurt | Action::Superinfect | Action::Kill => {
                let death_matters = Seat::BOTH.map(|seat| {
                    forecast.may_kill[seat]
                        && (self.anything_follows || goal.figure.life_of() == Some(seat))
                });
                let user_matters = self.follows(by) || death_matters[by];
                let returns = forecast.back.max > 0 && user_matters;
                verdict.steals = forecast.steal.max > 0
                    && (counts_healing(by) || user_matters && forecast.has_room);
                let is_counted = goal.figure.is_damage() && to == Second;
                let reaches_user = verdict.steals || returns;
                verdict.matters =
                    is_counted || self.follows(to) || death_matters[to] || reaches_user;
                verdict.only_harms = to == Second && !reaches_user;

                // A killing blow takes only the life that is left.
                let is_cut_short = forecast.may_kill[to] && (is_read || verdict.steals);
                if death_matters[to] || is_cut_short {
                    self.live[to] |= Life;
                }
                if death_matters[by] {
                    self.live[by] |= Life;
                }
                if verdict.steals && (user_matters || counts_overheal(by)) {
                    verdict.capped = Some(by);
                }
                self.target_is_healed_later |= by == Second && forecast.steal.max > 0;
            }
            Action::Heal => {
                verdict.matters = self.follows(to) && forecast.has_room || counts_healing(to);
                verdict.capped = (is_read || self.follows(to) || counts_overheal(to)).then_some(to);
                self.target_is_healed_later |= to == Second && self.follows(to);
            }
            Action::Nova => {
                verdict.matters = self.has(to, Gap) && forecast.has_room;
                verdict.capped =
                    (is_read || self.has(to, Gap) || counts_overheal(to)).then_some(to);
            }
            Action::Vitality => {
                verdict.matters = self.has(to, Life);
                self.target_is_healed_later |= to == Second && verdict.matters;
            }
            Action::NovaVitality => verdict.matters = self.has(to, Gap),
            Action::Last(_)
            | Action::Debuff { .. }
            | Action::Antidote
            | Action::Unshackle
            | Action::Nothing
            | Action::Unknown => verdict.only_harms = true,
        }
        verdict
    }

    pub(super) fn follow_gaps(&mut self, capped: [bool; 2], goal: Goal) {
        for seat in Seat::BOTH.into_iter().filter(|&seat| capped[seat]) {
            self.follow_gap(seat, goal);
        }
    }

    /// A gap is followed through its life, unless that life is endless.
    pub(super) fn follow_gap(&mut self, seat: Seat, goal: Goal) {
        self.live[seat] |= Gap;
        if seat == First || !goal.figure.is_damage() {
            self.live[seat] |= Life;
        }
    }
}
