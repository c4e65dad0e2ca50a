use leekodds_input::{Fault, document};
use leekodds_paragon::{Deck, ParagonError, Sheet, TwoStage};
use serde::{Deserialize, Serialize};

use crate::Job;
use crate::tasks::{DeckAnswer, DeckTask};

/// The best deck for a request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParagonJob {
    /// The request.
    pub request: String,
    /// Whether to run the two-stage method too.
    pub two_stage: bool,
}

/// What a [`ParagonJob`] has found so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParagonReport {
    /// The true optimum.
    pub deck: Result<Deck, ParagonError>,
    /// The two-stage result once it is known, with `None` inside if it has no target.
    pub two_stage: Option<Option<TwoStage>>,
    /// The DPS of each deck found at each whole armour from 0.
    pub against_armor: Vec<Vec<f64>>,
}

/// The names in a request's sheets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetJob(pub String);

/// What there is to choose from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// Each hero's name, and the cards that could serve it.
    pub heroes: Vec<(String, Vec<String>)>,
}

impl Job for ParagonJob {
    const NAME: &str = "paragon";
    const BUNDLE: &str = "paragon";
    type Output = Result<ParagonReport, Fault>;

    fn run(&self, progress: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        let mut report = |answer: &DeckAnswer| progress(&Ok(answer.report.clone()));
        Ok(super::run::<DeckTask>(self, &mut report)?.report)
    }
}

impl Job for SheetJob {
    const NAME: &str = "sheet";
    const BUNDLE: &str = "paragon";
    type Output = Result<Roster, Fault>;

    fn run(&self, _: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        Ok(Roster::of(&Sheet::read(&document(&self.0)?)?))
    }
}
