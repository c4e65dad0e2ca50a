//! The words above an exported chart. The picture grows to hold them all.

use std::borrow::Cow;

use crate::Size;

const WIDTH: f64 = 960.0;
/// The height of the chart under its caption.
const CHART: f64 = 400.0;
const TITLE_FONT: f64 = 16.0;
const NOTE_FONT: f64 = 12.0;
const LINE: f64 = 20.0;

pub(crate) struct Caption<'a> {
    title: Vec<Cow<'a, str>>,
    notes: Vec<Cow<'a, str>>,
}

pub(crate) struct Line<'a> {
    pub(crate) text: &'a str,
    pub(crate) y: f64,
    pub(crate) size: f64,
    pub(crate) is_title: bool,
}

/// Wrapped as if every letter were as wide as a digit of a wide font.
fn wrapped(text: &str, font: f64) -> Vec<Cow<'_, str>> {
    textwrap::wrap(text, ((WIDTH - 32.0) / (0.62 * font)) as usize)
}

impl<'a> Caption<'a> {
    /// The first line is the title.
    pub(crate) fn new(text: &'a str) -> Self {
        let (title, notes) = text.split_once('\n').unwrap_or((text, ""));
        Self {
            title: wrapped(title, TITLE_FONT),
            notes: wrapped(notes, NOTE_FONT),
        }
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let texts = self.title.iter().chain(&self.notes);
        texts.enumerate().map(|(index, text)| {
            let is_title = index < self.title.len();
            Line {
                text,
                y: 22.0 + LINE * index as f64,
                size: if is_title { TITLE_FONT } else { NOTE_FONT },
                is_title,
            }
        })
    }

    pub(crate) fn legend_y(&self) -> f64 {
        28.0 + LINE * (self.title.len() + self.notes.len()) as f64
    }

    pub(crate) fn height(&self) -> f64 {
        self.legend_y() + 12.0
    }

    /// The size of the whole picture.
    pub(crate) fn picture(&self) -> Size {
        Size {
            width: WIDTH,
            height: self.height() + CHART,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_caption_keeps_every_word() {
        let text = format!("Title\n{}end", "Enhanced Lightninger, ".repeat(40));
        let caption = Caption::new(&text);
        let lines: Vec<&str> = caption.lines().map(|line| line.text).collect();
        assert_eq!(lines.join(" "), text.replace('\n', " "));
        assert!(lines.iter().all(|line| line.len() <= 124));
        assert_eq!(Caption::new("Title\nNote").picture().height, 480.0);
    }
}
