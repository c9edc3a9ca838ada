//! Words that keep to their room: smaller if need be, and cut short rather than too small to read.

use pegline_toy::Tint;

use crate::svg::xml_safe;
use crate::{Align, Font, Label, Room};

/// Each smaller size that is tried, as a share of the one before.
const SHRINK: f64 = 0.92;

/// Paragraphs that are fitted to a room.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    /// All of them, a paragraph a line, and said already.
    pub words: String,
    pub(crate) font: Font,
    pub(crate) colour: Tint,
    /// Across and down.
    pub(crate) align: [Align; 2],
    /// Between paragraphs, in ems.
    pub(crate) gap: f64,
    /// Each with its distance from the first.
    lines: Vec<(f64, String)>,
}

/// How a passage is to be set.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    /// The size that is wanted, and the least that the back of a room can read.
    pub(crate) sizes: [f64; 2],
    pub(crate) is_bold: bool,
    pub(crate) colour: Tint,
    pub(crate) align: [Align; 2],
    pub(crate) gap: f64,
}

impl Setting {
    pub(crate) fn fit(self, words: &str, room: Room) -> Passage {
        let [wanted, least] = self.sizes;
        let sizes = std::iter::successors(Some(wanted), |size| Some(size * SHRINK));
        let mut tries = (sizes.take_while(|&size| size > least).chain([least]))
            .map(|size| self.set(words, size, room.width()));
        tries.find(|it| it.height() <= room.height() + 0.01).unwrap_or_else(|| {
            let mut passage = Self { gap: 0.0, ..self }.set(words, least, room.width());
            let (font, lines) = (passage.font, &mut passage.lines);
            let rows = ((room.height() / font.line() + 0.01) as usize).max(1);
            if lines.len() > rows {
                lines.truncate(rows);
                lines[rows - 1].1 = font.cut_short(&lines[rows - 1].1, room.width());
            }
            passage
        })
    }

    fn set(self, words: &str, size: f64, width: f64) -> Passage {
        let Self { is_bold, colour, align, gap, .. } = self;
        let (font, mut lines, mut down) = (Font { size, is_bold }, Vec::new(), 0.0);
        for paragraph in words.lines().filter(|it| !it.trim().is_empty()) {
            for line in font.wrap(&xml_safe(paragraph), width) {
                lines.push((down, line));
                down += font.line();
            }
            down += gap * size;
        }
        Passage { words: words.to_owned(), font, colour, align, gap, lines }
    }
}

impl Passage {
    /// Its lines, in the room that it was fitted to.
    pub fn labels(&self, room: Room) -> impl Iterator<Item = Label> {
        let Self { font, colour, align: [align, down], .. } = *self;
        let x = room.left + align.share() * room.width();
        let first = room.top + down.share() * (room.height() - self.height()) + font.line() / 2.0;
        let label = move |(down, text): &(f64, String)| Label {
            text: text.clone(),
            at: [x, first + down],
            align,
            font,
            colour,
        };
        self.lines.iter().map(label)
    }

    pub(super) fn height(&self) -> f64 {
        self.lines.last().map_or(0.0, |(down, _)| down + self.font.line())
    }
}
