//! Where documents come from, and where answers go.

use std::fs::File;
use std::io::{BufWriter, Read, StdoutLock, Write};
use std::path::{Path, PathBuf};

use leekodds_game::{GameData, Scenario};
use leekodds_import::GameFiles;
use leekodds_input::{Cause, Fault, MAX_FILE_BYTES, decode, documents};
use leekodds_link::{Link, LinkError};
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
    if path == Path::new("-") { "standard input".to_owned() } else { path.display().to_string() }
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
        source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        read(&decode(&bytes)?)
    };
    work().map_err(|failure: Failure| failure.at(&name(path)))
}

impl Input {
    /// Hands each document to `answer`, in order, until one fails.
    pub(crate) fn each(
        &self,
        mut answer: impl FnMut(Document) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let open = |link: Result<Link, LinkError>| {
            link.map(|link| Document { json: link.state, page: Some(link.page) })
                .map_err(Failure::explain)
        };
        let typed = self.source.to_string_lossy();
        let link = Link::parse(&typed);
        if !self.source.exists() && (typed.contains("://") || link != Err(LinkError::NotALink)) {
            return answer(open(link)?).map_err(|failure| failure.at("the link"));
        }
        with_text(&self.source, |text| {
            let start = text.trim_start();
            if start.starts_with(|c: char| c.is_ascii_lowercase() || c == '#')
                && Link::parse(start) != Err(LinkError::NotALink)
            {
                return start
                    .lines()
                    .filter(|line| !line.trim().is_empty())
                    .try_for_each(|line| answer(open(Link::parse(line))?));
            }
            let (mut all, mut count) = (documents(text).peekable(), 0);
            all.peek().ok_or(Fault::from(Cause::Empty))?;
            while let Some(document) = all.next() {
                let (line, json) = document?;
                count += 1;
                answer(Document { json, page: None }).map_err(|failure| {
                    if count > 1 || all.peek().is_some() {
                        failure.at(&format!("line {line}"))
                    } else {
                        failure
                    }
                })?;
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
    paths.iter().try_for_each(|path| with_text(path, |text| Ok(files.add(text)?)))?;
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
        mut answer: impl FnMut(Scenario, &Value) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let data = self.data.read()?;
        self.input
            .each(|Document { json, .. }| answer(Scenario::read_over(&json, data.clone())?, &json))
    }
}

pub(crate) struct Output {
    wants_json: bool,
    writer: BufWriter<StdoutLock<'static>>,
    has_printed: bool,
}

impl Output {
    pub(crate) fn new(wants_json: bool) -> Self {
        Self { wants_json, writer: BufWriter::new(std::io::stdout().lock()), has_printed: false }
    }

    /// Prints one answer, as JSON or as the lines that `readable` gives.
    pub(crate) fn answer(
        &mut self,
        json: impl FnOnce() -> Value,
        readable: impl FnOnce() -> Vec<String>,
    ) -> Result<(), Failure> {
        if self.wants_json {
            return Ok(writeln!(self.writer, "{}", json())?);
        }
        let lines = readable();
        if std::mem::replace(&mut self.has_printed, true) && lines.len() > 1 {
            writeln!(self.writer)?;
        }
        // Names are users' text, which must not drive the terminal.
        Ok(lines.iter().try_for_each(|line| {
            writeln!(self.writer, "{}", line.replace(char::is_control, " "))
        })?)
    }

    /// Prints a file's content as it is.
    pub(crate) fn file(&mut self, text: &str) -> Result<(), Failure> {
        Ok(self.writer.write_all(text.as_bytes())?)
    }

    pub(crate) fn flush(&mut self) -> Result<(), Failure> {
        Ok(self.writer.flush()?)
    }
}
