//! Where the camera is.

use std::str::FromStr;

use clap::ValueEnum;
use pegline_report::FigureOptions;

/// The named places for the camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Vantage {
    /// From above a front corner
    Corner,
    /// Level with the board
    Front,
    /// Straight down
    Top,
}

/// Where the camera is, relative to the distance that just frames the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Orbit {
    /// Degrees to the right of the front.
    pub(crate) yaw: f32,
    /// Degrees above level.
    pub(crate) pitch: f32,
    pub(crate) zoom: f32,
    /// How far the middle of the picture is to the right of the board's and above it, in board
    /// radii.
    pub(crate) pan: [f32; 2],
}

impl Orbit {
    pub(crate) const fn facing(yaw: f32, pitch: f32) -> Self {
        Self { yaw, pitch, zoom: 1.0, pan: [0.0; 2] }
    }

    /// The nearest orbit that keeps the camera above the table and the board within reach.
    pub(crate) fn clamped(self) -> Self {
        Self {
            yaw: self.yaw,
            pitch: self.pitch.clamp(0.0, 90.0),
            zoom: self.zoom.clamp(0.5, 12.0),
            pan: self.pan.map(|offset| offset.clamp(-1.0, 1.0)),
        }
    }
}

impl From<Vantage> for Orbit {
    fn from(vantage: Vantage) -> Self {
        match vantage {
            // Row focus is decided for the figures' usual angle, so the window starts there too.
            Vantage::Corner => {
                let FigureOptions { yaw, pitch, .. } = FigureOptions::default();
                Self::facing(yaw, pitch)
            }
            Vantage::Front => Self::facing(0.0, 4.0),
            Vantage::Top => Self::facing(0.0, 90.0),
        }
    }
}

impl From<[f32; 5]> for Orbit {
    fn from([yaw, pitch, zoom, right, up]: [f32; 5]) -> Self {
        Self { yaw, pitch, zoom, pan: [right, up] }
    }
}

impl From<Orbit> for [f32; 5] {
    fn from(Orbit { yaw, pitch, zoom, pan: [right, up] }: Orbit) -> Self {
        [yaw, pitch, zoom, right, up]
    }
}

/// `YAW,PITCH[,ZOOM[,RIGHT,UP]]`
impl FromStr for Orbit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |part: &str| part.trim().parse().ok().filter(|value: &f32| value.is_finite());
        let orbit = match text.split(',').map(number).collect::<Option<Vec<_>>>().as_deref() {
            Some(&[yaw, pitch]) => Self::facing(yaw, pitch),
            Some(&[yaw, pitch, zoom]) => Self { zoom, ..Self::facing(yaw, pitch) },
            Some(&[yaw, pitch, zoom, right, up]) => [yaw, pitch, zoom, right, up].into(),
            _ => return Err("expected two, three or five numbers, such as 28,24 or 28,24,1.5"),
        };
        (orbit == orbit.clamped())
            .then_some(orbit)
            .ok_or("pitch goes from 0 to 90, zoom from 0.5 to 12, and right and up from -1 to 1")
    }
}
