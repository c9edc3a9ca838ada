//! Writes labels on a page. usvg would, but it crowds the letters of Indian scripts, and garbles a line
//! that changes its font.

use krilla::color::rgb;
use krilla::geom::Point;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use resvg::usvg::fontdb::Database;
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::Fonts;
use crate::svg::xml_safe;
use crate::{Label, Run};

pub(super) struct Lettering {
    system: Database,
    regular_and_bold: [Fonts; 2],
}

/// A word, or a letter of a word that no one font has.
struct Piece {
    font: Font,
    text: String,
    /// From left to right.
    glyphs: Vec<KrillaGlyph>,
}

/// A label that is ready for the page.
pub(super) struct Line<'a> {
    label: &'a Label,
    /// From left to right.
    pieces: Vec<Piece>,
}

impl Lettering {
    pub(super) fn new() -> Self {
        let mut system = Database::new();
        system.load_system_fonts();
        Self { system, regular_and_bold: Fonts::built_in() }
    }

    /// Fails with a character that no font has.
    pub(super) fn set<'a>(&mut self, label: &'a Label) -> Result<Line<'a>, char> {
        let mut pieces = Vec::new();
        for run in label.runs() {
            let first = pieces.len();
            let mut piece = |text| self.piece(Run { text, ..run }, label.font.is_bold);
            // A word keeps to one font where it can, so that its letters join.
            for word in run.text.split_word_bounds() {
                match piece(word) {
                    Ok(whole) => pieces.push(whole),
                    Err(_) => pieces.extend(
                        word.graphemes(true).map(&mut piece).collect::<Result<Vec<_>, _>>()?,
                    ),
                }
            }
            if run.is_right_to_left {
                pieces[first..].reverse();
            }
        }
        Ok(Line { label, pieces })
    }

    fn piece(&mut self, run: Run, is_bold: bool) -> Result<Piece, char> {
        let (text, fonts) = (xml_safe(run.text), &mut self.regular_and_bold[usize::from(is_bold)]);
        match fonts.find(&self.system, |face| glyphs(face, Run { text: &text, ..run })) {
            Some((font, glyphs)) => Ok(Piece { font, text, glyphs }),
            None => {
                let is_missing =
                    |&it: &char| fonts.find(&self.system, |face| face.glyph_index(it)).is_none();
                Err(text.chars().find(is_missing).or(text.chars().last()).unwrap_or_default())
            }
        }
    }
}

impl Line<'_> {
    pub(super) fn draw(self, surface: &mut Surface) {
        let (size, [red, green, blue]) = (self.label.font.size as f32, self.label.colour.0);
        let width = |piece: &Piece| size * piece.glyphs.iter().map(|it| it.x_advance).sum::<f32>();
        let mut left = self.label.left(self.pieces.iter().map(width).sum::<f32>().into()) as f32;
        let paint = rgb::Color::new(red, green, blue).into();
        surface.set_fill(Some(Fill { paint, ..Fill::default() }));
        for piece in self.pieces {
            let start = Point::from_xy(left, self.label.baseline() as f32);
            left += width(&piece);
            surface.draw_glyphs(start, &piece.glyphs, piece.font, &piece.text, size, false);
        }
    }
}

/// `None` if one would be a box. Each knows its part of the text, so that the PDF can be searched.
fn glyphs(face: &Face, Run { text, is_right_to_left }: Run) -> Option<Vec<KrillaGlyph>> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(if is_right_to_left {
        Direction::RightToLeft
    } else {
        Direction::LeftToRight
    });
    let shaped = rustybuzz::shape(face, &[], buffer);
    let starts = || shaped.glyph_infos().iter().map(|it| it.cluster as usize);
    let ems = |units: i32| units as f32 / face.units_per_em() as f32;
    (shaped.glyph_infos().iter().zip(shaped.glyph_positions()))
        .map(|(glyph, place)| {
            let start = glyph.cluster as usize;
            let end = starts().filter(|&it| it > start).min().unwrap_or(text.len());
            let [advance, right, up] = [place.x_advance, place.x_offset, place.y_offset].map(ems);
            let id = (glyph.glyph_id != 0).then(|| GlyphId::new(glyph.glyph_id))?;
            Some(KrillaGlyph::new(id, advance, right, up, 0.0, start..end, None))
        })
        .collect()
}
