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
            Self::KillChance => (1, 1),
            Self::KillChanceByNextTurn => (1, 2),
            Self::DamageRange => (1, 3),
            Self::BestKill => (1, 4),
            Self::PlayCombo => (1, 5),
        };
        Cost { usual, worst }
    }
}
