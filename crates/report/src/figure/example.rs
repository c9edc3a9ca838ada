//! A short game that shows a newcomer what a row is.

use pegline_rules::pegs::{Colour, Game, Params, Row};

/// With more balls under it, a rising row is lost in the crowd.
const MOST_SUPPORTS: usize = 10;

/// It ends as Black makes a row: one that rises if that takes few balls, since people overlook
/// those. The board stays empty if no row is so simply built.
pub fn example_of_a_row(board: Params) -> Game {
    let mut lines = Vec::from_iter(board.lines());
    lines.sort_by_key(|line| {
        let ([from, to], supports) = (line.ends(), line.cells().map(|it| it.z()).sum::<usize>());
        let rises = from.z() != to.z() && from.peg() != to.peg();
        (!rises || supports > MOST_SUPPORTS, supports, line.kind(), from.peg().y() + to.peg().y())
    });
    lines.into_iter().find_map(|line| built(board, line)).unwrap_or_else(|| Game::new(board))
}

fn built(board: Params, line: Row) -> Option<Game> {
    let mut game = Game::new(board);
    while game.rows_to_show().is_empty() {
        let landings = Vec::from_iter(game.free_pegs().filter_map(|peg| game.landing(peg).ok()));
        let own =
            landings.iter().find(|&&cell| line.contains(cell) && game.to_move() == Colour::Black);
        let harmless = landings.iter().filter(|&&cell| {
            !line.contains(cell) && game.rows_through(cell, game.to_move()).next().is_none()
        });
        // What holds the row up comes first, and then what lies low and far behind it.
        let other = harmless.max_by_key(|cell| {
            let supports = line.cells().any(|it| it.peg() == cell.peg() && it.z() > cell.z());
            (supports, std::cmp::Reverse(cell.z()), cell.peg().y())
        });
        game.play(own.or(other)?.peg()).ok()?;
    }
    game.rows_to_show().contains(&line).then_some(game)
}
