//! What goes to standard error: complaints, notes and progress.

use std::fmt::Display;
use std::io::Write;

use clap::builder::styling::AnsiColor;
use indicatif::{ProgressBar, ProgressStyle};

pub(super) fn print(message: impl Display) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub(crate) fn print_error(error: &anyhow::Error) {
    let red = AnsiColor::Red.on_default().bold();
    print(format_args!("{red}error{red:#}: {}", safe(format_args!("{error:#}"))));
}

pub(crate) fn print_warning(message: impl Display) {
    let yellow = AnsiColor::Yellow.on_default().bold();
    print(format_args!("{yellow}warning{yellow:#}: {}", safe(message)));
}

/// Any message may quote a file, and a file must not steer the terminal.
pub(super) fn safe(message: impl Display) -> String {
    Vec::from_iter(message.to_string().lines().map(pegline_records::printable)).join("\n")
}

/// Shown only on a terminal, and cleared when it is dropped.
pub(super) fn progress_bar(label: impl Display) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent:>3}%  {elapsed}  {msg}");
    let style = style.expect("the template is valid");
    ProgressBar::no_length().with_style(style).with_prefix(label.to_string())
}
