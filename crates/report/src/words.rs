use pegline_rules::pegs::{Game, Outcome, Params, RowKind, Win};

/// A board in words: `4 × 4 × 4, 3 in a row`, or `5 × 5 × 4 without (1, 3), 4 in a row`.
pub fn board_name(board: Params) -> String {
    board.in_words()
}

/// How a position stands: `Black wins on move 15`, `Draw: the board is full` or `White to move`.
pub fn verdict(game: &Game) -> String {
    match game.outcome() {
        Outcome::Won(win) => format!("{} wins on move {}", win.colour(), win.move_number()),
        Outcome::Full => "Draw: the board is full".to_owned(),
        Outcome::Open => format!("{} to move", game.to_move()),
    }
}

/// The kind and the ends of each winning row: `Axis row (1, 3, 1)–(3, 3, 1)`.
pub fn winning_rows(win: &Win) -> String {
    let rows = win.rows().iter().map(|row| match row.kind() {
        RowKind::Axis => format!("axis row {row}"),
        diagonal => format!("{diagonal} {row}"),
    });
    let mut text = rows.collect::<Vec<_>>().join(" and ");
    text[..1].make_ascii_uppercase();
    text
}
