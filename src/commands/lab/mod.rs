//! `pegline lab`: plays a study or opens a saved one, and prints it.

mod args;
mod brief;
mod findings;
mod output;
mod sheet;
mod table;
mod text;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use pegline_lab::{Study, Testers, TestersCount};
use pegline_people::{FitError, Model};
use pegline_report::{study_json, wait};

pub(super) use self::args::Args;
use self::args::Format;
use self::output::Outputs;
use super::growing::Growing;
use super::input::{Diagnostics, Input};
use super::{fit, interrupt, terminal};
use crate::examples;

/// A study that will take longer says so before it starts.
const SHORT_WAIT: Duration = Duration::from_secs(60);

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut outputs = Outputs::claim(&args)?;
    let mut diagnostics = Diagnostics::default();
    let count = read_testers(&args, &mut diagnostics)?;
    let fit = args.fit.then(|| fit::with_progress(&count));
    let testers = count.finish();
    let people = fit.map_or_else(|| args.people.model(), |fit| fitted(fit, &testers))?;
    let mut study = begin(&args, people, &testers)?;
    if !args.records.is_empty() {
        study.set_testers(testers);
    }
    args.reweigh(&mut study.weights);
    args.brief.apply(&mut study)?;
    study.toy = args.toy.applied_to(study.toy)?;
    if let Some(title) = &args.title {
        study.title.clone_from(title);
    }

    if args.study.is_none() && !args.shipped {
        study = play(study, &args, outputs.checkpoint())?;
    }

    // Minutes of play are not lost to one failure: each of the two is tried whatever the other did.
    let saved = outputs.finish(&study);
    let printed = print(&study, args.format);
    saved?;
    printed?;
    Ok(diagnostics.finish())
}

/// Too few games for a model may still give the levels their rates.
fn fitted(fit: Result<Model, FitError>, testers: &Testers) -> anyhow::Result<Option<Model>> {
    if let Err(error) = &fit {
        ensure!(
            !testers.fitted_rates().is_empty(),
            "cannot fit: {error}, and the testers had fewer than 30 chances to win or block with \
             any kind of row"
        );
        eprintln!("note: {error}, so the level people plays as shipped");
    }
    Ok(fit.ok())
}

fn begin(args: &Args, people: Option<Model>, testers: &Testers) -> anyhow::Result<Study> {
    if args.shipped {
        return Ok(examples::study());
    }
    if let Some(saved) = &args.study {
        return open(saved);
    }
    if let Some(path) = &args.resume {
        let saved = Input::File(path.clone());
        let mut study = open(&saved)?;
        let more = args.changing(study.config().clone());
        let extended = study.extend(&more);
        let changed = extended.and_then(|()| people.map_or(Ok(()), |it| study.replace_people(it)));
        changed.with_context(|| format!("cannot carry on with {saved}"))?;
        return Ok(study);
    }
    let mut config = args.config();
    config.people = people.unwrap_or_default();
    if args.fit {
        config.fitted_rates = testers.fitted_rates();
    }
    Ok(Study::new(config))
}

fn play(study: Study, args: &Args, mut checkpoint: Option<&mut Growing>) -> anyhow::Result<Study> {
    let time = study.time_left(args.threads());
    if time > SHORT_WAIT {
        terminal::print(format_args!(
            "note: this will take {}; Ctrl-C keeps what is done",
            wait(time)
        ));
    }
    let (bar, cancel) = (terminal::progress_bar("Playing"), interrupt::on_ctrl_c()?);
    let study = study.play(args.threads(), &cancel, |progress, so_far| {
        bar.set_length(progress.total);
        bar.set_position(progress.done);
        bar.set_message(format!("{} left", wait(progress.time_left)));
        checkpoint.iter_mut().for_each(|file| file.keep_if_due(|| Ok(so_far.to_json().into())));
    })?;
    drop(bar);
    if study.is_partial() {
        let advice =
            checkpoint.map(|it| format!("; --resume {} carries on", it.partial_path().display()));
        terminal::print(format_args!(
            "note: stopped early, so the study is partial{}",
            advice.unwrap_or_default()
        ));
    }
    Ok(study)
}

fn open(saved: &Input) -> anyhow::Result<Study> {
    Study::from_json(saved.read_whole()?).with_context(|| format!("cannot open {saved}"))
}

/// Broken games are reported and left out. A file that cannot be read stops the command.
fn read_testers(args: &Args, diagnostics: &mut Diagnostics) -> anyhow::Result<TestersCount> {
    let options = args.records_options()?;
    let count = TestersCount::new(args.records.iter().map(Input::to_string).collect());
    let mut count = if args.outcomes_only { count.outcomes_only() } else { count };
    for input in &args.records {
        let mut records = input.records(input.open()?, &options);
        records.board_option = "--records-board";
        for (number, record) in (1..).zip(records) {
            let record = record?;
            diagnostics.report(input, number, &record);
            count.add(&record);
        }
    }
    Ok(count)
}

fn print(study: &Study, format: Format) -> io::Result<()> {
    let mut text = Vec::new();
    match format {
        Format::Text => text::write(&mut text, study)?,
        Format::Json => text = study_json(study).into_bytes(),
        Format::Csv => sheet::write(&mut text, study)?,
    }
    anstream::stdout().write_all(&text)
}
