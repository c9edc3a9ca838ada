//! The size and the format of a picture.

use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

/// The size of a picture in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PictureSize {
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl PictureSize {
    /// The smallest side that holds a board and its caption, to the largest that every graphics
    /// driver can draw.
    pub(crate) const SIDES: RangeInclusive<u16> = 64..=4096;
    #[cfg(feature = "viewer")]
    pub(crate) const FULL_HD: Self = Self { width: 1920, height: 1080 };
}

/// `800x600`
impl FromStr for PictureSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |part: &str| part.trim().parse().ok().filter(|side| Self::SIDES.contains(side));
        let size = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
        size.map(|(width, height)| Self { width, height }).ok_or_else(|| {
            let (least, most) = Self::SIDES.into_inner();
            format!("expected WIDTHxHEIGHT, each from {least} to {most}, such as 800x600")
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureFormat {
    Png,
    Gif,
    Svg,
}

/// Whether the name is that of a PDF, which holds a whole talk.
pub(crate) fn is_deck(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"))
}

impl PictureFormat {
    pub(crate) const ALL: [Self; 3] = [Self::Png, Self::Gif, Self::Svg];

    pub(crate) const fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Svg => "svg",
        }
    }

    pub(crate) fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}
