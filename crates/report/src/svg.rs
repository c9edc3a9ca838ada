//! What the figures and the charts share.

use std::fmt;

pub(crate) const ACCENT: &str = "#ffb020";
pub(crate) const INK: &str = "#1d2630";
pub(crate) const SOFT_INK: &str = "#4a5765";
pub(crate) const TESTED: &str = "#7a3e92";

/// A length, written no more finely than it can be seen.
#[derive(Clone, Copy)]
pub(crate) struct Px(pub(crate) f64);

impl fmt::Display for Px {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 10.0).round() / 10.0)
    }
}

/// `text` without the characters that XML forbids even when they are escaped.
pub(crate) fn xml_safe(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}
