//! The rules of Pegline's games, with no input, output or drawing.

pub mod pegs;
