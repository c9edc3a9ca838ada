//! Colours, and the everyday word for each.

use std::fmt;
use std::str::FromStr;

use palette::{FromColor, Hsv, LinSrgb, Srgb, Xyz};

/// A colour in sRGB. It is written `#c0392b`, and also read by its name in CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint(pub [u8; 3]);

/// Text that is no colour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is no colour: give a name such as red or teal, or six digits as in #c0392b")]
pub struct TintError(String);

impl Tint {
    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// So large a `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let [from, to] = [self, other].map(|it| f32::from(it.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// Whether dark text reads better on it than light.
    pub fn is_light(self) -> bool {
        self.luminance() > 0.25
    }

    pub(crate) fn luminance(self) -> f32 {
        Xyz::from_color(self.linear()).y
    }

    pub(crate) fn linear(self) -> LinSrgb {
        Srgb::from(self.0).into_linear()
    }

    /// What a player would call it.
    pub(crate) fn word(self) -> &'static str {
        let Hsv { hue, saturation, value, .. } =
            Hsv::from_color(Srgb::from(self.0).into_format::<f32>());
        match hue.into_positive_degrees() as u16 {
            _ if value < 0.2 || value < 0.3 && saturation < 0.3 => "Black",
            _ if saturation < 0.16 && value > 0.82 => "White",
            _ if saturation < 0.16 => "Grey",
            20..70 if saturation < 0.32 && value > 0.82 => "Cream",
            0..14 | 335.. if saturation < 0.5 && value > 0.7 => "Pink",
            0..14 | 335.. => "Red",
            14..50 if value < 0.65 || saturation < 0.45 => "Brown",
            14..42 => "Orange",
            42..68 if value >= 0.6 => "Yellow",
            42..165 => "Green",
            165..190 => "Teal",
            190..258 => "Blue",
            300.. if value > 0.75 => "Pink",
            258.. => "Purple",
        }
    }
}

impl FromStr for Tint {
    type Err = TintError;

    fn from_str(text: &str) -> Result<Self, TintError> {
        let name = text.to_lowercase().replace(' ', "");
        let digits = name.strip_prefix('#').unwrap_or(&name);
        let in_digits =
            || digits.bytes().all(|it| it.is_ascii_hexdigit()).then(|| digits.parse().ok())?;
        let colour: Option<Srgb<u8>> = palette::named::from_str(&name).or_else(in_digits);
        colour.map(|it| Self(it.into())).ok_or_else(|| TintError(text.to_owned()))
    }
}

impl fmt::Display for Tint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
