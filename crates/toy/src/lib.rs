//! The game as an object. A [`Toy`] is a design: sizes and materials, for any board. A [`Set`] is
//! that design made for one board, with its parts, its weight and its files.
//!
//! Meshes are in millimetres. The game's x runs along +X, its y along −Z and its z along +Y, and
//! the middle of the base's top is the origin.
//!
//! ```
//! use pegline_toy::{Format, Length, Set, Toy};
//!
//! let set = Set::new(Toy::default(), "4,4".parse()?, None)?;
//! assert_eq!(set.balls(), [32, 32]);
//! assert_eq!(set.size()[0], Length::mm(130.0));
//! assert!(set.file(Format::Drawing, set.usual_clearance())?.starts_with(b"<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod files;
mod length;
mod material;
mod materials;
mod mesh;
mod outline;
mod parts;
mod ruler;
mod set;
mod showpiece;
mod sides;
mod sizes;
mod tint;
mod vision;

use serde::{Deserialize, Serialize};

pub use self::files::{FileError, Format};
pub use self::length::{Length, LengthError, Unit};
pub use self::material::{Material, MaterialError, Substance};
pub use self::materials::{Materials, Preset};
pub use self::mesh::Mesh;
pub use self::outline::{Outline, Rim};
pub use self::parts::Fineness;
pub use self::ruler::Ruler;
pub use self::set::{Part, Set};
pub use self::showpiece::showpiece;
pub use self::sides::Sides;
pub use self::sizes::{Dimension, SizeError, Sizes};
pub use self::tint::{Tint, TintError};
pub use self::vision::Confusion;

/// A design, which fits any board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toy {
    /// How large its parts are.
    pub sizes: Sizes,
    /// What they are made of.
    pub materials: Materials,
    /// The balls of each colour in the box. With `None`, as many as the board needs.
    pub balls: Option<u16>,
    /// What its lengths and weights are shown in.
    pub unit: Unit,
}

impl Toy {
    /// Enough for one colour to fill the largest board.
    pub const MOST_BALLS: u16 = pegline_rules::pegs::Params::MAX_CELLS as u16;

    /// Says why it cannot be built.
    pub fn check(&self) -> Result<(), SizeError> {
        match self.balls {
            Some(balls) if !(1..=Self::MOST_BALLS).contains(&balls) => Err(SizeError::Balls(balls)),
            _ => self.sizes.check(),
        }
    }

    /// What to know if its balls are small balls under US law.
    pub fn small_ball_note(&self) -> Option<&'static str> {
        (self.sizes.ball <= Sizes::SMALL_BALL_GAUGE).then_some(
            "Under US rules these are “small balls”: they pass through a hole of 1.75 inches \
             (44.4 mm). Expect a choking warning, and no sale for children under 3. See 16 CFR \
             1500.19 and 1117; this is a pointer, not a certificate.",
        )
    }
}
