//! The colours of heat maps. The number is always written on them as well.

use pegline_lab::Players;

type Rgb = [f64; 3];

const PAPER: Rgb = [243.0, 244.0, 246.0];
const FAVOURS_BLACK: Rgb = [30.0, 38.0, 50.0];
const FAVOURS_WHITE: Rgb = [214.0, 140.0, 40.0];

/// The style of a cell that holds Black's part of the whole: pale where it is even.
pub(super) fn balance(share: f64) -> String {
    let end = if share > 0.5 { FAVOURS_BLACK } else { FAVOURS_WHITE };
    style(end, (2.0 * share - 1.0).abs())
}

/// The style of a cell whose value has the given place from 0 to 1. It stays light enough for dark
/// figures.
pub(super) fn amount(players: Players, shade: f64) -> String {
    match players {
        Players::Testers => style([150.0, 90.0, 180.0], 0.55 * shade),
        _ => style([60.0, 125.0, 205.0], 0.62 * shade),
    }
}

/// The style of a cell that holds a proof. A forced win is bad news.
pub(super) fn proof(is_forced_win: bool) -> String {
    style([190.0, 60.0, 45.0], if is_forced_win { 0.32 } else { 0.0 })
}

fn style(end: Rgb, strength: f64) -> String {
    let [red, green, blue]: Rgb =
        std::array::from_fn(|part| (PAPER[part] + strength * (end[part] - PAPER[part])).round());
    let is_dark = 0.3 * red + 0.59 * green + 0.11 * blue < 128.0;
    format!("background:rgb({red},{green},{blue}){}", if is_dark { ";color:#fff" } else { "" })
}
