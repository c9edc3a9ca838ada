//! The colours of heat maps. The number is always written on them as well.

use pegline_lab::Players;

use crate::Shade;
use crate::svg::INK;

type Rgb = [f64; 3];

const PAPER: Rgb = [243.0, 244.0, 246.0];
const FAVOURS_BLACK: Rgb = [30.0, 38.0, 50.0];
const FAVOURS_WHITE: Rgb = [176.0, 140.0, 88.0];

/// A cell's colour, and that of the figure on it.
pub(crate) fn colours(shade: Shade) -> (String, &'static str) {
    let (end, strength) = match shade {
        Shade::Balance(share) if share > 0.5 => (FAVOURS_BLACK, 2.0 * share - 1.0),
        Shade::Balance(share) => (FAVOURS_WHITE, 1.0 - 2.0 * share),
        // Amounts stay light enough for dark figures.
        Shade::Amount(Players::Testers, amount) => ([150.0, 90.0, 180.0], 0.55 * amount),
        Shade::Amount(_, amount) => ([60.0, 125.0, 205.0], 0.62 * amount),
        Shade::Proof { is_forced_win } => {
            ([190.0, 60.0, 45.0], if is_forced_win { 0.32 } else { 0.0 })
        }
    };
    let [red, green, blue]: Rgb =
        std::array::from_fn(|part| (PAPER[part] + strength * (end[part] - PAPER[part])).round());
    let is_dark = 0.3 * red + 0.59 * green + 0.11 * blue < 128.0;
    (format!("rgb({red},{green},{blue})"), if is_dark { "#fff" } else { INK })
}
