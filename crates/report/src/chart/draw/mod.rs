//! A [`ChartLayout`] as shapes. No label is put where a figure or another label could be.

mod curve;
mod frame;
mod grid;
mod map;
mod pen;
mod plot;

use super::ChartLayout;
use crate::{Canvas, Drawing};

impl<'study> ChartLayout<'study> {
    /// With its legend, and no other words.
    pub fn draw(&self, canvas: Canvas) -> Drawing<'study> {
        match self {
            Self::Curve(chart) => chart.draw(canvas),
            Self::Plot(chart) => chart.draw(canvas),
            Self::Grid(chart) => chart.draw(canvas),
            Self::Map(chart) => chart.draw(canvas),
        }
    }
}
