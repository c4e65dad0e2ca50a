//! Bounds on everything that can happen in a combo, from the rules' formulas at the extremes of
//! their inputs. They tell the evaluator what it can leave out, and tell the player each step's range.

use smallvec::SmallVec;

use crate::Side::{self, Caster, Target};
use crate::rules::{
    Action, Cast, Change, Entry, Factors, INVINCIBLE, Lasting, Linear, Scale, Use, Vitals, eroded,
    reduced, returned, shielded, stolen,
};
use crate::{Fight, Span, Stat, Stats};

/// The bounds between two steps, given that both leeks live.
#[derive(Clone)]
pub(crate) struct Outlook<'a> {
    base: &'a [Stats; 2],
    /// Each entry at its greatest amount, with its least.
    held: SmallVec<[(Entry, i64); 4]>,
    pub(crate) life: [Span; 2],
    gap: [Span; 2],
    /// Whether agility alone decides criticals.
    independent: bool,
}

/// What one line can do to one recipient.
#[derive(Clone, Debug, Default)]
pub(crate) struct Forecast {
    pub(crate) line: usize,
    pub(crate) on_target: bool,
    /// The amount after shields and before caps: when not critical, and when critical.
    pub(crate) amounts: [Span; 2],
    /// The hull of those that can happen.
    pub(crate) amount: Span,
    pub(crate) absorbed: Span,
    pub(crate) back: Span,
    pub(crate) steal: Span,
    pub(crate) may_kill: [bool; 2],
    /// Whether a gap may cap the amount, or a hit's steal; and whether that gap may be above 0.
    pub(crate) cap_binds: bool,
    pub(crate) has_room: bool,
    /// Both lives just before.
    pub(crate) life: [Span; 2],
    /// The earlier entries that it may delete or reduce.
    pub(crate) touches: SmallVec<[Entry; 1]>,
}

impl Forecast {
    pub(crate) fn to(&self) -> Side {
        if self.on_target { Target } else { Caster }
    }

    fn widen(&mut self, other: Self) {
        self.amount = self.amount.hull(other.amount);
        self.absorbed = self.absorbed.hull(other.absorbed);
        self.back = self.back.hull(other.back);
        self.steal = self.steal.hull(other.steal);
        self.cap_binds |= other.cap_binds;
        self.has_room |= other.has_room;
        self.touches.extend(other.touches);
        for side in Side::BOTH {
            self.may_kill[side] |= other.may_kill[side];
            self.life[side] = self.life[side].hull(other.life[side]);
        }
    }
}

/// What is in doubt partway through a use.
#[derive(Clone, Copy)]
struct Moment {
    critical: bool,
    may_be_dead: [bool; 2],
    previous: Span,
    listed: Span,
    /// The caster may have died earlier in this very line, taking its effects along.
    posthumous: bool,
}

impl<'a> Outlook<'a> {
    pub(crate) fn new(fight: &'a Fight, vitals: Vitals) -> Self {
        Self {
            base: &fight.base,
            held: fight
                .effects
                .0
                .iter()
                .map(|entry| (*entry, entry.amount))
                .collect(),
            life: vitals.life.map(Span::point),
            gap: Side::BOTH.map(|side| Span::point(vitals.gap(side))),
            independent: fight.luck.is_none(),
        }
    }

    /// The entries that may be on a leek, each with its amounts.
    pub(crate) fn on(&self, side: Side) -> impl Iterator<Item = (&Entry, Span)> {
        let borne = self
            .held
            .iter()
            .filter(move |(entry, _)| entry.bearer == side && entry.amount > 0);
        borne.map(|(entry, least)| {
            (
                entry,
                Span {
                    min: *least,
                    max: entry.amount,
                },
            )
        })
    }

    pub(crate) fn stat(&self, side: Side, stat: Stat) -> Span {
        self.stat_if(side, stat, false)
    }

    fn stat_if(&self, side: Side, stat: Stat, posthumous: bool) -> Span {
        self.on(side).fold(
            Span::point(self.base[side][stat].into()),
            |sum, (entry, amount)| {
                let amount = amount.or_zero_if(posthumous && entry.cast_by == Caster);
                match entry.lasting.stat() {
                    Some((changed, 1)) if changed == stat => sum + amount,
                    Some((changed, _)) if changed == stat => sum - amount,
                    _ => sum,
                }
            },
        )
    }

    pub(crate) fn may_be_invincible(&self, side: Side) -> bool {
        self.on(side)
            .any(|(entry, _)| entry.lasting == Lasting::State && entry.amount == INVINCIBLE)
    }

    /// Whether the next use can be ordinary, and whether it can be critical.
    pub(crate) fn criticals(&self) -> [bool; 2] {
        let agility = self.stat(Caster, Stat::Agility);
        [agility.min < 1000, agility.max > 0].map(|possible| possible || !self.independent)
    }

    /// Moves past one use, and adds a forecast for each of its lines and recipients.
    pub(crate) fn play(&mut self, step: &Use, forecasts: &mut Vec<Forecast>) {
        // Following the two cases apart keeps a critical hit from being paired with a plain heal.
        let [may_be_plain, may_be_critical] = self.criticals();
        let (first, mut critical) = (forecasts.len(), self.clone());
        self.play_as(false, step, |forecast| forecasts.push(forecast));
        let mut slots = forecasts[first..].iter_mut();
        critical.play_as(true, step, |forecast| {
            let slot = slots.next().expect("both cases have the same lines");
            let amounts = [slot.amount, forecast.amount];
            match (may_be_plain, may_be_critical) {
                (true, true) => slot.widen(forecast),
                (false, _) => *slot = forecast,
                (true, false) => {}
            }
            slot.amounts = amounts;
        });
        if !may_be_plain {
            *self = critical;
        } else if may_be_critical {
            self.widen(&critical);
        }
    }

    fn widen(&mut self, other: &Self) {
        for ((entry, least), (other, other_least)) in self.held.iter_mut().zip(&other.held) {
            (entry.amount, *least) = (entry.amount.max(other.amount), (*least).min(*other_least));
        }
        for side in Side::BOTH {
            self.life[side] = self.life[side].hull(other.life[side]);
            self.gap[side] = self.gap[side].hull(other.gap[side]);
        }
    }

    fn play_as(&mut self, critical: bool, step: &Use, mut report: impl FnMut(Forecast)) {
        let zero = Span::point(0);
        let mut now = Moment {
            critical,
            may_be_dead: [false; 2],
            previous: zero,
            listed: zero,
            posthumous: false,
        };
        for (line, cast) in step.lines.iter().enumerate() {
            // For each side, whether it may be passed over, and whether it surely is.
            let skipped = Side::BOTH.map(|side| {
                let mut marks = self
                    .on(side)
                    .filter(|(entry, _)| cast.line.once && entry.is_from(cast.item))
                    .peekable();
                (
                    marks.peek().is_some(),
                    marks.any(|(_, amount)| amount.min > 0),
                )
            });
            let absent =
                Side::BOTH.map(|side| skipped[side].0 || side == Target && now.may_be_dead[side]);
            let count = |counts: &dyn Fn(Side) -> bool| {
                cast.reached
                    .iter()
                    .filter(|(side, _)| counts(*side))
                    .count() as i64
            };
            now.listed = Span {
                min: count(&|side| !absent[side]),
                max: count(&|side| !skipped[side].1),
            };
            now.posthumous = false;

            let mut total = zero;
            for &(to, area) in cast.recipients() {
                let mut forecast = Forecast {
                    line,
                    on_target: to == Target,
                    life: self.life,
                    ..Forecast::default()
                };
                let (may_skip, skips) = if cast.line.on_caster {
                    (false, false)
                } else {
                    skipped[to]
                };
                if cast.replaces() && !may_skip {
                    self.alter(
                        to,
                        &mut forecast,
                        |entry| entry.origin == Some(cast.origin()),
                        |_, _| zero,
                    );
                }
                let life_left = if skips {
                    None
                } else {
                    self.bound(cast, area, now, &mut forecast)
                };
                forecast.amount = forecast.amount.or_zero_if(may_skip);
                forecast.back = forecast.back.or_zero_if(absent[to]);
                total = total
                    + self
                        .act(cast, now, life_left, &mut forecast)
                        .or_zero_if(absent[to]);
                now.posthumous |= forecast.may_kill[Caster];
                Side::BOTH
                    .into_iter()
                    .for_each(|side| now.may_be_dead[side] |= forecast.may_kill[side]);
                report(forecast);
            }
            now.previous = if cast.line.on_caster { zero } else { total };
        }
    }

    /// Fills in the amounts. Each formula is linear in each input, so its extremes lie at corners.
    /// For a hit on the caster that grows with its life, also gives the least life it can leave.
    fn bound(&self, cast: &Cast, area: f64, now: Moment, forecast: &mut Forecast) -> Option<i64> {
        let to = forecast.to();
        let stat = |side, stat| self.stat_if(side, stat, now.posthumous);
        let scales = match cast.formula.scale {
            Scale::Flat => Span::point(0),
            Scale::By(by) | Scale::ByPositive(by) => stat(Caster, by),
            Scale::Life => self.life[Caster].or_zero_if(now.posthumous),
            Scale::Previous => now.previous,
        };
        let power = self.base[Caster][Stat::Power].into();
        let [mut amounts, mut absorbed, mut backs] = [Span::EMPTY; 3];
        let (mut life_left, returns) = (
            i64::MAX,
            if to == Target {
                stat(to, Stat::DamageReturn)
            } else {
                Span::point(0)
            },
        );
        for (scale, listed) in scales
            .ends()
            .flat_map(|scale| now.listed.ends().map(move |n| (scale, n as usize)))
        {
            let amount = cast.amount(Factors {
                scale,
                area,
                critical: now.critical,
                listed,
                power,
            });
            if !matches!(cast.action, Action::Hit { .. }) {
                let truncates = matches!(cast.action, Action::Debuff { .. });
                amounts = amounts.hull(
                    if truncates {
                        amount.truncated()
                    } else {
                        amount
                    }
                    .extremes()
                    .into(),
                );
                continue;
            }
            for percent in returns.ends() {
                backs = backs.hull(if percent == 0 {
                    Span::point(0)
                } else {
                    returned(amount, percent).extremes().into()
                });
            }
            for relative in stat(to, Stat::RelativeShield).ends() {
                for absolute in stat(to, Stat::AbsoluteShield).ends() {
                    let dealt = shielded(amount, relative, absolute);
                    let range = Span::from(dealt.extremes());
                    amounts = amounts.hull(range);
                    life_left = life_left.min(scale - range.max);
                    for j in [0.0, 1.0] {
                        let taken = amount.at(j).max(0.0) - dealt.at(j).max(0.0);
                        absorbed = absorbed.hull(Span::point(crate::rules::round(taken)));
                    }
                    if self.may_be_invincible(to) {
                        amounts = amounts.hull(
                            shielded(Linear::fixed(0), relative, absolute)
                                .extremes()
                                .into(),
                        );
                    }
                }
            }
        }
        let stoppable = matches!(
            cast.action,
            Action::Hit { .. } | Action::Hurt | Action::Nova
        );
        forecast.amount = amounts.or_zero_if(stoppable && self.may_be_invincible(to));
        if backs != Span::EMPTY {
            forecast.back = backs.or_zero_if(
                Side::BOTH
                    .into_iter()
                    .any(|side| self.may_be_invincible(side)),
            );
            forecast.absorbed = absorbed;
        }
        // Between the corners, rounding can take one more.
        let own_life =
            cast.formula.scale == Scale::Life && to == Caster && !self.may_be_invincible(to);
        own_life.then(|| life_left.saturating_sub(1))
    }

    /// Applies a forecast's amount, and gives the bounds on the line's final amount.
    fn act(
        &mut self,
        cast: &Cast,
        now: Moment,
        life_left: Option<i64>,
        forecast: &mut Forecast,
    ) -> Span {
        let (to, amount) = (forecast.to(), forecast.amount);
        if let Some(new) = cast.entry(to, now.critical, amount.max) {
            match self
                .held
                .iter_mut()
                .find(|(entry, _)| entry.merges_with(&new))
            {
                // A state is either new or was skipped for the one already there.
                Some((entry, least)) if new.lasting == Lasting::State && entry.amount > 0 => {
                    if entry.amount != INVINCIBLE && new.amount > 0 {
                        entry.amount = new.amount;
                    }
                    *least = 0;
                }
                Some((entry, least)) => {
                    (entry.amount, *least) = (entry.amount + amount.max, *least + amount.min);
                }
                None => self.held.push((new, amount.min)),
            }
        }
        match cast.action {
            Action::Hit { steals, .. } => {
                let lost = self.lose(to, amount, life_left, now, forecast);
                if steals && to == Target {
                    let wisdom = self.stat(Caster, Stat::Wisdom);
                    let most = Span {
                        min: stolen(lost.min, wisdom.min),
                        max: stolen(lost.max, wisdom.max),
                    };
                    forecast.steal = most.or_zero_if(now.may_be_dead[Target]);
                    self.heal(Caster, forecast.steal, forecast);
                }
                self.lose(Caster, forecast.back, None, now, forecast);
                lost
            }
            Action::Hurt => self.lose(to, amount, None, now, forecast),
            Action::Kill => {
                let lost = self.life[to];
                // The damage figure follows a target whose life cannot run out.
                if lost.min < Linear::MOST {
                    forecast.amount = Span {
                        min: if cast.line.once { 0 } else { lost.min },
                        max: lost.max,
                    };
                    self.lose(to, forecast.amount, None, now, forecast);
                }
                Span {
                    min: 0,
                    max: lost.max.min(Linear::MOST / 2),
                }
            }
            Action::Heal => self.heal(to, amount, forecast),
            Action::Nova => self.narrow(to, amount, forecast),
            Action::Vitality => {
                self.life[to] = self.life[to] + amount;
                amount
            }
            Action::NovaVitality => {
                self.gap[to] = self.gap[to] + amount;
                amount
            }
            Action::Debuff { total } => {
                let reduce = |entry: &Entry, held: Span| Span {
                    min: reduced(entry.lasting, held.min, amount.max),
                    max: reduced(entry.lasting, held.max, amount.min),
                };
                self.alter(to, forecast, |entry| total || !entry.irreducible, reduce);
                amount
            }
            Action::Antidote | Action::Unshackle => {
                let kept = |_: &Entry, held: Span| Span {
                    min: 0,
                    max: if cast.line.once { held.max } else { 0 },
                };
                self.alter(
                    to,
                    forecast,
                    |entry| cast.action.cleanses(entry.lasting),
                    kept,
                );
                Span::point(0)
            }
            Action::Last(_) => amount,
            Action::Nothing => Span::point(0),
        }
    }

    fn alter(
        &mut self,
        side: Side,
        forecast: &mut Forecast,
        affected: impl Fn(&Entry) -> bool,
        after: impl Fn(&Entry, Span) -> Span,
    ) {
        for (entry, least) in &mut self.held {
            if entry.bearer == side && entry.amount > 0 && affected(entry) {
                forecast.touches.push(*entry);
                Span {
                    min: *least,
                    max: entry.amount,
                } = after(
                    entry,
                    Span {
                        min: *least,
                        max: entry.amount,
                    },
                );
            }
        }
    }

    fn lose(
        &mut self,
        side: Side,
        amount: Span,
        life_left: Option<i64>,
        now: Moment,
        forecast: &mut Forecast,
    ) -> Span {
        let lost = amount.capped(self.life[side]);
        let mut life = self.life[side] - amount;
        life.min = life.min.max(life_left.unwrap_or(i64::MIN)).min(life.max);
        forecast.may_kill[side] |= life.min <= 0;
        self.life[side] = life.map(|life| life.max(1));
        self.gap[side] =
            self.gap[side] + amount.map(|lost| lost - eroded(lost, Change::HURT, now.critical));
        lost
    }

    fn heal(&mut self, side: Side, amount: Span, forecast: &mut Forecast) -> Span {
        let healed = self.narrow(side, amount, forecast);
        self.life[side] = self.life[side] + healed;
        healed
    }

    /// Takes an amount from a gap, and gives the part that fits.
    fn narrow(&mut self, side: Side, amount: Span, forecast: &mut Forecast) -> Span {
        let gap = self.gap[side];
        (forecast.cap_binds, forecast.has_room) = (amount.max > gap.min, gap.max > 0);
        self.gap[side] = (gap - amount).map(|gap| gap.max(0));
        amount.capped(gap)
    }
}
