//! Self-play: fits the linear weights, trains the network, and plays evaluations against each other.
//!
//! This serves the `tune`, `train` and `duel` examples.

mod fit;
mod optimiser;
mod play;
mod school;
mod student;

pub use crate::eval::Weights;
pub use crate::eval::network::{Correction, Network};
pub use fit::tune;
pub use play::{Side, Tournament, duel};
pub use school::{Course, train};
