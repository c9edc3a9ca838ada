//! Self-play: fits the evaluation's weights, and plays matches between two sets of them.
//!
//! This serves the `tune` and `duel` examples, and is no part of the stable interface.

mod fit;
mod play;

pub use crate::eval::Weights;
pub use fit::tune;
pub use play::{Tournament, duel};
