//! The axes and the legend of curves, plots and the map.

use super::pen::Pen;
use crate::shapes::Easel;
use crate::{Align, Room, Shape};

/// The height of a plot that is left to choose it, as a share of its width.
const USUAL_HEIGHT: f64 = 0.42;

#[derive(Default)]
pub(super) struct Frame<'a> {
    pub(super) across: &'a [(f64, String)],
    pub(super) up: &'a [(f64, String)],
    /// What the figures along the bottom count.
    pub(super) unit: Option<&'a str>,
    pub(super) legend: Vec<(Pen, String)>,
    /// Kept for the legend even if it needs fewer, so that the plot stays put while that changes.
    pub(super) legend_lines: usize,
}

/// Something at a distance from the left, on one of several lines.
type Placed<T> = (f64, usize, T);

impl Frame<'_> {
    /// Returns the room between the axes. A line above it is free.
    pub(super) fn draw(&self, easel: &mut Easel) -> Room {
        let (canvas, line, gap) = (easel.canvas, easel.font.line(), easel.em(0.4));
        let left = easel.font.widest(self.up.iter().map(|it| &it.1)) + gap;
        let mut plot = Room { left, top: 1.5 * line, right: canvas.width - gap, bottom: 0.0 };
        let (ticks, tick_lines) = self.ticks(easel, plot);
        let (keys, key_lines) = self.keys(easel);
        let first_key = tick_lines + usize::from(self.unit.is_some());
        let below = 2.0 * gap + line * (first_key + key_lines.max(self.legend_lines)) as f64;
        let usual = plot.top + USUAL_HEIGHT * canvas.width;
        plot.bottom = canvas.height.map_or(usual, |it| (it - below).max(plot.top + 3.0 * line));
        easel.reach([0.0, plot.bottom + below]);
        easel.drawing.plot = plot;

        self.levels(easel, plot);
        let (soft, y) = (canvas.palette.soft, |row| plot.bottom + gap + line * (row as f64 + 0.5));
        for (x, row, text) in ticks {
            easel.label(text, [x, y(row)], Align::Middle, soft);
        }
        if let Some(unit) = self.unit {
            easel.label(unit, [plot.right, y(tick_lines)], Align::End, soft);
        }
        for (x, row, (pen, lines)) in keys {
            let y = y(first_key + row) + gap;
            easel.add(Shape::Marker(pen.marker(easel, [x + easel.em(0.5), y])));
            easel.lines(&lines, [x + line, y], Align::Start, canvas.palette.ink);
        }
        plot
    }

    /// The lines across, but for one whose label would touch the last.
    fn levels(&self, easel: &mut Easel, plot: Room) {
        let (palette, mut last) = (easel.canvas.palette, f64::INFINITY);
        for (height, text) in self.up {
            let ends @ [[x, y], _] = [0.0, 1.0].map(|along| plot.at(along, *height));
            if last - y >= easel.font.line() {
                easel.add(Shape::Line(ends.into(), easel.stroke(palette.wash(0.3), 0.07)));
                easel.label(text, [x - easel.em(0.4), y], Align::End, palette.soft);
                last = y;
            }
        }
    }

    /// Each label along the bottom goes on the first line that has room for it.
    fn ticks(&self, easel: &Easel, plot: Room) -> (Vec<Placed<&str>>, usize) {
        let mut ends = Vec::new();
        let ticks = Vec::from_iter(self.across.iter().map(|(along, text)| {
            let half = easel.font.width(text) / 2.0;
            let x = plot.at(*along, 0.0)[0].min(easel.canvas.width - half).max(half);
            let row = ends.iter().position(|&end| end <= x - half).unwrap_or(ends.len());
            ends.resize(ends.len().max(row + 1), 0.0);
            ends[row] = x + half + easel.em(0.3);
            (x, row, text.as_str())
        }));
        (ticks, ends.len())
    }

    /// The legend flows like text.
    fn keys(&self, easel: &Easel) -> (Vec<Placed<(Pen, Vec<String>)>>, usize) {
        let (canvas, font, mut x, mut row) = (easel.canvas, easel.font, 0.0, 0);
        let keys = Vec::from_iter(self.legend.iter().map(|(pen, name)| {
            let lines = font.wrap(&canvas.voice.say(name), canvas.width - font.line());
            let width = font.line() + font.widest(&lines);
            if x > 0.0 && x + width > canvas.width {
                (x, row) = (0.0, row + 1);
            }
            let place = (x, row);
            (x, row) = (x + width + font.size, row + lines.len().saturating_sub(1));
            (place.0, place.1, (*pen, lines))
        }));
        (keys, row + 1)
    }
}
