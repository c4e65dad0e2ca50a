//! Bounds on every outcome of a plan so far, and on the harm of each use.
//!
//! A poison is counted when it is cast, for each tick that it may have. Its ticks then add nothing.

use super::Stage;
use super::harm::{Harm, Part};
use crate::intervals::{Bounds, Forecast, TurnForecast};
use crate::rules::Seat::{First, Second};
use crate::rules::{
    Action, Cast, Change, Entry, Event, Lasting, Quantity, Scale, Status, critical_chance,
};
use crate::{Scenario, Side, Span, Stat};

/// What an instant kill counts as: more than any life.
const FATAL: i64 = 1 << 50;

/// Interval bounds, moved one use at a time.
#[derive(Clone)]
pub struct Outlook<'a> {
    stage: &'a Stage,
    bounds: Bounds<'a>,
    /// From 0.
    round: usize,
    /// The life that the target is sure to have been given, if the duel is not over.
    least_healing: i64,
    caster_may_be_dead: bool,
    /// The most that the caster's max life can be.
    life_ceiling: i64,
}

/// All that decides the harm of later uses, once the lives are forgotten.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    round: usize,
    life_ceiling: Option<i64>,
    entries: Vec<(Entry, i64)>,
}

impl<'a> Outlook<'a> {
    /// The start.
    pub fn new(stage: &'a Stage) -> Self {
        Self::with(stage, Bounds::new(&stage.start, stage.start.start.lives))
    }

    /// The start, for a target whose life cannot run out. A plan's legality is judged that way.
    pub fn without_a_kill(stage: &'a Stage) -> Self {
        Self::with(stage, stage.start.bounds_without_a_kill())
    }

    fn with(stage: &'a Stage, mut bounds: Bounds<'a>) -> Self {
        bounds.always_may_be_plain = true;
        Self {
            stage,
            bounds,
            round: 0,
            least_healing: 0,
            caster_may_be_dead: false,
            life_ceiling: stage.start.start.lives.max_life[First],
        }
    }

    /// The ticks that the target has coming from the start.
    pub fn harm_due(stage: &Stage) -> Harm {
        let entries = stage.start.start.effects.on(Second);
        let part = |entry: &Entry| Part::fixed(entry.amount, ticks(entry, stage, 0));
        Harm {
            parts: entries.map(part).collect(),
            ..Harm::default()
        }
    }

    /// The least that effects add to the caster's TP or MP.
    pub fn bonus(&self, stat: Stat) -> i64 {
        self.bounds.stat(First, stat).min - i64::from(self.stage.start.base.stats[First][stat])
    }

    /// Whether the caster may have no weapon to use.
    pub fn may_be_disarmed(&self) -> bool {
        self.bounds.may_be(First, Status::Disarmed)
    }

    /// The bounds on a leek's stat.
    pub fn stat(&self, side: Side, stat: Stat) -> Span {
        self.bounds.stat(First.seat_of(side), stat)
    }

    /// The least life that the caster can have, which is 0 if it may have died.
    pub fn least_life(&self) -> i64 {
        if self.caster_may_be_dead {
            0
        } else {
            self.bounds.life[First].min
        }
    }

    /// The life that the target is sure to have been given, while both leeks live.
    pub fn least_healing(&self) -> i64 {
        self.least_healing
    }

    /// The caster uses an item.
    pub fn play(&mut self, item: usize) -> Harm {
        let mut harm = Harm::default();
        for event in &self.stage.uses[item] {
            harm = self.advance(event);
        }
        harm
    }

    /// The target's turn is played, with the harm that each reply may do to it.
    pub fn end_round(&mut self) -> Vec<Harm> {
        self.advance(&Event::TurnStart(Second));
        let replies = Stage::replies_of(&self.stage.doubtful_replies, self.round);
        let harms = replies.iter().map(|event| self.advance(event));
        let harms = harms.filter(|harm| !harm.parts.is_empty()).collect();
        self.round += 1;
        harms
    }

    /// The caster's next turn starts.
    pub fn start_turn(&mut self) {
        self.advance(&Event::TurnStart(First));
    }

    /// Widens the bounds to any lives, and drops the entries that nothing reads. Many plans then
    /// come to the same situation.
    pub fn forget(&mut self) -> Situation {
        let Stage {
            read,
            follows_poison,
            ..
        } = *self.stage;
        let lives = self.stage.start.bounds_without_a_kill().life;
        let any_life = Span {
            min: 1,
            max: self.life_ceiling,
        };
        self.bounds.life = [any_life, lives[Second]];
        self.bounds.gap = [Span { min: 0, max: FATAL }; 2];
        let is_a_mark = |entry: &Entry| {
            (self.stage.lines()).any(|cast| cast.line.once && entry.item() == Some(cast.item))
        };
        let entries = self.bounds.keep(|entry| match entry.lasting.tick() {
            Some(change) => change.harms() && follows_poison || is_a_mark(entry),
            None => read[entry.bearer].meets(entry.lasting.quantity().into()) || is_a_mark(entry),
        });
        let reads_life = |cast: &Cast| cast.formula.scale == Scale::Life;
        let follows_life =
            self.stage.lines().any(reads_life) || !self.stage.start.base.reactions.is_empty();
        Situation {
            round: self.round,
            life_ceiling: follows_life.then_some(self.life_ceiling),
            entries,
        }
    }

    fn advance(&mut self, event: &Event) -> Harm {
        let by = event.by();
        let is_ruled = (self.stage.start.luck.as_ref()).is_some_and(|luck| luck.seat == by);
        let agility = self.bounds.stat(by, Stat::Agility).max;
        let mut harm = Harm {
            round: self.round,
            critical_chance: if is_ruled {
                1.0
            } else {
                critical_chance(agility)
            },
            ..Harm::default()
        };
        let mut gap = self.bounds.gap[Second].min;
        let mut forecasts = Vec::new();
        self.bounds.advance(event, &mut forecasts);
        self.caster_may_be_dead |= forecasts.iter().any(|it| it.may_kill[First]);

        let mut heal = |amount: i64| {
            self.least_healing += amount.min(gap);
            gap -= amount.min(gap);
        };
        let Event::Use(step) = event else {
            if by == Second {
                heal(TurnForecast::new(&forecasts).heal.amount.min);
            }
            return harm;
        };
        // A nova in the same use would narrow the gap first.
        let has_room = |cast: &Cast| cast.action != Action::Nova;
        let may_heal = step.lines.iter().all(has_room);
        for forecast in &forecasts {
            let cast = &step.lines[forecast.line];
            match (forecast.to, cast.action) {
                (Second, Action::Heal) if may_heal => heal(forecast.amount.min),
                (First, Action::Vitality | Action::NovaVitality) => {
                    self.life_ceiling += forecast.amount.max;
                }
                _ => {}
            }
            harm.parts
                .extend(part(cast, forecast, self.stage, self.round));
        }
        harm
    }
}

/// What one line may take from the target.
fn part(cast: &Cast, forecast: &Forecast, stage: &Stage, round: usize) -> Option<Part> {
    if forecast.to == First {
        let is_returned = cast.by == Second && forecast.back.max > 0;
        return is_returned.then(|| Part::fixed(forecast.back.max, 1));
    }
    let is_at_once = cast.footprint().direct.lowers.has(Quantity::Life);
    let entry = cast.entry(Second, false, 0);
    let later = entry.map_or(0, |entry| ticks(&entry, stage, round));
    let tops = [forecast.plain.max, forecast.critical.max];
    // The top of the span is rounded, and so is the amount itself.
    let ends = |case: usize| {
        [
            forecast.top_at_lowest_draw[case] + 0.5,
            tops[case] as f64 + 1.0,
        ]
    };
    match cast.action {
        Action::Kill => Some(Part::fixed(FATAL, 1)),
        Action::Superinfect => Some(Part::fixed(tops[0].max(tops[1]), 1)),
        _ if tops == [0; 2] || !is_at_once && later == 0 => None,
        // An aftereffect is taken at once and at each tick, so twice in its first round.
        _ if is_at_once && later > 0 => Some(Part::fixed(2 * tops[0].max(tops[1]), later)),
        _ => Some(Part {
            rounds: later.max(1),
            amounts: [ends(0), ends(1)],
        }),
    }
}

/// The most rounds, from `round` on, in which an entry takes life.
fn ticks(entry: &Entry, stage: &Stage, round: usize) -> usize {
    if !entry.lasting.tick().is_some_and(Change::harms) {
        return 0;
    }
    // What the target casts on itself first ticks a round later, and may follow its cure.
    let is_late = entry.cast_by == Second;
    let turns = entry.left.within(Scenario::MAX_ROUNDS) + usize::from(is_late);
    match stage.next_cure(round) {
        Some(cure) if entry.lasting == Lasting::Poison && !is_late => turns.min(cure - round + 1),
        _ => turns,
    }
}
