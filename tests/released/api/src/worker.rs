use std::fmt::Debug;

use leekodds_core::{Chance, Discrete, Mixed};
use leekodds_game::{Figure, Horizon, Refusal, Review, Side, Stat, StepSummary};
use leekodds_input::Fault;
use leekodds_luck::{Answer, LuckError};
use leekodds_paragon::{Deck, ParagonError, TwoStage};
use leekodds_search::{Best, Build, KillTable, SearchError};
use leekodds_worker::jobs::{
    BestJob, BuildJob, ComboReport, CriticalsJob, ExplainJob, Explanation, Kills, Lead, LuckJob,
    OddsJob, OddsReport, ParagonJob, ParagonReport, Roster, SheetJob, Slot, Summary, Sweep,
    SweepJob, TableJob, View,
};
use leekodds_worker::{Handler, Job, Reply, handler, respond, serve};
use strum::VariantArray;

use crate::{Plain, Serde};

fields!(
    CriticalsJob,
    CriticalsJob {
        scenario: String,
        horizon: Horizon
    }
);
implements!(CriticalsJob: Clone, Debug, PartialEq, Job<Output = Vec<(String, Vec<Option<Chance>>)>>, Plain, Serde);

fields!(
    ExplainJob,
    ExplainJob {
        scenario: String,
        horizon: Horizon
    }
);
implements!(ExplainJob: Clone, Debug, PartialEq, Job<Output = Explanation>, Plain, Serde);

fields!(Explanation, Explanation { steps: Vec<StepSummary>, growth: Vec<Discrete> });
implements!(Explanation: Clone, Debug, Default, PartialEq, Plain, Serde);

fields!(Sweep, Sweep { current: i32, first: i32, step: i32, odds: Vec<Kills> });
implements!(Sweep: Clone, Debug, Default, PartialEq, Plain, Serde);

fields!(SweepJob, SweepJob { scenario: String, horizon: Horizon, stat: (Side, Option<Stat>), range: (i32, i32) });
implements!(SweepJob: Clone, Debug, PartialEq, Job<Output = Sweep>, Plain, Serde);

fields!(LuckJob, LuckJob { question: String });
implements!(LuckJob: Clone, Debug, PartialEq, Job<Output = Vec<Result<Answer, LuckError>>>, Plain, Serde);

fields!(
    OddsJob,
    OddsJob {
        scenario: String,
        view: View,
        selected: usize,
        is_draft: bool
    }
);
implements!(OddsJob: Clone, Debug, PartialEq, Job<Output = OddsReport>, Plain, Serde);
fn odds_job_rehearsal() -> OddsJob {
    OddsJob::rehearsal()
}

numbered! { View:
    Damage = 0,
    NextTurn = 1,
    AllTicks = 2,
    Healing = 3,
    OwnLife = 4,
}
implements!(View: Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Plain, Serde);
fn view_horizon(this: View) -> Horizon {
    View::horizon(this)
}
implements!(&'static str: From<View>);
implements!(&'static str: From<&'static View>);

fields!(
    ParagonJob,
    ParagonJob {
        request: String,
        two_stage: bool
    }
);
implements!(ParagonJob: Clone, Debug, PartialEq, Job<Output = Result<ParagonReport, Fault>>, Plain, Serde);

fields!(ParagonReport, ParagonReport { deck: Result<Deck, ParagonError>, two_stage: Option<Option<TwoStage>>, against_armor: Vec<Vec<f64>> });
implements!(ParagonReport: Clone, Debug, PartialEq, Plain, Serde);

fields!(Roster, Roster { heroes: Vec<(String, Vec<String>)> });
implements!(Roster: Clone, Debug, Default, PartialEq, Plain, Serde);

const _: fn(String) -> SheetJob = SheetJob;
implements!(SheetJob: Clone, Debug, PartialEq, Job<Output = Result<Roster, Fault>>, Plain, Serde);

fields!(ComboReport, ComboReport { review: Review, kill: Slot<Chance>, kill_next_turn: Slot<Chance>, caster_dies: Slot<Chance>, law: Slot<Discrete>, summary: Slot<Summary>, overheal: Slot<(Chance, f64)>, thresholds: Slot<[i64; 3]>, curve: Slot<Mixed> });
implements!(ComboReport: Clone, Debug, PartialEq, Plain, Serde);
const _: [f64; 3] = ComboReport::CONFIDENCES;

fields!(
    Lead,
    Lead {
        combo: usize,
        from: i64,
        to: i64
    }
);
implements!(Lead: Clone, Copy, Debug, PartialEq, Eq, Plain, Serde);

fields!(OddsReport, OddsReport { figure: Figure, combos: Vec<ComboReport>, leads: Vec<Lead> });
implements!(OddsReport: Clone, Debug, PartialEq, Plain, Serde);
fn odds_report_settled(this: &OddsReport) -> usize {
    OddsReport::settled(this)
}

variants! { Slot<()>, Slot:
    Absent {},
    Pending {},
    Refused { 0: Refusal },
    Ready { 0: () },
}
implements!(Slot<()>: Clone, Debug, Default, PartialEq, Plain, Serde);
fn slot_ready<T>(this: &Slot<T>) -> Option<&T> {
    Slot::ready(this)
}
fn slot_refusal<T>(this: &Slot<T>) -> Option<Refusal> {
    Slot::refusal(this)
}
fn slot_is_pending<T>(this: &Slot<T>) -> bool {
    Slot::is_pending(this)
}

fields!(
    Summary,
    Summary {
        min: i64,
        max: i64,
        mean: f64,
        sd: f64
    }
);
implements!(Summary: Clone, Copy, Debug, PartialEq, Plain, Serde);

const _: fn(String) -> BestJob = BestJob;
implements!(BestJob: Clone, Debug, PartialEq, Job<Output = Result<Best, SearchError>>, Plain, Serde);

const _: fn(String) -> BuildJob = BuildJob;
implements!(BuildJob: Clone, Debug, PartialEq, Job<Output = Result<Build, SearchError>>, Plain, Serde);

const _: fn(String) -> TableJob = TableJob;
implements!(TableJob: Clone, Debug, PartialEq, Job<Output = Result<KillTable, SearchError>>, Plain, Serde);

implements!(Handler: Plain);

/// A caller's own job, with only what the trait requires.
#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
struct Own;

impl Job for Own {
    const NAME: &str = "own";
    type Output = u8;

    fn run(&self, _progress: &mut dyn FnMut(&u8)) -> u8 {
        0
    }
}

const _: &str = Own::BUNDLE;
const _: fn(&Own) -> Option<Reply<u8>> = Own::quick;
const _: fn(&u8) -> bool = Own::is_presentable;
const _: fn(&Own) -> Option<Own> = Own::draft;
const _: fn(&Own) -> Vec<u8> = Own::to_bytes;
const _: fn(&[u8]) -> Option<Reply<u8>> = Own::read_reply;

variants! { Reply<()>, Reply:
    Ready {},
    Progress { 0: () },
    Done { 0: () },
}
implements!(Reply<()>: Plain, Serde);
fn reply_kind(bytes: &[u8]) -> Option<Reply<()>> {
    Reply::kind(bytes)
}

fn call_handler<J: Job>() -> Handler {
    handler::<J>()
}

fn call_respond(handlers: &[Handler], message: &[u8], post: &'_ mut dyn FnMut(Vec<u8>)) {
    respond(handlers, message, post);
}

fn call_serve(handlers: Vec<Handler>) {
    serve(handlers);
}

const _: Kills = Vec::<Option<Chance>>::new();
