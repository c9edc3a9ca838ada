//! Keeps users' text from being a formula in CSV.

use std::borrow::Cow;

/// Where a spreadsheet may start a new cell, though the file is split at commas.
const OTHER_SEPARATORS: [char; 3] = [';', '\t', '\n'];

/// Keeps a spreadsheet from running users' text as a formula when it opens a CSV file.
pub fn guard_formula(text: &str) -> Cow<'_, str> {
    if !is_any_formula(text) {
        return text.into();
    }
    let pieces = text.split_inclusive(OTHER_SEPARATORS);
    pieces.flat_map(|piece| [if is_formula(piece) { "'" } else { "" }, piece]).collect()
}

pub(super) fn unguarded(text: &str) -> Cow<'_, str> {
    if !text.contains('\'') {
        return text.into();
    }
    let pieces = text.split_inclusive(OTHER_SEPARATORS);
    pieces
        .map(|piece| piece.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(piece))
        .collect()
}

fn is_any_formula(text: &str) -> bool {
    text.split(OTHER_SEPARATORS).any(is_formula)
}

/// Text that already looks guarded is guarded again, so that it reads back the same.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '\'' || c.is_whitespace())
        .starts_with(['=', '+', '-', '@'])
}
