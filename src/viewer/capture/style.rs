use crate::look::{Orbit, Overlays, PictureSize, Quality};

pub(crate) struct Style {
    pub(crate) size: PictureSize,
    pub(crate) quality: Quality,
    pub(crate) overlays: Overlays,
    /// In place of the game's usual one.
    pub(crate) orbit: Option<Orbit>,
    /// In place of the verdict.
    pub(crate) headline: Option<String>,
}
