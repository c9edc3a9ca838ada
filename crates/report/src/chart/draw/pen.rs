//! Each series has a marker and dashes of its own, so that colour is never the only cue.

use maud::{Markup, html};

use crate::svg::{INK, Px};

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) colour: &'static str,
    dashes: &'static str,
    /// A path from the middle of the marker.
    outline: &'static str,
    is_hollow: bool,
}

const CIRCLE: &str = "m-2.7 0a2.7 2.7 0 1 0 5.4 0a2.7 2.7 0 1 0-5.4 0";
const SQUARE: &str = "m-2.4-2.4h4.8v4.8h-4.8z";
const DIAMOND: &str = "m0-3.4l3.4 3.4-3.4 3.4-3.4-3.4z";
const TRIANGLE: &str = "m0-3.4l3.3 6h-6.6z";

impl Pen {
    pub(super) const SERIES: [Self; 4] = [
        Self::new("#2c5ea0", "none", CIRCLE),
        Self::new("#176954", "4 3", SQUARE),
        Self::new("#a04a3a", "1.5 2", DIAMOND),
        Self::new("#4a5765", "7 2 1.5 2", TRIANGLE),
    ];
    pub(super) const LEVELS: Self = Self { is_hollow: true, ..Self::new(INK, "none", DIAMOND) };

    const fn new(colour: &'static str, dashes: &'static str, outline: &'static str) -> Self {
        Self { colour, dashes, outline, is_hollow: false }
    }

    pub(super) fn marker(self, [x, y]: [f64; 2], tooltip: &str) -> Markup {
        html! {
            path d={ "M" (Px(x)) " " (Px(y)) (self.outline) }
                fill=(if self.is_hollow { "#fff" } else { self.colour })
                stroke=[self.is_hollow.then_some(self.colour)] { title { (tooltip) } }
        }
    }

    pub(super) fn line(self, points: &str) -> Markup {
        html! {
            polyline points=(points) fill="none" stroke=(self.colour) stroke-width="1.5"
                stroke-dasharray=(self.dashes) {}
        }
    }
}
