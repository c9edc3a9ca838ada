//! Where a game's board comes from, and what a wall changes.

use crate::variations::moves;
use crate::{check_all, read_as};

#[test]
fn no_board_and_no_part_of_one_is_assumed() {
    let table = |names: &str, cells: &str| format!("{names}moves,game\n{cells}a1 b1 a1 b1 a1,1\n");
    #[rustfmt::skip]
    check_all(&[
        (table("", ""), "board=", "", "it names no board"),
        (table("n,", "3,"), "board=", "", "it names no length of a winning row"),
        (table("m,", "3,"), "board=", "", "it names no size"),
        (table("", ""), "board= -n=3", "", "it names no length"),
        (table("n,", "3,"), "board= -m=3", "Black 5", ""),
        (table("m,", "3,"), "board= -n=3", "Black 5", ""),
        (table("", ""), "board=3,3", "Black 5", ""),
        ("a1 b1 a1 b1 a1".into(), "a1 board=", "", "it names no board"),
        ("1. a1 b1 2. a1 *".into(), "board=", "", "it names no board"),
        ("[Black \"Ann\"]\n1. a1 *".into(), "board=", "", "it names no board"),
        (r#"{"moves": "a1"}"#.into(), "board=", "", "it names no board"),
        ("[Board \"3,3\"]\n1. a1 *\n\n1. a1 *".into(), "board=", "Draw, Invalid", "line 4: this game names no board"),
    ]);
}

#[test]
fn on_a_wall_the_second_coordinate_is_the_height_and_a_letter_is_a_move() {
    let [a1, xy, hex] =
        ["a1", "xy origin=0", "hex origin=1"].map(|it| format!("{it} board=7x1x6,4"));
    #[rustfmt::skip]
    check_all(&[
        ("d1 d2 c1 c2 b1 b2 a1", &*a1, "Black 7", ""),
        ("d1 d1 c1 c1 b1 b1 a1", &a1, "Black 7", ""),
        ("Bea\nd d c c b b a\nDDCCBBA", &a1, "Black 7, Black 7", ""),
        ("ABBA\nd1 d1 c1 c1 b1 b1 a1\nddccbba\nddcc", &a1, "Black 7, Black 7, Draw", ""),
        ("4 3 2 1 1 2 2", "board=7x1x6,4", "", "need a notation"),
        (r#"{"width":7,"height":6,"moves":"d d c c b b a"}"#, &a1, "Black 7", ""),
        ("1. d d 2. c c (2... e 3. e2) 3. b b 4. a 1-0", "board=7x1x6,4", "Black 7", ""),
        ("board,moves\n\"7x1x6,4\",d d c c b b a", "", "Black 7", ""),
        ("(3,0) (3,1) (2,0) (2,1) (1,0) (1,1) (0,0)", &xy, "Black 7", ""),
        ("d1 d3", &a1, "Invalid", "the height is 3, but the ball lands at 2"),
        ("d1 d2 d1", &a1, "Invalid", "the height is 1, but the ball lands at 3"),
        ("d1 d1 c1 c2", &a1, "Invalid", "off the board"),
        ("col,row\n4,6\n4,5", "board=7x1x6,4", "Invalid", "from the bottom"),
        ("1. d d (1... d3) *", &a1, "Invalid", "lands at 2, and not at 3"),
        ("4455 6671 2", &hex, "Black 7", ""),
        ("121213 11\n445 2", &hex, "Invalid, Invalid", "set apart"),
    ]);
    assert_eq!(moves(&read_as("d1 d2 (c1) c1", &a1)[0]), "1. d d (1... c) 2. c *");
}
