//! The moves of one game as text, wherever that stands: on a line, in a cell or in a JSON list.

mod grouping;
mod marks;
mod play;
mod variations;

pub(super) use grouping::{evident_notation, is_in_tuples};
pub(super) use marks::{Mark, Marked, Style, braced, is_glyph, is_in_words, marks};
pub(super) use play::{check_level, count_moves, play};
pub(super) use variations::{MOST_NESTED, too_nested};
