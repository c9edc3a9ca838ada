use std::num::{NonZeroU16, NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pegline_engine::Level;
use pegline_lab::{Audience, Config, Criterion, LEAST_EFFORT, MOST_EFFORT, Scope, Weights};
use pegline_records::pegs::Options;
use pegline_rules::pegs::{Params, Preset};

use super::brief::BriefArgs;
use crate::commands::fit::PeopleArgs;
use crate::commands::input::{Input, LogArgs};
use crate::commands::overwriting::Overwriting;
use crate::commands::toy::ToyArgs;
use crate::cores::cores;

/// What only a study that is played can be asked.
const OF_PLAY: [&str; 11] = [
    "boards",
    "cubes",
    "survey",
    "levels",
    "games",
    "effort",
    "seed",
    "outcomes_only",
    "solver_nodes",
    "fit",
    "people",
];

/// Compare the boards by self-play: which size and shape make the best game?
#[derive(clap::Args)]
#[command(mut_arg("board", |board| board.long("records-board")))]
pub(in crate::commands) struct Args {
    /// A board to study, as in 5,4 or 5x5x4,4 or 5x5x5-c3,4; repeat for more [default: the 15 cubes]
    #[arg(long = "board", value_name = "BOARD")]
    boards: Vec<Params>,

    /// Study the 15 cubes as well as the boards that are named
    #[arg(long)]
    cubes: bool,

    /// Also survey every shape, which takes an hour or two; the cubes and four familiar shapes are studied in full
    #[arg(long)]
    survey: bool,

    /// A level to play at; repeat for more [default: all]
    #[arg(long = "level", value_name = "LEVEL", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = level_parser())]
    levels: Vec<Level>,

    /// Games for each board and level [default: 200]
    #[arg(long, value_name = "G")]
    games: Option<NonZeroU32>,

    /// The most positions or playouts a move on the curves; 0 for no curves [default: 1024]
    #[arg(long, value_name = "NODES", value_parser = effort)]
    effort: Option<u64>,

    /// Equal seeds give equal results, on any number of threads
    #[arg(long, value_name = "S", default_value_t = Config::default().seed)]
    seed: u64,

    /// Threads to play on [default: one a core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Leave out the solver and the measures of tension
    #[arg(long)]
    pub(super) outcomes_only: bool,

    /// Positions that the solver may visit on each board [default: 10000000]
    #[arg(long, value_name = "NODES")]
    solver_nodes: Option<u64>,

    /// Show a saved study instead of playing one
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = OF_PLAY)]
    pub(super) study: Option<Input>,

    /// Show the study that comes with the program instead of playing one
    #[arg(long, conflicts_with = "study", conflicts_with_all = OF_PLAY)]
    pub(super) shipped: bool,

    /// Carry on with a saved study, and save it there; other options may ask for more of it
    #[arg(long, value_name = "STUDY.json")]
    #[arg(conflicts_with_all = ["study", "shipped", "seed", "outcomes_only", "fit"])]
    pub(super) resume: Option<PathBuf>,

    /// For whom the board is chosen [default: all]
    #[arg(long, ignore_case = true, value_parser = audience_parser())]
    audience: Option<Audience>,

    /// How much fair, decisive, rewards skill, tense and near the wanted length count in the
    /// ranking [default: 6,4,0,3,3]
    #[arg(long, value_name = "F,D,S,T,L", value_parser = weights)]
    weights: Option<[u8; 5]>,

    /// Want games of about this length, marking down shorter ones too [default: any up to 40]
    #[arg(long, value_name = "MOVES")]
    wanted_length: Option<NonZeroU16>,

    /// Mark down only the games that are longer than --wanted-length
    #[arg(long, requires = "wanted_length")]
    shorter_is_fine: bool,

    /// Do not halve the score of a board that falls into separate games or has pegs in no row
    #[arg(long)]
    flaws_are_fine: bool,

    /// The time that a move takes, for lengths in minutes [default: the testers' own, or else 7]
    #[arg(long, value_name = "SECONDS")]
    seconds_a_move: Option<NonZeroU16>,

    /// A name for the study, to head its report and its talk; an empty one takes it away
    #[arg(long, value_name = "TEXT")]
    pub(super) title: Option<String>,

    /// Also write the HTML report; or the saved study if the name ends in .json, or the figures if
    /// it ends in .xlsx or .csv
    #[arg(short, long, value_name = "REPORT.html")]
    pub(super) output: Option<PathBuf>,

    #[command(flatten)]
    pub(super) overwriting: Overwriting,

    /// Put the speaker's notes in the report
    #[arg(long, requires = "output")]
    pub(super) with_notes: bool,

    /// What to print; the JSON is the saved study
    #[arg(long, value_enum, default_value_t)]
    pub(super) format: Format,

    #[command(flatten)]
    pub(super) brief: BriefArgs,

    #[command(flatten)]
    pub(super) toy: ToyArgs,

    /// Logs of real play-tests, to show beside the simulated games
    #[arg(long, value_name = "FILE", num_args = 1.., help_heading = "Play-tests")]
    pub(super) records: Vec<Input>,

    /// Fit the level people to the testers, and make novice and casual overlook rows as often as they did
    #[arg(long, requires = "records", conflicts_with = "people", help_heading = "Play-tests")]
    pub(super) fit: bool,

    #[command(flatten, next_help_heading = "Play-tests")]
    pub(super) people: PeopleArgs,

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
        (config.seed, config.outcomes_only) = (self.seed, self.outcomes_only);
        self.changing(config)
    }

    /// `config` with whatever the options ask to be played.
    pub(super) fn changing(&self, mut config: Config) -> Config {
        config.games = self.games.unwrap_or(config.games);
        config.effort = self.effort.unwrap_or(config.effort);
        config.solver_nodes = self.solver_nodes.unwrap_or(config.solver_nodes);
        if self.cubes || self.survey || !self.boards.is_empty() {
            let cubes = Params::all().filter(|_| self.cubes || self.survey);
            let presets = Preset::ALL.iter().map(|it| it.params).filter(|_| self.survey);
            config.boards = cubes.chain(presets).chain(self.boards.iter().copied()).collect();
        }
        config.survey = config.survey.or(self.survey.then_some(Scope::WHOLE));
        if config.survey.is_some() {
            config.named.extend(&self.boards);
        }
        if !self.levels.is_empty() {
            config.levels = self.levels.iter().copied().collect();
        }
        config
    }

    pub(super) fn is_new_study(&self) -> bool {
        self.study.is_none() && self.resume.is_none() && !self.shipped
    }

    /// A study of one board that is no cube of the contest says which board its play-tests were on.
    pub(super) fn records_options(&self) -> anyhow::Result<Options> {
        let options = self.log.options()?;
        Ok(match self.boards[..] {
            [only] if only.contest_side().is_none() => {
                Options { board: options.board.or(Some(only)), ..options }
            }
            _ => options,
        })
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
        if let Some(moves) = self.wanted_length {
            (weights.wanted_length, weights.shorter_is_fine) = (moves.get(), self.shorter_is_fine);
        }
        weights.minds_flaws &= !self.flaws_are_fine;
        weights.audience = self.audience.unwrap_or(weights.audience);
        weights.seconds_a_move =
            self.seconds_a_move.map_or(weights.seconds_a_move, NonZeroU16::get);
    }
}

fn weights(text: &str) -> Result<[u8; 5], &'static str> {
    let weights = numbers(text).ok_or("give five whole numbers from 0 to 255, as in 6,4,0,3,3")?;
    if weights == [0; 5] { Err("at least one weight must be above 0") } else { Ok(weights) }
}

fn numbers<T: std::str::FromStr, const COUNT: usize>(text: &str) -> Option<[T; COUNT]> {
    let numbers = text.split(',').map(|number| number.trim().parse().ok());
    numbers.collect::<Option<Vec<T>>>()?.try_into().ok()
}

fn effort(text: &str) -> Result<u64, String> {
    let range = LEAST_EFFORT..=MOST_EFFORT;
    let effort = text.parse().ok().filter(|effort| *effort == 0 || range.contains(effort));
    let effort: u64 =
        effort.ok_or(format!("give 0, or from {} to {}", range.start(), range.end()))?;
    // A curve doubles, and is to reach what was asked for.
    Ok(if effort == 0 { 0 } else { effort.next_power_of_two() })
}

fn audience_parser() -> impl TypedValueParser<Value = Audience> {
    let all = || Audience::ALL.iter().copied();
    PossibleValuesParser::new(all().map(Audience::name))
        .map(move |name| all().find(|it| it.name().eq_ignore_ascii_case(&name)).unwrap_or_default())
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>())
}
