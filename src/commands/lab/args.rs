use std::num::{NonZeroU16, NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pegline_engine::Level;
use pegline_lab::{Config, Criterion, Weights};
use pegline_records::pegs::{self, Notation};
use pegline_rules::pegs::Params;

use crate::commands::input::{Input, LogArgs};
use crate::commands::wrong_call;
use crate::cores::cores;

/// Compare the boards by self-play: which size and shape make the best game?
#[derive(clap::Args)]
#[command(mut_arg("board", |board| board.long("records-board")))]
pub(in crate::commands) struct Args {
    /// A board to study, as in 5,4 or 5x5x4,4 or 5x5x5-c3,4; repeat for more [default: the 15 cubes]
    #[arg(long = "board", value_name = "BOARD")]
    boards: Vec<Params>,

    /// A level to play at; repeat for more [default: all]
    #[arg(long = "level", value_name = "LEVEL", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = level_parser())]
    levels: Vec<Level>,

    /// Games for each board and level
    #[arg(long, value_name = "G", default_value_t = Config::default().games)]
    games: NonZeroU32,

    /// Equal seeds give equal results, on any number of threads
    #[arg(long, value_name = "S", default_value_t = Config::default().seed)]
    seed: u64,

    /// Threads to play on [default: one a core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Leave out the solver and the measures of tension
    #[arg(long)]
    pub(super) outcomes_only: bool,

    /// Positions that the solver may visit on each board
    #[arg(long, value_name = "NODES", default_value_t = Config::default().solver_nodes)]
    solver_nodes: u64,

    /// Show a saved study instead of playing one
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["boards", "levels", "games", "seed", "outcomes_only", "solver_nodes", "fit"])]
    pub(super) study: Option<Input>,

    /// How much fair, decisive, rewards skill, tense and near the wanted length count in the
    /// ranking [default: 6,4,4,3,3]
    #[arg(long, value_name = "F,D,S,T,L", value_parser = weights)]
    weights: Option<[u8; 5]>,

    /// The length of game that the ranking wants [default: 40]
    #[arg(long, value_name = "MOVES")]
    wanted_length: Option<NonZeroU16>,

    /// Also write the HTML report, or the saved study if the name ends in .json
    #[arg(short, long, value_name = "REPORT.html")]
    pub(super) output: Option<PathBuf>,

    /// What to print; the JSON is the saved study
    #[arg(long, value_enum, default_value_t)]
    pub(super) format: Format,

    /// Logs of real play-tests, to show beside the simulated games
    #[arg(long, value_name = "FILE", num_args = 1.., help_heading = "Play-tests")]
    pub(super) records: Vec<Input>,

    /// Make the novice and casual levels overlook rows as often as the testers did
    #[arg(long, requires = "records", help_heading = "Play-tests")]
    pub(super) fit: bool,

    #[command(flatten, next_help_heading = "Play-tests")]
    log: LogArgs,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(super) enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

impl Args {
    pub(super) fn config(&self) -> Config {
        let mut config = Config::default();
        (config.seed, config.games) = (self.seed, self.games);
        (config.outcomes_only, config.solver_nodes) = (self.outcomes_only, self.solver_nodes);
        if !self.boards.is_empty() {
            config.boards = self.boards.iter().copied().collect();
        }
        config.levels.retain(|level| self.levels.is_empty() || self.levels.contains(level));
        config
    }

    /// How to read the play-tests. Moves made on another shape must not pass for moves on 4, 4.
    pub(super) fn records_options(&self) -> anyhow::Result<pegs::Options> {
        let mut options = self.log.options()?;
        let is_in_doubt = options.notation != Notation::Plain
            && self.log.board()?.is_none()
            && self.boards.iter().any(|board| board.contest_side().is_none());
        match self.boards[..] {
            [only] if options.board.is_none() && only.contest_side().is_none() => {
                options.board = Some(only);
            }
            _ if !is_in_doubt => {}
            _ => {
                return Err(wrong_call(
                    "--records-board must say which board the play-tests were on",
                ));
            }
        }
        Ok(options)
    }

    pub(super) fn threads(&self) -> NonZeroUsize {
        let asked = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        asked.unwrap_or_else(cores)
    }

    /// Changes only what was asked for, so that a saved study keeps the rest of its own.
    pub(super) fn reweigh(&self, weights: &mut Weights) {
        for (criterion, weight) in
            Criterion::ALL.into_iter().zip(self.weights.into_iter().flatten())
        {
            *weights.of_mut(criterion) = weight;
        }
        weights.wanted_length = self.wanted_length.map_or(weights.wanted_length, NonZeroU16::get);
    }
}

fn weights(text: &str) -> Result<[u8; 5], &'static str> {
    let weights = numbers(text).ok_or("give five whole numbers from 0 to 255, as in 6,4,4,3,3")?;
    if weights == [0; 5] { Err("at least one weight must be above 0") } else { Ok(weights) }
}

fn numbers<T: std::str::FromStr, const COUNT: usize>(text: &str) -> Option<[T; COUNT]> {
    let numbers = text.split(',').map(|number| number.trim().parse().ok());
    numbers.collect::<Option<Vec<T>>>()?.try_into().ok()
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>())
}
