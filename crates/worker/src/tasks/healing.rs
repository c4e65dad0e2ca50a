//! What a combo heals, on either leek.

use leekodds_core::Discrete;
use leekodds_game::{Effort, Figure, Horizon, Leek, Odds, Refusal, Scenario, Side, Span, kit};
use serde::{Deserialize, Serialize};

/// The life that a combo gives to one leek.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Healing {
    /// That leek.
    pub on: Side,
    /// What it is offered at once, before its max life caps that.
    pub offered: Span,
    /// The average of that.
    pub mean: f64,
    /// The average part that the cap turns away.
    pub wasted: f64,
    /// What it is offered at each of its next turns, and for how many turns all of that lasts.
    /// A count of -1 is for ever.
    pub lasting: Option<(Span, i16)>,
}

impl Healing {
    /// The heals and the life steal that the caster gets from any combo.
    pub(super) fn of_caster(odds: &mut Odds<'_>) -> Result<Self, Refusal> {
        let offered = odds.distribution(Figure::Healing)?;
        let wasted = odds.distribution(Figure::Overheal)?.mean();
        Ok(Self::new(Side::Caster, &offered, wasted, odds))
    }

    /// For a combo that takes no life, so that all of the change in a life is healing.
    pub(super) fn by_life(
        on: Side,
        scenario: &Scenario,
        odds: &mut Odds<'_>,
        effort: Effort,
    ) -> Result<Self, Refusal> {
        let life = match on {
            Side::Caster => Figure::CasterLife,
            Side::Target => Figure::TargetLife(Horizon::Now),
        };
        let mut roomy = scenario.clone();
        roomy.leek_mut(on).max_life = Some(100 * Leek::MAX_LIFE);
        let uncapped = Odds::new(&roomy, effort)
            .map_err(|_| Refusal::TooLarge)?
            .distribution(life)?;
        let wasted = (uncapped.mean() - odds.distribution(life)?.mean()).max(0.0);
        let before = i64::from(scenario.leek(on).life);
        let offered = uncapped.map(|after| after - before);
        Ok(Self::new(on, &offered, wasted, odds))
    }

    fn new(on: Side, offered: &Discrete, wasted: f64, odds: &Odds<'_>) -> Self {
        let mut lasting: Option<(Span, i16)> = None;
        for step in odds.fight().breakdown() {
            let may_be_critical = step.critical_chance.is_none_or(|[_, most]| most > 0.0);
            for line in step.lines {
                if line.to != on || line.turns == 0 || !kit::gives_life(line.effect, line.turns) {
                    continue;
                }
                let (sum, turns) = lasting.get_or_insert((Span::default(), line.turns));
                sum.min += line.plain.min;
                sum.max += if may_be_critical {
                    line.critical.max
                } else {
                    line.plain.max
                };
                // As unsigned, "for ever" is the greatest.
                *turns = (turns.cast_unsigned().min(line.turns.cast_unsigned())).cast_signed();
            }
        }
        Self {
            on,
            offered: Span {
                min: offered.min(),
                max: offered.max(),
            },
            mean: offered.mean(),
            wasted,
            lasting,
        }
    }
}
