//! Long jobs off the page's main thread.
//!
//! A [`Job`] is a value that knows how to run. The page sends it as bytes to the worker of its
//! bundle, which answers with any number of partial outputs and then the final one.
//!
//! ```
//! use leekodds_worker::{Job, Reply, handler, jobs::LuckJob, respond};
//!
//! let job = LuckJob { question: r#"{"rule": {"model": "independent", "p": 0.5}}"#.into() };
//! let mut replies = Vec::new();
//! respond(&[handler::<LuckJob>()], &job.to_bytes(), &mut |bytes| replies.push(bytes));
//! let Some(Reply::Done(answers)) = LuckJob::read_reply(&replies[0]) else { panic!() };
//! assert_eq!(answers[0].as_ref().unwrap().long_run_rate, 0.5);
//! ```

pub mod jobs;
mod messages;
mod protocol;
#[doc(hidden)]
pub mod runner;
mod slot;
mod summary;
#[doc(hidden)]
pub mod tasks;
mod view;

pub use protocol::{Handler, Job, Reply, handler, respond, serve};
