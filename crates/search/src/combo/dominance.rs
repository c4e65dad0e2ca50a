//! When one order of two uses is no worse than the other.
//!
//! # Why it is sound
//!
//! A quantity is *benign* if every flow that reads it only raises benign quantities, so that more
//! of it can only help the goal. Moving a use ahead of its neighbour is then no worse, draw for
//! draw, if the neighbour changes nothing that the use reads, and the use only raises benign things
//! that the neighbour reads. The flows overstate what a line touches, which only forbids swaps.

use super::flows::Flow;
use super::mask::Mask;

/// Some items' flows, cut down to what bears on a goal.
#[derive(Default)]
pub(super) struct Dominance {
    items: Vec<Vec<Flow>>,
    /// What the goal depends on.
    pub(super) needed: Mask,
    /// The part of that of which more is never worse.
    benign: Mask,
    /// Whether something put on the target could meet a debuff.
    strippable: bool,
    means: Mask,
}

/// What holds for a whole set of uses.
#[derive(Clone, Copy)]
pub(super) struct Stakes {
    pub(super) goal: Mask,
    /// What uses are paid with: TP, and MP if ranges must be walked.
    pub(super) means: Mask,
    /// Whether more of the goal is always better, which a bound on overheal denies.
    pub(super) more_is_better: bool,
    /// Whether it may die, or lose more life than it will pay.
    pub(super) caster_may_die: bool,
}

impl Dominance {
    /// Each item comes with its flows and its number of uses.
    pub(super) fn new<'a>(
        items: impl Iterator<Item = (&'a [Flow], usize)> + Clone,
        stakes: Stakes,
    ) -> Self {
        let reads_life = |flows: &[Flow]| flows.iter().any(|flow| flow.reads.meets(Mask::LIFE));
        let life_reads: usize = items
            .clone()
            .filter(|(flows, _)| reads_life(flows))
            .map(|(_, uses)| uses)
            .sum();
        let adapt = |mut flow: Flow, uses: usize| {
            flow.lowers = flow
                .lowers
                .when(!flow.aftermath || life_reads > 1 || stakes.caster_may_die);
            // A second use may replace the first by a weaker one.
            flow.lowers |= flow.raises.when(flow.exclusive && uses > 1);
            // Either death ends the combo, so what changes a life decides what else gets played.
            if stakes.caster_may_die && (flow.raises | flow.lowers).meets(Mask::HARM | Mask::LIFE) {
                flow.raises |= Mask::LIFE;
                flow.lowers |= Mask::LIFE;
            }
            flow
        };
        let mut items: Vec<Vec<Flow>> = items
            .map(|(flows, uses)| flows.iter().map(|&flow| adapt(flow, uses)).collect())
            .collect();

        let wanted = stakes.goal | stakes.means | Mask::LIFE.when(stakes.caster_may_die);
        let needed = Self::needed_for(wanted, items.iter().map(Vec::as_slice));
        for flows in &mut items {
            for flow in flows.iter_mut() {
                flow.raises = flow.raises.and(needed);
                flow.lowers = flow.lowers.and(needed);
            }
            flows.retain(|flow| flow.raises | flow.lowers != Mask::NONE);
        }

        let strippable = items.iter().flatten().any(Flow::can_be_stripped);
        let mut dominance = Self {
            items,
            needed,
            benign: Mask::NONE,
            strippable,
            means: stakes.means,
        };
        dominance.benign = dominance.benign_among(
            needed.without(stakes.goal.when(!stakes.more_is_better)),
            strippable,
        );
        dominance
    }

    /// All that `wanted` depends on, through any chain of these items' flows.
    pub(super) fn needed_for<'a>(
        mut wanted: Mask,
        items: impl Iterator<Item = &'a [Flow]> + Clone,
    ) -> Mask {
        repeat_until_stable(&mut wanted, |needed| {
            let bearing = items
                .clone()
                .flatten()
                .filter(|flow| (flow.raises | flow.lowers).meets(needed));
            bearing.fold(needed, |needed, flow| needed | flow.reads)
        });
        wanted
    }

    fn all(&self, item: usize, part: fn(&Flow) -> Mask) -> Mask {
        self.items[item]
            .iter()
            .fold(Mask::NONE, |all, flow| all | part(flow))
    }

    /// What an item raises, of what matters.
    pub(super) fn raises(&self, item: usize) -> Mask {
        self.all(item, |flow| flow.raises)
    }

    pub(super) fn lowers_nothing(&self, item: usize) -> bool {
        self.all(item, |flow| flow.lowers) == Mask::NONE
    }

    pub(super) fn bears_on_anything(&self, item: usize) -> bool {
        !self.items[item].is_empty()
    }

    /// Whether all that an item does is to pay for others.
    pub(super) fn only_gives_means(&self, item: usize) -> bool {
        let raises = self.raises(item);
        raises != Mask::NONE
            && raises.without(self.means) == Mask::NONE
            && self.lowers_nothing(item)
    }

    /// Whether an item bears on the goal at all, and could be for the better.
    pub(super) fn may_help(&self, item: usize) -> bool {
        self.raises(item) != Mask::NONE
            || self.all(item, |flow| flow.lowers).without(self.benign) != Mask::NONE
    }

    /// Whether more of all of `mask` is never worse.
    pub(super) fn is_benign(&self, mask: Mask) -> bool {
        mask.and(self.needed).without(self.benign) == Mask::NONE
    }

    /// As [`Self::is_benign`], for a best combo. One that debuffs after weakening the target is no
    /// better than the same with the debuff first, so a stronger debuff counts as good.
    pub(super) fn welcomes_more(&self, mask: Mask) -> bool {
        mask.and(self.needed)
            .without(self.benign_among(self.needed, false))
            == Mask::NONE
    }

    /// The largest part of `candidates` that only good flows read.
    fn benign_among(&self, mut candidates: Mask, stripping_costs: bool) -> Mask {
        repeat_until_stable(&mut candidates, |benign| {
            let doubtful = self
                .items
                .iter()
                .flatten()
                .filter(|flow| !flow.is_good(benign, stripping_costs));
            // Coming after the debuffs is good however strong they are.
            doubtful.fold(benign, |benign, flow| {
                benign.without(flow.reads.without(Mask::STRIPPED.when(flow.strips())))
            })
        });
        candidates
    }

    /// Whether an item puts something on the target that a debuff would reduce.
    pub(super) fn can_be_stripped(&self, item: usize) -> bool {
        self.strippable && self.items[item].iter().any(Flow::can_be_stripped)
    }

    /// Whether `first` changes what `second` does, or the two pull one thing opposite ways.
    fn affects(&self, first: usize, second: usize) -> bool {
        let raises = self.raises(first);
        let lowers = self.all(first, |flow| flow.lowers);
        (raises | lowers).meets(self.all(second, |flow| flow.reads))
            || raises.meets(self.all(second, |flow| flow.lowers))
            || lowers.meets(self.raises(second))
    }

    /// Sorts uses as far as swapping neighbours changes nothing.
    pub(super) fn sort_commuting(&self, uses: &mut [u16]) {
        let commute =
            |a: u16, b: u16| !self.affects(a.into(), b.into()) && !self.affects(b.into(), a.into());
        for start in 1..uses.len() {
            let mut at = start;
            while at > 0 && uses[at] < uses[at - 1] && commute(uses[at], uses[at - 1]) {
                uses.swap(at, at - 1);
                at -= 1;
            }
        }
    }

    /// What `wanted` after a use depends on before it, or `None` if the use plays no part in it.
    pub(super) fn wanted_before(&self, item: usize, wanted: Mask) -> Option<Mask> {
        let flows = self.items[item].as_slice();
        let bears_on_it = |flow: &Flow| (flow.raises | flow.lowers).meets(wanted);
        if !flows.iter().any(bears_on_it) {
            return None;
        }
        Some(Self::needed_for(wanted, [flows].into_iter()))
    }

    /// Whether playing `second` just before `first`, instead of just after, is never worse, but for
    /// changes of weapon and moves.
    /// `stripping_costs` if something that a debuff would reduce has been played before them.
    pub(super) fn may_overtake(&self, first: usize, second: usize, stripping_costs: bool) -> bool {
        let raises = self.raises(second);
        let lowers = self.all(second, |flow| flow.lowers);
        let welcomes = |flow: &Flow| {
            !flow.reads.meets(lowers)
                && (!flow.reads.meets(raises) || flow.is_good(self.benign, stripping_costs))
        };
        !(self.raises(first) | lowers).meets(self.means)
            && !self.affects(first, second)
            && self.items[first].iter().all(welcomes)
    }
}

impl Flow {
    fn strips(&self) -> bool {
        self.raises.meets(Mask::STRIPPED)
    }

    fn can_be_stripped(&self) -> bool {
        self.reads.meets(Mask::STRIPPED) && !self.strips()
    }

    /// Whether more of it is never worse.
    fn is_good(&self, benign: Mask, stripping_costs: bool) -> bool {
        self.lowers == Mask::NONE
            && self.raises.without(benign) == Mask::NONE
            && !(self.strips() && stripping_costs)
    }
}

fn repeat_until_stable(mask: &mut Mask, step: impl Fn(Mask) -> Mask) {
    while step(*mask) != *mask {
        *mask = step(*mask);
    }
}
