//! Decks against a checker that shares no code with the solvers, a brute force, and broken sheets.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use leekodds_input::Cause;
use leekodds_paragon::{Deck, ParagonError, Request, Sheet};
use serde_json::{Value, json};

const STATS: [&str; 5] = ["power", "speed", "crit", "pen", "lifesteal"];
const CARDS: &str = include_str!("../data/cards.csv");
const HEROES: &str = include_str!("../data/heroes.csv");

type Row = HashMap<String, String>;

fn rows(sheet: &str) -> Vec<Row> {
    csv::Reader::from_reader(sheet.as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap()
}

fn dps(hero: &Row, [power, speed, crit, pen, _]: [f64; 5], crit_damage: bool, armor: f64) -> f64 {
    (number(hero, "base_damage") + 6.0 * power * number(hero, "scaling"))
        * (number(hero, "attack_speed") + 5.5 * speed)
        / (100.0 * number(hero, "base_attack_time"))
        * (1.0 + (0.04 * crit).min(1.0) * if crit_damage { 1.5 } else { 0.5 })
        * 100.0
        / (100.0 + (armor - 4.0 * pen).max(0.0))
}

/// Panics unless the deck is legal and has the DPS it states.
fn check(deck: &Deck, setting: &Value, cards: &[Row]) {
    let hero = rows(HEROES)
        .into_iter()
        .find(|hero| setting["hero"] == hero["hero"])
        .unwrap();
    let (mut totals, mut cost, mut has) = ([0.0; 5], 0.0, BTreeSet::new());
    for played in &deck.cards {
        let card = cards
            .iter()
            .find(|card| card["name"] == played.card)
            .unwrap();
        assert!(card["affinity"] == "Universal" || hero["affinities"].contains(&card["affinity"]));
        assert!(played.upgrades.len() as f64 <= number(card, "slots"));
        assert!(played.upgrades.iter().all(|up| (1..=3).contains(&up.points)
            && card["accepts"].split('|').any(|stat| stat == up.stat)));
        let (added, is_full) = (
            played
                .upgrades
                .iter()
                .map(|up| f64::from(up.points))
                .sum::<f64>(),
            played.upgrades.len() == 3,
        );
        assert!(
            setting["cheap_crit"] != true
                || card["bonus_crit_damage"] == "0"
                || is_full && added == 3.0
        );
        assert_eq!(f64::from(played.cost), number(card, "cost") + added);
        cost += f64::from(played.cost);
        for (total, stat) in totals.iter_mut().zip(STATS) {
            let upgraded: f64 = played
                .upgrades
                .iter()
                .filter(|up| up.stat == stat)
                .map(|up| f64::from(up.points))
                .sum();
            *total += number(card, stat)
                + upgraded
                + if is_full {
                    number(card, &format!("bonus_{stat}"))
                } else {
                    0.0
                };
        }
        has.extend(
            ["ward", "blink"]
                .into_iter()
                .chain(is_full.then_some("bonus_crit_damage"))
                .filter(|flag| card[*flag] == "1"),
        );
    }
    assert!(
        deck.cards.len() <= 6
            && cost <= 60.0
            && totals[4] >= setting["lifesteal"].as_f64().unwrap(),
        "{setting}"
    );
    assert!(
        ["ward", "blink"]
            .iter()
            .all(|flag| setting[flag] != true || has.contains(flag)),
        "{setting}"
    );
    let expected = dps(
        &hero,
        totals,
        has.contains("bonus_crit_damage"),
        setting["enemy_armor"].as_f64().unwrap(),
    );
    assert!((deck.dps - expected).abs() < 1e-9, "{setting}");
}

/// The counts come from solving the same settings with HiGHS.
#[test]
fn over_144_settings_every_deck_is_legal_and_the_two_stages_mostly_fall_short() {
    let (cards, mut infeasible, mut short) = (rows(CARDS), 0, 0);
    for index in 0..144 {
        let setting = json!({
            "hero": (["murdock", "sparrow", "grim", "twinblast"][index % 4]),
            "enemy_armor": ([0.0, 31.5, 100.0][index / 4 % 3]),
            "lifesteal": ([0, 2, 5][index / 12 % 3]), "ward": index / 36 % 2 == 1,
            "blink": index / 72 == 1,
        });
        let request = Request::read(&setting).unwrap();
        let (best, two_stage) = (
            request.optimum().unwrap(),
            request.two_stage().unwrap().unwrap(),
        );
        check(&best, &setting, &cards);
        match two_stage.deck {
            None => infeasible += 1,
            Some((deck, _)) => {
                check(&deck, &setting, &cards);
                assert!(
                    deck.cost == 60
                        && (deck.dps - two_stage.dps).abs() < 1e-9
                        && deck.dps < best.dps + 1e-9
                );
                short += usize::from(deck.dps < best.dps - 1e-9);
            }
        }
    }
    assert_eq!((infeasible, short), (96, 40));
}

/// Each of these gives 15 or more points for 6 to 11, where the game's cards gain a point or two.
#[test]
fn two_cards_that_give_far_more_than_they_cost_have_a_deck() {
    let sheet = include_str!("../../../tests/faults/two-cards.csv");
    let request = Request::read(&json!({"hero": "murdock", "cards": sheet})).unwrap();
    let hero = &rows(HEROES)[0];
    // Every split of the spare points, for `a` copies of A and `b` of B, all with their bonus.
    let mut most = 0.0_f64;
    for b in 0..=4 {
        let a = 6 - b;
        let spare = (60 - 3 * a - 8 * b).min(54);
        for (power, speed) in
            (0..=spare).flat_map(|power| (0..=spare - power).map(move |speed| (power, speed)))
        {
            for crit in 0..=(spare - power - speed).min(9 * b) {
                let pen = spare - power - speed - crit;
                let totals = [
                    5 * a + 4 * b + power,
                    6 * a + 4 * b + speed,
                    6 * b + crit,
                    a + pen,
                    0,
                ];
                most = most.max(dps(hero, totals.map(f64::from), false, 31.5));
            }
        }
    }
    assert!(
        (request.optimum().unwrap().dps - most).abs() < 1e-9,
        "{most}"
    );
}

#[test]
fn a_brute_force_agrees_on_small_random_pools() {
    let hero = &rows(HEROES)[0];
    for seed in 0..25 {
        let rng = &mut Rng::with_seed(seed);
        let columns = "name,cost,affinity,slots,accepts,power,speed,crit,pen,lifesteal,bonus_power,bonus_speed,bonus_crit,bonus_pen,bonus_lifesteal,bonus_crit_damage,ward,blink\n";
        let card = |index: usize| {
            let (stat, mut amounts) = (rng.usize(..5), [0; 10]);
            (amounts[stat], amounts[5 + stat]) = (rng.u8(..4), rng.u8(..3));
            amounts[rng.usize(..5)] += rng.u8(..2);
            let amounts = amounts.map(|amount| amount.to_string()).join(",");
            let [crit_damage, ward] = [rng.u8(..3) == 0, index == 0].map(u8::from);
            format!(
                "c{index},{},Universal,{},{},{amounts},{crit_damage},{ward},0\n",
                // Cheap cards give far more than they cost, unlike any of the game's.
                if seed % 5 == 0 {
                    rng.u8(0..4)
                } else {
                    rng.u8(6..16)
                },
                [0, 3, 3][rng.usize(..3)],
                STATS[stat]
            )
        };
        let sheet = columns.to_owned() + &(0..3).map(card).collect::<String>();
        let (cards, armor, lifesteal) = (rows(&sheet), f64::from(rng.u8(..60)), rng.u8(..2));
        let setting = json!({
            "hero": "murdock", "cards": sheet, "enemy_armor": armor, "lifesteal": lifesteal,
            "ward": rng.bool(), "cheap_crit": rng.bool(),
        });

        // A deck is its cost, its totals, and whether it has critical damage and a ward.
        let mut decks = BTreeSet::from([(0, [0; 5], false, false)]);
        for _ in 0..6 {
            for (cost, totals, crit_damage, ward) in decks.clone() {
                for card in &cards {
                    let is_cheap =
                        setting["cheap_crit"] == true && card["bonus_crit_damage"] == "1";
                    let most = 3 * number(card, "slots") as u8;
                    for added in (0..=most).filter(|&added| {
                        (!is_cheap || added == 3) && cost + number(card, "cost") as u8 + added <= 60
                    }) {
                        let total = |index: usize| {
                            let bonus = if added >= 3 {
                                number(card, &format!("bonus_{}", STATS[index]))
                            } else {
                                0.0
                            };
                            totals[index]
                                + (number(card, STATS[index]) + bonus) as u8
                                + if card["accepts"] == STATS[index] {
                                    added
                                } else {
                                    0
                                }
                        };
                        let has_bonus = added >= 3 && card["bonus_crit_damage"] == "1";
                        decks.insert((
                            cost + number(card, "cost") as u8 + added,
                            std::array::from_fn(total),
                            crit_damage || has_bonus,
                            ward || card["ward"] == "1",
                        ));
                    }
                }
            }
        }
        let legal = decks
            .iter()
            .filter(|deck| deck.1[4] >= lifesteal && (deck.3 || setting["ward"] == false));
        let most = legal
            .map(|deck| dps(hero, deck.1.map(f64::from), deck.2, armor))
            .reduce(f64::max);
        let found = Request::read(&setting).unwrap().optimum();
        found.iter().for_each(|deck| check(deck, &setting, &cards));
        assert_eq!(
            found.ok().map(|deck| format!("{:.9}", deck.dps)),
            most.map(|most| format!("{most:.9}")),
            "seed {seed}"
        );
    }
}

#[test]
fn impossible_requirements_are_named() {
    let error = |setting: Value| Request::read(&setting).unwrap().optimum().unwrap_err();
    let blinks = ["Blink Charm", "Blinkshot", "Tele-Blink"];
    assert_eq!(
        error(json!({"hero": "murdock", "blink": true, "excluded": blinks})),
        ParagonError::NoBlink
    );
    let sheet = "name,cost,affinity,stats\nFang,10,Universal,5 Lifesteal";
    assert_eq!(
        error(json!({"hero": "grim", "ward": true, "cards": sheet})),
        ParagonError::NoWard
    );
    // Three or four copies, upgraded with what is left of 60 points.
    assert_eq!(
        error(json!({"hero": "grim", "lifesteal": 40, "cards": sheet})),
        ParagonError::TooMuchLifesteal { most: 33 }
    );
}

#[test]
fn the_games_text_reads_as_the_numbers_do() {
    let read = |cards: &str| Sheet::read(&json!({"cards": cards})).unwrap().cards;
    let text = "Cards;;\n\nName;Cost;Affinity;Stats\r\nWhirling Wand;3,0;universal;6 Power|5,5 Attack Speed|Fully Upgraded Bonus:11 Attack Speed\n;;;\n";
    assert_eq!(
        read(text),
        read("bonus speed,speed,power,affinity,cost,name\n2,1,1,Universal,3,Whirling Wand")
    );
}

#[test]
fn broken_sheets_name_the_row_and_the_column() {
    let fault = |row: &str| {
        Sheet::read(&json!({"cards": format!("name,Cost,affinity,stats\n\nA,1,Fury,\n{row}")}))
            .unwrap_err()
    };
    assert_eq!(fault("B,two,Fury,").place, "cards.R4[Cost]");
    assert_eq!(
        fault("B,2,Furry,").cause,
        Cause::UnknownName {
            name: "Furry".into(),
            nearest: "Fury".into()
        }
    );
    assert_eq!(
        fault("B,2,Fury,7 Power"),
        Cause::PartOfAPoint {
            text: "7 power".into(),
            per_point: 6.0
        }
        .at("cards.R4[stats]")
    );
    assert_eq!(
        fault("B,2,Fury,5,5 Attack Speed"),
        Cause::TooManyCells { columns: 4 }.at("cards.R4")
    );
    assert_eq!(
        fault("a,2,Fury,").cause,
        Cause::Repeated { name: "a".into() }
    );
}
