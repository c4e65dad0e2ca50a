//! Running the code of slow answers ahead of need. Browsers compile a function when it is first
//! called, and optimise it only once it has run for a while.

use std::hint::black_box;
use std::sync::Once;
use std::time::Duration;

use leekodds_worker::jobs::OddsJob;
use leekodds_worker::tasks::{DuelTask, OddsTask, Task};
use leptos::prelude::*;

use crate::jobs::Lane;

/// Between two parts, so that the page can answer the user meanwhile.
const INTERVAL: Duration = Duration::from_millis(100);

pub(super) fn schedule(lane: Lane) {
    // The first answer rarely needs the worker, so it loads afterwards.
    let warm_up = move || {
        let combo = combo().map(|task| task.to_bytes());
        let duel = DuelTask::rehearsal().to_bytes();
        lane.warm_up(combo.into_iter().chain([duel]).collect());
    };
    set_timeout(warm_up, 2 * INTERVAL);

    static ON_THIS_THREAD: Once = Once::new();
    ON_THIS_THREAD.call_once(|| {
        let parts: [fn(); 4] = [
            || drop(black_box(combo().map(|task| task.quick()))),
            || drop(black_box(combo().map(|task| task.stand_in()))),
            || drop(black_box(DuelTask::rehearsal().quick())),
            || drop(black_box(DuelTask::rehearsal().stand_in())),
        ];
        for (order, part) in (2..).zip(parts) {
            set_timeout(part, order * INTERVAL);
        }
    });
}

fn combo() -> Option<OddsTask> {
    OddsTask::from_message(&OddsJob::rehearsal()).ok()
}
