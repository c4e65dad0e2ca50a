//! A line of progress on a terminal, and Ctrl-C.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, OnceLock};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use leekodds_core::Budget;

/// The status of a program that Ctrl-C has stopped.
pub(crate) const INTERRUPTED_STATUS: u8 = 130;
/// A command that is done by then shows nothing.
const DELAY: Duration = Duration::from_millis(500);

static LINE: OnceLock<ProgressBar> = OnceLock::new();
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Starts the clock, once the input is read. It does nothing unless standard error is a terminal.
pub(crate) fn start() {
    if !std::io::stderr().is_terminal() {
        return;
    }
    let style = ProgressStyle::with_template("{spinner} {elapsed} {prefix}{wide_msg}");
    let line = LINE.get_or_init(|| {
        ProgressBar::hidden()
            .with_style(style.expect("the template is valid"))
            .with_message("Working")
    });
    std::thread::spawn(move || {
        std::thread::sleep(DELAY);
        line.set_draw_target(ProgressDrawTarget::stderr());
        line.enable_steady_tick(Duration::from_millis(100));
    });
}

pub(crate) fn is_shown() -> bool {
    LINE.get().is_some_and(|line| !line.is_hidden())
}

/// Shows what the command has so far. Without a terminal, that is not even put in words.
pub(crate) fn say(message: impl FnOnce() -> String) {
    if let Some(line) = LINE.get() {
        line.set_message(message().replace(char::is_control, " "));
    }
}

pub(crate) fn count(answered: usize) {
    if let Some(line) = LINE.get() {
        line.set_prefix(format!("({answered} done) "));
    }
}

/// Runs something that writes to the terminal, with the line out of its way. It must not call
/// anything else here, since the line is locked meanwhile.
pub(crate) fn suspend<T>(write: impl FnOnce() -> T) -> T {
    match LINE.get() {
        Some(line) => line.suspend(write),
        None => write(),
    }
}

pub(crate) fn clear() {
    if let Some(line) = LINE.get() {
        line.finish_and_clear();
    }
}

/// Makes Ctrl-C empty a budget, so that its search ends with its best so far. A second Ctrl-C
/// ends the program.
pub(crate) fn until_interrupted(budget: Budget) -> Budget {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // If there can be no handler, Ctrl-C still ends the program.
        _ = ctrlc::set_handler(|| {
            if INTERRUPTED.swap(true, Ordering::Relaxed) {
                std::process::exit(INTERRUPTED_STATUS.into());
            }
        });
    });
    budget.until(&INTERRUPTED)
}

pub(crate) fn was_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}
