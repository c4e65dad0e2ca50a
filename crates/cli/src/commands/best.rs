use clap::builder::{PossibleValuesParser, TypedValueParser};
use leekodds_core::Chance;
use leekodds_game::{GameData, Scenario};
use leekodds_search::internal::omissions;
use leekodds_search::{Best, Goal, Options, Ranked, best_combos};
use serde_json::{Value, json};

use super::search::{Patience, all_described, described, explain_all, no_answer, proof_line};
use super::{Remarks, plans, table};
use crate::failure::{Failure, WORDS};
use crate::input::Scenarios;
use crate::output::{Output, no_effect};
use crate::printer::Printer;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    scenarios: Scenarios,
    /// What to maximise [default: kill]
    #[arg(long, value_parser = goal())]
    goal: Option<Goal>,
    /// For the guaranteed goal, the chance with which the damage is reached [default: 0.95]
    #[arg(long, value_parser = chance)]
    confidence: Option<f64>,
    /// For the heal goal, the greatest chance of overheal [default: 0.1]
    #[arg(long, value_parser = chance)]
    max_overheal: Option<f64>,
    /// Keep combos that can kill the caster
    #[arg(long)]
    allow_death: bool,
    /// The most life that a combo or a plan may cost the caster
    #[arg(long, value_name = "LIFE")]
    max_life_cost: Option<u32>,
    /// Use no item that hurts the caster, unless it gives better odds
    #[arg(long)]
    spare_life: bool,
    /// The TP to leave unspent on each turn
    #[arg(long, value_name = "TP")]
    keep_tp: Option<u32>,
    /// Keep only what these MP can walk between the ranges of
    #[arg(long)]
    mp: Option<u32>,
    /// Give the best plans of this many turns instead, against the target's lists in `turns`
    #[arg(long, conflicts_with = "table", value_parser = clap::value_parser!(u8).range(1..=Scenario::MAX_ROUNDS as i64))]
    turns: Option<u8>,
    /// Give the best combo for every life of the target instead
    #[arg(long, value_name = "FORMAT")]
    table: Option<table::Format>,
    #[command(flatten)]
    patience: Patience,
}

fn goal() -> impl TypedValueParser<Value = Goal> {
    let named = |name: String| {
        Goal::ALL
            .iter()
            .copied()
            .find(|goal| <&str>::from(goal) == name)
            .unwrap_or_default()
    };
    PossibleValuesParser::new(Goal::ALL.iter().map(<&str>::from)).map(named)
}

fn chance(text: &str) -> Result<f64, &'static str> {
    WORDS
        .parse(text)
        .filter(|chance| (0.0..=1.0).contains(chance))
        .ok_or("expected a number from 0 to 1")
}

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        self.scenarios.each(printer, |mut scenario, json, output| {
            let mut options = Options::read(json)?;
            options.goal = self.goal.unwrap_or(options.goal);
            options.confidence = self.confidence.unwrap_or(options.confidence);
            options.max_overheal = self.max_overheal.unwrap_or(options.max_overheal);
            options.allow_death |= self.allow_death;
            options.max_life_cost = self.max_life_cost.or(options.max_life_cost);
            options.spare_life |= self.spare_life;
            options.keep_tp = self.keep_tp.unwrap_or(options.keep_tp);
            options.mp = self.mp.or(options.mp);
            self.note_idle_flags(options.goal);
            scenario.combo.clear();
            if let Some(turns) = self.turns {
                return plans::answer(&scenario, &options, turns.into(), &self.patience, output);
            }
            scenario.turns.clear();
            match self.table {
                Some(format) => table::answer(&scenario, &options, format, &self.patience, output),
                None => self.ranking(&scenario, &options, output),
            }
        })
    }

    fn note_idle_flags(&self, goal: Goal) {
        let name: &str = goal.into();
        let is_table = self.table.is_some();
        if self.turns.is_some() && self.goal.is_some() {
            no_effect(
                "--goal",
                "with --turns, which ranks by the chance of a kill",
            );
        }
        if self.turns.is_some() && self.allow_death {
            no_effect(
                "--allow-death",
                "with --turns, which keeps such plans anyway",
            );
        }
        if is_table && !goal.is_chance() {
            let flag = if self.goal.is_some() {
                format!("--goal {name}")
            } else {
                format!("The goal {name}")
            };
            no_effect(&flag, "with --table, which is about kills");
        }
        for (flag, is_given, its_goal) in [
            ("--confidence", self.confidence.is_some(), Goal::Guaranteed),
            ("--max-overheal", self.max_overheal.is_some(), Goal::Heal),
        ] {
            if is_given && is_table {
                no_effect(flag, "with --table");
            } else if is_given && self.turns.is_some() {
                no_effect(flag, "with --turns");
            } else if is_given && goal != its_goal {
                no_effect(
                    flag,
                    &format!("unless the goal is {}", <&str>::from(its_goal)),
                );
            }
        }
    }

    fn ranking(
        &self,
        scenario: &Scenario,
        options: &Options,
        output: &mut Output,
    ) -> Result<(), Failure> {
        let data = &scenario.data;
        let mut remarks = Remarks::new(scenario)?;
        let mut show = |best: &Best| {
            if let Some(first) = best.combos.first() {
                self.patience.show(|| WORDS.play(&first.combo, data));
            }
        };
        let best = match best_combos(scenario, options, self.patience.budget(), &mut show) {
            Ok(best) => best,
            Err(error) => {
                let empty = json!({"combos": [], "cannot_kill": false, "highest_average": null});
                return no_answer(&error, empty, &omissions(scenario, options), data, output);
            }
        };
        remarks.warnings.extend(explain_all(&best.left_out, data));
        remarks.warnings.extend(best.risky.as_ref().map(|risky| {
            WORDS.risky(
                &risky.combo,
                risky.chance(options.goal),
                risky.caster_dies,
                data,
            )
        }));
        let as_json = || {
            json!({
                "combos": Value::from_iter(best.combos.iter().map(ranked_json)),
                "proven": best.proven,
                "proof": described(&best.proof, data),
                "cannot_kill": best.cannot_kill,
                "by_average": best.by_average,
                "highest_average": best.highest_average.as_ref().map(ranked_json),
                "risky": best.risky.as_ref().map(ranked_json),
                "left_out": all_described(&best.left_out, data),
                "warnings": remarks.warnings,
            })
        };
        output.answer(as_json, || {
            lines(&best, options.goal, data)
                .into_iter()
                .chain(remarks.lines())
                .collect()
        });
        Ok(())
    }
}

fn lines(best: &Best, goal: Goal, data: &GameData) -> Vec<String> {
    let ranked_by = if best.by_average {
        goal.average()
    } else {
        goal
    };
    let counts_poison = ranked_by == Goal::MeanNextTurn;
    let line = |ranked: &Ranked| {
        let kill = ranked
            .chance(goal)
            .map_or("?".to_owned(), |kill| WORDS.odds(kill));
        let mean = ranked
            .mean
            .map_or("?".to_owned(), |mean| WORDS.number(mean, 1));
        let value = match goal {
            Goal::Guaranteed => format!(" {:>7} guaranteed", WORDS.number(ranked.value, 0)),
            Goal::Heal => format!(" {:>7} healed", WORDS.number(ranked.value, 1)),
            _ if counts_poison => format!(" {:>7} with poison", WORDS.number(ranked.value, 1)),
            _ => String::new(),
        };
        let cost = life_cost(ranked).filter(|&life| life > 0);
        let cost = cost.map_or(String::new(), |life| {
            format!(" (costs up to {} life)", WORDS.whole(life))
        });
        format!(
            "{kill:>9} kill {mean:>8} average{value} {:>3} TP  {}{cost}",
            ranked.tp,
            WORDS.play(&ranked.combo, data)
        )
    };
    let mut lines: Vec<String> = best.combos.iter().map(line).collect();
    lines.push(proof_line(&best.proof, &best.left_out, data));
    if best.by_average {
        let why = match best {
            Best {
                cannot_kill: true, ..
            } => "No legal combo can kill",
            Best {
                risky: Some(risky), ..
            } if risky.chance(goal).is_some_and(Chance::is_possible) => {
                "No safe combo was found that kills"
            }
            _ => "The search found no kill, and has not ruled one out",
        };
        lines.push(format!("{why}, so these are ranked by average damage."));
    }
    if let Some(strongest) = &best.highest_average {
        lines.push("The highest average is less lethal:".to_owned());
        lines.push(line(strongest));
    }
    lines
}

fn life_cost(ranked: &Ranked) -> Option<i64> {
    ranked.demands.as_ref().map(|demands| demands.life)
}

fn ranked_json(ranked: &Ranked) -> Value {
    let [kill, kill_next_turn, caster_dies, overheal] = [
        ranked.kill,
        ranked.kill_next_turn,
        ranked.caster_dies,
        ranked.overheal,
    ]
    .map(|chance| chance.map(Chance::value));
    json!({
        "combo": ranked.combo, "kill": kill, "mean": ranked.mean, "tp": ranked.tp,
        "value": ranked.value, "life_cost": life_cost(ranked),
        "kill_next_turn": kill_next_turn, "caster_dies": caster_dies, "overheal": overheal,
    })
}
