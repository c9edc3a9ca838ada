//! A broken game is named, and costs no other game its verdict.

use crate::{SHORT, WON, read, verdicts};

#[test]
fn each_fault_has_its_line_cause_and_legal_moves() {
    #[rustfmt::skip]
    let cases = [
        ("3 3 2\n1 1\n4 1\n", "line 3: peg (4, 1) is off the board: x and y go from 1 to 3", "4 1", 1),
        ("3 3 2\n1 1\n0 1\n", "may count them from 0", "0 1", 1),
        ("3 3 1\n-1 2\n", "line 2: peg (-1, 2) is off the board", "-1 2", 0),
        ("3 3 4\n1 1\n1 1\n1 1\n1, 1 # oops\n", "line 5: peg (1, 1) is full", "1, 1", 3),
        ("8 3 1\n1 1\n", "line 1: n is 8", "8 3 1", 0),
        ("3 4 1\n1 1\n", "n and m may be swapped", "3 4 1", 0),
        ("8 5 1\n1 1\n", "written in full, as 8x8x8", "8 5 1", 0),
        ("5x9x4 4 1\n1 1\n", "line 1: the depth is 9", "5x9x4 4 1", 0),
        ("5x5x4-f1 4 1\n1 1\n", "the removed peg f1 is off the 5 × 5 base", "5x5x4-f1 4 1", 0),
        ("5x5x4c3 4 1\n1 1\n", "a size is written like", "5x5x4c3 4 1", 0),
        ("5x5 4 1\n1 1\n", "`5x5 4 1` is not a header", "5x5 4 1", 0),
        ("3x3x1-b2 3 9\n", "must be from 1 to 8", "3x3x1-b2 3 9", 0),
        ("5x5x4-c3 4 2\n1 1\n3 3\n", "line 3: peg (3, 3) is removed", "3 3", 1),
        ("7x2x6 4 1\n1 3\n", "x goes from 1 to 7 and y from 1 to 2", "1 3", 0),
        ("7x1x6 4 1\n1 2\n", "the height is 2, but the ball lands at 1", "1 2", 0),
        ("7x1x6 4 2 1 1 7x1x6 4 1 1 1\n", "`7x1x6` is not a whole number", "7x1x6", 1),
        ("3 3 0\n", "must be from 1 to 27", "3 3 0", 0),
        ("3 3 -1\n", "negative", "3 3 -1", 0),
        ("3 3 3\n1 1\npass\n2 2\n", "line 3: `pass` is not a whole number", "pass", 1),
        ("3 3 2\n1 1\nl 2\n", "typed for the digit", "l", 1),
        ("3 3 2\n1 1\n2 2.5\n", "line 3: `2.5` is not", "2.5", 1),
        ("3 3 2\n1 1\n22\n", "line 3: a move is two numbers", "22", 1),
        ("3 3 3\n1 1\n2 2\n", "line 1: the header says 3 moves, but the game has 2", "3 3 3", 2),
        ("3 3 1\n1 1\n2 2\n", "line 1: the header says 1 move, but the game has 2", "3 3 1", 2),
        ("4 4 l5\n1 1\n2 2\n", "line 1: `4 4 l5` is not a header", "4 4 l5", 0),
        ("4 4 l5\nx y\n1 1\n", "line 1: `4 4 l5` is not a header", "4 4 l5", 0),
        ("4 4 l5\n3 3 2 1 1 2 2 1\n", "line 1: `4 4 l5` is not a header", "4 4 l5", 0),
        ("Title\n1 1\n2 2\n", "line 2: these moves have no header", "1 1", 0),
        ("0 0 0\n1 1\n", "line 2: these moves have no header", "1 1", 0),
        ("4 4 l5 1 1 2 2\n", "line 1: `l5` is not", "l5", 0),
        ("3 3 2 1 1 9 9 3 3 1 1 1\n", "the rest of this line of numbers is not read", "9 9", 1),
        ("3 3 2 1 1 2\n", "in the middle of a move", "2", 1),
        ("3 3 1 1 1 2 2 0 0 0\n", "the count is wrong", "2 2 0", 1),
        ("3 3 2 1 1 3 3 9 1 1 2 2\n", "the count is wrong", "9 1 1", 2),
        ("3 3 1 1 1 2 2\n", "numbers are left over", "2", 1),
    ];
    for (broken, message, marked, legal_moves) in cases {
        let between = read(format!("{WON}{broken}{SHORT}"));
        assert_eq!(verdicts(&between), "Black 5, Invalid, Draw", "{broken}");

        let alone = read(broken);
        assert_eq!(verdicts(&alone), "Invalid", "{broken}");
        let error = alone[0].error().unwrap();
        assert!(error.to_string().contains(message), "{broken}: {error}");
        assert_eq!(&error.text()[error.span()], marked);
        assert_eq!(alone[0].moves().len(), legal_moves, "{broken}");
    }
}

#[test]
fn a_wrong_count_is_invalid_even_after_a_win() {
    for count in ["3 3 5", "3 3 7"] {
        let records = read(WON.replace("3 3 6", count));
        assert_eq!(verdicts(&records), "Invalid");
        assert!(records[0].winning_rows().is_empty());
    }
    assert_eq!(verdicts(&read(format!("{WON}9 9\n"))), "Invalid");
}

#[test]
fn an_illegal_move_after_the_win_is_only_a_warning() {
    let log = WON.replace("3 3 6", "3 3 8") + "1 1\n3 3\n";
    for log in [log.replace('\n', " "), log.clone()] {
        let records = read(log + SHORT);
        assert_eq!(verdicts(&records), "Black 5, Draw");
        assert_eq!(records[0].warning().unwrap().cause(), "peg (1, 1) is full");
        assert_eq!((records[0].summary().moves, records[0].moves().len()), (8, 6));
    }
    assert_eq!(verdicts(&read(log.replace("3 3\n", "three\n"))), "Invalid");
}

#[test]
fn a_column_of_remarks_is_named_as_the_cause() {
    let records = read("n,m,p,remark\n3,3,1,checked\n1,1,,checked\n");
    let error = records[0].error().unwrap().to_string();
    assert!(error.starts_with("line 2: `checked`") && error.contains("`#`"), "{error}");
}

#[test]
fn a_short_game_leaves_the_next_its_title() {
    let records = read(format!("3 3 2\n1 1\nGame 2\n{WON}"));
    assert_eq!(verdicts(&records), "Invalid, Black 5");
    assert_eq!((records[1].title(), records[1].line()), (Some("Game 2"), 4));
}

#[test]
fn a_bad_header_in_a_stream_leaves_the_game_before_its_verdict() {
    let log = format!("{WON}8 3 1 1 1").replace('\n', " ");
    assert_eq!(verdicts(&read(log)), "Black 5, Invalid");
}

#[test]
fn broken_games_in_a_row_stay_apart() {
    let log = "3 3 2\n1 1\n4 4 l5\n1 1\n9 9 9\n1 1\n4 4 l5\n1 1\n";
    assert_eq!(verdicts(&read(log)), ["Invalid"; 4].join(", "));
}

#[test]
fn lines_are_counted_alike_whatever_ends_them() {
    for line_end in ["\n", "\r\n", "\r"] {
        let records = read(format!("{WON}\n3 3 2\n1 1\n9 9\n").replace('\n', line_end));
        assert_eq!(records[1].error().unwrap().line(), 11);
    }
}

#[test]
fn a_long_line_is_quoted_round_its_fault() {
    let sound = SHORT.repeat(100).replace('\n', " ");
    let records = read(format!("{sound}3 3 1 é\u{7} 1 {sound}"));
    let error = records[100].error().unwrap();
    assert_eq!(&error.text()[error.span()], "é\u{fffd}");
    assert!(error.text().starts_with('…') && error.text().ends_with('…'));
    assert!(error.text().chars().count() < 100);
}
