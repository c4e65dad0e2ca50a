//! Which parts of the state can still change a figure, found by walking back from the last event.
//!
//! This is a compiler's liveness analysis. A line matters if it changes something live, and what
//! it reads is then live before it. Both come from the line's footprint.
//!
//! # Why it is sound
//!
//! Two states that agree on all that is live give the figure the same distribution, so the
//! evaluator may merge them. A life has one more reader than footprints show: a death ends the
//! duel. It counts as read wherever the interval bounds allow a death before something that
//! matters, and a gap wherever they allow it to cap a heal.

use smallvec::SmallVec;

use crate::intervals::{Forecast, TurnForecast};
use crate::rules::Quantity::{self, Entries, Gap, HarmDue, HealDue, Life, PreviousAmount, Purse};
use crate::rules::Seat::{self, First, Second};
use crate::rules::{Action, Cast, Entry, Flow, ItemId, Lasting, Quantities, Scale, Use};
use crate::{Figure, Stat};

/// What is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub(crate) figure: Figure,
    /// Of a target's life, only whether it is 0.
    pub(crate) kill_only: bool,
    /// Whether the life is also read on the way, so that nothing may be counted early.
    pub(crate) is_followed: bool,
}

/// The parts of the state that can still change the answer, at one point of a duel.
#[derive(Clone, Debug, Default)]
pub(super) struct Liveness {
    pub(super) live: [Quantities; 2],
    /// The items whose entries a later use replaces.
    replaced: SmallVec<[ItemId; 8]>,
    /// The items whose entries a later use looks for, to pass over their bearer.
    marked: SmallVec<[ItemId; 8]>,
    /// The turn starts to come that matter, as counted from the last.
    pub(super) turn_starts: usize,
    /// Whether the order and the erosion of a leek's ticks matter, as they do beside a heal.
    pub(super) ticks_are_ordered: [bool; 2],
    /// Whether something may come between two of the target's ticks, or stop one. Until then
    /// only their sum matters.
    pub(super) ticks_are_disturbed: bool,
    /// A use that matters is still to come.
    pub(super) use_follows: bool,
    /// Something still to come matters, so a death, which cuts it off, does too.
    pub(super) anything_follows: bool,
    pub(super) target_is_healed_later: bool,
}

/// A line that matters, and in which ways.
#[derive(Clone)]
pub(super) struct Kept {
    pub(super) cast: Cast,
    /// Its position in its item.
    pub(super) line: usize,
    /// It changes no life but the target's, and only lowers that.
    pub(super) only_harms: bool,
    /// It is a poison whose entry nothing will touch before its last tick.
    pub(super) sure_to_tick: bool,
    /// What it does may depend on whether the other leek has just died.
    pub(super) follows_burial: bool,
    /// A passive turns what it comes to into something that matters.
    pub(super) is_watched: bool,
}

pub(super) type KeptLines = SmallVec<[Kept; 1]>;

impl Liveness {
    pub(super) fn at_end(goal: Goal) -> Self {
        let mut end = Self {
            ticks_are_disturbed: goal.is_followed,
            ..Self::default()
        };
        if let Some(seat) = goal.figure.life_of().filter(|_| !goal.kill_only) {
            end.live[seat] |= Life;
        }
        end
    }

    #[inline]
    pub(super) fn has(&self, seat: Seat, quantity: Quantity) -> bool {
        self.live[seat].has(quantity)
    }

    /// Whether a leek's life or its gap is live.
    pub(super) fn follows(&self, seat: Seat) -> bool {
        self.has(seat, Life) || self.has(seat, Gap)
    }

    pub(super) fn matters(&self, entry: &Entry) -> bool {
        let moves = entry.lasting.quantity();
        moves.is_some_and(|quantity| self.has(entry.bearer, quantity))
            || entry.item().is_some_and(|item| self.marked.contains(&item))
    }

    /// Whether something will tell this entry from others, so that it cannot be added to them.
    pub(super) fn singles_out(&self, entry: &Entry) -> bool {
        let is_sought = |item| self.replaced.contains(&item) || self.marked.contains(&item);
        self.has(entry.bearer, Entries) || entry.item().is_some_and(is_sought)
    }

    /// Whether a change to a life feeds a passive whose grant matters.
    pub(super) fn watches(&self, forecast: &Forecast) -> bool {
        forecast.feeds_passive && forecast.touches.iter().any(|entry| self.matters(entry))
    }

    /// Keeps whole the entries of the passives that a change feeds, since a grant may replace one.
    fn note_grants(&mut self, forecast: &Forecast) {
        for item in forecast.touches.iter().filter_map(Entry::item) {
            self.note_replaced(item);
        }
    }

    fn note_replaced(&mut self, item: ItemId) {
        if !self.replaced.contains(&item) {
            self.replaced.push(item);
        }
    }

    /// Steps back over the start of a turn, and says whether it matters.
    pub(super) fn before_turn(&mut self, turn: TurnForecast<'_>, goal: Goal) -> bool {
        let seat = turn.harm.to;
        let mut matters = (turn.countdown.touches.iter()).any(|entry| self.matters(entry));
        matters |= self.has(seat, Purse);
        if self.watches(turn.harm) {
            matters = true;
            self.note_grants(turn.harm);
            self.live[seat] |= HarmDue;
            self.ticks_are_ordered[seat] = true;
            self.ticks_are_disturbed = true;
        }
        // Each can make the other matter: a heal may stave off a death, which may cut off a heal.
        let ticks = [
            (Action::Hurt, turn.harm, HarmDue),
            (Action::Heal, turn.heal, HealDue),
            (Action::Hurt, turn.harm, HarmDue),
        ];
        for (action, forecast, due) in ticks {
            if forecast.amount.max == 0 {
                continue;
            }
            let verdict = self.on_lives(action, seat, forecast, false, goal);
            if verdict.matters {
                matters = true;
                self.anything_follows = true;
                self.live[seat] |= due;
                if verdict.capped.is_some() && forecast.cap_binds {
                    self.follow_gap(seat, goal);
                }
                self.ticks_are_ordered[seat] |= due == HealDue || self.has(seat, Gap);
                self.ticks_are_disturbed |= seat == First || self.ticks_are_ordered[seat];
            }
        }
        if matters {
            // A turn start is played whole, so whatever makes a tick do nothing must be right too.
            self.live[seat] |= Quantity::Invincibility;
            self.live[seat] |= Quantity::Unhealability;
            if turn.heal.cap_binds && self.follows(seat) {
                self.follow_gap(seat, goal);
            }
            // A heal that is kept for its item's sake finds no room only while it keeps its place.
            let may_keep_a_heal = !(self.marked.is_empty() && self.replaced.is_empty());
            self.ticks_are_ordered[seat] |= turn.heal.amount.max > 0 && may_keep_a_heal;
            self.ticks_are_disturbed |= self.use_follows || turn.harm.may_be_stopped;
            // What ended the ticks is not followed, so none can be counted ahead to here.
            self.ticks_are_disturbed |= seat == Second && turn.harm.amount.max == 0;
            self.anything_follows = true;
            self.turn_starts += 1;
        }
        matters
    }

    /// Steps back over one use, and gives the lines of it that matter, unless nothing of it does.
    pub(super) fn before_use(
        &mut self,
        step: &Use,
        forecasts: &[Forecast],
        goal: Goal,
    ) -> Option<KeptLines> {
        let Use { by, terms, .. } = step;
        let may_go_unpaid = terms.toll.is_some_and(|toll| toll.out_of.is_some());
        // The chance of each skip is read on the way.
        let is_asked = may_go_unpaid || goal.is_followed && terms.may_be_skipped;
        let pays = terms.toll.is_some() && !terms.is_prelude && self.has(*by, Purse);
        let kept = self.before_lines(&step.lines, forecasts, goal);
        // A leek that is disarmed fires no weapon, draws no critical for it, and drops it.
        if terms.weapon.is_some() || may_go_unpaid {
            self.live[*by] |= Quantity::Disarmament;
        }
        if kept.is_empty() && !pays && !is_asked {
            return None;
        }
        self.anything_follows = true;
        self.use_follows = true;
        if may_go_unpaid {
            self.live[*by] |= Purse;
            self.live[*by] |= Stat::Tp;
        }
        Some(kept)
    }

    fn before_lines(&mut self, lines: &[Cast], forecasts: &[Forecast], goal: Goal) -> KeptLines {
        let mut after = self.clone();
        let mut end = lines.len();
        loop {
            let mut kept = KeptLines::new();
            let mut is_read = false;
            for (line, cast) in lines[..end].iter().enumerate().rev() {
                let first = forecasts.partition_point(|forecast| forecast.line < line);
                let own = &forecasts[first..][..cast.recipients().len()];
                let this = self.keep(cast, line, own, is_read, goal);
                is_read = this.is_some() && cast.formula.scale == Scale::Previous;
                kept.extend(this);
            }
            // A life is followed through a whole use or not at all. If one turns out to matter at
            // the start, go through the use again, since lines that keep it right now matter too.
            if kept.is_empty() || !after.follow_lives_of(self) {
                kept.reverse();
                return kept;
            }
            end = kept[0].line + 1;
            self.clone_from(&after);
        }
    }

    /// Also follows the lives and gaps that `other` does, and says whether any was new.
    fn follow_lives_of(&mut self, other: &Self) -> bool {
        let before = self.live;
        for seat in Seat::BOTH {
            for quantity in [Life, Gap] {
                if other.has(seat, quantity) {
                    self.live[seat] |= quantity;
                }
            }
        }
        self.live != before
    }

    /// `is_read` if the next line reads this one's amount.
    fn keep(
        &mut self,
        cast: &Cast,
        line: usize,
        forecasts: &[Forecast],
        is_read: bool,
        goal: Goal,
    ) -> Option<Kept> {
        // Counting a tick early moves the target's death, which only its own end can overlook.
        let may_prepay = goal.figure.is_about_target() && !goal.is_followed;
        let sure_to_tick = may_prepay && !is_read && self.is_sure_to_tick(cast, forecasts);
        // Even a line that does nothing may owe that to the mark.
        if cast.line.once && !self.marked.contains(&cast.item) {
            self.marked.push(cast.item);
        }
        let mut matters = is_read;
        let mut steals = false;
        let mut only_harms = true;
        let mut capped = [false; 2];
        for forecast in forecasts.iter().rev() {
            let entry = cast.entry(forecast.to, false, 0);
            let mut entries = forecast.touches.iter().chain(&entry);
            matters |= entries.any(|entry| self.matters(entry));

            let verdict = self.on_lives(cast.action, cast.by, forecast, is_read, goal);
            matters |= verdict.matters;
            steals |= verdict.steals;
            only_harms &= verdict.only_harms;
            if let Some(seat) = verdict.capped {
                capped[seat] |= forecast.cap_binds;
            }
            self.anything_follows |= matters;
        }
        if !matters {
            return None;
        }

        self.anything_follows = true;
        self.use_follows = true;
        let mut cast = cast.clone();
        if let Action::Hit {
            steals: may_steal, ..
        } = &mut cast.action
        {
            *may_steal = steals;
        }
        fix_known_life(&mut cast, forecasts);
        self.follow_gaps(capped, goal);
        self.note_reads(&cast, forecasts);
        // Only now, since what its first recipient's passive grants may reach its second.
        let is_watched = forecasts.iter().any(|forecast| self.watches(forecast));
        for forecast in forecasts.iter().filter(|_| is_watched) {
            capped[forecast.to] |= cast.action == Action::Nova && forecast.cap_binds;
            self.note_flow(&cast.footprint().backlash, cast.by, forecast.to);
            self.note_grants(forecast);
        }
        self.follow_gaps(capped, goal);
        Some(Kept {
            cast,
            line,
            only_harms,
            sure_to_tick,
            is_watched,
            follows_burial: forecasts.iter().any(|forecast| forecast.follows_burial),
        })
    }

    fn is_sure_to_tick(&self, cast: &Cast, forecasts: &[Forecast]) -> bool {
        let [only] = forecasts else { return false };
        let Some(entry) = cast.entry(only.to, false, 0) else {
            return false;
        };
        let is_undisturbed = only.touches.is_empty()
            && !self.singles_out(&entry)
            && !self.ticks_are_ordered[Second]
            && !self.has(Second, Gap)
            && !self.target_is_healed_later;
        entry.lasting == Lasting::Poison && entry.bearer == Second && is_undisturbed
    }

    /// Makes live what a line that matters reads.
    fn note_reads(&mut self, cast: &Cast, forecasts: &[Forecast]) {
        let finds_an_older = forecasts
            .iter()
            .any(|forecast| !forecast.touches.is_empty());
        if cast.replaces() && finds_an_older {
            self.note_replaced(cast.item);
        }
        let footprint = cast.footprint();
        for &(to, _) in cast.recipients() {
            self.note_flow(&footprint.direct, cast.by, to);
            if to == cast.by {
                continue;
            }
            self.note_flow(&footprint.steal, cast.by, to);
            // Even where the bounds show no return: that may be the work of earlier lines, which
            // must then be kept.
            if self.follows(cast.by) {
                self.note_flow(&footprint.backlash, cast.by, to);
            }
        }
    }

    /// Gaps are left to the bounds, which know whether they can cap anything.
    fn note_flow(&mut self, flow: &Flow, user: Seat, recipient: Seat) {
        self.live[user] |= flow.from_user.without(Gap).without(PreviousAmount);
        self.live[recipient] |= flow.from_recipient.without(Gap);
    }

    /// From here on, the first leek's criticals no longer come from its agility.
    pub(super) fn forget_agility(&mut self) {
        self.live[First] = self.live[First].without(Stat::Agility);
    }
}

/// A life that is known for sure is a constant, and need not be followed.
fn fix_known_life(cast: &mut Cast, forecasts: &[Forecast]) {
    if let (Scale::Life, [only]) = (cast.formula.scale, forecasts)
        && let Some(life) = only.life[cast.by].value()
    {
        cast.line.min = cast.line.min / 100.0 * life as f64;
        cast.line.max = cast.line.max / 100.0 * life as f64;
        cast.formula.scale = Scale::Flat;
    }
}
