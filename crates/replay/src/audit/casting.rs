//! A use whose consequences are still coming in, and which of its lines each belongs to.
//!
//! The log gives the lines in order, but each line's recipients in an order that has changed over
//! the years. So a line awaits all of its recipients at once.

use std::sync::Arc;

use leekodds_board::Cell;
use leekodds_game::evidence::{Amount, Delivery, Expected};
use leekodds_game::{Area, Effect, Item, Line};
use smallvec::SmallVec;

use crate::luck::Swing;
use crate::report::Change;
use crate::{Reached, Scene, Who};

pub(super) const ANY_DRAW: [f64; 2] = [0.0, 1.0];

/// How a line shows in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trace {
    Change(Change),
    Entry(Effect),
    Debuff,
    Kill,
}

impl Trace {
    fn all_of(line: &Line) -> SmallVec<[Self; 2]> {
        let lasts = line.turns != 0 && line.effect.can_last();
        let at_once = match line.effect {
            Effect::Damage => Some(Self::Change(Change::Hit)),
            Effect::LifeDamage => Some(Self::Change(Change::LifeDamage)),
            Effect::NovaDamage => Some(Self::Change(Change::Nova)),
            Effect::Heal | Effect::FlatHeal | Effect::TakeLife if !lasts => {
                Some(Self::Change(Change::Heal))
            }
            Effect::Vitality => Some(Self::Change(Change::Vitality)),
            Effect::NovaVitality => Some(Self::Change(Change::NovaVitality)),
            Effect::Aftereffect => Some(Self::Change(Change::Tick)),
            Effect::Debuff | Effect::TotalDebuff => Some(Self::Debuff),
            Effect::Kill => Some(Self::Kill),
            _ => None,
        };
        let entry = lasts.then_some(Self::Entry(line.effect));
        at_once.into_iter().chain(entry).collect()
    }
}

/// How an amount compares with its line.
pub(super) struct Judged {
    pub(super) expected: Expected,
    pub(super) is_within: bool,
    pub(super) swing: Swing,
}

#[derive(Clone, Copy)]
struct Awaited {
    recipient: Who,
    offset: u32,
    trace: Trace,
}

pub(super) struct Casting {
    pub(super) user: Who,
    pub(super) item: Arc<Item>,
    pub(super) critical: bool,
    pub(super) critical_chance: f64,
    /// The draws that every amount so far allows, once one has depended on the draw.
    pub(super) draws: Option<[f64; 2]>,
    /// Whether a line that must show in the log did not.
    pub(super) has_missed_a_line: bool,
    aim: Cell,
    reached: Reached,
    /// The lines that have begun.
    begun: usize,
    /// What the last of them has yet to show, the entities that it lists, and its sum so far.
    awaited: SmallVec<[Awaited; 4]>,
    listed: usize,
    total: i64,
    /// The sum of the line before it.
    previous: i64,
}

impl Casting {
    pub(super) fn new(
        scene: &Scene,
        user: Who,
        item: Arc<Item>,
        aim: Cell,
        critical: bool,
    ) -> Self {
        Self {
            user,
            critical,
            critical_chance: scene.party(user).critical_chance(),
            draws: None,
            has_missed_a_line: false,
            aim,
            reached: scene.reached(user, &item, aim),
            item,
            begun: 0,
            awaited: SmallVec::new(),
            listed: 0,
            total: 0,
            previous: 0,
        }
    }

    /// Holds an amount to the next line that leaves such a trace on an entity, if there is one.
    /// The lines before that one are over from then on.
    pub(super) fn judge(
        &mut self,
        scene: &mut Scene,
        recipient: Who,
        trace: Trace,
        amount: i64,
    ) -> Option<Judged> {
        let is_it = |it: &Awaited| it.recipient == recipient && it.trace == trace;
        if !self.awaited.iter().any(is_it) {
            let line = self.next_line_with(scene, recipient, trace)?;
            while self.begun <= line {
                self.begin_next_line(scene);
            }
        }
        let position = self.awaited.iter().position(is_it)?;
        let awaited = self.awaited.remove(position);
        let both = [false, true].map(|critical| self.expected(scene, awaited, critical));
        let expected = both[usize::from(self.critical)];
        let is_within = self.observe(expected.amount, amount);
        let means = both.map(|it| it.amount.mean());
        let swing = Swing::new(amount, means, self.critical, self.critical_chance);
        self.total += amount;
        // An entity that is hit as the board says it should be stands where the board says.
        scene.conditions[recipient].may_be_misplaced &= !is_within || recipient == self.user;
        Some(Judged {
            expected,
            is_within,
            // What the rules cannot explain is not luck.
            swing: if is_within { swing } else { Swing::default() },
        })
    }

    /// Whether some draw gives an amount, and all those before it too.
    pub(super) fn observe(&mut self, expected: Amount, amount: i64) -> bool {
        let draws = expected.draws_giving(amount, self.draws.unwrap_or(ANY_DRAW));
        if expected.varies() {
            self.draws = draws.or(self.draws);
        }
        draws.is_some()
    }

    pub(super) fn next_line_with(
        &self,
        scene: &Scene,
        recipient: Who,
        trace: Trace,
    ) -> Option<usize> {
        let leaves_it = |line: &Line| {
            let is_reached = if line.on_caster {
                recipient == self.user
            } else {
                self.listing(scene, line).any(|(who, _)| who == recipient)
            };
            is_reached && Trace::all_of(line).contains(&trace)
        };
        (self.begun..self.item.lines.len()).find(|&index| leaves_it(&self.item.lines[index]))
    }

    /// Goes through the lines that are left, which may still move entities.
    pub(super) fn finish(&mut self, scene: &mut Scene) {
        while self.begun < self.item.lines.len() {
            self.begin_next_line(scene);
        }
        self.end_line(scene);
    }

    fn end_line(&mut self, scene: &Scene) {
        for awaited in std::mem::take(&mut self.awaited) {
            // An amount of 0 may go unlogged.
            self.has_missed_a_line |= scene.cell(awaited.recipient).is_some()
                && self.expected(scene, awaited, self.critical).amount.least() > 0;
        }
        let is_passed_on = self.begun > 0 && !self.item.lines[self.begun - 1].on_caster;
        self.previous = std::mem::take(&mut self.total) * i64::from(is_passed_on);
    }

    fn begin_next_line(&mut self, scene: &mut Scene) {
        self.end_line(scene);
        let line = self.item.lines[self.begun];
        self.begun += 1;
        if scene.cell(self.user).is_none() {
            return;
        }
        scene.displace(self.user, &line, self.aim, &self.reached, self.critical);
        let mut recipients: Reached = self.listing(scene, &line).collect();
        self.listed = recipients.len();
        if line.on_caster {
            recipients = Reached::from_slice(&[(self.user, 0)]);
        }
        for trace in Trace::all_of(&line) {
            let awaited = |&(recipient, offset): &(Who, u32)| Awaited {
                recipient,
                offset,
                trace,
            };
            self.awaited.extend(recipients.iter().map(awaited));
        }
    }

    fn listing(&self, scene: &Scene, line: &Line) -> impl Iterator<Item = (Who, u32)> {
        self.reached.iter().copied().filter(|&(who, _)| {
            let is_skipped = line.on_caster && who == self.user
                || line.once && scene.borne_by(who).any(|it| it.is_of(&self.item));
            scene.cell(who).is_some() && scene.passes(line, self.user, who) && !is_skipped
        })
    }

    fn expected(&self, scene: &Scene, awaited: Awaited, critical: bool) -> Expected {
        let line = &self.item.lines[self.begun - 1];
        let recipient = (awaited.recipient != self.user).then(|| scene.party(awaited.recipient));
        let delivery = Delivery {
            line,
            user: &scene.party(self.user),
            recipient: recipient.as_ref(),
            place: (
                if line.on_caster {
                    Area::Cell
                } else {
                    self.item.area
                },
                awaited.offset,
            ),
            listed: self.listed,
            previous: self.previous,
        };
        delivery.expected(critical)
    }
}
