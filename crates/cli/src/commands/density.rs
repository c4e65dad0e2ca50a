use leekodds_core::{Budget, Mixed};
use leekodds_game::Horizon;
use serde_json::json;

use super::{Remarks, require_combo};
use crate::failure::{Failure, WORDS};
use crate::input::Scenarios;
use crate::printer::Printer;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    scenarios: Scenarios,
    /// The damages at which to give the CDF, with commas between them
    #[arg(long, value_delimiter = ',', value_name = "X", allow_hyphen_values = true, value_parser = finite)]
    at: Vec<f64>,
}

fn finite(text: &str) -> Result<f64, &'static str> {
    WORDS.parse(text).ok_or("expected a number")
}

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        self.scenarios.each(printer, |scenario, json, output| {
            require_combo(json)?;
            let mut remarks = Remarks::new(&scenario)?;
            let law = scenario
                .fight()?
                .unrounded(Horizon::Now, &mut Budget::millis(2_500));
            let law = law
                .inspect_err(|refusal| remarks.warnings.push(WORDS.explain(refusal)))
                .ok();
            let law = law.as_ref();
            let as_json = || {
                let cdf =
                    law.map(|law| self.at.iter().map(|&x| law.at_most(x)).collect::<Vec<_>>());
                json!({
                    "mean": law.map(Mixed::mean), "sd": law.map(Mixed::sd),
                    "atoms": law.map(Mixed::atoms), "cdf": cdf,
                    "warnings": remarks.warnings, "notes": remarks.notes,
                })
            };
            output.answer(as_json, || {
                law.into_iter()
                    .flat_map(|law| self.lines(law))
                    .chain(remarks.lines())
                    .collect()
            });
            Ok(())
        })
    }

    fn lines(&self, law: &Mixed) -> Vec<String> {
        let (low, high) = law.support();
        let mut lines = vec![format!(
            "{low:.2} to {high:.2} damage, {:.2} on average, deviation {:.2}",
            law.mean(),
            law.sd()
        )];
        lines.extend(
            law.atoms()
                .iter()
                .map(|atom| format!("P(damage = {}) = {:.9}", WORDS.exact(atom.at), atom.p)),
        );
        lines.extend(
            self.at
                .iter()
                .map(|&x| format!("P(damage <= {x}) = {:.9}", law.at_most(x))),
        );
        lines
    }
}
