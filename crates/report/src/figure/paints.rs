use maud::{Markup, html};
use pegline_toy::{Materials, Tint};

#[derive(Clone, Copy, Debug)]
pub(super) enum Paint {
    Ground,
    Base,
    Shadow,
    BlackBall,
    WhiteBall,
    MutedBlack,
    MutedWhite,
}

/// One figure's gradients, under ids of its own.
pub(super) struct Paints<'id> {
    prefix: &'id str,
    pub(super) materials: Materials,
}

impl<'id> Paints<'id> {
    pub(super) fn new(prefix: &'id str, materials: Materials) -> Self {
        Self { prefix, materials }
    }

    pub(super) fn url(&self, paint: Paint) -> String {
        format!("url(#{})", self.id(paint))
    }

    pub(super) fn definitions(&self) -> Markup {
        html! {
            defs {
                (self.downwards(Paint::Ground, [0xe6eaef, 0xccd3db].map(Tint::hex)))
                (self.downwards(Paint::Base, [-0.04, 0.14].map(|it| shaded(self.materials.base.tint, it))))
                (self.sphere(Paint::BlackBall, ball_shades(self.materials.black.tint)))
                (self.sphere(Paint::WhiteBall, ball_shades(self.materials.white.tint)))
                radialGradient id=(self.id(Paint::Shadow)) {
                    stop offset="0.35" stop-color="#1d140a" stop-opacity="0.3" {}
                    stop offset="1" stop-color="#1d140a" stop-opacity="0" {}
                }
            }
        }
    }

    /// Those of the balls outside a row that has the focus.
    pub(super) fn muted_definitions(&self) -> Markup {
        let Materials { black, white, .. } = self.materials;
        html! {
            defs {
                (self.sphere(Paint::MutedBlack, ball_shades(black.tint).map(muted)))
                (self.sphere(Paint::MutedWhite, ball_shades(white.tint).map(muted)))
            }
        }
    }

    fn id(&self, paint: Paint) -> String {
        format!("{}-{}", self.prefix, paint as u8)
    }

    fn downwards(&self, paint: Paint, [top, bottom]: [Tint; 2]) -> Markup {
        html! {
            linearGradient id=(self.id(paint)) x2="0" y2="1" {
                stop offset="0" stop-color=(top) {}
                stop offset="1" stop-color=(bottom) {}
            }
        }
    }

    fn sphere(&self, paint: Paint, shades: [Tint; 4]) -> Markup {
        html! {
            radialGradient id=(self.id(paint)) cx="0.46" cy="0.44" r="0.58" fx="0.34" fy="0.28" {
                @for (offset, shade) in [0.0, 0.3, 0.7, 1.0].into_iter().zip(shades) {
                    stop offset=(offset) stop-color=(shade) {}
                }
            }
        }
    }
}

/// Lighter by a share of the way to white, or darker by a negative one.
pub(super) fn shaded(tint: Tint, share: f32) -> Tint {
    tint.mix(Tint([if share > 0.0 { u8::MAX } else { 0 }; 3]), share.abs())
}

/// From the highlight, up and to the left, to the rim.
pub(super) fn ball_shades(tint: Tint) -> [Tint; 4] {
    [0.58, 0.14, -0.08, -0.36].map(|share| shaded(tint, share))
}

pub(super) fn muted(tint: Tint) -> Tint {
    tint.mix(Tint::hex(0xd9dee5), 0.5)
}
