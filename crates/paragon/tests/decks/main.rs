//! The solvers' decks, against an independent checker and a brute force.

mod brute_force;
mod checker;

use fastrand::Rng;
use leekodds_paragon::{ParagonError, Request};
use serde_json::{Value, json};

use crate::brute_force::check_by_brute_force;
use crate::checker::{Attack, HEROES, STATS, check, rows};

const CARDS: &str = include_str!("../../data/cards.csv");
const COLUMNS: &str = "name,cost,affinity,slots,accepts,power,speed,crit,pen,lifesteal,bonus_power,bonus_speed,bonus_crit,bonus_pen,bonus_lifesteal,bonus_crit_damage,ward,blink\n";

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
    let sheet = include_str!("../../../../tests/faults/two-cards.csv");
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
