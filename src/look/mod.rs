//! How a position is shown. The window, its saved settings and `render`'s flags share these.

mod backdrop;
mod ending;
mod orbit;
mod overlays;
mod picture;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

pub(crate) use self::backdrop::{Backdrop, Look};
pub(crate) use self::ending::Ending;
pub(crate) use self::orbit::{Orbit, Vantage};
pub(crate) use self::overlays::{Focus, Overlays};
pub(crate) use self::picture::{PictureFormat, PictureSize, is_deck};

/// The paces of replay on offer, slowest first.
pub(crate) const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

/// How much work goes into a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Quality {
    /// High on a GPU and for product pictures, and else low
    #[default]
    Auto,
    /// A light material
    Low,
    /// Studio light: grain, soft shadows and reflections
    High,
}

#[cfg(feature = "viewer")]
impl Quality {
    /// A product picture is worth the wait on any driver.
    pub(crate) fn for_picture(self, is_product: bool) -> Self {
        if self == Self::Auto && is_product { Self::High } else { self }
    }
}

/// As it is written after a flag.
#[cfg(feature = "viewer")]
pub(crate) fn value_name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
