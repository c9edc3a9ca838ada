use std::path::PathBuf;
use std::time::Duration;

use pegline_engine::Faults;
use pegline_players::{Effort, Kind, Player, Program, Seat};
use pegline_records::printable;
use pegline_rules::pegs::Params;

use crate::commands::fit::PeopleArgs;
use crate::commands::overwriting::Overwriting;
use crate::commands::printing::TextOrJson;
use crate::commands::solve::seconds;

/// Play two players against each other, each opening once with either colour
#[derive(clap::Args)]
pub(in crate::commands) struct Args {
    /// The board, as in 4,4, 5x5x4,4 or 4,4+misere
    #[arg(long, default_value = "4,4")]
    pub(super) board: Params,

    /// Give two of: random, people, novice, casual, strong, search, engine, mcts, or cmd:COMMAND for a program that
    /// speaks as `pegline engine` does. search:COUNT, engine:COUNT and mcts:COUNT have nodes of their own
    #[arg(long = "player", value_name = "P", required = true, value_parser = seat)]
    pub(super) seats: Vec<Choice>,

    #[command(flatten)]
    pub(super) people: PeopleArgs,

    /// Openings to play, each twice
    #[arg(long, value_name = "K", default_value_t = 50)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub(super) pairs: u32,

    /// Random moves that make an opening; under +swap, no more than Black's first turn
    #[arg(long, value_name = "MOVES", default_value_t = 4)]
    pub(super) opening: usize,

    /// The time for a move
    #[arg(long, value_name = "SECONDS", default_value = "0.05", value_parser = seconds)]
    time: Duration,

    /// Positions or playouts for a move instead; the match then repeats exactly
    #[arg(long, value_name = "COUNT", conflicts_with = "time")]
    nodes: Option<u64>,

    /// How long a program may keep silent, beyond the time for a move, before it loses the game
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    patience: Duration,

    /// Decides the openings and the players' chances
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub(super) seed: u64,

    /// Also write the games, as .pegs, .csv or .xlsx if the name ends so, and else in the plain format
    #[arg(short, long, value_name = "LOG")]
    pub(super) output: Option<PathBuf>,

    #[command(flatten)]
    pub(super) overwriting: Overwriting,

    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    pub(super) format: TextOrJson,
}

#[derive(Clone)]
pub(super) struct Choice {
    pub(super) name: String,
    who: Who,
    nodes: Option<u64>,
}

#[derive(Clone)]
enum Who {
    Own(Kind),
    Command(String),
}

impl Args {
    /// The player in seat 0 or 1.
    pub(super) fn entrant(&self, side: usize, faults: Faults) -> Seat {
        let Choice { who, nodes, .. } = &self.seats[side];
        let seed = self.seed.wrapping_mul(2) + side as u64;
        let player: Box<dyn Player> = match who {
            Who::Own(kind) => kind.player_with(seed, faults),
            Who::Command(command) => Box::new(Program::new(command, seed, self.patience)),
        };
        let effort = nodes.or(self.nodes).map_or(Effort::Time(self.time), Effort::Nodes);
        Seat { player, effort }
    }
}

fn seat(text: &str) -> Result<Choice, String> {
    let kind = |name: &str| name.parse().map_err(|unknown| format!("{unknown}, or cmd:COMMAND"));
    let (who, nodes) = match text.split_once(':') {
        Some(("cmd", command)) if command.trim().is_empty() => Err("a command must follow cmd:")?,
        Some(("cmd", command)) => (Who::Command(command.to_owned()), None),
        Some((name, nodes)) => match kind(name)? {
            Kind::Level(_) => Err("a level has its own count of nodes")?,
            kind => (Who::Own(kind), Some(nodes.parse().or(Err("the count is no whole number"))?)),
        },
        None => (Who::Own(kind(text)?), None),
    };
    Ok(Choice { name: printable(text).to_string(), who, nodes })
}
