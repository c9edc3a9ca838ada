//! A ball's fall in closed form, so that it is the same at any frame rate. It is lowered onto its
//! peg as a hand would, and then falls as it does on Earth.

use pegline_rules::pegs::{Cell, Params};
use pegline_toy::Sizes;

/// In millimetres a second squared.
const GRAVITY: f32 = 9806.65;
/// The share of its speed that a ball keeps in a bounce.
const RESTITUTION: f32 = 0.3;
const BOUNCES: i32 = 3;
const SECONDS_TO_APPEAR: f32 = 0.12;
const SECONDS_IN_THE_HAND: f32 = 0.36;
/// How far above the top layer a ball appears, and where it is let go, in layers.
pub(super) const CLEARANCE: f32 = 1.2;
const RELEASE: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Fall {
    /// From where it is let go.
    layers: f32,
    /// In layers a second squared.
    gravity: f32,
}

impl Fall {
    pub(super) fn to(cell: Cell, params: Params, sizes: Sizes) -> Self {
        Self {
            layers: (params.height() - 1 - cell.z()) as f32 + RELEASE,
            gravity: GRAVITY / sizes.rise().as_f32(),
        }
    }

    /// From the ball's appearing to its lying still.
    pub(super) fn seconds(self) -> f32 {
        SECONDS_IN_THE_HAND + self.seconds_to_impact() + self.hops().sum::<f32>()
    }

    /// The ball's size, from 0 to 1.
    pub(super) fn growth(seconds: f32) -> f32 {
        (seconds / SECONDS_TO_APPEAR).clamp(0.0, 1.0).sqrt()
    }

    /// How many layers above its cell the ball is.
    pub(super) fn height(self, seconds: f32) -> f32 {
        let mut time = seconds - SECONDS_IN_THE_HAND;
        if time < 0.0 {
            return self.layers + (CLEARANCE - RELEASE) * (time / SECONDS_IN_THE_HAND).powi(2);
        }
        if time < self.seconds_to_impact() {
            return self.layers - self.gravity * time * time / 2.0;
        }
        time -= self.seconds_to_impact();
        for hop in self.hops() {
            if time < hop {
                return self.gravity * time * (hop - time) / 2.0;
            }
            time -= hop;
        }
        0.0
    }

    fn seconds_to_impact(self) -> f32 {
        (2.0 * self.layers / self.gravity).sqrt()
    }

    /// The seconds spent in the air after each bounce.
    fn hops(self) -> impl Iterator<Item = f32> {
        (1..=BOUNCES).map(move |bounce| 2.0 * self.seconds_to_impact() * RESTITUTION.powi(bounce))
    }
}

#[cfg(test)]
mod tests {
    use pegline_toy::Length;

    use super::*;

    #[test]
    fn a_ball_of_any_size_falls_49_mm_in_a_tenth_of_a_second_bounces_a_little_and_settles() {
        let params = Params::clamped(7, 7);
        for sizes in [20.0, 200.0].map(|ball| Sizes::default().scaled_to(Length::mm(ball))) {
            let fall = Fall::to(params.cell(0, 0, 0).unwrap(), params, sizes);
            let fallen = fall.layers - fall.height(SECONDS_IN_THE_HAND + 0.1);
            assert!((fallen * sizes.rise().as_f32() - 49.03).abs() < 0.01);

            let impact = SECONDS_IN_THE_HAND + fall.seconds_to_impact();
            let afterwards = (0..100).map(|step| fall.height(impact + step as f32 * 0.005));
            assert!((0.4..0.7).contains(&afterwards.fold(0.0, f32::max)));
            assert!(fall.height(fall.seconds()).abs() < 1e-4);
        }
    }
}
