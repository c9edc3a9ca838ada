//! The entry points through which the model changes, and the actions that need no file of their own.

use pegline_rules::pegs::Params;

use super::{Action, Dialog, Drawer, Mode, Model, Output, Presentation, Stage, Transport};
use crate::look::SPEEDS;

impl Model {
    pub(in crate::viewer) fn apply(&mut self, action: impl Into<Action>) {
        let action = action.into();
        if !matches!(
            action,
            Action::Point(_)
                | Action::Steer(_)
                | Action::DismissNotice(_)
                | Action::Escape
                | Action::SetVisible(_)
        ) {
            self.notices.retain(|notice| notice.is_error);
        }
        match action {
            Action::Transport(transport) => self.control(transport),
            Action::Steer(steering) => {
                let home = self.foremost_stage().script().home();
                self.view.steer(steering, home);
            }
            Action::Overlay(overlay) => self.change_overlay(overlay),
            Action::Browse(action) => self.browse(action),
            Action::Play(action) => self.play(action),
            Action::File(action) => self.file(action),
            Action::Recover(answer) => self.recover(answer),
            Action::Compare(action) => self.compare(action),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::SetBoard(params) => self.set_board(params),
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
            Action::Show(dialog) => self.show_dialog(dialog),
            Action::Escape => self.escape(),
            Action::DismissNotice(notice) => self.notices.retain(|shown| *shown != notice),
            Action::SetVisible(visible) => self.visible = visible,
        }
        self.advance(0.0);
    }

    /// Lets time pass, and brings whatever is derived up to date.
    pub(in crate::viewer) fn advance(&mut self, seconds: f32) {
        let (speed, focus) = (self.speed, self.view.overlays.focus);
        self.stages_mut().iter_mut().for_each(|stage| stage.advance(seconds, speed));
        self.forget_stale_analysis();
        self.forget_stale_review();
        self.stage.advised_row_is_hidden =
            self.advised_win().as_ref().map(pegline_report::row_is_hidden);
        self.stages_mut().iter_mut().for_each(|stage| stage.aim_focus(focus));
        let layers = self
            .stages()
            .iter()
            .filter_map(|stage| stage.script().pegs())
            .map(|game| game.params().n());
        self.view.advance(seconds, layers.max().unwrap_or(Params::MAX));
        self.table.refresh(&self.library);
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

    /// The position that is about to be pinned or drawn must not run on behind the dialog.
    fn show_dialog(&mut self, dialog: Dialog) {
        if matches!(dialog, Dialog::Pin | Dialog::Write(Output::Picture(_))) {
            self.stages_mut().iter_mut().for_each(Stage::pause);
        }
        self.dialog = Some(dialog);
    }

    fn toggle_drawer(&mut self, drawer: Drawer) {
        let has_layers = self.stage.script().pegs().is_some();
        if self.mode != Mode::Compare && (drawer != Drawer::Layers || has_layers) {
            self.drawer = (self.drawer != Some(drawer)).then_some(drawer);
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
}
