//! A deck's text is set in the font that it was measured by. The system's fonts fill its gaps.

use std::sync::Arc;

use resvg::usvg::fontdb::{Database, ID, Source};
use resvg::usvg::{self, FontFamily, FontResolver, Node};
use ttf_parser::Face;

use crate::shapes::LETTER_FAMILY;
use crate::{Font, plainest_first};

pub(super) fn options() -> usvg::Options<'static> {
    let mut options = usvg::Options::default();
    let fonts = options.fontdb_mut();
    let [regular, bold] =
        Font::files().map(|file| fonts.load_font_source(Source::Binary(Arc::new(file)))[0]);
    fonts.load_system_fonts();
    options.font_resolver = FontResolver {
        select_font: Box::new(move |font, fonts| {
            let other = wanted_letter(font).and_then(|letter| with(letter, font.weight(), fonts));
            Some(other.unwrap_or(if font.weight() >= 600 { bold } else { regular }))
        }),
        // usvg's own goes wrong where letters join or change places, as in Hindi.
        select_fallback: Box::new(|_, _, _| None),
    };
    options
}

/// The first character that would show as a box.
pub(super) fn first_missing(page: &usvg::Group) -> Option<char> {
    page.children().iter().find_map(|node| match node {
        Node::Group(group) => first_missing(group),
        Node::Text(text) => {
            let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            glyphs.filter(|glyph| glyph.id.0 == 0).find_map(|glyph| glyph.text.chars().next())
        }
        _ => None,
    })
}

fn wanted_letter(font: &usvg::Font) -> Option<char> {
    let FontFamily::Named(name) = font.families().first()? else { return None };
    char::from_u32(name.strip_prefix(LETTER_FAMILY)?.parse().ok()?)
}

fn with(letter: char, weight: u16, fonts: &Database) -> Option<ID> {
    let has_it = |file: &[u8], index| Face::parse(file, index).ok()?.glyph_index(letter);
    let mut ids = plainest_first(fonts, weight).into_iter().map(|face| face.id);
    ids.find(|&id| fonts.with_face_data(id, has_it).flatten().is_some())
}
