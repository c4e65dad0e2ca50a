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

/// A hero's figures.
struct Attack {
    damage: f64,
    scaling: f64,
    speed: f64,
    time: f64,
}

impl Attack {
    fn of(hero: &Row) -> Self {
        Self {
            damage: number(hero, "base_damage"),
            scaling: number(hero, "scaling"),
            speed: number(hero, "attack_speed"),
            time: number(hero, "base_attack_time"),
        }
    }

    fn dps(&self, [power, speed, crit, pen, _]: [f64; 5], crit_damage: bool, armor: f64) -> f64 {
        (self.damage + 6.0 * power * self.scaling) * (self.speed + 5.5 * speed)
            / (100.0 * self.time)
            * (1.0 + (0.04 * crit).min(1.0) * if crit_damage { 1.5 } else { 0.5 })
            * 100.0
            / (100.0 + (armor - 4.0 * pen).max(0.0))
    }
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
    let expected = Attack::of(&hero).dps(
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
    let hero = Attack::of(&rows(HEROES)[0]);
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
                most = most.max(hero.dps(totals.map(f64::from), false, 31.5));
            }
        }
    }
    assert!(
        (request.optimum().unwrap().dps - most).abs() < 1e-9,
        "{most}"
    );
}

const COLUMNS: &str = "name,cost,affinity,slots,accepts,power,speed,crit,pen,lifesteal,bonus_power,bonus_speed,bonus_crit,bonus_pen,bonus_lifesteal,bonus_crit_damage,ward,blink\n";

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
fn check_by_brute_force(setting: &Value) {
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

#[test]
fn a_brute_force_agrees_on_small_random_pools() {
    for seed in 0..25 {
        let rng = &mut Rng::with_seed(seed);
        let card = |index: usize| {
            let stat = rng.usize(..5);
            let mut amounts = [0; 10];
            amounts[stat] = rng.u8(..4);
            amounts[5 + stat] = rng.u8(..3);
            amounts[rng.usize(..5)] += rng.u8(..2);
            let amounts = amounts.map(|amount| amount.to_string()).join(",");
            let [crit_damage, ward] = [rng.u8(..3) == 0, index == 0].map(u8::from);
            format!(
                "c{index},{},Universal,{},{},{amounts},{crit_damage},{ward},0\n",
                // Cheap cards give far more than they cost, unlike any of the game's.
                rng.u8(if seed % 5 == 0 { 0..4 } else { 6..16 }),
                [0, 3, 3][rng.usize(..3)],
                STATS[stat]
            )
        };
        let sheet = COLUMNS.to_owned() + &(0..3).map(card).collect::<String>();
        check_by_brute_force(&json!({
            "hero": "murdock", "cards": sheet, "enemy_armor": rng.u8(..60),
            "lifesteal": rng.u8(..2), "ward": rng.bool(), "cheap_crit": rng.bool(),
        }));
    }
}

/// A row whose stats are up to `most` points each, whatever its cost. The first card is a ward.
fn generous_card(rng: &mut Rng, index: usize, most: u8, slots: u8, accepts: &[&str]) -> String {
    let amounts = [(); 10].map(|()| if rng.u8(..10) < 7 { rng.u8(..=most) } else { 0 });
    format!(
        "c{index},{},Universal,{slots},{},{},{},{},0\n",
        rng.u8(..=12),
        accepts.join("|"),
        amounts.map(|amount| amount.to_string()).join(","),
        u8::from(rng.u8(..5) == 0),
        u8::from(index == 0)
    )
}

fn random_setting(rng: &mut Rng, sheet: &str) -> Value {
    json!({
        "hero": "murdock", "cards": sheet, "enemy_armor": rng.choice([0.0, 31.5, 100.0, 400.0, 1e3]),
        "lifesteal": rng.choice([0, 0, 2, 9]), "ward": rng.bool(), "cheap_crit": rng.u8(..4) == 0,
    })
}

#[test]
fn a_brute_force_agrees_on_cards_that_give_far_more_than_they_cost() {
    // Each card's slots and the number of stats that it accepts: about 25 plays in all.
    let shapes: [&[[u8; 2]]; 4] = [
        &[[2, 2], [0, 0], [1, 1]],
        &[[3, 1], [3, 1], [1, 1]],
        &[[3, 1], [1, 3], [1, 2]],
        &[[0, 0]; 24],
    ];
    for seed in 0..24 {
        let rng = &mut Rng::with_seed(seed);
        let most = rng.choice([3, 8, 20]).unwrap();
        let mut sheet = COLUMNS.to_owned();
        for (index, &[slots, count]) in shapes[seed as usize % 4].iter().enumerate() {
            let accepts = rng.choose_multiple(STATS, count.into());
            sheet += &generous_card(rng, index, most, slots, &accepts);
        }
        check_by_brute_force(&random_setting(rng, &sheet));
    }
}

#[test]
fn sheets_too_large_for_a_brute_force_have_a_legal_deck() {
    for seed in 0..16 {
        let rng = &mut Rng::with_seed(seed);
        let most = rng.choice([3, 8, 20]).unwrap();
        let count = rng.choice([2, 5, 10, 40]).unwrap();
        let card = |index| generous_card(rng, index, most, 3, &STATS);
        let sheet = COLUMNS.to_owned() + &(0..count).map(card).collect::<String>();
        let setting = random_setting(rng, &sheet);
        let request = Request::read(&setting).unwrap();
        check(&request.optimum().unwrap(), &setting, &rows(&sheet));
    }
}

#[test]
fn an_overpowered_card_improves_the_built_in_sheet() {
    let sheet =
        format!("{CARDS}X,2,Universal,passive,3,,,power|speed,8,7,3,0,0,2,0,0,0,0,0,0,0,0,0,\n");
    for seed in 0..5 {
        let mut setting = random_setting(&mut Rng::with_seed(seed), &sheet);
        let deck = Request::read(&setting).unwrap().optimum().unwrap();
        check(&deck, &setting, &rows(&sheet));
        setting["excluded"] = json!(["X"]);
        assert!(Request::read(&setting).unwrap().optimum().unwrap().dps < deck.dps);
    }
}

/// Each of these gives 2 points more than it costs, where the first stage leaves room for 1 at most.
#[test]
fn the_second_stage_is_decided_when_the_cards_give_too_much() {
    let card = |index: u8| {
        let [power, speed, crit] = [index % 3, index / 3 % 3, index / 9];
        format!(
            "c{index},{},Universal,3,power|speed|crit|pen,{power},{speed},{crit},0,0,1,1,0,0,0,{},0,0\n",
            power + speed + crit,
            index % 2
        )
    };
    let sheet = COLUMNS.to_owned() + &(0..27).map(card).collect::<String>();
    let request = Request::read(&json!({"hero": "murdock", "cards": sheet})).unwrap();
    assert!(!request.two_stage().unwrap().unwrap().stage2_feasible);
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
