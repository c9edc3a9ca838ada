//! Games played in the window.

use pegline_engine::Level;
use pegline_rules::blizzard;
use pegline_rules::pegs::{Colour, Game};

use super::analysis::Question;
use super::{Content, Ending, Mode, Model, Script, Stage, Transport, Turn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::viewer) enum Playing {
    NewGame,
    Undo,
    Redo,
    Seat(Colour, Seat),
    Hint,
    ShowForcedWin,
    SampleGame,
}

/// Who plays a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::viewer) enum Seat {
    Person,
    Level(Level),
    Engine { seconds: f32 },
}

impl Model {
    pub(super) fn play(&mut self, action: Playing) {
        match action {
            Playing::NewGame => self.new_game(),
            Playing::Undo => self.until_a_person_is_to_move(Self::undo),
            Playing::Redo => self.until_a_person_is_to_move(Self::redo),
            Playing::Seat(colour, seat) => self.seats[colour.index()] = seat,
            Playing::Hint => self.ask(Question::Hint),
            Playing::ShowForcedWin => self.ask(Question::ForcedWin),
            Playing::SampleGame => self.ask(Question::Sample),
        }
    }

    pub(in crate::viewer) fn seat(&self, colour: Colour) -> Seat {
        self.seats[colour.index()]
    }

    pub(in crate::viewer) fn can_undo(&self) -> bool {
        self.own_entry().is_some()
    }

    pub(in crate::viewer) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The game and the seat, if it is the computer's turn. It only ever plays at the end of a
    /// game, so that looking back does not set it off.
    pub(super) fn engine_to_move(&self) -> Option<(&Game, Seat)> {
        let game = self.stage.script().pegs().filter(|game| !game.is_over())?;
        let seat = self.seat(game.to_move());
        let at_the_end = self.stage.playhead().step() == game.move_count();
        (self.mode == Mode::Play && at_the_end && seat != Seat::Person).then_some((game, seat))
    }

    /// Continues a game played here from its end. From anywhere else it makes a new game, so that
    /// no logged or played move is ever replaced.
    pub(super) fn take_turn(&mut self, turn: Turn) {
        let turns = self.stage.turns_begun();
        let Some(script) = self.stage.script().continued(turns, turn) else {
            if let Turn::Cast(_) = turn {
                self.inform(format!("A game has at most {} spells.", blizzard::Game::MAX_SPELLS));
            }
            return;
        };
        if turns < self.stage.script().turns() {
            self.entry = None;
            self.inform("A new game starts here. The one that it branches from is unchanged.");
        }
        self.keep_as_own(script);
        self.stage.show_last_turn();
    }

    fn own_entry(&self) -> Option<super::EntryId> {
        self.entry().filter(|entry| entry.is_own()).map(|entry| entry.id)
    }

    fn keep_as_own(&mut self, script: Script) {
        let earlier = self.own_entry();
        self.set_mode(Mode::Play);
        self.entry = None;
        if script.turns() > 0 {
            self.entry = Some(self.library.put_own(earlier, Content::of_script(&script)));
        } else {
            self.library.retain(|entry| Some(entry.id) != earlier);
        }
        let title = self.entry().map_or_else(|| "New game".to_owned(), |entry| entry.name());
        self.stage = Stage::new(title, script, Ending::Open);
    }

    fn new_game(&mut self) {
        let stage = match self.stage.script() {
            Script::Pegs(game) => Self::empty_stage(game.params()),
            Script::Blizzard(storm) => {
                Stage::new("New game", storm.game().truncated(0), Ending::Open)
            }
        };
        self.show(stage, None);
        self.set_mode(Mode::Play);
    }

    /// Against the computer, one undo or redo covers its reply too.
    fn until_a_person_is_to_move(&mut self, step: fn(&mut Self) -> bool) {
        if self.mode != Mode::Compare
            && step(self)
            && self.engine_to_move().is_some()
            && self.seats.contains(&Seat::Person)
        {
            step(self);
        }
    }

    fn undo(&mut self) -> bool {
        let mut script = self.stage.script().clone();
        let Some(turn) = script.undo().filter(|_| self.can_undo()) else { return false };
        self.undone.push(turn);
        self.keep_as_own(script);
        self.stage.control(Transport::End);
        true
    }

    fn redo(&mut self) -> bool {
        let Some(turn) = self.undone.pop() else { return false };
        self.stage.control(Transport::End);
        self.take_turn(turn);
        true
    }
}
