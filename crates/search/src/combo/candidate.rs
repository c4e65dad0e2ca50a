//! A set of uses or one order of it, and how far it has been looked into.

use std::rc::Rc;

use super::lucky::Lucky;
use super::pool::Uses;
use crate::queue::Scored;

#[derive(Clone)]
pub(super) struct Candidate {
    pub(super) promise: f64,
    /// Decides between equal promises, such as all those of a certain kill.
    pub(super) merit: f64,
    pub(super) tp: i64,
    pub(super) uses: Uses,
    pub(super) stage: Stage,
}

#[derive(Clone)]
pub(super) enum Stage {
    Set,
    BoundedSet,
    /// Its order may decide whether the caster survives.
    DangerousSet,
    ShelteredSet,
    Order {
        lucky: Rc<Lucky>,
        is_monotone: bool,
    },
    DangerousOrder,
    /// One of its hits grows with the caster's life, which a set's bound takes to be full.
    OrderReadingLife,
    BoundedOrder,
}

impl Stage {
    /// The next stage, if all that this one does is to tighten the bound.
    pub(super) fn without_a_bound(&self) -> Option<Self> {
        match self {
            Self::Set => Some(Self::BoundedSet),
            Self::DangerousSet => Some(Self::ShelteredSet),
            Self::Order { .. } | Self::DangerousOrder | Self::OrderReadingLife => {
                Some(Self::BoundedOrder)
            }
            Self::BoundedSet | Self::ShelteredSet | Self::BoundedOrder => None,
        }
    }
}

impl From<Candidate> for Scored<Candidate> {
    fn from(candidate: Candidate) -> Self {
        // Of equal promises, the one nearest to its evaluation goes first, since that raises the bar.
        let depth = match candidate.stage {
            Stage::Set => 0.0,
            Stage::BoundedSet | Stage::DangerousSet | Stage::ShelteredSet => 1.0,
            Stage::Order { .. } | Stage::DangerousOrder | Stage::OrderReadingLife => 2.0,
            Stage::BoundedOrder => 3.0,
        };
        Self {
            score: [candidate.promise, depth, candidate.merit],
            value: candidate,
        }
    }
}
