//! The rules of Pegline's games, with no input, output or drawing.

pub mod blizzard;
pub mod pegs;

/// A number of things in English: `1 move`, `2 moves`.
pub fn counted<N: std::fmt::Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}
