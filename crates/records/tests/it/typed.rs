//! Games as people type them.

use crate::{check_all, read_as};

#[test]
fn pairs_and_triples_may_stand_in_any_brackets() {
    for form in ["(#)", "[#], ", "{#},", "<#> ", "\"#\",", "# ", "#; ", "#, ", "#,"] {
        let line = |moves: [&str; 5]| moves.map(|it| form.replace('#', it)).concat();
        check_all(&[
            (line(["1,1", "2,2", "1,1", "2,2", "1,1"]), "xy board=4,3", "Black 5", ""),
            (
                line(["0,0,0", "1,1,0", "0,0,1", "1,1,1", "0,0,2"]),
                "xyz origin=0 board=4,3",
                "Black 5",
                "",
            ),
        ]);
    }
    #[rustfmt::skip]
    check_all(&[
        ("3 3 5\n0 0\n1 1\n0 0\n1 1\n0 0\n0 0 0\n", "origin=0", "Black 5", ""),
        ("[(1, 1), (2, 2), (1, 1),\n (2, 2), (1, 1)]\n(3, 3)", "xy board=4,3", "Black 5, Draw", ""),
        ("(1,1) (2) (1,1,3)", "xy", "Invalid", "`2` is no move in the xy notation"),
        ("(1,1,1) (1,1,3)", "xyz", "Invalid", "z is 3, but the ball lands at z = 2"),
        ("(0,0) (9,0)", "xy origin=0", "Invalid", "x and y go from 0 to 3"),
    ]);
}

#[test]
fn numbered_moves_may_run_on_over_lines() {
    let a1 = "a1 board=4,3";
    #[rustfmt::skip]
    check_all(&[
        ("1. a1 b2 2. a1 b2 3. a1 1-0\n1.c3 c3 *\n", "board=4,3", "Black 5, Draw", ""),
        ("1. a1 b2\n2. a1 b2?\n\n3. a1!\n1-0\nNext\n1. c3\n", a1, "Black 5, Draw", ""),
        ("1) a1\n2) b2\n3) a1\n4) b2\n5) a1\n", a1, "Black 5", ""),
        ("1. a1 b2 2. a1\nb2 3. a1\n", a1, "Black 5", ""),
        ("1. a1 b2 a1 b2 a1\n2. c3 c3 c3\n", a1, "Black 5, Draw", ""),
        ("Final: a1 b2 a1 b2 a1\n", a1, "Black 5", ""),
        ("1. 0 5 2. 0 5 3. 0", "index board=4,3", "Black 5", ""),
        ("1. 1,1 2,2 2. 1,1 2,2 3. 1,1", "xy board=4,3", "Black 5", ""),
        ("1. a1 b2\n2. a1\n3. a1 b2\n", a1, "Invalid", "line 3: number 3 follows 3 moves"),
        ("1. a1 b2 2. a1 b2 3. a1 0-1", a1, "Black 5", "the log says `0-1`, but Black wins"),
        ("1. a1 b2 1-0", a1, "Draw", "nobody has won after 2 moves"),
    ]);
}

#[test]
fn numbers_that_are_no_pegs_are_not_read_as_pegs() {
    #[rustfmt::skip]
    check_all(&[
        ("1,\"2, 0\",\"3, 0\",\"2, 2\"", "index", "Invalid", "twos or threes"),
        ("7,0 5 0 5 0", "index", "Invalid", "set apart"),
        ("0 5 0 5 0;1", "index", "Invalid", "set apart"),
        ("7,\"0,5,0,5,0\"", "index", "Invalid", "set apart"),
        ("[0,5,10],[1,2,3,4]", "index", "Invalid", "set apart"),
        ("12,05FA3", "hex", "Invalid", "set apart"),
        ("1,1 2,2 1,1", "index", "", "the xy notation"),
        ("0\n5\n0\n5\n0\n", "index", "", "each line holds one move"),
        ("1,1,1,1\n1,2,2,2\n1,3,1,1\n1,4,2,2\n1,5,1,1\n", "index", "", "a table with no header"),
        ("1,0,5\n2,7\n3,0\n4,9,9\n", "index", "Draw, Draw, Draw, Draw", "it counts the lines"),
        ("a1 b2\na1 b2\na1 b2\na1\n", "a1", "Draw, Draw, Draw, Draw", "none has more than two moves"),
        ("a1\na1 b2 a1 b2 a1 Black resigns\n", "a1", "Draw, Invalid", "`B` is no move"),
        ("moves = [\n 0, 5, 0,\n 5, 0\n]\n7\n", "index board=4,3", "Black 5, Draw", ""),
        ("0 15, 0 15, 0", "index board=4,3", "Black 5", ""),
        ("\"0\",\"5\",\"0\",\"5\",\"0\"", "index board=4,3", "Black 5", ""),
    ]);
}

#[test]
fn the_main_line_of_a_pegs_file_is_judged() {
    let game = "[Board \"3,3\"]\n[Site \"the \\\"Elk\\\"\"]\n\n\
                {Quick.} 1. a1 b2 2. a1 {Block (now) \\}} (2. c3 {(} (2. c1) b2)\n2... b2 3. a1 1-0\n";
    let record = &read_as(game, "index")[0];
    assert_eq!(Vec::from_iter(record.notes()), [(0, "Quick."), (3, "Block (now) }")]);
    assert_eq!(Vec::from_iter(record.tags()), [("Site", "the \"Elk\"")]);
    let unclosed = format!("{game}\n[Title \"2\"]\n1. a1 {{never closed\n\n{game}");
    check_all(&[(
        unclosed,
        "",
        "Black 5, Invalid, Black 5",
        "line 8, column 7: this bracket never closes",
    )]);
}
