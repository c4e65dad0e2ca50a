//! A duel's start, what its caster can use and what its target replies, for a search to play one
//! use at a time. There are three ways to follow it, and each goes through the rules.
//!
//! | File | It follows |
//! |---|---|
//! | `playout` | One real outcome, with rolls that the caller picks |
//! | `average` | A typical outcome and its spread, which is an estimate |
//! | `outlook` | Bounds on every outcome |
//! | `harm` | The most that one use can take from the target, draw for draw |

mod average;
mod harm;
mod outlook;
mod playout;

use leekodds_input::Fault;

pub use self::average::Average;
pub use self::harm::{Ceiling, Harm};
pub use self::outlook::{Outlook, Situation};
pub use self::playout::{Playout, Roll};
use crate::fight::Fighter;
use crate::rules::Seat::{First, Second};
use crate::rules::{Action, Cast, Event, Quantities, Quantity, Reaction, Toll, Trigger};
use crate::setup::Setup;
use crate::{Aimed, Fight, Item, Leek, Scenario, Side, Stat};

/// The fixed parts of every plan between two leeks. Items go by their position among those given.
#[derive(Clone, Debug)]
pub struct Stage {
    /// It has no events.
    start: Fight,
    /// Each item's events at its default aim: any preludes, and then its own.
    uses: Vec<Vec<Event>>,
    /// The target's uses in each round.
    replies: Vec<Vec<Event>>,
    /// The same, where each may go unpaid if anything can move the target's TP.
    doubtful_replies: Vec<Vec<Event>>,
    /// What any of those events reads of each leek.
    read: [Quantities; 2],
    /// Whether a poison matters for more than the life that it takes.
    follows_poison: bool,
}

impl Stage {
    /// `caster` stands for the scenario's. The target plays its lists in the scenario's turns.
    ///
    /// # Errors
    /// If a reply names an unknown item, which none does in a scenario that was read.
    pub fn new(caster: &Leek, items: &[&Item], scenario: &Scenario) -> Result<Self, Fault> {
        let mut aimed = Vec::new();
        for (index, round) in scenario.turns.iter().enumerate() {
            aimed.push(scenario.aim(&round.target, format_args!("turns[{index}].target"))?);
        }
        let replied = Vec::from_iter(aimed.iter().flatten().map(|step| step.item));
        let leeks = [caster, &scenario.target];
        let mut setup = Setup::new(leeks.map(Fighter::from), First);
        setup.equip(leeks, [&[], &replied], &scenario.data);

        let uses = Vec::from_iter(
            (items.iter()).map(|item| setup.events_of(Side::Caster, &[Aimed::new(item)])),
        );
        let replies =
            Vec::from_iter((aimed.iter()).map(|steps| setup.events_of(Side::Target, steps)));
        let mut stage = Self {
            start: setup.fight,
            uses,
            doubtful_replies: replies.clone(),
            replies,
            read: Default::default(),
            follows_poison: false,
        };
        stage.note_what_is_read();
        if scenario.target.tp.is_some() && stage.may_move_targets_tp() {
            stage.put_replies_in_doubt();
        }
        Ok(stage)
    }

    fn lines(&self) -> impl Iterator<Item = &Cast> {
        let events = self.uses.iter().chain(&self.replies).flatten();
        events.flat_map(Event::lines)
    }

    fn replies_of(lists: &[Vec<Event>], round: usize) -> &[Event] {
        lists.get(round).map_or(&[], Vec::as_slice)
    }

    fn note_what_is_read(&mut self) {
        let mut read = [Quantities::STATES; 2];
        read[First] |= Stat::Tp;
        read[First] |= Stat::Mp;
        for cast in self.lines() {
            let footprint = cast.footprint();
            for flow in [footprint.direct, footprint.steal, footprint.backlash] {
                read[cast.by] |= flow.from_user;
                for &(to, _) in cast.recipients() {
                    read[to] |= flow.from_recipient;
                }
            }
        }
        let is_read = |reaction: &Reaction| {
            read[reaction.entry.bearer].meets(reaction.entry.lasting.quantity().into())
        };
        let answers_ticks = |it: &Reaction| is_read(it) && it.trigger != Trigger::Hit;
        self.follows_poison = self.start.base.reactions.iter().any(answers_ticks)
            || self.lines().any(|cast| cast.action == Action::Superinfect);
        self.read = read;
    }

    fn may_move_targets_tp(&self) -> bool {
        let tp = Quantity::Stat(Stat::Tp);
        let makes_an_entry = |cast: &Cast| {
            cast.reaches(Second) && cast.lasting().and_then(|it| it.quantity()) == Some(tp)
        };
        let mut borne = self.start.start.effects.on(Second);
        self.lines().any(makes_an_entry) || borne.any(|it| it.lasting.quantity() == Some(tp))
    }

    fn put_replies_in_doubt(&mut self) {
        for event in self.doubtful_replies.iter_mut().flatten() {
            if let Event::Use(step) = event {
                step.terms.toll = Some(Toll {
                    cost: 0,
                    out_of: Some(0),
                });
            }
        }
    }

    /// The first round, from `round` on, in which the target is sure to cure its poison.
    fn next_cure(&self, round: usize) -> Option<usize> {
        let cures = |event: &Event| {
            let is_sure = (event.as_use())
                .is_some_and(|step| step.terms.toll.is_none() && step.terms.weapon.is_none());
            let is_cure = |cast: &Cast| {
                cast.action == Action::Antidote && cast.reaches(Second) && !cast.line.once
            };
            is_sure && event.lines().iter().any(is_cure)
        };
        (round..self.replies.len()).find(|&round| self.doubtful_replies[round].iter().any(cures))
    }
}
