//! The board gives the answers of the official engine's own functions.

use leekodds_board::{Board, Cell, Obstacle};
use leekodds_game::GameData;
use leekodds_replay::reach;
use serde_json::{Map, Value, json};

const CASES: &str = include_str!("../../../tests/cases/geometry.jsonl");

fn cell(number: &Value) -> Cell {
    Cell::new(number.as_u64().unwrap() as usize).unwrap()
}

#[test]
fn the_board_reproduces_every_case() {
    assert_eq!(CASES.lines().count(), 30);
    for line in CASES.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let from = cell(&case["cell"]);
        let mut board = Board::default();
        for (at, size) in case["obstacles"].as_object().unwrap() {
            let at = Cell::new(at.parse().unwrap()).unwrap();
            board
                .obstacles
                .extend(Obstacle::of_size(size.as_i64().unwrap() as i32).cells(at));
        }
        board
            .occupied
            .extend(case["occupied"].as_array().unwrap().iter().map(cell));

        let those =
            |test: &dyn Fn(Cell) -> bool| Vec::from_iter(Cell::all().filter(|&it| test(it)));
        let walks = board.walks(from, case["mp"].as_u64().unwrap() as u32);
        let cost = |&to: &Cell| {
            assert_eq!(walks.path(to).len() as u32 - 1, walks.cost(to).unwrap());
            (to.number().to_string(), json!(walks.cost(to)))
        };
        let item = |expected: &Value| {
            let reach = reach(
                GameData::built_in()
                    .item(expected["item"].as_str().unwrap())
                    .unwrap(),
            );
            json!({
                "item": expected["item"], "aim": expected["aim"],
                "aimable": those(&|to| board.can_aim(&reach, from, to)),
                "area": expected["aim"].as_u64().map_or(Vec::new(), |_| board.area(&reach, from, cell(&expected["aim"]))),
            })
        };
        let found = json!({
            "blocked": those(&|it| board.obstacles.contains(it)),
            "visible": those(&|to| board.sees(from, to)),
            "reachable": Map::from_iter(walks.cells()[1..].iter().map(cost)),
            "items": Value::from_iter(case["expect"]["items"].as_array().unwrap().iter().map(item)),
        });
        for (field, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(found[field], *expected, "{}: {field}", case["name"]);
        }
    }
}
