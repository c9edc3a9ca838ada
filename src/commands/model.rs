//! `pegline model`: the toy as files for a model shop.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use pegline_lab::Study;
use pegline_rules::pegs::Params;
use pegline_toy::{Format, Length, Set, Toy};

use super::input::Input;
use super::overwriting::Overwriting;
use super::terminal::print_warning;
use super::toy::ToyArgs;
use super::wrong_call;

/// Write the toy as parts to print, a 3D scene or a workshop drawing
#[derive(clap::Args)]
pub(super) struct Args {
    /// A study, whose toy and whose answer are made; - is standard input
    study: Option<Input>,

    /// The board, such as 4,4 or 5x4x3-a1,4
    #[arg(long, value_name = "BOARD", required_unless_present = "study")]
    board: Option<Params>,

    /// The file to write: .3mf or .stl to print, .glb for 3D programs, or .svg for a drawing
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,

    #[command(flatten)]
    overwriting: Overwriting,

    /// How much wider every hole and socket is in a file to print [default: 0.2]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    clearance: Option<Length>,

    #[command(flatten)]
    toy: ToyArgs,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let format = Format::of(&args.output).ok_or_else(|| {
        wrong_call(format!("{} must end in .3mf, .stl, .glb or .svg", args.output.display()))
    })?;
    if args.clearance.is_some() && !format.is_printed() {
        return Err(wrong_call("--clearance is for a file to print: .3mf or .stl"));
    }
    let mut target = args.overwriting.claim(&args.output)?;
    let set = set(&args)?;
    let clearance = args.clearance.unwrap_or(set.usual_clearance());
    target.write_bytes(&set.file(format, clearance)?)?;
    set.shortage().into_iter().for_each(print_warning);
    describe(&mut io::stdout().lock(), set, format.is_printed().then_some(clearance))?;
    Ok(ExitCode::SUCCESS)
}

fn set(args: &Args) -> anyhow::Result<Set> {
    let Some(input) = &args.study else {
        return Ok(Set::new(
            args.toy.applied_to(Toy::default())?,
            args.board.unwrap_or_default(),
            None,
        )?);
    };
    let mut study: Study = crate::kind::study(input.open()?).with_context(|| input.to_string())?;
    // The answer is the study's own, which other sizes might change.
    let board = args.board.or_else(|| Some(study.ranking().answer()?.board));
    let board =
        board.with_context(|| format!("{input}: no board fits its brief, so give --board"))?;
    study.toy = args.toy.applied_to(study.toy)?;
    Ok(study.set(board)?)
}

fn describe(out: &mut impl Write, set: Set, clearance: Option<Length>) -> io::Result<()> {
    let unit = set.toy().unit;
    let (size, weight) = (unit.show_size(set.size()), unit.show_weight(set.grams()));
    writeln!(
        out,
        "{}: {size}, about {weight}. Box, inside: {}.",
        set.board(),
        unit.show_size(set.box_size())
    )?;
    for part in set.parts() {
        writeln!(
            out,
            "{:>5}  {:<14} {:<28} {}",
            part.count,
            part.name,
            part.size,
            part.material.in_words()
        )?;
    }
    let clearance =
        clearance.map(|it| format!("For printing, every hole and socket is {it} wider."));
    let mut notes = clearance.into_iter().chain(set.toy().small_ball_note().map(String::from));
    notes.try_for_each(|note| writeln!(out, "{}", textwrap::fill(&note, 96)))
}
