//! Turns a missing display into an error. Bevy would panic.

use std::panic::{self, AssertUnwindSafe};

use anyhow::{anyhow, ensure};

const WITHOUT_A_DISPLAY: &str =
    "`pegline judge`, `pegline render` and the other commands work without one";
const LIBRARIES: &str = "libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1";

/// Fails early where the platform names its display in the environment, and none is named.
pub(crate) fn expect() -> anyhow::Result<()> {
    let needs_naming = cfg!(all(unix, not(target_os = "macos")));
    let is_named = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .into_iter()
        .any(|variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty()));
    ensure!(
        is_named || !needs_naming,
        "there is no display for the window: neither DISPLAY nor WAYLAND_DISPLAY is set. {WITHOUT_A_DISPLAY}"
    );
    Ok(())
}

/// Runs `start`, which connects to the display. A process may do so only once, so there is no way
/// to try it beforehand.
pub(crate) fn connect(start: impl FnOnce()) -> anyhow::Result<()> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(start));
    panic::set_hook(hook);
    outcome.map_err(|payload| {
        let cause = payload.downcast_ref::<String>().map_or("", String::as_str);
        if cause.contains(".so") {
            anyhow!("the display needs a library that is missing (Debian and Ubuntu: apt install {LIBRARIES}): {cause}")
        } else {
            anyhow!("cannot connect to the display that DISPLAY or WAYLAND_DISPLAY names. {WITHOUT_A_DISPLAY}")
        }
    })
}
