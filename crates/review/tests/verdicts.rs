//! Verdicts against a brute force on small boards, and against what then happened in whole fights.

use fastrand::Rng;
use leekodds_board::Cell;
use leekodds_core::Budget;
use leekodds_game::{GameData, Horizon, Review, Scenario, Step};
use leekodds_replay::{Replay, Report, Scene, Who, reach, step};
use leekodds_review::{Grade, Habits, Kill, Kit, Moment, Move, Reviewer, Verdict};
use serde_json::{Map, Value, json};

const FIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fights");

fn data() -> &'static GameData {
    GameData::built_in()
}

fn fight(name: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(format!("{FIGHTS}/{name}.json")).unwrap())
        .unwrap()
}

fn review(json: &Value, kits: &[Kit]) -> (Replay, Vec<Verdict>) {
    let replay = Replay::new(&Report::read(json).unwrap(), data()).unwrap();
    let verdicts = Reviewer::new(&replay, data(), kits).verdicts().collect();
    (replay, verdicts)
}

fn kit(name: &str, items: &[&str]) -> Kit {
    Kit {
        name: name.into(),
        items: items.iter().map(|&key| key.into()).collect(),
    }
}

fn leek(id: u32, cell: Cell, life: u32) -> Value {
    json!({"id": id, "name": format!("L{id}"), "team": id + 1, "level": 301, "cellPos": cell,
           "life": life, "strength": 100, "agility": 0, "wisdom": 0, "resistance": 0, "science": 0,
           "magic": 0, "tp": 12, "mp": 2})
}

/// The second turn of a fight in which nobody does anything.
fn idle_fight(leeks: [Value; 2], obstacles: &[Cell]) -> Value {
    let obstacles = Map::from_iter(
        obstacles
            .iter()
            .map(|it| (it.number().to_string(), 1.into())),
    );
    json!({"leeks": leeks, "map": {"obstacles": obstacles}, "actions": [[6, 2], [7, 0], [7, 1]]})
}

fn at(x: i32, y: i32) -> Cell {
    Cell::at(x, y).unwrap()
}

/// The best chance of any legal sequence of some steps.
fn best_of(duel: &mut Scenario, steps: &[Step]) -> f64 {
    if !Review::new(duel).unwrap().is_legal() {
        return 0.0;
    }
    let kill = duel
        .fight()
        .unwrap()
        .kill(Horizon::Now, &mut Budget::millis(1_000));
    let mut best = kill.unwrap().value();
    for step in steps {
        duel.combo.push(step.clone());
        best = best.max(best_of(duel, steps));
        duel.combo.pop();
    }
    best
}

#[test]
fn the_best_kill_is_that_of_every_cell_aim_and_sequence() {
    let attacks = [
        "magnum",
        "laser",
        "axe",
        "grenade_launcher",
        "neutrino",
        "iceberg",
        "rockfall",
        "flash",
        "rock",
    ];
    let mut lethal = 0;
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let mut cells = Vec::from_iter(Cell::all().filter(|it| it.distance(at(17, 0)) <= 5));
        rng.shuffle(&mut cells);
        let leeks = [
            leek(0, cells[0], 2_000),
            leek(1, cells[1], rng.u32(90..300)),
        ];
        let items = [rng.choose_multiple(attacks, 3), vec!["protein"]].concat();
        let kits = [kit("L0", &items)];
        let (replay, verdicts) = review(&idle_fight(leeks, &cells[2..12]), &kits);

        let mut duel = Reviewer::new(&replay, data(), &kits).duel(0, Who(1));
        let mut scene = replay.turns[0].start.clone();
        let mut known = Vec::new();
        let mut best = 0.0_f64;
        for &from in scene.board().walks(cells[0], 2).cells() {
            scene.conditions[Who(0)].cell = Some(from);
            let mut steps = Vec::new();
            for item in items.iter().map(|key| data().item(key).unwrap()) {
                let aims =
                    Cell::all().filter(|&aim| scene.board().can_aim(&reach(item), from, aim));
                let all = aims.filter_map(|aim| {
                    step(item, &scene.reached(Who(0), item, aim), [Who(0), Who(1)])
                });
                steps.extend(all.filter(|it| it.on.is_none()).min_by_key(|it| it.offset));
            }
            if !known.contains(&steps) {
                best = best.max(best_of(&mut duel, &steps));
                known.push(steps);
            }
        }
        let found = verdicts[0]
            .best
            .as_ref()
            .map_or(0.0, |kill| kill.chance.value());
        assert!(
            (found - best).abs() < 1e-9,
            "seed {seed}: {found} for {best}"
        );
        lethal += usize::from(0.0 < best && best < 1.0);
    }
    assert!(lethal > 10, "only {lethal} cases are in between");
}

/// Plays a suggestion as the game would judge it, and gives the cells that it walks.
fn play(scene: &Scene, actor: Who, kill: &Kill) -> u32 {
    let mut scene = scene.clone();
    let mut walked = 0;
    for it in &kill.moves {
        let from = scene.cell(actor).unwrap();
        match it {
            Move::Walk(path) => {
                assert_eq!(path[0], from);
                for pair in path.windows(2) {
                    assert!(pair[0].distance(pair[1]) == 1 && scene.board().is_free(pair[1]));
                    scene.conditions[actor].cell = Some(pair[1]);
                    walked += 1;
                }
            }
            Move::Use { item, aim, reached } => {
                let item = data().item(item).unwrap();
                assert!(
                    scene.is_ready(actor, item) && scene.board().can_aim(&reach(item), from, *aim)
                );
                assert_eq!(*reached, scene.reached(actor, item, *aim));
                for line in &item.lines {
                    scene.displace(actor, line, *aim, reached, false);
                }
            }
        }
    }
    walked
}

#[test]
fn every_suggestion_is_legal_and_no_leek_dies_where_it_was_called_safe() {
    let [mut suggestions, mut deaths] = [0; 2];
    for name in [
        "example",
        "generator-solo",
        "solo-150-agility-poison",
        "solo-301-strength-poison",
        "solo-40-strength-agility",
        "solo-40-strength-strength",
        "solo-301-strength-strength",
        "team-150-3v3",
    ] {
        let (replay, verdicts) = review(&fight(name), &[]);
        for (index, (turn, verdict)) in replay.turns.iter().zip(&verdicts).enumerate() {
            for kill in verdict.best.iter().chain(&verdict.best_by_tick) {
                let mut duel = Reviewer::new(&replay, data(), &[]).duel(index, kill.victim);
                duel.combo = kill.steps(turn.actor, data());
                // What opens in Odds goes through a link.
                let duel = Scenario::read(&duel.to_json()).unwrap();
                let fight = duel.fight().unwrap();
                let mut idle = duel.clone();
                idle.combo.clear();
                let boots = fight.sure_bonuses()[1] - idle.fight().unwrap().sure_bonuses()[1];
                assert!(
                    play(&turn.start, turn.actor, kill) <= turn.start.stride(turn.actor, boots)
                );
                assert!(Review::new(&duel).unwrap().is_legal());
                assert_eq!(
                    fight.kill(kill.horizon, &mut Budget::millis(9_000)),
                    Ok(kill.chance)
                );
                suggestions += 1;
            }
            let next = replay.turns.get(index + 1);
            if next.is_some_and(|it| {
                it.died.contains(&turn.actor) && verdicts[index + 1].grade == Grade::Killed
            }) {
                let cells = &verdict.danger.as_ref().unwrap().cells;
                assert!(
                    cells.iter().any(|&(cell, _)| Some(cell) == turn.end_cell),
                    "{name}"
                );
                deaths += 1;
            }
        }
    }
    assert!(suggestions > 25 && deaths > 2, "{suggestions}, {deaths}");
}

fn best_combo(distance: i32, life: u32, items: &[&str]) -> Option<Vec<String>> {
    let leeks = [leek(0, at(10, 0), 100), leek(1, at(10 + distance, 0), life)];
    let (replay, verdicts) = review(&idle_fight(leeks, &[]), &[kit("L0", items)]);
    let kill = verdicts[0].best.as_ref()?;
    play(&replay.turns[0].start, Who(0), kill);
    Some(kill.combo().cloned().collect())
}

#[test]
fn boots_and_leaps_are_used_only_where_they_are_needed() {
    let items = ["broadsword", "leather_boots", "jump"];
    assert_eq!(best_combo(3, 70, &items).unwrap(), ["broadsword"]);
    assert_eq!(
        best_combo(5, 70, &items).unwrap(),
        ["leather_boots", "broadsword"]
    );
    assert_eq!(best_combo(6, 70, &items).unwrap(), ["jump", "broadsword"]);
    assert_eq!(best_combo(7, 70, &items), None);
}

#[test]
fn a_blow_that_repels_its_victim_out_of_range_comes_last() {
    // From 6 cells away, 2 MP reach the spear's range of 4. It then throws the victim 8 cells away.
    assert_eq!(
        best_combo(6, 200, &["sun_spear", "flame"]).unwrap(),
        ["flame", "sun_spear"]
    );
}

#[test]
fn a_leek_is_not_told_to_blow_itself_up() {
    // Walled in beside its enemy, it cannot use Flash without taking 51 damage or more.
    let walls = [at(9, 0), at(10, 1), at(10, -1)];
    let best = |own_life| {
        let leeks = [leek(0, at(10, 0), own_life), leek(1, at(11, 0), 60)];
        review(&idle_fight(leeks, &walls), &[kit("L0", &["flash"])])
            .1
            .swap_remove(0)
            .best
    };
    assert_eq!(best(50), None);
    assert_eq!(
        best(500).unwrap().steps(Who(0), data())[0].own_offset,
        Some(1)
    );
}

#[test]
fn the_examples_miss_is_found_and_is_excused_where_the_game_has_changed() {
    let (replay, verdicts) = review(&fight("example"), &[]);
    let turn = Moment::decisive(&replay, &verdicts).unwrap().turn;
    assert_eq!(
        (replay.turns[turn].start.round, verdicts[turn].grade),
        (6, Grade::Missed)
    );
    let mut habits = Habits::of_fight(&replay, &verdicts);
    habits.add(&habits.clone());
    let (_, loser) = habits.leeks()[1];
    assert_eq!(
        (
            loser.fights,
            loser.wins,
            loser.missed,
            loser.losses_after_a_miss
        ),
        (2, 0, 2, 2)
    );
    assert_eq!(
        loser.most_overlooked().unwrap(),
        (&["protein", "axe", "axe"].map(String::from)[..], 2)
    );

    // Elsewhere in the fight, Protein gives less than the data allows.
    let changed = fight("example")
        .to_string()
        .replace("[302,8,23,0,0,38,86,2]", "[302,8,23,0,0,38,40,2]");
    let (_, verdicts) = review(&serde_json::from_str(&changed).unwrap(), &[]);
    assert_eq!(verdicts[turn].grade, Grade::Excused);
}

#[test]
fn a_kit_adds_the_items_that_the_level_allowed() {
    let best_of_turn_6 = |items: &[&str]| {
        let (_, verdicts) = review(&fight("example"), &[kit("Leek B", items)]);
        verdicts[15].best.as_ref().unwrap().chance.value()
    };
    assert_eq!(
        best_of_turn_6(&["adrenaline", "heavy_sword"]),
        best_of_turn_6(&[])
    );
    assert!(best_of_turn_6(&["pebble"]) > best_of_turn_6(&[]) + 0.1);
}
