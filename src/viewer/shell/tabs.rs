use bevy_egui::egui::Ui;

use crate::viewer::session::DRAWERS;
use crate::viewer::stage::{Place, Theatre};
use crate::viewer::widgets::Controls;

/// The buttons of the drawers that have theirs in `place`.
pub(super) fn tabs(ui: &mut Ui, controls: &mut Controls, theatre: &Theatre, place: Place) {
    let script = theatre.stage().script();
    for &(drawer, _) in DRAWERS {
        if let Some(tab) = drawer.tab.filter(|tab| tab.place == place && (drawer.suits)(script)) {
            let label = format!("{}  {}", tab.icon, (tab.label)(script.kind()));
            controls.toggle(ui, theatre.drawer() == Some(drawer), &label, tab.tip, drawer);
        }
    }
}
