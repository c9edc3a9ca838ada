use std::sync::Arc;

use pegline_rules::pegs::Colour;

use super::seat::{Reply, Seat};
use crate::look::Ending;
use crate::viewer::action::Effects;
use crate::viewer::desk::Notice;
use crate::viewer::games::pegs;
use crate::viewer::jobs::Inquiry;
use crate::viewer::library::Shelving;
use crate::viewer::stage::{EntryId, Mode, Script, Spot, Stage, Staging, Theatre, Turn};
use crate::viewer::widgets::keys::{Line, keys};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Playing {
    NewGame,
    Undo,
    Redo,
    Seat(Colour, Seat),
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
    undone: Vec<Spot>,
    /// The [showing](Theatre::showing) that those turns belong to.
    showing: usize,
    /// Advances with each turn, so that the computer's games differ.
    seed: u64,
}

impl Play {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seats: [Seat::PERSON; 2], undone: Vec::new(), showing: 0, seed }
    }

    pub(crate) fn update(&mut self, action: Playing, theatre: &Theatre) -> Effects {
        let stage = theatre.stage();
        match action {
            Playing::NewGame => {
                Effects::of(Staging::Show(Stage::blank(stage.script()))).and(Mode::Play)
            }
            Playing::Undo | Playing::Redo if theatre.mode() == Mode::Compare => Effects::NONE,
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

    /// Continues a game played here from its end. From anywhere else it makes a new game, so that
    /// no logged or played move is ever replaced.
    pub(crate) fn take_turn(&mut self, Turn(spot): Turn, stage: &Stage) -> Effects {
        self.undone.clear();
        self.seed = self.seed.wrapping_add(1);
        let continued = match stage.script().continued(stage.turns_begun(), spot) {
            Ok(script) => own(script).playing_last_turn(),
            Err(reason) => return reason.map(Notice::info).into(),
        };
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
        }
    }

    /// The computer only ever plays at the end of a game, so that looking back does not set it off.
    pub(crate) fn awaits_computer(&self, theatre: &Theatre) -> bool {
        let (script, playhead) = (theatre.stage().script(), theatre.stage().playhead());
        theatre.mode() == Mode::Play
            && playhead.step() == script.steps()
            && self.computer(script).is_some()
    }

    /// Asked once the last ball has landed.
    pub(crate) fn inquiry(&self, theatre: &Theatre) -> Option<Inquiry> {
        let is_due = self.awaits_computer(theatre) && theatre.stage().is_at_end();
        self.computer(theatre.stage().script()).filter(|_| is_due).map(Inquiry::new)
    }

    pub(super) fn seat(&self, colour: Colour) -> Seat {
        self.seats[colour.index()]
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn computer(&self, script: &dyn Script) -> Option<Reply> {
        let game = pegs::game(script).filter(|game| !game.is_over())?;
        let Seat { computer, seconds } = self.seat(game.to_move());
        computer.map(|kind| Reply { game: game.clone(), kind, seconds, seed: self.seed })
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
    Effects::of(Mode::Play).and(Shelving::Own { earlier, stage })
}
