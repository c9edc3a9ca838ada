//! Pegline: parses the command line, runs the command and turns its result into an exit status.

mod commands;
mod cores;
mod disk;
mod examples;
mod kind;
mod look;
mod signals;
#[cfg(feature = "viewer")]
mod viewer;

use std::io;
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    quieten_mesa();
    match commands::Cli::parse().run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => match error.downcast::<clap::Error>() {
            Ok(wrong_call) => wrong_call.exit(),
            Err(error) => {
                commands::terminal::print_error(&error);
                ExitCode::FAILURE
            }
        },
    }
}

/// With no desktop running, Mesa's choice of device prints an "error" about Wayland that would
/// make every good `render` look like a failure.
#[expect(unsafe_code, reason = "Mesa takes its settings only from the environment")]
fn quieten_mesa() {
    if std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: this is the first thing that the program does, so there is no other thread.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}

/// `pegline judge log.txt | head` is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
