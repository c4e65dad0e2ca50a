//! The worker of the Leek Wars and luck pages.

use leekodds_worker::serve;
use leekodds_worker::tasks::{
    BestTask, BuildTask, CriticalsTask, DuelTask, ExplainTask, HabitsTask, LuckTask, OddsTask,
    PlanTask, PlayOnTask, RatingTask, ReviewTask, StandoffTask, SwapTask, SweepTask, TableTask,
    Task,
};

fn main() {
    serve(vec![
        OddsTask::handler(),
        DuelTask::handler(),
        PlayOnTask::handler(),
        SweepTask::handler(),
        CriticalsTask::handler(),
        ExplainTask::handler(),
        BestTask::handler(),
        TableTask::handler(),
        BuildTask::handler(),
        PlanTask::handler(),
        StandoffTask::handler(),
        RatingTask::handler(),
        SwapTask::handler(),
        ReviewTask::handler(),
        HabitsTask::handler(),
        LuckTask::handler(),
    ]);
}
