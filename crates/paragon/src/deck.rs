use serde::{Deserialize, Serialize};

use crate::supply::Supply;
use crate::{Card, Points, Request, Stat};

/// The upgrades that earn a card's bonus, and the most points in one.
pub(crate) const FULL: usize = 3;

/// Some cards with their upgrades.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deck {
    /// Its damage per second.
    pub dps: f64,
    /// At most six.
    pub cards: Vec<DeckCard>,
    /// The points that it gives.
    pub totals: Points,
    /// Whether it has the critical damage bonus.
    pub crit_damage: bool,
    /// The points that it costs, at most 60.
    pub cost: i16,
}

/// A card of a deck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DeckCard {
    /// Its name.
    pub card: String,
    /// At most three.
    pub upgrades: Vec<Upgrade>,
    /// Its cost with them.
    pub cost: i16,
}

/// Points added to one of a card's stats, at the same cost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Upgrade {
    /// The name of a [`Stat`], or of a stat outside the model that only serves to earn the bonus.
    pub stat: String,
    /// From 1 to 3.
    pub points: i16,
}

/// One way to put a card in a deck. An upgrade with no stat is one outside the model.
#[derive(Clone)]
pub(crate) struct Variant<'a> {
    card: &'a Card,
    upgrades: Vec<(Option<Stat>, i16)>,
    pub(crate) supply: Supply,
}

impl Card {
    /// Every way to give the card exactly `count` upgrades among `stats`, of at most `most` points each.
    pub(crate) fn variants(
        &self,
        count: usize,
        stats: &[Option<Stat>],
        most: i16,
    ) -> Vec<Variant<'_>> {
        let kinds: Vec<_> = stats
            .iter()
            .flat_map(|&stat| (1..=most).map(move |points| (stat, points)))
            .collect();
        let mut choices = vec![Vec::new()];
        for _ in 0..count {
            let extend = |chosen: Vec<(Option<Stat>, i16)>| {
                let next = kinds
                    .iter()
                    .filter(|&kind| chosen.last().is_none_or(|last| last <= kind));
                next.map(|&kind| [&chosen[..], &[kind]].concat())
                    .collect::<Vec<_>>()
            };
            choices = choices.into_iter().flat_map(extend).collect();
        }
        let variant = |upgrades: Vec<(Option<Stat>, i16)>| {
            let is_full = upgrades.len() == FULL;
            let mut points = if is_full {
                self.base + self.bonus
            } else {
                self.base
            };
            for &(stat, added) in &upgrades {
                if let Some(stat) = stat {
                    points[stat] += added;
                }
            }
            let cost = self.cost + upgrades.iter().map(|upgrade| upgrade.1).sum::<i16>();
            let abilities = [is_full && self.crit_damage, self.ward, self.blink].map(i16::from);
            Variant {
                card: self,
                upgrades,
                supply: Supply {
                    points,
                    abilities,
                    cost,
                },
            }
        };
        choices.into_iter().map(variant).collect()
    }
}

impl Request {
    pub(crate) fn deck<'a>(&self, variants: impl Iterator<Item = &'a Variant<'a>>) -> Deck {
        let mut deck = Deck {
            dps: 0.0,
            cards: Vec::new(),
            totals: Points::default(),
            crit_damage: false,
            cost: 0,
        };
        for Variant {
            card,
            upgrades,
            supply,
        } in variants
        {
            let name = |stat: Option<Stat>| {
                stat.map(<&str>::from)
                    .or(card.accepts_other)
                    .unwrap_or("other")
                    .to_owned()
            };
            let upgrades = upgrades
                .iter()
                .map(|&(stat, points)| Upgrade {
                    stat: name(stat),
                    points,
                })
                .collect();
            deck.cards.push(DeckCard {
                card: card.name.clone(),
                upgrades,
                cost: supply.cost,
            });
            deck.totals = deck.totals + supply.points;
            deck.cost += supply.cost;
            deck.crit_damage |= supply.has_crit_damage();
        }
        deck.cards
            .sort_by(|a, b| (&a.card, a.cost).cmp(&(&b.card, b.cost)));
        Deck {
            dps: self.dps_against(&deck, self.enemy_armor),
            ..deck
        }
    }
}
