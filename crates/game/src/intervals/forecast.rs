//! What one line, or one turn's ticks, can do.

use smallvec::SmallVec;

use crate::Span;
use crate::rules::{Entry, Seat};

/// The bounds on one change to one leek.
#[derive(Clone, Debug)]
pub(crate) struct Forecast {
    /// The line's position in its item.
    pub(crate) line: usize,
    pub(crate) to: Seat,
    /// The amount after shields and before caps, when not critical.
    pub(crate) plain: Span,
    /// The same when critical.
    pub(crate) critical: Span,
    /// The hull of those two that can happen.
    pub(crate) amount: Span,
    /// The greatest unrounded amount at the lowest draw, when plain and when critical.
    pub(crate) top_at_lowest_draw: [f64; 2],
    /// What shields take from a hit.
    pub(crate) absorbed: Span,
    /// What a hit returns to its user.
    pub(crate) back: Span,
    /// The most that it returns beyond what it steals, if no life or gap caps the steal.
    pub(crate) net_back: i64,
    pub(crate) steal: Span,
    pub(crate) may_kill: [bool; 2],
    /// Whether it surely kills its recipient, if the duel gets this far.
    pub(crate) must_kill: bool,
    /// Whether a state of its recipient may stop it.
    pub(crate) may_be_stopped: bool,
    /// Whether a gap may cap the amount, or a hit's steal.
    pub(crate) cap_binds: bool,
    /// Whether that gap may be above 0.
    pub(crate) has_room: bool,
    /// Whether an earlier line may have killed the other leek, and so freed the user of an entry.
    pub(crate) follows_burial: bool,
    /// Of a turn's heals, whether a tick that may kill can come before one of them.
    pub(crate) follows_danger: bool,
    /// Whether it may set off a passive, whose entry it then touches.
    pub(crate) feeds_passive: bool,
    /// Both lives just before.
    pub(crate) life: [Span; 2],
    /// The earlier entries that it may delete, reduce, add to or count down.
    pub(crate) touches: SmallVec<[Entry; 1]>,
}

impl Forecast {
    /// One in which nothing happens.
    pub(super) fn new(line: usize, to: Seat, life: [Span; 2]) -> Self {
        Self {
            line,
            to,
            plain: Span::ZERO,
            critical: Span::ZERO,
            amount: Span::ZERO,
            top_at_lowest_draw: [0.0; 2],
            absorbed: Span::ZERO,
            back: Span::ZERO,
            net_back: 0,
            steal: Span::ZERO,
            may_kill: [false; 2],
            must_kill: false,
            may_be_stopped: false,
            cap_binds: false,
            has_room: false,
            follows_burial: false,
            follows_danger: false,
            feeds_passive: false,
            life,
            touches: SmallVec::new(),
        }
    }

    /// Takes in another way that the same line can go.
    pub(super) fn widen(&mut self, other: Self) {
        self.amount = self.amount.hull(other.amount);
        self.absorbed = self.absorbed.hull(other.absorbed);
        self.back = self.back.hull(other.back);
        self.net_back = self.net_back.max(other.net_back);
        self.steal = self.steal.hull(other.steal);
        self.must_kill &= other.must_kill;
        self.feeds_passive |= other.feeds_passive;
        self.may_be_stopped |= other.may_be_stopped;
        self.cap_binds |= other.cap_binds;
        self.has_room |= other.has_room;
        self.follows_burial |= other.follows_burial;
        self.touches.extend(other.touches);
        for seat in Seat::BOTH {
            self.may_kill[seat] |= other.may_kill[seat];
            self.life[seat] = self.life[seat].hull(other.life[seat]);
        }
    }
}
