//! The cells within a leek's reach on which it could have been killed, and the nearest safe one.
//!
//! Everyone else is taken to play as they did, up to each enemy's turn.

use leekodds_board::{Cell, Walks};
use leekodds_replay::{Scene, Turn, Who};

use crate::arsenal::Effort;
use crate::exposure::Exposure;
use crate::{Danger, Kill, Refuge, Reviewer};

/// Every enemy leek that has a kill on one leek somewhere.
struct Threats<'a>(Vec<Exposure<'a>>);

impl<'a> Threats<'a> {
    fn new(
        reviewer: &Reviewer<'_>,
        attacks: impl Iterator<Item = (&'a Scene, Who)>,
        victim: Who,
        effort: &mut Effort,
    ) -> Self {
        let exposure =
            |(scene, attacker)| Exposure::new(reviewer.encounter(scene, attacker, victim), effort);
        Self(attacks.filter_map(exposure).collect())
    }

    /// A bound on the worst of their chances, unless someone else has taken the cell by then.
    fn on(&mut self, cell: Cell, effort: &mut Effort) -> Option<f64> {
        (self.0.iter_mut()).try_fold(0.0, |worst: f64, it| Some(worst.max(it.on(cell, effort)?)))
    }
}

/// `replies` are the enemies' turns that followed, of which there is one at least.
pub(crate) fn map(
    reviewer: &Reviewer<'_>,
    turn: &Turn,
    replies: &[&Turn],
    threat: Option<(usize, Kill)>,
    effort: &mut Effort,
) -> Option<Danger> {
    let actor = turn.actor;
    let attacks = replies.iter().map(|reply| (&reply.start, reply.actor));
    let mut as_played = Threats::new(reviewer, attacks, actor, effort);
    let mut danger = Danger {
        threat,
        ..Danger::default()
    };
    if as_played.0.is_empty() {
        return Some(danger);
    }
    let (cell, stride) = turn.retreat()?;
    let after_its_uses = walks(&replies.first()?.start, actor, cell, stride);
    let instead = walks(
        &turn.start,
        actor,
        turn.start_cell()?,
        turn.start.stride(actor, 0),
    );

    let mut safe = Vec::new();
    let further = instead
        .cells()
        .iter()
        .filter(|&&it| after_its_uses.cost(it).is_none());
    for &cell in after_its_uses.cells().iter().chain(further) {
        match as_played.on(cell, effort) {
            Some(0.0) => safe.push(cell),
            Some(bound) => danger.cells.push((cell, bound)),
            None => {}
        }
    }
    if danger.threat.is_some() {
        let nearest = safe
            .first()
            .filter(|&&cell| after_its_uses.cost(cell).is_some());
        danger.refuge = match nearest {
            Some(&cell) => Some(Refuge {
                path: after_its_uses.path(cell),
                keeps_its_uses: true,
            }),
            None => flight(reviewer, turn, replies, &safe, effort).map(|cell| Refuge {
                path: instead.path(cell),
                keeps_its_uses: false,
            }),
        };
    }
    danger.is_unfinished = effort.is_unfinished;
    Some(danger)
}

/// The first of some cells that is safe without the turn's uses, which may have healed the leek or
/// shackled its enemy.
fn flight(
    reviewer: &Reviewer<'_>,
    turn: &Turn,
    replies: &[&Turn],
    cells: &[Cell],
    effort: &mut Effort,
) -> Option<Cell> {
    let handed = |reply: &&Turn| {
        (
            turn.start.handed_to(reply.actor, reply.start.round),
            reply.actor,
        )
    };
    let scenes = Vec::from_iter(replies.iter().map(handed));
    let attacks = scenes.iter().map(|(scene, attacker)| (scene, *attacker));
    let mut idle = Threats::new(reviewer, attacks, turn.actor, effort);
    cells
        .iter()
        .copied()
        .find(|&cell| idle.on(cell, effort) == Some(0.0))
}

fn walks(scene: &Scene, who: Who, from: Cell, stride: u32) -> Walks {
    scene.board_without(who).walks(from, stride)
}
