use std::io;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pegline_players::{Kind, serve};

use super::fit::PeopleArgs;

/// Play for another program, through a line protocol on standard input and output
///
/// `pegline 1 SEED` is answered by `ready`. `go BOARD nodes COUNT x,y x,y ...`, or the same with
/// `time SECONDS`, is answered by `move x,y`. Under +swap, `offer` in place of `go` is
/// answered by `swap` or `stay`. `quit` ends it.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Who chooses the moves
    #[arg(long, value_name = "P", default_value_t = Kind::Engine, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Kind::all().map(Kind::name)).try_map(|name| name.parse::<Kind>()))]
    player: Kind,

    #[command(flatten)]
    people: PeopleArgs,
}

pub(super) fn run(Args { player, people }: Args) -> anyhow::Result<ExitCode> {
    let faults = people.faults()?;
    serve(io::stdin().lock(), io::stdout().lock(), |seed| player.player_with(seed, faults))?;
    Ok(ExitCode::SUCCESS)
}
