//! Where documents come from.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use leekodds_game::{GameData, Scenario};
use leekodds_import::GameFiles;
use leekodds_input::{Cause, Fault, MAX_FILE_BYTES, decode, documents};
use leekodds_link::{Link, LinkError};
use rayon::prelude::*;
use serde_json::Value;

use crate::failure::{Failure, WORDS};
use crate::output::Output;
use crate::printer::Printer;
use crate::progress;

#[derive(clap::Args)]
pub(crate) struct Input {
    /// A file, a share link, or - for standard input
    #[arg(value_name = "FILE | LINK | -", default_value = "-")]
    source: PathBuf,
}

/// One document, and the page that it belongs to if it came as a link.
pub(crate) struct Document {
    pub(crate) json: Value,
    pub(crate) page: Option<String>,
}

pub(crate) fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".to_owned()
    } else {
        path.display().to_string()
    }
}

/// Hands a file's text to `read`, and names the file in any failure.
pub(crate) fn with_text<T>(
    path: &Path,
    read: impl FnOnce(&str) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let outcome = read_text(path).and_then(|text| read(&text));
    outcome.map_err(|failure| failure.at(&name(path)))
}

pub(crate) fn read_text(path: &Path) -> Result<String, Failure> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source
        .take(MAX_FILE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(decode(&bytes)?)
}

/// The document of an argument that is a link and not a file.
pub(crate) fn as_link(source: &Path) -> Option<Result<Document, Failure>> {
    let typed = source.to_string_lossy();
    let looks_like_one = typed.contains("://") || typed.contains('#') && is_link(&typed);
    (looks_like_one && !source.exists()).then(|| open(&typed))
}

/// An input, with its place among several.
type Placed = (Option<String>, Result<Document, Failure>);

impl Input {
    /// Whether anything was named in place of standard input.
    pub(crate) fn is_given(&self) -> bool {
        self.source != Path::new("-")
    }

    /// Answers each document, on every core, and prints the answers in order until one is bad.
    pub(crate) fn each(
        &self,
        printer: &Printer,
        answer: impl Fn(Document, &mut Output) -> Result<(), Failure> + Sync,
    ) -> Result<(), Failure> {
        if let Some(link) = as_link(&self.source) {
            let link = (None, Ok(link?));
            answer_all([link].into_iter(), "the link", printer, answer);
            return Ok(());
        }
        let source = name(&self.source);
        with_text(&self.source, |text| {
            let start = text.trim_start();
            if start.starts_with(|c: char| c.is_ascii_lowercase() || c == '#') && is_link(start) {
                let links = start.lines().filter(|line| !line.trim().is_empty());
                answer_all(
                    links.map(|link| (None, open(link))),
                    &source,
                    printer,
                    answer,
                );
                return Ok(());
            }
            let mut all = documents(text).peekable();
            let first = all.next().ok_or(Fault::from(Cause::Empty))?;
            let is_alone = all.peek().is_none();
            let place = |read: Result<(usize, Value), Fault>| match read {
                Ok((line, json)) => (
                    (!is_alone).then(|| format!("line {line}")),
                    Ok(Document { json, page: None }),
                ),
                Err(fault) => (None, Err(fault.into())),
            };
            answer_all(
                [first].into_iter().chain(all).map(place),
                &source,
                printer,
                answer,
            );
            Ok(())
        })
    }
}

fn is_link(text: &str) -> bool {
    Link::parse(text) != Err(LinkError::NotALink)
}

fn open(link: &str) -> Result<Document, Failure> {
    let link = Link::parse(link).map_err(Failure::explain)?;
    Ok(Document {
        json: link.state,
        page: Some(link.page),
    })
}

fn answer_all(
    inputs: impl Iterator<Item = Placed> + Send,
    source: &str,
    printer: &Printer,
    answer: impl Fn(Document, &mut Output) -> Result<(), Failure> + Sync,
) {
    answer_in_order(inputs, printer, |(place, document)| {
        let mut output = Output::new(printer.wants_json);
        let outcome = document.and_then(|document| answer(document, &mut output));
        let place = || {
            place
                .as_ref()
                .map_or(source.to_owned(), |line| WORDS.at(source, line))
        };
        if let Some(reason) = &mut output.no_answer {
            *reason = WORDS.at(&place(), reason);
        }
        outcome
            .map(|()| output)
            .map_err(|failure| failure.at(&place()))
    });
}

/// Prints the answer to each input, and gives the count of those taken. Each thread takes one input
/// at a time, in order, so few answers are ever held at once.
pub(crate) fn answer_in_order<T: Send>(
    inputs: impl Iterator<Item = T> + Send,
    printer: &Printer,
    answer: impl Fn(T) -> Result<Output, Failure> + Sync,
) -> usize {
    progress::start();
    let mut taken = 0;
    // The printer keeps the failure that stops the run.
    let answer_one = |(position, input)| printer.deliver(position, answer(input));
    let mut wanted = inputs
        .take_while(|_| !progress::was_interrupted())
        .inspect(|_| taken += 1)
        .enumerate();
    // Starting the threads takes longer than most answers.
    let first_two = Vec::from_iter(wanted.by_ref().take(2));
    if first_two.len() == 2 {
        first_two
            .into_iter()
            .chain(wanted)
            .par_bridge()
            .all(answer_one);
    } else if let Some(only) = first_two.into_iter().next() {
        answer_one(only);
    }
    taken
}

/// Game files that take the place of the built-in data.
#[derive(clap::Args)]
pub(crate) struct NewerData {
    /// Use a newer weapons.json, chips.json, components.json or data/get-all reply; may be repeated
    #[arg(long = "data", value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn read_game_files(paths: &[PathBuf]) -> Result<GameFiles, Failure> {
    let mut files = GameFiles::default();
    for path in paths {
        with_text(path, |text| Ok(files.add(text)?))?;
    }
    Ok(files)
}

impl NewerData {
    pub(crate) fn read(&self) -> Result<GameData, Failure> {
        let mut data = GameData::default();
        read_game_files(&self.files)?.apply(&mut data)?;
        Ok(data)
    }
}

/// Scenarios, and the data that they are read with.
#[derive(clap::Args)]
pub(crate) struct Scenarios {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    data: NewerData,
}

impl Scenarios {
    pub(crate) fn each(
        &self,
        printer: &Printer,
        answer: impl Fn(Scenario, &Value, &mut Output) -> Result<(), Failure> + Sync,
    ) -> Result<(), Failure> {
        let data = self.data.read()?;
        self.input.each(printer, |Document { json, .. }, output| {
            answer(Scenario::read_over(&json, data.clone())?, &json, output)
        })
    }
}
