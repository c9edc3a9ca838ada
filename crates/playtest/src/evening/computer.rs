//! The computer at a table. It claims its own rows, and never points out the tester's.

use std::time::Duration;

use pegline_engine::Cancel;
use pegline_players::{Effort, Kind, Turn};
use pegline_rules::pegs::{Colour, Game, Peg};

use super::event::{Act, Deed, Seat, Way};
use super::round::Round;
use super::table::Table;

/// A position in which it has to act.
pub(crate) struct Question {
    pub(crate) table: usize,
    kind: Kind,
    round: Round,
}

impl Table {
    pub(crate) fn question(&self) -> Option<Question> {
        let (Way::Computer(kind), round) = (self.way, &self.round) else { return None };
        let is_to_move = round.seat_of(round.game.to_move()) == Seat::Far && !round.is_full();
        let is_due = || is_to_move || round.offer.is_some() || own_row(round).is_some();
        (round.is_being_played() && is_due()).then(|| Question {
            table: self.number,
            kind,
            round: round.clone(),
        })
    }
}

impl Question {
    pub(crate) fn answer(&self, seed: u64, time: Duration, cancel: &Cancel) -> Option<Act> {
        let (round, game) = (&self.round, &self.round.game);
        let deed = match (own_row(round), round.offer) {
            (Some(ends), _) => Deed::Claim { ends },
            (None, Some(_)) if round.is_full() => Deed::Draw,
            (None, Some(_)) => Deed::PlayOn,
            _ if game.is_over() => Deed::Drop { peg: move_after_unseen_row(game, seed)? },
            _ => {
                let (player, effort) = (self.kind.player(seed), Effort::Time(time));
                match (pegline_players::Seat { player, effort }).turn(game, cancel).ok()? {
                    Turn::Ball(decision) => Deed::Drop { peg: decision.peg },
                    Turn::Swap => Deed::Swap,
                }
            }
        };
        Some(Act { seat: Seat::Far, round: round.number, step: round.step, deed })
    }
}

/// The ends of a row that is in its favour.
fn own_row(round: &Round) -> Option<[Peg; 2]> {
    let (effect, own) = (round.game.params().rules().row_effect(), round.colour_of(Seat::Far));
    let mut rows = round.rows().filter(|_| round.takes_claims() && round.game.is_over());
    rows.find(|&(maker, _)| effect.favours(maker) == own)
        .map(|(_, row)| row.ends().map(|it| it.peg()))
}

/// The players know no game that is over. This one finishes a row or blocks one, if rows are good.
fn move_after_unseen_row(game: &Game, seed: u64) -> Option<Peg> {
    let makes_row = |peg, colour: Colour| {
        game.landing(peg).is_ok_and(|cell| game.rows_through(cell, colour).next().is_some())
    };
    let (own, is_good) = (game.to_move(), game.params().rules().row_effect().is_good());
    let mut pegs = Vec::from_iter(game.free_pegs());
    let start = seed as usize % pegs.len().max(1);
    pegs.rotate_left(start);
    pegs.into_iter()
        .max_by_key(|&peg| [own, own.opponent()].map(|colour| makes_row(peg, colour) == is_good))
}
