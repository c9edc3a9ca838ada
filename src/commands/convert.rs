use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{bail, ensure};
use pegline_records::Losses;
use pegline_records::pegs::{Output, Record};
use pegline_rules::counted;

use super::input::{Diagnostics, Input, LogArgs};
use super::overwriting::Overwriting;
use super::terminal::print;
use super::wrong_call;

/// Write logs in another format, with their verdicts
#[derive(clap::Args)]
pub(super) struct Args {
    /// Logs of peg games, to be joined; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<Input>,

    #[command(flatten)]
    log: LogArgs,

    /// The file to write. Its ending chooses the format: .txt, .pegs, .csv or .xlsx
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,

    #[command(flatten)]
    overwriting: Overwriting,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (path, options) = (&args.output, args.log.options()?);
    let output = Output::of(path).ok_or_else(|| {
        wrong_call(format!("{} must end in .txt, .pegs, .csv or .xlsx", path.display()))
    })?;
    let mut target = args.overwriting.claim(path)?;

    let (mut games, mut losses, mut diagnostics) =
        (Vec::new(), Losses::default(), Diagnostics::default());
    for input in &args.files {
        let mut records = input.records(input.open()?, &options);
        for (number, record) in (1..).zip(&mut records) {
            let record = record?;
            diagnostics.report(input, number, &record);
            games.push(record);
        }
        losses += records.losses();
    }
    if let Some(number) =
        games.iter().position(Record::is_undecoded).filter(|_| output != Output::Plain)
    {
        bail!(
            "nothing is written, since some text of game {} did not decode; give --encoding",
            number + 1
        );
    }
    let mut written = 0;
    target.write(|file| {
        written = output.write(file, &games)?;
        ensure!(written > 0, "no game is sound, and this format holds no others");
        Ok(())
    })?;
    let lost = output.loses(losses);
    if !lost.is_empty() {
        let (games, ending) = (counted(written, "game"), output.extension());
        print(format_args!("note: {games} written, but .{ending} has no place for {lost}"));
    }
    Ok(diagnostics.finish())
}
