use std::time::Duration;

use pegline_players::{self as players, Effort, Kind, Player, Program};
use pegline_rules::pegs::{Colour, Game};

use crate::cores::spare_cores;
use crate::viewer::action::Effects;
use crate::viewer::desk::Notice;
use crate::viewer::jobs::{Answerable, Reporter};
use crate::viewer::stage::{SwapSides, Turn};

/// How long a program may take to start, or to move beyond its time.
const PATIENCE: Duration = Duration::from_secs(10);

/// Who plays a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Seat {
    /// `None` for a person.
    pub(crate) computer: Option<Computer>,
    /// For each move.
    pub(crate) seconds: f32,
}

impl Seat {
    pub(crate) const PERSON: Self = Self { computer: None, seconds: 1.0 };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Computer {
    Own(Kind),
    /// By its place among the [`Programs`].
    Program(usize),
}

impl Computer {
    pub(super) fn label(self) -> String {
        match self {
            Self::Own(kind) => kind.label(),
            Self::Program(index) => format!("Program {}", index + 1),
        }
    }

    pub(super) fn heeds_effort(self) -> bool {
        !matches!(self, Self::Own(kind) if !kind.heeds_effort())
    }
}

/// The shell commands that may take a seat. They come from the command line and are never stored,
/// so that no file can make the window run one.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Programs(pub(crate) Vec<String>);

/// Hands a colour back to a person.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Vacate(pub(super) Colour);

/// The move that the computer makes.
#[derive(Debug, PartialEq)]
pub(super) struct Reply {
    pub(super) game: Game,
    /// A variation has no players to change sides.
    pub(super) may_swap: bool,
    pub(super) computer: Computer,
    pub(super) programs: Programs,
    pub(super) seconds: f32,
    pub(super) seed: u64,
}

impl Reply {
    fn player(&self) -> Box<dyn Player> {
        match self.computer {
            Computer::Own(kind) => kind.player(self.seed),
            Computer::Program(index) => {
                Box::new(Program::new(&self.programs.0[index], self.seed, PATIENCE))
            }
        }
    }
}

impl Answerable for Reply {
    fn answer(&self, reporter: &Reporter) {
        let mut player = self.player();
        player.allow_threads(spare_cores());
        let effort = Effort::Time(Duration::from_secs_f32(self.seconds));
        let mut seat = players::Seat { player, effort };
        let turn = match self.may_swap {
            true => seat.turn(&self.game, &reporter.cancel),
            false => {
                seat.player.choose(&self.game, effort, &reporter.cancel).map(players::Turn::Ball)
            }
        };
        match turn {
            Ok(players::Turn::Ball(decision)) => reporter.send(Turn(decision.peg.into())),
            Ok(players::Turn::Swap) => reporter.send(SwapSides),
            Err(_) if reporter.cancel.is_cancelled() => {}
            Err(forfeit) => {
                let (name, colour) = (self.computer.label(), self.game.to_move());
                let notice = format!("{name} has no move: {forfeit}. {colour} is yours to play.");
                reporter
                    .send(Effects::of(Vacate(colour)).and(Notice::error(notice).about_the_sides()));
            }
        }
        seat.player.rest();
    }
}
