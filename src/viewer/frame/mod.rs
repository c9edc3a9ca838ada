//! The window itself: its size, the size of its text, its quality, and closing it.

mod leaving;
mod quality;
mod sizes;
#[cfg(test)]
mod tests;

pub(crate) use self::leaving::{Departure, Leaving};
pub(crate) use self::quality::{QualitySetting, SetQuality};
pub(crate) use self::sizes::{Sizes, Sizing, TEXT_SIZES, keys};
