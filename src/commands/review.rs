use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use pegline_engine::{Annotation, Cancel, Review, review};
use pegline_records::pegs::Record;
use pegline_rules::counted;
use pegline_rules::pegs::{Colour, Game, Outcome};
use serde::Serialize;

use super::input::{Diagnostics, Input, LogArgs};
use super::interrupt;
use super::printing::{BoardFields, TextOrJson, coordinates, write_json_line, written};
use super::terminal::progress_bar;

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
    format: TextOrJson,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (options, bytes) = (args.log.options()?, args.file.open()?);
    if let Some(number) = args.game {
        let (game, _) = args.file.game(bytes, &options, number)?;
        args.print_review(number.get(), &game, &interrupt::on_ctrl_c()?)?;
        return Ok(ExitCode::SUCCESS);
    }
    // All read first, so that Ctrl-C never has to wait for input.
    let records: Vec<_> = args.file.records(bytes, &options).collect();
    let cancel = interrupt::on_ctrl_c()?;
    let mut diagnostics = Diagnostics::default();
    for (number, record) in (1..).zip(records).take_while(|_| !cancel.is_cancelled()) {
        let record = record?;
        diagnostics.report(&args.file, number, &record);
        match record.sound_game() {
            Some(game) => args.print_review(number, &game, &cancel)?,
            None => args.print_broken(number, &record)?,
        }
    }
    Ok(diagnostics.finish())
}

impl Args {
    fn print_review(&self, number: usize, game: &Game, cancel: &Cancel) -> io::Result<()> {
        let bar = progress_bar(format_args!("Game {number}"));
        let review = review(game, self.nodes, cancel, move |review| {
            bar.set_length(review.advantage.len() as u64);
            bar.set_position(review.searched as u64);
        });
        let out = &mut io::stdout().lock();
        match self.format {
            TextOrJson::Text => write_text(out, number, game, &review),
            TextOrJson::Json => write_json_line(out, &Object::of(number, game, &review)),
        }
    }

    fn print_broken(&self, number: usize, record: &Record) -> io::Result<()> {
        let (out, error) = (&mut io::stdout().lock(), record.error().map(ToString::to_string));
        match self.format {
            TextOrJson::Text => writeln!(out, "Game {number}: invalid."),
            TextOrJson::Json => write_json_line(out, &Broken { game: number, error }),
        }
    }
}

fn write_text(out: &mut impl Write, number: usize, game: &Game, review: &Review) -> io::Result<()> {
    write!(out, "Game {number}, on {}: ", game.params())?;
    match game.outcome() {
        Outcome::Won(win) => write!(out, "{} won on move {}", win.colour(), win.move_number())?,
        Outcome::Full => write!(out, "a draw on a full board")?,
        Outcome::Open => {
            write!(out, "left unfinished after {}", counted(game.move_count(), "move"))?
        }
    }
    if let Some(score) = game.score() {
        write!(out, " (rows: {})", pegline_report::scores(score))?;
    }
    if let Some(start) = review.forced_from {
        write!(out, ", with a forced win from move {start}")?;
    }
    if review.moves_after_end > 0 {
        write!(out, ". Play went on for {}", counted(review.moves_after_end, "move"))?;
    }
    writeln!(out, ".")?;
    for mistake in &review.annotations {
        let Annotation { move_number, kind, better, .. } = *mistake;
        let player = game.params().rules().mover_of(move_number);
        let played = written(&[game.balls()[move_number - 1].peg()]);
        let (better, basis) =
            (written(&[better]), if mistake.proven { "proven" } else { "estimate" });
        write!(out, "{move_number:>5}. {player} {played}  {kind:<12}  better {better}  {basis}")?;
        if mistake.line.len() > 1 {
            write!(out, "; wins by {}", written(&mistake.line))?;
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
    #[serde(flatten)]
    board: BoardFields,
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
            board: game.params().into(),
            moves: game.move_count(),
            winner: game.winner().map(Colour::name),
            r#move: game.win().map(|win| win.move_number()),
            forced_from: review.forced_from,
            moves_after_end: review.moves_after_end,
            complete: review.is_complete(),
            annotations: review.annotations.iter().map(mark).collect(),
            advantage: &review.advantage,
        }
    }
}
