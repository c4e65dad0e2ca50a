//! `cargo bench -p leekodds-paragon`: both methods over 144 settings.

use std::time::{Duration, Instant};

use leekodds_paragon::{Request, Solver};
use serde_json::json;

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    times.push(start.elapsed());
    result
}

fn main() {
    let (mut optimum_times, mut two_stage_times, mut by_search) = (Vec::new(), Vec::new(), 0);
    for hero in ["murdock", "sparrow", "grim", "twinblast"] {
        for (armor, lifesteal) in [0.0, 31.5, 100.0]
            .into_iter()
            .flat_map(|armor| [0, 2, 5].map(|points| (armor, points)))
        {
            for (ward, blink) in [(false, false), (false, true), (true, false), (true, true)] {
                let json = json!({
                    "hero": hero, "enemy_armor": armor, "ward": ward, "blink": blink,
                    "lifesteal": lifesteal,
                });
                let request = Request::read(&json).unwrap();
                timed(&mut optimum_times, || request.optimum()).unwrap();
                let two_stage = timed(&mut two_stage_times, || request.two_stage())
                    .unwrap()
                    .unwrap();
                by_search += usize::from(matches!(two_stage.deck, Some((_, Solver::Search))));
            }
        }
    }
    for (name, mut times) in [("optimum", optimum_times), ("two stages", two_stage_times)] {
        times.sort();
        println!(
            "{name}: median {:.1?}, slowest {:.1?}",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
    println!("the integer program ran out of time in {by_search} settings");
}
