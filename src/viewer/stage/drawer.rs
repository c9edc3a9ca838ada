use bevy_egui::egui::{Key, RichText, Ui};

use super::script::{Kind, Script};
use crate::viewer::widgets::keys::Group;
use crate::viewer::widgets::{Controls, theme};

/// A panel that opens beside the board, one at a time. As an action, it opens or closes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drawer {
    pub(crate) name: &'static str,
    /// Given the width of the window.
    pub(crate) width: fn(f32) -> f32,
    pub(crate) suits: fn(&dyn Script) -> bool,
    pub(crate) tab: Option<&'static Tab>,
}

/// Opens the drawer, unless it is open.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Open(pub(crate) Drawer);

/// A button and a key, for a drawer that no other control opens.
#[derive(Debug)]
pub(crate) struct Tab {
    pub(crate) place: Place,
    pub(crate) icon: &'static str,
    pub(crate) label: fn(&Kind) -> &'static str,
    pub(crate) tip: &'static str,
    pub(crate) key: (Group, Key),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    TopBar,
    UnderTheSizes,
    /// The same, but only while playing.
    InPlay,
}

impl Drawer {
    pub(crate) fn is_open(self, controls: &Controls) -> bool {
        controls.open_drawer == Some(self.name)
    }

    pub(crate) fn title(self, ui: &mut Ui, controls: &mut Controls, title: &str) {
        controls.closable(ui, RichText::new(title).font(theme::bold(15.0)), self);
    }
}

impl PartialEq for Drawer {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
