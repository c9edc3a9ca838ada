//! Shapes as SVG. It is for [`Voice::say_in_markup`](crate::Voice), which leaves their words alone.

use maud::{Markup, Render, html};

use super::{Align, Drawing, Label, Marker, Point, Shape};
use crate::svg::Px;
use crate::words::verbatim;

/// None is wider than the first, by which text is measured.
pub(crate) const FONTS: &str =
    "'DejaVu Sans Condensed', Arial, 'Liberation Sans', Helvetica, Roboto, sans-serif";

impl Drawing<'_> {
    pub(crate) fn view_box(&self) -> String {
        format!("0 0 {} {}", Px(self.size[0]), Px(self.size[1]))
    }
}

impl Render for Drawing<'_> {
    fn render(&self) -> Markup {
        html! { @for shape in &self.shapes { (shape) } }
    }
}

impl Render for Shape<'_> {
    fn render(&self) -> Markup {
        html! { @match self {
            Self::Block(room, colour, radius) => {
                rect x=(Px(room.left)) y=(Px(room.top)) width=(Px(room.width())) height=(Px(room.height()))
                    rx=[(*radius > 0.0).then_some(Px(*radius))] fill=(colour) {}
            }
            Self::Band(steps, colour) => {
                @let back = steps.iter().rev().map(|step| &step[1]);
                polygon points=(points(steps.iter().map(|step| &step[0]).chain(back))) fill=(colour)
                    fill-opacity=(Self::BAND_OPACITY) {}
            }
            Self::Line(through, stroke) => {
                polyline points=(points(through)) fill="none" stroke=(stroke.colour) stroke-width=(Px(stroke.width))
                    stroke-dasharray=[stroke.dashes.map(|dashes| points([&dashes]))] {}
            }
            // As round strokes of next to no length, thousands of them stay small.
            Self::Dots(centres, radius, colour) => {
                path d=(String::from_iter(centres.iter().map(|it| format!("M{}h.1", points([it])))))
                    stroke=(colour) stroke-width=(Px(2.0 * radius)) stroke-linecap="round" {}
            }
            Self::Marker(marker) => (marker),
            Self::Label(label) => (label),
        } }
    }
}

impl Render for Marker<'_> {
    fn render(&self) -> Markup {
        let (corners, fill) = (self.corners(), self.inside.unwrap_or(self.colour));
        let (stroke, width) = self.inside.map(|_| (self.colour, Px(self.radius / 3.0))).unzip();
        let tip = html! { @if let Some(tip) = &self.tip { title { (verbatim(tip)) } } };
        html! {
            @if corners.is_empty() {
                circle cx=(Px(self.at[0])) cy=(Px(self.at[1])) r=(Px(self.radius)) fill=(fill) stroke=[stroke]
                    stroke-width=[width] { (tip) }
            } @else {
                polygon points=(points(&corners)) fill=(fill) stroke=[stroke] stroke-width=[width] { (tip) }
            }
        }
    }
}

impl Render for Label {
    fn render(&self) -> Markup {
        let anchor = match self.align {
            Align::Start => None,
            Align::Middle => Some("middle"),
            Align::End => Some("end"),
        };
        html! {
            text x=(Px(self.at[0])) y=(Px(self.baseline())) font-size=(Px(self.font.size)) text-anchor=[anchor]
                font-weight=[self.font.is_bold.then_some("bold")] fill=(self.colour) { (verbatim(&self.text)) }
        }
    }
}

fn points<'a>(points: impl IntoIterator<Item = &'a Point>) -> String {
    Vec::from_iter(points.into_iter().map(|&[x, y]| format!("{},{}", Px(x), Px(y)))).join(" ")
}
