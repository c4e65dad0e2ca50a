//! The best deck of a small sheet, found by trying them all.

use std::collections::BTreeSet;

use leekodds_paragon::{ParagonError, Request};
use serde_json::Value;

use crate::checker::{Attack, HEROES, Row, STATS, check, number, rows};

/// What a card or a deck costs and gives.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Totals {
    cost: u16,
    points: [u16; 5],
    crit_damage: bool,
    ward: bool,
}

/// Every way to play a card.
fn plays(card: &Row, cheap_crit: bool) -> BTreeSet<Totals> {
    let has_crit_damage = card["bonus_crit_damage"] == "1";
    let mut all = BTreeSet::from([Totals {
        cost: number(card, "cost") as u16,
        points: STATS.map(|stat| number(card, stat) as u16),
        crit_damage: false,
        ward: card["ward"] == "1",
    }]);
    let is_cheap = cheap_crit && has_crit_damage;
    let mut latest = all.clone();
    for count in 1..=number(card, "slots") as u8 {
        for before in std::mem::take(&mut latest) {
            for stat in (0..5).filter(|&stat| card["accepts"].contains(STATS[stat])) {
                for added in 1..=if is_cheap { 1 } else { 3 } {
                    let mut play = before;
                    play.cost += added;
                    play.points[stat] += added;
                    if count == 3 {
                        play.crit_damage = has_crit_damage;
                        for (points, stat) in play.points.iter_mut().zip(STATS) {
                            *points += number(card, &format!("bonus_{stat}")) as u16;
                        }
                    }
                    latest.insert(play);
                }
            }
        }
        all.extend(&latest);
    }
    all.retain(|play| !is_cheap || play.crit_damage);
    all
}

/// Visits `deck`, and every deck that has up to `room` more of the plays, the cheapest first.
fn visit_decks(deck: Totals, plays: &[Totals], room: u8, visit: &mut impl FnMut(Totals)) {
    visit(deck);
    for (index, play) in plays.iter().enumerate() {
        if room == 0 || deck.cost + play.cost > 60 {
            break;
        }
        let larger = Totals {
            cost: deck.cost + play.cost,
            points: std::array::from_fn(|stat| deck.points[stat] + play.points[stat]),
            crit_damage: deck.crit_damage || play.crit_damage,
            ward: deck.ward || play.ward,
        };
        visit_decks(larger, &plays[index..], room - 1, visit);
    }
}

/// Panics unless the optimum is legal and is the best of all the decks, or neither finds a deck.
pub(crate) fn check_by_brute_force(setting: &Value) {
    let hero = Attack::of(&rows(HEROES)[0]);
    let cards = rows(setting["cards"].as_str().unwrap());
    let armor = setting["enemy_armor"].as_f64().unwrap();
    let lifesteal = setting["lifesteal"].as_u64().unwrap() as u16;
    let needs_ward = setting["ward"] == true;
    let mut all: Vec<_> = cards
        .iter()
        .flat_map(|card| plays(card, setting["cheap_crit"] == true))
        .collect();
    all.sort();
    let mut most = None::<f64>;
    visit_decks(Totals::default(), &all, 6, &mut |deck| {
        if deck.points[4] >= lifesteal && (deck.ward || !needs_ward) {
            let dps = hero.dps(deck.points.map(f64::from), deck.crit_damage, armor);
            most = Some(most.unwrap_or(dps).max(dps));
        }
    });
    let found = Request::read(setting).unwrap().optimum();
    found.iter().for_each(|deck| check(deck, setting, &cards));
    assert_ne!(found, Err(ParagonError::TooManyDecks), "{setting}");
    assert_eq!(
        found.ok().map(|deck| format!("{:.9}", deck.dps)),
        most.map(|most| format!("{most:.9}")),
        "{setting}"
    );
}
