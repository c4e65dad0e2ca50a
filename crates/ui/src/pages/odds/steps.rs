//! One combo's row of steps, which can be added, removed and reordered.

use leekodds_game::{Item, Side, Step};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, PointerEvent};

use crate::leek::tile;
use crate::platform::input::Press;
use crate::platform::{focus_soon, words};
use crate::state::{Dialog, Purpose, edit, watch};
use crate::widgets::{button, dynamic, icon_button};

/// How far a pointer moves up or down to reach another line of steps, in pixels.
const LINE: i32 = 20;

/// A step's aim and offset, if they are not its item's own.
pub(super) fn aim(step: &Step) -> Option<String> {
    let side = step.on.map(|side| match side {
        Side::Caster => t!("aim_self"),
        Side::Target => t!("aim_target"),
    });
    let offset = step.offset.map(|cells| t!("offset_cells", cells = cells));
    side.into_iter()
        .chain(offset)
        .reduce(|side, offset| format!("{side}, {offset}"))
}

/// Selects a combo, and changes it.
fn change(combo: usize, change: impl FnOnce(&mut Vec<Step>)) {
    edit(|all| {
        if let Some(steps) = all.caster.combos.get_mut(combo) {
            all.display.selected = combo;
            change(steps);
        }
    });
}

fn move_step(combo: usize, from: usize, to: usize) {
    change(combo, |steps| {
        if from.max(to) < steps.len() {
            let step = steps.remove(from);
            steps.insert(to, step);
        }
    });
}

#[component]
pub(super) fn Steps(combo: usize, illegal: Memo<Vec<usize>>) -> impl IntoView {
    let steps = watch(move |all| {
        let with_item = |step: &Step| Some((step.clone(), all.data.item(&step.item)?.clone()));
        Vec::from_iter(
            all.caster
                .combos
                .get(combo)
                .into_iter()
                .flatten()
                .filter_map(with_item),
        )
    });
    let chips = move || {
        let steps = steps.get().into_iter().enumerate();
        steps.map(move |(place, (step, item))| chip(combo, place, &step, &item, illegal))
    };
    let add = move || {
        change(combo, |_| {});
        Dialog::Picker(Purpose::Step).open();
    };
    let drag = Drag {
        combo,
        row: NodeRef::new(),
        held: StoredValue::new(None),
        is_under_way: RwSignal::new(false),
    };
    view! {
        <div class="chips" class:dragging=move || drag.is_under_way.get() node_ref=drag.row
            on:pointerdown=move |event| drag.take_hold(&event)
            on:pointermove=move |event| drag.go_on(&event)
            on:pointerup=move |_| drag.end() on:pointercancel=move |_| drag.end()>
            {dynamic(chips)}
            {button("add i-plus", t!("add"), add)}
        </div>
    }
}

fn chip(
    combo: usize,
    place: usize,
    step: &Step,
    item: &Item,
    illegal: Memo<Vec<usize>>,
) -> AnyView {
    let remove = move || {
        change(combo, |steps| {
            if place < steps.len() {
                steps.remove(place);
            }
        });
        focus_soon(format!(
            "[data-combo='{combo}'] :is([data-step='{place}'] button, .add)"
        ));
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
        move_step(combo, place, to);
        focus_soon(format!("[data-combo='{combo}'] [data-step='{to}'] button"));
    };
    let open = move |_| {
        change(combo, |_| {});
        Dialog::Step(place).open();
    };
    view! {
        <span class="chip step" class:illegal=move || illegal.read().contains(&place) data-step=place>
            <button class="quiet" aria-describedby="step-keys" on:click=open on:keydown=key>
                {tile(item, 1)}{aim(step).map(|aim| view! { <small>{aim}</small> })}
            </button>
            {icon_button("close", t!("remove_item", item = item.name(words().code())), || true, remove)}
        </span>
    }
    .into_any()
}

/// Steps move under a mouse or a finger. The row holds the pointer, since its steps are redrawn.
#[derive(Clone, Copy)]
struct Drag {
    combo: usize,
    row: NodeRef<Div>,
    /// A step's place, and where the pointer was as it got there.
    held: StoredValue<Option<(usize, Press)>>,
    is_under_way: RwSignal<bool>,
}

impl Drag {
    fn step_under(self, event: &PointerEvent) -> Option<usize> {
        let hit =
            document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
        let step = hit.closest(&format!("[data-combo='{}'] [data-step]", self.combo));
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
            move_step(self.combo, from, to);
            self.held.set_value(Some((to, now)));
        }
    }

    fn end(self) {
        self.held.set_value(None);
        self.is_under_way.set(false);
    }
}
