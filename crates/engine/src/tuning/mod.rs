//! Self-play: fits the linear weights, trains the network, plays evaluations against each other, and
//! checks their chances.
//!
//! This serves the `tune`, `train`, `duel` and `calibrate` examples.

mod calibration;
mod fit;
mod optimiser;
mod play;
mod school;
mod student;

pub use crate::eval::Weights;
pub use crate::eval::network::{Correction, Network};
pub use calibration::{Forecast, best_factor, by_tenth, forecasts};
pub use fit::tune;
pub use play::{Side, Tournament, duel};
pub use school::{Course, train};
