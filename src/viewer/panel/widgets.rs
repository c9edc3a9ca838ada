//! Small widgets that several parts of the panel use. Those that act name their key.

use bevy_egui::egui::{
    self, Align, Button, Color32, ComboBox, Layout, Pos2, Response, RichText, Sense, Ui,
    WidgetInfo, WidgetText, WidgetType, vec2,
};
use pegline_rules::pegs::Colour;

use super::{Screen, keys, theme};
use crate::viewer::model::Action;
use crate::viewer::palette::{self, Rgb};

impl Screen<'_> {
    /// Sends `action` on a click, and gives the widget a tooltip with its key.
    pub(super) fn wire(
        &mut self,
        response: Response,
        tip: &str,
        action: impl Into<Action>,
    ) -> Response {
        let action = action.into();
        let tip =
            keys::key_of(&action).map_or_else(|| tip.to_owned(), |key| format!("{tip}  ({key})"));
        if response.clicked() {
            self.send(action);
        }
        response.on_hover_text(tip)
    }

    pub(super) fn button(
        &mut self,
        ui: &mut Ui,
        icon: &str,
        text: &str,
        tip: &str,
        action: impl Into<Action>,
    ) {
        let response = ui.button(format!("{icon}  {text}"));
        self.wire(response, tip, action);
    }

    /// An icon alone. Screen readers get `tip` as its name.
    pub(super) fn icon_button(
        &mut self,
        ui: &mut Ui,
        icon: &str,
        tip: &str,
        action: impl Into<Action>,
    ) {
        let response = ui.button(RichText::new(icon).size(16.0));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), tip));
        self.wire(response, tip, action);
    }

    pub(super) fn toggle(
        &mut self,
        ui: &mut Ui,
        on: bool,
        text: &str,
        tip: &str,
        action: impl Into<Action>,
    ) {
        let response = ui.add(Button::new(text).selected(on));
        self.wire(response, tip, action);
    }

    pub(super) fn text_button(
        &mut self,
        ui: &mut Ui,
        text: &str,
        tip: &str,
        action: impl Into<Action>,
    ) {
        self.toggle(ui, false, text, tip, action);
    }

    pub(super) fn menu_item(
        &mut self,
        ui: &mut Ui,
        icon: &str,
        text: &str,
        action: impl Into<Action>,
    ) {
        let action = action.into();
        let item = Button::new(format!("{icon}  {text}"))
            .shortcut_text(keys::key_of(&action).unwrap_or_default());
        if ui.add(item).clicked() {
            self.send(action);
        }
    }
}

/// A drop-down list. Returns the choice when it changes.
pub(super) fn choose<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: &str,
    current: T,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) -> Option<T> {
    let mut chosen = current;
    let list =
        ComboBox::from_id_salt(name).width(0.0).selected_text(label(current)).show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for option in options {
                if ui.selectable_value(&mut chosen, option, label(option)).clicked() {
                    ui.close();
                }
            }
        });
    list.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, name));
    (chosen != current).then_some(chosen)
}

pub(super) fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).font(theme::bold(13.0)).color(palette::DIM_TEXT));
}

pub(super) fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

pub(super) fn tinted(text: impl Into<String>, colour: Rgb) -> RichText {
    RichText::new(text).color(colour)
}

/// A line with `right` at its right end, and `left` in the room that remains.
pub(super) fn split_line(ui: &mut Ui, left: impl Into<WidgetText>, right: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            right(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(left).truncate())
            });
        });
    });
}

pub(super) fn ball_icon(ui: &mut Ui, colour: Colour) {
    let (rect, _) = ui.allocate_exact_size(vec2(14.0, 14.0), Sense::hover());
    paint_ball(ui.painter(), rect.center(), 6.0, colour);
}

/// The outline and the highlight keep a black ball from being lost on the panel.
pub(super) fn paint_ball(painter: &egui::Painter, centre: Pos2, radius: f32, colour: Colour) {
    let fill = if colour == Colour::Black { Color32::BLACK } else { palette::ball(colour).into() };
    // Plain discs come from a texture; a stroke would be a hundred triangles.
    painter.circle_filled(centre, radius + 0.5, palette::BACKDROP);
    painter.circle_filled(centre, radius - 0.5, fill);
    painter.circle_filled(
        centre - vec2(radius, radius) * 0.35,
        radius * 0.22,
        palette::DIM_TEXT.mix(palette::ball(colour), 0.3),
    );
}

/// A row of a long list, painted by `paint` and read out as `name`.
pub(super) fn list_row(
    ui: &mut Ui,
    height: f32,
    selected: bool,
    name: &str,
    paint: impl FnOnce(&egui::Painter, egui::Rect),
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

/// A list that lays out only the rows in view, and scrolls to `selected` when that changes.
pub(super) fn long_list(
    ui: &mut Ui,
    name: &str,
    row_height: f32,
    count: usize,
    selected: Option<usize>,
    mut row: impl FnMut(&mut Ui, usize),
) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let moved = has_changed(ui, name, selected);
    egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).animated(false).show_rows(
        ui,
        row_height,
        count,
        |ui, visible| {
            if let Some(selected) = selected.filter(|_| moved) {
                let top = ui.cursor().min
                    + vec2(0.0, (selected as f32 - visible.start as f32) * row_height);
                ui.scroll_to_rect(egui::Rect::from_min_size(top, vec2(1.0, row_height)), None);
            }
            visible.for_each(|index| row(ui, index));
        },
    );
}

/// Whether `value` differs from what it was when last asked about under `name`.
pub(super) fn has_changed<T: Clone + PartialEq + Send + Sync + 'static>(
    ui: &Ui,
    name: &str,
    value: T,
) -> bool {
    let id = egui::Id::new(name);
    ui.data_mut(|data| {
        let changed = data.get_temp(id).as_ref() != Some(&value);
        data.insert_temp(id, value);
        changed
    })
}

/// Paints one line, cut short with an ellipsis at `width`. Returns the room that it took.
pub(super) fn paint_text(
    painter: &egui::Painter,
    at: Pos2,
    align: egui::Align2,
    text: &str,
    size: f32,
    colour: Rgb,
    width: f32,
) -> egui::Rect {
    let mut job = egui::text::LayoutJob::simple_singleline(
        text.to_owned(),
        egui::FontId::proportional(size),
        colour.into(),
    );
    job.wrap = egui::text::TextWrapping::truncate_at_width(width);
    let galley = painter.layout_job(job);
    let rect = align.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, colour.into());
    rect
}

/// Whether Enter was pressed in a text field.
pub(super) fn was_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}
