//! The entry points through which the model changes, and the actions that need no file of their own.

use pegline_rules::blizzard::{self, Board, Size};
use pegline_rules::pegs::Params;

use super::{
    Action, Drawer, Ending, EntryId, Mode, Model, Notice, Overlay, Presentation, Script, Stage,
    Transport,
};
use crate::look::{Focus, SPEEDS, Vantage};

const MOST_NOTICES: usize = 4;

impl Model {
    pub(in crate::viewer) fn apply(&mut self, action: impl Into<Action>) {
        let action = action.into();
        if !matches!(
            action,
            Action::Point(_)
                | Action::Camera(_)
                | Action::DismissNotice(_)
                | Action::Escape
                | Action::SetVisible(_)
        ) {
            self.notices.retain(|notice| notice.is_error);
        }
        match action {
            Action::Transport(transport) => self.control(transport),
            Action::Camera(camera) => {
                let home = self.foremost_stage().script().home();
                self.view.steer(camera, home);
            }
            Action::Overlay(overlay) => self.change_overlay(overlay),
            Action::Browse(action) => self.browse(action),
            Action::Play(action) => self.play(action),
            Action::File(action) => self.file(action),
            Action::Compare(action) => self.compare(action),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::SetBoard(params) => self.show(Self::empty_stage(params), None),
            Action::Resize(change) => self.resize(change),
            Action::Deal(size, seed) => self.deal(size, seed),
            Action::SetSpeed(speed) => self.speed = speed,
            Action::Faster => {
                self.speed =
                    SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(self.speed)
            }
            Action::Slower => {
                self.speed =
                    SPEEDS.into_iter().rfind(|&speed| speed < self.speed).unwrap_or(self.speed)
            }
            Action::SetQuality(quality) => (self.quality, self.quality_for_now) = (quality, None),
            Action::Point(target) => self.point(target),
            Action::MovePointer(change) => self.move_pointer(change),
            Action::Activate => self.activate(),
            Action::ToggleReview => self.toggle_review(),
            Action::NextMistake => self.next_mistake(),
            Action::ToggleDrawer(drawer) => self.toggle_drawer(drawer),
            Action::Show(dialog) => self.dialog = Some(dialog),
            Action::Escape => self.escape(),
            Action::DismissNotice(notice) => self.notices.retain(|shown| *shown != notice),
            Action::SetVisible(visible) => self.visible = visible,
        }
        self.advance(0.0);
    }

    /// Lets time pass, and brings whatever is derived up to date.
    pub(in crate::viewer) fn advance(&mut self, seconds: f32) {
        let (speed, focus) = (self.speed, self.view.overlays.focus);
        for stage in self.stages_mut() {
            stage.advance(seconds, speed, focus);
        }
        let layers = self
            .stages()
            .iter()
            .filter_map(|stage| stage.script().pegs())
            .map(|game| game.params().n());
        self.view.advance(seconds, layers.max().unwrap_or(Params::MAX));
        self.table.refresh(&self.library);
        self.forget_stale_analysis();
        self.forget_stale_review();
    }

    /// Brings the overlays to their full strength without moving the playhead.
    pub(super) fn finish_gliding(&mut self) {
        let speed = std::mem::take(&mut self.speed);
        self.advance(0.0);
        self.advance(f32::MAX);
        self.speed = speed;
    }

    fn stages_mut(&mut self) -> &mut [Stage] {
        match self.mode {
            Mode::Compare => &mut self.comparison.stages,
            Mode::Replay | Mode::Play => std::slice::from_mut(&mut self.stage),
        }
    }

    /// Puts another game on the stage.
    pub(super) fn show(&mut self, stage: Stage, entry: Option<EntryId>) {
        let home = stage.script().home();
        if home != self.stage.script().home() {
            self.view.jump_to(home);
        }
        if stage.script().pegs().map(|game| game.params().n()) != Some(self.params().n()) {
            self.view.overlays.top_layer = None;
        }
        (self.stage, self.entry, self.pointer) = (stage, entry, None);
        self.undone.clear();
        if self.mode == Mode::Compare {
            self.set_mode(Mode::Replay);
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        let previous = std::mem::replace(&mut self.mode, mode);
        if previous == mode {
            return;
        }
        self.pointer = None;
        self.comparison.present(Presentation::Off);
        if [previous, mode].contains(&Mode::Compare) {
            self.drawer = None;
            (self.view.overlays.top_layer, self.view.overlays.heat) = (None, false);
            self.view.jump_to(if mode == Mode::Compare {
                Vantage::Corner.into()
            } else {
                self.stage.script().home()
            });
        }
        if mode == Mode::Compare {
            self.measure_logs();
        }
        let is_own = self.entry().is_some_and(|entry| entry.is_own());
        if mode == Mode::Play && !is_own && self.stage.script().pegs().is_some() {
            self.show(Self::empty_stage(self.params()), None);
        }
    }

    /// Boards side by side play and pause together.
    fn control(&mut self, transport: Transport) {
        let any_plays = self.stages().iter().any(|stage| stage.playhead().is_playing());
        for stage in self.stages_mut() {
            match transport {
                Transport::PlayOrPause if any_plays => stage.pause(),
                _ => stage.control(transport),
            }
        }
    }

    fn toggle_drawer(&mut self, drawer: Drawer) {
        let has_layers = self.stage.script().pegs().is_some();
        if self.mode != Mode::Compare && (drawer != Drawer::Layers || has_layers) {
            self.drawer = (self.drawer != Some(drawer)).then_some(drawer);
        }
    }

    fn resize(&mut self, [dn, dm]: [isize; 2]) {
        match self.stage.script() {
            Script::Pegs(game) => {
                let (n, m) = (game.params().n(), game.params().m());
                let params =
                    Params::clamped(n.saturating_add_signed(dn), m.saturating_add_signed(dm));
                if params != game.params() {
                    self.show(Self::empty_stage(params), None);
                }
            }
            Script::Blizzard(storm) => {
                let size =
                    Size::clamped(storm.game().start().size().n().saturating_add_signed(2 * dn));
                if size != storm.game().start().size() {
                    self.deal(size, self.deal_seed);
                }
            }
        }
    }

    fn deal(&mut self, size: Size, seed: u32) {
        self.deal_seed = seed;
        let game = blizzard::Game::new(Board::deal(size, seed.into()));
        self.show(Stage::new(format!("Blizzard, seed {seed}"), game, Ending::Open), None);
        self.set_mode(Mode::Play);
    }

    fn change_overlay(&mut self, overlay: Overlay) {
        let n = self.foremost_stage().script().pegs().map_or(1, |game| game.params().n());
        let focused = self.stages().iter().any(|stage| stage.takes_focus(self.view.overlays.focus));
        let automatic = self.stages().iter().any(|stage| stage.takes_focus(Focus::Auto));
        let overlays = &mut self.view.overlays;
        let top = overlays.top_layer.map_or(n, usize::from);
        let cut_at = |top: usize| (top < n).then_some(top.max(1) as u8);
        match overlay {
            // Toggling back returns to the default, so that the next buried row is still shown.
            Overlay::Focus if focused != automatic => overlays.focus = Focus::Auto,
            Overlay::Focus => overlays.focus = if focused { Focus::Off } else { Focus::On },
            Overlay::Spread => overlays.spread ^= true,
            Overlay::Threats => overlays.threats ^= true,
            Overlay::Numbers => overlays.numbers ^= true,
            Overlay::Heat => overlays.heat ^= true,
            Overlay::TopLayer(top) => overlays.top_layer = cut_at(top),
            Overlay::HideLayer => overlays.top_layer = cut_at(top - 1),
            Overlay::ShowLayer => overlays.top_layer = cut_at(top + 1),
        }
    }

    fn escape(&mut self) {
        let closed = self.dialog.take().is_some()
            || self.notices.pop().is_some()
            || self.drawer.take().is_some()
            || self.pointer.take().is_some();
        if !closed {
            self.comparison.present(Presentation::Off);
        }
    }

    pub(super) fn inform(&mut self, text: impl Into<String>) {
        self.notify(Notice { text: text.into(), is_error: false, reopen: None });
    }

    pub(in crate::viewer) fn complain(&mut self, text: impl Into<String>) {
        self.notify(Notice { text: text.into(), is_error: true, reopen: None });
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.notices.retain(|old| *old != notice);
        self.notices.push(notice);
        self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
    }
}
