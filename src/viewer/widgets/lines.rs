//! Widgets of one line.

use bevy_egui::egui::{
    self, Align, ComboBox, Layout, Response, RichText, Ui, WidgetInfo, WidgetText, WidgetType,
};

use super::theme;
use crate::viewer::palette::{self, Rgb};

/// A drop-down list. Returns the choice when it changes.
pub(crate) fn choose<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: &str,
    current: T,
    options: impl IntoIterator<Item = T>,
    label: impl Fn(T) -> String,
) -> Option<T> {
    choose_with_more(ui, name, current, options, Vec::new(), label)
}

/// The same, with further options behind “More”.
pub(crate) fn choose_with_more<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: &str,
    current: T,
    options: impl IntoIterator<Item = T>,
    more: Vec<T>,
    label: impl Fn(T) -> String,
) -> Option<T> {
    let mut chosen = current;
    let mut offer = |ui: &mut Ui, options: Vec<T>| {
        // Close enough for all the boards to be seen at once.
        let spacing = ui.spacing_mut();
        (spacing.item_spacing.y, spacing.button_padding.y, spacing.interact_size.y) =
            (0.0, 2.0, 22.0);
        for option in options {
            if ui.selectable_value(&mut chosen, option, label(option)).clicked() {
                ui.close();
            }
        }
    };
    let list =
        ComboBox::from_id_salt(name).width(0.0).selected_text(label(current)).show_ui(ui, |ui| {
            offer(ui, Vec::from_iter(options));
            if !more.is_empty() {
                ui.menu_button("More", |ui| offer(ui, more));
            }
        });
    list.response.widget_info(|| WidgetInfo::labeled(WidgetType::ComboBox, true, name));
    (chosen != current).then_some(chosen)
}

pub(crate) fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).font(theme::bold(13.0)).color(palette::DIM_TEXT));
}

pub(crate) fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().weak())
}

pub(crate) fn tinted(text: impl Into<String>, colour: Rgb) -> RichText {
    RichText::new(text).color(colour)
}

/// A line with `right` at its right end, and `left` in the room that remains.
pub(crate) fn split_line(ui: &mut Ui, left: impl Into<WidgetText>, right: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            right(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(left).truncate())
            });
        });
    });
}

/// Whether `value` differs from what it was when last asked about under `name`.
pub(crate) fn has_changed<T: Clone + PartialEq + Send + Sync + 'static>(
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

/// Whether Enter was pressed in a text field.
pub(crate) fn was_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

/// A few lines of text, in which Shift+Enter breaks a line. Says whether Enter was pressed.
pub(crate) fn note_editor(ui: &mut Ui, text: &mut String, hint: &str, takes_focus: bool) -> bool {
    const MOST_CHARS: usize = 10_000;
    let line_break = egui::KeyboardShortcut::new(egui::Modifiers::SHIFT, egui::Key::Enter);
    let editor = egui::TextEdit::multiline(text).hint_text(hint).return_key(line_break);
    let editor = editor.char_limit(MOST_CHARS).desired_rows(3).desired_width(f32::INFINITY);
    let area = egui::ScrollArea::vertical().max_height(160.0);
    let field = area.show(ui, |ui| ui.add(editor.margin(5))).inner;
    if takes_focus {
        field.request_focus();
    }
    field.has_focus()
        && ui.input(|input| input.key_pressed(egui::Key::Enter) && !input.modifiers.shift)
}
