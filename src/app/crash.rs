//! What a panic does. On any thread it is logged, and it ends the program as an interrupt would, so
//! that no process lives on with a part missing. The journal and the tickets have every move.

use std::{
    backtrace::Backtrace,
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
    process::{self, ExitCode},
    sync::{Mutex, OnceLock},
    thread,
    time::Duration,
};

use super::{log::log_path, signals::interrupt};
use crate::{
    i18n::{Lang, msg},
    store::DataDir,
    sync::lock,
};

const STATUS: u8 = 101;
/// How long the other threads have to stop in order.
const TIME_TO_STOP: Duration = Duration::from_secs(5);

/// Set by the first panic that ends the program.
static HAS_CRASHED: OnceLock<()> = OnceLock::new();
/// The words for the user, until they are printed.
static REPORT: Mutex<Option<String>> = Mutex::new(None);

thread_local! {
    static IS_CONTAINED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Runs the whole program.
pub fn report_panics(data: &DataDir, lang: Lang, program: impl FnOnce() -> ExitCode) -> ExitCode {
    let log = log_path(data);
    panic::set_hook(Box::new(move |panic| {
        let thread = thread::current().name().unwrap_or_default().to_owned();
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        // Only a fixed text: a formatted one may quote a key or a hidden hand.
        let cause = panic.payload().downcast_ref::<&str>().copied().unwrap_or_default();
        let version = env!("CARGO_PKG_VERSION");
        tracing::error!(version, thread, place, cause, "panic\n{}", Backtrace::force_capture());
        if !IS_CONTAINED.get() && HAS_CRASHED.set(()).is_ok() {
            let report = msg!("crash-report", place = place, path = &log);
            *lock(&REPORT) = Some(lang.text(&report));
            let _ = thread::Builder::new().spawn(|| {
                interrupt();
                thread::sleep(TIME_TO_STOP);
                print_report();
                process::exit(STATUS.into());
            });
        }
    }));
    let status = panic::catch_unwind(AssertUnwindSafe(program));
    // Only now, when the screen is the terminal's own again.
    print_report();
    status.ok().filter(|_| HAS_CRASHED.get().is_none()).unwrap_or(STATUS.into())
}

fn print_report() {
    if let Some(report) = lock(&REPORT).take() {
        let _ = writeln!(io::stderr(), "yosumi: {report}");
    }
}

/// For work that shares no state with the rest. A panic in it is logged, and the program goes on.
pub(super) fn contain_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    let before = IS_CONTAINED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINED.set(before);
    outcome.ok()
}

/// Lets the tests of a debug build plant a fault, by naming its place in `YOSUMI_PANIC`.
pub(super) fn panic_if_planted(place: &str) {
    let is_planted = || std::env::var("YOSUMI_PANIC").is_ok_and(|planted| planted == place);
    assert!(!(cfg!(debug_assertions) && is_planted()), "a planted fault");
}
