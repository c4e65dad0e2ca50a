//! What attributes cost. The price of a point depends on the points already bought, and never falls.

use std::sync::LazyLock;

use crate::Attribute;

/// The capital of a leek of a level from 1 to 301.
pub fn at_level(level: u32) -> i32 {
    (50 + 5 * (level - 1) + 45 * (level / 100) + if level == 301 { 95 } else { 0 }) as i32
}

/// A run of purchases, each of which turns `capital` into `points`.
#[derive(Clone, Copy, Debug)]
pub struct Tier {
    purchases: i32,
    capital: i32,
    points: i32,
}

impl Tier {
    /// Capital per point.
    pub fn rate(self) -> f64 {
        f64::from(self.capital) / f64::from(self.points)
    }

    /// The points that the whole run buys.
    pub fn length(self) -> i32 {
        self.purchases * self.points
    }
}

/// More purchases than any floor needs.
const ENDLESS: i32 = 2_000_000;

/// The tiers of an attribute, from the cheapest. The last has no end.
pub fn tiers(attribute: Attribute) -> &'static [Tier] {
    static TIERS: LazyLock<Vec<Vec<Tier>>> = LazyLock::new(|| {
        let tier = |purchases, capital, points| Tier {
            purchases,
            capital,
            points,
        };
        let stairs = |first: i32, step: usize, top: i32| {
            (first..top)
                .step_by(step)
                .map(|price| tier(1, price, 1))
                .chain([tier(ENDLESS, top, 1)])
                .collect()
        };
        let of = |attribute: &Attribute| match attribute {
            Attribute::Life => vec![tier(250, 1, 4), tier(334, 1, 3), tier(ENDLESS, 1, 2)],
            Attribute::Frequency => vec![tier(ENDLESS, 1, 1)],
            Attribute::Tp => stairs(30, 5, 100),
            Attribute::Mp => stairs(20, 20, 180),
            Attribute::Cores | Attribute::Ram => stairs(20, 10, 100),
            _ => vec![
                tier(100, 1, 2),
                tier(200, 1, 1),
                tier(200, 2, 1),
                tier(ENDLESS, 3, 1),
            ],
        };
        Attribute::ALL.iter().map(of).collect()
    });
    &TIERS[attribute as usize]
}

/// The least capital that buys at least `points`.
pub fn cost(attribute: Attribute, mut points: i32) -> i32 {
    let buy = |tier: &Tier| {
        let purchases = ((points.max(0) + tier.points - 1) / tier.points).min(tier.purchases);
        points -= purchases * tier.points;
        purchases * tier.capital
    };
    tiers(attribute).iter().map(buy).sum()
}

/// The most points that `capital` buys.
pub fn points(attribute: Attribute, mut capital: i32) -> i32 {
    let buy = |tier: &Tier| {
        let purchases = (capital / tier.capital).min(tier.purchases);
        capital -= purchases * tier.capital;
        purchases * tier.points
    };
    tiers(attribute).iter().map(buy).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_leek_adds_up() {
        use Attribute::*;
        let sheet = [
            (Life, 2150, 300),
            (Strength, 530, 560),
            (Wisdom, 300, 200),
            (Agility, 220, 120),
            (Resistance, 200, 100),
            (Tp, 18, 380),
            (Mp, 6, 120),
        ];
        for (attribute, total, capital) in sheet {
            let bought = total - attribute.base(301);
            assert_eq!(
                (cost(attribute, bought), points(attribute, capital)),
                (capital, bought)
            );
        }
        assert_eq!([40, 100, 301].map(at_level), [245, 590, 1780]);
    }
}
