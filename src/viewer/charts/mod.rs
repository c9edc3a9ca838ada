//! Draws the report's charts with egui, at any size: for Compare, for slides and for thumbnails.

mod canvas;
mod curve;
mod grid;
mod map;
mod menu;
mod plot;
mod shading;

use pegline_report::ChartLayout;

pub(crate) use self::canvas::{Canvas, Clicked, at};
pub(crate) use self::map::draw_map;
pub(crate) use self::menu::{Charting, chart_menu};
pub(crate) use self::shading::shade_colour;

/// Fills the canvas, with a legend along its bottom.
pub(crate) fn draw<'study>(
    canvas: &Canvas,
    layout: &ChartLayout<'study>,
) -> Option<Clicked<'study>> {
    match layout {
        ChartLayout::Curve(chart) => curve::draw(canvas, chart).map(Clicked::Contestant),
        ChartLayout::Plot(plot) => plot::draw(canvas, plot).map(Clicked::Game),
        ChartLayout::Grid(grid) => {
            grid::draw(canvas, grid);
            None
        }
        ChartLayout::Map(chart) => {
            draw_map(canvas, chart);
            None
        }
    }
}
