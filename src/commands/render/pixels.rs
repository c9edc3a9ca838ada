//! PNG and GIF, which the viewer draws.

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::{Context, ensure};

use super::{Args, Subject};
use crate::commands::{interrupt, terminal};
use crate::disk::Target;
use crate::look::PictureFormat;
use crate::viewer::capture::{Moment, Picture, Style};

const BAR_LENGTH: u16 = 100;

pub(super) fn write(
    args: &Args,
    format: PictureFormat,
    subject: Subject,
    mut target: Target,
) -> anyhow::Result<()> {
    let mut picture = picture(args, subject)?;
    if let Some(path) = &args.marks {
        let named = || path.display().to_string();
        picture = picture.marked(&fs::read(path).with_context(named)?).with_context(named)?;
    }
    // Caught, Ctrl-C lets the unfinished file be removed.
    let interrupted = interrupt::on_ctrl_c()?;
    let go_on = || {
        ensure!(!interrupted.is_cancelled(), "interrupted");
        Ok(())
    };
    let bar = terminal::progress_bar("Drawing");
    bar.set_length(BAR_LENGTH.into());
    let progress = |share: f32| {
        bar.set_position((share * f32::from(BAR_LENGTH)) as u64);
        if args.print_progress {
            // The picture is still wanted when nobody reads this any more.
            let _ = writeln!(io::stdout(), "{share:.3}");
        }
        go_on()
    };
    target.write(|file| match (format, args.from, args.product()) {
        (PictureFormat::Png, ..) => picture.write_png(file, progress).and_then(|()| go_on()),
        (_, None, Some(_)) => picture.write_turntable(file, args.speed, progress),
        (_, from, _) => {
            picture.write_gif(file, from.unwrap_or(NonZeroUsize::MIN), args.speed, progress)
        }
    })
}

fn picture(args: &Args, subject: Subject) -> anyhow::Result<Picture> {
    let moment =
        args.step.map(Moment::Step).or(args.turn.map(Moment::Turn)).unwrap_or(Moment::Decisive);
    let (Args { quality, overlays, .. }, size) = (args, args.size());
    let style = Style {
        size,
        toy: args.toy(Default::default())?,
        product: args.product(),
        quality: *quality,
        overlays: *overlays,
        orbit: args.orbit(),
        headline: args.caption.clone(),
    };
    Ok(match subject {
        Subject::Pegs(game, ending) => Picture::of_pegs(game, ending, moment, style),
        Subject::Blizzard(game) => Picture::of_blizzard(game, moment, style),
    })
}
