//! The kill odds of hits that change nothing but the target's life, which is the commonest question.
//! Their sum decides, and planning would take longer than adding them up.

use leekodds_core::{Budget, Chance, Exhausted, Kernel, Weights};
use smallvec::SmallVec;

use super::layer::{Cells, make_room};
use super::script::Script;
use crate::rules::Seat::{First, Second};
use crate::rules::{Cast, Event, critical_chance};
use crate::{Effect, Fight, Horizon, Span, Stat};

/// The work of playing one line, in budget steps.
const WORK: usize = 150;

/// A fight whose uses are independent of each other.
pub(crate) struct Volley<'a>(&'a Fight);

/// One use's damage when plain and when critical, each with its chance.
struct Shot {
    rolls: SmallVec<[(f64, Kernel); 2]>,
    damage: Span,
}

impl<'a> Volley<'a> {
    pub(crate) fn of(fight: &'a Fight, horizon: Horizon) -> Option<Self> {
        let Fight { base, start, .. } = fight;
        let only_hits = |cast: &Cast| cast.line.effect == Effect::Damage && !cast.reaches(First);
        let is_shot = |event: &Event| {
            event.as_use().is_some_and(|step| {
                step.by == First && step.terms.toll.is_none() && step.lines.iter().all(only_hits)
            })
        };
        let is_volley = fight.luck.is_none()
            && base.reactions.is_empty()
            && base.stat(&start.effects, Second, Stat::DamageReturn) == 0
            && fight.events_until(horizon).all(is_shot);
        is_volley.then_some(Self(fight))
    }

    pub(crate) fn kill(&self, budget: &mut Budget) -> Result<Chance, Exhausted> {
        let life = self.0.start.lives.life[Second];
        let mut shots = Vec::with_capacity(self.0.events.len());
        for event in &self.0.events {
            shots.push(self.shot(event, life, budget)?);
        }
        let mut to_come = (shots.iter()).fold(Span::ZERO, |sum, shot| sum + shot.damage);
        let mut dealt = Weights::point(0, 1.0);
        let mut dead = 0.0;
        let mut alive = 0.0;
        let mut shots = shots.iter();
        loop {
            dealt.tidy();
            let in_doubt = life - to_come.max..=life - to_come.min - 1;
            let [spared, open, doomed] = Cells::of(&dealt).split(in_doubt);
            alive += spared.total();
            dead += doomed.total();
            let Some(shot) = shots.next().filter(|_| !open.mass.is_empty()) else {
                return Ok(Chance::from_odds(dead, alive));
            };
            dealt = shot.added_to(open, budget)?;
            to_come.min -= shot.damage.min;
            to_come.max -= shot.damage.max;
        }
    }

    fn shot(&self, event: &Event, life: i64, budget: &mut Budget) -> Result<Shot, Exhausted> {
        let Fight { base, start, .. } = self.0;
        let critical = critical_chance(base.stat(&start.effects, First, Stat::Agility));
        let mut shot = Shot {
            rolls: SmallVec::new(),
            damage: Span::EMPTY,
        };
        for (is_critical, chance) in [(false, 1.0 - critical), (true, critical)] {
            if chance > 0.0 {
                budget.spend(WORK * event.lines().len())?;
                let script = Script::of_hits(base, &start.effects, event, is_critical);
                let kernel = script.kernel(life, life, budget)?;
                let reach = kernel.reach(0, 1);
                shot.damage = shot.damage.hull((reach.start..=reach.end - 1).into());
                shot.rolls.push((chance, kernel));
            }
        }
        Ok(shot)
    }
}

impl Shot {
    fn added_to(&self, dealt: Cells<'_>, budget: &mut Budget) -> Result<Weights, Exhausted> {
        let Cells { start, mass } = dealt;
        let mut sum = Weights::default();
        for (chance, kernel) in &self.rolls {
            budget.spend(kernel.cost(mass.len()))?;
            make_room(&sum, kernel.reach(start, mass.len()), budget)?;
            kernel.convolve_into(&mut sum, start, mass, *chance);
        }
        Ok(sum)
    }
}
