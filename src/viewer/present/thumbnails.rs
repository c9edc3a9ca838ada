//! The slides in small, to select and to drag into order.

use bevy_egui::egui::{
    Align2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};

use super::actions::Presenting;
use super::slide::{Boards, Slide};
use crate::viewer::compare::Comparison;
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, Lettering, has_changed, theme};

const NUMBER_WIDTH: f32 = 20.0;
const GAP: f32 = 8.0;

pub(super) fn thumbnails(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    selected: usize,
) {
    let (study, ranking) = (comparison.study(), comparison.ranking());
    let talk = &study.talk;
    ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
        let width = (ui.available_width() - NUMBER_WIDTH - 4.0).max(16.0);
        let pitch = width * 9.0 / 16.0 + GAP;
        let (all, _) = ui.allocate_exact_size(
            vec2(ui.available_width(), pitch * talk.len() as f32),
            Sense::hover(),
        );
        let place = |index: usize| {
            let corner = all.min + vec2(NUMBER_WIDTH, index as f32 * pitch + GAP / 2.0);
            Rect::from_min_size(corner, vec2(width, pitch - GAP))
        };
        if has_changed(ui, "selected slide", selected) {
            ui.scroll_to_rect(place(selected).expand(GAP), None);
        }
        let mut target = None;
        for (index, slide) in talk.iter().enumerate() {
            let room = place(index);
            if ui.is_rect_visible(room) {
                ui.push_id(index, |ui| {
                    Slide { slide, study, ranking, number: String::new() }.show(
                        ui,
                        room,
                        Boards::Sketched,
                    )
                });
                let stroke = if index == selected {
                    Stroke::new(2.0, palette::POINTER)
                } else {
                    Stroke::new(1.0, theme::RAISED)
                };
                ui.painter().rect_stroke(room, 2, stroke, StrokeKind::Outside);
                let number = Lettering::new((index + 1).to_string(), 12.0, palette::DIM_TEXT);
                number.paint(ui.painter(), room.left_top() - vec2(6.0, 0.0), Align2::RIGHT_TOP);
            }
            let response =
                ui.interact(room, ui.id().with(("slide", index)), Sense::click_and_drag());
            response.widget_info(|| {
                WidgetInfo::selected(
                    WidgetType::Button,
                    true,
                    index == selected,
                    format!("Slide {}", index + 1),
                )
            });
            if response.clicked() {
                controls.send(Presenting::Select(index));
            }
            let held = response
                .interact_pointer_pos()
                .filter(|_| response.dragged() || response.drag_stopped());
            let Some(pointer) = held else { continue };
            let to = (((pointer.y - all.top()) / pitch) as usize).min(talk.len() - 1);
            if response.drag_stopped() {
                controls.send((to != index).then_some(Presenting::Move { from: index, to }));
            } else {
                target = Some(if to > index {
                    place(to).bottom() + GAP / 2.0
                } else {
                    place(to).top() - GAP / 2.0
                });
                // Near an end of the list, it scrolls on.
                ui.scroll_to_rect(
                    Rect::from_center_size(pointer, vec2(1.0, GAP)).intersect(all),
                    None,
                );
            }
        }
        if let Some(y) = target {
            ui.painter().hline(place(0).x_range(), y, Stroke::new(3.0, palette::ACCENT));
        }
    });
}
