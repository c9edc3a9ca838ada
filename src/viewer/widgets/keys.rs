//! Each feature lists its keys once, and that also feeds the tooltips and the help sheet.

use bevy_egui::egui::{Key, KeyboardShortcut, ModifierNames, Modifiers};

use crate::viewer::action::{Effects, Routed};

/// A part of the help sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Group {
    Replay,
    Analysis,
    SeeInside,
    Play,
    Camera,
    Window,
    /// These keys work only in a presentation, where they overrule the others.
    Slides,
}

impl Group {
    pub(crate) const ALL: [Self; 7] = [
        Self::Replay,
        Self::SeeInside,
        Self::Analysis,
        Self::Play,
        Self::Camera,
        Self::Window,
        Self::Slides,
    ];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Replay => "Replay",
            Self::Analysis => "Analysis",
            Self::SeeInside => "See inside",
            Self::Play => "Play",
            Self::Camera => "Camera",
            Self::Window => "Window",
            Self::Slides => "While presenting",
        }
    }
}

/// A line of the help sheet: keys that belong together.
pub(crate) struct Line {
    group: Group,
    pub(crate) meaning: &'static str,
    bindings: Vec<Binding>,
}

struct Binding {
    shortcut: KeyboardShortcut,
    action: Box<dyn Fn() -> Effects>,
}

/// Makes [`Line`]s from rows of `Group, "meaning", MODIFIERS: Key => action, …;`
macro_rules! keys {
    ($($group:ident, $meaning:expr, $($held:ident)|+: $($key:ident => $action:expr),+;)+) => {{
        use bevy_egui::egui::{Key, Modifiers};
        use $crate::viewer::widgets::keys::{Group, Line};
        vec![$({
            let held = $(Modifiers::$held)|+;
            Line::new(Group::$group, $meaning)$(.with(held, Key::$key, || $action))+
        }),+]
    }};
}
pub(crate) use keys;

impl Line {
    pub(crate) fn new(group: Group, meaning: &'static str) -> Self {
        Self { group, meaning, bindings: Vec::new() }
    }

    pub(crate) fn with<A: Routed>(
        mut self,
        held: Modifiers,
        key: Key,
        action: impl Fn() -> A + 'static,
    ) -> Self {
        let action = Box::new(move || action().into());
        self.bindings.push(Binding { shortcut: KeyboardShortcut::new(held, key), action });
        self
    }

    /// `Ctrl+Z  Y`: the modifier is named once.
    pub(crate) fn keys(&self) -> String {
        let names = self.bindings.iter().enumerate().map(|(index, Binding { shortcut, .. })| {
            name(
                if index == 0 { shortcut.modifiers } else { Modifiers::NONE },
                shortcut.logical_key,
            )
        });
        names.collect::<Vec<_>>().join("  ")
    }
}

pub(crate) struct Keymap(pub(crate) Vec<Line>);

impl Keymap {
    pub(crate) fn lines(&self, group: Group) -> impl Iterator<Item = &Line> {
        self.0.iter().filter(move |line| line.group == group)
    }

    /// The key of an action, if it has one.
    pub(crate) fn key_of<A: Routed + PartialEq>(&self, action: &A) -> Option<String> {
        let sends_it = |binding: &&Binding| (binding.action)().of_type::<A>().eq([action]);
        let Binding { shortcut, .. } = self.bindings(true).find(sends_it)?;
        Some(name(shortcut.modifiers, shortcut.logical_key))
    }

    pub(crate) fn press(&self, key: Key, modifiers: Modifiers, presenting: bool) -> Effects {
        // Symbols and digits need Shift on some keyboards.
        let is_symbol = key
            .symbol_or_name()
            .starts_with(|first: char| first.is_ascii() && !first.is_alphabetic());
        let held = Modifiers { shift: modifiers.shift && !is_symbol, ..modifiers };
        let bound = self.bindings(presenting).find(|Binding { shortcut, .. }| {
            shortcut.logical_key == key && held.matches_exact(shortcut.modifiers)
        });
        bound.map(|binding| (binding.action)()).into()
    }

    #[cfg(test)]
    pub(crate) fn shortcuts(&self) -> impl Iterator<Item = KeyboardShortcut> {
        self.bindings(false).map(|binding| binding.shortcut)
    }

    /// Of two bindings of one key, the first counts.
    fn bindings(&self, presenting: bool) -> impl Iterator<Item = &Binding> {
        let slides = self.lines(Group::Slides).filter(move |_| presenting);
        let others = self.0.iter().filter(|line| line.group != Group::Slides);
        slides.chain(others).flat_map(|line| &line.bindings)
    }
}

pub(crate) fn paste_key() -> String {
    name(Modifiers::COMMAND, Key::V)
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
