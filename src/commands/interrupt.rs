//! Ctrl-C for commands that have something to show when they are cut short.

use std::time::{Duration, Instant};

use anyhow::Context;
use pegline_engine::Cancel;

/// The status of a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;
/// Signals closer together than this are one request: `timeout`, for one, sends its signal twice.
const ECHO: Duration = Duration::from_millis(250);

/// A flag that the first Ctrl-C raises. A second one ends the program. Call it once only.
pub(super) fn on_ctrl_c() -> anyhow::Result<Cancel> {
    let cancel = Cancel::new();
    let flag = cancel.clone();
    let mut first = None;
    let handler = move || {
        if first.get_or_insert_with(Instant::now).elapsed() > ECHO {
            std::process::exit(INTERRUPTED);
        }
        flag.cancel();
    };
    ctrlc::set_handler(handler).context("cannot listen for Ctrl-C")?;
    Ok(cancel)
}
