//! A ball's fall in closed form, so that it is the same at any frame rate.

use pegline_rules::pegs::{Cell, Params};

/// In layers a second squared.
const GRAVITY: f32 = 60.0;
/// The share of its speed that a ball keeps in a bounce.
const RESTITUTION: f32 = 0.2;
const BOUNCES: i32 = 2;
const SECONDS_TO_APPEAR: f32 = 0.12;
/// How far above the top layer a ball appears, in layers.
pub(super) const CLEARANCE: f32 = 1.1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Fall {
    layers: f32,
}

impl Fall {
    pub(super) fn to(cell: Cell, params: Params) -> Self {
        Self { layers: (params.height() - 1 - cell.z()) as f32 + CLEARANCE }
    }

    /// From the ball's appearing to its lying still.
    pub(super) fn seconds(self) -> f32 {
        SECONDS_TO_APPEAR + self.seconds_to_impact() + self.hops().sum::<f32>()
    }

    /// The ball's size, from 0 to 1.
    pub(super) fn growth(seconds: f32) -> f32 {
        (seconds / SECONDS_TO_APPEAR).clamp(0.0, 1.0).sqrt()
    }

    /// How many layers above its cell the ball is.
    pub(super) fn height(self, seconds: f32) -> f32 {
        let mut time = (seconds - SECONDS_TO_APPEAR).max(0.0);
        if time < self.seconds_to_impact() {
            return self.layers - GRAVITY * time * time / 2.0;
        }
        time -= self.seconds_to_impact();
        for hop in self.hops() {
            if time < hop {
                return GRAVITY * time * (hop - time) / 2.0;
            }
            time -= hop;
        }
        0.0
    }

    fn seconds_to_impact(self) -> f32 {
        (2.0 * self.layers / GRAVITY).sqrt()
    }

    /// The seconds spent in the air after each bounce.
    fn hops(self) -> impl Iterator<Item = f32> {
        (1..=BOUNCES).map(move |bounce| 2.0 * self.seconds_to_impact() * RESTITUTION.powi(bounce))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ball_accelerates_evenly_bounces_a_little_and_settles() {
        let params = Params::clamped(7, 7);
        let fall = Fall::to(params.cell(0, 0, 0).unwrap(), params);
        let fallen = |seconds: f32| fall.layers - fall.height(SECONDS_TO_APPEAR + seconds);
        assert!((fallen(0.4) / fallen(0.2) - 4.0).abs() < 1e-3);

        let impact = SECONDS_TO_APPEAR + fall.seconds_to_impact();
        let afterwards = (0..100).map(|step| fall.height(impact + step as f32 * 0.005));
        assert!((0.1..0.4).contains(&afterwards.fold(0.0, f32::max)));
        assert!(fall.height(fall.seconds()).abs() < 1e-4);
    }
}
