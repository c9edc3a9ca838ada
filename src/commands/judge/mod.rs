mod csv;
mod json;
mod misses;

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

use clap::ValueEnum;
use pegline_records::pegs::{Record, Verdict};

use super::input::{Diagnostics, Input, LogArgs};

/// Say who won each game of a log, and on which move
#[derive(clap::Args)]
pub(super) struct Args {
    /// Logs of peg games; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<Input>,

    #[command(flatten)]
    log: LogArgs,

    /// The language of the text format's verdicts
    #[arg(long, value_enum, default_value_t)]
    lang: Language,

    /// What to print for each game
    #[arg(long, value_enum, default_value_t)]
    format: Output,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Language {
    /// English
    #[default]
    En,
    /// Azerbaijani
    Az,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Output {
    /// The verdict
    #[default]
    Text,
    /// An object on one line, with the winning rows
    Json,
    /// A row of a table
    Csv,
}

/// A game, and where it stands in the run.
struct Judged<'a> {
    /// Counts on from one file to the next, as if they were joined.
    number: usize,
    /// Known only when there are several.
    file: Option<&'a str>,
    record: &'a Record,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let options = args.log.options()?;
    let out = RefCell::new(BufWriter::new(io::stdout().lock()));
    let mut table = csv::Table::default();
    let mut diagnostics = Diagnostics::default();
    let mut number = 0;
    for input in &args.files {
        let name = (args.files.len() > 1).then(|| input.to_string());
        let Ok(source) = input.open().map_err(|error| diagnostics.report_failure(&error)) else {
            continue;
        };
        let records = input.records(Flushing { source, out: &out }, &options);
        for (number_in_file, item) in (1..).zip(records) {
            let out = &mut *out.borrow_mut();
            let record = match item {
                Ok(record) => record,
                Err(error) => {
                    diagnostics.report_failure(&error);
                    break;
                }
            };
            diagnostics.report(input, number_in_file, &record);
            number += 1;
            let game = Judged { number, file: name.as_deref(), record: &record };
            match args.format {
                Output::Text => write_verdict(out, record.summary().verdict, args.lang)?,
                Output::Json => json::write(out, &game)?,
                Output::Csv => table.write(out, &game)?,
            }
        }
    }
    out.into_inner().flush()?;
    Ok(diagnostics.finish())
}

fn write_verdict(out: &mut impl Write, verdict: Verdict, language: Language) -> io::Result<()> {
    let (colours, draw) = match language {
        Language::En => (["Black", "White"], "Draw"),
        Language::Az => (["Qara", "Ağ"], "Heç-heçə"),
    };
    match verdict {
        Verdict::Won(win) => writeln!(out, "{} {}", colours[win.winner.index()], win.move_number),
        Verdict::FullBoard | Verdict::Abandoned => writeln!(out, "{draw}"),
        Verdict::Invalid => writeln!(out, "Invalid"),
    }
}

/// Sends the verdicts so far before it waits for input, so that `tail -f log | pegline judge`
/// keeps up without a write for every game.
struct Flushing<'a, R, W> {
    source: R,
    out: &'a RefCell<W>,
}

impl<R: Read, W: Write> Read for Flushing<'_, R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // What cannot be written stays in the buffer, and fails again as an error of the output.
        let _ = self.out.borrow_mut().flush();
        self.source.read(buffer)
    }
}
