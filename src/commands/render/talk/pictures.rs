//! The talk as PNG files.

use std::ops::Range;
use std::path::{Path, PathBuf};

use pegline_lab::Study;

use super::{Args, one_by_one};
use crate::disk::Target;
use crate::look::PictureSize;
use crate::viewer::capture::Slides;

pub(super) fn write(
    args: &Args,
    study: &Study,
    wanted: Range<usize>,
    target: Target,
) -> anyhow::Result<()> {
    let claim = |index| args.overwriting.claim(&numbered(&args.output, index + 1, wanted.end));
    let mut targets = match args.slide {
        Some(_) => vec![target],
        None => wanted.clone().map(claim).collect::<anyhow::Result<_>>()?,
    };
    let (ranking, size) = (study.ranking(), args.size.unwrap_or(PictureSize::FULL_HD));
    let mut slides = Slides::new(study, &ranking, size, args.quality)?;
    one_by_one(args, wanted.clone(), |index| {
        targets[index - wanted.start].write(|file| slides.write_png(index, file))
    })
}

/// `talk-01.png` for `talk.png`
fn numbered(path: &Path, number: usize, count: usize) -> PathBuf {
    let (mut name, digits) =
        (path.file_stem().unwrap_or_default().to_owned(), count.to_string().len().max(2));
    name.push(format!("-{number:0digits$}.png"));
    path.with_file_name(name)
}
