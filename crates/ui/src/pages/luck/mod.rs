//! The Luck page: up to four rules, side by side.

mod charts;
mod extras;
mod presets;
mod sheet;

use leekodds_luck::{Answer, LuckError, Note, Question, Wait};
use leekodds_plot::Ink;
use leekodds_worker::jobs::LuckJob;
use leptos::prelude::*;
pub(crate) use sheet::LuckSheet;

use self::sheet::{change, sheet};
use crate::jobs::{self, Live};
use crate::state::{Document, words};
use crate::widgets::{
    Field, button, card, dynamic, fading, headline, icon_button, job_status, live_table, paragraph,
    row, rule_form, rule_name, select, series_name, swatch, two_columns,
};

type Shown = jobs::Shown<LuckJob, LuckSheet>;
type Latest = jobs::Latest<LuckJob, LuckSheet>;

impl Shown {
    /// The rules that have an answer, by position.
    fn answers(&self) -> Vec<(usize, &Answer)> {
        let all = self.outcome.output.iter().enumerate();
        all.filter_map(|(index, answer)| Some((index, answer.as_ref().ok()?)))
            .collect()
    }
}

impl Latest {
    /// The dry streaks come after the other figures.
    fn with_streaks(self) -> Self {
        self.once(|answers| (!answers.iter().flatten().any(awaits_streak)).into())
    }
}

fn awaits_streak(answer: &Answer) -> bool {
    answer.dry_streak.is_none() && !answer.notes.contains(&Note::StreakTooLarge)
}

pub(super) fn page() -> AnyView {
    let job = Live::new(|| LuckJob {
        question: sheet().read().question().to_string(),
    });
    let live = Latest::new(job, |job| LuckSheet::of_job(&job.question));
    let is_stale = move || live.is_stale();
    let count = Memo::new(|_| sheet().read().rules.len());
    let rules = move || {
        (0..count.get())
            .map(|index| rule_card(index, count.get()))
            .collect()
    };
    let rows = Memo::new(move |_| live.with(|shown| Some(figures(shown))).unwrap_or_default());
    let notes = Memo::new(move |_| live.with(|shown| Some(notes(shown))).unwrap_or_default());
    let notes = move || {
        notes
            .get()
            .into_iter()
            .map(|note| paragraph("remark caveat", note))
            .collect()
    };
    let figures = fading(is_stale, move || {
        vec![live_table(t!("figures"), rows), dynamic(notes)]
    });
    let facts = move || live.with(facts).unwrap_or_default();
    two_columns(
        headline(
            is_stale,
            move || live.with(verdict),
            vec![view! { <p class="facts">{facts}</p> }.into_any()],
        ),
        vec![job_status(job.control, false), charts::grid(live)],
        vec![question_card(), dynamic(rules)],
        vec![
            card("figures", t!("figures"), Vec::new(), vec![figures]),
            extras::samples(),
            extras::panels(live),
        ],
    )
}

fn rule_card(index: usize, count: usize) -> AnyView {
    let rule = Memo::new(move |_| sheet().read().rules.get(index).cloned().unwrap_or_default());
    let store = Callback::new(move |rule| {
        change(|sheet| {
            sheet
                .rules
                .get_mut(index)
                .into_iter()
                .for_each(|slot| slot.clone_from(&rule));
        })
    });
    let name = t!("rule_named", letter = series_name(index));
    let mut tools = vec![swatch(Ink::Series(index))];
    tools.extend((count > 1).then(|| {
        icon_button(
            "close",
            t!("remove_item", item = name.as_str()),
            || true,
            move || _ = change(|sheet| drop(sheet.rules.remove(index))),
        )
    }));
    let mut content = untrack(|| rule_form(rule, store, false));
    if index + 1 == count && count < Question::MAX_RULES {
        content.push(row(
            "buttons",
            vec![button("quiet i-plus", t!("compare"), move || {
                _ = change(|sheet| sheet.rules.push(rule.get_untracked()));
            })],
        ));
    }
    card("rule", name, tools, content)
}

fn question_card() -> AnyView {
    let field =
        |name: String, get: fn(&LuckSheet) -> Option<f64>, set: fn(&mut LuckSheet, Option<f64>)| {
            Field::checked(
                name,
                move || get(&sheet().read()),
                move |value| change(|sheet| set(sheet, value)),
            )
        };
    let fields = [
        field(
            t!("successes"),
            |sheet| Some(sheet.successes),
            |sheet, count| sheet.successes = count.unwrap_or(1.0),
        )
        .limits(1, Question::MAX_SUCCESSES)
        .slider(1, 10, 1.0),
        field(
            t!("draws"),
            |sheet| Some(sheet.draws),
            |sheet, count| sheet.draws = count.unwrap_or(0.0),
        )
        .limits(0, Question::MAX_DRAWS)
        .slider(1, 300, 1.0),
        field(
            t!("price_per_draw"),
            |sheet| sheet.price,
            |sheet, price| sheet.price = price,
        )
        .decimal()
        .limits(0, 1e9)
        .or_empty(t!("none")),
        field(
            t!("players"),
            |sheet| sheet.players,
            |sheet, count| sheet.players = count,
        )
        .limits(1, u32::MAX)
        .or_empty(t!("none")),
    ];
    let all = StoredValue::new(presets::all());
    let names = all.with_value(|all| {
        all.iter()
            .enumerate()
            .map(|(index, preset)| (Some(index), preset.name.clone()))
            .collect::<Vec<_>>()
    });
    let current = Memo::new(move |_| {
        all.read_value()
            .iter()
            .position(|preset| preset.sheet.rules == sheet().read().rules)
    });
    let source = move || {
        current
            .get()
            .map(|index| {
                paragraph(
                    "hint",
                    t!(
                        "preset_source",
                        source = all.read_value()[index].source.as_str()
                    ),
                )
            })
            .into_iter()
            .collect()
    };
    let apply = move |chosen: Option<usize>| {
        _ = chosen.map(|index| sheet().set(all.read_value()[index].sheet.clone()));
    };
    let presets = select(
        t!("presets"),
        [(None, t!("presets"))].into_iter().chain(names).collect(),
        move || current.get(),
        apply,
    );
    let presets = row("unlabelled", vec![presets]);
    card(
        "question",
        t!("question"),
        vec![presets],
        fields
            .into_iter()
            .map(Field::view)
            .chain([dynamic(source)])
            .collect(),
    )
}

fn verdict(
    Shown {
        inputs: sheet,
        outcome,
    }: &Shown,
) -> Option<(String, String)> {
    let answer = outcome.output.first()?.as_ref();
    let wait = match answer.map(|answer| (&answer.wait, answer.notes.first())) {
        Ok((Some(wait), _)) => wait,
        Ok((None, note)) => return Some(("–".to_owned(), words().explain(note?))),
        Err(error) => return Some(("–".to_owned(), words().explain(error))),
    };
    let rule = if sheet.rules.len() > 1 {
        format!("{} ({})", series_name(0), rule_name(&sheet.rules[0]))
    } else {
        rule_name(&sheet.rules[0])
    };
    let worst = wait.worst.map_or_else(
        || t!("no_worst_case"),
        |worst| t!("worst_case", draws = worst),
    );
    Some((
        words().number(wait.mean, 1),
        t!(
            "luck_verdict",
            successes = sheet.successes,
            rule = rule,
            worst = worst
        ),
    ))
}

fn facts(shown: &Shown) -> Option<String> {
    let wait = shown.outcome.output.first()?.as_ref().ok()?.wait.as_ref()?;
    let level = |index: usize| {
        Some(t!(
            "within_draws",
            chance = words().share(Wait::LEVELS[index]),
            draws = wait.quantiles[index]?
        ))
    };
    Some(
        (0..Wait::LEVELS.len())
            .filter_map(level)
            .collect::<Vec<_>>()
            .join(" · "),
    )
}

/// A row for each figure that some rule has, and a column for each rule.
fn figures(shown: &Shown) -> Vec<Vec<String>> {
    let (sheet, answers) = (&shown.inputs, shown.answers());
    let names = answers.iter().map(|&(index, _)| {
        format!(
            "{} · {}",
            series_name(index),
            rule_name(&sheet.rules[index])
        )
    });
    let mut rows: Vec<Vec<String>> = vec![[t!("figure")].into_iter().chain(names).collect()];
    let mut add = |name: String, cell: &dyn Fn(&Answer) -> Option<String>| {
        let cells: Vec<_> = answers.iter().map(|(_, answer)| cell(answer)).collect();
        rows.extend(cells.iter().any(Option::is_some).then(|| {
            [name]
                .into_iter()
                .chain(cells.into_iter().map(|cell| cell.unwrap_or("–".to_owned())))
                .collect()
        }));
    };
    let decimals = |number: f64| words().number(number, 2);
    add(t!("long_run_rate"), &|answer| {
        Some(t!(
            "percent",
            number = words().number(100.0 * answer.long_run_rate, 4)
        ))
    });
    add(t!("prd_constant"), &|answer| {
        answer.constant.map(|constant| words().exact(constant))
    });
    add(t!("mean_wait"), &|answer| {
        Some(decimals(answer.wait.as_ref()?.mean))
    });
    add(t!("deviation"), &|answer| {
        Some(decimals(answer.wait.as_ref()?.sd))
    });
    add(t!("longest_wait"), &|answer| {
        Some(
            answer
                .wait
                .as_ref()?
                .worst
                .map_or_else(|| t!("unbounded"), |worst| words().exact(worst as f64)),
        )
    });
    for (index, level) in Wait::LEVELS
        .map(|level| words().share(level))
        .into_iter()
        .enumerate()
    {
        add(t!("draws_for", chance = level.as_str()), &|answer| {
            Some(words().whole(answer.wait.as_ref()?.quantiles[index]?.into()))
        });
        add(t!("budget_for", chance = level), &|answer| {
            Some(decimals(answer.wait.as_ref()?.budgets[index]?))
        });
    }
    add(t!("mean_successes", draws = sheet.draws), &|answer| {
        Some(decimals(answer.count.as_ref()?.mean()))
    });
    add(t!("mean_dry_streak", draws = sheet.draws), &|answer| {
        answer
            .dry_streak
            .as_ref()
            .map(|streak| decimals(streak.mean()))
            .or(awaits_streak(answer).then(|| "…".to_owned()))
    });
    add(t!("empty_handed", draws = sheet.draws), &|answer| {
        answer.empty_handed.map(|chance| words().percent(chance))
    });
    add(
        t!(
            "empty_handed_players",
            players = sheet.players.unwrap_or(0.0)
        ),
        &|answer| {
            answer
                .empty_handed_players
                .map(|players| words().number(players, 1))
        },
    );

    rows
}

fn notes(shown: &Shown) -> Vec<String> {
    let of_rule = |(index, answer): (usize, &Result<Answer, LuckError>)| {
        let notes = match answer {
            Ok(answer) => answer
                .notes
                .iter()
                .map(|note| words().explain(note))
                .collect(),
            Err(error) => vec![words().explain(error)],
        };
        notes
            .into_iter()
            .map(move |note| words().at(&series_name(index), &note))
    };
    shown
        .outcome
        .output
        .iter()
        .enumerate()
        .flat_map(of_rule)
        .collect()
}
