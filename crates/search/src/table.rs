//! For each life of the target, the combo most likely to kill it.

use leekodds_core::{Budget, Chance};
use leekodds_game::internal::Quantity;
use leekodds_game::{Effect, Fight, Figure, GameData, Horizon, Leek, Refusal, Scenario, Side, kit};
use serde::{Deserialize, Serialize};

use crate::combo::{Bar, Contest, Pool, Scope, Search, UpperBound, Uses};
use crate::demands::Demands;
use crate::podium::{Excess, TIE, price};
use crate::{Goal, Omission, Options, Proof, SearchError};

/// The best combo for every life that can be killed, from 1 up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct KillTable {
    /// Runs of lives that share their best combo, in ascending order.
    pub bands: Vec<Band>,
    /// Whether no combo does better at any life: whether `proof` is complete.
    pub proven: bool,
    /// What was shown.
    pub proof: Proof,
    /// What the search did not consider.
    pub left_out: Vec<Omission>,
    /// Whether a kill may come from poison, at the start of the target's next turn.
    #[doc(hidden)]
    pub counts_poison: bool,
}

/// Lives that share their best combo. Where the kill is certain, that is the cheapest certain one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Band {
    /// The least life.
    pub from: i64,
    /// The items' keys, in order, each with its default aim. None if poison kills by itself.
    pub combo: Vec<String>,
    /// The TP spent.
    pub tp: i64,
    /// The chance of the kill at each life from `from` on: all certain, or none.
    pub odds: Vec<Chance>,
    /// What the combo takes against the greatest of those lives, once the search is over.
    #[doc(hidden)]
    #[serde(default)]
    pub demands: Option<Demands>,
}

impl KillTable {
    pub(crate) fn certain_bands(&self) -> impl DoubleEndedIterator<Item = &Band> {
        self.bands.iter().filter(|band| band.odds[0].is_certain())
    }
}

impl Band {
    /// The greatest life.
    pub fn to(&self) -> i64 {
        self.from + self.odds.len() as i64 - 1
    }

    pub(crate) fn hurts_its_user(&self, data: &GameData) -> bool {
        kit::items_of(&self.combo, data).any(kit::hurts_its_user)
    }
}

/// What the costs in life of all the bands may take. Past it, they are bounds.
const DEMANDS: Budget = Budget::millis(200);
/// The greatest life that a table covers.
const LONGEST: i64 = Leek::MAX_LIFE as i64 / 10;

/// Searches every legal combo for every life at once, and tells `progress` of the table so far.
/// Poison counts if the goal is a kill by the next turn; instant kills are left out.
///
/// # Errors
/// If no combo deals damage; the error names the cause.
pub fn kill_table(
    scenario: &Scenario,
    options: &Options,
    mut budget: Budget,
    progress: &mut dyn FnMut(&KillTable),
) -> Result<KillTable, SearchError> {
    let mut scenario = scenario.clone();
    let Scenario { caster, data, .. } = &mut scenario;
    let kills_outright = |key: &mut String| data.item(key).is_some_and(|it| it.has(Effect::Kill));
    let instant_kills: Vec<String> = caster.items.extract_if(.., kills_outright).collect();
    let goal = match options.goal {
        Goal::KillNextTurn => Goal::KillNextTurn,
        _ => Goal::Kill,
    };
    let pool = Pool::new(&scenario, &options.aiming_at(goal), Scope::default())?;
    let mut left_out = pool.omissions.clone();
    let has_instant_kills = !instant_kills.is_empty();
    if has_instant_kills {
        left_out.push(Omission::InstantKills {
            items: instant_kills,
        });
    }
    let envelope = Envelope {
        pool: &pool,
        horizon: goal.horizon(),
        combos: Vec::new(),
        lives: Vec::new(),
        left_out,
        best_risky: Vec::new(),
        changed: false,
        progress,
    };
    let mut search = Search::new(&pool, envelope, &mut budget);
    let proof = search.run();
    let mut table = search.contest.table(proof);
    let mut leeks = scenario.clone();
    let mut last_word = DEMANDS;
    for band in &mut table.bands {
        leeks.target.life = band.to() as i32;
        band.demands = Some(Demands::of_combo(&band.combo, &leeks, &mut last_word));
    }
    match &pool.obstacle {
        // An obstacle speaks of the pool, which is not the whole story in the other two cases.
        Some(obstacle) if table.bands.is_empty() && table.proven && !has_instant_kills => {
            Err(obstacle.clone())
        }
        _ => Ok(table),
    }
}

/// The best found at one life.
#[derive(Clone, Copy)]
struct Holder {
    chance: Chance,
    tp: i64,
    price: i64,
    combo: usize,
}

struct Envelope<'a> {
    pool: &'a Pool<'a>,
    horizon: Horizon,
    combos: Vec<Uses>,
    /// From life 1 up.
    lives: Vec<Option<Holder>>,
    left_out: Vec<Omission>,
    /// From life 1 up, the best chance of the combos that can kill the caster.
    best_risky: Vec<f64>,
    changed: bool,
    progress: &'a mut dyn FnMut(&KillTable),
}

impl Envelope<'_> {
    fn holder(&self, life: i64) -> Option<&Holder> {
        self.lives.get(life as usize - 1)?.as_ref()
    }

    fn beats(&self, life: i64, chance: Chance, price: i64) -> bool {
        let Some(holder) = self.holder(life) else {
            return chance.value() > TIE;
        };
        if chance.is_certain() != holder.chance.is_certain() {
            return chance.is_certain();
        }
        let lead = chance.value() - holder.chance.value();
        lead > TIE || lead >= -TIE && chance.value() > TIE && price < holder.price
    }

    /// The chance that damage reaches each life that it can, from 1 up.
    fn curve(
        &self,
        fight: &Fight,
        budget: &mut Budget,
    ) -> Result<impl Iterator<Item = (i64, Chance)> + use<>, Refusal> {
        let law = fight.distribution(Figure::Damage(self.horizon), budget)?;
        budget.spend(4 * law.max().min(LONGEST) as usize + 11 * law.pmf().len())?;
        let certain = (1..law.min()).map(|life| (life, Chance::CERTAIN));
        let tails = (law.min()..)
            .zip(law.upper_tails())
            .filter(|&(life, _)| life > 0);
        Ok(certain.chain(tails).take(LONGEST as usize))
    }

    fn place(&mut self, life: i64, chance: Chance, combo: &[u16], tp: i64) {
        if self.combos.last().is_none_or(|last| **last != *combo) {
            self.combos.push(combo.into());
        }
        self.lives.resize(self.lives.len().max(life as usize), None);
        self.lives[life as usize - 1] = Some(Holder {
            chance,
            tp,
            price: price(self.pool, combo, tp),
            combo: self.combos.len() - 1,
        });
        self.changed = true;
    }

    fn table(&self, proof: Proof) -> KillTable {
        let held: Vec<(i64, Holder)> = (1..)
            .zip(&self.lives)
            .filter_map(|(life, holder)| Some((life, (*holder)?)))
            .collect();
        let alike = |(a, one): &(i64, Holder), (b, other): &(i64, Holder)| {
            a + 1 == *b
                && one.combo == other.combo
                && one.chance.is_certain() == other.chance.is_certain()
        };
        let band = |run: &[(i64, Holder)]| Band {
            from: run[0].0,
            combo: self.pool.keys(&self.combos[run[0].1.combo]),
            tp: run[0].1.tp,
            odds: run.iter().map(|(_, holder)| holder.chance).collect(),
            demands: None,
        };
        let mut left_out = self.left_out.clone();
        let held_at = |life| {
            self.holder(life)
                .map_or(0.0, |holder| holder.chance.value())
        };
        if (1..)
            .zip(&self.best_risky)
            .any(|(life, &risky)| risky > held_at(life) + TIE)
        {
            left_out.push(Omission::RiskyCombos);
        }
        if self.holder(LONGEST).is_some() {
            left_out.push(Omission::LivesAbove { life: LONGEST });
        }
        KillTable {
            bands: held.chunk_by(alike).map(band).collect(),
            proven: proof.is_complete(),
            proof,
            left_out,
            counts_poison: self.horizon != Horizon::Now,
        }
    }

    /// The least damage of a combo in which every least amount can come together.
    fn least_damage(&self, combo: &[u16]) -> Option<i64> {
        let fight = self.pool.fight(combo);
        let mut least = 0;
        for (&position, step) in combo.iter().zip(fight.breakdown()) {
            // Where a critical is certain, the plain amounts never happen.
            step.critical_chance.filter(|[_, most]| *most < 1.0)?;
            for (landing, line) in self.pool.member(position).landings.iter().zip(&step.lines) {
                if landing.reads(Quantity::Life) {
                    return None;
                }
                if landing.hurts(Side::Target) {
                    least += line.plain.min;
                }
            }
        }
        (self.horizon == Horizon::Now || !fight.has_ticks()).then_some(least)
    }
}

impl Contest for Envelope<'_> {
    /// A combo must reach past the lives that are already certain at its price.
    fn bar_at(&self, tp: i64) -> Bar {
        let is_settled = |holder: &Option<Holder>| {
            holder.is_some_and(|holder| holder.chance.is_certain() && holder.price <= tp)
        };
        let poison = self.pool.harm_due();
        Bar {
            chance: Some(0.0),
            amount: (self.lives.partition_point(is_settled) + 1) as f64 - f64::from(poison),
            most_tp: i64::MAX,
        }
    }

    fn promise(&self, bound: UpperBound<'_>, budget: &mut Budget) -> Result<Option<f64>, Refusal> {
        let least = bound
            .monotone
            .and_then(|combo| self.least_damage(combo))
            .unwrap_or(i64::MAX);
        let almost = Chance::from_odds(1.0, f64::MIN_POSITIVE);
        let mut curve = self.curve(&bound.fight, budget)?;
        let price = price(self.pool, bound.uses, bound.tp);
        let places = curve.any(|(life, chance)| {
            // Past its own least damage the combo is not certain, even where its bound is.
            let is_overstated = life > least && chance.is_certain();
            self.beats(life, if is_overstated { almost } else { chance }, price)
        });
        // With no one number to rank by, each candidate is followed through at once.
        Ok(places.then_some(f64::INFINITY))
    }

    fn is_open(&self, _: f64, _: i64, _: &[u16]) -> bool {
        true
    }

    fn may_win(&self, _: f64, _: i64) -> bool {
        true
    }

    fn enter(&mut self, combo: &[u16], tp: i64, budget: &mut Budget) -> Result<(), Refusal> {
        let mut fight = self.pool.fight(combo);
        let price = price(self.pool, combo, tp);
        let gains: Vec<_> = self
            .curve(&fight, budget)?
            .filter(|&(life, chance)| self.beats(life, chance, price))
            .collect();
        if gains.is_empty() {
            return Ok(());
        }
        // Where damage does not decide, it still bounds the kill, as does the kill at a lower life.
        let damage_decides = fight.damage_decides();
        let is_always_safe = !self.pool.is_dangerous && self.pool.bounds.is_complete();
        let mut at_lower_life = Chance::CERTAIN;
        for (life, mut chance) in gains {
            budget.spend(30)?;
            fight.set_target_life(life, self.pool.scenario.target.max_life);
            if !damage_decides {
                if self.beats(life, at_lower_life, price) {
                    at_lower_life = fight.kill(self.horizon, budget)?;
                }
                chance = at_lower_life;
            }
            if !self.beats(life, chance, price) {
                continue;
            }
            let excess = if is_always_safe {
                None
            } else {
                Excess::of(&fight, &self.pool.options, budget)?
            };
            if excess.is_none() {
                self.place(life, chance, combo, tp);
            } else if excess == Some(Excess::Death) {
                self.best_risky
                    .resize(self.best_risky.len().max(life as usize), 0.0);
                let best = &mut self.best_risky[life as usize - 1];
                *best = best.max(chance.value());
            }
        }
        Ok(())
    }

    fn progress(&mut self, _: u64, _: bool) {
        if std::mem::take(&mut self.changed) {
            let table = self.table(Proof::UnderWay);
            (self.progress)(&table);
        }
    }
}
