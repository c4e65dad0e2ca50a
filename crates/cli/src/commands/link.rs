use leekodds_game::Scenario;
use leekodds_game::planning::Plan;
use leekodds_input::Node;
use leekodds_link::Link;
use leekodds_luck::Question;
use leekodds_paragon::Request;
use leekodds_replay::Report;
use leekodds_search::{BuildOptions, Options};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::input::{Document, Input};
use crate::printer::Printer;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The address of the page
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
    base: String,
}

impl Arguments {
    pub(crate) fn run(self, printer: &Printer) -> Result<(), Failure> {
        let base = self.base.split('#').next().unwrap_or_default();
        self.input.each(printer, |Document { json, page }, output| {
            let (guessed, state) = check(json, page.is_some())?;
            let link = Link {
                page: page.unwrap_or(guessed.to_owned()),
                state,
            };
            let address = format!("{base}#{}", link.fragment());
            output.answer(
                || json!({"link": address, "page": link.page, "state": link.state}),
                || vec![address.clone()],
            );
            Ok(())
        })
    }
}

/// The page that a document is for, and the document in its shortest form, once it is known to open.
fn check(json: Value, is_link: bool) -> Result<(&'static str, Value), Failure> {
    let has = |field| json.get(field).is_some();
    if has("rule") {
        let version = Question::read_all(&json)?[0].terms().least_version();
        let mut state = json;
        if version > 1 {
            state["version"] = version.into();
        }
        return Ok(("luck", state));
    }
    if has("hero") {
        Request::read(&json)?;
        return Ok(("paragon", json));
    }
    if Report::is_one(&json) {
        let mut state = json!({"fight": Report::essentials(&json)?, "version": 2});
        for field in ["turn", "kits"].into_iter().filter(|field| has(field)) {
            state[field] = json[field].clone();
        }
        return Ok(("review", state));
    }
    check_scenario(&json, is_link)
}

fn check_scenario(json: &Value, is_link: bool) -> Result<(&'static str, Value), Failure> {
    let has = |field| json.get(field).is_some();
    let scenario = Scenario::read(json)?;
    let mut version = scenario.least_version();
    version = version.max(Options::read(json)?.least_version());
    if has("build") {
        version = version.max(BuildOptions::read(json, &scenario)?.least_version());
    }
    for plan in Plan::read_compared(Node::root(json), &scenario.data)? {
        version = version.max(plan.least_version());
    }
    let stated = Node::root(json)
        .optional("version", |it| it.whole(1..=u32::MAX))?
        .unwrap_or(1);
    if is_link {
        // Whatever made it has settled its version.
        version = stated;
    } else if has("page") {
        // Only the page reads that field, so the document is taken at its word.
        version = version.max(stated);
    }

    let mut state = scenario.to_json();
    for field in Scenario::OTHER_FIELDS {
        if has(field) {
            state[field] = json[field].clone();
        }
    }
    if version > 1 {
        state["version"] = version.into();
    }
    let page = if has("combo") || has("turns") {
        "odds"
    } else if has("build") {
        "build"
    } else {
        "best"
    };
    Ok((page, state))
}
