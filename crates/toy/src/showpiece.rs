//! A position to show a toy off with.

use pegline_rules::pegs::{Game, Params, Peg};

/// How full the pegs are at the front and at the back.
const FULLNESS: [f32; 2] = [0.2, 0.9];

/// A game in mid-play that nobody has won. The stacks rise unevenly toward the back, so that all
/// can be seen from the front.
pub fn showpiece(board: Params) -> Game {
    let scatter = |number: usize| (0.618_034 * (number * number + 3 * number) as f32).fract();
    let wanted = |peg: Peg| {
        let back = (peg.y() as f32 + 0.5) / board.depth() as f32;
        let share = FULLNESS[0] + (FULLNESS[1] - FULLNESS[0]) * back;
        ((share + 0.5 * (scatter(board.peg_index(peg) + 1) - 0.5)) * board.height() as f32).round()
            as usize
    };
    let mut game = Game::new(board);
    loop {
        let is_quiet = |peg: &Peg| {
            game.landing(*peg).is_ok_and(|cell| {
                cell.z() < wanted(*peg).max(usize::from(game.move_count() < 2))
                    && game.rows_through(cell, game.to_move()).next().is_none()
            })
        };
        let open = Vec::from_iter(game.free_pegs().filter(is_quiet));
        let chosen = open.get((scatter(game.move_count()) * open.len() as f32) as usize);
        if chosen.is_none_or(|&peg| game.play(peg).is_err()) {
            return game;
        }
    }
}
