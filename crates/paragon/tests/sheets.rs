//! Card sheets as people write them, and broken ones.

use leekodds_input::Cause;
use leekodds_paragon::Sheet;
use serde_json::json;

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
