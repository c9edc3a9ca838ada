//! The colours that the scene, the panels and pictures share.

use pegline_report::Palette;

/// A colour in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb(pub(crate) [u8; 3]);

/// A mid-tone, so that black and white balls both stand out.
pub(crate) const BACKDROP: Rgb = Rgb::hex(0x74828f);
pub(crate) const PANEL: Rgb = Rgb(Palette::DARK.paper.0);
pub(crate) const TEXT: Rgb = Rgb(Palette::DARK.ink.0);
pub(crate) const DIM_TEXT: Rgb = Rgb(Palette::DARK.soft.0);
pub(crate) const DARK: Rgb = Rgb::hex(0x14171b);
/// Kept for what wins.
pub(crate) const ACCENT: Rgb = Rgb(Palette::DARK.accent.0);
/// Whatever the pointer or the keyboard is on.
pub(crate) const POINTER: Rgb = Rgb::hex(0x6fd6ff);
/// The engine's advice.
pub(crate) const ADVICE: Rgb = Rgb::hex(0x5fe39a);
/// What might have been.
pub(crate) const VARIATION: Rgb = Rgb(Palette::DARK.aside.0);
pub(crate) const DANGER: Rgb = Rgb::hex(0xff7a6b);
pub(crate) const WOOD: Rgb = Rgb::hex(0xc9a878);
pub(crate) const DARK_WOOD: Rgb = Rgb::hex(0x8a6b45);
pub(crate) const PALE_WOOD: Rgb = Rgb::hex(0xe2cba4);

/// From dark for 0 to light for 1.
pub(crate) fn heat(level: f32) -> Rgb {
    const STOPS: [u32; 5] = [0x2c2f6b, 0x2f6490, 0x2c9a8f, 0x7cc968, 0xf6ea5a];
    let position = level.clamp(0.0, 1.0) * (STOPS.len() - 1) as f32;
    let lower = (position as usize).min(STOPS.len() - 2);
    Rgb::hex(STOPS[lower]).mix(Rgb::hex(STOPS[lower + 1]), position - lower as f32)
}

impl Rgb {
    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// A colour for text on this one.
    pub(crate) fn legible(self) -> Self {
        let [red, green, blue] = self.0.map(f32::from);
        if 0.3 * red + 0.6 * green + 0.1 * blue > 135.0 { DARK } else { TEXT }
    }
}

impl From<pegline_toy::Tint> for Rgb {
    fn from(tint: pegline_toy::Tint) -> Self {
        Self(tint.0)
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
