//! Files for a model shop.

mod drawing;
mod plate;
mod scene;
mod sheet;

use std::path::Path;

use crate::{Length, Set};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The parts laid out to print, each under its name.
    ThreeMf,
    /// The same as one heap of triangles.
    Stl,
    /// The toy as it stands, with materials.
    Gltf,
    /// A sheet with dimensions, a drilling template and a list of parts.
    Drawing,
}

/// Why a file cannot be made.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    /// The holes would take the balls' rims.
    #[error("a clearance of {given} is too wide for these balls: it may be {most} at most")]
    Clearance {
        /// What was asked for.
        given: Length,
        /// The limit.
        most: Length,
    },
    /// A library refused.
    #[error("the file could not be put together: {0}")]
    Encoding(Box<dyn std::error::Error + Send + Sync>),
}

impl Format {
    /// In the order in which they are offered.
    pub const ALL: [Self; 4] = [Self::ThreeMf, Self::Stl, Self::Gltf, Self::Drawing];

    /// Without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::ThreeMf => "3mf",
            Self::Stl => "stl",
            Self::Gltf => "glb",
            Self::Drawing => "svg",
        }
    }

    /// By the ending of a file's name.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    /// Whether it is for a printer, and so has a clearance.
    pub const fn is_printed(self) -> bool {
        matches!(self, Self::ThreeMf | Self::Stl)
    }
}

impl Set {
    /// A filament printer makes holes about 0.2 mm too narrow. The smallest balls allow less.
    pub fn usual_clearance(self) -> Length {
        Length::mm(0.2).min(self.most_clearance())
    }

    /// The most that its balls allow.
    pub fn most_clearance(self) -> Length {
        self.toy().sizes.most_clearance()
    }

    /// In a file to print, every hole and socket is wider by `clearance`.
    pub fn file(self, format: Format, clearance: Length) -> Result<Vec<u8>, FileError> {
        let most = self.most_clearance();
        match format {
            _ if format.is_printed() && clearance > most => {
                return Err(FileError::Clearance { given: clearance, most });
            }
            Format::ThreeMf => plate::three_mf(self, clearance),
            Format::Stl => plate::stl(self, clearance),
            Format::Gltf => scene::glb(self),
            Format::Drawing => Ok(drawing::svg(self).into_bytes()),
        }
        .map_err(FileError::Encoding)
    }
}

type Encoded = Result<Vec<u8>, Box<dyn std::error::Error + Send + Sync>>;
