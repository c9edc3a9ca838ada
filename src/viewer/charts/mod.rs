//! Paints the report's shapes with egui: charts for Compare, and slides.

mod menu;
mod pictures;
mod placement;

use bevy_egui::egui::Rect;
use pegline_report::{Canvas, Palette, Shade, Voice};

pub(crate) use self::menu::{Charting, chart_menu};
pub(crate) use self::pictures::paint_picture;
pub(crate) use self::placement::Placement;
use crate::viewer::palette::Rgb;

/// For a chart among the panels.
pub(crate) fn canvas(room: Rect, voice: &Voice) -> Canvas<'_> {
    let [width, height] = [room.width(), room.height()].map(|side| f64::from(side.max(1.0)));
    Canvas { width, height: Some(height), text: 12.0, palette: Palette::DARK, voice }
}

pub(crate) fn shade_colour(shade: Shade) -> Rgb {
    Palette::DARK.cell(shade).into()
}
