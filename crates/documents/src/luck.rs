use leekodds_input::{Fault, Node};
use leekodds_luck::internal::ServerCap;
use leekodds_luck::{Answer, Generator};
use leekodds_worker::tasks::LuckTask;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::Document;

/// The Luck page's document.
#[derive(Clone, Debug, PartialEq)]
pub struct LuckSheet {
    /// The rules, and what is asked of them.
    pub question: LuckTask,
    /// Where the sample starts.
    pub seed: u32,
    /// What draws it.
    pub generator: Generator,
}

const FIRST_SEED: u32 = 1;

impl Default for LuckSheet {
    /// A 25% chance, with and without PRD.
    fn default() -> Self {
        let json = json!({
            "rule": {"model": "prd", "p": 0.25}, "compare": [{"model": "independent", "p": 0.25}],
            "successes": 4, "draws": 20,
        });
        Self::read(&json).expect("the example is valid")
    }
}

impl LuckSheet {
    /// Takes a preset's rules, and the draws that suit them. The rest of the question is the user's.
    pub fn take_preset(&mut self, preset: &LuckTask) {
        let LuckTask { rules, terms } = &mut self.question;
        rules.clone_from(&preset.rules);
        terms.successes = preset.terms.successes;
        terms.draws = preset.terms.draws;
        terms.players = terms.players.or(preset.terms.players);
    }
}

/// The chance that the last draw of a period wins, in an answer under some cap.
pub fn last_capped_draw(answer: &Answer, cap: ServerCap) -> Option<f64> {
    let listed = answer.capped.as_ref().and_then(|all| all.last().copied());
    let sampled = answer.capped_samples.as_ref().map(|samples| samples.last);
    let chance = listed.or(sampled)?;
    // Unless every draw wins or none does, a chance that underflows is still possible.
    let is_possible = 0.0 < cap.p && cap.p < 1.0;
    Some(if is_possible {
        chance.max(f64::MIN_POSITIVE)
    } else {
        chance
    })
}

impl Document for LuckSheet {
    fn read(json: &Value) -> Result<Self, Fault> {
        let question = LuckTask::read(json)?;
        let page = |page: Node<'_>| {
            page.only(&[&["seed", "generator"]])?;
            let seed = page.optional("seed", |seed| seed.whole(0..=u32::MAX))?;
            let generator = page.optional("generator", |it| it.variant(Generator::VARIANTS))?;
            Ok((seed, generator))
        };
        let (seed, generator) = Node::root(json).optional("page", page)?.unwrap_or_default();
        Ok(Self {
            question,
            seed: seed.unwrap_or(FIRST_SEED),
            generator: generator.unwrap_or_default(),
        })
    }

    fn to_json(&self) -> Value {
        let mut json = self.question.to_json();
        if self.seed != FIRST_SEED || self.generator != Generator::default() {
            json["page"] = json!({"seed": self.seed, "generator": <&str>::from(self.generator)});
        }
        json
    }
}
