//! `pegline fit`: fits the model of people to logs, and says how well it does.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use pegline_engine::Faults;
use pegline_lab::TestersCount;
use pegline_people::{FitError, Habit, Model};
use pegline_records::printable;
use pegline_rules::counted;

use super::input::{Diagnostics, Input, LogArgs};
use super::overwriting::Overwriting;
use super::printing::TextOrJson;
use super::terminal;

/// Fit the player `people` to logs of real games
#[derive(clap::Args)]
pub(super) struct Args {
    /// Logs of games between people; - is standard input
    #[arg(value_name = "LOG", required = true)]
    logs: Vec<Input>,

    /// Save the model, for --people
    #[arg(short, long, value_name = "PEOPLE.json")]
    output: Option<PathBuf>,

    #[command(flatten)]
    overwriting: Overwriting,

    /// Whose games they are, to be kept with the model
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    credit: String,

    /// How to print the result; the JSON is the saved model
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,

    #[command(flatten)]
    log: LogArgs,
}

/// The option by which other commands take a fit.
#[derive(clap::Args)]
pub(super) struct PeopleArgs {
    /// A model that `pegline fit` saved, for the player people [default: the shipped one]
    #[arg(long, value_name = "PEOPLE.json")]
    people: Option<PathBuf>,
}

impl PeopleArgs {
    pub(super) fn model(&self) -> anyhow::Result<Option<Model>> {
        let open = |file: Input| {
            Model::from_json(&file.read_whole()?).with_context(|| format!("cannot open {file}"))
        };
        self.people.clone().map(Input::File).map(open).transpose()
    }

    pub(super) fn faults(&self) -> anyhow::Result<Faults> {
        Ok(Faults { habits: self.model()?.map(|model| model.habits()), overlook: None })
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let target = args.output.as_deref().map(|path| args.overwriting.claim(path)).transpose()?;
    let (options, mut diagnostics) = (args.log.options()?, Diagnostics::default());
    let mut count = TestersCount::new(Vec::new()).outcomes_only();
    for input in &args.logs {
        for (number, record) in (1..).zip(input.records(input.open()?, &options)) {
            let record = record?;
            diagnostics.report(input, number, &record);
            count.add(&record);
        }
    }
    let mut model = with_progress(&count).context("cannot fit")?;
    model.credit = printable(&args.credit);

    let saved = target.map_or(Ok(()), |mut target| target.write_bytes(model.to_json().as_bytes()));
    let out = &mut io::stdout().lock();
    let printed = match args.format {
        TextOrJson::Text => write(out, &model, count.finish().repeats()),
        TextOrJson::Json => out.write_all(model.to_json().as_bytes()),
    };
    saved?;
    printed?;
    Ok(diagnostics.finish())
}

pub(super) fn with_progress(count: &TestersCount) -> Result<Model, FitError> {
    let bar = terminal::progress_bar("Fitting");
    bar.set_length(100);
    let show = |share: f32| {
        bar.set_position((100.0 * share) as u64);
        true
    };
    pegline_people::fit(count.logs(), show)
}

fn write(out: &mut impl Write, model: &Model, repeats: u64) -> io::Result<()> {
    let (games, moves) = (counted(model.games, "game"), counted(model.moves, "move"));
    writeln!(out, "Fitted to {games} on {}, with {moves}.", counted(model.boards, "board"))?;
    if repeats > 0 {
        writeln!(out, "Left out as given before: {}.", counted(repeats, "game"))?;
    }
    if let Some(seconds) = model.seconds_a_move {
        writeln!(out, "A move took {seconds:.1} seconds.")?;
    }
    if model.measured_habits() == 0 {
        return writeln!(out, "That is too few to measure any habit, so all stay as shipped.");
    }
    writeln!(out, "\nThe loss a move on {} left out of the fit; less is better", model.left_out())?;
    writeln!(out, "{:<28} {:.3}", "Any free peg alike", model.uniform_loss)?;
    for trial in &model.forms {
        let kept = if trial.form == model.form {
            "  kept: the simplest within an error of the best"
        } else {
            ""
        };
        let error =
            if trial.error > 0.0 { format!(" ± {:.3}", trial.error) } else { String::new() };
        writeln!(out, "{:<28} {:.3}{error}{kept}", trial.form.label(), trial.loss)?;
    }
    writeln!(out, "\nThe habits, with 95% intervals or the range that is assumed")?;
    for habit in Habit::ALL {
        let reading = model.reading(habit);
        let (value, range) = (habit.format(reading.value), reading.format_range(habit));
        let (label, basis) = (habit.label(), reading.basis.label());
        writeln!(out, "{label:<19} {value:>5}  {range:<13} {basis:<10}  {}", habit.meaning())?;
    }
    Ok(())
}
