//! Simulated people, counted just as testers are.

use pegline_engine::{Cancel, Faults, Level};
use pegline_people::{Model, Sight};
use pegline_players::{Effort, Kind, Seat};
use pegline_records::pegs::Occasion;
use pegline_rules::pegs::{Game, Params};

use super::PlayTest;
use crate::Estimate;

const GAMES: u64 = 200;

/// Their [missed rows](PlayTest::missed_rows), which a survey does not keep. It plays 200 games.
pub fn missed_by_people(people: &Model, board: Params, cancel: &Cancel) -> Option<Estimate> {
    let faults = Faults { overlook: None, habits: Some(people.habits_with(Sight::Middling)) };
    let player = Kind::Level(Level::People).player_with(1, faults);
    let (mut seat, mut test) = (Seat { player, effort: Effort::Nodes(1) }, PlayTest::new(board));
    for _ in (0..GAMES).take_while(|_| !cancel.is_cancelled()) {
        let mut game = Game::new(board);
        while !game.is_over() {
            seat.turn(&game, cancel).ok()?.make(&mut game).ok()?;
        }
        test.add(&game, &Occasion::default(), None);
    }
    test.missed_rows()
}
