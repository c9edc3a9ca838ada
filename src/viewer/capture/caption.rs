//! The band of words along the bottom of a picture.

use std::sync::Once;

use ab_glyph::{Font, FontRef, GlyphId, ScaleFont, point};

use crate::commands::terminal::print_warning;
use crate::look::PictureSize;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::platform::fonts;
use crate::viewer::stage::{Caption, Tone};

pub(super) struct CaptionBand {
    width: usize,
    height: usize,
    bold: FontRef<'static>,
    regular: FontRef<'static>,
}

impl CaptionBand {
    pub(super) fn new(size: PictureSize) -> Self {
        let font = |bytes| FontRef::try_from_slice(bytes).expect("the embedded font is valid");
        let [regular, bold] = pegline_report::Font::files().map(font);
        let shorter = usize::from(size.width.min(size.height));
        Self {
            width: size.width.into(),
            height: (shorter / 9).max(40).min(shorter / 3),
            bold,
            regular,
        }
    }

    pub(super) fn height(&self) -> u32 {
        self.height as u32
    }

    pub(super) fn draw(&self, caption: &Caption) -> Vec<[u8; 3]> {
        let mut pixels = vec![palette::PANEL.0; self.width * self.height];
        let colour = if caption.tone == Tone::Won { palette::ACCENT } else { palette::TEXT };
        self.line(&mut pixels, &caption.headline, &self.bold, [0.38, 0.46], colour);
        self.line(&mut pixels, &caption.detail, &self.regular, [0.28, 0.82], palette::DIM_TEXT);
        pixels
    }

    /// Centred, and made smaller if it would not fit. Size and baseline are shares of the height.
    fn line(
        &self,
        pixels: &mut [[u8; 3]],
        text: &str,
        font: &FontRef<'static>,
        [size, baseline]: [f32; 2],
        colour: Rgb,
    ) {
        let glyphs =
            Vec::from_iter(text.chars().filter(|it| !it.is_control()).map(|it| glyph(font, it)));
        let unit_width: f32 =
            glyphs.iter().map(|(font, id)| font.as_scaled(1.0).h_advance(*id)).sum();
        let size = (size * self.height as f32).min(0.96 * self.width as f32 / unit_width);
        let mut pen = point(
            (self.width as f32 - unit_width * size) / 2.0,
            (baseline * self.height as f32).round(),
        );
        for (font, glyph) in glyphs {
            if let Some(outline) = font.outline_glyph(glyph.with_scale_and_position(size, pen)) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, coverage| {
                    let (x, y) = ((corner.x + x as f32) as usize, (corner.y + y as f32) as usize);
                    if let Some(pixel) = pixels.get_mut(y * self.width + x) {
                        *pixel = Rgb(*pixel).mix(colour, coverage.min(1.0)).0;
                    }
                });
            }
            pen.x += font.as_scaled(size).h_advance(glyph);
        }
    }
}

/// From `usual`, or else from one of the system's fonts.
fn glyph(usual: &FontRef<'static>, character: char) -> (FontRef<'static>, GlyphId) {
    let is_lacking = usual.glyph_id(character).0 == 0 && !character.is_whitespace();
    let other = is_lacking.then(|| fonts::fallback(character));
    if let Some(None) = other {
        complain_of(character);
    }
    let font = other.flatten().map_or_else(|| usual.clone(), |other| other.font);
    let id = font.glyph_id(character);
    (font, id)
}

pub(super) fn complain_of(missing: char) {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| print_warning(pegline_report::font_advice(missing)));
}
