//! Every key in one table, which also feeds the tooltips and the help sheet.

use std::sync::LazyLock;

use bevy_egui::egui::{self, Event, Key, KeyboardShortcut, ModifierNames, Modifiers};

use super::Screen;
use crate::look::{PictureFormat, Vantage};
use crate::viewer::model::Comparing::{NextSlide, PreviousSlide};
use crate::viewer::model::{
    Action, Browsing, Comparing, Dialog, Drawer, Filing, Mode, Output, Overlay, PictureOptions,
    Playing, Source, Steering, Transport,
};

pub(super) const USUAL_PICTURE: Output = Output::Picture(PictureOptions::usual(PictureFormat::Png));

/// The group whose keys work only in a presentation, where they overrule the others.
const SLIDES: &str = "While presenting";

pub(super) struct Group {
    pub(super) title: &'static str,
    pub(super) lines: Vec<Line>,
}

/// A line of the help sheet: keys that belong together.
pub(super) struct Line {
    pub(super) meaning: &'static str,
    bindings: Vec<(KeyboardShortcut, Action)>,
}

macro_rules! line {
    ($meaning:literal, $($held:ident)|+: $($key:ident => $action:expr),+) => {{
        let held = $(Modifiers::$held)|+;
        Line {
            meaning: $meaning,
            bindings: vec![$((KeyboardShortcut::new(held, Key::$key), $action.into())),+],
        }
    }};
}

#[rustfmt::skip]
pub(super) static GROUPS: LazyLock<[Group; 6]> = LazyLock::new(|| [
    Group { title: "Replay", lines: vec![
        line!("Play or pause", NONE: Space => Transport::PlayOrPause),
        line!("Step back, forward", NONE: ArrowLeft => Transport::Back, ArrowRight => Transport::Forward),
        line!("Previous, next spell", NONE: PageUp => Transport::PreviousTurn, PageDown => Transport::NextTurn),
        line!("Start, end", NONE: Home => Transport::Start, End => Transport::End),
        line!("Slower, faster", NONE: Comma => Action::Slower, Period => Action::Faster),
        line!("Previous, next game", NONE: ArrowUp => Browsing::Previous, ArrowDown => Browsing::Next),
        line!("Table of games", NONE: G => Drawer::Table),
        line!("List of moves", NONE: M => Drawer::Moves),
        line!("Review the game", NONE: V => Action::ToggleReview),
        line!("Next mistake", NONE: J => Action::NextMistake),
    ] },
    Group { title: "See inside", lines: vec![
        line!("Row focus", NONE: F => Overlay::Focus),
        line!("Spread the layers", NONE: X => Overlay::Spread),
        line!("Hide, show a layer", NONE: OpenBracket => Overlay::HideLayer, CloseBracket => Overlay::ShowLayer),
        line!("Flat layers", NONE: L => Drawer::Layers),
        line!("Threats", NONE: T => Overlay::Threats),
        line!("Move numbers", NONE: N => Overlay::Numbers),
        line!("Heat map of rows", NONE: K => Overlay::Heat),
    ] },
    Group { title: "Play", lines: vec![
        line!("Choose a peg or square", NONE:
            W => Action::MovePointer([0, 1]), A => Action::MovePointer([-1, 0]),
            S => Action::MovePointer([0, -1]), D => Action::MovePointer([1, 0])),
        line!("Drop the ball, or cast", NONE: Enter => Action::Activate),
        line!("Undo, redo", COMMAND: Z => Playing::Undo, Y => Playing::Redo),
        line!("Redo", COMMAND | SHIFT: Z => Playing::Redo),
        line!("New game", COMMAND: N => Playing::NewGame),
        line!("Hint", NONE: H => Playing::Hint),
        line!("Show the forced win", SHIFT: H => Playing::ShowForcedWin),
        line!("Sample game", NONE: E => Playing::SampleGame),
        line!("Smaller, larger n", COMMAND: ArrowLeft => Action::Resize([-1, 0]), ArrowRight => Action::Resize([1, 0])),
        line!("Smaller, larger m", COMMAND: ArrowDown => Action::Resize([0, -1]), ArrowUp => Action::Resize([0, 1])),
    ] },
    Group { title: "Camera", lines: vec![
        line!("Orbit (or drag)", SHIFT:
            ArrowLeft => Steering::Turn([-10.0, 0.0]), ArrowRight => Steering::Turn([10.0, 0.0]),
            ArrowUp => Steering::Turn([0.0, 8.0]), ArrowDown => Steering::Turn([0.0, -8.0])),
        line!("Pan (or right-drag)", SHIFT:
            W => Steering::Pan([0.0, 0.05]), A => Steering::Pan([-0.05, 0.0]),
            S => Steering::Pan([0.0, -0.05]), D => Steering::Pan([0.05, 0.0])),
        line!("Zoom (or scroll)", NONE: Minus => Steering::Zoom(0.8), Plus => Steering::Zoom(1.25), Equals => Steering::Zoom(1.25)),
        line!("Corner, front, top", NONE:
            Num1 => Steering::Go(Vantage::Corner), Num2 => Steering::Go(Vantage::Front), Num3 => Steering::Go(Vantage::Top)),
        line!("Reset", NONE: R => Steering::Reset),
    ] },
    Group { title: "Window", lines: vec![
        line!("Replay, Play, Compare", COMMAND: Num1 => Mode::Replay, Num2 => Mode::Play, Num3 => Mode::Compare),
        line!("Open", COMMAND: O => Dialog::Open),
        line!("Save the game", COMMAND: S => Dialog::Write(Output::Game)),
        line!("Export a picture", COMMAND: E => Dialog::Write(USUAL_PICTURE)),
        line!("Pin to the presentation", NONE: P => Dialog::Pin),
        line!("Present", NONE: F5 => Comparing::Present),
        line!("Close, or go back", NONE: Escape => Action::Escape),
        line!("This sheet", NONE: Questionmark => Dialog::Help, F1 => Dialog::Help),
    ] },
    Group { title: SLIDES, lines: vec![
        line!("Previous slide", NONE: ArrowLeft => PreviousSlide, ArrowUp => PreviousSlide, PageUp => PreviousSlide),
        line!("Next slide", NONE: ArrowRight => NextSlide, ArrowDown => NextSlide, PageDown => NextSlide),
    ] },
]);

impl Line {
    /// `Ctrl+Z  Y`: the modifier is named once.
    pub(super) fn keys(&self) -> String {
        let names = self.bindings.iter().enumerate().map(|(index, (shortcut, _))| {
            name(
                if index == 0 { shortcut.modifiers } else { Modifiers::NONE },
                shortcut.logical_key,
            )
        });
        names.collect::<Vec<_>>().join("  ")
    }
}

/// Of two bindings of one key, the first counts.
fn bindings(presenting: bool) -> impl Iterator<Item = &'static (KeyboardShortcut, Action)> {
    let slides = GROUPS.iter().filter(move |group| presenting && group.title == SLIDES);
    let groups = slides.chain(GROUPS.iter().filter(|group| group.title != SLIDES));
    groups.flat_map(|group| &group.lines).flat_map(|line| &line.bindings)
}

/// The key of an action, if it has one.
pub(super) fn key_of(action: &Action) -> Option<String> {
    let (shortcut, _) = bindings(true).find(|(_, bound)| bound == action)?;
    Some(name(shortcut.modifiers, shortcut.logical_key))
}

fn name(modifiers: Modifiers, key: Key) -> String {
    let held = ModifierNames::NAMES.format(&modifiers, cfg!(target_os = "macos"));
    let key = match key {
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::ArrowUp => "↑",
        Key::ArrowDown => "↓",
        Key::Comma | Key::Period => key.name(),
        other => other.symbol_or_name(),
    };
    if held.is_empty() { key.to_owned() } else { format!("{held}+{key}") }
}

impl Screen<'_> {
    /// Comes before any widget, while egui still knows what had the focus.
    pub(super) fn read_keys(&mut self, context: &egui::Context) {
        if self.model.dialog().is_some() || context.text_edit_focused() {
            return;
        }
        // A widget reached with Tab, or an open menu, keeps the keys that work it.
        let widget_has_keys = context.memory(|memory| memory.focused().is_some())
            || egui::Popup::is_any_open(context);
        let mut pasting = false;
        for event in context.input(|input| input.events.clone()) {
            match event {
                Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command => {
                    pasting = true
                }
                // bevy_egui delivers the clipboard as typed text.
                Event::Text(text) if pasting => {
                    self.send(Filing::Open(vec![Source::pasted(&text)]))
                }
                Event::Key { key, pressed: true, modifiers, .. }
                    if !(widget_has_keys && works_widgets(key)) =>
                {
                    self.press(key, modifiers);
                }
                _ => {}
            }
        }
    }

    fn press(&mut self, key: Key, modifiers: Modifiers) {
        // Symbols and digits need Shift on some keyboards.
        let is_symbol = key
            .symbol_or_name()
            .starts_with(|first: char| first.is_ascii() && !first.is_alphabetic());
        let held = Modifiers { shift: modifiers.shift && !is_symbol, ..modifiers };
        let bound = bindings(self.model.comparison().is_presenting()).find(|(shortcut, _)| {
            shortcut.logical_key == key && held.matches_exact(shortcut.modifiers)
        });
        if let Some((_, action)) = bound {
            self.send(action.clone());
        }
    }
}

fn works_widgets(key: Key) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Space};
    matches!(key, Space | Enter | Escape | ArrowLeft | ArrowRight | ArrowUp | ArrowDown)
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_key_has_two_meanings() {
        let mut seen = std::collections::HashSet::new();
        for (shortcut, action) in super::bindings(false) {
            assert!(seen.insert(shortcut), "{action:?}");
        }
    }
}
