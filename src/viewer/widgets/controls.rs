//! Widgets that send an action, and name its key.

use bevy_egui::egui::{Button, Rect, Response, RichText, Ui, WidgetInfo, WidgetType};
use egui_phosphor::regular as icon;

use super::keys::Keymap;
use super::lines::split_line;
use crate::viewer::action::{Effects, Routed};
use crate::viewer::history::Undoing;

/// A view's one way to change anything. It collects what one frame asks for.
pub(crate) struct Controls<'a> {
    pub(crate) keymap: &'a Keymap,
    /// The name of the drawer that is open, for the switches that show it.
    pub(crate) open_drawer: Option<&'static str>,
    pub(crate) actions: Effects,
    /// Where each stage is to be drawn, in points.
    pub(crate) stages: Vec<Rect>,
}

impl<'a> Controls<'a> {
    pub(crate) fn new(keymap: &'a Keymap) -> Self {
        Self { keymap, open_drawer: None, actions: Effects::NONE, stages: Vec::new() }
    }

    pub(crate) fn send(&mut self, action: impl Into<Effects>) {
        self.actions.push(action);
    }

    /// Sends `action` on a click, and gives the widget a tooltip with its key.
    pub(crate) fn wire(
        &mut self,
        response: Response,
        tip: &str,
        action: impl Routed + PartialEq,
    ) -> Response {
        let response = response.on_hover_ui(|ui| {
            ui.set_max_width(ui.spacing().tooltip_width);
            let key = self.keymap.key_of(&action);
            ui.label(key.map_or_else(|| tip.to_owned(), |key| format!("{tip}  ({key})")));
        });
        if response.clicked() {
            self.send(action);
        }
        response
    }

    pub(crate) fn button(
        &mut self,
        ui: &mut Ui,
        icon: &str,
        text: &str,
        tip: &str,
        action: impl Routed + PartialEq,
    ) {
        let response = ui.button(format!("{icon}  {text}"));
        self.wire(response, tip, action);
    }

    /// An icon alone. Screen readers get `tip` as its name.
    pub(crate) fn icon_button(
        &mut self,
        ui: &mut Ui,
        icon: &str,
        tip: &str,
        action: impl Routed + PartialEq,
    ) {
        let response = ui.button(RichText::new(icon).size(16.0));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), tip));
        self.wire(response, tip, action);
    }

    pub(crate) fn undo_buttons(&mut self, ui: &mut Ui, can: impl Fn(Undoing) -> bool) {
        for (symbol, name, way) in [
            (icon::ARROW_U_UP_LEFT, "Undo", Undoing::Undo),
            (icon::ARROW_U_UP_RIGHT, "Redo", Undoing::Redo),
        ] {
            ui.add_enabled_ui(can(way), |ui| self.icon_button(ui, symbol, name, way));
        }
    }

    pub(crate) fn toggle(
        &mut self,
        ui: &mut Ui,
        on: bool,
        text: &str,
        tip: &str,
        action: impl Routed + PartialEq,
    ) {
        let response = ui.add(Button::new(text).selected(on));
        self.wire(response, tip, action);
    }

    pub(crate) fn text_button(
        &mut self,
        ui: &mut Ui,
        text: &str,
        tip: &str,
        action: impl Routed + PartialEq,
    ) {
        self.toggle(ui, false, text, tip, action);
    }

    pub(crate) fn menu_item(
        &mut self,
        ui: &mut Ui,
        icon: &str,
        text: &str,
        action: impl Routed + PartialEq,
    ) {
        let item = Button::new(format!("{icon}  {text}"))
            .shortcut_text(self.keymap.key_of(&action).unwrap_or_default());
        if ui.add(item).clicked() {
            self.send(action);
        }
    }

    /// A heading, and a cross that sends `close`.
    pub(crate) fn closable(
        &mut self,
        ui: &mut Ui,
        title: RichText,
        close: impl Routed + PartialEq,
    ) {
        split_line(ui, title, |ui| self.icon_button(ui, icon::X, "Close", close));
    }
}
