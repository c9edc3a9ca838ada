use std::collections::{BTreeMap, BTreeSet};

use super::frame::Frame;
use super::pen::Pen;
use crate::shapes::Easel;
use crate::{Align, Canvas, Drawing, Form, MapChart, Room, Shape};

impl MapChart {
    /// With its legend, and no other words.
    pub fn draw(&self, canvas: Canvas) -> Drawing<'static> {
        let (mut easel, palette) = (Easel::new(canvas), canvas.palette);
        let mut pens = Pen::of_series(palette).map(|pen| Pen { radius: 0.36, ..pen });
        let brief = Pen { is_hollow: true, ..Pen::new(pens[0].colour, Form::Square) };
        pens[0] = Pen { radius: 0.45, ..Pen::new(palette.accent, Form::Circle) };
        let marked = self.marked.iter().zip(pens);
        let names = marked.clone().map(|((_, name), pen)| (pen, name.clone()));
        let [minutes, balls] = self.scales.map(|it| it.labels());
        let frame = Frame {
            across: &minutes,
            up: &balls,
            unit: Some("minutes a game"),
            legend: names.chain([(brief, "The brief".to_owned())]).collect(),
            legend_lines: 2,
        };
        let plot = frame.draw(&mut easel);
        easel.label("balls", [0.0, easel.em(0.7)], Align::Start, palette.soft);

        let [right, top] = plot.at(self.corner[0], self.corner[1]);
        let region = Room { right, top, ..plot };
        easel.add_behind(Shape::Block(region, palette.paper.mix(brief.colour, 0.07), 0.0));
        self.scatter(&mut easel, plot);
        let corners = [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]];
        let outline = corners.map(|[along, up]| region.at(along, up));
        easel.add(Shape::Line(outline.into(), easel.stroke(brief.colour, 0.09)));
        let places = marked.rev().map(|((dot, _), pen)| (plot.at(dot.at[0], dot.at[1]), pen));
        for (at, pen) in places.clone() {
            easel.add(Shape::Dots(vec![at], easel.em(pen.radius + 0.2), palette.paper));
        }
        for (at, pen) in places {
            easel.add(Shape::Marker(pen.marker(&easel, at)));
        }
        easel.drawing
    }

    /// Dots that look alike are one shape, with those that fit and are good on top.
    fn scatter(&self, easel: &mut Easel, plot: Room) {
        let mut alike: BTreeMap<(bool, u8), BTreeSet<[i32; 2]>> = BTreeMap::new();
        for dot in &self.dots {
            let at = plot.at(dot.at[0], dot.at[1]).map(|it| it.round() as i32);
            alike.entry((dot.fits, (2.0 * dot.radius()).round() as u8)).or_default().insert(at);
        }
        let palette = easel.canvas.palette;
        for ((fits, width), places) in alike {
            let strong = palette.paper.mix(palette.series[0], 0.37 + 0.09 * f32::from(width));
            let places = places.into_iter().map(|at| at.map(f64::from)).collect();
            let radius = easel.em(0.045 * f64::from(width));
            easel.add(Shape::Dots(places, radius, if fits { strong } else { palette.wash(0.22) }));
        }
    }
}
