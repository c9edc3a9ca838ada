//! For commands that have something to show, or to tidy away, when they are cut short.

use pegline_engine::Cancel;

use crate::signals;

/// A flag that Ctrl-C or SIGTERM raises. A second one ends the program. Call it once only.
pub(super) fn on_ctrl_c() -> anyhow::Result<Cancel> {
    let cancel = Cancel::new();
    let flag = cancel.clone();
    signals::on_request_to_end(move || flag.cancel())?;
    Ok(cancel)
}
