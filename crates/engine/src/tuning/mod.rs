//! Self-play: fits the linear weights, trains the networks, and plays evaluations against each other.
//!
//! This serves the `tune`, `train` and `duel` examples, and is no part of the stable interface.

mod fit;
mod play;
mod school;
mod student;

pub use crate::eval::Weights;
pub use crate::eval::network::Network;
pub use fit::tune;
pub use play::{Side, Tournament, duel};
pub use school::{Course, train};
