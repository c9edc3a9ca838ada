//! The ways in which a file lays its games out, and the choice among them.

mod annotated;
mod decide;
mod delimited;
mod games;
mod json;
mod log;
mod numbers;
mod one_a_line;
mod plain;
mod preview;
mod stream;
mod table;
mod workbook;

pub(super) use annotated::is_left_out;
pub(crate) use decide::Layout;
pub(super) use decide::MOST_LOOKED_AT;
pub(super) use games::Games;
pub(super) use numbers::NumberRows;
pub use one_a_line::read_moves;
pub use preview::Preview;
