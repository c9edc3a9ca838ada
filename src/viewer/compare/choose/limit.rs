//! One limit of the brief, to drag or to type.

use bevy_egui::egui::{DragValue, Slider, SliderClamping, Ui, WidgetInfo, WidgetType};

use crate::viewer::widgets::split_line;

/// The slider's far end is no limit.
pub(super) struct Limit {
    name: &'static str,
    unit: &'static str,
    range: [f64; 2],
    /// Of a slider. Any number can be typed.
    step: f64,
}

pub(super) const MINUTES: Limit =
    Limit { name: "Longest game", unit: " min", range: [1.0, 40.0], step: 0.5 };
pub(super) const BALLS: Limit =
    Limit { name: "Most balls", unit: "", range: [10.0, 520.0], step: 2.0 };
pub(super) const BASE: Limit =
    Limit { name: "Widest base", unit: " cm", range: [8.0, 50.0], step: 1.0 };

impl Limit {
    /// What a drag to `figure` sets.
    pub(super) fn dragged_to(&self, figure: f64) -> Option<f64> {
        let [least, none] = self.range;
        (figure < none).then(|| ((figure / self.step).round() * self.step).max(least))
    }

    /// Gives the new limit when it changes.
    pub(super) fn show(&self, ui: &mut Ui, limit: Option<f64>) -> Option<Option<f64>> {
        let ([least, none], mut changed) = (self.range, None);
        ui.add_space(3.0);
        split_line(ui, self.name, |ui| {
            let mut typed = limit.unwrap_or(none);
            let field = DragValue::new(&mut typed)
                .range(0.1..=f64::from(u16::MAX))
                .clamp_existing_to_range(false)
                .speed(self.step / 4.0)
                .update_while_editing(false)
                .suffix(if limit.is_some() { self.unit } else { "" })
                .custom_formatter(|it, _| {
                    limit.map_or("any".to_owned(), |_| tenths(it).to_string())
                });
            let field = ui.add(field);
            field.widget_info(|| WidgetInfo::labeled(WidgetType::DragValue, true, self.name));
            changed = field.changed().then_some(Some(tenths(typed)));
        });
        let mut slid = limit.unwrap_or(none);
        ui.spacing_mut().slider_width = ui.available_width();
        let slider = Slider::new(&mut slid, least..=none).logarithmic(true).smart_aim(false);
        let slider = ui.add(slider.clamping(SliderClamping::Edits).show_value(false));
        slider.widget_info(|| WidgetInfo::slider(true, slid, self.name));
        // An arrow key moves it by less than a step.
        let is_pointed = ui.input(|it| it.pointer.any_down() || it.pointer.any_released());
        let nudge = if is_pointed { 0.0 } else { (slid - limit.unwrap_or(none)).signum() };
        changed.or(slider.changed().then(|| self.dragged_to(slid + 0.49 * nudge * self.step)))
    }
}

pub(super) fn tenths(figure: f64) -> f64 {
    (10.0 * figure).round() / 10.0
}
