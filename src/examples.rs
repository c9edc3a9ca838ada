//! The games that are built in.

use std::num::NonZeroUsize;

pub(crate) const FIGURES: &str = include_str!("../assets/figures.txt");
/// The figure that explains the game best: two rows at once, both longer than m.
pub(crate) const FIRST_FIGURE_SHOWN: NonZeroUsize = NonZeroUsize::new(3).unwrap();
#[cfg(feature = "viewer")]
pub(crate) const BLIZZARD: &str = include_str!("../assets/blizzard.txt");
