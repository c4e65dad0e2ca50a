//! One use of an item.

use smallvec::SmallVec;

use super::{
    Action, Blow, Change, Draw, Effects, Entry, Formula, Lasting, Linear, Lives, Origin, Scale,
    returned, shielded,
};
use crate::Side::{self, Caster, Target};
use crate::{Area, Effect, Item, Line, Stat, Stats};

const CRITICAL_FACTOR: f64 = 1.3;

/// The chance that a use is critical, from the caster's agility before it.
pub(crate) fn critical_chance(agility: i64) -> f64 {
    (agility as f64 / 1000.0).clamp(0.0, 1.0)
}

/// The leeks in an area, centre first, each with its area factor.
type Reached = SmallVec<[(Side, f64); 2]>;

/// An item once it is aimed.
#[derive(Clone, Debug)]
pub(crate) struct Use {
    pub(crate) lines: SmallVec<[Cast; 1]>,
}

/// A line once it is aimed.
#[derive(Clone, Debug)]
pub(crate) struct Cast {
    pub(crate) line: Line,
    pub(crate) item: u8,
    pub(crate) formula: Formula,
    pub(crate) action: Action,
    /// The leeks in the area that its mask lets through.
    pub(crate) reached: Reached,
}

/// The numbers that a formula can read.
#[derive(Clone, Copy)]
pub(crate) struct Factors {
    /// The value of whatever the formula's [`Scale`] names.
    pub(crate) scale: i64,
    pub(crate) area: f64,
    pub(crate) critical: bool,
    /// The leeks that the line lists.
    pub(crate) listed: usize,
    pub(crate) power: i64,
}

impl Use {
    /// `number` is the same for every use of one item in a combo.
    pub(crate) fn new(item: &Item, number: u8, on: Side, offset: u32) -> Self {
        let factor = item.area.factor(offset);
        let in_area = match item.area {
            Area::Enemies => [None, Some((Target, 1.0))],
            Area::Allies => [Some((Caster, 1.0)), None],
            _ if item.max_range == 0 => [
                Some((Caster, 1.0)),
                factor.filter(|_| offset > 0).map(|a| (Target, a)),
            ],
            _ => [None, factor.map(|a| (on, a))],
        };
        let cast = |line: &Line| {
            let passes = |&(side, _): &(Side, f64)| {
                line.targets.include(side) && !(line.on_caster && side == Caster)
            };
            let (formula, action) = line.effect.rule();
            let lasting_heal = line.effect == Effect::Heal && line.turns != 0;
            Cast {
                line: Line {
                    turns: if line.effect.can_last() {
                        line.turns
                    } else {
                        0
                    },
                    ..*line
                },
                item: number,
                formula,
                action: if lasting_heal {
                    Action::Last(Lasting::Heal)
                } else {
                    action
                },
                reached: in_area.into_iter().flatten().filter(passes).collect(),
            }
        };
        Self {
            lines: item.lines.iter().map(cast).collect(),
        }
    }
}

impl Cast {
    /// The leeks it is applied to, if all of them are listed.
    pub(crate) fn recipients(&self) -> &[(Side, f64)] {
        if self.line.on_caster {
            &[(Caster, 1.0)]
        } else {
            &self.reached
        }
    }

    pub(crate) fn origin(&self) -> Origin {
        Origin {
            item: self.item,
            effect: self.line.effect,
        }
    }

    /// What its entry does, if it makes one.
    pub(crate) fn lasting(&self) -> Option<Lasting> {
        match self.action {
            _ if self.line.turns == 0 => None,
            Action::Last(lasting) => Some(lasting),
            Action::Hurt => Some(Lasting::Aftereffect),
            _ => None,
        }
    }

    /// Whether it first deletes the recipient's entry of the same item and effect.
    pub(crate) fn replaces(&self) -> bool {
        self.lasting()
            .is_some_and(|lasting| !self.line.stacks || lasting == Lasting::State)
    }

    pub(crate) fn entry(&self, bearer: Side, critical: bool, amount: i64) -> Option<Entry> {
        let (
            origin,
            Line {
                turns, irreducible, ..
            },
        ) = (Some(self.origin()), self.line);
        Some(Entry {
            bearer,
            cast_by: Caster,
            lasting: self.lasting()?,
            origin,
            turns,
            irreducible,
            critical,
            amount,
        })
    }

    /// Its amount before shields, caps and rounding.
    pub(crate) fn amount(&self, factors: Factors) -> Linear {
        let s = |stat: i64| 1.0 + stat as f64 / 100.0;
        let only_if = |applies: bool, factor: f64| if applies { factor } else { 1.0 };
        let base = Linear {
            at_zero: self.line.min,
            slope: self.line.max - self.line.min,
        };
        let scaled = match self.formula.scale {
            Scale::Flat if self.line.effect == Effect::State => Linear::fixed(self.line.min as i64),
            Scale::Flat => base,
            Scale::By(_) => base * s(factors.scale),
            Scale::ByPositive(_) => base * s(factors.scale.max(0)),
            Scale::Life => base / 100.0 * factors.scale as f64,
            Scale::Previous => Linear::fixed(factors.scale),
        };
        scaled
            * only_if(self.formula.area, factors.area)
            * only_if(self.formula.critical && factors.critical, CRITICAL_FACTOR)
            * only_if(
                self.formula.count && self.line.per_target,
                factors.listed as f64,
            )
            * only_if(self.formula.power, s(factors.power))
    }
}

/// Two leeks in the middle of a combo.
pub(crate) struct Duel<'a, L> {
    pub(crate) base: &'a [Stats; 2],
    pub(crate) effects: Effects,
    pub(crate) lives: L,
}

impl<L: Lives> Duel<'_, L> {
    /// A stat is read afresh for every line and every recipient.
    pub(crate) fn stat(&self, side: Side, stat: Stat) -> i64 {
        i64::from(self.base[side][stat]) + self.effects.bonus(side, stat)
    }

    /// Plays one use. All its lines and recipients share the critical and the draw.
    pub(crate) fn play(&mut self, step: &Use, critical: bool, draw: &mut Draw) {
        let mut previous = 0;
        for cast in &step.lines {
            if self.lives.life(Caster) == 0 {
                break;
            }
            let bears_item = |side| self.effects.on(side).any(|entry| entry.is_from(cast.item));
            let stays = |&(side, _): &(Side, f64)| {
                self.lives.life(side) > 0 && !(cast.line.once && bears_item(side))
            };
            let listed: Reached = cast.reached.iter().copied().filter(stays).collect();

            let mut total = 0;
            for &(to, area) in if cast.line.on_caster {
                cast.recipients()
            } else {
                &listed
            } {
                if cast.replaces() {
                    self.effects
                        .remove(to, |entry| entry.origin == Some(cast.origin()));
                }
                let scale = match cast.formula.scale {
                    Scale::Flat => 0,
                    Scale::By(stat) | Scale::ByPositive(stat) => self.stat(Caster, stat),
                    Scale::Life => self.lives.life(Caster),
                    Scale::Previous => previous,
                };
                let power = self.stat(Caster, Stat::Power);
                let amount = cast.amount(Factors {
                    scale,
                    area,
                    critical,
                    listed: listed.len(),
                    power,
                });
                total += self.act(cast, to, amount, critical, draw);
                for side in Side::BOTH {
                    if self.lives.life(side) == 0 {
                        self.effects.bury(side);
                    }
                }
            }
            previous = if cast.line.on_caster { 0 } else { total };
        }
    }

    /// Applies a line to one recipient, and gives its final amount.
    fn act(
        &mut self,
        cast: &Cast,
        to: Side,
        amount: Linear,
        critical: bool,
        draw: &mut Draw,
    ) -> i64 {
        let invincible = self.effects.invincible(to);
        let unless = |stopped: bool, amount| if stopped { Linear::fixed(0) } else { amount };
        let mut last = |effects: &mut Effects| {
            let amount = draw.round(amount);
            cast.entry(to, critical, amount)
                .into_iter()
                .for_each(|entry| effects.add(entry));
            amount
        };
        let (change, amount) = match cast.action {
            Action::Hit {
                steals,
                returns_if_invincible,
            } => {
                let damage = unless(invincible && !returns_if_invincible, amount);
                let back = returned(damage, self.stat(to, Stat::DamageReturn));
                let back = unless(to == Caster || self.effects.invincible(Caster), back);
                let wisdom = if steals && to != Caster {
                    self.stat(Caster, Stat::Wisdom)
                } else {
                    0
                };
                let dealt = shielded(
                    damage,
                    self.stat(to, Stat::RelativeShield),
                    self.stat(to, Stat::AbsoluteShield),
                );
                (
                    Change::Hit { back, wisdom },
                    unless(invincible && returns_if_invincible, dealt),
                )
            }
            Action::Hurt => {
                if cast.lasting().is_some() {
                    last(&mut self.effects);
                }
                (Change::HURT, unless(invincible, amount))
            }
            Action::Kill => (Change::Kill, amount),
            Action::Heal if cast.formula.scale == Scale::Previous => (Change::TakeLife, amount),
            Action::Heal => (Change::Heal, amount),
            Action::Nova => (Change::Nova, unless(invincible, amount)),
            Action::Vitality => (Change::Vitality, amount),
            Action::NovaVitality => (Change::NovaVitality, amount),
            Action::Last(_) => return last(&mut self.effects),
            Action::Debuff { total } => {
                let percent = draw.round(amount.truncated());
                self.effects.debuff(to, percent, total);
                return percent;
            }
            Action::Antidote | Action::Unshackle => {
                self.effects
                    .remove(to, |entry| cast.action.cleanses(entry.lasting));
                return 0;
            }
            Action::Nothing => return 0,
        };
        self.lives.undergo(
            Blow {
                to,
                change,
                amount,
                critical,
            },
            draw,
        )
    }
}

impl Action {
    pub(crate) fn cleanses(self, lasting: Lasting) -> bool {
        matches!(
            (self, lasting),
            (Self::Antidote, Lasting::Poison) | (Self::Unshackle, Lasting::Shackle(_))
        )
    }
}
