//! The worker of the Paragon page, which nothing else loads.

use leekodds_worker::serve;
use leekodds_worker::tasks::{DeckTask, SheetTask, Task};

fn main() {
    serve(vec![DeckTask::handler(), SheetTask::handler()]);
}
