//! The wheel as steps, not as scrolling.

use bevy_egui::egui::{Event, Id, MouseWheelUnit, Rect, Ui};

/// How far a trackpad moves for one step.
const POINTS_PER_STEP: f32 = 40.0;

/// How many steps down the wheel has turned over `rect` in this frame.
pub(crate) fn wheel_steps(ui: &Ui, rect: Rect) -> isize {
    if !ui.rect_contains_pointer(rect) {
        return 0;
    }
    let turn = |event: &Event| match *event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => -delta.y / POINTS_PER_STEP,
        Event::MouseWheel { delta, .. } => -delta.y,
        _ => 0.0,
    };
    let turned: f32 = ui.input(|input| input.events.iter().map(turn).sum());
    ui.data_mut(|data| {
        let owed = data.get_temp_mut_or_default::<f32>(Id::new("wheel"));
        let whole = (*owed + turned).trunc();
        *owed += turned - whole;
        whole as isize
    })
}
