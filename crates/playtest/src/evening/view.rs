//! What a phone is told: its own table, and nothing of rows until the game has ended.

use pegline_rules::counted;
use pegline_rules::pegs::{Colour, Peg};
use pegline_toy::Sides;
use serde_json::{Value, json};

use super::event::{Phone, Seat};
use super::round::Ending;
use super::table::Table;

impl Table {
    /// The type `Table` of `page/host.js`.
    pub(crate) fn view(&self, phone: &Phone, sides: Sides) -> Value {
        let (round, game) = (&self.round, &self.round.game);
        let stage = match round.ending {
            Some(_) => "rating",
            None if self.is_broken_up() => "over",
            None if self.awaits_partner() => "waiting",
            None if round.is_begun() => "playing",
            None => "rules",
        };
        let players = Seat::BOTH.map(|seat| {
            json!({
                "seat": seat,
                "name": self.name(seat),
                "colour": round.colour_of(seat).index(),
                "isOwn": self.is_held_by(seat, phone),
                "isReady": round.is_ready[seat as usize],
                "hasRated": round.ratings[seat as usize].is_some(),
            })
        });
        let balls = (1..).zip(game.balls()).map(|(number, cell)| {
            json!([cell.peg().name(), cell.z(), game.params().rules().mover_of(number).index()])
        });
        let false_claim =
            round.false_claims.last().filter(|it| it.after_moves == game.move_count());
        json!({
            "number": self.number + 1,
            "revision": self.revision,
            "way": self.way,
            "code": self.awaits_partner().then_some(self.code),
            "stage": stage,
            "round": round.number,
            "step": round.step,
            "board": game.params().name(),
            "players": players,
            "balls": Vec::from_iter(balls),
            "free": Vec::from_iter(game.free_pegs().map(Peg::name)),
            "turn": round.seat_of(game.to_move()),
            "maySwap": game.may_swap(),
            "takesClaims": round.takes_claims(),
            "offer": round.offer,
            "falseClaim": false_claim.map(|it| it.ends.map(Peg::name)),
            "result": round.ending.map(|(ending, _)| self.result(ending, sides)),
        })
    }

    fn result(&self, ending: Ending, sides: Sides) -> Value {
        let (round, game) = (&self.round, &self.round.game);
        let name = |colour: Colour| self.name(round.seat_of(colour));
        let effect = game.params().rules().row_effect();
        let headline = match (ending, game.winner()) {
            (Ending::Claimed { maker, .. }, _) => format!("{} wins", name(effect.favours(maker))),
            (Ending::Announced, Some(winner)) => format!("{} wins", name(winner)),
            (Ending::Announced | Ending::Agreed, _) => "A draw".to_owned(),
            (Ending::Resigned(colour), _) => format!("{} resigned", name(colour)),
            (Ending::Abandoned, _) => "The game was stopped".to_owned(),
        };
        let (length, maker) = (game.length(), game.params().rules().mover_of(game.length()));
        let detail = match (game.score(), game.moves_after_win()) {
            (Some(score), _) => sides.say(format!("Rows: {}.", pegline_report::scores(score))),
            _ if game.win().is_none() => "Nobody had a row.".to_owned(),
            _ if !round.is_first_row_seen() => {
                format!(
                    "But {} made this row on move {length}, and nobody claimed it.",
                    name(maker)
                )
            }
            (_, 0) => format!("The row was made on move {length}."),
            (_, late) => format!(
                "The row was made on move {length}, and seen {} later.",
                counted(late, "move")
            ),
        };
        let rows = game.winning_rows().iter().map(|&row| Vec::from_iter(round.places(row)));
        json!({"headline": headline, "detail": detail, "end": length, "rows": Vec::from_iter(rows)})
    }
}
