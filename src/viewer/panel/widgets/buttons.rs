//! Widgets that send an action, and name its key.

use bevy_egui::egui::{Button, Response, RichText, Ui, WidgetInfo, WidgetType};

use crate::viewer::model::Action;
use crate::viewer::panel::{Screen, keys};

impl Screen<'_> {
    /// Sends `action` on a click, and gives the widget a tooltip with its key.
    pub(in crate::viewer::panel) fn wire(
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

    pub(in crate::viewer::panel) fn button(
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
    pub(in crate::viewer::panel) fn icon_button(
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

    pub(in crate::viewer::panel) fn toggle(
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

    pub(in crate::viewer::panel) fn text_button(
        &mut self,
        ui: &mut Ui,
        text: &str,
        tip: &str,
        action: impl Into<Action>,
    ) {
        self.toggle(ui, false, text, tip, action);
    }

    pub(in crate::viewer::panel) fn menu_item(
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
