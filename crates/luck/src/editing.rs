//! What a form does to a rule.

use crate::Parameter::{C, Hits, P, Size};
use crate::rule::Draft;
use crate::{Model, Parameter, prd};

impl Draft {
    /// A parameter's value, if it is stated.
    pub fn get(&self, parameter: Parameter) -> Option<f64> {
        let given = self.given.iter().find(|(given, _)| *given == parameter);
        given.map(|&(_, value)| value)
    }

    /// States a parameter or leaves it out. PRD takes its chance or its constant, not both.
    pub fn set(&mut self, parameter: Parameter, value: Option<f64>) {
        let is_rate = |parameter| matches!(parameter, P | C);
        self.given
            .retain(|&(other, _)| other != parameter && !(is_rate(other) && is_rate(parameter)));
        self.given.extend(value.map(|value| (parameter, value)));
    }

    /// The chance that the rule is built around, however it states it.
    pub fn rate(&self) -> Option<f64> {
        let of_bag = || Some(self.get(Hits)? / self.get(Size)?);
        self.get(P).or(self.get(C).map(prd::rate)).or_else(of_bag)
    }

    /// Changes the model, and keeps the rate and the numbers that the two share.
    pub fn set_model(&mut self, model: Model) {
        let rate = self.rate();
        let bag = rate.map(smallest_bag);
        let value = |parameter: Parameter| match parameter {
            C => None,
            _ if parameter.is_start() => None,
            P if self.needs_chance() => None,
            P => rate,
            Size => bag.map(|(size, _)| size).or(Some(Size.usual())),
            Hits => bag.map(|(_, hits)| hits).or(Some(Hits.usual())),
            _ => self.get(parameter).or(Some(parameter.usual())),
        };
        let given = |&parameter: &Parameter| Some((parameter, value(parameter)?));
        *self = Self {
            model,
            given: model.parameters().iter().filter_map(given).collect(),
            featured: self.featured.filter(|_| model.hits_once()),
        };
    }

    /// Goes back to the model of an `earlier` draft. That gives the numbers which this one has no
    /// place for, if they still suit the others.
    pub fn return_to(&mut self, earlier: &Self) {
        let is_forgotten = |(parameter, _): &&(Parameter, f64)| {
            !matches!(parameter, P | C | Size | Hits) && self.get(*parameter).is_none()
        };
        let mut recalled = self.clone();
        recalled
            .given
            .extend(earlier.given.iter().filter(is_forgotten));
        recalled.set_model(earlier.model);
        if recalled.check(self.needs_chance()).is_ok() {
            *self = recalled;
        } else {
            self.set_model(earlier.model);
        }
    }

    /// The same rule, from a fresh start.
    #[must_use]
    pub fn fresh(&self) -> Self {
        let mut fresh = self.clone();
        fresh.given.retain(|(parameter, _)| !parameter.is_start());
        if let Some(featured) = &mut fresh.featured {
            featured.start_guaranteed = false;
        }
        fresh
    }

    /// For a plain bag, the longest wait from one success to the next: the winners of one bag all
    /// come first, and those of the next all come last.
    pub fn longest_gap(&self) -> Option<f64> {
        let hits = self.get(Hits).filter(|&hits| hits > 0.0)?;
        let gap = 2.0 * (self.get(Size)? - hits) + 1.0;
        self.featured.is_none().then_some(gap)
    }
}

/// The tokens and the winners of the smallest bag, from ten up, that has a rate. Failing that, the
/// nearest of the largest.
fn smallest_bag(rate: f64) -> (f64, f64) {
    let largest = *Size.range().end();
    let mut sizes = (Size.usual() as u32..largest as u32).map(f64::from);
    let is_exact = |size: &f64| (rate * size - (rate * size).round()).abs() < 1e-9;
    let size = sizes.find(is_exact).unwrap_or(largest);
    (size, (rate * size).round())
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::Parameter::{Hard, Soft};

    fn draft(model: Model, given: &[(Parameter, f64)]) -> Draft {
        Draft {
            model,
            given: given.to_vec(),
            featured: None,
        }
    }

    #[test]
    fn the_rate_survives_every_change_of_model() {
        let mut rule = draft(Model::Independent, &[(P, 0.006)]);
        for &model in Model::VARIANTS.iter().chain(Model::VARIANTS) {
            rule.set_model(model);
            assert_eq!(rule.rate(), Some(0.006), "{model:?}");
            assert_eq!(rule.check(false).unwrap().draft(), &rule);
        }
        let by_constant = draft(Model::Prd, &[(C, 0.084_744_091_852_317)]);
        assert!((by_constant.rate().unwrap() - 0.25).abs() < 1e-9);
    }

    #[test]
    fn a_model_that_is_chosen_again_has_its_numbers_back() {
        let given = [
            (P, 0.006),
            (Soft, 74.0),
            (Parameter::Step, 0.06),
            (Hard, 90.0),
        ];
        let soft = draft(Model::SoftPity, &given);
        for &model in Model::VARIANTS {
            let mut rule = soft.clone();
            rule.set_model(model);
            rule.return_to(&soft);
            assert!(
                given.iter().all(|&(it, value)| rule.get(it) == Some(value)),
                "{model:?}"
            );
        }
    }

    #[test]
    fn a_gap_can_span_two_bags() {
        let bag = draft(Model::ShuffleBag, &[(Size, 20.0), (Hits, 5.0)]);
        assert_eq!(bag.longest_gap(), Some(31.0));
    }
}
