//! `pegline lab`: plays a study or opens a saved one, and prints it.

mod args;
mod output;
mod sheet;
mod text;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use pegline_lab::{Study, Testers};

pub(super) use self::args::Args;
use self::args::Format;
use self::output::Output;
use super::input::{Diagnostics, Input};
use super::interrupt;

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let output = Output::prepare(&args)?;
    let mut diagnostics = Diagnostics::default();
    let testers = read_testers(&args, &mut diagnostics)?;
    let mut study = match &args.study {
        Some(saved) => open(saved)?,
        None => play(&args, &testers)?,
    };
    if !args.records.is_empty() {
        study.testers = testers;
    }
    args.reweigh(&mut study.weights);

    // Minutes of play are not lost to one failure: each of the two is tried whatever the other did.
    let saved = output.map_or(Ok(()), |output| output.write(&study));
    let printed = print(&study, args.format);
    saved?;
    printed?;
    Ok(diagnostics.finish())
}

fn play(args: &Args, testers: &Testers) -> anyhow::Result<Study> {
    let mut config = args.config();
    if args.fit {
        config.fitted_rates = testers.fitted_rates();
        ensure!(
            !config.fitted_rates.is_empty(),
            "cannot fit: the testers had fewer than 30 chances to win or block with any kind of row"
        );
    }
    let style = ProgressStyle::with_template("Playing {wide_bar} {percent:>3}%  {elapsed}")?;
    let bar = ProgressBar::no_length().with_style(style);
    let study =
        pegline_lab::run(config, args.threads(), &interrupt::on_ctrl_c()?, |progress, _| {
            bar.set_length(progress.total);
            bar.set_position(progress.done);
        })?;
    bar.finish_and_clear();
    if study.is_partial() {
        // With standard error gone, the results still say so.
        let _ = writeln!(io::stderr(), "note: stopped early, so the study is partial");
    }
    Ok(study)
}

fn open(saved: &Input) -> anyhow::Result<Study> {
    Study::from_json(saved.read_whole()?).with_context(|| format!("cannot open {saved}"))
}

/// Broken games are reported and left out. A file that cannot be read stops the command.
fn read_testers(args: &Args, diagnostics: &mut Diagnostics) -> anyhow::Result<Testers> {
    let format = args.log.format()?;
    let (mut broken, mut failure) = (0, None);
    let records = args.records.iter().flat_map(|input| {
        let (records, unopened) = match input.records(format) {
            Ok(records) => (Some(records), None),
            Err(error) => (None, Some(Err(error))),
        };
        let numbered = (1..).zip(records.into_iter().flatten().chain(unopened));
        numbered.map(move |(number, record)| Ok((input, number, record?)))
    });
    let games = records
        .map_while(|item| item.map_err(|error: anyhow::Error| failure = Some(error)).ok())
        .filter_map(|(input, number, record)| {
            diagnostics.report(input, number, &record);
            let game = record.game().filter(|_| record.error().is_none());
            broken += u64::from(game.is_none());
            game
        });
    let mut testers =
        if args.outcomes_only { Testers::outcomes_of(games) } else { Testers::of(games) };
    testers.files = args.records.iter().map(Input::to_string).collect();
    testers.broken = broken;
    failure.map_or(Ok(testers), Err)
}

fn print(study: &Study, format: Format) -> io::Result<()> {
    let mut text = Vec::new();
    match format {
        Format::Text => text::write(&mut text, study)?,
        Format::Json => text = study.to_json().into_bytes(),
        Format::Csv => sheet::write(&mut text, study)?,
    }
    anstream::stdout().write_all(&text)
}
