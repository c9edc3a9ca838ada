//! Requests to end: Ctrl-C, and the system's at a logout or a shutdown.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Context;

/// The status of a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;
/// Signals closer together than this are one request: `timeout`, for one, sends its signal twice.
const ECHO: Duration = Duration::from_millis(250);

/// The first request calls `stop`, and a second ends the program. Call it once only.
pub(crate) fn on_request_to_end(stop: impl Fn() + Send + Sync + 'static) -> anyhow::Result<()> {
    let first = Mutex::new(None);
    let handler = Arc::new(move || {
        let mut first = first.lock().unwrap_or_else(PoisonError::into_inner);
        if first.get_or_insert_with(Instant::now).elapsed() > ECHO {
            std::process::exit(INTERRUPTED);
        }
        stop();
    });
    // ctrlc could listen for this too, but would then also undo `nohup`.
    #[cfg(unix)]
    {
        let (mut signals, handler) =
            (signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM])?, handler.clone());
        std::thread::spawn(move || signals.forever().for_each(|_| handler()));
    }
    ctrlc::set_handler(move || handler()).context("cannot listen for Ctrl-C")
}
