//! The talk of a study, as PNG files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use pegline_lab::Study;

use super::Args;
use crate::commands::{interrupt, terminal};
use crate::disk::Target;
use crate::look::PictureSize;
use crate::viewer::capture::Slides;

pub(super) fn write(args: &Args, mut study: Study, mut target: Target) -> anyhow::Result<()> {
    study.toy = args.toy(study.toy)?;
    if study.talk.is_empty() {
        study.talk = study.draft_talk();
    }
    study.talk.iter_mut().for_each(|slide| slide.product_look |= args.product().is_some());
    let mut slides = Slides::new(study, args.size.unwrap_or(PictureSize::FULL_HD), args.quality)?;
    let count = slides.count();
    if let Some(number) = args.slide {
        ensure!(number.get() <= count, "there is no slide {number}: the talk has {count}");
        return target.write(|file| slides.write_png(number.get() - 1, file));
    }
    let claim = |number| args.overwriting.claim(&numbered(&args.output, number, count));
    let targets: Vec<_> = (1..=count).map(claim).collect::<anyhow::Result<_>>()?;
    let (interrupted, bar) = (interrupt::on_ctrl_c()?, terminal::progress_bar("Drawing"));
    bar.set_length(count as u64);
    for (number, mut target) in (1..).zip(targets) {
        ensure!(!interrupted.is_cancelled(), "interrupted");
        target.write(|file| slides.write_png(number - 1, file))?;
        bar.inc(1);
        if args.print_progress {
            // The pictures are still wanted when nobody reads this any more.
            let _ = writeln!(io::stdout(), "{:.3}", number as f32 / count as f32);
        }
    }
    Ok(())
}

/// `talk-01.png` for `talk.png`
fn numbered(path: &Path, number: usize, count: usize) -> PathBuf {
    let (mut name, digits) =
        (path.file_stem().unwrap_or_default().to_owned(), count.to_string().len().max(2));
    name.push(format!("-{number:0digits$}.png"));
    path.with_file_name(name)
}
