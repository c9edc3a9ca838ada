//! What a picture is for, and what lies behind the toy.

use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;
use pegline_toy::{Tint, TintError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Look {
    /// To explain a game: with axes, markers and a caption
    #[default]
    Diagram,
    /// To show the toy: as a photograph, in studio light
    Product,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Backdrop {
    Colour(Tint),
    Transparent,
}

impl Backdrop {
    /// A photographer's paper.
    pub(crate) const PAPER: Self = Self::Colour(PAPER);

    #[cfg(feature = "viewer")]
    pub(crate) fn tint(self) -> Tint {
        if let Self::Colour(tint) = self { tint } else { PAPER }
    }
}

const PAPER: Tint = Tint::hex(0xe9e7e3);

impl FromStr for Backdrop {
    type Err = TintError;

    fn from_str(text: &str) -> Result<Self, TintError> {
        if text.eq_ignore_ascii_case("transparent") {
            Ok(Self::Transparent)
        } else {
            text.parse().map(Self::Colour)
        }
    }
}

impl fmt::Display for Backdrop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Colour(tint) = self { tint.fmt(f) } else { f.write_str("transparent") }
    }
}
