use leekodds_game::{Fight, LineSummary, Scenario, Side, Step, kit};
use serde::{Deserialize, Serialize};

/// What a combo does, in the large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Nature {
    /// It may take life from the target.
    Attacks,
    /// The target's shields stop each of this many hits, and it has nothing else.
    Stopped(usize),
    /// It takes no life, and is meant to give some to this leek. If to both, this is the caster.
    Heals(Side),
    /// None of these.
    Harmless,
}

impl Nature {
    pub(super) fn of(fight: &Fight, scenario: &Scenario) -> Self {
        let steps = fight.breakdown();
        let mut hits = 0;
        let mut stopped = 0;
        let mut gets_through = false;
        for step in &steps {
            let may_be_critical = step.critical_chance.is_none_or(|[_, most]| most > 0.0);
            for line in step.lines.iter().filter(|line| takes_life(line)) {
                hits += 1;
                if line.to == Side::Target {
                    let most = if may_be_critical {
                        line.critical.max
                    } else {
                        line.plain.max
                    };
                    stopped += usize::from(line.absorbed.max > 0);
                    gets_through |= most > 0 || !line.effect.has_amount();
                }
            }
        }
        let is_healed = |side: &Side| {
            let mut lines = steps.iter().flat_map(|step| &step.lines);
            lines.any(|line| line.to == *side && kit::gives_life(line.effect, line.turns))
        };
        // Some heals do not reach an enemy, and leave no line.
        let aim_of_heal = |step: &Step| {
            let item = scenario.data.item(&step.item)?;
            let mut lines = item.lines.iter();
            let heals = lines.any(|line| kit::gives_life(line.effect, line.turns));
            heals.then(|| step.on.unwrap_or(item.default_aim()))
        };
        let healed = Side::BOTH.into_iter().find(is_healed);
        match healed.or_else(|| scenario.combo.iter().find_map(aim_of_heal)) {
            _ if gets_through => Self::Attacks,
            _ if stopped > 0 => Self::Stopped(stopped),
            Some(side) if hits == 0 => Self::Heals(side),
            _ => Self::Harmless,
        }
    }
}

fn takes_life(line: &LineSummary) -> bool {
    kit::takes_life(line.effect, line.turns)
}
