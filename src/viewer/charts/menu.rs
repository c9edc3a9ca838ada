use bevy_egui::egui::{Ui, WidgetInfo, WidgetType};
use egui_phosphor::regular as icon;
use pegline_lab::Chart;

use crate::viewer::widgets::Controls;

/// What can be done with any chart.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Charting {
    AddToTalk(Chart),
    AskWhere(Chart),
}

pub(crate) fn chart_menu(ui: &mut Ui, controls: &mut Controls, chart: &Chart) {
    let menu = ui.menu_button(icon::EXPORT, |ui| {
        controls.menu_item(
            ui,
            icon::PRESENTATION,
            "Add to the talk",
            Charting::AddToTalk(chart.clone()),
        );
        controls.menu_item(
            ui,
            icon::IMAGE,
            "Save as SVG or PNG…",
            Charting::AskWhere(chart.clone()),
        );
    });
    let name = "Use this chart";
    menu.response
        .on_hover_text(name)
        .widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
}
