//! The average outcome of a plan, which is an estimate.

use leekodds_game::Side;
use leekodds_game::internal::Average;

use crate::combo::{Pool, Uses};

/// The typical state just before the target's last replies.
pub(super) fn average_of<'a>(pool: &'a Pool<'a>, draft: &[Uses]) -> Average<'a> {
    let mut average = Average::new(pool.stage(), draft.len());
    for (round, uses) in draft.iter().enumerate() {
        if let Some(last) = round.checked_sub(1) {
            average.reply(last);
            average.start_turn(Side::Caster);
        }
        for &position in uses {
            average.play(position.into());
        }
        average.start_turn(Side::Target);
    }
    average
}
