use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use pegline_engine::{Limits, Solution, Value, solve};
use pegline_rules::counted;
use pegline_rules::pegs::{Game, Peg};
use serde::Serialize;

use super::input::BoardArgs;
use super::interrupt;
use super::printing::{BoardFields, TextOrJson, coordinates, write_json_line, written};
use crate::cores::cores;

/// Prove who wins a position, or else find its best move
#[derive(clap::Args)]
#[command(
    mut_arg("n", |n| n.required_unless_present("board").help("Pegs along an edge, from 3 to 7")),
    mut_arg("m", |m| m.required_unless_present("board").help("Balls in a winning row, from 3 to N"))
)]
pub(super) struct Args {
    #[command(flatten)]
    board: BoardArgs,

    /// The moves so far, as in "2,2 1,3"
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    moves: String,

    /// The longest to search; Ctrl-C stops sooner
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time: Duration,

    /// Search this many positions instead; on one thread the result then repeats exactly
    #[arg(long, conflicts_with = "time")]
    nodes: Option<u64>,

    /// Threads to search on [default: one a core, or one with --nodes]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,

    /// Megabytes for the table of positions [default: to suit the search, at most 250]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..=16_000))]
    table: Option<u32>,

    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut game = Game::new(args.board.given()?.unwrap_or_default());
    for (number, word) in (1..).zip(args.moves.split_whitespace()) {
        play(&mut game, word).with_context(|| format!("move {number}, {word:?}"))?;
    }
    let solution = solve(&game, &args.limits().with_cancel(interrupt::on_ctrl_c()?));
    let out = &mut io::stdout().lock();
    match args.format {
        TextOrJson::Text => write_text(out, &game, &solution)?,
        TextOrJson::Json => write_json_line(out, &Object::of(&game, &solution))?,
    }
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn limits(&self) -> Limits {
        let (limits, threads) = match self.nodes {
            Some(nodes) => (Limits::nodes(nodes), 1),
            None => (Limits::time(self.time), cores().get()),
        };
        let limits = limits.with_threads(self.threads.map_or(threads, usize::from));
        match self.table {
            Some(megabytes) => {
                limits.with_table_bytes((megabytes as usize).saturating_mul(1_000_000))
            }
            None => limits,
        }
    }
}

fn play(game: &mut Game, word: &str) -> anyhow::Result<()> {
    let numbers = word.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
    let (x, y) = numbers.context("expected x,y, as in 2,3")?;
    game.play(game.params().peg_from_one(x, y)?)?;
    Ok(())
}

fn write_text(out: &mut impl Write, game: &Game, solution: &Solution) -> io::Result<()> {
    let Some(best) = solution.best else {
        return match game.win() {
            Some(win) => writeln!(out, "{} has won, on move {}.", win.colour(), win.move_number()),
            None => writeln!(out, "Draw: the board is full."),
        };
    };
    let bound = counted(solution.no_win_within, "move");
    match &solution.value {
        Value::Win(win) => {
            let (moves, end) = (counted(win.plies(), "move"), game.move_count() + win.plies());
            if win.shortest {
                writeln!(out, "{} wins in {moves}, on move {end}, and no sooner.", win.winner)?;
            } else {
                writeln!(out, "{} wins in at most {moves}, by move {end}.", win.winner)?;
                writeln!(out, "Proven:    no forced win within {bound}")?;
            }
            writeln!(out, "Line:      {}", written(&win.line))?;
        }
        Value::Draw => writeln!(out, "Draw: neither side can force a win.")?,
        Value::Unknown => {
            writeln!(out, "Unknown: no forced win for either side within {bound}.")?;
            writeln!(out, "Estimate:  {:+.2} for Black, from -1 to +1", solution.advantage)?;
        }
    }
    writeln!(out, "Best move: {}", written(&[best]))?;
    writeln!(out, "Searched:  {} positions, to depth {}", solution.nodes, solution.depth)
}

#[derive(Serialize)]
struct Object {
    #[serde(flatten)]
    board: BoardFields,
    value: &'static str,
    plies: Option<usize>,
    shortest: bool,
    best: Option<[usize; 2]>,
    line: Vec<[usize; 2]>,
    depth: usize,
    nodes: u64,
    no_win_within: usize,
    advantage: f32,
}

impl Object {
    fn of(game: &Game, solution: &Solution) -> Self {
        let win = solution.win();
        Self {
            board: game.params().into(),
            value: match &solution.value {
                Value::Win(win) => win.winner.name(),
                Value::Draw => "draw",
                Value::Unknown => "unknown",
            },
            plies: win.map(|win| win.plies()),
            shortest: win.is_some_and(|win| win.shortest),
            best: solution.best.map(Peg::counted_from_one),
            line: win.map(|win| coordinates(&win.line)).unwrap_or_default(),
            depth: solution.depth,
            nodes: solution.nodes,
            no_win_within: solution.no_win_within,
            advantage: solution.advantage,
        }
    }
}
