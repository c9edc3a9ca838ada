//! Errors, messages and progress, floating at the bottom right.

use bevy_egui::egui::{
    Align, Align2, Area, Id, Label, Layout, Order, ProgressBar, Stroke, Ui, vec2,
};
use egui_phosphor::regular as icon;

use super::dialogs::format_choice;
use super::widgets::{split_line, tinted};
use super::{Screen, theme};
use crate::viewer::model::{Action, Filing, Notice};
use crate::viewer::palette;

const WIDTH: f32 = 360.0;

impl Screen<'_> {
    pub(super) fn notices(&mut self, ui: &mut Ui) {
        if ui.input(|input| !input.raw.hovered_files.is_empty()) {
            Area::new(Id::new("drop")).anchor(Align2::CENTER_CENTER, vec2(0.0, 0.0)).show(
                ui.ctx(),
                |ui| {
                    theme::card().show(ui, |ui| ui.heading("Drop to open"));
                },
            );
        }
        if self.model.notices().is_empty() && self.model.activities().is_empty() {
            return;
        }
        let room = self.shown.stages.last().copied().unwrap_or(ui.ctx().content_rect());
        let corner = room.right_bottom() - vec2(10.0, 10.0);
        let area = Area::new(Id::new("notices"))
            .order(Order::Middle)
            .pivot(Align2::RIGHT_BOTTOM)
            .fixed_pos(corner);
        area.fade_in(false).show(ui.ctx(), |ui| {
            ui.set_width(WIDTH);
            for notice in self.model.notices() {
                let colour = if notice.is_error { palette::DANGER } else { palette::POINTER };
                theme::card()
                    .stroke(Stroke::new(1.0, colour))
                    .show(ui, |ui| self.notice(ui, notice));
            }
            for activity in self.model.activities() {
                theme::card().show(ui, |ui| {
                    split_line(ui, &activity.label, |ui| {
                        self.icon_button(ui, icon::X, "Cancel", Filing::Cancel(activity.id))
                    });
                    ui.add(ProgressBar::new(activity.progress).desired_height(6.0));
                });
            }
        });
    }

    fn notice(&mut self, ui: &mut Ui, notice: &Notice) {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            self.icon_button(ui, icon::X, "Dismiss", Action::DismissNotice(notice.clone()));
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                let (symbol, colour) = if notice.is_error {
                    (icon::WARNING, palette::DANGER)
                } else {
                    (icon::INFO, palette::POINTER)
                };
                ui.label(tinted(symbol, colour).size(17.0));
                ui.add(Label::new(&notice.text).wrap());
            });
        });
        if let Some((source, fitting)) = &notice.reopen {
            let id = ui.id().with(&notice.text);
            let mut format = ui.data(|data| data.get_temp(id)).unwrap_or(*fitting);
            ui.horizontal(|ui| {
                format = format_choice(ui, format).unwrap_or(format);
                ui.data_mut(|data| data.insert_temp(id, format));
                self.toggle(
                    ui,
                    true,
                    "Read it so",
                    "Open the log again in this notation",
                    Filing::OpenAs(source.clone(), format),
                );
            });
        }
    }
}
