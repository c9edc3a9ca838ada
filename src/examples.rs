//! The games and the study that are built in.

use std::num::NonZeroUsize;

use pegline_lab::Study;

pub(crate) const FIGURES: &str = include_str!("../assets/figures.txt");
/// The figure that explains the game best: two rows at once, both longer than m.
pub(crate) const FIRST_FIGURE_SHOWN: NonZeroUsize = NonZeroUsize::new(3).unwrap();
#[cfg(feature = "viewer")]
pub(crate) const BLIZZARD: &str = include_str!("../assets/blizzard.txt");

/// docs/lab.md has the command that makes it.
pub(crate) fn study() -> Study {
    Study::from_json(include_bytes!("../assets/study.json")).expect("a test opens it")
}
