//! What the viewer needs of the system: a display, a graphics driver, keys and stored files.

pub(crate) mod claim;
pub(crate) mod display;
pub(crate) mod fonts;
pub(crate) mod graphics;
pub(crate) mod keyboard;
pub(crate) mod panels;
pub(crate) mod versioned;
