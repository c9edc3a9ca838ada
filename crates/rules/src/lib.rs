//! The rules of Pegline's games, with no input, output or drawing.

pub mod blizzard;
pub mod pegs;
