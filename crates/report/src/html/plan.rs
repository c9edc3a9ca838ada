//! A board's pegs from above, as small as a word.

use maud::{Markup, html};
use pegline_rules::pegs::Params;

pub(super) fn draw(board: Params) -> Markup {
    html! { svg.plan viewBox="-45 -45 90 90" aria-hidden="true" { path d=(path(board)) {} } }
}

/// A stroke of no length for each peg. Small bases are not blown up, so that sizes can be told apart.
pub(super) fn path(board: Params) -> String {
    let half_pitch = 42 / board.width().max(board.depth()).max(5) as isize;
    let offset = |at: usize, side: usize| half_pitch * ((2 * at + 1) as isize - side as isize);
    let dots = board.pegs().map(|peg| {
        format!("M{} {}h0", offset(peg.x(), board.width()), -offset(peg.y(), board.depth()))
    });
    dots.collect()
}
