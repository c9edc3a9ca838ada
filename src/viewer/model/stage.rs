//! A stage is one game on show, and the place reached in it.

use pegline_rules::pegs::{Game, Row};

use super::eased::Eased;
use super::{Ending, Playhead, Script};
use crate::look::Focus;

/// The controls of any replay tool. All but `PlayOrPause` pause.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::viewer) enum Transport {
    PlayOrPause,
    Forward,
    Back,
    NextTurn,
    PreviousTurn,
    Start,
    End,
    Seek(usize),
}

#[derive(Clone, Debug)]
pub(in crate::viewer) struct Stage {
    pub(in crate::viewer) title: String,
    pub(super) ending: Ending,
    script: Script,
    playhead: Playhead,
    /// A demonstration marks the threats, whatever the overlays say.
    pub(super) marks_threats: bool,
    /// Set while a row of the engine's advice is on show, which then takes the focus.
    pub(super) advised_row_is_hidden: Option<bool>,
    row_is_hidden: bool,
    focus: Eased,
}

impl Stage {
    pub(in crate::viewer) fn new(
        title: impl Into<String>,
        script: impl Into<Script>,
        ending: Ending,
    ) -> Self {
        let script = script.into();
        let decided = script.pegs().map(|game| game.truncated(script.climax()));
        Self {
            title: title.into(),
            ending,
            row_is_hidden: decided.is_some_and(|game| pegline_report::row_is_hidden(&game)),
            script,
            marks_threats: false,
            advised_row_is_hidden: None,
            playhead: Playhead::after(0),
            focus: Eased::at(0.0),
        }
    }

    pub(in crate::viewer) fn script(&self) -> &Script {
        &self.script
    }

    pub(in crate::viewer) fn playhead(&self) -> Playhead {
        self.playhead
    }

    /// How far the other balls have made way for the winning row, from 0 to 1.
    pub(in crate::viewer) fn focus(&self) -> f32 {
        self.focus.value()
    }

    pub(in crate::viewer) fn takes_focus(&self, focus: Focus) -> bool {
        focus == Focus::On
            || focus == Focus::Auto && self.advised_row_is_hidden.unwrap_or(self.row_is_hidden)
    }

    /// The peg game at the playhead, counting a ball that is still in the air.
    pub(in crate::viewer) fn position(&self) -> Option<Game> {
        self.script.pegs().map(|game| game.truncated(self.playhead.step()))
    }

    pub(in crate::viewer) fn turns_begun(&self) -> usize {
        self.script.turns_begun(self.playhead.step())
    }

    pub(in crate::viewer) fn is_at_end(&self) -> bool {
        self.playhead.finished() == self.script.steps()
    }

    /// What is wrong with the game's record, if anything.
    pub(in crate::viewer) fn fault(&self) -> Option<&str> {
        if let Ending::Broken(cause) = &self.ending { Some(cause) } else { None }
    }

    /// Whether the winning ball has landed.
    pub(in crate::viewer) fn shows_win(&self) -> bool {
        let win = self.script.pegs().and_then(Game::win);
        win.is_some_and(|win| win.move_number() <= self.playhead.finished())
    }

    /// The rows that the loser has just made, too late.
    pub(in crate::viewer) fn late_rows(&self) -> Vec<Row> {
        let late = self.position().filter(|_| self.playhead.is_settled()).and_then(|game| {
            let loser = game.win()?.colour().opponent();
            let last = game.balls().last().filter(|_| game.to_move() != loser)?;
            Some(game.rows_through(*last, loser).collect())
        });
        late.unwrap_or_default()
    }

    pub(in crate::viewer) fn control(&mut self, transport: Transport) {
        let (step, last) = (self.playhead.step(), self.script.steps());
        let turns = self.turns_begun();
        let target = match transport {
            Transport::PlayOrPause if self.playhead.is_playing() => return self.pause(),
            Transport::PlayOrPause => return self.play(),
            Transport::Forward if step < last => return self.begin(step + 1),
            Transport::Forward | Transport::End => last,
            Transport::Back => step.saturating_sub(1),
            Transport::NextTurn => {
                self.script.step_after(self.script.turns_begun((step + 1).min(last)))
            }
            Transport::PreviousTurn => self.script.step_after(turns.saturating_sub(1)),
            Transport::Start => 0,
            Transport::Seek(step) => step.min(last),
        };
        self.playhead = Playhead::after(target);
    }

    pub(super) fn pause(&mut self) {
        self.playhead.pause();
    }

    /// Plays to the win and waits there, since that is the moment that the testers missed.
    pub(super) fn play(&mut self) {
        if self.is_at_end() {
            self.playhead = Playhead::after(0);
        }
        let climax = self.script.climax();
        self.play_until(if self.playhead.finished() < climax {
            climax
        } else {
            self.script.steps()
        });
    }

    pub(in crate::viewer) fn play_until(&mut self, step: usize) {
        self.playhead.play_until(step.min(self.script.steps()));
    }

    /// Animates the last turn.
    pub(super) fn show_last_turn(&mut self) {
        let first = self.script.step_after(self.script.turns() - 1) + 1;
        self.begin(first);
        if first < self.script.steps() {
            self.play_until(self.script.steps());
        }
    }

    fn begin(&mut self, step: usize) {
        self.playhead = Playhead::beginning(step, self.script.seconds(step));
    }

    pub(super) fn advance(&mut self, seconds: f32, speed: f32) {
        self.focus.advance(seconds);
        self.playhead.advance(seconds * speed, |step| self.script.seconds(step));
    }

    pub(super) fn aim_focus(&mut self, focus: Focus) {
        let shows_row = self.shows_win() || self.advised_row_is_hidden.is_some();
        self.focus.aim((shows_row && self.takes_focus(focus)).into());
    }

    pub(super) fn is_moving(&self) -> bool {
        self.playhead.is_playing() || !self.playhead.is_settled() || self.focus.is_moving()
    }
}
