//! House rules in every layout.

use pegline_records::pegs::{Output, Record};
use pegline_rules::pegs::{Colour, Game, Params};

use crate::{check_all, read};

/// Black's tower of three is made on move 5.
const TOWER: &str = "a1 b2 a1 b2 a1";

#[test]
fn every_layout_names_them() {
    let pairs = "1 1\n2 2\n1 1\n2 2\n1 1\n";
    #[rustfmt::skip]
    check_all(&[
        (format!("3x3x3+misere 3 5\n{pairs}"), "", "White 5", ""),
        (format!("3+MISERE 3 5 {}", pairs.replace('\n', " ")), "", "White 5", ""),
        (format!("3+no-upright+swap 3 5\n{pairs}"), "", "Draw", ""),
        (format!("3+count 3 5\n{pairs}"), "", "Draw", ""),
        (format!("3+miser 3 5\n{pairs}"), "", "Invalid", "a house rule is one of +no-axis"),
        ("3x3x1+no-axis+no-plane 3 1\n1 1\n".into(), "", "Invalid", "no row on this board would count"),
        (TOWER.into(), "a1 board=3,3+misere", "White 5", ""),
        (format!("m,moves\n3,{TOWER}"), "board=4,4+misere", "White 5", ""),
        (format!("board;moves\n3, 3 +misère;{TOWER}\n3x3x3+misere,3;{TOWER}"), "", "White 5, White 5", ""),
        (format!("board;moves\n3,3+gravity;{TOWER}"), "", "Invalid", "a house rule is one of"),
        (format!("n,m,rules,moves\n3,3,Misere,{TOWER}\n3,3,,{TOWER}\n3,3,standard,{TOWER}"), "", "White 5, Black 5, Black 5", ""),
        (format!("n,m,rules,moves\n3,3,pop-out,{TOWER}"), "", "Black 5", "`rules` is not used"),
        (format!(r#"{{"rules": ["misere"], "games": [{{"board": "3,3", "moves": "{TOWER}"}}]}}"#), "", "White 5", ""),
        (format!("3 3 5\n{pairs}"), "board=3,3+misere", "Black 5", "+misere is not applied to games that name"),
    ]);
}

#[test]
fn a_line_of_rules_holds_for_the_games_below() {
    let plain = "3 3 5\n1 1\n2 2\n1 1\n2 2\n1 1\n";
    #[rustfmt::skip]
    check_all(&[
        (format!("Rules: misere\nBoard: 3,3\ngame;moves\n1;{TOWER}"), "", "White 5", ""),
        (format!("Rules:;+Misère\nboard;moves\n3,3;{TOWER}"), "", "White 5", ""),
        (format!("+misere\nboard;moves\n3,3;{TOWER}"), "", "White 5", ""),
        (format!("Board: 3x3x3+misere\nn;m;moves\n3;3;{TOWER}"), "", "White 5", ""),
        (format!("Board: 4,4+misere\nboard;moves\n3,3;{TOWER}"), "", "Black 5", "`Board` is not used"),
        (format!("Rules: misere\nGame 1\n{plain}{plain}Rules: standard\n{plain}"), "", "White 5, White 5, Black 5", ""),
        (format!("Board: 3,3+misere\n{plain}"), "", "White 5", ""),
        (format!("Swap\n{plain}Count: 2\n{plain}"), "", "Black 5, Black 5", ""),
        (format!("3,3+misere\n{TOWER}"), "a1 board=3,3", "White 5", ""),
    ]);
}

#[test]
fn rules_that_disagree_or_go_unused_are_named() {
    #[rustfmt::skip]
    check_all(&[
        ("game;board;rules;peg\n1;3,3;swap;a1\n1;3,3;misere;b2".into(), "", "Invalid", "`misere` disagrees"),
        (format!("board;rules;moves\n3,3+misere;standard;{TOWER}"), "", "Invalid", "`standard` disagrees"),
        (format!("rules;moves\nstandard;{TOWER}"), "board=3,3+misere", "Black 5", "+misere is not applied"),
        (format!("board;mode;moves\n3,3;misere;{TOWER}"), "", "Black 5", "`mode` is not used"),
        (format!("board;mode;moves\n3,3+misere;misere;{TOWER}"), "", "White 5", ""),
        (format!("board;rules;moves\n3,3;Misere and no space;{TOWER}"), "", "White 5", ""),
        (format!("board;rules;moves\n3,3;misere, pop;{TOWER}"), "", "Black 5", "where it says `misere, pop`"),
    ]);
}

#[test]
fn a_scoresheet_keeps_each_colour_in_its_column() {
    let sheet = |rows: &str| format!("turn;black;white\n{}", rows.replace(" / ", "\n"));
    #[rustfmt::skip]
    check_all(&[
        (sheet("1;a1 a1;b2 / 2;a1;"), "board=3,3+black2", "Black 4", ""),
        (sheet("1;a1; / 1;a1;b2 / 2;a1;"), "board=3,3+black2", "Black 4", ""),
        (sheet("1;a1;b2 / 1;a1; / 2;a1;"), "board=3,3+black2", "Invalid", "move 2 is Black's, but stands in White's"),
        (sheet("1;a1;b2 b2 / 2;c1;b2"), "board=3,3+white2", "White 5", ""),
        (sheet("1;a1;b2 / 1;;b2 / 2;c1;b2"), "board=3,3+white2", "White 5", ""),
        (sheet("1;a1;b2 / 1;b2; / 2;c1;b2"), "board=3,3+white2", "Invalid", "move 3 is White's"),
        (sheet("1;a1 a1;b2 / 2;a1;"), "board=3,3", "Invalid", "is not one move"),
    ]);
}

#[test]
fn what_a_log_says_of_a_swap_is_held_against_who_began() {
    let log = |names: &str, cells: &str| format!("board;{names};moves\n3,3+swap;{cells};{TOWER}");
    #[rustfmt::skip]
    check_all(&[
        (log("black;white;first;swapped", "Ann;Bo;Bo;no"), "", "Black 5", "did not swap, but `Bo` begins"),
        (log("black;white;first;swapped", "Ann;Bo;Ann;yes"), "", "Black 5", "they swapped, but `Ann` begins"),
        (log("player 1;player 2;Swapped?;winner", "Ann;Bo;yes;Bo"), "", "Black 5", ""),
    ]);
    assert!(read(log("swap", "yes"))[0].sound_game().unwrap().is_swapped());
}

#[test]
fn numbers_and_players_follow_a_double_turn() {
    #[rustfmt::skip]
    check_all(&[
        ("1. a1 a1 b2 2. a1", "a1 board=3,3+black2", "Black 4", ""),
        ("1. a1 b2 b2 2. c1 b2", "a1 board=3,3+white2", "White 5", ""),
        ("1. a1 a1 2. b2 a1", "a1 board=3,3+black2", "Invalid", "a move is missing or doubled"),
        ("player,peg\nAnn,a1\nAnn,a1\nBo,b2\nAnn,a1", "board=3,3+black2", "Black 4", ""),
        ("player,peg\nAnn,a1\nBo,a1", "board=3,3+black2", "Invalid", "move 2 is Black's"),
    ]);
}

#[test]
fn a_swap_shows_in_who_moves_second() {
    let game = |second: &str, third: &str| {
        let log = format!("board;player;peg\n3,3+swap;Ann;a1\n;{second};b2\n;{third};a1");
        let record = read(log).remove(0);
        (record.sound_game().unwrap().is_swapped(), record.player(Colour::Black).map(str::to_owned))
    };
    assert_eq!(game("Bo", "Ann"), (false, Some("Ann".into())));
    assert_eq!(game("Ann", "Bo"), (true, Some("Bo".into())));
}

#[test]
fn any_game_comes_back_from_every_format() {
    let game = |seed: u64| {
        let mut game = Game::new(Params::deal_with_rules(5, seed));
        while !game.is_over() {
            let free = Vec::from_iter(game.free_pegs());
            game.play(free[(seed as usize + 7 * game.move_count().pow(2)) % free.len()]).unwrap();
        }
        game.swapped_if(seed.is_multiple_of(2))
    };
    let games = Vec::from_iter((0..150).map(game));
    let records = Vec::from_iter(games.iter().map(|game| Record::from_game(game, None)));
    assert!(games.iter().any(Game::is_swapped) && records.iter().any(|it| it.score().is_some()));
    for &output in Output::ALL {
        let mut bytes = Vec::new();
        output.write(&mut bytes, &records).unwrap();
        let again = read(bytes);
        assert_eq!(again.len(), games.len());
        for (record, game) in again.iter().zip(&games) {
            let kept = record.sound_game().unwrap();
            let swap_is_lost = output == Output::Plain && game.is_swapped();
            assert_eq!(kept.swapped_if(swap_is_lost), *game, "{output:?}");
        }
    }
}
