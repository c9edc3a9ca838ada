//! Lists of any length.

use bevy_egui::egui::scroll_area::ScrollSource;
use bevy_egui::egui::{
    Painter, Rect, Response, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use super::lines::has_changed;
use super::theme;

/// A row of a long list, painted by `paint` and read out as `name`.
pub(crate) fn list_row(
    ui: &mut Ui,
    height: f32,
    selected: bool,
    name: &str,
    paint: impl FnOnce(&Painter, Rect),
) -> Response {
    // The arrow keys walk these lists; Tab would take for ever.
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, selected, name));
    if selected || response.hovered() {
        ui.painter().rect_filled(rect, 6, if selected { theme::SELECTED } else { theme::RAISED });
    }
    paint(&ui.painter_at(rect), rect.shrink2(vec2(8.0, 0.0)));
    response
}

/// A list that lays out only the rows in view, and scrolls to `selected` when that or the
/// list's room changes.
pub(crate) fn long_list(
    ui: &mut Ui,
    name: &str,
    row_height: f32,
    count: usize,
    selected: Option<usize>,
    row: impl FnMut(&mut Ui, usize),
) {
    rows_in(ScrollArea::vertical(), ui, name, row_height, count, selected, row);
}

/// A long list that leaves the wheel to its owner.
pub(crate) fn stepped_list(
    ui: &mut Ui,
    name: &str,
    row_height: f32,
    count: usize,
    selected: Option<usize>,
    row: impl FnMut(&mut Ui, usize),
) {
    let sources = ScrollSource { mouse_wheel: false, ..ScrollSource::default() };
    let area = ScrollArea::vertical().scroll_source(sources);
    rows_in(area, ui, name, row_height, count, selected, row);
}

fn rows_in(
    area: ScrollArea,
    ui: &mut Ui,
    name: &str,
    row_height: f32,
    count: usize,
    selected: Option<usize>,
    mut row: impl FnMut(&mut Ui, usize),
) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let moved = has_changed(ui, name, (selected, ui.available_height()));
    area.id_salt(name).auto_shrink(false).animated(false).show_rows(
        ui,
        row_height,
        count,
        |ui, visible| {
            if let Some(selected) = selected.filter(|_| moved) {
                let top = ui.cursor().min
                    + vec2(0.0, (selected as f32 - visible.start as f32) * row_height);
                ui.scroll_to_rect(Rect::from_min_size(top, vec2(1.0, row_height)), None);
            }
            visible.for_each(|index| row(ui, index));
        },
    );
}
