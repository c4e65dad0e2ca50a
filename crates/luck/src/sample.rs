use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use strum::{IntoStaticStr, VariantArray};

use crate::Machine;

/// A source of draws for samples. Each gives the same draws for a seed in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Generator {
    /// PCG32, a modern generator.
    #[default]
    Pcg,
    /// The linear congruential generator of the Leek Wars engine.
    LeekWars,
}

impl Generator {
    /// Endless draws from 0 up to 1.
    fn draws(self, seed: u32) -> impl Iterator<Item = f64> {
        let (mut pcg, mut state) = (Pcg32::new(seed.into(), 0), i64::from(seed));
        std::iter::repeat_with(move || match self {
            Self::Pcg => f64::from(pcg.next_u32()) / 2_f64.powi(32),
            Self::LeekWars => {
                state = state.wrapping_mul(1_103_515_245).wrapping_add(12_345);
                (state / 65_536 % 32_768 + 32_768) as f64 / 65_536.0
            }
        })
    }
}

impl Machine {
    /// The successes of each draw in one endless run. It illustrates; no figure comes from it.
    pub fn sample(&self, generator: Generator, seed: u32) -> impl Iterator<Item = u8> {
        generator.draws(seed).scan(self.start(), |state, mut draw| {
            let lands = |outcome: &crate::Outcome| {
                draw -= outcome.chance;
                draw < 0.0
            };
            // Rounding can leave the chances a float short of the draw.
            let outcome = self
                .draw(*state)
                .find(lands)
                .or_else(|| self.draw(*state).last())?;
            *state = outcome.next;
            Some(outcome.successes)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Worked out from the engine's formula in arbitrary-precision integers.
    #[test]
    fn the_game_generator_wraps_and_keeps_its_sign() {
        let draws: Vec<f64> = Generator::LeekWars
            .draws(1)
            .take(6)
            .map(|x| x * 65_536.0)
            .collect();
        assert_eq!(draws, [49606.0, 38526.0, 10114.0, 17516.0, 63819.0, 5628.0]);
    }
}
