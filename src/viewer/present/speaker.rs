//! The speaker's own window: the notes, the next slide and a timer.

use bevy_egui::egui::{
    Align, CentralPanel, Label, Layout, Panel, Rect, RichText, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, vec2,
};
use egui_phosphor::regular as icon;
use pegline_report::Words;

use super::actions::Presenting;
use super::slide::{Boards, Slide};
use super::state::Presenter;
use crate::viewer::compare::Comparison;
use crate::viewer::palette;
use crate::viewer::widgets::theme::{self, fixed};
use crate::viewer::widgets::{Controls, note, tinted};

const NOTES_SIZE: f32 = 22.0;

/// Returns the room of the notes, where something may float without covering a button.
pub(crate) fn speaker(
    ui: &mut Ui,
    controls: &mut Controls,
    presenter: &Presenter,
    comparison: &Comparison,
    screens: usize,
) -> Rect {
    let (study, ranking, index) = (comparison.study(), comparison.ranking(), presenter.index());
    fixed(Panel::bottom("speaker's controls"))
        .show(ui, |ui| ui.horizontal(|ui| buttons(ui, controls, presenter, screens)));
    fixed(Panel::right("slides")).exact_size(0.4 * ui.available_width()).show(ui, |ui| {
        let width =
            ui.available_width().min((ui.available_height() / 2.0 - 34.0) * 16.0 / 9.0).max(16.0);
        for (name, index) in [("Now", index), ("Next", index + 1)] {
            let Some(slide) = study.talk.get(index) else {
                return drop(note(ui, "This is the last slide."));
            };
            note(ui, name);
            let (room, _) = ui.allocate_exact_size(vec2(width, width * 9.0 / 16.0), Sense::hover());
            let slide = Slide { slide, study, ranking, number: String::new() };
            ui.push_id(name, |ui| slide.show(ui, room, Boards::Sketched));
            ui.painter().rect_stroke(room, 2, Stroke::new(1.0, theme::RAISED), StrokeKind::Outside);
        }
    });
    let room = ui.available_rect_before_wrap();
    CentralPanel::default().frame(theme::panel().inner_margin(18)).show(ui, |ui| {
        let Some(slide) = study.talk.get(index) else { return };
        let Words { heading, notes, .. } = Words::of(slide, study, ranking);
        let heading = format!("{} / {}   {heading}", index + 1, study.talk.len());
        ui.add(Label::new(RichText::new(heading).heading().weak()).truncate());
        ScrollArea::vertical().id_salt(index).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.6 * NOTES_SIZE;
            notes.lines().for_each(|line| drop(ui.label(RichText::new(line).size(NOTES_SIZE))));
            if notes.trim().is_empty() {
                note(ui, "This slide has no notes.");
            }
        });
    });
    room
}

fn buttons(ui: &mut Ui, controls: &mut Controls, presenter: &Presenter, screens: usize) {
    let seconds = presenter.time_taken().as_secs();
    ui.label(
        RichText::new(format!("{}:{:02}", seconds / 60, seconds % 60)).font(theme::bold(30.0)),
    );
    controls.icon_button(ui, icon::TIMER, "Start the timer again", Presenting::RestartTimer);
    if presenter.is_blank {
        ui.label(tinted("The audience's screen is blank.", palette::DANGER));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        controls.icon_button(ui, icon::ARROW_RIGHT, "Next slide", Presenting::NEXT);
        controls.icon_button(ui, icon::ARROW_LEFT, "Previous slide", Presenting::PREVIOUS);
        if screens > 1 {
            let tip = "Put the slides on this screen, and this window on theirs";
            controls.button(ui, icon::SWAP, "Swap screens", tip, Presenting::SwapScreens);
        }
    });
}
