use pegline_toy::Tint;

use super::{Align, Drawing, Font, Label, Palette, Point, Room, Shape, Stroke};
use crate::Voice;

/// What a [`Drawing`] is asked to be.
#[derive(Clone, Copy, Debug)]
pub struct Canvas<'a> {
    /// Its width.
    pub width: f64,
    /// With `None`, whatever suits it.
    pub height: Option<f64>,
    /// The size of all its lettering. Lines and markers follow it.
    pub text: f64,
    /// Its colours.
    pub palette: Palette,
    /// Who says its words.
    pub voice: &'a Voice,
}

/// A drawing in the making.
pub(crate) struct Easel<'a, 'study> {
    pub(crate) canvas: Canvas<'a>,
    pub(crate) font: Font,
    pub(crate) drawing: Drawing<'study>,
}

impl<'a, 'study> Easel<'a, 'study> {
    pub(crate) fn new(canvas: Canvas<'a>) -> Self {
        let size = [canvas.width, canvas.height.unwrap_or_default()];
        let drawing = Drawing { size, plot: Room::default(), shapes: Vec::new() };
        Self { canvas, font: Font { size: canvas.text, is_bold: false }, drawing }
    }

    /// The length of so many ems.
    pub(crate) fn em(&self, count: f64) -> f64 {
        count * self.font.size
    }

    pub(crate) fn add(&mut self, shape: Shape<'study>) {
        self.drawing.shapes.push(shape);
    }

    pub(crate) fn add_behind(&mut self, shape: Shape<'study>) {
        self.drawing.shapes.insert(0, shape);
    }

    /// Makes the drawing at least so large.
    pub(crate) fn reach(&mut self, [right, bottom]: Point) {
        let [width, height] = self.drawing.size;
        self.drawing.size = [width.max(right), height.max(bottom)];
    }

    /// `text` is said already.
    pub(crate) fn label(&mut self, text: impl Into<String>, at: Point, align: Align, colour: Tint) {
        self.add(Shape::Label(Label { text: text.into(), at, align, font: self.font, colour }));
    }

    /// Lines of text, of which the first is `at`.
    pub(crate) fn lines(&mut self, lines: &[String], [x, y]: Point, align: Align, colour: Tint) {
        for (row, line) in lines.iter().enumerate() {
            self.label(line, [x, y + row as f64 * self.font.line()], align, colour);
        }
    }

    /// A solid line, whose width is in ems.
    pub(crate) fn stroke(&self, colour: Tint, width: f64) -> Stroke {
        Stroke { colour, width: self.em(width), dashes: None }
    }
}
