use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use pegline_engine::{Annotation, Cancel, Review, review_within};
use pegline_records::pegs::Record;
use pegline_rules::pegs::{Colour, Game, Outcome};
use serde::Serialize;

use super::input::{Diagnostics, Input, LogArgs};
use super::interrupt;
use super::judge::colour_key;
use super::solve::{Output, coordinates, count_moves, spell};

/// Find the mistakes in each game of a log, and where it was decided
#[derive(clap::Args)]
pub(super) struct Args {
    /// A log of peg games; - is standard input
    #[arg(default_value = "-")]
    file: Input,

    #[command(flatten)]
    log: LogArgs,

    /// Review only this game
    #[arg(long, value_name = "K")]
    game: Option<NonZeroUsize>,

    /// About the most positions to search for one game
    #[arg(long, default_value_t = Review::DEFAULT_NODES)]
    nodes: u64,

    /// How to print each review
    #[arg(long, value_enum, default_value_t)]
    format: Output,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let format = args.log.format()?;
    if let Some(number) = args.game {
        let (record, _) = args.file.game(format, number)?;
        args.print(number.get(), &record, &interrupt::on_ctrl_c()?)?;
        return Ok(ExitCode::SUCCESS);
    }
    // All read first, so that Ctrl-C never has to wait for input.
    let records: Vec<Record> = args.file.records(format)?.collect::<anyhow::Result<_>>()?;
    let cancel = interrupt::on_ctrl_c()?;
    let mut diagnostics = Diagnostics::default();
    for (number, record) in (1..).zip(&records).take_while(|_| !cancel.is_cancelled()) {
        diagnostics.report(&args.file, number, record);
        args.print(number, record, &cancel)?;
    }
    Ok(diagnostics.finish())
}

impl Args {
    fn print(&self, number: usize, record: &Record, cancel: &Cancel) -> anyhow::Result<()> {
        let out = &mut io::stdout().lock();
        let Some(game) = record.game().filter(|_| record.error().is_none()) else {
            let error = record.error().map(ToString::to_string);
            return Ok(match self.format {
                Output::Text => writeln!(out, "Game {number}: invalid."),
                Output::Json => {
                    writeln!(out, "{}", serde_json::to_string(&Broken { game: number, error })?)
                }
            }?);
        };
        let style = ProgressStyle::with_template("Game {prefix} {bar:30} {pos}/{len} positions")?;
        let bar = ProgressBar::no_length().with_style(style).with_prefix(number.to_string());
        let review = review_within(&game, self.nodes, cancel, |review| {
            bar.set_length(review.advantage.len() as u64);
            bar.set_position(review.searched as u64);
        });
        bar.finish_and_clear();
        match self.format {
            Output::Text => write_text(out, number, &game, &review)?,
            Output::Json => {
                writeln!(out, "{}", serde_json::to_string(&Object::of(number, &game, &review))?)?;
            }
        }
        Ok(())
    }
}

fn write_text(out: &mut impl Write, number: usize, game: &Game, review: &Review) -> io::Result<()> {
    write!(out, "Game {number}, on {}: ", game.params())?;
    match game.outcome() {
        Outcome::Won(win) => write!(out, "{} won on move {}", win.colour(), win.move_number())?,
        Outcome::Full => write!(out, "a draw on a full board")?,
        Outcome::Open => write!(out, "left with no row after {}", count_moves(game.move_count()))?,
    }
    if let Some(start) = review.forced_from {
        write!(out, ", with a forced win from move {start}")?;
    }
    if review.moves_after_end > 0 {
        write!(out, ". Play went on for {}", count_moves(review.moves_after_end))?;
    }
    writeln!(out, ".")?;
    for mistake in &review.annotations {
        let Annotation { move_number, kind, better, .. } = *mistake;
        let player = Colour::to_move_after(move_number - 1);
        let played = spell(&[game.balls()[move_number - 1].peg()]);
        let (better, basis) =
            (spell(&[better]), if mistake.proven { "proven" } else { "estimate" });
        write!(out, "{move_number:>5}. {player} {played}  {kind:<12}  better {better}  {basis}")?;
        if mistake.line.len() > 1 {
            write!(out, "; wins by {}", spell(&mistake.line))?;
        }
        writeln!(out)?;
    }
    if !review.is_complete() {
        let (searched, all) = (review.searched, review.advantage.len());
        writeln!(out, "  Stopped with {searched} of {all} positions searched, from the end.")?;
    } else if review.annotations.is_empty() {
        writeln!(out, "  No mistakes found.")?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Broken {
    game: usize,
    error: Option<String>,
}

#[derive(Serialize)]
struct Object<'a> {
    game: usize,
    n: usize,
    m: usize,
    moves: usize,
    winner: Option<&'static str>,
    r#move: Option<usize>,
    forced_from: Option<usize>,
    moves_after_end: usize,
    complete: bool,
    annotations: Vec<Mark>,
    advantage: &'a [f32],
}

#[derive(Serialize)]
struct Mark {
    r#move: usize,
    kind: &'static str,
    better: [usize; 2],
    proven: bool,
    line: Vec<[usize; 2]>,
    refutation: Vec<[usize; 2]>,
}

impl<'a> Object<'a> {
    fn of(number: usize, game: &Game, review: &'a Review) -> Self {
        let mark = |mistake: &Annotation| Mark {
            r#move: mistake.move_number,
            kind: mistake.kind.name(),
            better: mistake.better.counted_from_one(),
            proven: mistake.proven,
            line: coordinates(&mistake.line),
            refutation: coordinates(&mistake.refutation),
        };
        Self {
            game: number,
            n: game.params().n(),
            m: game.params().m(),
            moves: game.move_count(),
            winner: game.win().map(|win| colour_key(win.colour())),
            r#move: game.win().map(|win| win.move_number()),
            forced_from: review.forced_from,
            moves_after_end: review.moves_after_end,
            complete: review.is_complete(),
            annotations: review.annotations.iter().map(mark).collect(),
            advantage: &review.advantage,
        }
    }
}
