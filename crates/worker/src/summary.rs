use leekodds_core::Discrete;
use serde::{Deserialize, Serialize};

/// A distribution in four numbers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Summary {
    pub min: i64,
    pub max: i64,
    pub mean: f64,
    pub sd: f64,
}

impl Summary {
    pub(crate) fn of(law: &Discrete) -> Self {
        Self {
            min: law.min(),
            max: law.max(),
            mean: law.mean(),
            sd: law.sd(),
        }
    }
}
