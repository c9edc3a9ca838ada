use std::sync::Arc;

use pegline_players::Kind;
use pegline_rules::pegs::{Colour, Game};

use super::seat::{Computer, Programs, Reply, Seat, Vacate};
use crate::look::Ending;
use crate::viewer::action::Effects;
use crate::viewer::desk::Notice;
use crate::viewer::games::pegs;
use crate::viewer::history::{History, Undoing};
use crate::viewer::jobs::Inquiry;
use crate::viewer::library::Shelving;
use crate::viewer::mode::Mode;
use crate::viewer::stage::{EntryId, Script, Stage, Staging, SwapSides, Turn};
use crate::viewer::variations::Exploring;
use crate::viewer::widgets::keys::{Line, keys};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Playing {
    NewGame,
    /// By the colour with which the player begins.
    Seat(Colour, Seat),
    /// In a replay, has the computer play this colour from the position on show, or stop.
    TakeOver(Colour),
}

pub(crate) fn keys() -> Vec<Line> {
    keys! {
        Play, "Undo, redo", COMMAND: Z => Undoing::Undo, Y => Undoing::Redo;
        Play, "Redo", COMMAND | SHIFT: Z => Undoing::Redo;
        Play, "New game", COMMAND: N => Playing::NewGame;
    }
}

pub(crate) struct Play {
    /// Who begins with each colour.
    seats: [Seat; 2],
    programs: Programs,
    /// A game is its own record of what can be undone, so this keeps only what can be redone.
    history: History<Arc<dyn Script>>,
    /// The [showing](Stage::showing) that this belongs to.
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
        let (programs, history, showing, taken_over, front) = Default::default();
        Self { seats: [Seat::PERSON; 2], programs, history, showing, taken_over, front, seed }
    }

    pub(crate) fn admit(&mut self, Programs(commands): Programs) -> Effects {
        self.programs.0.extend(commands);
        Effects::NONE
    }

    pub(crate) fn vacate(&mut self, Vacate(colour): Vacate, stage: &Stage) -> Effects {
        self.seats[began_as(stage, colour).index()].computer = None;
        self.taken_over[colour.index()] = false;
        Effects::NONE
    }

    pub(crate) fn update(&mut self, action: Playing, stage: &Stage) -> Effects {
        match action {
            Playing::NewGame => {
                Effects::of(Staging::Show(Stage::blank(stage.script()))).and(Mode::Play)
            }
            Playing::TakeOver(colour) => {
                self.taken_over[colour.index()] ^= true;
                self.front = pegs::position(stage);
                Staging::Pause.into()
            }
            Playing::Seat(colour, seat) => {
                self.seats[colour.index()] = seat;
                Effects::NONE
            }
        }
    }

    /// Against the computer, one undo or redo covers its reply too.
    pub(crate) fn undo(&mut self, way: Undoing, stage: &Stage) -> Effects {
        if way == Undoing::Undo && stage.own_entry().is_none() {
            return Effects::NONE;
        }
        let has_person = self.seats.iter().any(|seat| seat.computer.is_none());
        let Some(mut script) = self.step(way, stage.shared_script()) else { return Effects::NONE };
        while has_person
            && self.computer(&*script).is_some()
            && let Some(further) = self.step(way, script.clone())
        {
            script = further;
        }
        keep(
            stage.own_entry(),
            match way {
                Undoing::Undo => own(script).at(usize::MAX),
                Undoing::Redo => own(script).playing_last_turn(),
            },
        )
    }

    pub(crate) fn swap_sides(&mut self, _: SwapSides, stage: &Stage) -> Effects {
        let Some(game) = pegs::game(stage.script()).filter(|game| game.may_swap()) else {
            return Effects::NONE;
        };
        self.history = History::default();
        let by_computer = self.computer(stage.script()).map(|reply| {
            Notice::info(format!("{} takes Black over. White is to move.", reply.computer.label()))
                .about_the_sides()
        });
        let swapped = own(pegs::script(game.clone().swapped_if(true))).at(usize::MAX);
        keep(stage.own_entry(), swapped).and(by_computer)
    }

    /// In a replay it makes a variation. Otherwise it continues a game played here from its end, and
    /// from anywhere else makes a new game, so that no logged or played move is ever replaced.
    pub(crate) fn take_turn(
        &mut self,
        Turn(spot): Turn,
        stage: &Stage,
        is_explored: bool,
    ) -> Effects {
        self.history = History::default();
        self.seed = self.seed.wrapping_add(1);
        let continued = match stage.script().continued(stage.turns_begun(), spot) {
            Ok(script) => own(script).playing_last_turn(),
            Err(reason) => return reason.map(Notice::info).into(),
        };
        if is_explored {
            self.front = pegs::game(continued.script()).cloned();
            return Exploring::Play(spot).into();
        }
        // The computer's first turn is nobody's work, and trying boards would list a game for each.
        let first_turn = pegs::board(stage).rules().first_turn(Colour::Black);
        if stage.script().turns() < first_turn
            && stage.own_entry().is_none()
            && self.computer(stage.script()).is_some()
        {
            return Effects::of(Mode::Play).and(Staging::Continue(continued));
        }
        if stage.turns_begun() == stage.script().turns() {
            return keep(stage.own_entry(), continued);
        }
        keep(None, continued).and(Notice::info(
            "A new game starts here. The one that it branches from is unchanged.",
        ))
    }

    pub(crate) fn follow(&mut self, stage: &Stage) {
        if std::mem::replace(&mut self.showing, stage.showing()) != stage.showing() {
            self.history = History::default();
            (self.taken_over, self.front) = Default::default();
        }
    }

    pub(crate) fn awaits_computer(&self, stage: &Stage, mode: Mode) -> bool {
        self.reply(stage, mode).is_some()
    }

    /// Asked once the last ball has landed.
    pub(crate) fn inquiry(&self, stage: &Stage, mode: Mode) -> Option<Inquiry> {
        self.reply(stage, mode).filter(|_| stage.playhead().is_settled()).map(Inquiry::new)
    }

    pub(super) fn has_taken_over(&self, colour: Colour) -> bool {
        self.taken_over[colour.index()]
    }

    /// The computer only ever plays at the front of a game, so that looking back does not set it off.
    fn reply(&self, stage: &Stage, mode: Mode) -> Option<Reply> {
        let script = stage.script();
        match mode {
            Mode::Play => {
                self.computer(script).filter(|_| stage.playhead().step() == script.steps())
            }
            Mode::Replay => {
                let game = self.front.as_ref().filter(|it| self.has_taken_over(it.to_move()))?;
                let computer = self.seat(game.began_as(game.to_move())).computer;
                let is_due = !game.is_over() && !stage.playhead().is_playing();
                let game = pegs::position(stage).filter(|shown| is_due && shown == game)?;
                let reply = self.reply_by(computer.unwrap_or(Computer::Own(Kind::Engine)), game);
                Some(Reply { may_swap: false, ..reply })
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
        self.history.can(Undoing::Redo)
    }

    fn computer(&self, script: &dyn Script) -> Option<Reply> {
        let game = pegs::game(script).filter(|game| !game.is_over())?;
        Some(self.reply_by(self.seat(game.began_as(game.to_move())).computer?, game.clone()))
    }

    fn reply_by(&self, computer: Computer, game: Game) -> Reply {
        let seconds = self.seat(game.began_as(game.to_move())).seconds;
        Reply {
            may_swap: game.may_swap(),
            game,
            computer,
            programs: self.programs.clone(),
            seconds,
            seed: self.seed,
        }
    }

    fn step(&mut self, way: Undoing, now: Arc<dyn Script>) -> Option<Arc<dyn Script>> {
        if way == Undoing::Undo {
            self.history.offer(way, now.taken_back()?);
        }
        let mut reached = None;
        self.history.go(way, |script| {
            reached = Some(script);
            Some(now.clone())
        });
        reached
    }
}

/// The colour with which whoever has `colour` on the stage began.
pub(super) fn began_as(stage: &Stage, colour: Colour) -> Colour {
    pegs::game(stage.script()).map_or(colour, |game| game.began_as(colour))
}

/// The library gives it a better title, unless it has no turn.
fn own(script: Arc<dyn Script>) -> Stage {
    Stage::new("New game", script, Ending::Open)
}

fn keep(earlier: Option<EntryId>, stage: Stage) -> Effects {
    Effects::of(Mode::Play).and(Shelving::Own { earlier, stage: stage.into() })
}
