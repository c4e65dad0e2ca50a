use std::path::PathBuf;

use leekodds_paragon::{Deck, DeckCard, ParagonError, Request, Stat, TwoStage};
use serde_json::{Value, json};

use crate::failure::{Failure, WORDS};
use crate::input::{Input, with_text};
use crate::printer::Printer;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// A CSV sheet of cards to use instead of the built-in one
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
    /// A CSV sheet of heroes to use instead of the built-in one
    #[arg(long, value_name = "FILE")]
    heroes: Option<PathBuf>,
}

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        let mut sheets = Vec::new();
        for (field, path) in [("cards", &self.cards), ("heroes", &self.heroes)] {
            let Some(path) = path else { continue };
            sheets.push(with_text(path, |text| {
                leekodds_paragon::Sheet::read(&json!({field: text}))?;
                Ok((field.to_owned(), Value::from(text)))
            })?);
        }
        self.input.each(printer, |mut document, output| {
            if let Some(fields) = document.json.as_object_mut() {
                fields.extend(sheets.clone());
            }
            let request = Request::read(&document.json)?;
            let deck = match request.optimum() {
                Ok(deck) => deck,
                Err(error) => {
                    output.no_answer(json!({"dps": null, "deck": []}), WORDS.explain(&error));
                    return Ok(());
                }
            };
            // The optimum stands even if the older method has nothing to say.
            let two_stage = request.two_stage();
            output.answer(
                || answer_json(&deck, two_stage.as_ref().ok().and_then(Option::as_ref)),
                || lines(&deck, &two_stage),
            );
            Ok(())
        })
    }
}

fn upgrades(card: &DeckCard) -> Vec<String> {
    card.upgrades
        .iter()
        .map(|upgrade| format!("{}+{}", upgrade.stat, upgrade.points))
        .collect()
}

fn answer_json(deck: &Deck, two_stage: Option<&TwoStage>) -> Value {
    let cards = |deck: &Deck| {
        deck.cards
            .iter()
            .map(|card| json!({"card": card.card, "upgrades": upgrades(card), "cost": card.cost}))
            .collect::<Value>()
    };
    let totals = Stat::ALL
        .iter()
        .map(|&stat| (stat.into(), deck.totals[stat]))
        .chain([("crit_damage", deck.crit_damage.into())]);
    let two_stage = two_stage.map(|result| {
        json!({
            "target": result.target, "dps": result.dps, "stage2_feasible": result.stage2_feasible,
            "deck": result.deck.as_ref().map(|(deck, _)| cards(deck)),
            "solver": result.deck.as_ref().map(|(_, solver)| solver),
        })
    });
    json!({
        "dps": deck.dps, "deck": cards(deck), "cost": deck.cost,
        "totals": totals.collect::<Value>(), "two_stage": two_stage,
    })
}

fn lines(deck: &Deck, two_stage: &Result<Option<TwoStage>, ParagonError>) -> Vec<String> {
    let mut lines = vec![format!(
        "{:.2} DPS for {} points, proven best",
        deck.dps, deck.cost
    )];
    lines.extend(deck.cards.iter().map(|card| {
        format!(
            "{:>3}  {:26} {}",
            card.cost,
            card.card,
            upgrades(card).join(" ")
        )
    }));
    lines.push(match two_stage {
        Ok(Some(result)) if result.stage2_feasible => {
            format!("The two-stage method reaches {:.2} DPS.", result.dps)
        }
        Ok(_) => "The two-stage method finds no deck.".to_owned(),
        Err(error) => WORDS.at("The two-stage method", &WORDS.explain(error)),
    });
    lines
}
