//! What a chart or a slide is made of. The window paints these shapes with egui, and the report and
//! the deck get them as SVG, but for the deck's labels.

mod direction;
mod easel;
mod font;
mod other_fonts;
mod palette;
mod room;
mod svg;

use pegline_rules::pegs::Game;
use pegline_toy::Tint;

pub use self::direction::Run;
pub(crate) use self::direction::is_right_to_left;
pub use self::easel::Canvas;
pub(crate) use self::easel::Easel;
pub use self::font::Font;
pub(crate) use self::font::phrases;
pub use self::other_fonts::{font_advice, plainest_first};
pub use self::palette::Palette;
pub use self::room::Room;
pub(crate) use self::svg::FONTS;

/// Across and down.
pub type Point = [f64; 2];

/// Shapes from the back to the front.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing<'study> {
    /// It may be more than its [`Canvas`] asked for. Then it is shrunk, or scrolls.
    pub size: [f64; 2],
    /// The room between its axes.
    pub plot: Room,
    /// Their words are said already.
    pub shapes: Vec<Shape<'study>>,
}

/// One stroke of the brush.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape<'study> {
    /// A filled rectangle, and the radius of its corners.
    Block(Room, Tint, f64),
    /// A see-through strip: at each step, its upper and its lower edge.
    Band(Vec<[Point; 2]>, Tint),
    /// Through these points.
    Line(Vec<Point>, Stroke),
    /// Many of one radius.
    Dots(Vec<Point>, f64, Tint),
    /// A figure of a series, or its key in the legend.
    Marker(Marker<'study>),
    /// One line of text.
    Label(Label),
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// Its colour.
    pub colour: Tint,
    /// Its width.
    pub width: f64,
    /// The length of a dash and of a gap.
    pub dashes: Option<[f64; 2]>,
}

/// A small sign.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker<'study> {
    /// Its middle.
    pub at: Point,
    /// Half its width, more or less.
    pub radius: f64,
    /// Its outline.
    pub form: Form,
    /// Its colour.
    pub colour: Tint,
    /// If it is hollow, the colour inside.
    pub inside: Option<Tint>,
    /// Its figure in words, for a pointer and a screen reader.
    pub tip: Option<String>,
    /// A game behind that figure.
    pub example: Option<&'study Game>,
}

/// Each series has a form of its own, so that colour is never the only cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Form {
    Circle,
    Square,
    Diamond,
    Triangle,
    Stick,
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// What it says.
    pub text: String,
    /// Halfway up its letters.
    pub at: Point,
    /// Which part of it is there.
    pub align: Align,
    /// Its size and weight.
    pub font: Font,
    /// Its colour.
    pub colour: Tint,
}

/// Where something lies along a length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// The left or the top.
    Start,
    /// Halfway.
    Middle,
    /// The right or the bottom.
    End,
}

impl Shape<'_> {
    /// How much of a [band](Self::Band)'s colour shows.
    pub const BAND_OPACITY: f32 = 0.16;
}

impl Marker<'_> {
    /// Clockwise. A circle has none.
    pub fn corners(&self) -> Vec<Point> {
        let corners: &[Point] = match self.form {
            Form::Circle => &[],
            Form::Square => &[[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]],
            Form::Diamond => &[[0.0, -1.25], [1.25, 0.0], [0.0, 1.25], [-1.25, 0.0]],
            Form::Triangle => &[[0.0, -1.25], [1.2, 0.95], [-1.2, 0.95]],
            Form::Stick => &[[-0.25, -1.5], [0.25, -1.5], [0.25, 1.5], [-0.25, 1.5]],
        };
        corners.iter().map(|it| [0, 1].map(|axis| self.at[axis] + self.radius * it[axis])).collect()
    }
}

impl Label {
    /// What its letters cover.
    pub fn room(&self) -> Room {
        let ([_, y], width) = (self.at, self.font.width(&self.text));
        let (left, half) = (self.left(width), self.font.size / 2.0);
        Room { left, top: y - half, right: left + width, bottom: y + half }
    }

    /// Where it starts, if it turns out so wide.
    pub(crate) fn left(&self, width: f64) -> f64 {
        self.at[0] - self.align.share() * width
    }

    pub(crate) fn baseline(&self) -> f64 {
        self.at[1] + 0.35 * self.font.size
    }
}

impl Align {
    pub(crate) fn share(self) -> f64 {
        f64::from(self as u8) / 2.0
    }
}
