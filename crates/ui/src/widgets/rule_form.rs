//! The fields of a luck rule, which the Luck page and the criticals of a combo share.

use leekodds_luck::{Model, Parameter};
use leptos::prelude::*;
use serde_json::{Value, json};
use strum::VariantArray;

use super::{Field, checkbox, dynamic, fold_out, message, select};
use crate::state::{label, labelled};

/// A rule's JSON, and the way to replace it, which may refuse with a reason.
#[derive(Clone, Copy)]
struct Form {
    rule: Memo<Value>,
    store: Callback<Value, Result<(), String>>,
    for_criticals: bool,
    /// Why the last choice was refused. Fields show their own reasons.
    refusal: RwSignal<Option<String>>,
}

/// The rule that makes the hits: a featured rule's base, or the rule itself.
fn base(rule: &Value) -> &Value {
    rule.get("base").unwrap_or(rule)
}

fn base_mut(rule: &mut Value) -> &mut Value {
    if rule.get("base").is_some() {
        &mut rule["base"]
    } else {
        rule
    }
}

/// Such as "Soft pity, featured".
pub(crate) fn rule_name(rule: &Value) -> String {
    let name = model_of(rule).map_or_else(|| t!("game_criticals"), |model| label("model", model));
    if rule.get("base").is_some() {
        t!("featured_rule", rule = name)
    } else {
        name
    }
}

fn model_of(rule: &Value) -> Option<Model> {
    Model::VARIANTS
        .iter()
        .copied()
        .find(|&model| base(rule)["model"] == <&str>::from(model))
}

/// Where a parameter starts, and where its slider ends.
fn usual(parameter: Parameter) -> (f64, f64) {
    match parameter {
        Parameter::Soft => (5.0, 100.0),
        Parameter::Hard | Parameter::Size => (10.0, 100.0),
        Parameter::Price => (20.0, 300.0),
        Parameter::Hits => (2.0, 100.0),
        _ => (0.1, 100.0),
    }
}

impl Form {
    fn change(self, change: impl FnOnce(&mut Value)) -> Result<(), String> {
        let mut rule = self.rule.get_untracked();
        change(&mut rule);
        self.store.run(rule)
    }

    fn choose(self, change: impl FnOnce(&mut Value)) {
        self.refusal.try_set(self.change(change).err());
    }

    /// Keeps the numbers that the two models share.
    fn set_model(self, model: Model) {
        self.choose(|rule| {
            let mut new = json!({"model": <&str>::from(model)});
            for &parameter in model
                .parameters()
                .iter()
                .filter(|parameter| !parameter.is_start() && **parameter != Parameter::C)
            {
                let name: &str = parameter.into();
                let fresh =
                    (parameter != Parameter::P || !self.for_criticals).then(|| usual(parameter).0);
                new[name] = base(rule)[name].as_f64().or(fresh).into();
            }
            *(if model.hits_once() {
                base_mut(rule)
            } else {
                rule
            }) = new;
        });
    }

    fn field(self, parameter: Parameter) -> AnyView {
        let name: &str = parameter.into();
        let set = move |value: Option<f64>| {
            self.change(|rule| {
                // PRD takes its chance or its constant, not both.
                if let (Parameter::P | Parameter::C, Some(fields)) =
                    (parameter, base_mut(rule).as_object_mut())
                {
                    fields.retain(|other, _| other != "p" && other != "c");
                }
                base_mut(rule)[name] = value.into();
            })
        };
        let get = move || {
            base(&self.rule.read())[name]
                .as_f64()
                .or(parameter.is_start().then_some(0.0))
        };
        let (field, (min, max)) = (
            Field::checked(label("parameter", parameter), get, set),
            parameter.range().into_inner(),
        );
        let field = match parameter {
            _ if parameter.is_start() => field.limits(min, max),
            _ if parameter.is_chance() => field.percent().slider(0, 100, 0.1),
            _ => field.limits(min, max).slider(min, usual(parameter).1, 1.0),
        };
        if parameter == Parameter::P && self.for_criticals {
            field.or_empty(t!("from_agility"))
        } else {
            field
        }
        .view()
    }

    fn flag(self, text: String, name: &'static str) -> AnyView {
        let set = move |is_on: bool| {
            self.choose(|rule| {
                rule[name] = is_on.into();
                rule["start_guaranteed"] =
                    (rule["start_guaranteed"] == true && rule["guarantee"] == true).into();
            });
        };
        checkbox(text, move || self.rule.read()[name] == true, set)
    }

    fn featured(self) -> Vec<AnyView> {
        let is_featured = Memo::new(move |_| self.rule.read().get("base").is_some());
        let switch =
            move |is_on| {
                self.choose(|rule| *rule = if is_on { json!({
                "model": "featured", "base": base(rule), "share": 0.5, "guarantee": true,
            }) } else { base(rule).clone() });
            };
        let fields = move || {
            if !is_featured.get() {
                return Vec::new();
            }
            let share = Field::checked(
                t!("featured_share"),
                move || self.rule.read()["share"].as_f64(),
                move |share| self.change(|rule| rule["share"] = share.into()),
            );
            vec![
                share.percent().slider(0, 100, 1.0).view(),
                self.flag(t!("guarantee"), "guarantee"),
                self.flag(t!("start_guaranteed"), "start_guaranteed"),
            ]
        };
        vec![
            checkbox(t!("featured"), move || is_featured.get(), switch),
            dynamic(fields),
        ]
    }

    fn fields(self, model: Model) -> Vec<AnyView> {
        let is_rare = |parameter: &Parameter| parameter.is_start() || *parameter == Parameter::C;
        let fields = move |rare: bool| {
            model
                .parameters()
                .iter()
                .filter(move |parameter| is_rare(parameter) == rare)
                .map(move |&parameter| self.field(parameter))
        };
        let more = move || {
            fields(true)
                .chain(if model.hits_once() {
                    self.featured()
                } else {
                    Vec::new()
                })
                .collect()
        };
        fields(false)
            .chain([fold_out("more", || t!("more_options"), more)])
            .collect()
    }
}

/// A rule for criticals may leave its chance to agility.
pub(crate) fn rule_form(
    rule: Memo<Value>,
    store: Callback<Value, Result<(), String>>,
    for_criticals: bool,
) -> Vec<AnyView> {
    let form = Form {
        rule,
        store,
        for_criticals,
        refusal: RwSignal::new(None),
    };
    let model = Memo::new(move |_| model_of(&rule.read()).unwrap_or(Model::Independent));
    let models: Vec<Model> = Model::VARIANTS
        .iter()
        .copied()
        .filter(|model| model.hits_once() || !for_criticals)
        .collect();
    vec![
        select(
            t!("rule"),
            labelled("model", &models),
            move || model.get(),
            move |model| form.set_model(model),
        ),
        dynamic(move || {
            let model = model.get();
            untrack(|| form.fields(model))
        }),
        dynamic(move || form.refusal.get().map(message).into_iter().collect()),
    ]
}
