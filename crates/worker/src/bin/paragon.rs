//! The worker of the Paragon page, which nothing else loads.

use leekodds_worker::jobs::{ParagonJob, SheetJob};
use leekodds_worker::{handler, serve};

fn main() {
    serve(vec![handler::<ParagonJob>(), handler::<SheetJob>()]);
}
