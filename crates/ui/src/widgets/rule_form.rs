//! The fields of a luck rule, which the Luck page and the criticals of a combo share.

use leekodds_luck::internal::{Draft, Featured};
use leekodds_luck::{Model, Parameter, Rule};
use leptos::prelude::*;
use strum::VariantArray;

use super::controls::{checkbox, select};
use super::field::{Field, Restore, refusal};
use super::layout::{Disclosure, dynamic, message};
use crate::platform::{label, labelled};

/// The two ways to state a rate. Each displaces the other.
const RATES: [Parameter; 2] = [Parameter::P, Parameter::C];

/// Such as "Soft pity, featured".
pub(crate) fn rule_name(rule: &Rule) -> String {
    let name = label("model", rule.draft().model);
    match rule.draft().featured {
        Some(_) => t!("featured_rule", rule = name),
        None => name,
    }
}

#[component]
pub(crate) fn RuleForm(
    /// `None` as the form is about to go.
    rule: Signal<Option<Rule>>,
    on_change: Callback<Rule>,
    /// A rule for criticals may leave its chance to agility.
    #[prop(optional)]
    for_criticals: bool,
) -> impl IntoView {
    let draft = Memo::new(move |last: Option<&Draft>| {
        let current = rule.get().map(|rule| rule.draft().clone());
        current
            .or(last.cloned())
            .expect("a form starts with a rule")
    });
    let form = Form {
        draft,
        on_change,
        for_criticals,
        refused: RwSignal::new(None),
    };
    let model = Memo::new(move |_| draft.read().model);
    let mut models = Model::VARIANTS.to_vec();
    models.retain(|model| model.hits_once() || !for_criticals);
    let left = StoredValue::new(Vec::<Draft>::new());
    let set_model = move |model| {
        form.choose(|draft| {
            let mut left = left.write_value();
            left.retain(|it| it.model != draft.model);
            left.push(draft.clone());
            match left.iter().find(|it| it.model == model) {
                Some(earlier) => draft.return_to(earlier),
                None => draft.set_model(model),
            }
        });
    };
    let fields = move || {
        let model = model.get();
        untrack(|| form.fields(model))
    };
    view! {
        {select(t!("rule"), labelled("model", &models), move || model.get(), set_model)}
        {dynamic(fields)}
        {dynamic(move || form.refused.get().map(message))}
    }
}

#[derive(Clone, Copy)]
struct Form {
    draft: Memo<Draft>,
    on_change: Callback<Rule>,
    for_criticals: bool,
    /// Why the last choice was refused. Fields show their own reasons.
    refused: RwSignal<Option<String>>,
}

/// Whether a parameter waits under "More options".
fn is_rare(parameter: Parameter) -> bool {
    parameter.is_start() || parameter == Parameter::C
}

impl Form {
    fn change(self, change: impl FnOnce(&mut Draft)) -> Result<(), String> {
        let mut draft = self.draft.get_untracked();
        change(&mut draft);
        let label_of = |name: &str| {
            let mut parameters = draft.model.parameters().iter();
            let parameter = parameters.find(|&&it| <&str>::from(it) == name)?;
            Some(label("parameter", *parameter))
        };
        let rule = draft.check(self.for_criticals);
        self.on_change
            .run(rule.map_err(|fault| refusal(&fault, label_of))?);
        Ok(())
    }

    fn choose(self, change: impl FnOnce(&mut Draft)) {
        self.refused.try_set(self.change(change).err());
    }

    fn fields(self, model: Model) -> Vec<AnyView> {
        let parameters = move |rare| {
            let all = model.parameters().iter().copied();
            all.filter(move |&parameter| is_rare(parameter) == rare)
        };
        // What is set must not act unseen, least of all in a link.
        let set = Memo::new(move |_| {
            let draft = self.draft.read();
            let given = parameters(true).filter(|&it| draft.get(it).is_some_and(|it| it > 0.0));
            given.count() + usize::from(draft.featured.is_some())
        });
        let more = view! {
            <Disclosure class="more" title=move || t!("more_options", count = set.get())
                starts_open={set.get() > 0}>
                {Vec::from_iter(parameters(true).map(|parameter| self.field(parameter)))}
                {model.hits_once().then(|| self.featured())}
            </Disclosure>
        };
        let usual = parameters(false).map(|parameter| self.field(parameter));
        usual.chain([more.into_any()]).collect()
    }

    fn field(self, parameter: Parameter) -> AnyView {
        let get = move || {
            let value = self.draft.read().get(parameter);
            value.or(parameter.is_start().then_some(0.0))
        };
        let set = move |value| self.change(|draft| draft.set(parameter, value));
        let mut field = Field::checked(label("parameter", parameter), get, set);
        if RATES.contains(&parameter) {
            field = field.restored_by(move || self.rate_checkpoint());
        }
        let (min, max) = parameter.range().into_inner();
        let field = match parameter {
            _ if parameter.is_start() => field.limits(min, max),
            // Tables of the constant give it as a fraction.
            Parameter::C => field.decimal().limits(min, max).slider(min, max, 0.001),
            Parameter::P if self.for_criticals => field
                .percent()
                .slider(0, 100, 0.1)
                .or_empty(t!("from_agility")),
            _ if parameter.is_chance() => field.percent().slider(0, 100, 0.1),
            Parameter::Price => field.limits(min, max).slider(min, 300, 1.0),
            _ => field.limits(min, max).slider(min, 100, 1.0),
        };
        field.view()
    }

    fn rate_checkpoint(self) -> Restore {
        let stated = |rate| Some((rate, Some(self.draft.read().get(rate)?)));
        let (rate, value) = RATES
            .into_iter()
            .find_map(stated)
            .unwrap_or((Parameter::P, None));
        Box::new(move || _ = self.change(|draft| draft.set(rate, value)))
    }

    fn featured(self) -> AnyView {
        let featured = Memo::new(move |_| self.draft.read().featured);
        let is_featured = Memo::new(move |_| featured.read().is_some());
        let switch = move |is_on: bool| {
            let usual = Featured {
                share: 0.5,
                guarantee: true,
                start_guaranteed: false,
            };
            self.choose(|draft| draft.featured = is_on.then_some(usual));
        };
        let flag = move |text, get: fn(Featured) -> bool, set: fn(&mut Featured, bool)| {
            let set = move |is_on| {
                self.choose(|draft| draft.featured.iter_mut().for_each(|it| set(it, is_on)));
            };
            checkbox(text, move || featured.get().is_some_and(get), set)
        };
        let set_share = move |share: Option<f64>| {
            self.change(|draft| {
                if let Some((featured, share)) = draft.featured.as_mut().zip(share) {
                    featured.share = share;
                }
            })
        };
        // Only a rule with a guarantee can start with one, so each of the two flags moves the other.
        let fields = move || {
            let share = move || Some(featured.get()?.share);
            let share = Field::checked(t!("featured_share"), share, set_share);
            let guarantee = flag(
                t!("guarantee"),
                |it| it.guarantee,
                |it, is_on| {
                    it.guarantee = is_on;
                    it.start_guaranteed &= is_on;
                },
            );
            let start = flag(
                t!("start_guaranteed"),
                |it| it.start_guaranteed,
                |it, is_on| {
                    it.start_guaranteed = is_on;
                    it.guarantee |= is_on;
                },
            );
            vec![share.percent().slider(0, 100, 1.0).view(), guarantee, start]
        };
        view! {
            {checkbox(t!("featured"), move || is_featured.get(), switch)}
            {dynamic(move || if is_featured.get() { fields() } else { Vec::new() })}
        }
        .into_any()
    }
}
