use pegline_rules::counted;
use pegline_rules::pegs::{Colour, Game, Outcome, Params, RowEffect, RowKind, Rule};

/// How a position stands: `Black wins on move 15`, `Draw: the board is full` or `White to move`.
/// Where rows are counted: `White wins with 4 rows to 3`, or `Black to move · Black 1, White 0`.
pub fn verdict(game: &Game) -> String {
    match (game.outcome(), game.score()) {
        (Outcome::Won(win), None) => format!("{} wins on move {}", win.colour(), win.move_number()),
        (Outcome::Won(win), Some(score)) => {
            let [own, other] = [win.colour(), win.colour().opponent()].map(|it| score[it.index()]);
            format!("{} wins with {} to {other}", win.colour(), counted(own, "row"))
        }
        (Outcome::Full, None) => "Draw: the board is full".to_owned(),
        (Outcome::Full, Some([each, _])) => format!("Draw: {} each", counted(each, "row")),
        (Outcome::Open, None) => format!("{} to move", game.to_move()),
        (Outcome::Open, Some(score)) => format!("{} to move · {}", game.to_move(), scores(score)),
    }
}

/// The rules in two sentences, and one more for each house rule that needs it.
pub fn how_to_play(board: Params) -> String {
    let aim = board.rules().in_sentences(board.m());
    format!(
        "Take turns to drop a ball on any peg with room, and watch for lines: flat, upright or slanting. {aim}"
    )
}

/// `Black 2, White 1`.
pub fn scores([black, white]: [usize; 2]) -> String {
    format!("Black {black}, White {white}")
}

/// The kind and the ends of each [row to show](Game::rows_to_show), if there is one:
/// `Straight row (1, 3, 1)–(3, 3, 1)`. Unless it is a winning row, whose it is comes first.
pub fn shown_rows(game: &Game) -> Option<String> {
    let rows = game.rows_to_show().into_iter().map(|row| format!("{} {row}", row_name(row.kind())));
    let (mut text, rules) = (rows.collect::<Vec<_>>().join(" and "), game.params().rules());
    if rules.row_effect() != RowEffect::Wins && !text.is_empty() {
        text = format!("{} made the {text}", rules.mover_of(game.length()));
    }
    text.get_mut(..1)?.make_ascii_uppercase();
    Some(text)
}

/// `straight row`, `diagonal` or `space diagonal`.
pub fn row_name(kind: RowKind) -> &'static str {
    match kind {
        RowKind::Axis => "straight row",
        RowKind::PlaneDiagonal => "diagonal",
        RowKind::SpaceDiagonal => "space diagonal",
    }
}

/// What to call whoever begins with `colour`. Under the swap rule they may end with the other.
pub fn side(board: Params, colour: Colour) -> &'static str {
    match (board.rules().has(Rule::Swap), colour) {
        (false, Colour::Black) => "Black",
        (false, Colour::White) => "White",
        (true, Colour::Black) => "Player 1",
        (true, Colour::White) => "Player 2",
    }
}
