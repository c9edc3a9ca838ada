use std::sync::Arc;

use pegline_players::Kind;
use pegline_rules::pegs::{Colour, Game};

use super::seat::{Computer, Programs, Reply, Seat, Vacate};
use crate::look::Ending;
use crate::viewer::action::Effects;
use crate::viewer::desk::Notice;
use crate::viewer::games::pegs;
use crate::viewer::jobs::Inquiry;
use crate::viewer::library::{Editing, Library, Shelving};
use crate::viewer::stage::{EntryId, Mode, Script, Spot, Stage, Staging, Theatre, Turn};
use crate::viewer::variations::Exploring;
use crate::viewer::widgets::keys::{Line, keys};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Playing {
    NewGame,
    Undo,
    Redo,
    Seat(Colour, Seat),
    /// In a replay, has the computer play this colour from the position on show, or stop.
    TakeOver(Colour),
}

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        Play, "Undo, redo", COMMAND: Z => Playing::Undo, Y => Playing::Redo;
        Play, "Redo", COMMAND | SHIFT: Z => Playing::Redo;
        Play, "New game", COMMAND: N => Playing::NewGame;
    }
}

pub(crate) struct Play {
    /// Who plays each colour.
    seats: [Seat; 2],
    programs: Programs,
    undone: Vec<Spot>,
    /// The [showing](Theatre::showing) that those turns belong to.
    showing: usize,
    /// The colours that the computer has taken over in that showing.
    taken_over: [bool; 2],
    /// Where the last move of a replay was made or asked for. Only there does the computer reply.
    front: Option<Game>,
    /// Advances with each turn, so that the computer's games differ.
    seed: u64,
}

impl Play {
    pub(crate) fn new(seed: u64) -> Self {
        let (programs, undone, showing, taken_over, front) = Default::default();
        Self { seats: [Seat::PERSON; 2], programs, undone, showing, taken_over, front, seed }
    }

    pub(crate) fn admit(&mut self, Programs(commands): Programs) -> Effects {
        self.programs.0.extend(commands);
        Effects::NONE
    }

    pub(crate) fn vacate(&mut self, Vacate(colour): Vacate) -> Effects {
        self.seats[colour.index()].computer = None;
        self.taken_over[colour.index()] = false;
        Effects::NONE
    }

    pub(crate) fn update(&mut self, action: Playing, theatre: &Theatre) -> Effects {
        let stage = theatre.stage();
        match action {
            Playing::NewGame => {
                Effects::of(Staging::Show(Stage::blank(stage.script()))).and(Mode::Play)
            }
            Playing::Undo | Playing::Redo if theatre.mode() == Mode::Compare => Effects::NONE,
            Playing::Undo if theatre.mode() == Mode::Replay => Editing::Undo.into(),
            Playing::Redo if theatre.mode() == Mode::Replay => Editing::Redo.into(),
            Playing::TakeOver(colour) => {
                self.taken_over[colour.index()] ^= true;
                self.front = pegs::position(stage);
                Staging::Pause.into()
            }
            Playing::Undo => {
                let script =
                    stage.own_entry().and_then(|_| self.one_round(stage.script(), Self::undo));
                script.map(|script| keep(stage.own_entry(), own(script).at(usize::MAX))).into()
            }
            Playing::Redo => {
                let script = self.one_round(stage.script(), Self::redo);
                script.map(|script| keep(stage.own_entry(), own(script).playing_last_turn())).into()
            }
            Playing::Seat(colour, seat) => {
                self.seats[colour.index()] = seat;
                Effects::NONE
            }
        }
    }

    /// In a replay it makes a variation. Otherwise it continues a game played here from its end, and
    /// from anywhere else makes a new game, so that no logged or played move is ever replaced.
    pub(crate) fn take_turn(
        &mut self,
        Turn(spot): Turn,
        theatre: &Theatre,
        library: &Library,
    ) -> Effects {
        let stage = theatre.stage();
        self.undone.clear();
        self.seed = self.seed.wrapping_add(1);
        let continued = match stage.script().continued(stage.turns_begun(), spot) {
            Ok(script) => own(script).playing_last_turn(),
            Err(reason) => return reason.map(Notice::info).into(),
        };
        if library.explored(theatre).is_some() {
            self.front = pegs::game(continued.script()).cloned();
            return Exploring::Play(spot).into();
        }
        // The computer's first ball is nobody's work, and trying boards would list a game for each.
        if stage.script().turns() == 0 && self.computer(stage.script()).is_some() {
            return Effects::of(Mode::Play).and(Staging::Continue(continued));
        }
        if stage.turns_begun() == stage.script().turns() {
            return keep(stage.own_entry(), continued);
        }
        keep(None, continued).and(Notice::info(
            "A new game starts here. The one that it branches from is unchanged.",
        ))
    }

    pub(crate) fn follow(&mut self, theatre: &Theatre) {
        if std::mem::replace(&mut self.showing, theatre.showing()) != theatre.showing() {
            self.undone.clear();
            (self.taken_over, self.front) = Default::default();
        }
    }

    pub(crate) fn awaits_computer(&self, theatre: &Theatre) -> bool {
        self.reply(theatre).is_some()
    }

    /// Asked once the last ball has landed.
    pub(crate) fn inquiry(&self, theatre: &Theatre) -> Option<Inquiry> {
        self.reply(theatre).filter(|_| theatre.stage().playhead().is_settled()).map(Inquiry::new)
    }

    pub(super) fn has_taken_over(&self, colour: Colour) -> bool {
        self.taken_over[colour.index()]
    }

    /// The computer only ever plays at the front of a game, so that looking back does not set it off.
    fn reply(&self, theatre: &Theatre) -> Option<Reply> {
        let (stage, script) = (theatre.stage(), theatre.stage().script());
        match theatre.mode() {
            Mode::Play => {
                self.computer(script).filter(|_| stage.playhead().step() == script.steps())
            }
            Mode::Replay => {
                let game = self.front.as_ref().filter(|it| self.has_taken_over(it.to_move()))?;
                let computer = self.seat(game.to_move()).computer;
                let is_due = !game.is_over() && !stage.playhead().is_playing();
                let game = pegs::position(stage).filter(|shown| is_due && shown == game)?;
                Some(self.reply_by(computer.unwrap_or(Computer::Own(Kind::Engine)), game))
            }
            Mode::Compare => None,
        }
    }

    pub(super) fn seat(&self, colour: Colour) -> Seat {
        self.seats[colour.index()]
    }

    pub(super) fn commands(&self) -> &[String] {
        &self.programs.0
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn computer(&self, script: &dyn Script) -> Option<Reply> {
        let game = pegs::game(script).filter(|game| !game.is_over())?;
        Some(self.reply_by(self.seat(game.to_move()).computer?, game.clone()))
    }

    fn reply_by(&self, computer: Computer, game: Game) -> Reply {
        let seconds = self.seat(game.to_move()).seconds;
        Reply { game, computer, programs: self.programs.clone(), seconds, seed: self.seed }
    }

    /// Against the computer, one undo or redo covers its reply too.
    fn one_round(
        &mut self,
        script: &dyn Script,
        step: fn(&mut Self, &dyn Script) -> Option<Arc<dyn Script>>,
    ) -> Option<Arc<dyn Script>> {
        let once = step(self, script)?;
        let goes_on = self.computer(&*once).is_some()
            && self.seats.iter().any(|seat| seat.computer.is_none());
        goes_on.then(|| step(self, &*once)).flatten().or(Some(once))
    }

    fn undo(&mut self, script: &dyn Script) -> Option<Arc<dyn Script>> {
        self.undone.push(script.last_turn()?);
        Some(script.truncated(script.turns() - 1))
    }

    fn redo(&mut self, script: &dyn Script) -> Option<Arc<dyn Script>> {
        script.continued(script.turns(), self.undone.pop()?).ok()
    }
}

/// The library gives it a better title, unless it has no turn.
fn own(script: Arc<dyn Script>) -> Stage {
    Stage::new("New game", script, Ending::Open)
}

fn keep(earlier: Option<EntryId>, stage: Stage) -> Effects {
    Effects::of(Mode::Play).and(Shelving::Own { earlier, stage: stage.into() })
}
