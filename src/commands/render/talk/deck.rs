//! The talk as a PDF. A graphics driver is needed only for boards that the deck cannot draw itself.

use std::ops::Range;

use anyhow::Context;
use pegline_lab::{Ranking, Study, TalkSlide};
use pegline_report::{Deck, Part, SlideLayout};

use super::{Args, one_by_one};
use crate::commands::wrong_call;
use crate::disk::Target;

pub(super) fn write(
    args: &Args,
    study: &Study,
    wanted: Range<usize>,
    mut target: Target,
) -> anyhow::Result<()> {
    if args.size.is_some() {
        return Err(wrong_call("--size is not for a PDF"));
    }
    let ranking = study.ranking();
    let (mut deck, mut photograph) = (Deck::new(study), photographer(args, study, &ranking));
    one_by_one(args, wanted, |index| {
        let (slide, number) = (&study.talk[index], (index + 1).to_string());
        let mut layout = SlideLayout::new(slide, study, &ranking, &number, SlideLayout::PAGE);
        if needs_photographs(slide, &layout) {
            photograph(index, &mut layout).with_context(|| format!("slide {number}"))?;
        }
        deck.add(&layout).with_context(|| format!("slide {number}"))
    })?;
    target.write_bytes(&deck.finish()?)
}

fn needs_photographs(slide: &TalkSlide, layout: &SlideLayout) -> bool {
    layout.parts.iter().any(|(_, part)| {
        matches!(part, Part::Board(board) if slide.product_look || board.needs_the_window())
    })
}

#[cfg(feature = "viewer")]
fn photographer<'a>(
    args: &Args,
    study: &'a Study,
    ranking: &'a Ranking,
) -> impl FnMut(usize, &mut SlideLayout) -> anyhow::Result<()> {
    use crate::look::PictureSize;
    use crate::viewer::capture::Slides;
    let mut slides = None;
    move |index, layout| {
        match &mut slides {
            Some(slides) => slides,
            none => none.insert(Slides::new(study, ranking, PictureSize::FULL_HD, args.quality)?),
        }
        .photograph_boards(index, layout)
    }
}

#[cfg(not(feature = "viewer"))]
fn photographer(
    _: &Args,
    _: &Study,
    _: &Ranking,
) -> impl FnMut(usize, &mut SlideLayout) -> anyhow::Result<()> {
    |_, _| Err(crate::commands::built_without_viewer("a close-up, the product look and most aids"))
}
