//! A use of an item, with where it is aimed and whom its area holds.

use crate::rules::Seat::First;
use crate::rules::{ItemId, Use};
use crate::{Area, GameData, Item, Side, Step};

/// A use of an item, with where it is aimed.
#[derive(Clone, Copy, Debug)]
pub struct Aimed<'a> {
    pub(crate) item: &'a Item,
    pub(crate) on: Side,
    pub(crate) offset: u32,
    pub(crate) own_offset: Option<u32>,
}

impl<'a> Aimed<'a> {
    /// With the item's default aim and offset.
    pub fn new(item: &'a Item) -> Self {
        Self {
            item,
            on: item.default_aim(),
            offset: item.default_offset(),
            own_offset: None,
        }
    }

    /// A step with its defaults filled in, if the data knows its item.
    #[doc(hidden)]
    pub fn of(step: &Step, data: &'a GameData) -> Option<Self> {
        data.item(&step.item)
            .map(|item| Self::new(item).as_in(step))
    }

    pub(crate) fn as_in(self, step: &Step) -> Self {
        Self {
            on: step.on.unwrap_or(self.on),
            offset: step.offset.unwrap_or(self.offset),
            own_offset: step.own_offset,
            ..self
        }
    }

    /// The leeks in its area, centre first, each with its area factor.
    pub(crate) fn in_area(&self) -> impl Iterator<Item = (Side, f64)> + Clone {
        let Self {
            item,
            on,
            offset,
            own_offset,
        } = *self;
        let mut placed = match item.area {
            Area::Enemies => [None, Some((Side::Target, 0))],
            Area::Allies => [Some((Side::Caster, 0)), None],
            _ if item.max_range == 0 => [
                Some((Side::Caster, 0)),
                (offset > 0).then_some((Side::Target, offset)),
            ],
            _ => [
                own_offset
                    .filter(|_| on == Side::Target)
                    .map(|own| (Side::Caster, own)),
                Some((on, offset)),
            ],
        };
        if item.max_range > 0 && own_offset > Some(offset) {
            placed.reverse();
        }
        let weigh = |(side, offset)| Some((side, item.area.factor(offset)?));
        placed.into_iter().flatten().filter_map(weigh)
    }

    /// What is used.
    #[doc(hidden)]
    pub fn item(&self) -> &'a Item {
        self.item
    }

    /// Each line's position and each leek that it lands on, in the order of a breakdown.
    #[doc(hidden)]
    pub fn landings(&self) -> Vec<(usize, Side)> {
        let step = Use::new(First, self, ItemId(0));
        let mut landings = Vec::new();
        for (line, cast) in step.lines.iter().enumerate() {
            landings.extend(
                cast.recipients()
                    .iter()
                    .map(|&(to, _)| (line, First.role_of(to))),
            );
        }
        landings
    }

    /// The same aim and offset, for another item.
    #[doc(hidden)]
    #[must_use]
    pub fn with_item(self, item: &'a Item) -> Self {
        Self { item, ..self }
    }
}
