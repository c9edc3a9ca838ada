//! How a position is shown. The window, its saved settings and `render`'s flags share these.

use std::str::FromStr;

use clap::ValueEnum;
use pegline_rules::pegs::Game;
use serde::{Deserialize, Serialize};

/// The paces of replay on offer, slowest first.
pub(crate) const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

/// What the last move of a game means, which its record cannot say.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    /// It can still be played on.
    Open,
    /// The log ends there, so with no row it is a draw.
    Logged,
    /// The record breaks off there, for this reason.
    Broken(String),
}

impl Ending {
    /// What to say of a position in place of its verdict, if anything.
    pub(crate) fn overrules(&self, position: &Game, is_last: bool) -> Option<&'static str> {
        match self {
            Self::Broken(_) if is_last => Some("Invalid record"),
            Self::Broken(_) if position.win().is_some() => Some("A row, in an invalid record"),
            Self::Logged if is_last && !position.is_over() => Some("Draw: the game was abandoned"),
            _ => None,
        }
    }
}

/// How much work goes into a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Quality {
    /// High on a GPU, low on a software renderer
    #[default]
    Auto,
    /// A light material
    Low,
    /// Shadows and anti-aliasing
    High,
}

/// When the other balls make way for the winning row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Focus {
    /// Where the row would be hidden
    #[default]
    Auto,
    /// Whenever there is a row
    On,
    /// Never
    Off,
}

/// The aids for seeing into a peg board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args, Serialize, Deserialize)]
#[serde(default)]
#[command(next_help_heading = "Seeing inside")]
pub(crate) struct Overlays {
    /// Shrink the other balls so that the winning row stands clear
    #[arg(long, value_enum, default_value_t)]
    pub(crate) focus: Focus,
    /// Spread the layers apart
    #[arg(long)]
    pub(crate) spread: bool,
    /// Hide the layers above this one
    // Not saved: a board that opens with balls missing would look broken.
    #[arg(long, value_name = "Z", value_parser = clap::value_parser!(u8).range(1..=7))]
    #[serde(skip)]
    pub(crate) top_layer: Option<u8>,
    /// Mark the cells that would complete a row
    #[arg(long)]
    pub(crate) threats: bool,
    /// Put move numbers on the balls
    #[arg(long)]
    pub(crate) numbers: bool,
    /// Show how many possible rows pass through each cell, in place of the balls
    #[arg(long)]
    #[serde(skip)]
    pub(crate) heat: bool,
}

impl Overlays {
    /// Those of them that a vector figure can show.
    pub(crate) fn in_svg(self) -> Self {
        Self { focus: self.focus, numbers: self.numbers, ..Self::default() }
    }
}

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
            Vantage::Corner => Self::facing(28.0, 24.0),
            Vantage::Front => Self::facing(0.0, 4.0),
            Vantage::Top => Self::facing(0.0, 90.0),
        }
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
            Some(&[yaw, pitch, zoom, right, up]) => Self { yaw, pitch, zoom, pan: [right, up] },
            _ => return Err("expected two, three or five numbers, such as 28,24 or 28,24,1.5"),
        };
        (orbit == orbit.clamped())
            .then_some(orbit)
            .ok_or("pitch goes from 0 to 90, zoom from 0.5 to 12, and right and up from -1 to 1")
    }
}

/// The size of a picture in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PictureSize {
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl PictureSize {
    /// The smallest side that holds a board and its caption, to the largest that every graphics
    /// driver can draw.
    pub(crate) const SIDES: std::ops::RangeInclusive<u16> = 64..=4096;
}

/// `800x600`
impl FromStr for PictureSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |part: &str| part.trim().parse().ok().filter(|side| Self::SIDES.contains(side));
        let size = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
        size.map(|(width, height)| Self { width, height }).ok_or_else(|| {
            let (least, most) = Self::SIDES.into_inner();
            format!("expected WIDTHxHEIGHT, each from {least} to {most}, such as 800x600")
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureFormat {
    Png,
    Gif,
    Svg,
}

impl PictureFormat {
    pub(crate) const ALL: [Self; 3] = [Self::Png, Self::Gif, Self::Svg];

    pub(crate) const fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Svg => "svg",
        }
    }

    pub(crate) fn of(path: &std::path::Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}
