//! A combo cut down to what one figure needs.

use std::ops::Range;

use leekodds_luck::Machine;

use super::Goal;
use super::layer::Axis;
use super::needs::{Kept, KeptLines, Needs};
use crate::Side::{Caster, Target};
use crate::measure::{ENDLESS, Meter};
use crate::outlook::{Forecast, Outlook};
use crate::rules::{Action, Cast, Effects, Lasting, Linear, Scale, Use};
use crate::{Fight, Refusal, Span, Stat, Stats};

pub(crate) struct Plan<'a> {
    pub(super) base: [Stats; 2],
    pub(super) effects: Effects,
    pub(super) meter: Meter,
    pub(super) luck: Option<&'a Machine>,
    pub(super) stages: Vec<Stage>,
    /// One before each stage, and one after the last.
    pub(super) points: Vec<Point>,
    /// The stage from which criticals come out of a bag.
    pub(super) bag_from: Option<usize>,
}

pub(super) struct Stage {
    pub(super) step: Use,
    pub(super) method: Method,
    /// The most life that the target can have, past which damage makes no difference.
    pub(super) target_life: i64,
}

/// The quickest way to apply a use that is still right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    /// It only moves the dense axis, by the same amounts everywhere.
    Convolve,
    /// Its amounts do not depend on the lives, although its outcome does.
    Replay,
    /// They do, so the rules are played for each pair of lives.
    Play,
}

/// What is followed between two stages.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) needs: Needs,
    pub(super) axis: Axis,
    /// A target with at most this life ends up dead.
    pub(super) doomed: i64,
    /// A target with more than this life survives, if that is all that is asked.
    pub(super) in_reach: i64,
}

/// The forecasts of a whole combo.
struct Survey<'a> {
    forecasts: Vec<Forecast>,
    steps: Vec<Range<usize>>,
    end: Outlook<'a>,
}

impl<'a> Survey<'a> {
    fn new(fight: &'a Fight, uses: &[Use], meter: Meter) -> Self {
        let mut end = Outlook::new(fight, meter.score.vitals);
        let mut forecasts = Vec::with_capacity(uses.iter().map(|step| step.lines.len()).sum());
        let play = |step| {
            let first = forecasts.len();
            end.play(step, &mut forecasts);
            first..forecasts.len()
        };
        Self {
            steps: uses.iter().map(play).collect(),
            forecasts,
            end,
        }
    }

    fn step(&self, index: usize) -> &[Forecast] {
        &self.forecasts[self.steps[index].clone()]
    }

    /// For each step its lines that matter, and the needs before each step and after the last.
    fn walk_back(&self, uses: &[Use], goal: Goal) -> (Vec<KeptLines>, Vec<Needs>) {
        let mut now = Needs::at_end(goal, &self.end);
        let (mut kept, mut needs) = (
            vec![KeptLines::new(); uses.len()],
            vec![now; uses.len() + 1],
        );
        for (index, step) in uses.iter().enumerate().rev() {
            kept[index] = now.before(&step.lines, self.step(index), goal);
            needs[index] = now;
        }
        (kept, needs)
    }

    /// The damage that the target's entries will deal, if the figure waits for them.
    fn due(&self, turns: i16) -> Span {
        let mut due = Span::point(0);
        let mut in_doubt = self.end.may_be_invincible(Target);
        for (entry, amount) in self
            .end
            .on(Target)
            .filter(|(entry, _)| entry.lasting.ticks())
        {
            in_doubt |= entry.lasting == Lasting::Heal;
            due = due + amount.map(|amount| amount * i64::from(entry.ticks().min(turns)));
        }
        due.or_zero_if(in_doubt)
    }
}

impl<'a> Plan<'a> {
    pub(crate) fn new(fight: &'a Fight, goal: Goal) -> Result<Self, Refusal> {
        let meter = Meter::new(fight.vitals, goal.figure);
        let mut survey = Survey::new(fight, &fight.uses, meter);
        let caster_may_die = survey
            .forecasts
            .iter()
            .any(|forecast| forecast.may_kill[Caster]);
        let (mut kept, mut needs) = survey.walk_back(&fight.uses, goal);
        if let Some(uses) = prepay_poisons(fight, &kept, goal).filter(|_| !caster_may_die) {
            survey = Survey::new(fight, &uses, meter);
            (kept, needs) = survey.walk_back(&uses, goal);
        }

        let due = survey.due(goal.figure.turns());
        let mut window = due;
        let mut points = Vec::with_capacity(needs.len());
        points.push(Point::new(needs[kept.len()], window, goal, true));
        let mut stages = Vec::with_capacity(kept.len());
        for (index, kept) in kept.into_iter().enumerate().rev() {
            for forecast in survey.step(index).iter().rev() {
                if let Some(kept) = kept.iter().find(|kept| kept.line == forecast.line) {
                    window = window_before(window, &kept.cast, forecast)?;
                }
            }
            // Under a luck rule, even a use that does nothing takes a draw.
            if !kept.is_empty() || fight.luck.is_some() && !stages.is_empty() {
                let point = Point::new(needs[index], window, goal, false);
                let target_life = survey
                    .step(index)
                    .first()
                    .map_or(ENDLESS, |first| first.life[Target].max);
                let method = Method::choose(&kept, &point, &points[points.len() - 1], goal);
                let lines = kept.into_iter().map(|kept| kept.cast).collect();
                stages.push(Stage {
                    step: Use { lines },
                    method,
                    target_life,
                });
                points.push(point);
            }
        }
        stages.reverse();
        points.reverse();

        let (base, effects) = (fight.base, Effects::default());
        let luck = fight.luck.as_ref();
        let mut plan = Self {
            base,
            effects,
            meter,
            luck,
            stages,
            points,
            bag_from: None,
        };
        plan.start_from(&fight.effects);
        plan.choose_bag();
        Ok(plan)
    }

    /// Starting shields that no debuff will meet are as good as base stats, and cheaper.
    fn start_from(&mut self, effects: &Effects) {
        let needs = self.points[0].needs;
        for entry in &effects.0 {
            match entry
                .lasting
                .stat()
                .filter(|_| !needs.entries[entry.bearer])
            {
                Some((stat, sign)) => self.base[entry.bearer][stat] += (sign * entry.amount) as i32,
                None => self.effects.0.push(*entry),
            }
        }
    }

    /// A bag pays off once a rolled amount has spread agility over many values.
    fn choose_bag(&mut self) {
        let any_line =
            |stage: &Stage, test: &dyn Fn(&Cast) -> bool| stage.step.lines.iter().any(test);
        let reaches_caster =
            |cast: &Cast| cast.recipients().iter().any(|(side, _)| *side == Caster);
        let sets_agility = |cast: &Cast| {
            reaches_caster(cast)
                && cast
                    .lasting()
                    .and_then(Lasting::stat)
                    .is_some_and(|(stat, _)| stat == Stat::Agility)
        };
        let involves_agility = |cast: &Cast| {
            let strips = matches!(cast.action, Action::Debuff { .. } | Action::Unshackle)
                && reaches_caster(cast);
            strips || sets_agility(cast) || cast.formula.scale == Scale::By(Stat::Agility)
        };
        let rolls_agility = |cast: &Cast| sets_agility(cast) && cast.line.min < cast.line.max;
        if self.luck.is_some()
            || !self
                .stages
                .iter()
                .any(|stage| any_line(stage, &rolls_agility))
        {
            return;
        }
        let settled = self
            .stages
            .iter()
            .rposition(|stage| any_line(stage, &involves_agility));
        self.bag_from = settled
            .map(|last| last + 1)
            .filter(|&first| first < self.stages.len());
        for point in &mut self.points[self.bag_from.unwrap_or(self.stages.len())..] {
            point.needs.set_stat(Caster, Stat::Agility, false);
        }
    }
}

/// A poison that is sure to tick might as well hurt at once, which spares the states a dimension.
/// If that kills early, the tick would have. The caster must be unable to die.
fn prepay_poisons(fight: &Fight, kept: &[KeptLines], goal: Goal) -> Option<Vec<Use>> {
    let lines = || fight.uses.iter().flat_map(|step| &step.lines);
    let grants_a_state = |cast: &Cast| {
        cast.lasting() == Some(Lasting::State) && cast.line.min as i64 == crate::rules::INVINCIBLE
    };
    if !kept.iter().flatten().any(|kept| kept.sure_to_tick)
        || goal.figure.turns() == 0
        || lines().any(grants_a_state)
    {
        return None;
    }
    let mut uses = fight.uses.clone();
    for (step, kept) in uses.iter_mut().zip(kept) {
        for kept in kept.iter().rev().filter(|kept| kept.sure_to_tick) {
            let mut hurt = step.lines[kept.line].clone();
            let ticks = hurt
                .entry(Target, false, 0)
                .map_or(0, |entry| entry.ticks().min(goal.figure.turns()));
            (hurt.action, hurt.line.turns) = (Action::Hurt, 0);
            step.lines.remove(kept.line);
            step.lines
                .insert_many(kept.line, std::iter::repeat_n(hurt, ticks as usize));
        }
    }
    Some(uses)
}

/// The life that the target surely loses and the life that it may lose, from before a line on.
fn window_before(after: Span, cast: &Cast, forecast: &Forecast) -> Result<Span, Refusal> {
    let amount = forecast.amount;
    if amount.max >= Linear::MOST && cast.action != Action::Kill {
        return Err(Refusal::TooLarge);
    }
    let mut window = after;
    if forecast.may_kill[Caster] {
        window.min = 0;
    }
    Ok(match cast.action {
        _ if !forecast.on_target => window,
        Action::Hit { .. } | Action::Hurt | Action::Kill => window + amount,
        Action::Heal | Action::Vitality => Span {
            min: (window.min - amount.max).max(0),
            ..window
        },
        _ => window,
    })
}

impl Point {
    fn new(mut needs: Needs, window: Span, goal: Goal, is_end: bool) -> Self {
        let measured = goal.figure.life_of();
        if let Some(side) = measured.filter(|_| is_end) {
            needs.life[side] = true;
        }
        let axis = if needs.life[Target] {
            Axis::Loss(Target)
        } else {
            Axis::of(goal.figure)
        };
        let doomed = if measured == Some(Target) {
            window.min
        } else {
            0
        };
        Self {
            needs,
            axis,
            doomed,
            in_reach: if goal.kill_only {
                window.max
            } else {
                2 * ENDLESS
            },
        }
    }
}

impl Method {
    fn choose(kept: &[Kept], before: &Point, after: &Point, goal: Goal) -> Self {
        let changes_a_life = |kept: &Kept| {
            !matches!(
                kept.cast.action,
                Action::Last(_)
                    | Action::Debuff { .. }
                    | Action::Antidote
                    | Action::Unshackle
                    | Action::Nothing
            )
        };
        let first_blow = kept.iter().position(changes_a_life).unwrap_or(kept.len());
        let reads_lives = |(index, Kept { cast, .. }): (usize, &Kept)| {
            // A script can pass one blow's outcome on to a heal, and nothing more.
            let is_one_blow = |kept: &Kept| {
                let Kept { cast, .. } = kept;
                changes_a_life(kept)
                    && cast.reached.len() == 1
                    && !cast.line.on_caster
                    && !cast.line.once
            };
            let is_passed_on =
                cast.action == Action::Heal && kept[..index].last().is_some_and(is_one_blow);
            let reads_outcome = cast.formula.scale == Scale::Previous && !is_passed_on
                || cast.formula.count && cast.line.per_target;
            // The caster may die between two recipients, and each takes from the same previous line.
            let in_between = cast.recipients().len() > 1
                && (before.needs.life[Caster] || cast.formula.scale == Scale::Previous);
            cast.formula.scale == Scale::Life || in_between || reads_outcome && index > first_blow
        };
        let axis_is_damage = before.axis == Axis::Loss(Target) || goal.figure.is_damage();
        let moves_axis_alone =
            axis_is_damage && !before.needs.gap[Target] && kept.iter().all(|kept| kept.only_harms);
        if kept.iter().enumerate().any(reads_lives) {
            Self::Play
        } else if before.axis == after.axis && (first_blow == kept.len() || moves_axis_alone) {
            Self::Convolve
        } else {
            Self::Replay
        }
    }
}
