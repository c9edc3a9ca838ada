//! A dialog belongs to its feature, and holds whatever is half typed in it.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::path::PathBuf;

use bevy_egui::egui::{Align, Button, Context, Id, Layout, Modal, RichText, Ui};

use super::picker::Picker;
use crate::viewer::action::Effects;
use crate::viewer::stage::Theatre;
use crate::viewer::widgets::{Controls, theme};

pub(crate) trait Form: Any + Debug + Send {
    fn show(&mut self, ui: &mut Ui, sheet: &mut Sheet);

    /// May show the file browser in place of the form. Says whether it did.
    fn browse(&mut self, _context: &Context, _sheet: &mut Sheet) -> bool {
        false
    }

    fn width(&self) -> f32 {
        460.0
    }

    /// Whether it opens by itself, so that input meant for the window must not dismiss it.
    fn comes_unasked(&self) -> bool {
        false
    }
}

/// As an action, it opens.
#[derive(Debug)]
pub(crate) struct Dialog {
    pub(super) form: Box<dyn Form>,
    kind: TypeId,
    is_new: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Close {
    Dialog,
    /// Leaves a dialog that came unasked.
    AskedDialog,
    /// The one with this text.
    Notice(String),
}

/// Closes whatever was opened last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Escape;

/// What a form has to work with.
pub(crate) struct Sheet<'a, 'keys> {
    pub(crate) controls: &'a mut Controls<'keys>,
    pub(crate) theatre: &'a Theatre,
    pub(crate) picker: &'a mut Picker,
    /// In the form's first frame.
    pub(crate) is_new: bool,
}

impl Dialog {
    pub(crate) fn new<F: Form>(form: F) -> Self {
        Self { form: Box::new(form), kind: TypeId::of::<F>(), is_new: true }
    }

    pub(super) fn show(
        &mut self,
        context: &Context,
        controls: &mut Controls,
        theatre: &Theatre,
        picker: &mut Picker,
    ) {
        let is_new = std::mem::take(&mut self.is_new);
        if is_new {
            picker.close();
        }
        let sheet = &mut Sheet { controls, theatre, picker, is_new };
        if self.form.browse(context, sheet) {
            return;
        }
        let width = self.form.width().min(context.content_rect().width() - 60.0);
        let frame =
            theme::card().inner_margin(18).stroke(context.global_style().visuals.window_stroke);
        let modal = Modal::new(Id::new(self.kind)).frame(frame).show(context, |ui| {
            ui.set_width(width.max(100.0));
            ui.spacing_mut().item_spacing.y = 10.0;
            self.form.show(ui, sheet);
        });
        let is_stray = self.form.comes_unasked() && modal.backdrop_response.clicked();
        if !is_stray && modal.should_close() {
            sheet.controls.send(Close::Dialog);
        }
    }
}

/// Dialogs of one kind have one key.
impl PartialEq for Dialog {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl Sheet<'_, '_> {
    pub(crate) fn closable_title(&mut self, ui: &mut Ui, title: &str) {
        self.controls.closable(ui, RichText::new(title).heading(), Escape);
    }

    /// The last line of a dialog. Says whether its main button was pressed.
    pub(crate) fn confirm(&mut self, ui: &mut Ui, verb: &str) -> bool {
        self.confirm_if(ui, verb, true)
    }

    pub(crate) fn confirm_if(&mut self, ui: &mut Ui, verb: &str, is_ready: bool) -> bool {
        last_line(ui, |ui| {
            let button = Button::new(verb).fill(theme::SELECTED);
            let confirmed = ui.add_enabled(is_ready, button).clicked();
            self.controls.text_button(ui, "Cancel", "Close this", Escape);
            confirmed
        })
    }

    /// For a dialog that is only the file browser, with `beside` next to its list. It closes when
    /// the browser is cancelled.
    pub(crate) fn choose_files(
        &mut self,
        context: &Context,
        title: &str,
        mut beside: impl FnMut(&mut Ui, &mut Controls),
    ) -> Option<Vec<PathBuf>> {
        if self.is_new {
            self.picker.ask_for_files(title);
        }
        let chosen = self.picker.files(context, |ui| beside(ui, self.controls));
        if chosen.is_none() && !self.picker.is_open() {
            self.controls.send(Close::Dialog);
        }
        chosen
    }

    /// Closes the dialog, and sends its answer.
    pub(crate) fn finish(&mut self, answer: impl Into<Effects>) {
        self.controls.send(Effects::of(Close::Dialog).and(answer));
    }
}

pub(crate) fn last_line<T>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), buttons).inner).inner
}
