//! `pegline render`: finds the game and the moment, and has them drawn.

mod args;
#[cfg(feature = "viewer")]
mod pixels;
mod svg;
mod talk;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::{fs, io, thread};

use anyhow::{Context, bail};
use pegline_lab::Study;
use pegline_records::Kind;
use pegline_records::pegs::Settlement;
use pegline_rules::{blizzard, pegs};
use pegline_toy::showpiece;

pub(super) use self::args::Args;
use super::input::Input;
use super::wrong_call;
use crate::disk::SCRATCH;
use crate::examples::FIRST_FIGURE_SHOWN;
use crate::kind;
use crate::look::{Backdrop, Ending, Overlays, PictureFormat, is_deck};

enum Found {
    Game(Box<Subject>),
    Study(Box<Study>),
}

enum Subject {
    Pegs(pegs::Game, Ending),
    Blizzard(blizzard::Game),
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let format = PictureFormat::of(&args.output);
    if format.is_none() && !is_deck(&args.output) {
        let output = args.output.display();
        return Err(wrong_call(format!("{output} must end in .png, .gif, .svg or .pdf")));
    }
    if let Some(fault) = format.and_then(|format| mismatch(&args, format)) {
        return Err(wrong_call(fault));
    }
    let target = args.overwriting.claim(&args.output)?;
    args.scratch.clone().into_iter().for_each(end_with_the_window);
    let subject = match subject(&args)? {
        Found::Game(subject) => *subject,
        Found::Study(study) => {
            return talk::write(&args, *study, target).map(|()| ExitCode::SUCCESS);
        }
    };
    let is_for_slides = args.slide.is_some() || args.theme.is_some() || args.logo.is_some();
    let Some(format) = format.filter(|_| !is_for_slides) else {
        return Err(wrong_call("a PDF, --slide, --theme and --logo are for a saved study"));
    };
    check_moment(&args, &subject)?;
    match (format, subject) {
        (PictureFormat::Svg, Subject::Pegs(game, ending)) => {
            svg::write(&args, &game, &ending, target)?
        }
        (PictureFormat::Svg, Subject::Blizzard(_)) => {
            bail!("a Blizzard game is drawn as .png or .gif, not .svg")
        }
        #[cfg(feature = "viewer")]
        (_, subject) => pixels::write(&args, format, subject, target)?,
        #[cfg(not(feature = "viewer"))]
        _ => return Err(super::built_without_viewer("PNG and GIF output")),
    }
    Ok(ExitCode::SUCCESS)
}

/// An option that this picture cannot heed.
fn mismatch(args: &Args, format: PictureFormat) -> Option<&'static str> {
    let Overlays { threats, numbers, heat, .. } = args.overlays;
    Some(match args.product() {
        _ if args.from.is_some_and(|it| it.get() > 1) && format != PictureFormat::Gif => {
            "--from is for a GIF"
        }
        None if args.backdrop.is_some() => "--backdrop is for --look product",
        None => return None,
        Some(_) if format == PictureFormat::Svg => {
            "a product is drawn as .png or .gif; `pegline model` makes a drawing"
        }
        Some(Backdrop::Transparent) if format == PictureFormat::Gif => {
            "a GIF cannot hold soft shadows on a transparent backdrop; give a colour"
        }
        Some(_) if threats || numbers || heat || args.caption.is_some() => {
            "a product has no --threats, --numbers, --heat or --caption"
        }
        Some(_) => return None,
    })
}

/// The window holds this program's standard input open for as long as it lives.
fn end_with_the_window(scratch: PathBuf) {
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        if scratch.file_name().is_some_and(|name| name.to_string_lossy().starts_with(SCRATCH)) {
            let _ = fs::remove_dir_all(scratch);
        }
        process::exit(1);
    });
}

fn subject(args: &Args) -> anyhow::Result<Found> {
    let (input, usual_game) = match (&args.file, args.log.empty_board()?) {
        (Some(file), _) => (file, NonZeroUsize::MIN),
        (None, Some(_)) if args.game.is_some() => {
            return Err(wrong_call("--game needs a FILE, or no -n, -m or --board"));
        }
        (None, Some(params)) => {
            let game =
                if args.product().is_some() { showpiece(params) } else { pegs::Game::new(params) };
            return Ok(Found::Game(peg_game(args, game, None).into()));
        }
        (None, None) => (&Input::Figures, FIRST_FIGURE_SHOWN),
    };
    let (options, number) = (args.log.options()?, args.game.unwrap_or(usual_game));
    let (kind, bytes) = kind::peek(input.open()?, &options).with_context(|| input.to_string())?;
    let subject = match kind {
        Kind::Pegs => input
            .game(bytes, &options, number)
            .map(|(game, occasion)| peg_game(args, game, occasion.settlement)),
        Kind::Blizzard if number.get() == 1 => {
            input.blizzard(bytes, options.encoding).map(Subject::Blizzard)
        }
        Kind::Blizzard => bail!("{input}: there is no game {number}; a Blizzard file holds one"),
        Kind::Study => {
            let study = kind::study(bytes).with_context(|| input.to_string())?;
            return Ok(Found::Study(study.into()));
        }
    };
    Ok(Found::Game(subject?.into()))
}

fn peg_game(args: &Args, game: pegs::Game, settlement: Option<Settlement>) -> Subject {
    let ending = args.ending(&game, settlement);
    Subject::Pegs(game, ending)
}

fn check_moment(args: &Args, subject: &Subject) -> anyhow::Result<()> {
    let (noun, turns, steps) = match subject {
        Subject::Pegs(game, _) => ("move", game.move_count(), game.move_count()),
        Subject::Blizzard(game) => {
            ("spell", game.spells().len(), game.traces().map(|phases| phases.len()).sum())
        }
    };
    for (noun, asked, last) in [(noun, args.turn, turns), ("step", args.step, steps)] {
        if let Some(asked) = asked.filter(|&asked| asked > last) {
            bail!("there is no {noun} {asked}: the game has {last}");
        }
    }
    Ok(())
}
