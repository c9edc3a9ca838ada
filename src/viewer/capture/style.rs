use pegline_toy::Toy;

use crate::look::{Backdrop, Orbit, Overlays, PictureSize, Quality};

pub(crate) struct Style {
    pub(crate) size: PictureSize,
    pub(crate) toy: Toy,
    /// The backdrop, for the product look.
    pub(crate) product: Option<Backdrop>,
    pub(crate) quality: Quality,
    pub(crate) overlays: Overlays,
    /// In place of the game's usual one.
    pub(crate) orbit: Option<Orbit>,
    /// In place of the verdict.
    pub(crate) headline: Option<String>,
}
