//! Shapes as SVG. It is for [`Voice::say_in_markup`](crate::Voice), which leaves their words alone.

use maud::{Markup, Render, html};

use super::{Align, Drawing, Font, Label, Marker, Point, Shape};
use crate::svg::Px;
use crate::words::verbatim;

/// None is wider than the first, by which text is measured.
pub(crate) const FONTS: &str =
    "'DejaVu Sans Condensed', Arial, 'Liberation Sans', Helvetica, Roboto, sans-serif";

/// Before the number of a letter, it names any font that has that letter.
pub(crate) const LETTER_FAMILY: &str = "letter-";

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

/// Each script of a line is a text of its own, since usvg garbles one that changes its font.
impl Render for Label {
    fn render(&self) -> Markup {
        let Self { at: [x, y], font, .. } = *self;
        let runs = runs(&self.text, font);
        let (mut x, anchor) = match self.align {
            _ if runs.len() > 1 => (self.room().left, None),
            Align::Start => (x, None),
            Align::Middle => (x, Some("middle")),
            Align::End => (x, Some("end")),
        };
        let mut advance = |width: f64| {
            x += width;
            Px(x - width)
        };
        html! { @for run in runs {
            @let family = run.chars().next().filter(|&it| !font.has(it)).map(family_with);
            text x=(advance(font.width(&run))) y=(Px(y + 0.35 * font.size)) font-size=(Px(font.size))
                text-anchor=[anchor] font-family=[family] font-weight=[font.is_bold.then_some("bold")]
                fill=(self.colour) { (verbatim(&run)) }
        } }
    }
}

/// What `font` has is one script, and so is each block of Unicode that it lacks.
fn runs(text: &str, font: Font) -> Vec<String> {
    let (mut runs, mut last) = (Vec::<String>::new(), None);
    for letter in text.chars() {
        let script = (!font.has(letter)).then_some(u32::from(letter) / 128);
        match runs.last_mut().filter(|_| script == last || letter == ' ') {
            Some(run) => run.push(letter),
            None => {
                runs.push(letter.into());
                last = script;
            }
        }
    }
    runs
}

/// A made-up family, which a browser passes over.
fn family_with(letter: char) -> String {
    format!("{LETTER_FAMILY}{}, sans-serif", u32::from(letter))
}

fn points<'a>(points: impl IntoIterator<Item = &'a Point>) -> String {
    Vec::from_iter(points.into_iter().map(|&[x, y]| format!("{},{}", Px(x), Px(y)))).join(" ")
}
