//! Whether two colours can be told apart, also with colour blindness.

use glam::{Mat3, Vec3};
use palette::color_difference::Ciede2000;
use palette::{FromColor, Lab, LinSrgb};

use crate::Tint;

/// In CIEDE2000. About 2 can be seen side by side; a ball in another's shadow needs far more.
const LEAST_DIFFERENCE: f32 = 20.0;

/// What is left of linear RGB with no red, green or blue cones, row by row: Machado, Oliveira and
/// Fernandes (2009), at full severity.
const NO_RED: [f32; 9] =
    [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998];
const NO_GREEN: [f32; 9] =
    [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881];
const NO_BLUE: [f32; 9] =
    [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039];

/// Who finds two colours hard to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confusion {
    /// Any player.
    Everyone,
    /// Protans or deutans.
    RedGreen,
    /// Tritans.
    BlueYellow,
}

impl Confusion {
    pub(crate) fn between(tints: [Tint; 2]) -> Option<Self> {
        let eyes = [
            (Self::Everyone, Mat3::IDENTITY.to_cols_array()),
            (Self::RedGreen, NO_GREEN),
            (Self::RedGreen, NO_RED),
            (Self::BlueYellow, NO_BLUE),
        ];
        let confuses = |(_, rows): &(Self, [f32; 9])| {
            let [one, other] = tints.map(|tint| {
                let seen = Mat3::from_cols_array(rows).transpose()
                    * Vec3::from(tint.linear().into_components());
                Lab::from_color(LinSrgb::from(seen.clamp(Vec3::ZERO, Vec3::ONE).to_array()))
            });
            one.difference(other) < LEAST_DIFFERENCE
        };
        eyes.into_iter().find(confuses).map(|(who, _)| who)
    }

    /// With the remedy.
    pub fn warning(self) -> String {
        let who = match self {
            Self::Everyone => "",
            Self::RedGreen => {
                " for players with red-green colour blindness, about one man in twelve"
            }
            Self::BlueYellow => " for players with blue-yellow colour blindness, which is rare",
        };
        format!("The two sides are hard to tell apart{who}. Make one lighter or darker.")
    }
}
