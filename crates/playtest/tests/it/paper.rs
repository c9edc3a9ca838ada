use pegline_playtest::Paper;
use pegline_report::example_of_a_row;
use pegline_rules::pegs::{Colour, Params};
use pegline_toy::Toy;

#[test]
fn every_board_has_a_picture_of_a_row_and_its_pages() {
    let named = [
        "4x4x6-b2-b3-c2-c3,4",
        "7x1x6,4",
        "3x3x1,3",
        "4,4+misere",
        "4,4+count",
        "4,4+no-axis+no-plane",
        "5,4+black2",
    ];
    for board in Params::all().chain(named.map(|name| name.parse().unwrap())) {
        let game = example_of_a_row(board);
        assert!(
            game.rows_to_show().len() == 1
                && board.rules().mover_of(game.move_count()) == Colour::Black,
            "{board}"
        );
        let sheets =
            String::from_utf8(Paper::Sheets.file(&[board], Toy::default()).unwrap()).unwrap();
        assert!(
            sheets.starts_with(pegline_report::OPENINGS[0])
                && sheets.contains(&board.rules().in_sentences(board.m()))
        );
        assert!(board.pegs().all(|peg| sheets.contains(&format!("<span>{}</span>", peg.name()))));
    }
}
