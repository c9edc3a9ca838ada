//! How one series is drawn.

use pegline_toy::Tint;

use crate::shapes::Easel;
use crate::{Form, Marker, Palette, PlotPoint, Point, Room, Shape, Stroke};

/// Lengths are in ems.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) colour: Tint,
    pub(super) form: Form,
    pub(super) radius: f64,
    pub(super) is_hollow: bool,
    pub(super) dashes: Option<[f64; 2]>,
}

impl Pen {
    pub(super) fn new(colour: Tint, form: Form) -> Self {
        Self { colour, form, radius: 0.28, is_hollow: false, dashes: None }
    }

    pub(super) fn of_series(palette: Palette) -> [Self; 4] {
        let forms = [Form::Circle, Form::Square, Form::Diamond, Form::Triangle];
        let dashes = [None, Some([0.5, 0.3]), Some([0.15, 0.25]), Some([1.0, 0.25])];
        std::array::from_fn(|it| Self {
            dashes: dashes[it],
            ..Self::new(palette.series[it], forms[it])
        })
    }

    pub(super) fn marker<'study>(self, easel: &Easel, at: Point) -> Marker<'study> {
        let Self { colour, form, .. } = self;
        let inside = self.is_hollow.then_some(easel.canvas.palette.paper);
        Marker { at, radius: easel.em(self.radius), form, colour, inside, tip: None, example: None }
    }

    /// A figure that can be pointed at. `lead` comes before its words.
    pub(super) fn point<'study>(
        self,
        easel: &mut Easel<'_, 'study>,
        plot: Room,
        point: &PlotPoint<'study>,
        lead: &str,
    ) {
        let marker = self.marker(easel, plot.at(point.across, point.up.value));
        let tip = Some(easel.canvas.voice.say(format!("{lead}{}", point.text)));
        easel.add(Shape::Marker(Marker { tip, example: point.example, ..marker }));
    }

    pub(super) fn line(self, easel: &mut Easel, through: impl IntoIterator<Item = Point>) {
        let dashes = self.dashes.map(|it| it.map(|length| easel.em(length)));
        let stroke = Stroke { dashes, ..easel.stroke(self.colour, 0.13) };
        easel.add(Shape::Line(through.into_iter().collect(), stroke));
    }
}
