use pegline_lab::CURVE_PLAYERS;

use super::frame::Frame;
use super::pen::Pen;
use crate::shapes::Easel;
use crate::{Align, Canvas, CurveChart, Drawing, Form, Room, Shape};

/// In ems. It keeps the points of the two players and of a level apart, where they share an effort.
const NUDGE: f64 = 0.3;

impl<'study> CurveChart<'study> {
    pub(super) fn draw(&self, canvas: Canvas) -> Drawing<'study> {
        let (mut easel, palette) = (Easel::new(canvas), canvas.palette);
        let pens = Pen::of_series(palette);
        let levels = Pen { is_hollow: true, ..Pen::new(palette.ink, Form::Diamond) };
        let testers = Pen::new(palette.aside, Form::Stick);
        let mut legend = Vec::from_iter(pens.into_iter().zip(CURVE_PLAYERS.map(|it| it.label())));
        legend.push((levels, "Novice, casual, strong".to_owned()));
        legend.extend(self.testers.map(|_| (testers, "Testers".to_owned())));
        let frame = Frame { across: &self.across, up: &self.up, legend, ..Frame::default() };
        let plot = frame.draw(&mut easel);

        self.name_the_bands(&mut easel, plot);
        if let Some(across) = self.testers {
            testers.line(&mut easel, [0.0, 1.0].map(|up| plot.at(across, up)));
        }
        for ((points, pen), nudge) in self.lines.iter().zip(pens).zip([-NUDGE, NUDGE]) {
            let nudge = easel.em(nudge);
            let plot = Room { left: plot.left + nudge, right: plot.right + nudge, ..plot };
            let intervals =
                points.iter().map(|it| [it.up.high, it.up.low].map(|up| plot.at(it.across, up)));
            easel.add(Shape::Band(intervals.collect(), pen.colour));
            pen.line(&mut easel, points.iter().map(|it| plot.at(it.across, it.up.value)));
            points.iter().for_each(|point| pen.point(&mut easel, plot, point, ""));
        }
        self.levels.iter().for_each(|point| levels.point(&mut easel, plot, point, ""));
        easel.drawing
    }

    /// From beginners to experts.
    fn name_the_bands(&self, easel: &mut Easel, plot: Room) {
        let palette = easel.canvas.palette;
        for (place, (band, ends)) in self.bands.iter().enumerate() {
            let [left, right] = ends.map(|along| plot.at(along, 0.0)[0]);
            let wash = palette.wash([0.05, 0.11][place % 2]);
            easel.add_behind(Shape::Block(Room { left, right, ..plot }, wash, 0.0));
            if easel.font.width(&band.to_string()) < right - left {
                let at = [(left + right) / 2.0, plot.top - easel.em(0.9)];
                easel.label(band.to_string(), at, Align::Middle, palette.soft);
            }
        }
    }
}
