use pegline_lab::Theme;
use pegline_toy::Tint;

use crate::Shade;

/// The colours of charts and slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// The ground.
    pub paper: Tint,
    /// Text.
    pub ink: Tint,
    /// Text that matters less.
    pub soft: Tint,
    /// Kept for what wins.
    pub accent: Tint,
    /// What might have been, and what the testers did.
    pub aside: Tint,
    pub(crate) series: [Tint; 4],
    good: Tint,
    bad: Tint,
}

impl Palette {
    /// As the window is.
    pub const DARK: Self = Self {
        paper: Tint::hex(0x20262d),
        ink: Tint::hex(0xeef1f4),
        soft: Tint::hex(0xa3aeba),
        accent: Tint::hex(0xffb020),
        aside: Tint::hex(0xc3a1ff),
        series: [
            Tint::hex(0x6fd6ff),
            Tint::hex(0x5fe39a),
            Tint::hex(0xff7a6b),
            Tint::hex(0xeef1f4),
        ],
        good: Tint::hex(0x2a72b5),
        bad: Tint::hex(0xb0412f),
    };

    /// As the report is.
    pub const LIGHT: Self = Self {
        paper: Tint::hex(0xffffff),
        ink: Tint::hex(0x1d2630),
        soft: Tint::hex(0x4a5765),
        accent: Tint::hex(0xa85c00),
        aside: Tint::hex(0x7a3e92),
        series: [
            Tint::hex(0x2c5ea0),
            Tint::hex(0x176954),
            Tint::hex(0xa04a3a),
            Tint::hex(0x4a5765),
        ],
        good: Tint::hex(0x86b2e2),
        bad: Tint::hex(0xe58c78),
    };

    /// That of a talk.
    pub fn of(theme: Theme) -> Self {
        match theme {
            Theme::Dark => Self::DARK,
            Theme::Light => Self::LIGHT,
        }
    }

    /// The paper with so large a `share` of ink in it.
    pub fn wash(&self, share: f32) -> Tint {
        self.paper.mix(self.soft, share)
    }

    /// A heat map's cell. The [ink](Self::ink) can be read on any.
    pub fn cell(&self, shade: Shade) -> Tint {
        let (end, strength) = match shade {
            Shade::Good(strength) => (self.good, strength),
            Shade::Bad(strength) => (self.bad, strength),
            Shade::Neutral(strength) => (self.wash(0.48), strength),
        };
        self.wash(0.08).mix(end, strength.clamp(0.0, 1.0) as f32)
    }
}
