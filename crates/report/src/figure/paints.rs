use maud::{Markup, html};

#[derive(Clone, Copy, Debug)]
pub(super) enum Paint {
    Ground,
    Wood,
    Shadow,
    BlackBall,
    WhiteBall,
}

/// One figure's gradients, under ids of its own.
pub(super) struct Paints<'id> {
    prefix: &'id str,
}

impl<'id> Paints<'id> {
    pub(super) fn new(prefix: &'id str) -> Self {
        Self { prefix }
    }

    pub(super) fn url(&self, paint: Paint) -> String {
        format!("url(#{})", self.id(paint))
    }

    pub(super) fn definitions(&self) -> Markup {
        html! {
            defs {
                (self.downwards(Paint::Ground, ["#e6eaef", "#ccd3db"]))
                (self.downwards(Paint::Wood, ["#c9a878", "#d9bc90"]))
                (self.sphere(Paint::BlackBall, ["#9aa3ae", "#3a414b", "#1b1f25", "#0a0c0f"]))
                (self.sphere(Paint::WhiteBall, ["#ffffff", "#fbfaf6", "#e2dfd6", "#a3a19b"]))
                radialGradient id=(self.id(Paint::Shadow)) {
                    stop offset="0.35" stop-color="#3d2a10" stop-opacity="0.3" {}
                    stop offset="1" stop-color="#3d2a10" stop-opacity="0" {}
                }
            }
        }
    }

    fn id(&self, paint: Paint) -> String {
        format!("{}-{}", self.prefix, paint as u8)
    }

    fn downwards(&self, paint: Paint, [top, bottom]: [&str; 2]) -> Markup {
        html! {
            linearGradient id=(self.id(paint)) x2="0" y2="1" {
                stop offset="0" stop-color=(top) {}
                stop offset="1" stop-color=(bottom) {}
            }
        }
    }

    /// From the highlight, up and to the left, to the rim.
    fn sphere(&self, paint: Paint, shades: [&str; 4]) -> Markup {
        html! {
            radialGradient id=(self.id(paint)) cx="0.46" cy="0.44" r="0.58" fx="0.34" fy="0.28" {
                @for (offset, shade) in [0.0, 0.3, 0.7, 1.0].into_iter().zip(shades) {
                    stop offset=(offset) stop-color=(shade) {}
                }
            }
        }
    }
}
