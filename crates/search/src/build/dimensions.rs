//! The attributes that a goal depends on.

use leekodds_game::Attribute;

use crate::combo::Pool;
use crate::{Proof, SearchError};

/// What the goal depends on.
#[derive(Default)]
pub(super) struct Dimensions {
    /// TP come first.
    pub(super) attributes: Vec<Attribute>,
    /// Complete if more of each is sure to be no worse.
    pub(super) monotone: Proof,
    /// Those of which more may be worse.
    pub(super) doubtful: Vec<Attribute>,
}

impl Dimensions {
    /// Those of a pool's goal. The error says why no totals would let the pool serve it.
    pub(super) fn of(pool: &Pool<'_>, picks_items: bool) -> Result<Self, SearchError> {
        match (&pool.obstacle, &pool.model) {
            // The search itself finds out whether any build has the TP.
            (None | Some(SearchError::TooFewTp { .. }), _) => {}
            (_, Proof::NotModelled { item }) => {
                return Err(SearchError::NoneWithoutUnknown { item: item.clone() });
            }
            (Some(obstacle), _) => return Err(obstacle.clone()),
        }
        let is_read = |attribute: &Attribute| {
            (attribute.stat().is_some() || *attribute == Attribute::Life)
                && pool.depends_on(attribute.stat())
        };
        let read = Attribute::ALL.iter().copied().filter(is_read);
        let doubtful = Vec::from_iter(read.clone().filter(|it| !pool.likes_more(it.stat())));
        let monotone = if doubtful.is_empty() {
            Proof::Complete
        } else {
            Proof::NotMonotone
        };
        Ok(Self {
            attributes: [Attribute::Tp]
                .into_iter()
                .chain(read)
                .chain(picks_items.then_some(Attribute::Ram))
                .collect(),
            monotone: pool.model.clone().and(pool.bounds.clone()).and(monotone),
            doubtful,
        })
    }
}
