//! Which dialog is open.

use leekodds_documents::Turn;
use leekodds_game::Side;
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub(crate) enum Dialog {
    Picker(Purpose),
    /// A step, by its position in a turn.
    Step(Turn, usize),
    /// A round of the selected plan.
    Turn(usize),
    Replies,
    /// What one use has left on a leek, by the position of its first effect.
    Effect(Side, usize),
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
    /// It adds a step to a turn.
    Step(Turn),
    /// It puts the item's effects on a leek, or takes them off.
    Effect(Side),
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
