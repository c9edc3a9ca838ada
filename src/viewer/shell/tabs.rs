use bevy_egui::egui::Ui;

use crate::viewer::session::DRAWERS;
use crate::viewer::stage::{Place, Stage};
use crate::viewer::widgets::Controls;

/// The buttons of the drawers that have theirs in `place`.
pub(super) fn tabs(ui: &mut Ui, controls: &mut Controls, stage: &Stage, place: Place) {
    let script = stage.script();
    for &(drawer, _) in DRAWERS {
        if let Some(tab) = drawer.tab.filter(|tab| tab.place == place && (drawer.suits)(script)) {
            let label = format!("{}  {}", tab.icon, (tab.label)(script.kind()));
            controls.toggle(ui, drawer.is_open(controls), &label, tab.tip, drawer);
        }
    }
}
