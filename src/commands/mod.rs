//! The command line: one module a subcommand, each with its `Args` and a `run`.

mod blizzard;
mod completions;
mod convert;
mod engine;
mod fit;
mod growing;
mod input;
mod interrupt;
mod judge;
mod lab;
mod man;
mod matches;
mod model;
mod overwriting;
mod playtest;
mod printing;
mod render;
mod review;
mod solve;
pub(crate) mod terminal;
pub(crate) mod toy;
mod verify;
mod view;

use std::fmt::Display;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Replay, explore and compare 3D m-in-a-row games.
///
/// With no command, opens the window.
#[derive(Parser)]
#[command(name = "pegline", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    view: view::Args,
}

#[derive(Subcommand)]
enum Command {
    Judge(judge::Args),
    Convert(convert::Args),
    Render(render::Args),
    Model(model::Args),
    Solve(solve::Args),
    Verify(verify::Args),
    Review(review::Args),
    Match(matches::Args),
    Engine(engine::Args),
    Lab(lab::Args),
    Playtest(playtest::Args),
    Fit(fit::Args),
    Blizzard(blizzard::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Cli {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        match self.command {
            None => view::run(self.view),
            Some(Command::Judge(args)) => judge::run(args),
            Some(Command::Convert(args)) => convert::run(args),
            Some(Command::Render(args)) => render::run(args),
            Some(Command::Model(args)) => model::run(args),
            Some(Command::Solve(args)) => solve::run(args),
            Some(Command::Verify(args)) => verify::run(args),
            Some(Command::Review(args)) => review::run(args),
            Some(Command::Match(args)) => matches::run(args),
            Some(Command::Engine(args)) => engine::run(args),
            Some(Command::Lab(args)) => lab::run(args),
            Some(Command::Playtest(args)) => playtest::run(args),
            Some(Command::Fit(args)) => fit::run(args),
            Some(Command::Blizzard(args)) => blizzard::run(args),
            Some(Command::Completions(args)) => completions::run(args),
            Some(Command::Man(args)) => man::run(args),
        }
    }
}

/// A mistake in the arguments that clap cannot see by itself. It exits with status 2.
fn wrong_call(message: impl Display) -> anyhow::Error {
    let message = terminal::safe(message);
    Cli::command().error(clap::error::ErrorKind::ValueValidation, message).into()
}

#[cfg(not(feature = "viewer"))]
fn built_without_viewer(missing: &str) -> anyhow::Error {
    anyhow::anyhow!(
        "this build has only the headless commands. For {missing}, build or install Pegline again \
         without `--no-default-features`"
    )
}
