use pegline_engine::{Level, Player};
use pegline_rules::pegs::Game;

use crate::viewer::games::pegs::think;
use crate::viewer::jobs::{Answerable, Reporter};
use crate::viewer::stage::Turn;

/// Who plays a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Seat {
    Person,
    Level(Level),
    Engine { seconds: f32 },
}

/// The move that a seat makes.
#[derive(Debug, PartialEq)]
pub(super) struct Reply {
    pub(super) game: Game,
    pub(super) seat: Seat,
    pub(super) seed: u64,
}

impl Answerable for Reply {
    fn answer(&self, reporter: &Reporter) {
        let peg = match self.seat {
            Seat::Person => None,
            Seat::Level(level) => {
                Player::new(level, self.seed).choose(&self.game).map(|choice| choice.peg)
            }
            Seat::Engine { seconds } => think(&self.game, seconds, &reporter.cancel).best,
        };
        reporter.send(peg.map(|peg| Turn(peg.into())));
    }
}
