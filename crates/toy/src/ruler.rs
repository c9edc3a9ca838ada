//! A ruler to lay beside the toy in a picture.

use crate::{Length, Toy, Unit};

/// Round numbers of centimetres or inches, each with the bands that it divides into.
const CENTIMETRES: [(f64, usize); 8] =
    [(1.0, 10), (2.0, 4), (5.0, 5), (10.0, 10), (20.0, 4), (50.0, 5), (100.0, 10), (200.0, 4)];
const INCHES: [(f64, usize); 8] =
    [(0.5, 4), (1.0, 4), (2.0, 4), (4.0, 4), (6.0, 6), (12.0, 12), (24.0, 4), (60.0, 5)];

/// A round length, in dark and light bands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruler {
    /// From end to end.
    pub length: Length,
    /// `10 cm`.
    pub name: String,
    /// All of one length.
    pub bands: usize,
}

impl Toy {
    /// One of about five balls, which is the same for every board.
    pub fn ruler(&self) -> Ruler {
        let (symbol, one, choices) = match self.unit {
            Unit::Millimetres => ("cm", self.unit.times(10.0), CENTIMETRES),
            Unit::Inches => ("in", self.unit.times(1.0), INCHES),
        };
        let fitting = choices.into_iter().rfind(|&(count, _)| one * count <= self.sizes.ball * 5.5);
        let (count, bands) = fitting.unwrap_or(choices[0]);
        Ruler { length: one * count, name: format!("{count} {symbol}"), bands }
    }
}
