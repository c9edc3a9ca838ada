//! The aids for seeing inside.

use crate::look::Overlays;

/// An overlay that is simply on or off.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aid {
    pub(crate) name: &'static str,
    pub(crate) tip: &'static str,
    pub(crate) switch: fn(&mut Overlays) -> &mut bool,
}

impl Aid {
    pub(crate) fn is_on(self, mut overlays: Overlays) -> bool {
        *(self.switch)(&mut overlays)
    }
}

impl PartialEq for Aid {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Overlay {
    Toggle(Aid),
    ToggleFocus,
    TopLayer(usize),
    HideLayer,
    ShowLayer,
}
