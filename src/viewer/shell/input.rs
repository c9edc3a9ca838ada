//! Keys, the clipboard and dropped files.

use bevy_egui::egui::{self, Event, Key, Modifiers, Ui};

use super::help::Help;
use crate::viewer::desk::{Dialog, Escape};
use crate::viewer::files::{self, Filing, Source};
use crate::viewer::games::pegs;
use crate::viewer::session::DRAWERS;
use crate::viewer::widgets::Controls;
use crate::viewer::widgets::keys::{Keymap, Line, keys};
use crate::viewer::{analysis, export, frame, library, play, present, stage, variations};

/// In the order of the help sheet.
pub(super) fn keymap() -> Keymap {
    let drawers = DRAWERS.iter().filter_map(|&(drawer, _)| {
        let (group, key) = drawer.tab?.key;
        Some(Line::new(group, drawer.name).with(Modifiers::NONE, key, move || drawer))
    });
    let own = keys! {
        Window, "Close, or go back", NONE: Escape => Escape;
        Window, "This sheet", NONE: Questionmark => Dialog::new(Help), F1 => Dialog::new(Help);
    };
    let lines = [
        stage::keys(),
        library::keys(),
        drawers.collect(),
        files::keys(),
        export::keys(),
        play::keys(),
        analysis::keys(),
        variations::keys(),
        present::keys(),
        pegs::aids::keys(),
        pegs::size_keys(),
        frame::keys(),
        own,
    ];
    Keymap(lines.into_iter().flatten().collect())
}

/// Comes before any widget, while egui still knows what had the focus.
pub(super) fn read_keys(context: &egui::Context, controls: &mut Controls, is_presenting: bool) {
    if context.text_edit_focused() {
        return;
    }
    // A widget reached with Tab, or an open menu, keeps the keys that work it.
    let widget_has_keys =
        context.memory(|memory| memory.focused().is_some()) || egui::Popup::is_any_open(context);
    let mut pasting = false;
    for event in context.input(|input| input.events.clone()) {
        match event {
            Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command => {
                pasting = true
            }
            // bevy_egui delivers the clipboard as typed text.
            Event::Text(text) if pasting => {
                controls.send(Filing::Open(vec![Source::pasted(&text)]))
            }
            Event::Key { key, pressed: true, modifiers, .. }
                if !(widget_has_keys && works_widgets(key)) =>
            {
                controls.send(controls.keymap.press(key, modifiers, is_presenting));
            }
            _ => {}
        }
    }
}

fn works_widgets(key: Key) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Space};
    matches!(key, Space | Enter | Escape | ArrowLeft | ArrowRight | ArrowUp | ArrowDown)
}

pub(super) fn open_dropped_files(ui: &Ui, controls: &mut Controls) {
    let dropped: Vec<_> = ui.input(|input| {
        input.raw.dropped_files.iter().map(|file| Source::File(file.path().into())).collect()
    });
    if !dropped.is_empty() {
        controls.send(Filing::Open(dropped));
    }
}
