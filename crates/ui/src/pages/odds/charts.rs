//! The distribution and its running total, on one axis with one crosshair.

use std::borrow::Cow;

use leekodds_core::{Chance, Discrete, Mixed};
use leekodds_game::internal::Estimate;
use leekodds_game::{Figure, Leek};
use leekodds_plot::{self as plot, Axis, Ink, Mark, Stem, shapes};
use leekodds_worker::jobs::View;
use leekodds_worker::tasks::{Figures, OddsTask};
use leptos::prelude::*;
use strum::VariantArray;

use super::results::Latest;
use crate::jobs::{Outcome, Shared};
use crate::platform::{labelled, words};
use crate::state::{edit, watch};
use crate::widgets::{
    Chart, Column, Curve, Plot, Rows, chance_axis, dynamic, estimated, message, paragraph, plotted,
    segmented, select, series_name, whole_axis,
};

type Shown = Shared<Outcome<OddsTask>>;

#[component]
pub(super) fn Charts(laws: Latest) -> impl IntoView {
    // The axis holds still while the life line is dragged along it.
    let frozen = RwSignal::new(None::<Axis>);
    let axis = Memo::new(move |_| frozen.get().or_else(|| laws.get()?.axis()));
    let on_drag = Callback::new(move |position: Option<f64>| {
        frozen.set(position.and(axis.get_untracked()));
        if let Some(life) = position {
            let life = (life.round() as i32).clamp(1, Leek::MAX_LIFE);
            edit(|all| all.target.set_life(life));
        }
    });
    let cursor = RwSignal::new(None);
    let at_most = watch(|all| all.display.at_most);
    let asked = watch(|all| all.display.view);
    let view = move || {
        let shown = laws.get().filter(|shown| shown.task.view == asked.get());
        shown.map_or(asked.get(), |shown| shown.output.view)
    };
    let views = move || {
        let set = |view| edit(|all| all.display.view = view);
        select(t!("show"), labelled("view", View::VARIANTS), view, set)
    };
    let sides = vec![(false, t!("at_least")), (true, t!("at_most"))];
    let set_side = |at_most| edit(|all| all.display.at_most = at_most);
    let gaps = Memo::new(move |_| {
        laws.map(|shown| {
            (
                shown
                    .selected()
                    .law
                    .refusal()
                    .filter(|_| shown.selected().charted().is_none()),
                shown.selected().curve.refusal(),
            )
        })
    });
    let explain_gaps = move || match gaps.get() {
        (Some(why), _) => vec![
            message(t!("no_chart", reason = words().explain(&why))),
            views(),
        ],
        (None, Some(why)) => vec![paragraph(
            "hint",
            t!("no_curve", reason = words().explain(&why)),
        )],
        (None, None) => Vec::new(),
    };
    let has_atoms = Memo::new(move |_| {
        let has_any = |curve: &Mixed| curve.atoms().iter().any(|atom| atom.p < 1.0);
        laws.map(|shown| shown.selected().curve.ready().is_some_and(has_any))
    });
    let distribution = plotted(move || laws.get()?.distribution(axis.get()?));
    let cumulative = plotted(move || Some(laws.get()?.cumulative(axis.get()?, at_most.get())));
    view! {
        <div class="card charts">
            <Chart name="distribution" plot=distribution control=laws.control cursor on_drag>
                <div class="unlabelled">{views()}</div>
            </Chart>
            <Chart name="cumulative" plot=cumulative control=laws.control cursor on_drag>
                {segmented(t!("running_total"), sides, move || at_most.get(), set_side)}
            </Chart>
            {dynamic(explain_gaps)}
            {dynamic(move || has_atoms.get().then(|| paragraph("hint", t!("atoms_help"))))}
        </div>
    }
}

impl Shown {
    fn laws(&self) -> impl Iterator<Item = (usize, &Discrete)> {
        self.output
            .combos
            .iter()
            .enumerate()
            .filter_map(|(index, combo)| Some((index, combo.charted()?)))
    }

    /// The bars of one combo. An estimate has too few draws to give each value a height of its own.
    fn heights<'a>(&self, index: usize, law: &'a Discrete) -> Cow<'a, [f64]> {
        let figures = &self.output.combos[index];
        match figures.estimated_law().and(figures.estimates.as_ref()) {
            Some(estimates) => shapes::binned(law.pmf(), estimates.samples).into(),
            None => law.pmf().into(),
        }
    }

    /// The target's life, if the axis counts damage.
    fn life(&self) -> Option<i64> {
        matches!(self.output.figure, Figure::Damage(_))
            .then_some(self.scenario().target.life.into())
    }

    /// It takes in the life line if that is near enough to leave the distribution room.
    fn axis(&self) -> Option<Axis> {
        let (low, high) = self
            .support()
            .filter(|_| self.selected().charted().is_some())?;
        let reach = (high - low).max(8) / 2;
        let life = self
            .life()
            .filter(|life| (low - reach..=high + reach).contains(life));
        Some(whole_axis(
            life.unwrap_or(low).min(low),
            life.unwrap_or(high).max(high),
        ))
    }

    /// The killing side, and the line that bounds it.
    fn killing(&self, axis: &Axis) -> (Option<Mark>, Option<Mark>) {
        match (self.life(), self.output.figure) {
            (Some(life), _) => (
                Some(Mark::Shade {
                    from: life as f64 - 0.5,
                    to: axis.to,
                }),
                Some(Mark::Rule {
                    at: life as f64 - 0.5,
                    label: t!("life_line", life = life),
                }),
            ),
            (None, Figure::TargetLife(_)) if axis.from < 0.5 => (
                Some(Mark::Shade {
                    from: axis.from,
                    to: 0.5,
                }),
                None,
            ),
            (None, _) => (None, None),
        }
    }

    fn names(&self) -> Vec<(Ink, String)> {
        self.laws()
            .filter(|_| self.is_comparison())
            .map(|(index, _)| (Ink::Series(index), series_name(index)))
            .collect()
    }

    fn distribution(&self, x: Axis) -> Option<Plot> {
        let own = self.task.selected;
        let law = self.selected().charted()?;
        let heights = self.heights(own, law);
        let curve = self.selected().curve.ready();
        let density = curve.map(shapes::density).unwrap_or_default();
        // Another combo's spike must not flatten the selected one.
        let tallest = self
            .laws()
            .map(|(index, law)| shapes::ceiling(&self.heights(index, law)))
            .fold(0.0, f64::max);
        let bars = tallest.min(3.0 * shapes::ceiling(&heights));
        let top = 1.08
            * density
                .iter()
                .map(|&(_, height)| height)
                .fold(bars, f64::max)
                .min(2.0 * bars);
        let stem = |at: f64, weight: f64| Stem {
            at,
            weight,
            label: match self.selected().estimated_law() {
                Some(it) => words().reading(it.between(at as i64, at as i64)),
                None => words().percent(Chance::new(weight)),
            },
        };
        // With no curve to take atoms from, the bars that the axis cuts off get stems.
        let stems: Vec<Stem> = match curve {
            Some(curve) => curve
                .atoms()
                .iter()
                .map(|atom| stem(atom.at, atom.p))
                .collect(),
            None => (law.min()..)
                .zip(heights.iter().copied())
                .filter(|&(_, chance)| chance > top)
                .map(|(at, chance)| stem(at as f64, chance))
                .collect(),
        };

        let (shade, rule) = self.killing(&x);
        let mut legend = vec![(Ink::Pale(own), t!("game_rolls"))];
        if !density.is_empty() && !self.is_comparison() {
            legend.push((Ink::Series(own), t!("unrounded")));
        }
        legend.extend(self.names());
        if shade.is_some() {
            legend.push((Ink::Highlight, t!("killing_side")));
        }
        let mut marks: Vec<Mark> = shade.into_iter().collect();
        marks.push(Mark::Bars {
            start: law.min(),
            heights: heights.into_owned(),
            ink: Ink::Pale(own),
        });
        let outlined = self
            .laws()
            .filter(|&(index, _)| index != own || self.is_comparison() && density.is_empty());
        marks.extend(outlined.map(|(index, law)| Mark::Line {
            points: shapes::outline(law.min(), &self.heights(index, law)),
            ink: Ink::Series(index),
        }));
        marks.push(Mark::Line {
            points: density,
            ink: Ink::Series(own),
        });
        marks.push(Mark::Stems(stems));
        marks.extend(rule);

        let column = |(index, _)| self.exactly(index);
        Some(self.plot(
            t!("distribution_of", quantity = self.quantity()),
            plot::Chart {
                x,
                y: chance_axis(top),
                marks,
                legend,
            },
            self.laws().map(column).collect(),
            self.curve(t!("unrounded_density"), |curve, x| curve.density().eval(x)),
        ))
    }

    fn cumulative(&self, x: Axis, at_most: bool) -> Plot {
        let (shade, rule) = self.killing(&x);
        let mut marks: Vec<Mark> = shade.into_iter().collect();
        let mut legend = self.names();
        if let Some(curve) = self
            .selected()
            .curve
            .ready()
            .filter(|_| !self.is_comparison())
        {
            marks.push(Mark::Line {
                points: shapes::cumulative(curve, &x, !at_most),
                ink: Ink::Neutral,
            });
            legend.extend([
                (Ink::Series(0), t!("game_rolls")),
                (Ink::Neutral, t!("unrounded")),
            ]);
        }
        marks.extend(self.laws().map(|(index, law)| Mark::Line {
            points: shapes::staircase(law, &x, !at_most),
            ink: Ink::Series(index),
        }));
        marks.extend(rule);
        if let Some(life) = self.life()
            && (x.from..=x.to).contains(&(life as f64))
        {
            for (index, law) in self.laws() {
                let kill = law.at_least(life);
                let chance = if at_most { !kill } else { kill };
                marks.push(Mark::Dot {
                    at: (life as f64 - 0.5, chance.value()),
                    ink: Ink::Series(index),
                });
            }
        }

        let column = |(index, _)| self.tail(index, at_most);
        let title = t!(
            "cumulative_of",
            side = if at_most { "most" } else { "least" },
            quantity = self.quantity()
        );
        self.plot(
            title,
            plot::Chart {
                x,
                y: chance_axis(1.0),
                marks,
                legend,
            },
            self.laws().map(column).collect(),
            self.curve(
                t!("unrounded"),
                if at_most {
                    Mixed::at_most
                } else {
                    Mixed::at_least
                },
            ),
        )
    }

    fn plot(
        &self,
        title: String,
        chart: plot::Chart,
        columns: Vec<Column>,
        curve: Option<Curve>,
    ) -> Plot {
        let (first, last) = self.support().unwrap_or_default();
        let estimates = self.output.combos.iter().filter_map(Figures::estimated_law);
        let margin = estimates.map(Estimate::margin).fold(0.0, f64::max);
        Plot {
            title: estimated(title, margin),
            chart,
            x_name: self.quantity(),
            rows: Rows::all(first, last),
            columns,
            curve,
        }
    }
}
