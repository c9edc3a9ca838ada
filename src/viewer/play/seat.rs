use std::time::Duration;

use pegline_players::{Effort, Kind};
use pegline_rules::pegs::Game;

use crate::cores::spare_cores;
use crate::viewer::desk::Notice;
use crate::viewer::jobs::{Answerable, Reporter};
use crate::viewer::stage::Turn;

/// Who plays a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Seat {
    /// `None` for a person.
    pub(crate) computer: Option<Kind>,
    /// For each move.
    pub(crate) seconds: f32,
}

impl Seat {
    pub(crate) const PERSON: Self = Self { computer: None, seconds: 1.0 };
}

/// The move that the computer makes.
#[derive(Debug, PartialEq)]
pub(super) struct Reply {
    pub(super) game: Game,
    pub(super) kind: Kind,
    pub(super) seconds: f32,
    pub(super) seed: u64,
}

impl Answerable for Reply {
    fn answer(&self, reporter: &Reporter) {
        let mut player = self.kind.player(self.seed);
        player.allow_threads(spare_cores());
        let effort = Effort::Time(Duration::from_secs_f32(self.seconds));
        match player.choose(&self.game, effort, &reporter.cancel) {
            Ok(decision) => reporter.send(Turn(decision.peg.into())),
            Err(forfeit) => {
                reporter.send(Notice::error(format!("{} has no move: {forfeit}.", self.kind)))
            }
        }
    }
}
