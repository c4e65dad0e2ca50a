//! Which dialog is open.

use leekodds_game::Side;
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub(crate) enum Dialog {
    Picker(Purpose),
    /// A step of the selected combo.
    Step(usize),
    Examples,
    Import(Side),
    QuickStart,
    Library,
    GameData,
    /// The editor of the item with this key.
    Item(String),
    Components,
    /// The editor of the leek's own copy of the component with this key.
    Component(String),
    CopyByHand(String),
}

/// What picking an item does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// It adds a step to the selected combo.
    Step,
    /// It puts the item among those that the user's leek carries, or takes it out.
    Carry,
    /// It gives the target a shield chip and puts that up, or takes it away.
    Shield,
}

thread_local! {
    static OPEN: ArcRwSignal<Option<Dialog>> = ArcRwSignal::default();
}

impl Dialog {
    pub(crate) fn current() -> Option<Self> {
        OPEN.with(Get::get)
    }

    pub(crate) fn open(self) {
        OPEN.with(|open| open.set(Some(self)));
    }

    pub(crate) fn close() {
        OPEN.with(|open| open.set(None));
    }
}
