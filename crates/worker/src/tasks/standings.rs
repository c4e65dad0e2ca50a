//! Which of some combos is most lethal at which lives.

use leekodds_core::{Chance, Discrete};
use leekodds_game::Leek;
use serde::{Deserialize, Serialize};

/// A run of lives at which the same combos lead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// The positions of the combos that no other beats. Several are a tie.
    pub leaders: Vec<usize>,
    /// The least life.
    pub from: i64,
    /// The greatest.
    pub to: i64,
}

/// Near either end, one side of a chance keeps the digits that the other loses.
fn beats(a: Chance, b: Chance) -> bool {
    const SLACK: f64 = 1.0 + 1e-9;
    a.value() > b.value() * SLACK || (!a).value() * SLACK < (!b).value()
}

/// From the distributions of damage, for the lives at which a kill is possible and not certain for all.
pub(super) fn standings(laws: &[&Discrete]) -> Vec<Standing> {
    let tails: Vec<Vec<Chance>> = laws.iter().map(|law| law.upper_tails()).collect();
    let kill = |combo: usize, life: i64| match usize::try_from(life - laws[combo].min()) {
        Ok(index) => *tails[combo].get(index).unwrap_or(&Chance::IMPOSSIBLE),
        Err(_) => Chance::CERTAIN,
    };
    let surest = laws.iter().map(|law| law.min()).min().unwrap_or(0);
    let farthest = laws.iter().map(|law| law.max()).max().unwrap_or(0);
    let combos = 0..laws.len();

    let mut standings: Vec<Standing> = Vec::new();
    for life in surest + 1..=farthest.min(Leek::MAX_LIFE.into()) {
        let is_unbeaten = |&one: &usize| {
            !combos
                .clone()
                .any(|it| beats(kill(it, life), kill(one, life)))
        };
        let leaders = combos.clone().filter(is_unbeaten);
        match standings.last_mut() {
            Some(run) if run.leaders.iter().copied().eq(leaders.clone()) => run.to = life,
            _ => standings.push(Standing {
                leaders: leaders.collect(),
                from: life,
                to: life,
            }),
        }
    }
    standings
}
