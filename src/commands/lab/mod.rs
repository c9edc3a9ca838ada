//! `pegline lab`: plays a study or opens a saved one, and prints it.

mod args;
mod output;
mod sheet;
mod table;
mod text;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use pegline_lab::{Study, Testers, TestersCount};

pub(super) use self::args::Args;
use self::args::Format;
use self::output::Output;
use super::input::{Diagnostics, Input};
use super::{interrupt, terminal};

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
    let (bar, cancel) = (terminal::progress_bar("Playing"), interrupt::on_ctrl_c()?);
    let study = pegline_lab::run(config, args.threads(), &cancel, move |progress, _| {
        bar.set_length(progress.total);
        bar.set_position(progress.done);
    })?;
    if study.is_partial() {
        terminal::print("note: stopped early, so the study is partial");
    }
    Ok(study)
}

fn open(saved: &Input) -> anyhow::Result<Study> {
    Study::from_json(saved.read_whole()?).with_context(|| format!("cannot open {saved}"))
}

/// Broken games are reported and left out. A file that cannot be read stops the command.
fn read_testers(args: &Args, diagnostics: &mut Diagnostics) -> anyhow::Result<Testers> {
    let options = args.records_options()?;
    let count = TestersCount::new(args.records.iter().map(Input::to_string).collect());
    let mut count = if args.outcomes_only { count.outcomes_only() } else { count };
    for input in &args.records {
        for (number, record) in (1..).zip(input.records(input.open()?, &options)) {
            let record = record?;
            diagnostics.report(input, number, &record);
            count.add(record.sound_game().as_ref());
        }
    }
    Ok(count.finish())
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
