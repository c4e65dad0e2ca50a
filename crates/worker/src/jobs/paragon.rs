use leekodds_input::{Fault, document};
use leekodds_paragon::Sheet;
use serde::{Deserialize, Serialize};

use crate::Job;
use crate::messages::{ParagonJob, ParagonReport, Roster};
use crate::tasks::{DeckAnswer, DeckTask};

/// The names in a request's sheets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetJob(pub String);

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
