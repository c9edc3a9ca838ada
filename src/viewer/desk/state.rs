use std::cell::{Cell, RefCell};

use bevy_egui::egui::Context;

use super::dialog::{Close, Dialog};
use super::notice::Notice;
use super::picker::Picker;
use crate::viewer::stage::{Drawer, Theatre};
use crate::viewer::widgets::Controls;

const MOST_NOTICES: usize = 4;

/// As an action, it is copied.
#[derive(Debug, PartialEq)]
pub(crate) struct Clipboard(pub(crate) String);

#[derive(Default)]
pub(crate) struct Desk {
    /// Waits for the next frame, which hands it to the system.
    copied: Cell<Option<String>>,
    notices: Vec<Notice>,
    /// Drawing a dialog changes what is typed in it, and nothing else.
    dialog: Option<RefCell<Dialog>>,
    drawer: Option<Drawer>,
}

impl Desk {
    pub(crate) fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub(crate) fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    pub(crate) fn drawer(&self) -> Option<Drawer> {
        self.drawer
    }

    pub(crate) fn set_drawer(&mut self, drawer: Option<Drawer>) {
        self.drawer = drawer;
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        self.notices.retain(|old| {
            old.text != notice.text && (old.file.is_none() || old.file != notice.file)
        });
        self.notices.push(notice);
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
    }

    pub(crate) fn copy(&mut self, Clipboard(text): Clipboard) {
        self.copied.set(Some(text));
    }

    pub(crate) fn take_copied(&self) -> Option<String> {
        self.copied.take()
    }

    pub(crate) fn drop_passing_notices(&mut self) {
        self.notices.retain(|notice| notice.stays);
    }

    pub(crate) fn open(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog.into());
    }

    pub(crate) fn close(&mut self, close: Close) {
        match close {
            Close::Dialog => self.dialog = None,
            Close::AskedDialog => drop(self.dialog.take_if(|it| !it.borrow().form.comes_unasked())),
            Close::Notice(text) => self.notices.retain(|notice| notice.text != text),
        }
    }

    /// Closes the dialog, or else the last notice, or else the drawer. Says whether there was any.
    pub(crate) fn close_latest(&mut self) -> bool {
        self.dialog.take().is_some() || self.notices.pop().is_some() || self.drawer.take().is_some()
    }

    pub(crate) fn show_dialog(
        &self,
        context: &Context,
        controls: &mut Controls,
        theatre: &Theatre,
        picker: &mut Picker,
    ) {
        if let Some(dialog) = &self.dialog {
            dialog.borrow_mut().show(context, controls, theatre, picker);
        }
    }

    /// The open dialog, if it is of this kind.
    #[cfg(test)]
    pub(crate) fn form<F: super::dialog::Form>(&self) -> Option<std::cell::RefMut<'_, F>> {
        std::cell::RefMut::filter_map(self.dialog.as_ref()?.borrow_mut(), |dialog| {
            (&mut *dialog.form as &mut dyn std::any::Any).downcast_mut()
        })
        .ok()
    }
}
