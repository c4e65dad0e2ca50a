//! Why a part of a replay may be wrong.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

/// Something in a report that the rules do not account for. No player is blamed where one applies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Doubt {
    /// The log has an action with this `code`, which was skipped.
    StrangeAction { code: i64 },
    /// A weapon with this `template` is not in the data.
    StrangeWeapon { template: u32 },
    /// A chip with this `template` is not in the data.
    StrangeChip { template: u32 },
    /// An effect of this `kind` has no rule.
    StrangeEffect { kind: i64 },
    /// A plant acts inside other entities' turns, by rules that are not known.
    Plant,
    /// This `item` did not do what the data says.
    ItemChanged { item: String },
    /// An amount follows from no item, or a total of TP or MP is not the one rebuilt.
    StrayAmount,
    /// A walk or an aim is impossible on the board as it was rebuilt.
    OffTheBoard,
    /// An entity may have been moved by one of the above, and has not shown its cell since.
    Misplaced,
}
