//! Buttons, checkboxes, text fields and choices.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{HtmlInputElement, KeyboardEvent};

use crate::platform::files::{self, Opened};

/// What a control reads, and what it does. Boxing them keeps one copy of each control's code.
pub(super) type Getter<T> = Arc<dyn Fn() -> T + Send + Sync>;
pub(super) type Setter<T> = Arc<dyn Fn(T) + Send + Sync>;

/// `class` takes `primary`, `quiet`, `link`, `compact` (no text on a phone) and an icon such as `i-link`.
pub(crate) fn button(
    class: &'static str,
    label: String,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    fn view(class: &'static str, label: String, press: Setter<()>) -> AnyView {
        view! { <button class=class on:click=move |_| press(())><span>{label}</span></button> }
            .into_any()
    }
    view(class, label, Arc::new(move |()| press()))
}

/// Its label is its title, and its name for a screen reader.
pub(crate) fn icon_button(
    icon: &str,
    label: String,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    icon_button_while(icon, label, always, press)
}

fn always() -> bool {
    true
}

/// The same for one that may be disabled. It keeps the focus when it is.
pub(crate) fn icon_button_while(
    icon: &str,
    label: String,
    is_enabled: impl Fn() -> bool + Send + Sync + 'static,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    fn view(icon: &str, label: String, is_enabled: Getter<bool>, press: Setter<()>) -> AnyView {
        let class = format!("quiet icon i-{icon}");
        let can_press = Arc::clone(&is_enabled);
        let click = move |_| {
            if untrack(&*can_press) {
                press(());
            }
        };
        view! {
            <button class=class aria-label=label.clone() title=label
                aria-disabled=move || (!is_enabled()).then_some("true") on:click=click></button>
        }
        .into_any()
    }
    view(
        icon,
        label,
        Arc::new(is_enabled),
        Arc::new(move |()| press()),
    )
}

pub(crate) fn checkbox(
    label: String,
    get: impl Fn() -> bool + Send + Sync + 'static,
    set: impl Fn(bool) + Send + Sync + 'static,
) -> AnyView {
    fn view(label: String, get: Getter<bool>, set: Setter<bool>) -> AnyView {
        let change = move |event| set(event_target_checked(&event));
        view! {
            <label class="check">
                <input type="checkbox" prop:checked=move || get() on:change=change />{label}
            </label>
        }
        .into_any()
    }
    view(label, Arc::new(get), Arc::new(set))
}

/// A button with a second line.
pub(crate) fn option_button(
    title: String,
    note: String,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    view! {
        <button class="option" on:click=move |_| press()>
            <span class="option-text"><b>{title}</b>" "<span>{note}</span></span>
        </button>
    }
    .into_any()
}

pub(crate) fn text_field(
    label: String,
    longest: usize,
    get: impl Fn() -> String + Send + Sync + 'static,
    set: impl Fn(String) + Send + Sync + 'static,
) -> AnyView {
    fn view(label: String, longest: usize, get: Getter<String>, set: Setter<String>) -> AnyView {
        let input = move |event| set(event_target_value(&event));
        view! {
            <label class="choice">
                <span>{label}</span><input type="text" maxlength=longest prop:value=move || get() on:input=input />
            </label>
        }.into_any()
    }
    view(label, longest, Arc::new(get), Arc::new(set))
}

/// It takes the focus as its dialog opens. `enter` runs on that key, once something is typed.
pub(crate) fn search_box(
    label: String,
    typed: RwSignal<String>,
    enter: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    let key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !typed.read_untracked().trim().is_empty() {
            // Whatever `enter` leaves there gives way to the next name.
            event_target::<HtmlInputElement>(&event).select();
            enter();
        }
    };
    view! {
        <input type="search" data-first aria-label=label.clone() placeholder=label autocomplete="off"
            prop:value=move || typed.get() on:input=move |event| typed.set(event_target_value(&event))
            on:keydown=key />
    }
    .into_any()
}

/// A button that asks for files. It also gets those dropped on the page while it is the one in front.
pub(crate) fn file_picker(
    label: String,
    multiple: bool,
    opened: impl Fn(Vec<Opened>) + Copy + 'static,
) -> AnyView {
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        spawn_local(async move { opened(files::take_from(&input).await) });
    };
    view! {
        <label class="button i-upload">
            {label}<input type="file" class="visually-hidden" multiple=multiple on:change=chosen />
        </label>
    }
    .into_any()
}

/// A choice among values, as a choice among their positions.
struct Choice {
    names: Vec<String>,
    get: Getter<Option<usize>>,
    set: Setter<usize>,
}

impl Choice {
    fn among<T: PartialEq + Clone + Send + Sync + 'static>(
        options: Vec<(T, String)>,
        get: impl Fn() -> T + Send + Sync + 'static,
        set: impl Fn(T) + Send + Sync + 'static,
    ) -> Self {
        let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
        let chosen = values.clone();
        let position = move || {
            let current = get();
            values.iter().position(|value| *value == current)
        };
        Self {
            names,
            get: Arc::new(position),
            set: Arc::new(move |index| set(chosen[index].clone())),
        }
    }
}

pub(crate) fn select<T: PartialEq + Clone + Send + Sync + 'static>(
    label: String,
    options: Vec<(T, String)>,
    get: impl Fn() -> T + Send + Sync + 'static,
    set: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    fn view(label: String, Choice { names, get, set }: Choice) -> AnyView {
        // A choice that is refused changes nothing, and the list must then go back.
        let changed = Trigger::new();
        let current = Memo::new(move |_| get());
        let option = move |(index, name): (usize, String)| {
            let is_selected = move || {
                changed.track();
                current.get() == Some(index)
            };
            view! { <option value=index prop:selected=is_selected>{name}</option> }
        };
        let change = move |event| {
            if let Ok(index) = event_target_value(&event).parse() {
                set(index);
            }
            changed.notify();
        };
        view! {
            <label class="choice">
                <span>{label.clone()}</span>
                <select aria-label=label on:change=change>
                    {names.into_iter().enumerate().map(option).collect_view()}
                </select>
            </label>
        }
        .into_any()
    }
    view(label, Choice::among(options, get, set))
}

/// A few buttons of which one is pressed.
pub(crate) fn segmented<T: PartialEq + Clone + Send + Sync + 'static>(
    label: String,
    options: Vec<(T, String)>,
    get: impl Fn() -> T + Send + Sync + 'static,
    set: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    fn view(label: String, Choice { names, get, set }: Choice) -> AnyView {
        let current = Memo::new(move |_| get());
        let option = |(index, name): (usize, String)| {
            let set = Arc::clone(&set);
            view! {
                <button aria-pressed=move || (current.get() == Some(index)).to_string()
                    on:click=move |_| set(index)>
                    {name}
                </button>
            }
        };
        view! {
            <div class="segmented" role="group" aria-label=label>
                {names.into_iter().enumerate().map(option).collect_view()}
            </div>
        }
        .into_any()
    }
    view(label, Choice::among(options, get, set))
}
