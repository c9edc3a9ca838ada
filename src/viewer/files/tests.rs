use std::fs;

use pegline_records::pegs::Format;

use super::format::Reopen;
use super::*;
use crate::viewer::library::Goto;
use crate::viewer::testing::{Rig, named};

#[test]
fn a_broken_game_is_listed_and_replays_up_to_its_fault() {
    let mut rig = Rig::opening(Source::pasted("3 3 3\n1 1\n2 2\n9 9\n3 3 1\n1 1\n"));
    assert!(
        rig.notice().contains("1 broken game") && rig.notice().contains("line 4"),
        "{}",
        rig.notice()
    );
    rig.settle();
    assert_eq!((rig.step(), rig.headline().as_str(), rig.listed().len()), (2, "Invalid record", 2));
}

#[test]
fn another_notation_is_offered_and_never_guessed() {
    let mut rig = Rig::opening(Source::pasted("a1 b1 a1 b1 a1 b1 a1\n"));
    assert_eq!(rig.listed(), []);
    let Reopen(source, format) = rig.desk.notices()[0].remedy().cloned().unwrap();
    rig.run(Filing::OpenAs(source, format));
    rig.settle();
    assert_eq!((rig.headline().as_str(), rig.desk.notices().len()), ("Black wins on move 7", 0));
}

#[test]
fn a_recent_log_keeps_its_notation() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log.csv");
    fs::write(&path, "a1 b1 a1\n").unwrap();
    let mut rig = Rig::opening(Source::File(path.clone()));
    let Reopen(source, format) = rig.desk.notices()[0].remedy().cloned().unwrap();
    rig.run(Filing::OpenAs(source, format));
    assert_eq!(
        (format.notation.name(), rig.files.recent()),
        ("a1", &[Recent { path, format }][..])
    );
}

#[test]
fn a_file_that_cannot_be_opened_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::on_figure(3, 4);
    for (source, cause) in [
        (Source::File(folder.path().into()), "it is a folder"),
        (Source::File(folder.path().join("missing.txt")), "missing.txt"),
        (Source::pasted(""), "no game"),
        (Source::pasted("{\"version\": 99}"), "99"),
    ] {
        rig.run(Filing::Open(vec![source]));
        assert!(rig.notice().contains(cause), "{}", rig.notice());
        assert_eq!((rig.step(), rig.listed().len(), rig.files.recent().len()), (4, 3, 0));
    }
}

#[test]
fn the_start_can_be_chosen_and_an_impossible_one_is_named() {
    let open = |game, turn| {
        let mut rig = Rig::on_board(4, 4);
        let goto = Goto { game: Some(game), turn: Some(turn) };
        rig.run(Filing::OpenAt(vec![Source::Figures], Format::default(), goto));
        rig.settle();
        format!("{} at {}. {}", rig.stage().title(), rig.step(), rig.notice())
    };
    assert_eq!(open(2, 4), "Figure 2 at 4. ");
    assert_eq!(open(2, 8), "Figure 2 at 7. There is no move 8: game 2 has 7 moves.");
    assert_eq!(open(4, 1), "Figure 1 at 1. There is no game 4: the input has 3 games.");
}

#[test]
fn a_saved_game_is_a_plain_record_and_opens_again_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(1, 2), (3, 1)]);
    rig.run(Filing::Save(Selection::Game, path.clone()));
    assert_eq!(fs::read_to_string(&path).unwrap(), "3 3 2\n1 2\n3 1\n0 0 0\n");
    assert!(!rig.entry().unwrap().is_unsaved());

    (0..2).for_each(|_| rig.run(Filing::Open(vec![Source::File(path.clone())])));
    assert_eq!(
        (rig.listed(), rig.files.recent()),
        (
            named(&[("Your game 1", 2), ("Game 1", 2)]),
            &[Recent { path, format: Format::default() }][..]
        )
    );
}

#[test]
fn a_move_made_during_a_save_is_still_unsaved() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(1, 1)]);
    rig.apply(Filing::Save(Selection::Game, folder.path().join("game.txt")));
    rig.drop_on(&[(2, 2)]);
    rig.finish_tasks();
    assert!(rig.entry().unwrap().is_unsaved());
}

#[test]
fn replacing_a_log_is_asked_about_with_what_it_would_lose() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log.txt");
    let log = "Friday\n3 3 1\n1 1 # bold\n3 3 1\n9 9\n";
    fs::write(&path, log).unwrap();
    let mut rig = Rig::opening(Source::File(path.clone()));
    rig.run(Filing::Save(Selection::List, path.clone()));
    let (_, warning) = rig.question().expect("it asks");
    assert!(
        warning.contains("2 games") && warning.contains("1 title, 1 comment and 1 broken game"),
        "{warning}"
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), log);

    let yes = rig.yes();
    rig.run(yes);
    assert_eq!(fs::read_to_string(&path).unwrap(), "3 3 1\n1 1\n0 0 0\n");
}

#[test]
fn a_failed_save_says_so_and_leaves_the_game_unsaved() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::on_board(3, 3);
    rig.drop_on(&[(1, 1)]);
    rig.run(Filing::Save(Selection::Game, folder.path().join("missing/game.txt")));
    assert!(rig.notice().starts_with("Nothing was saved: cannot write"), "{}", rig.notice());
    assert!(rig.entry().unwrap().is_unsaved());
}

#[test]
fn a_blizzard_game_is_saved_as_a_file_that_scores_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("spiral.txt");
    let mut rig = Rig::opening(Source::BlizzardExample);
    rig.run(Filing::Save(Selection::Game, path.clone()));
    let score = |mut rig: Rig| {
        rig.settle();
        rig.headline()
    };
    assert_eq!(score(Rig::opening(Source::File(path))), score(rig));
}
