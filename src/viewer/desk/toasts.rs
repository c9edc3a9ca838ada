//! Errors, messages and progress, floating at the bottom right.

use bevy_egui::egui::{
    Align, Align2, Area, Id, Label, Layout, Order, ProgressBar, Rect, Stroke, Ui, vec2,
};
use egui_phosphor::regular as icon;

use super::dialog::Close;
use super::notice::Notice;
use crate::viewer::jobs::{Agenda, Tracking};
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, Voiced, split_line, theme, tinted};

const WIDTH: f32 = 360.0;

pub(crate) fn notices(
    ui: &mut Ui,
    room: Rect,
    controls: &mut Controls,
    notices: &[Notice],
    agenda: &Agenda,
) {
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        Area::new(Id::new("drop")).anchor(Align2::CENTER_CENTER, vec2(0.0, 0.0)).show(
            ui.ctx(),
            |ui| {
                theme::card().show(ui, |ui| ui.heading("Drop to open"));
            },
        );
    }
    if notices.is_empty() && agenda.activities().is_empty() {
        return;
    }
    let corner = room.right_bottom() - vec2(10.0, 10.0);
    let area = Area::new(Id::new("notices"))
        .order(Order::Middle)
        .pivot(Align2::RIGHT_BOTTOM)
        .fixed_pos(corner);
    area.fade_in(false).show(ui.ctx(), |ui| {
        ui.set_width(WIDTH);
        for notice in notices {
            let colour = if notice.is_error { palette::DANGER } else { palette::POINTER };
            theme::card()
                .stroke(Stroke::new(1.0, colour))
                .show(ui, |ui| toast(ui, controls, notice));
        }
        for activity in agenda.activities() {
            theme::card().show(ui, |ui| {
                split_line(ui, &activity.label, |ui| {
                    controls.icon_button(ui, icon::X, "Cancel", Tracking::End(activity.id))
                });
                ui.add(ProgressBar::new(activity.progress).desired_height(6.0));
            });
        }
    });
}

fn toast(ui: &mut Ui, controls: &mut Controls, notice: &Notice) {
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        controls.icon_button(ui, icon::X, "Dismiss", Close::Notice(notice.text.clone()));
        ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
            let (symbol, colour) = if notice.is_error {
                (icon::WARNING, palette::DANGER)
            } else {
                (icon::INFO, palette::POINTER)
            };
            ui.label(tinted(symbol, colour).size(17.0));
            let text = if notice.names_sides { ui.say(&notice.text) } else { notice.text.clone() };
            ui.add(Label::new(text).wrap());
        });
    });
    if let Some(remedy) = &notice.remedy {
        ui.push_id(&notice.text, |ui| remedy.show(ui, controls));
    }
}
