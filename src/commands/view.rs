use std::num::NonZeroUsize;
use std::process::ExitCode;

use super::input::{Input, LogArgs};
use crate::look::Quality;

/// The arguments of the window.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Logs, Blizzard games or a study to open; - is standard input
    #[arg(value_name = "FILE")]
    files: Vec<Input>,

    #[command(flatten)]
    log: LogArgs,

    /// Start on this game, counted through all the files
    #[arg(long, value_name = "K")]
    game: Option<NonZeroUsize>,

    /// Start paused at this move or spell
    #[arg(long = "move", value_name = "K")]
    turn: Option<usize>,

    /// How much work goes into a frame [default: as in the settings, at first auto]
    #[arg(long, value_enum)]
    quality: Option<Quality>,

    /// Offer this shell command as a player; it must speak as `pegline engine` does. Repeat for more
    #[arg(long = "program", value_name = "COMMAND")]
    programs: Vec<String>,
}

#[cfg(feature = "viewer")]
pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    use crate::viewer::window::{self, Launch};
    use crate::viewer::{Goto, Source};

    if args.files.is_empty()
        && args.log.empty_board()?.is_some()
        && (args.game.is_some() || args.turn.is_some())
    {
        return Err(super::wrong_call("--game and --move need a FILE, or no -n, -m or --board"));
    }
    let source = |input: &Input| match input.path() {
        Some(path) => Ok(Source::File(std::path::absolute(path).unwrap_or(path.into()))),
        None => Ok(Source::Text { name: "Standard input", bytes: input.read_whole()?.into() }),
    };
    window::run(Launch {
        options: args.log.options()?,
        board: args.log.empty_board()?,
        sources: args.files.iter().map(source).collect::<anyhow::Result<_>>()?,
        goto: Goto { game: args.game.map(NonZeroUsize::get), turn: args.turn },
        quality: args.quality,
        programs: args.programs,
    })
}

#[cfg(not(feature = "viewer"))]
pub(super) fn run(_: Args) -> anyhow::Result<ExitCode> {
    Err(super::built_without_viewer("the window"))
}
