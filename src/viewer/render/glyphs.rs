//! The texture from which flat signs are cut: digits, a few letters and a few symbols.

use ab_glyph::{Font, FontRef, PxScale, point};
use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

const LETTERS: [char; 23] = [
    '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'x', 'y', '+', '▼', 'W', 'L', '=', '.', 'Ø',
    'c', 'i', 'm', 'n',
];
/// These stand on the digits' line. All others are centred in their cells.
const ON_THE_LINE: [char; 5] = ['.', 'c', 'i', 'm', 'n'];
const CELL_PIXELS: u32 = 128;
const MIP_LEVELS: u32 = 6;

/// One square cell of the atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glyph(pub(super) u8);

impl Glyph {
    pub(crate) const RING: Self = Self(LETTERS.len() as u8);
    pub(crate) const DISC: Self = Self(Self::RING.0 + 1);
    /// A blurred, half-clear disc.
    pub(crate) const SHADE: Self = Self(Self::RING.0 + 2);
    pub(crate) const SQUARE: Self = Self(Self::RING.0 + 3);
    pub(super) const COUNT: u32 = Self::SQUARE.0 as u32 + 1;
    /// The width of a digit, as a share of its cell.
    pub(super) const ADVANCE: f32 = 0.58;

    pub(super) fn letter(letter: char) -> Option<Self> {
        LETTERS.iter().position(|&known| known == letter).map(|index| Self(index as u8))
    }
}

/// All glyphs in one row. Each mip level is drawn at its own size, which keeps small text crisp.
pub(super) fn atlas() -> Image {
    let font = FontRef::try_from_slice(dejavu::sans::bold()).expect("the embedded font is valid");
    let size = Extent3d { width: CELL_PIXELS * Glyph::COUNT, height: CELL_PIXELS, ..default() };
    let usage = RenderAssetUsages::RENDER_WORLD;
    let mut image = Image::new_uninit(size, TextureDimension::D2, TextureFormat::R8Unorm, usage);
    image.data =
        Some((0..MIP_LEVELS).flat_map(|level| draw(&font, CELL_PIXELS >> level)).collect());
    image.texture_descriptor.mip_level_count = MIP_LEVELS;
    image.sampler = ImageSampler::linear();
    image
}

fn draw(font: &FontRef, cell: u32) -> Vec<u8> {
    let width = cell * Glyph::COUNT;
    let side = cell as f32;
    let mut pixels = vec![0; (width * cell) as usize];
    let mut set = |glyph: u32, x: u32, y: u32, coverage: f32| {
        if x < cell && y < cell {
            pixels[(y * width + glyph * cell + x) as usize] = (coverage * 255.0) as u8;
        }
    };

    for (glyph, letter) in (0..).zip(LETTERS) {
        // Every letter has a digit's room.
        let scale =
            PxScale { x: if matches!(letter, 'W' | 'm') { side * 0.66 } else { side }, y: side };
        let placed = font.glyph_id(letter).with_scale_and_position(scale, point(0.0, 0.0));
        let Some(outline) = font.outline_glyph(placed) else { continue };
        let bounds = outline.px_bounds();
        let [left, top] = [bounds.width(), bounds.height()].map(|ink| ((side - ink) / 2.0) as u32);
        let top = if ON_THE_LINE.contains(&letter) {
            (0.815 * side + bounds.min.y).max(0.0) as u32
        } else {
            top
        };
        outline.draw(|x, y, coverage| set(glyph, left + x, top + y, coverage));
    }
    for (x, y) in (0..cell).flat_map(|y| (0..cell).map(move |x| (x, y))) {
        let offset = (UVec2::new(x, y).as_vec2() + 0.5) / side * 2.0 - 1.0;
        let radius = offset.length();
        let inside = |edge: f32| ((edge - radius) * side / 2.0 + 0.5).clamp(0.0, 1.0);
        let blur = (1.0 - radius * radius).max(0.0);
        set(Glyph::RING.0.into(), x, y, inside(0.92) - inside(0.76));
        set(Glyph::DISC.0.into(), x, y, inside(0.92));
        set(Glyph::SHADE.0.into(), x, y, 0.6 * blur * blur);
        set(Glyph::SQUARE.0.into(), x, y, (offset.abs().max_element() < 0.875).into());
    }
    pixels
}
