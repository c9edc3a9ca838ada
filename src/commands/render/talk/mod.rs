//! The talk of a study, as a PDF or as PNG files.

mod deck;
#[cfg(feature = "viewer")]
mod pictures;

use std::fs::File;
use std::io::{self, Write};
use std::ops::Range;

use anyhow::{Context, ensure};
use pegline_lab::Study;
use pegline_picture::Picture;

use super::Args;
use crate::commands::{interrupt, terminal, wrong_call};
use crate::disk::Target;
use crate::look::{PictureFormat, is_deck};

pub(super) fn write(args: &Args, study: Study, target: Target) -> anyhow::Result<()> {
    let is_png = PictureFormat::of(&args.output) == Some(PictureFormat::Png);
    ensure!(
        is_png || is_deck(&args.output),
        "it is a saved study, whose slides are drawn as .pdf or .png"
    );
    if let Some(option) = args.option_for_a_game() {
        return Err(wrong_call(format!("{option} is for a game; each slide has its own look")));
    }
    let study = dressed(args, study)?;
    let count = study.talk.len();
    let wanted = args.slide.map_or(0..count, |number| number.get() - 1..number.get());
    ensure!(wanted.end <= count, "there is no slide {}: the talk has {count}", wanted.end);
    match is_png {
        false => deck::write(args, &study, wanted, target),
        #[cfg(feature = "viewer")]
        true => pictures::write(args, &study, wanted, target),
        #[cfg(not(feature = "viewer"))]
        true => Err(crate::commands::built_without_viewer("PNG slides")),
    }
}

/// With a talk, and as the options have it.
fn dressed(args: &Args, mut study: Study) -> anyhow::Result<Study> {
    study.toy = args.toy(study.toy)?;
    if study.talk.is_empty() {
        study.talk = study.draft_talk();
    }
    study.talk.iter_mut().for_each(|slide| slide.product_look |= args.product().is_some());
    study.talk_style.theme = args.theme.unwrap_or(study.talk_style.theme);
    if let Some(path) = &args.logo {
        let logo =
            File::open(path).map_err(Into::into).and_then(|it| Picture::import(it, Picture::LOGO));
        study.talk_style.logo = Some(logo.with_context(|| path.display().to_string())?);
    }
    Ok(study)
}

/// Draws each of the slides, shows how far it is, and stops at Ctrl+C.
fn one_by_one(
    args: &Args,
    slides: Range<usize>,
    mut draw: impl FnMut(usize) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (interrupted, bar) = (interrupt::on_ctrl_c()?, terminal::progress_bar("Drawing"));
    bar.set_length(slides.len() as u64);
    for (done, index) in (1..).zip(slides.clone()) {
        ensure!(!interrupted.is_cancelled(), "interrupted");
        draw(index)?;
        bar.inc(1);
        if args.print_progress {
            // The slides are still wanted when nobody reads this any more.
            let _ = writeln!(io::stdout(), "{:.3}", done as f32 / slides.len() as f32);
        }
    }
    Ok(())
}
