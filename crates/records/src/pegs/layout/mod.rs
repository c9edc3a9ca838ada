//! The ways in which a file lays its games out, and the choice among them.

mod annotated;
mod delimited;
mod games;
mod json;
mod log;
mod one_a_line;
mod opening;
mod plain;
mod preview;
mod stream;
mod table;
mod workbook;

pub(crate) use games::Games;
pub use one_a_line::read_moves;
pub use preview::Preview;
