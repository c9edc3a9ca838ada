use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use pegline_toy::Toy;

use crate::look::{Backdrop, Ending, Orbit, Overlays, PictureFormat, PictureSize, Quality};
use crate::viewer::games::Content;
use crate::viewer::stage::{Marks, Theatre};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Exporting {
    Ask,
    /// The same, starting on the product look.
    AskForProduct,
    Write(PictureOptions, PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PictureOptions {
    pub(super) format: PictureFormat,
    pub(super) size: PictureSize,
    /// The move or spell that a GIF starts with.
    pub(super) from: NonZeroUsize,
    /// The backdrop, for the product look. Its GIF is a turntable.
    pub(super) product: Option<Backdrop>,
}

impl PictureOptions {
    pub(super) const fn usual(format: PictureFormat, product: Option<Backdrop>) -> Self {
        let size = match format {
            PictureFormat::Gif => PictureSize { width: 640, height: 480 },
            _ if product.is_some() => PictureSize::FULL_HD,
            PictureFormat::Png | PictureFormat::Svg => PictureSize { width: 1280, height: 960 },
        };
        Self { format, size, from: NonZeroUsize::MIN, product }
    }
}

/// What the window shows, to be drawn again as a picture.
pub(super) struct Snapshot {
    pub(super) options: PictureOptions,
    pub(super) game: Content,
    pub(super) toy: Toy,
    pub(super) has_turns: bool,
    pub(super) ending: Ending,
    pub(super) marks: Marks,
    pub(super) step: usize,
    pub(super) orbit: Orbit,
    pub(super) overlays: Overlays,
    pub(super) quality: Quality,
    pub(super) speed: f32,
}

impl Snapshot {
    /// The ending of `path` decides the format. `None` if it names none.
    pub(super) fn of(
        theatre: &Theatre,
        quality: Quality,
        options: PictureOptions,
        path: &Path,
    ) -> Option<Self> {
        let (stage, sight) = (theatre.foremost(), theatre.sight());
        Some(Self {
            options: PictureOptions { format: PictureFormat::of(path)?, ..options },
            game: Content::of(stage.script()),
            toy: theatre.toy(),
            has_turns: stage.script().turns() > 0,
            ending: stage.ending().clone(),
            marks: Marks { preview: Vec::new(), ..stage.marks().clone() },
            step: sight.playhead.step(),
            orbit: sight.view.orbit().clamped(),
            overlays: sight.overlays,
            quality,
            speed: theatre.speed(),
        })
    }
}
