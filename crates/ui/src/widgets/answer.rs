//! A task's answer, and the state that it is in.

use leekodds_core::Chance;
use leekodds_game::internal::Reading;
use leekodds_search::internal::Confidence;
use leptos::prelude::*;
use strum::IntoStaticStr;

use super::controls::button;
use super::layout::{dynamic, message, paragraph, row};
use crate::jobs::{Control, Status};
use crate::platform::{input, label, notices, words};

const NO_FIGURE: &str = "–";

/// How good the news is.
#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Tone {
    /// An amount, which is neither.
    #[default]
    Plain,
    /// More likely than not.
    Good,
    Doubtful,
    Bad,
}

impl Tone {
    /// What the style sheet calls it.
    pub(crate) fn key(self) -> &'static str {
        self.into()
    }

    pub(crate) fn of(chance: Chance) -> Self {
        match Confidence::of(chance) {
            Some(Confidence::Certain | Confidence::AlmostSure | Confidence::Likely) => Self::Good,
            Some(Confidence::Unlikely | Confidence::LongShot) => Self::Doubtful,
            None => Self::Bad,
        }
    }

    /// What no simulation has seen is as bad as what cannot happen.
    pub(crate) fn of_reading(kill: Reading) -> Self {
        Self::of(Chance::new(kill.value()))
    }
}

/// One large figure, a word or two above it, and the sentence that it belongs to.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Verdict {
    pub(crate) caption: String,
    pub(crate) figure: String,
    pub(crate) sentence: String,
    pub(crate) tone: Tone,
}

impl Verdict {
    pub(crate) fn of_kill(kill: Chance, sentence: String) -> Self {
        Self {
            caption: Confidence::of(kill).map_or_else(|| t!("no_kill"), |it| label("kill_is", it)),
            figure: words().odds(kill),
            sentence,
            tone: Tone::of(kill),
        }
    }

    /// An estimate is captioned with its margin, and with no word that it could not bear out.
    pub(crate) fn of_reading(kill: Reading, sentence: String) -> Self {
        if !kill.is_estimate() {
            return Self::of_kill(kill.chance, sentence);
        }
        Self {
            caption: t!("estimate_within", margin = words().margin(kill.margin)),
            figure: format!("≈{}", words().rough(kill)),
            sentence,
            tone: Tone::of_reading(kill),
        }
    }

    /// The same for a kill that the game would not allow.
    pub(crate) fn if_allowed(self, kill: Reading) -> Self {
        let mut caption = t!("if_allowed");
        if kill.is_estimate() {
            caption = format!("{caption}, ±\u{A0}{}", words().margin(kill.margin));
        }
        Self {
            caption,
            tone: Tone::Doubtful,
            ..self
        }
    }

    pub(crate) fn of_amount(caption: String, figure: String, sentence: String) -> Self {
        Self {
            caption,
            figure,
            sentence,
            tone: Tone::Plain,
        }
    }

    /// Why there is no figure.
    pub(crate) fn without_figure(sentence: String) -> Self {
        Self::of_amount(String::new(), NO_FIGURE.to_owned(), sentence)
    }

    pub(crate) fn pending() -> Self {
        Self::of_amount(String::new(), "…".to_owned(), t!("working"))
    }
}

/// A page's answer. It fades while it is stale.
#[component]
pub(crate) fn Headline(
    control: Control,
    verdict: Signal<Option<Verdict>>,
    /// Whether the task is long enough to be worth stopping.
    #[prop(optional)]
    can_cancel: bool,
    children: Children,
) -> impl IntoView {
    let known = Memo::new(move |_| verdict.get());
    let shown = Memo::new(move |_| match known.get() {
        Some(verdict) => verdict,
        None if control.status() == Status::Working => Verdict::pending(),
        None => Verdict::without_figure(t!("no_answer")),
    });
    notices::announce(move || {
        known
            .get()
            .map(|it| format!("{} {}", it.figure, it.sentence))
    });
    let invalid = || input::invalid_field().map(|field| t!("field_is_invalid", field = field));
    view! {
        <section class="card headline" aria-label=t!("answer")
            class:wordy=move || shown.read().figure == NO_FIGURE
            data-working=move || control.status() == Status::Working
            data-tone=move || shown.read().tone.key()
            aria-busy=move || control.is_stale().to_string()>
            <p class="score">
                <span class="caption">{move || shown.read().caption.clone()}</span>
                <span class="figure">{move || shown.read().figure.clone()}</span>
            </p>
            <p class="sentence">{move || shown.read().sentence.clone()}</p>
            {children()}
            <JobStatus control can_cancel />
            {dynamic(move || invalid().map(|text| paragraph("held", text)))}
        </section>
    }
}

/// Results that fade while they are stale.
#[component]
pub(crate) fn Fading(control: Control, children: Children) -> impl IntoView {
    view! { <div class="stack" aria-busy=move || control.is_stale().to_string()>{children()}</div> }
}

/// Why a task has stopped, and if `can_cancel`, a running one's progress.
#[component]
pub(crate) fn JobStatus(control: Control, #[prop(optional)] can_cancel: bool) -> impl IntoView {
    let status = Memo::new(move |_| match control.status() {
        Status::Working if !can_cancel => Status::Done,
        status => status,
    });
    let again = move || button("", t!("search_again"), move || control.run_again());
    let content = move || match status.get() {
        Status::Done => Vec::new(),
        Status::Working => vec![
            view! { <progress aria-label=t!("searching")></progress> }.into_any(),
            button("", t!("cancel"), move || control.cancel()),
        ],
        Status::Cancelled => vec![paragraph("hint", t!("cancelled")), again()],
        Status::Refused(fault) => vec![message(words().fault(&fault))],
        Status::Failed => vec![message(t!("worker_failed")), again()],
    };
    row("status", vec![dynamic(content)])
}
