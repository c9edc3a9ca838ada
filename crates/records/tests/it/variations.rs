//! Notes and variations in `.pegs` files.

use pegline_records::pegs::{Output, Record, read_moves};
use pegline_rules::pegs::{Game, Params, Peg};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::forms::any_game;
use crate::{check_all, options, read, seeded};

pub(crate) fn game(moves: &str) -> Game {
    read_moves(moves, Params::default(), &options("a1")).game().unwrap()
}

fn line(moves: &str) -> Vec<Peg> {
    game(moves).moves().collect()
}

pub(crate) fn record(moves: &str) -> Record {
    read(format!("[Board \"4,4\"]\n\n{moves}\n")).remove(0)
}

fn file(record: &Record) -> String {
    let mut bytes = Vec::new();
    Output::Pegs.write(&mut bytes, std::slice::from_ref(record)).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// What is written under the tags.
pub(crate) fn moves(record: &Record) -> String {
    file(record).split_once("\n\n").unwrap().1.trim().to_owned()
}

/// Every line of the tree with its note, in order.
fn tree(record: &Record, line: &mut Vec<Peg>, found: &mut Vec<(Vec<Peg>, String)>) {
    found.push((line.clone(), record.note(line)));
    for peg in record.replies(line) {
        line.push(peg);
        tree(record, line, found);
        line.pop();
    }
}

fn lines(record: &Record) -> Vec<(Vec<Peg>, String)> {
    let mut found = Vec::new();
    tree(record, &mut Vec::new(), &mut found);
    found
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_tree_reads_back(
        game in any_game((0..15).map(|seed| Params::deal(8, seed)).collect()),
        edits in prop::collection::vec((any::<[Index; 2]>(), r#"[a{}()\[\]"\\ \n#%1.*四ə🙂-]{0,12}"#), 0..60),
    ) {
        let mut record = Record::from_game(&game, None);
        for ([from, peg], note) in edits {
            let (line, _) = from.get(&lines(&record)).clone();
            let mut position = Game::from_moves(game.params(), line).unwrap();
            let free = Vec::from_iter(position.free_pegs());
            if !free.is_empty() && peg.index(9) > 0 {
                position.play(*peg.get(&free)).unwrap();
            }
            record.add_line(&position);
            record.set_note(&Vec::from_iter(position.moves()), &note);
        }
        let again = read(file(&record));
        prop_assert_eq!(again.len(), 1, "{}", file(&record));
        prop_assert_eq!(again[0].summary(), record.summary());
        prop_assert_eq!(lines(&again[0]), lines(&record));
        prop_assert_eq!(file(&again[0]), file(&record));
    }
}

#[test]
fn variations_are_read_as_people_write_them() {
    for (typed, tidy) in [
        ("1.a1 b2(1...c3 2.d4(2.b2)b2)2.a1 *", "1. a1 b2 (1... c3 2. d4 (2. b2) 2... b2) 2. a1 *"),
        ("a1 b2 (c3 d4) a1", "1. a1 b2 (1... c3 2. d4) 2. a1 *"),
        ("(a1) (b2) (c3)", "1. a1 b2 2. c3 *"),
        ("1. a1 ({Or} 1. b2 {good} 1-0) () *", "1. a1 (1. b2 {Or\ngood}) *"),
        ("1. a1 (1. b2 c3) (1. b2 d4) *", "1. a1 (1. b2 c3 (1... d4)) *"),
        ("1. a1 (1. a1 b2 2. d4) b2 2. c3 *", "1. a1 b2 2. c3 (2. d4) *"),
    ] {
        assert_eq!(moves(&record(typed)), tidy);
    }
}

#[test]
fn going_on_from_the_end_leaves_the_verdict() {
    let mut record = record("1. a1 b2 2. a1 b2 3. a1 b2 *");
    record.add_line(&game("a1 b2 a1 b2 a1 b2 a1"));
    assert_eq!(moves(&record), "1. a1 b2 2. a1 b2 3. a1 b2 (3... b2 4. a1) *");
    assert_eq!(read(file(&record))[0].summary().victory(), None);
}

#[test]
fn a_variation_is_promoted_one_branch_at_a_time_and_removed_with_its_own() {
    let mut record = record("1. a1 (1. b2) (1. c3 a1 (1... d4 2. a2)) *");
    let deep = line("c3 d4 a2");
    assert!(record.promote(&deep) && record.promote(&deep) && !record.promote(&deep));
    assert_eq!(moves(&record), "1. a1 (1. c3 d4 (1... a1) 2. a2) (1. b2) *");
    record.remove_line(&line("a1"));
    record.remove_line(&line("c3"));
    assert_eq!(moves(&record), "1. a1 (1. b2) *");
}

#[test]
fn a_fault_names_its_line_and_column_and_costs_one_game() {
    let among_others = |game: &str| {
        format!("[Board \"4,4\"]\n{game}\n\n[Board \"3,3\"]\n1. a1 b1 2. a1 b1 3. a1 1-0\n")
    };
    let deep = format!("1. a1 {}", "(1. b2 ".repeat(300_000));
    let late = format!("1. a1 {{{}}}\nb2 (1... zz) *", "四".repeat(500));
    let cases = [
        ("1. a1 b2 (1... e5) *", "line 2, column 16: in a variation, peg (5, 5) is off"),
        ("1. a1 b2 (2. c3) *", "line 2, column 11: number 2 stands where 1 is due"),
        ("1. (1. c3) a1 *", "line 2, column 4: a variation must follow"),
        ("1. a1 {open *", "line 2, column 7: this bracket never closes"),
        ("1. a1 e9 *", "line 2, column 7: peg (5, 9) is off"),
        (&late, "line 3, column 10: `z` in a variation is no move"),
        (&deep, "line 2, column 7175: variations are nested more than 1024 deep"),
    ];
    check_all(&cases.map(|(game, fault)| (among_others(game), "", "Invalid, Black 5", fault)));
}

#[test]
fn what_is_not_read_of_a_variation_stays_as_a_note() {
    assert_eq!(
        moves(&record("1. a1 (1. b2 e5 {why} 2. c3) *")),
        r"1. a1 (1. b2 {Not read: e5 \{why\} 2. c3)}) *"
    );
}
