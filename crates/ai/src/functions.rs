//! What an AI can call, and what that costs.

use strum::{IntoStaticStr, VariantArray};

/// A function of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "the library's header describes each")]
pub enum Function {
    KillChance,
    KillChanceByNextTurn,
    DamageRange,
    BestKill,
    PlayCombo,
}

/// The operations of one call in LeekScript, rounded. `docs/ai.md` says how they were measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    /// The median.
    pub usual: u32,
    /// The most that was seen.
    pub worst: u32,
}

impl Function {
    /// How it is called.
    pub fn signature(self) -> &'static str {
        match self {
            Self::KillChance => "killChance(combo, enemy)",
            Self::KillChanceByNextTurn => "killChanceByNextTurn(combo, enemy)",
            Self::DamageRange => "damageRange(combo, enemy)",
            Self::BestKill => "bestKill(enemy, options)",
            Self::PlayCombo => "playCombo(combo, enemy)",
        }
    }

    /// What it was measured to take.
    pub fn cost(self) -> Cost {
        let (usual, worst) = match self {
            Self::KillChance => (5_900, 191_000),
            Self::KillChanceByNextTurn => (7_100, 192_000),
            Self::DamageRange => (4_700, 189_000),
            Self::BestKill => (29_000, 869_000),
            Self::PlayCombo => (16_000, 28_000),
        };
        Cost { usual, worst }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_costs_are_those_of_the_manual() {
        let manual = include_str!("../../../docs/ai.md").replace(',', "");
        for function in Function::VARIANTS {
            let start = format!("| `{}`", function.signature().replace(',', ""));
            let row = manual
                .lines()
                .find(|line| line.starts_with(&start))
                .unwrap();
            let Cost { usual, worst } = function.cost();
            assert!(row.ends_with(&format!("| {usual} | {worst} |")), "{row}");
        }
    }
}
