//! The system's fonts, for the characters that the built-in ones lack. None is loaded before that.

use std::collections::HashSet;
use std::sync::{LazyLock, Mutex, PoisonError};

use ab_glyph::{Font, FontRef};
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::epaint::{ClippedShape, Shape};
use bevy_egui::egui::{Context, FontData, FontId};
use fontdb::{Database, Weight};
use pegline_report::plainest_first;

/// A font file, which is kept until the program ends, and a face in it.
#[derive(Clone)]
pub(crate) struct Fallback {
    name: String,
    bytes: &'static [u8],
    index: u32,
    pub(crate) font: FontRef<'static>,
}

/// Gives egui the fonts that its text turns out to need.
#[derive(Default)]
pub(crate) struct Supplier {
    seen: HashSet<char>,
    has_complained: bool,
}

/// A font with this character: one that is loaded already, or else a plain sans if there is one.
pub(crate) fn fallback(character: char) -> Option<Fallback> {
    static LOADED: Mutex<Vec<Fallback>> = Mutex::new(Vec::new());
    static SYSTEM: LazyLock<Database> = LazyLock::new(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        fonts
    });
    // A bitmap of an emoji has no outline to draw.
    let draws = |font: &FontRef| {
        font.glyph_id(character).0 != 0 && font.outline(font.glyph_id(character)).is_some()
    };
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = loaded.iter().find(|known| draws(&known.font)) {
        return Some(known.clone());
    }
    let found = plainest_first(&SYSTEM, Weight::NORMAL.0).into_iter().find_map(|face| {
        SYSTEM.with_face_data(face.id, |bytes, index| {
            FontRef::try_from_slice_and_index(bytes, index).ok().filter(draws)?;
            let bytes: &[u8] = bytes.to_vec().leak();
            let font = FontRef::try_from_slice_and_index(bytes, index).ok()?;
            Some(Fallback { name: face.post_script_name.clone(), bytes, index, font })
        })?
    });
    loaded.extend(found.clone());
    found
}

impl Supplier {
    /// After a frame. Returns the first character that no font has, and after that none.
    pub(crate) fn supply(&mut self, context: &Context, shapes: &[ClippedShape]) -> Option<char> {
        let texts = shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text.galley.text()).filter(|text| !text.is_ascii()),
            _ => None,
        });
        let mut missing = None;
        for character in
            texts.flat_map(str::chars).filter(|it| it.is_alphanumeric() || is_wide(*it))
        {
            if character.is_ascii()
                || !self.seen.insert(character)
                || context.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), character))
            {
                continue;
            }
            match fallback(character) {
                Some(font) => add(context, font),
                None => missing = missing.or(Some(character)),
            }
        }
        missing.filter(|_| !std::mem::replace(&mut self.has_complained, true))
    }
}

/// The punctuation of Chinese, Japanese and Korean.
fn is_wide(character: char) -> bool {
    matches!(character, '\u{3001}'..='\u{30ff}' | '\u{ff01}'..='\u{ffee}')
}

fn add(context: &Context, Fallback { name, bytes, index, .. }: Fallback) {
    let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
    let families = context.fonts(|fonts| fonts.families()).into_iter().map(last).collect();
    let data = FontData { index, ..FontData::from_static(bytes) };
    context.add_font(FontInsert::new(&name, data, families));
    context.request_repaint();
}
