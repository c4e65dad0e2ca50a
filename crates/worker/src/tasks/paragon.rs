//! Paragon's decks and sheets. The page reads no sheet itself, to stay small.

use leekodds_input::{Fault, document};
use leekodds_paragon::internal::{Settings, SheetKind};
use leekodds_paragon::{Deck, Hero, Request, Sheet};
use serde::{Deserialize, Serialize};

use super::task::{Progress, Task};
use crate::messages::{ParagonJob, ParagonReport, Roster};

/// The best deck.
#[derive(Clone, Debug, PartialEq)]
pub struct DeckTask {
    /// The hero, the enemy, the requirements and the sheets.
    pub settings: Settings,
    /// Whether to run the two-stage method too.
    pub two_stage: bool,
}

/// What a [`DeckTask`] has found so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeckAnswer {
    /// The decks.
    pub report: ParagonReport,
    /// Whether the wards alone keep the second stage from finding a deck.
    pub wards_outgrow_first_stage: bool,
}

impl Task for DeckTask {
    const NAME: &str = "deck";
    const BUNDLE: &str = "paragon";
    type Message = ParagonJob;
    type Output = DeckAnswer;

    fn to_message(&self) -> ParagonJob {
        ParagonJob {
            request: self.settings.to_json().to_string(),
            two_stage: self.two_stage,
        }
    }

    fn from_message(job: &ParagonJob) -> Result<Self, Fault> {
        Ok(Self {
            settings: Settings::read(&document(&job.request)?)?,
            two_stage: job.two_stage,
        })
    }

    fn run(&self, progress: Progress<'_, DeckAnswer>) -> Result<DeckAnswer, Fault> {
        let request = Request::read(&self.settings.to_json())?;
        let most_armor = (request.enemy_armor() * 1.25).max(150.0) as u32;
        let curve = |deck: &Deck| {
            let armors = (0..=most_armor).map(f64::from);
            armors
                .map(|armor| request.dps_against(deck, armor))
                .collect()
        };
        let deck = request.optimum();
        let mut answer = DeckAnswer {
            report: ParagonReport {
                against_armor: deck.iter().map(curve).collect(),
                deck,
                two_stage: None,
            },
            wards_outgrow_first_stage: request.wards_outgrow_first_stage(),
        };
        if self.two_stage && answer.report.deck.is_ok() {
            progress(&answer);
            let two_stage = request.two_stage().ok().flatten();
            if let Some((deck, _)) = two_stage.as_ref().and_then(|it| it.deck.as_ref()) {
                answer.report.against_armor.push(curve(deck));
            }
            answer.report.two_stage = Some(two_stage);
        }
        Ok(answer)
    }
}

/// What some sheets hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SheetTask {
    /// The user's own sheet of cards.
    pub cards: Option<String>,
    /// That of heroes.
    pub heroes: Option<String>,
    /// A sheet of either kind, to try in the place of the one of its kind.
    pub offered: Option<String>,
}

/// What a [`SheetTask`] has read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheets {
    /// What there is to choose from.
    pub roster: Roster,
    /// The kind of the sheet offered, and the count of its entries.
    pub offered: Option<(SheetKind, usize)>,
    /// The built-in sheet of each kind, for a user to start from.
    pub templates: [(SheetKind, String); 2],
}

impl Roster {
    pub(crate) fn of(sheet: &Sheet) -> Self {
        let with_cards = |hero: &Hero| {
            let cards = sheet.cards.iter();
            let playable = cards.filter(|card| card.is_useful() && hero.can_play(card));
            let names = playable.map(|card| card.name().to_owned());
            (hero.name().to_owned(), names.collect())
        };
        Self {
            heroes: sheet.heroes.iter().map(with_cards).collect(),
        }
    }
}

impl Task for SheetTask {
    const NAME: &str = "sheet";
    const BUNDLE: &str = "paragon";
    type Message = Self;
    /// A sheet that cannot be read is an answer: the page then keeps those that it has.
    type Output = Result<Sheets, Fault>;

    fn to_message(&self) -> Self {
        self.clone()
    }

    fn from_message(message: &Self) -> Result<Self, Fault> {
        Ok(message.clone())
    }

    fn run(&self, _: Progress<'_, Self::Output>) -> Result<Self::Output, Fault> {
        let mut settings = Settings {
            cards: self.cards.clone(),
            heroes: self.heroes.clone(),
            ..Settings::default()
        };
        let kind = self.offered.as_deref().map(SheetKind::of);
        if let Some(kind) = kind {
            settings.set_sheet(kind, self.offered.clone());
        }
        let describe = |sheet: Sheet| Sheets {
            roster: Roster::of(&sheet),
            offered: kind.map(|kind| match kind {
                SheetKind::Cards => (kind, sheet.cards.len()),
                SheetKind::Heroes => (kind, sheet.heroes.len()),
            }),
            templates: SheetKind::BOTH.map(|kind| (kind, kind.built_in().to_owned())),
        };
        Ok(Sheet::read(&settings.to_json()).map(describe))
    }
}
