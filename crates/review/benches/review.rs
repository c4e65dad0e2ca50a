//! `cargo bench -p leekodds-review`. `LEEKODDS_FIGHTS` may name a folder of reports, in place of
//! the tests' own.

use std::fs;
use std::hint::black_box;
use std::time::{Duration, Instant};

use leekodds_game::GameData;
use leekodds_replay::{Kind, Replay, Report};
use leekodds_review::Reviewer;

fn replay(text: &str) -> Option<Replay> {
    let (_, json) = Report::documents(text).next()?.ok()?;
    Replay::new(&Report::read(&json).ok()?, GameData::built_in()).ok()
}

fn print(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize];
    if !times.is_empty() {
        let [median, most, worst] = [0.5, 0.95, 1.0].map(at);
        println!(
            "{what} of {}: median {median:.2?}, 95% in {most:.2?}, worst {worst:.2?}",
            times.len()
        );
    }
}

fn main() {
    let own = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fights");
    let folder = std::env::var("LEEKODDS_FIGHTS").unwrap_or(own.to_owned());
    let mut replays = [Vec::new(), Vec::new()];
    let mut reviews = [Vec::new(), Vec::new()];
    for file in fs::read_dir(folder).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        // The first run also loads the catalogue.
        let Some(known) = replay(&text) else { continue };
        let leeks = known.end.entities.iter().filter(|it| it.kind == Kind::Leek);
        let kind = usize::from(leeks.count() > 2);

        let start = Instant::now();
        let replay = replay(&text).unwrap();
        replays[kind].push(start.elapsed());
        black_box(Vec::from_iter(
            Reviewer::new(&replay, GameData::built_in(), &[]).verdicts(),
        ));
        reviews[kind].push(start.elapsed());
    }
    for ((kind, replays), reviews) in ["solo", "team"].into_iter().zip(replays).zip(reviews) {
        print(&format!("{kind} replay"), replays);
        print(&format!("{kind} review"), reviews);
    }
}
