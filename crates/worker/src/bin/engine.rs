//! The worker of the Leek Wars and luck pages.

use leekodds_worker::jobs::{
    BestJob, BuildJob, CriticalsJob, ExplainJob, LuckJob, OddsJob, SweepJob, TableJob,
};
use leekodds_worker::{handler, serve};

fn main() {
    serve(vec![
        handler::<OddsJob>(),
        handler::<SweepJob>(),
        handler::<CriticalsJob>(),
        handler::<ExplainJob>(),
        handler::<BestJob>(),
        handler::<TableJob>(),
        handler::<BuildJob>(),
        handler::<LuckJob>(),
    ]);
}
