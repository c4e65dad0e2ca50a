use leekodds_input::Fault;
use leekodds_paragon::{Card, Deck, Hero, ParagonError, Request, Sheet, TwoStage};
use serde::{Deserialize, Serialize};

use crate::Job;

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

/// The names in a request's sheets. The page reads no sheet itself, to stay small.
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
        let request = Request::read(&super::parse(&self.request))?;
        let most_armor = (request.enemy_armor() * 1.25).max(150.0) as u32;
        let curve = |deck: &Deck| {
            (0..=most_armor)
                .map(|armor| request.dps_against(deck, armor.into()))
                .collect()
        };
        let deck = request.optimum();
        let mut report = ParagonReport {
            against_armor: deck.iter().map(curve).collect(),
            deck,
            two_stage: None,
        };
        if self.two_stage && report.deck.is_ok() {
            progress(&Ok(report.clone()));
            let two_stage = request.two_stage().ok().flatten();
            report.against_armor.extend(
                two_stage
                    .iter()
                    .flat_map(|result| &result.deck)
                    .map(|(deck, _)| curve(deck)),
            );
            report.two_stage = Some(two_stage);
        }
        Ok(report)
    }
}

impl Job for SheetJob {
    const NAME: &str = "sheet";
    const BUNDLE: &str = "paragon";
    type Output = Result<Roster, Fault>;

    fn run(&self, _: &mut dyn FnMut(&Self::Output)) -> Self::Output {
        let Sheet { heroes, cards, .. } = Sheet::read(&super::parse(&self.0))?;
        let playable = |hero: &Hero| {
            cards
                .iter()
                .filter(|card| card.is_useful() && hero.can_play(card))
                .map(Card::name)
                .map(str::to_owned)
                .collect()
        };
        Ok(Roster {
            heroes: heroes
                .iter()
                .map(|hero| (hero.name().to_owned(), playable(hero)))
                .collect(),
        })
    }
}
