//! `review`: the kills that were missed in some fights.

mod json;
mod text;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use leekodds_game::GameData;
use leekodds_import::{ImportedLeek, read_leeks};
use leekodds_input::{Cause, Fault};
use leekodds_replay::{Replay, Report};
use leekodds_review::{Habits, Kit, Reviewer};
use leekodds_words::internal::Narrator;
use serde_json::{Value, json};

use crate::failure::{Failure, WORDS};
use crate::input::{NewerData, answer_in_order, as_link, name, read_text, with_text};
use crate::output::{Output, no_effect};
use crate::printer::Printer;

const UNPOISONED: &str = "nothing panics with the lock";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Fight reports: fight/get replies, the generator's output or share links; - is standard input
    #[arg(value_name = "FILE | LINK | -", default_value = "-")]
    sources: Vec<PathBuf>,
    /// Give the leek of the same name all the items in this file, which is any that `import` reads;
    /// may be repeated
    #[arg(long = "leek", value_name = "FILE")]
    leeks: Vec<PathBuf>,
    #[command(flatten)]
    data: NewerData,
}

/// Where a report comes from, and the report or why there is none.
type Found = (String, Result<Report, String>);

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        let data = self.data.read()?;
        let kits = self.kits(&data)?;
        let habits = Mutex::new(Habits::default());
        let absent = Mutex::new(BTreeSet::from_iter(kits.iter().map(|kit| &kit.name)));
        let reports = self.sources.iter().flat_map(|source| reports_in(source));
        let count = answer_in_order(reports, printer, |(place, report)| {
            let mut output = Output::new(printer.wants_json);
            match report.and_then(|it| Replay::new(&it, &data).map_err(|it| WORDS.fault(&it))) {
                Ok(replay) => {
                    let own = review(&place, &replay, &data, &kits, &mut output);
                    habits.lock().expect(UNPOISONED).add(&own);
                    let mut absent = absent.lock().expect(UNPOISONED);
                    for entity in replay.end.entities.iter() {
                        absent.remove(&entity.name);
                    }
                }
                // One fight that is still queued must not end a batch.
                Err(reason) => {
                    output.no_answer(json!({"source": place}), WORDS.at(&place, &reason));
                }
            }
            Ok(output)
        });

        for name in absent.into_inner().expect(UNPOISONED) {
            no_effect("--leek", &format!("for \"{name}\", which is in no fight"));
        }
        let habits = habits.into_inner().expect(UNPOISONED);
        if !printer.wants_json && habits != Habits::default() {
            let mut output = Output::new(false);
            output.answer(|| (), || text::summary(&habits, &data));
            printer.deliver(count, Ok(output));
        }
        Ok(())
    }

    fn kits(&self, data: &GameData) -> Result<Vec<Kit>, Failure> {
        let mut kits = Vec::new();
        for path in &self.leeks {
            let named = |text: &str| {
                let kit = |it: ImportedLeek| Kit::of(&it.leek).ok_or(Cause::Missing.at("name"));
                Ok(read_leeks(text, data)?
                    .into_iter()
                    .map(kit)
                    .collect::<Result<Vec<_>, _>>()?)
            };
            kits.extend(with_text(path, named)?);
        }
        Ok(kits)
    }
}

fn reports_in(source: &Path) -> Vec<Found> {
    let read = |json: &Value| Report::read(json).map_err(|fault| WORDS.fault(&fault));
    if let Some(link) = as_link(source) {
        return vec![(
            "the link".to_owned(),
            link.map_err(Failure::text).and_then(|it| read(&it.json)),
        )];
    }
    let file = name(source);
    let text = match read_text(source) {
        Ok(text) => text,
        Err(failure) => return vec![(file, Err(failure.text()))],
    };
    let found = |document: Result<(usize, Value), Fault>| match document {
        Ok((line, json)) => (WORDS.at(&file, &format!("line {line}")), read(&json)),
        Err(fault) => (file.clone(), Err(WORDS.fault(&fault))),
    };
    let mut all = Vec::from_iter(Report::documents(&text).map(found));
    match &mut all[..] {
        [] => all.push(found(Err(Cause::Empty.into()))),
        [(place, _)] => place.clone_from(&file),
        _ => {}
    }
    all
}

fn review(
    place: &str,
    replay: &Replay,
    data: &GameData,
    kits: &[Kit],
    output: &mut Output,
) -> Habits {
    let verdicts = Vec::from_iter(Reviewer::new(replay, data, kits).verdicts());
    let narrator = Narrator {
        words: WORDS,
        replay,
        verdicts: &verdicts,
        data,
    };
    let as_json = || {
        let mut json = json::fight(narrator);
        json["source"] = place.into();
        json
    };
    output.answer(as_json, || text::fight(place, narrator));
    Habits::of_fight(replay, &verdicts)
}
