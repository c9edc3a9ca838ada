//! Where everything on a slide goes: for the window, its pictures, the report and the deck.

mod arranging;
mod board;
mod figure;
mod passage;

use pegline_lab::{Ranking, Study, TalkSlide};
use pegline_picture::Picture;

use self::arranging::Arranger;
pub use self::board::SlideBoard;
pub use self::figure::SlideFigure;
pub use self::passage::Passage;
use crate::{Palette, Room};

/// A slide's parts in the order of reading. No two overlap.
#[derive(Clone, Debug)]
pub struct SlideLayout<'study> {
    /// Its width and height.
    pub size: [f64; 2],
    /// Its colours.
    pub palette: Palette,
    /// Each in its room.
    pub parts: Vec<(Room, Part<'study>)>,
}

/// One thing on a slide.
#[derive(Clone, Debug)]
pub enum Part<'study> {
    /// At the top, or in the middle of a title slide.
    Heading(Passage),
    /// A caption, a board's name or the slide's number.
    Words(Passage),
    /// A game, with a line of words along the bottom.
    Board(Box<SlideBoard>),
    /// A chart or a table.
    Figure(Box<SlideFigure<'study>>),
    /// It fills its room.
    Picture(Picture),
    /// Likewise.
    Logo(Picture),
}

impl<'study> SlideLayout<'study> {
    /// The size that lettering and margins are made for. A slide may be wider or taller.
    pub const PAGE: [f64; 2] = [1280.0, 720.0];

    /// `ranking` is the study's own, and `number` stands in the corner.
    pub fn new(
        slide: &TalkSlide,
        study: &'study Study,
        ranking: &Ranking,
        number: &str,
        size: [f64; 2],
    ) -> Self {
        Arranger::new(slide, study, ranking, size).arrange(number)
    }
}
