use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use pegline_records::Diagnostic;
use pegline_records::pegs::Record;

use super::Input;
use crate::commands::terminal::{print, print_error};

/// How many errors are printed, and how many warnings.
const SHOWN: usize = 20;

/// Prints the first faults of a run to standard error, and counts the rest.
#[derive(Default)]
pub(in crate::commands) struct Diagnostics {
    errors: usize,
    warnings: usize,
    any_file_failed: bool,
}

impl Diagnostics {
    /// Does nothing for a sound game.
    pub(in crate::commands) fn report(
        &mut self,
        input: &Input,
        game_number: usize,
        record: &Record,
    ) {
        let subject = || format!("game {game_number}: ");
        if let Some(error) = record.error() {
            self.errors += 1;
            if self.errors <= SHOWN {
                complain(input, &subject(), error);
            }
        } else if let Some(warning) = record.warning() {
            self.warnings += 1;
            if self.warnings <= SHOWN {
                warn(input, &subject(), warning);
            }
        }
    }

    /// For a file that failed as a whole, when the run goes on with the next.
    pub(in crate::commands) fn report_failure(&mut self, error: &anyhow::Error) {
        self.any_file_failed = true;
        print_error(error);
    }

    /// Says how much was not shown, and gives the run's exit status.
    pub(in crate::commands) fn finish(self) -> ExitCode {
        for (count, kind) in [(self.errors, "errors"), (self.warnings, "warnings")] {
            if count > SHOWN {
                print(format_args!("note: only the first {SHOWN} of {count} {kind} are shown"));
            }
        }
        if self.errors > 0 || self.any_file_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}

pub(super) fn complain(input: &Input, subject: &str, error: &Diagnostic) {
    print(render(Level::ERROR, input, subject, error));
}

pub(super) fn warn(input: &Input, subject: &str, warning: &Diagnostic) {
    print(render(Level::WARNING, input, subject, warning));
}

fn render(level: Level<'_>, input: &Input, subject: &str, diagnostic: &Diagnostic) -> String {
    let snippet = Snippet::source(diagnostic.text())
        .path(input.to_string())
        .line_start(diagnostic.line())
        .annotation(AnnotationKind::Primary.span(diagnostic.span()));
    let hint = diagnostic.hint().map(|hint| Level::HELP.with_name("hint").message(hint));
    let cell = diagnostic.cell().map(|cell| format!("{cell}: ")).unwrap_or_default();
    let title = level.primary_title(format!("{subject}{cell}{}", diagnostic.cause()));
    Renderer::styled().render(&[title.element(snippet).elements(hint)])
}
