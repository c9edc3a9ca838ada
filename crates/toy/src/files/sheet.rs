//! The marks of a technical drawing. One unit is a millimetre of paper.

use glam::Vec2;
use maud::{Markup, html};

pub(super) const INK: &str = "#1d2630";
const ARROW: Vec2 = Vec2::new(2.2, 0.55);

/// The ISO sheets, upright.
const PAPERS: [(&str, f32, f32); 5] = [
    ("A4", 210.0, 297.0),
    ("A3", 297.0, 420.0),
    ("A2", 420.0, 594.0),
    ("A1", 594.0, 841.0),
    ("A0", 841.0, 1189.0),
];

/// The least sheet that holds `size`, and its name.
pub(super) fn paper(size: Vec2) -> (&'static str, Vec2) {
    let mut sheets =
        PAPERS.into_iter().map(|(name, width, height)| (name, Vec2::new(width, height)));
    sheets.find(|(_, sheet)| size.cmple(*sheet).all()).unwrap_or(("a roll", size.ceil()))
}

/// The largest usual scale at which `size` fits in `room`, and its name.
pub(super) fn scale(size: Vec2, room: Vec2) -> (f32, String) {
    let steps = [20.0, 10.0, 5.0, 2.0, 1.0].map(|it| (it, 1.0)).into_iter();
    let smaller =
        [2.0, 2.5, 3.0, 4.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 500.0].map(|it| (1.0, it));
    let fits = |&(paper, toy): &(f32, f32)| (size * paper / toy).cmple(room).all();
    let (paper, toy) = steps.chain(smaller).find(fits).unwrap_or((1.0, 1000.0));
    (paper / toy, format!("{paper}:{toy}"))
}

pub(super) fn number(value: f32) -> f64 {
    (f64::from(value) * 1000.0).round() / 1000.0
}

pub(super) fn points(points: impl IntoIterator<Item = Vec2>) -> String {
    let pairs = points.into_iter().map(|it| format!("{},{}", number(it.x), number(it.y)));
    Vec::from_iter(pairs).join(" ")
}

pub(super) fn line(from: Vec2, to: Vec2) -> Markup {
    html! { polyline points=(points([from, to])) stroke=(INK) stroke-width="0.13" {} }
}

/// An edge that can be seen.
pub(super) fn shape(corners: impl IntoIterator<Item = Vec2>, fill: &str) -> Markup {
    html! { polygon points=(points(corners)) fill=(fill) stroke=(INK) stroke-width="0.3" {} }
}

pub(super) fn block(least: Vec2, most: Vec2, fill: &str) -> Markup {
    shape([least, Vec2::new(most.x, least.y), most, Vec2::new(least.x, most.y)], fill)
}

pub(super) fn text(at: Vec2, words: &str) -> Markup {
    html! { text x=(number(at.x)) y=(number(at.y)) { (words) } }
}

pub(super) fn heading(at: Vec2, words: &str) -> Markup {
    html! { g font-size="3.6" font-weight="bold" { (text(at, words)) } }
}

/// The distance between two points, shown `away` from them. It is read from below or from the right.
pub(super) fn dimension(ends: [Vec2; 2], away: Vec2, words: &str) -> Markup {
    let [from, to] = ends.map(|end| end + away);
    let (along, middle) = ((to - from).normalize_or(Vec2::X), from.midpoint(to));
    // Where the arrows would meet, they point in from outside.
    let is_short = from.distance(to) < 3.0 * ARROW.x;
    let inward = if is_short { -along } else { along };
    let arrow = |tip: Vec2, back: Vec2| {
        let [left, right] =
            [-1.0, 1.0].map(|side| tip + back * ARROW.x + back.perp() * side * ARROW.y);
        html! { polygon points=(points([tip, left, right])) {} }
    };
    let turn = if along.x.abs() < 0.5 { -90 } else { 0 };
    html! {
        g.dimension {
            @for end in ends { (line(end + away.normalize(), end + away + 1.2 * away.normalize())) }
            (line(from, to)) (arrow(from, inward)) (arrow(to, -inward))
            @if is_short && turn != 0 {
                @let anchor = if away.x < 0.0 { "end" } else { "start" };
                g text-anchor=(anchor) { (text(middle + 2.0 * away.normalize() + Vec2::Y, words)) }
            } @else {
                text transform={ "translate(" (points([middle])) ") rotate(" (turn) ")" }
                    y=(if is_short { -1.7 } else { -1.1 }) text-anchor="middle" { (words) }
            }
        }
    }
}
