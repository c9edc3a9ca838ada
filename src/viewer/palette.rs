//! The colours that the scene, the panel and pictures share.

use pegline_rules::blizzard::Marble;
use pegline_rules::pegs::Colour;

/// A colour in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rgb(pub(super) [u8; 3]);

/// A mid-tone, so that black and white balls both stand out.
pub(super) const BACKDROP: Rgb = Rgb::hex(0x74828f);
pub(super) const PANEL: Rgb = Rgb::hex(0x20262d);
pub(super) const TEXT: Rgb = Rgb::hex(0xeef1f4);
pub(super) const DIM_TEXT: Rgb = Rgb::hex(0xa3aeba);
pub(super) const DARK: Rgb = Rgb::hex(0x14171b);
/// Kept for what wins.
pub(super) const ACCENT: Rgb = Rgb::hex(0xffb020);
/// Whatever the pointer or the keyboard is on.
pub(super) const POINTER: Rgb = Rgb::hex(0x6fd6ff);
/// The engine's advice.
pub(super) const ADVICE: Rgb = Rgb::hex(0x5fe39a);
pub(super) const DANGER: Rgb = Rgb::hex(0xff7a6b);
pub(super) const WOOD: Rgb = Rgb::hex(0xc9a878);
pub(super) const DARK_WOOD: Rgb = Rgb::hex(0x8a6b45);
pub(super) const PALE_WOOD: Rgb = Rgb::hex(0xe2cba4);

pub(super) fn ball(colour: Colour) -> Rgb {
    match colour {
        Colour::Black => Rgb::hex(0x1d2026),
        Colour::White => Rgb::hex(0xf6f3ec),
    }
}

/// Blue, orange and purple also differ in lightness, for eyes that cannot tell the hues apart.
pub(super) fn marble(kind: Marble) -> Rgb {
    match kind {
        Marble::One => Rgb::hex(0x62c3f5),
        Marble::Two => Rgb::hex(0xee6c30),
        Marble::Three => Rgb::hex(0x5b3fc0),
    }
}

/// From dark for 0 to light for 1.
pub(super) fn heat(level: f32) -> Rgb {
    const STOPS: [u32; 5] = [0x2c2f6b, 0x2f6490, 0x2c9a8f, 0x7cc968, 0xf6ea5a];
    let position = level.clamp(0.0, 1.0) * (STOPS.len() - 1) as f32;
    let lower = (position as usize).min(STOPS.len() - 2);
    Rgb::hex(STOPS[lower]).mix(Rgb::hex(STOPS[lower + 1]), position - lower as f32)
}

impl Rgb {
    pub(super) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    pub(super) fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// A colour for text on this one.
    pub(super) fn legible(self) -> Self {
        let [red, green, blue] = self.0.map(f32::from);
        if 0.3 * red + 0.6 * green + 0.1 * blue > 135.0 { DARK } else { TEXT }
    }
}

impl From<Rgb> for bevy::color::Color {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::srgb_u8(red, green, blue)
    }
}

impl From<Rgb> for bevy_egui::egui::Color32 {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::from_rgb(red, green, blue)
    }
}
