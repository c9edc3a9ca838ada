//! CSV and its kin.

use pegline_rules::pegs::Colour;

use crate::messy::Encoding;
use crate::{check_all, read_as, verdicts};

/// Black wins on move 5 if m is 3, and nobody if it is 4.
const TOWER: &str = "a1 b2 a1 b2 a1";

/// The same moves, a row each, between `before` and `after`, in which `#` is the move's number.
fn rows(before: &str, after: &str) -> String {
    let row = |number: usize| {
        let [before, after] = [before, after].map(|it| it.replace('#', &number.to_string()));
        format!("{before}{0},{0}{after}\n", 2 - number % 2)
    };
    (1..=5).map(row).collect()
}

#[test]
fn each_game_is_judged_on_the_board_that_its_row_names() {
    #[rustfmt::skip]
    check_all(&[
        (format!("n,m,moves\n4,3,{TOWER}\n4,4,{TOWER}\n"), "a1 board=5,5", "Black 5, Draw", ""),
        (format!("MOVES ; In a row ; Size\n{TOWER} ; 3.0 ; ５\n"), "", "Black 5", ""),
        (format!("board\tmoves\n2x2x3,3\t{TOWER}\n4.3\t{TOWER}\n"), "", "Black 5, Black 5", ""),
        (format!("width,depth,height,m,moves\n2,2,3,3,{TOWER}\n"), "", "Black 5", ""),
        (format!("| size | m | moves |\n|---|---|---|\n| 5x5 | 3 | {TOWER} |\n"), "", "Black 5", ""),
        (format!("Friday\nIn a row: 3\n\ngame,moves\n1,{TOWER}\n"), "", "Black 5", ""),
        (format!("Reihe,moves\n3,{TOWER}\n"), "m=reihe", "Black 5", ""),
        (format!("gravity,moves\noff,{TOWER}\n"), "", "Draw", "`gravity` is not used"),
        (format!("n,m,moves\n4,3,{TOWER}\n4,,{TOWER}\n"), "board=", "Black 5, Invalid", "nothing in the column `m`"),
        (format!("n,m,moves\n4,#N/A,{TOWER}\n"), "", "Invalid", "line 2, column `m`: `#N/A`"),
        (format!("n,board,moves\n5,\"4,3\",{TOWER}\n"), "", "Invalid", "disagrees"),
        (format!("width,height,moves\n7,6,{TOWER}\n"), "", "Invalid", "needs a width, a depth"),
    ]);
}

#[test]
fn rows_of_moves_are_gathered_into_games() {
    let two = "Black 5, Black 5";
    let reversed: String = rows("1,#,", "").lines().rev().map(|row| format!("{row}\n")).collect();
    let mixed: String = rows("#,", "").lines().map(|row| format!("1,{row}\n2,{row}\n")).collect();
    let introduced = rows(",,", "").replacen(",,", "4,3,", 1);
    #[rustfmt::skip]
    check_all(&[
        (format!("game,x,y\n{}\n{}", rows("1,", ""), rows("2.0,", "")), "board=4,3", two, ""),
        (format!("X (1-4),Y (1-4),Move #\n{0}{0}", rows("", ",#")), "board=4,3", two, ""),
        (format!("n,m,x,y\n{introduced}{introduced}"), "", two, ""),
        (format!("move,x,y\nGame 1\n{0}Game 2\n{0}6,,\n7,,\nTotal\n", rows("#,", "")), "board=4,3", two, ""),
        (format!("game,move,x,y\n{reversed}"), "board=4,3", "Black 5", ""),
        (format!("id,game,col,row\n{}", rows("#,1,", "")), "board=4,3", "Black 5", ""),
        (format!("game move x y\n{}", rows("1  # ", "").replace(',', " ")), "board=4,3", "Black 5", ""),
        ("game,move\n1,a1\n,b2\n,a1\n,b2\n,a1\n2,c3\n".into(), "board=4,3", "Black 5, Draw", ""),
        ("peg\n0\n5\n0\n5\n0\n".into(), "index board=4,3", "Black 5", ""),
        ("turn,black,white\n1,a1,b2\n2,a1,b2\n3,a1,\n".into(), "board=4,3", "Black 5", ""),
        ("x,y\nA,0\nB,1\nA,0\nB,1\nA,0\n".into(), "origin=0 board=4,3", "Black 5", ""),
        ("game,move,x,y\n1,1,1,1\n1,3,2,2\n2,1,1,1\n".into(), "", "Invalid, Draw", "missing or doubled"),
        ("game,x,y\n1,1,1\n1,,\n1,2,2\n".into(), "", "Invalid", "line 3: a move is missing"),
        ("game,x,y\n1,1,1\n2,1,\n3,1,9\n4,1,1\n5,1,1\n".into(), "", "Draw, Invalid, Invalid, Draw, Draw", "line 4, column `y`"),
        ("game,x,y\n1,1,1\n2,1,1\n1,2,2\n".into(), "", "Draw, Draw, Invalid", "sort the rows"),
        ("game,m,x,y\n1,3,1,1\n1,4,2,2\n".into(), "", "Invalid", "disagrees"),
        ("Partie,x,y\n1,1,1\n2,2,2\n".into(), "", "Draw", "`Partie` is not taken for the game"),
        ("x,y\n1,1\n\n2,2\n".into(), "", "Draw", "an empty row or a second header"),
        (",x,y\n0,1,1\n1,2,2\n".into(), "", "Draw", ""),
        ("Game 1\nx,y\n1,1\nGame 2\nx,y\n1,1\n".into(), "", "Draw, Draw", ""),
        (format!("game,move,x,y\n{mixed}"), "board=4,3", two, ""),
        ("game,x,y\n1,0,0\n1,1,1\n".into(), "", "", "count from 0"),
        ("game,move,Feld\n1,1,5\n1,2,5\n1,3,5\n1,4,5\n".into(), "index", "Invalid", "only counts the moves"),
    ]);
}

#[test]
fn no_other_column_passes_for_moves() {
    #[rustfmt::skip]
    check_all(&[
        ("game,move 1,move 2,move 3,move 4,move 5\n7,0,5,0,5,0\n8,0,5,,,\n", "index board=4,3", "Black 5, Draw", ""),
        ("x1,y1,x2,y2,game\n1,1,2,2,7\n,,2,2,8\n1,1,,,9\n", "", "Draw, Invalid, Draw", "a move is missing"),
        ("winner,moves\n0,\"1, 1\",\"2, 2\"\n", "", "Draw", ""),
        ("game,moves\n1,a1 b2 a1, b2 a1\n2,a1 b2,checked twice\n", "board=4,3", "Black 5, Draw", ""),
        ("Partie;Folge\n7;0 5 0 5 0\n", "index board=4,3 moves=folge", "Black 5", ""),
        ("Partie;Folge\n7;0 5 0 5 0\n", "index", "", "the columns are `Partie`, `Folge`"),
        ("Partie;Folge\n7;0 5 0 5 0\n", "", "", "which column holds the moves"),
        ("game,winner,data\n7,1,0,5,0\n", "index", "", "which column holds the moves"),
        ("game,moves\n7,0 5\n", "index n=Size", "", "no column is named `Size`"),
        ("moves,record\n3,0 5 0\n", "index", "Invalid", "only counts the moves in `record`"),
        ("moves,Moves\n0,0 5\n", "index", "", "both `moves` and `Moves`"),
        ("moves,sequence\n2,0 5\n", "index", "Draw", "and not `sequence`"),
        ("game,moves,black\n7,0,5,0,Ann\n", "index", "Invalid", "more cells than the header"),
        ("game,moves\n7,0 5 0\n", "", "", "the index notation"),
    ]);
}

#[test]
fn players_levels_and_results_are_held_against_the_rules() {
    let result = |result: &str| format!("m,black,white,winner,moves\n3,Ann,Bo,{result},{TOWER}\n");
    for agrees in ["Black", "black 5", "ann", "Ann wins", "1-0", "1", "B", "*", ""] {
        check_all(&[(result(agrees), "", "Black 5", "")]);
    }
    for differs in ["White", "Black 7", "Bo", "0-1", "2", "draw", "½-½"] {
        check_all(&[(result(differs), "", "Black 5", "but Black wins on move 5")]);
    }
    #[rustfmt::skip]
    check_all(&[
        (result("Cy"), "", "Black 5", "`winner` is not checked"),
        (format!("plies,moves\n6,{TOWER}\n"), "board=4,4 a1", "Draw", "but there are 5 moves"),
        (format!("first,moves\nwhite,{TOWER}\n"), "", "Invalid", "Black moves first"),
        ("player,x,y,z\nB,1,1,1\nW,1,1,2\nB,2,2,1\n".into(), "", "Draw", ""),
        ("player,x,y\nA,1,1\nB,1,1\nB,2,2\n".into(), "", "Invalid", "move 3 is Black's, but the log has `B`"),
        ("colour,x,y\nwhite,1,1\nblack,1,1\n".into(), "", "Invalid", "move 1 is Black's"),
        ("x,y,z\n1,1,1\n1,1,1\n".into(), "", "Invalid", "line 3, column `z`: z is 1, but the ball lands at z = 2"),
    ]);
}

#[test]
fn all_that_a_table_says_is_kept() {
    let log = "Game;Date;Player;Room;Seconds;x;y;Note\n\
               12;6 March 2026;Zoë;blue;3;1;1;\n\
               12;;Bo;blue;40;2;2;\"long;\nthink\"\n";
    for encoding in Encoding::ALL {
        let [game] = &read_as(encoding.encode(log), "")[..] else { panic!("{encoding:?}") };
        assert_eq!(Colour::ALL.map(|colour| game.player(colour)), [Some("Zoë"), Some("Bo")]);
        assert_eq!(game.date(), Some("2026-03-06"));
        assert_eq!(Vec::from_iter(game.tags()), [("game", "12"), ("Room", "blue")]);
        let notes = [(1, "Seconds: 3"), (2, "Seconds: 40"), (2, "long;\nthink")];
        assert_eq!(Vec::from_iter(game.notes()), notes);
    }
}

#[test]
fn a_date_that_could_be_read_two_ways_stays_as_typed() {
    let date = |typed| read_as(format!("date;moves\n{typed};a1"), "")[0].date().unwrap().to_owned();
    for typed in ["2026/1/31", "31.01.2026", "1/31/2026", "Jan 31, 2026", "31-Jan-2026", "46053"] {
        assert_eq!(date(typed), "2026-01-31", "{typed}");
    }
    assert_eq!(date("2026-01-31T14:05"), "2026-01-31 14:05");
    for typed in ["01/02/2026", "1.2.26", "Friday", "31/31/2026"] {
        assert_eq!(date(typed), typed);
    }
}

#[test]
fn names_above_a_plain_log_make_no_table() {
    for names in [
        "x,y\n",
        "n,m,moves\n",
        "# x, y\n",
        "# ply, x, y\n",
        "n,m,p,x,y\n",
        "x,y\nFinal\n",
        "Ann, Bo\nDay 2, room 3\n",
    ] {
        let records = read_as(format!("{names}3,3,5\n{}", rows("", "")), "");
        assert_eq!(verdicts(&records), "Black 5", "{names}");
    }
}

#[test]
fn a_stray_quote_swallows_no_game() {
    let table = |first: &str, third: &str| {
        format!("game,note,moves\n0,,c3\n1,{first},{TOWER}\n2,,c3\n3,{third},c3\n")
    };
    #[rustfmt::skip]
    check_all(&[
        (table("\"good", ""), "", "Draw", "line 3: a quote opens in this row and never closes"),
        (table("\"good", "\"close"), "", "Draw", "line 3: a quote opens in this row and closes in the middle"),
        (table("\"good", "a 5\""), "", "Draw", "line 3: a quote opens in this row and takes in the rows"),
        (table("\"good, and\nquick, too\"", "a 5\""), "", "Draw, Draw, Draw, Draw", ""),
        ("game,x,y,note\n1,1,1,\"oh\n1,2,2,\n1,1,1,5\"\n".into(), "", "", "takes in the rows"),
        ("game,x,y,note\n1,1,1,\"\n1,2,1,\"\n1,1,1,\n".into(), "", "", "takes in the rows"),
        (format!("black,moves\nAl,c3\n\",{TOWER}\n\",c3\n"), "", "Draw", "line 3: a quote opens"),
        ("moves,note\nc3,\"Better was:\nb2, then Black wins\"\n".into(), "", "Draw", ""),
        ("game,moves\n1,\"(1,1) (2,1)\n(1,1) (2,1)\n(1,1)\"\n".into(), "board=4,3", "Black 5", ""),
        ("game,moves,note\n1,c3,mixed up x and y and z\n2,c3,\n".into(), "", "Draw, Draw", ""),
        ("id,moves\n1,\"0,5,\n0,5,0\"\n".into(), "index board=4,3", "Black 5", ""),
    ]);
}

#[test]
fn a_scoresheet_that_starts_with_white_is_not_played_in_another_order() {
    let sheet = "turn,white,black\n1,a1,b2\n2,a1,b2\n3,a1,\n";
    check_all(&[
        (sheet, "board=4,3", "", "`white` stands first"),
        (sheet, "board=4,3 black=white white=black", "Black 5", ""),
    ]);
}

#[test]
fn a_slip_in_the_name_of_a_game_does_not_split_it() {
    let named = |names: [&str; 5]| {
        let moves = rows("#,", "");
        let rows = names.iter().zip(moves.lines()).map(|(name, row)| format!("{name},{row}\n"));
        format!("game,ply,x,y\n{}", String::from_iter(rows))
    };
    #[rustfmt::skip]
    check_all(&[
        (named(["n/a", "1", "1", "1", "1"]), "board=4,3", "Black 5", "line 2, column `game`: `n/a` is taken for a slip"),
        (named(["1", "1", "l", "1", "1"]), "board=4,3", "Black 5", "`l` is taken for a slip"),
        (named(["1", "1", "1", "1", "2"]), "board=4,3", "Black 5", "`2` is taken for a slip"),
        (named(["1", "1", "1", "2", "2"]), "board=4,3", "Invalid", "the game changes here"),
    ]);
}
