//! On which turn the target dies, and at what cost.

use leekodds_documents::{Milestones, is_undecided};
use leekodds_game::Side;
use leekodds_game::internal::{Band, Reading};
use leptos::prelude::*;

use super::extensions::Extensions;
use super::life_bar::{LifeBar, Split};
use super::milestones;
use super::prospects::{Focus, Prospects};
use crate::leek::describe_target;
use crate::platform::words;
use crate::widgets::{Headline, Verdict, dynamic, lettered};

#[component]
pub(super) fn DuelAnswer(prospects: Prospects, extensions: Extensions) -> impl IntoView {
    let control = prospects.live.control;
    let verdict = Signal::derive(move || Some(prospects.selected()?.verdict()));
    let list = move |word: fn(&Focus) -> Vec<String>| {
        move || prospects.selected().map(|it| word(&it).join(" · "))
    };
    let split = Memo::new(move |_| prospects.selected()?.split());
    let goes_on = Memo::new(move |_| prospects.selected().is_some_and(|it| it.can_go_on()));
    view! {
        <Headline control verdict>
            <p class="facts">
                <span>{list(Focus::facts)}" "</span>
                <span class="risks">{list(Focus::risks)}</span>
            </p>
            <LifeBar split control />
            <div class="next">{dynamic(move || goes_on.get().then(|| extensions.play_on_button()))}</div>
        </Headline>
    }
}

impl Focus {
    pub(super) fn verdict(&self) -> Verdict {
        let dead_by = &self.course().dead_by[Side::Target];
        let round = Milestones::of(dead_by).map(|it| it.key);
        let Some((round, sentence)) = round.zip(milestones::describe(dead_by)) else {
            return self.survival();
        };
        let mut sentence = t!("full_stop", text = self.lettered(sentence));
        if let Some((_, band)) = self.at_the_end(Side::Target).filter(|(_, it)| it.low > 0) {
            sentence = format!("{sentence} {}", t!("it_ends_on", life = self.life(band)));
        }
        let verdict = Verdict {
            caption: t!("by_turn", turn = round + 1),
            ..Verdict::of_reading(dead_by[round], sentence)
        };
        if self.prospect().review.counts_a_refused_step() {
            verdict.if_allowed(dead_by[round])
        } else {
            verdict
        }
    }

    fn lettered(&self, text: String) -> String {
        lettered(self.index, self.outcome.output.len(), text)
    }

    /// No death is in sight, so the sentence says how far the plan gets.
    fn survival(&self) -> Verdict {
        let Some((kill, band)) = self.at_the_end(Side::Target) else {
            return Verdict::pending();
        };
        let target = describe_target(&self.leeks().target);
        let turns = self.plan().turns.len();
        let life = self.life(band);
        let sentence = match self.course().samples.filter(|_| kill.is_estimate()) {
            None => t!("survives", target = target, turns = turns),
            Some(samples) => t!(
                "survived_samples",
                target = target,
                turns = turns,
                samples = samples
            ),
        };
        let sentence = format!("{sentence} {}", t!("it_ends_on", life = life));
        Verdict::of_reading(kill, self.lettered(sentence))
    }

    /// A leek's chance of being dead after the last turn, and its life then.
    fn at_the_end(&self, side: Side) -> Option<(Reading, &Band)> {
        let course = self.course();
        Some((*course.dead_by[side].last()?, course.bands[side].last()?))
    }

    /// A life as a range that holds always, or else nine times in ten.
    fn life(&self, band: &Band) -> String {
        let is_whole = (band.low, band.high) == (band.min, band.max);
        let extent = match (self.course().is_exact(), is_whole) {
            (true, true) => "always",
            (true, false) => "mostly",
            (false, true) => "steady",
            (false, false) => "estimated",
        };
        let range = words().range(band.low, band.high);
        t!("life_range", range = range, extent = extent)
    }

    pub(super) fn facts(&self) -> Vec<String> {
        let mut facts = Vec::new();
        if let Some((death, band)) = self.at_the_end(Side::Caster) {
            let life = i64::from(self.leeks().caster.life);
            let is_untouched = (band.min, band.max) == (life, life);
            if band.high > 0 && !is_untouched {
                facts.push(t!("you_end_on", life = self.life(band)));
            }
            if death.is_estimate() && death.value() == 0.0 {
                facts.push(t!("risk_of_dying", chance = words().reading(death)));
            }
        }
        facts
    }

    pub(super) fn risks(&self) -> Vec<String> {
        let mut risks = Vec::new();
        if self.prospect().review.counts_a_refused_step() {
            risks.push(t!("not_legal"));
        }
        let dead_by = &self.course().dead_by[Side::Caster];
        if let Some(Milestones { last: round, .. }) = Milestones::of(dead_by) {
            let chance = milestones::chance(dead_by[round]);
            risks.push(t!("you_die_by", turn = round + 1, chance = chance));
        }
        risks
    }

    fn split(&self) -> Option<Split> {
        let (_, band) = self.at_the_end(Side::Target)?;
        let left = band.median as f64;
        let taken = (f64::from(self.leeks().target.life) - left).max(0.0);
        let title = match self.course().samples {
            Some(samples) => t!("bar_median_estimated", samples = samples),
            None => t!("bar_median"),
        };
        Some(Split {
            title,
            direct: (taken, t!("bar_taken")),
            poison: None,
            left,
        })
    }

    /// Whether both leeks may still be standing, with something left to play.
    fn can_go_on(&self) -> bool {
        is_undecided(self.course()) && self.plan().has_room()
    }
}
