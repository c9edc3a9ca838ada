use bevy_egui::egui::Key;
use egui_phosphor::regular as icon;

use super::script::game;
use crate::viewer::stage::{Drawer, Place, Tab};
use crate::viewer::widgets::keys::Group;

/// Declared here, since Compare opens it too.
pub(crate) const TOY: Drawer = Drawer {
    name: "Design the toy",
    width: |_| 286.0,
    suits: |script| game(script).is_some(),
    tab: Some(&Tab {
        place: Place::InPlay,
        icon: icon::RULER,
        label: |_| "Design the toy",
        tip: "Set its sizes and materials, and export pictures and models",
        key: (Group::Play, Key::I),
    }),
};
