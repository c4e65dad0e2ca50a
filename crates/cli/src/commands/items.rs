use leekodds_core::Budget;
use leekodds_game::internal::Resources;
use leekodds_game::{Item, Scenario};
use leekodds_search::internal::{Rating, rate_items};
use serde_json::{Value, json};

use crate::failure::{Failure, WORDS};
use crate::input::Scenarios;
use crate::output::Output;
use crate::printer::Printer;

/// Enough for every item that a scenario can have to take its whole share.
const PATIENCE: Budget = Budget::millis(600_000);

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    scenarios: Scenarios,
    /// List only the caster's items, or those that its level unlocks
    #[arg(long)]
    only: Option<Only>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Only {
    Carried,
    Unlocked,
}

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        self.scenarios.each(printer, |scenario, _, output| {
            self.answer(&scenario, output);
            Ok(())
        })
    }

    fn answer(&self, scenario: &Scenario, output: &mut Output) {
        let (ratings, _) = rate_items(scenario, PATIENCE);
        let rated = ratings
            .iter()
            .filter_map(|it| Some((scenario.data.item(&it.item)?, it)));
        let listed = Vec::from_iter(rated.filter(|(item, _)| self.lists(item, scenario)));
        let as_json = || {
            let items = listed
                .iter()
                .map(|(item, it)| rating_json(item, it, scenario));
            json!({"items": Value::from_iter(items)})
        };
        output.answer(as_json, || {
            let mut lines = vec![format!(
                "{:28}{:>9}{:>9}{:>9}{:>5}{:>8}{:>7}",
                "Average damage, with poison", "a use", "a TP", "a turn", "TP", "range", "level"
            )];
            lines.extend(listed.iter().map(|(item, it)| line(item, it)));
            lines
        });
    }

    fn lists(&self, item: &Item, scenario: &Scenario) -> bool {
        match self.only {
            None => true,
            Some(Only::Carried) => scenario.caster.items.contains(&item.key),
            Some(Only::Unlocked) => is_unlocked(item, scenario),
        }
    }
}

fn is_unlocked(item: &Item, scenario: &Scenario) -> bool {
    Resources::equipment_bar(item, scenario.caster.level).is_none()
}

fn rating_json(item: &Item, rating: &Rating, scenario: &Scenario) -> Value {
    let mut json = json!(rating);
    json["tp"] = item.cost.into();
    json["range"] = json!([item.min_range, item.max_range]);
    json["level"] = item.level.into();
    json["carried"] = scenario.caster.items.contains(&item.key).into();
    json["unlocked"] = is_unlocked(item, scenario).into();
    json
}

fn line(item: &Item, rating: &Rating) -> String {
    let figures = [Some(rating.mean), Some(rating.per_tp), rating.per_turn];
    let [mean, per_tp, per_turn] =
        figures.map(|it| it.map_or("?".to_owned(), |it| WORDS.number(it, 1)));
    let cost = match rating.self_harm {
        0 => String::new(),
        life => format!("  costs up to {} life", WORDS.whole(life)),
    };
    format!(
        "{:28}{mean:>9}{per_tp:>9}{per_turn:>9}{:>5}{:>8}{:>7}{cost}",
        item.name(WORDS.code()),
        item.cost,
        WORDS.range(item.min_range.into(), item.max_range.into()),
        item.level
    )
}
