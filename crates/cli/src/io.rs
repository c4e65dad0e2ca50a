//! Where documents come from, and where answers go.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use leekodds_game::{GameData, Scenario};
use leekodds_import::GameFiles;
use leekodds_input::{Cause, Fault, MAX_FILE_BYTES, decode, documents};
use leekodds_link::{Link, LinkError};
use rayon::prelude::*;
use serde_json::Value;

use crate::failure::Failure;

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

fn name(path: &Path) -> String {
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
    let work = || {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(std::io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source
            .take(MAX_FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        read(&decode(&bytes)?)
    };
    work().map_err(|failure: Failure| failure.at(&name(path)))
}

/// The documents answered side by side before their answers are printed.
const BATCH: usize = 256;

impl Input {
    /// Answers each document, on every core, and prints the answers in order until one fails.
    pub(crate) fn each(
        &self,
        output: &mut Output,
        answer: impl Fn(Document, &mut Output) -> Result<(), Failure> + Sync,
    ) -> Result<(), Failure> {
        let open = |text: &str| {
            let link = Link::parse(text).map_err(Failure::explain)?;
            Ok::<_, Failure>(Document {
                json: link.state,
                page: Some(link.page),
            })
        };
        let is_link = |text: &str| Link::parse(text) != Err(LinkError::NotALink);
        let typed = self.source.to_string_lossy();
        if !self.source.exists()
            && (typed.contains("://") || typed.contains('#') && is_link(&typed))
        {
            return answer(open(&typed)?, output).map_err(|failure| failure.at("the link"));
        }
        with_text(&self.source, |text| {
            let start = text.trim_start();
            if start.starts_with(|c: char| c.is_ascii_lowercase() || c == '#') && is_link(start) {
                return start
                    .lines()
                    .filter(|line| !line.trim().is_empty())
                    .try_for_each(|line| answer(open(line)?, output));
            }
            let mut all = documents(text).peekable();
            let (_, first) = all.next().ok_or(Fault::from(Cause::Empty))??;
            if all.peek().is_none() {
                return answer(
                    Document {
                        json: first,
                        page: None,
                    },
                    output,
                );
            }
            let (mut all, wants_json) = (documents(text), output.wants_json);
            let answer_apart = |read: Result<(usize, Value), Fault>| {
                let ((line, json), mut own) = (read?, Output::new(wants_json));
                answer(Document { json, page: None }, &mut own)
                    .map_err(|failure| failure.at(&format!("line {line}")))?;
                Ok::<_, Failure>(own)
            };
            let mut batch: Vec<_> = all.by_ref().take(BATCH).collect();
            while !batch.is_empty() {
                let answer_all = || batch.into_par_iter().map(answer_apart).collect::<Vec<_>>();
                let answers;
                (batch, answers) = rayon::join(|| all.by_ref().take(BATCH).collect(), answer_all);
                answers
                    .into_iter()
                    .try_for_each(|own| own.map(|own| output.append(&own)))?;
                output.flush()?;
            }
            Ok(())
        })
    }
}

/// Game files that take the place of the built-in data.
#[derive(clap::Args)]
pub(crate) struct NewerData {
    /// Use a newer weapons.json, chips.json or components.json; may be repeated
    #[arg(long = "data", value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn read_game_files(paths: &[PathBuf]) -> Result<GameFiles, Failure> {
    let mut files = GameFiles::default();
    paths
        .iter()
        .try_for_each(|path| with_text(path, |text| Ok(files.add(text)?)))?;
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
        output: &mut Output,
        answer: impl Fn(Scenario, &Value, &mut Output) -> Result<(), Failure> + Sync,
    ) -> Result<(), Failure> {
        let data = self.data.read()?;
        self.input.each(output, |Document { json, .. }, output| {
            answer(Scenario::read_over(&json, data.clone())?, &json, output)
        })
    }
}

/// Text on its way to standard output.
pub(crate) struct Output {
    wants_json: bool,
    text: String,
    has_printed: bool,
}

impl Output {
    pub(crate) fn new(wants_json: bool) -> Self {
        Self {
            wants_json,
            text: String::new(),
            has_printed: false,
        }
    }

    /// Adds one answer, as JSON or as the lines that `readable` gives.
    pub(crate) fn answer(
        &mut self,
        json: impl FnOnce() -> Value,
        readable: impl FnOnce() -> Vec<String>,
    ) {
        // Names are users' text, which must not drive the terminal.
        let printable = |line: &String| line.replace(char::is_control, " ") + "\n";
        self.file(&if self.wants_json {
            json().to_string() + "\n"
        } else {
            readable().iter().map(printable).collect()
        });
    }

    /// Adds a file's content as it is.
    pub(crate) fn file(&mut self, text: &str) {
        self.text += text;
    }

    fn append(&mut self, other: &Self) {
        if std::mem::replace(&mut self.has_printed, true) && other.text.lines().nth(1).is_some() {
            self.text.push('\n');
        }
        self.text += &other.text;
    }

    pub(crate) fn flush(&mut self) -> Result<(), Failure> {
        Ok(std::io::stdout().write_all(std::mem::take(&mut self.text).as_bytes())?)
    }
}
