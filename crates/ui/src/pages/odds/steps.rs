//! One turn's row of steps, which can be added, removed and reordered.

use leekodds_documents::Turn;
use leekodds_game::{GameData, Item, Remark, Severity, Side, Step};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

use crate::leek::{aim, tile};
use crate::platform::input::Press;
use crate::platform::{focus_soon, words};
use crate::state::{Dialog, Purpose, edit, watch};
use crate::widgets::{dynamic, icon_button};

/// How far a pointer moves up or down to reach another line of steps, in pixels.
const LINE: i32 = 20;

/// Something to say about one step.
#[derive(Clone, PartialEq)]
pub(super) struct Flag {
    pub(super) step: usize,
    pub(super) severity: Severity,
    pub(super) text: String,
}

impl Flag {
    pub(super) fn of(remark: &Remark, data: &GameData) -> Option<Self> {
        Some(Self {
            step: remark.step?,
            severity: remark.topic.severity(),
            text: words().remark(remark, data),
        })
    }
}

fn change(turn: Turn, change: impl FnOnce(&mut Vec<Step>)) {
    edit(|all| all.change_steps(turn, change));
}

fn move_step(turn: Turn, from: usize, to: usize) {
    change(turn, |steps| {
        if from.max(to) < steps.len() {
            let step = steps.remove(from);
            steps.insert(to, step);
        }
    });
}

/// What tells a turn's row from the others on the page.
fn row_id(turn: Turn) -> String {
    format!("steps-{}-{}-{}", turn.plan, turn.round, turn.by as u8)
}

#[component]
pub(super) fn Steps(
    turn: Turn,
    flags: Memo<Vec<Flag>>,
    is_in_duel: bool,
    /// A control that ends the row.
    #[prop(optional_no_strip)]
    ending: Option<AnyView>,
) -> impl IntoView {
    let steps = watch(move |all| {
        let with_item = |step: &Step| Some((step.clone(), all.data.item(&step.item)?.clone()));
        let steps = all.steps(turn).unwrap_or_default();
        Vec::from_iter(steps.iter().filter_map(with_item))
    });
    let chips = move || {
        let steps = steps.get().into_iter().enumerate();
        steps.map(move |(place, (step, item))| chip(turn, place, &step, &item, flags))
    };
    let add = move |_| {
        change(turn, |_| {});
        Dialog::Picker(Purpose::Step(turn)).open();
    };
    let (text, label) = match turn.by {
        Side::Caster => (t!("add"), t!("add_to_turn", turn = turn.round + 1)),
        Side::Target => (t!("reply"), t!("add_reply_to_turn", turn = turn.round + 1)),
    };
    let drag = Drag {
        turn,
        row: NodeRef::new(),
        held: StoredValue::new(None),
        is_under_way: RwSignal::new(false),
    };
    view! {
        <div class="chips" id=row_id(turn) class:dragging=move || drag.is_under_way.get()
            node_ref=drag.row
            on:pointerdown=move |event| drag.take_hold(&event)
            on:pointermove=move |event| drag.go_on(&event)
            on:pointerup=move |_| drag.end() on:pointercancel=move |_| drag.end()>
            {dynamic(chips)}
            <button class="add i-plus" aria-label=is_in_duel.then_some(label) on:click=add>
                <span>{text}</span>
            </button>
            {ending}
        </div>
    }
}

fn chip(turn: Turn, place: usize, step: &Step, item: &Item, flags: Memo<Vec<Flag>>) -> AnyView {
    let remove = move || {
        change(turn, |steps| {
            if place < steps.len() {
                steps.remove(place);
            }
        });
        let row = row_id(turn);
        focus_soon(format!("#{row} :is([data-step='{place}'] button, .add)"));
    };
    let key = move |event: KeyboardEvent| {
        let to = match event.key().as_str() {
            // These belong to the browser: Alt and Left go back.
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "ArrowLeft" => place.saturating_sub(1),
            "ArrowRight" => place + 1,
            "Delete" | "Backspace" => return remove(),
            _ => return,
        };
        event.prevent_default();
        move_step(turn, place, to);
        focus_soon(format!("#{} [data-step='{to}'] button", row_id(turn)));
    };
    let open = move |_| {
        change(turn, |_| {});
        Dialog::Step(turn, place).open();
    };
    let own = move || flags.get().into_iter().filter(move |it| it.step == place);
    let class = move || match Vec::from_iter(own().map(|flag| flag.severity)) {
        all if all.contains(&Severity::Illegal) => "chip step illegal",
        all if all.contains(&Severity::Caveat) => "chip step caveat",
        _ => "chip step",
    };
    let title = move || own().map(|it| it.text).reduce(|a, b| format!("{a}\n{b}"));
    view! {
        <span class=class title=title data-step=place>
            <button class="quiet" aria-describedby="step-keys" on:click=open on:keydown=key>
                {tile(item, 1)}{aim(step, item, turn.by).map(|aim| view! { <small>{aim}</small> })}
            </button>
            {icon_button("close", t!("remove_item", item = item.name(words().code())), remove)}
        </span>
    }
    .into_any()
}

/// Steps move under a mouse or a finger. The row holds the pointer, since its steps are redrawn.
#[derive(Clone, Copy)]
struct Drag {
    turn: Turn,
    row: NodeRef<Div>,
    /// A step's place, and where the pointer was as it got there.
    held: StoredValue<Option<(usize, Press)>>,
    is_under_way: RwSignal<bool>,
}

impl Drag {
    fn step_under(self, event: &PointerEvent) -> Option<usize> {
        let hit =
            document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
        let step = hit.closest(&format!("#{} [data-step]", row_id(self.turn)));
        step.ok()??.get_attribute("data-step")?.parse().ok()
    }

    fn take_hold(self, event: &PointerEvent) {
        self.held
            .set_value(self.step_under(event).map(|step| (step, Press::at(event))));
    }

    fn go_on(self, event: &PointerEvent) {
        let Some((from, press)) = self.held.get_value().filter(|_| event.buttons() > 0) else {
            return;
        };
        if !self.is_under_way.get_untracked() && !press.is_dragged_by(event) {
            return;
        }
        self.is_under_way.set(true);
        if let Some(row) = self.row.get_untracked() {
            _ = row.set_pointer_capture(event.pointer_id());
        }
        // After a swap with a wider step the pointer is still over that one, and must not swap back.
        let now = Press::at(event);
        let is_onwards = |to: usize| {
            now.x != press.x && (to > from) == (now.x > press.x) || (now.y - press.y).abs() > LINE
        };
        if let Some(to) = self
            .step_under(event)
            .filter(|&to| to != from && is_onwards(to))
        {
            move_step(self.turn, from, to);
            self.held.set_value(Some((to, now)));
        }
    }

    fn end(self) {
        self.held.set_value(None);
        self.is_under_way.set(false);
    }
}
