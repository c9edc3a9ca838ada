use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use pegline_records::pegs::{Options, Role};
use tempfile::TempDir;

use super::choosing::Choosing;
use super::*;
use crate::disk::Stamp;
use crate::viewer::action::Effects;
use crate::viewer::desk::Escape;
use crate::viewer::library::{Amendment, Browsing, Editing, Entry, Filter, Goto, Subject, Then};
use crate::viewer::stage::Transport;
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

/// Chooses the board 4, 4 in the preview, which has no verdict until then, and opens the log.
fn choose(rig: &mut Rig, path: &Path) {
    let options = {
        let form = rig.desk.form::<Choosing>().expect("the preview is open");
        assert!(form.sample.as_ref().unwrap_err().contains("which board"));
        Options { board: "4,4".parse().ok(), ..form.options.clone() }
    };
    rig.run(Filing::Preview(Source::File(path.into()), options));
    let answer = rig.desk.form::<Choosing>().expect("the preview is open").answer();
    rig.run(answer);
    rig.settle();
}

/// A file with this text, and a window that has been asked to open it.
fn opening(text: &str) -> (Rig, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log.csv");
    fs::write(&path, text).unwrap();
    (Rig::opening(Source::File(path.clone())), path, folder)
}

#[test]
fn another_notation_is_previewed_and_then_kept_with_the_recent_file() {
    let (mut rig, path, _folder) = opening("a1 b1 a1 b1 a1 b1 a1\n");
    assert_eq!(rig.listed(), []);
    choose(&mut rig, &path);
    assert_eq!((rig.headline().as_str(), rig.desk.has_dialog()), ("Black wins on move 7", false));
    let [recent] = rig.files.recent() else { panic!("one file was opened") };
    assert_eq!((&recent.path, recent.options.notation.name()), (&path, "a1"));
}

#[test]
fn the_preview_follows_the_choice_which_then_serves_files_with_that_header() {
    let (mut rig, path, _folder) = opening("Partie;Züge\n1;a1 b1 a1 b1 a1 b1 a1\n");
    let options = {
        let form = rig.desk.form::<Choosing>().unwrap();
        assert!(form.sample.is_err() && form.preview.rows[0][0] == "1");
        form.recast(1, Some(Role::Moves))
    };
    rig.run(Filing::Preview(Source::File(path.clone()), options));
    choose(&mut rig, &path);

    rig.run(Filing::Open(vec![Source::pasted("PARTIE\tZüge\n1\ta1 b1\n")]));
    assert_eq!((rig.listed().len(), rig.desk.has_dialog()), (2, false));
    assert!(rig.notice().contains("as you chose"), "{}", rig.notice());
}

fn rewrite(rig: &mut Rig, path: &Path, text: &str) {
    rig.apply(Escape);
    let revision = rig.library.revision();
    fs::write(path, text).unwrap();
    rig.work_until(|it| it.library.revision() != revision || !it.desk.notices().is_empty());
    rig.finish_tasks();
    while !rig.desk.notices().is_empty() {
        rig.apply(Escape);
    }
}

#[test]
fn a_changed_file_is_read_again_and_keeps_the_place_and_the_edits() {
    let (mut rig, path, _folder) =
        opening("Board: 4x4x4/4\ntitle,moves\nA,a1 b1\nB,a2 b2\nC,a3 b3 c3\n");
    rig.apply(Transport::End);
    rig.drop_on(&[(4, 4)]);
    rig.apply(Effects::of(Browsing::Next).and(Editing::Remove).and(Transport::Seek(2)));
    rewrite(&mut rig, &path, "Board: 4x4x4/4\ntitle,moves\nNew,d1\nA,a1 b1\nB,a2 b2\nC,a3 b3 c3\n");
    assert_eq!(rig.listed(), named(&[("New", 1), ("A", 2), ("C", 3)]));
    assert_eq!((rig.stage().title(), rig.step()), ("C", 2));
    let unsaved = |rig: &Rig| Vec::from_iter(rig.library.listed().map(Entry::is_unsaved));
    assert_eq!(unsaved(&rig), [false, true, false]);

    // An edit of a game that has changed too stands beside it.
    rewrite(&mut rig, &path, "Board: 4x4x4/4\ntitle,moves\nA,a1 b1 c1\nB,a2 b2\n");
    assert_eq!((rig.listed(), unsaved(&rig)), (named(&[("A", 3), ("A", 2)]), vec![false, true]));
    rewrite(&mut rig, &path, "");
    assert_eq!(rig.listed().len(), 2);
}

#[test]
fn an_answer_goes_to_its_game_whatever_became_of_the_log_meanwhile() {
    let log = |rows: &str| format!("Board: 4x4x4/4\ntitle,moves\n{rows}");
    for (rows, expected) in [
        ("New,d1\nA,a1 b1\n", &[("New", 1, ""), ("A", 2, "Why")][..]),
        ("A,a1 b1 c1\n", &[("A", 3, "Why")]),
        ("Other,d1 d2\n", &[("Other", 2, ""), ("A", 2, "Why")]),
    ] {
        let (mut rig, path, _folder) = opening(&log("A,a1 b1\n"));
        let subject = Subject::of(rig.entry().unwrap()).unwrap();
        rewrite(&mut rig, &path, &log(rows));
        rig.apply(subject.amended(Amendment::Note(Vec::new(), "Why".into()), Then::Stay));
        let records = rig.library.listed().filter_map(|entry| entry.content.record());
        let games = records.map(|it| {
            (it.title().unwrap(), it.moves().len(), it.note_texts().next().unwrap_or(""))
        });
        assert_eq!(Vec::from_iter(games), expected);
    }
}

#[test]
fn a_log_that_never_stops_growing_is_read_again() {
    let (mut rig, path, _folder) = opening("3 3 1\n1 1\n");
    let (stop, stopped) = std::sync::mpsc::channel::<()>();
    let mut file = fs::File::options().append(true).open(path).unwrap();
    let writer = std::thread::spawn(move || {
        while stopped.recv_timeout(Duration::from_millis(10)).is_err() {
            file.write_all(b"3 3 1\n2 2\n").unwrap();
        }
    });
    rig.work_until(|it| it.library.listed().len() > 1);
    stop.send(()).unwrap();
    writer.join().unwrap();
    assert_eq!(rig.entry().unwrap().number, 1);
}

#[test]
fn a_game_that_arrives_while_replacing_is_asked_about_is_asked_about_too() {
    let (mut rig, path, _folder) = opening("3 3 1\n1 1\n");
    rig.run(Filing::Save(Selection::Game, path.clone()));
    let (yes, longer) = (rig.yes(), "3 3 1\n1 1\n3 3 1\n2 2\n");
    fs::write(&path, longer).unwrap();
    rig.run(yes);
    let (_, warning) = rig.question().expect("it asks again");
    assert!(warning.contains("has changed") && warning.contains("2 games"), "{warning}");
    assert_eq!(fs::read_to_string(&path).unwrap(), longer);
    let yes = rig.yes();
    rig.run(yes);
    assert_eq!(Rig::opening(Source::File(path)).listed().len(), 1);
}

#[test]
fn an_annotated_copy_keeps_its_name_and_counts_once_beside_its_log() {
    let (mut rig, log, folder) = opening("3 3 1\n1 1\n3 3 2\n1 1\n2 2\n");
    rig.apply(Effects::of(Browsing::Next).and(Transport::Seek(1)));
    rig.drop_on(&[(3, 3)]);
    let line = Vec::from_iter(rig.position().unwrap().moves());
    let subject = Subject::of(rig.entry().unwrap()).unwrap();
    rig.apply(subject.amended(Amendment::Note(line, "Cunning".into()), Then::Stay));
    let copy = folder.path().join("copy.pegs");
    rig.run(Filing::Save(Selection::Game, copy.clone()));

    for mut rig in [rig, Rig::opening(Source::File(log))] {
        rig.run(Filing::Open(vec![Source::File(copy.clone())]));
        assert_eq!(rig.listed(), named(&[("Game 1", 1), ("Game 2", 2)]));
        rig.apply(Browsing::Filter(Filter { words: "cunning".into(), ..Filter::default() }));
        assert_eq!(rig.listed(), named(&[("Game 2", 2)]));
    }
}

#[test]
fn saving_over_the_log_doubles_no_game() {
    let (mut rig, path, _folder) = opening("Board: 4x4x4/4\ntitle,moves\nA,a1 b1\nA,a1 b1\nB,a2\n");
    rig.apply(Editing::Remove);
    let (id, mut record) =
        rig.entry().map(|it| (it.id, it.content.record().unwrap().clone())).unwrap();
    record.set_title("Renamed");
    rig.apply(Editing::Put(id, record.into(), Then::Stay));
    rig.run(Filing::Save(Selection::List, path.clone()));
    let yes = rig.yes();
    rig.run(yes);
    rig.run(Filing::Changed { stamp: Stamp::of(&path), path, is_still: true });
    assert_eq!(rig.listed(), named(&[("Renamed", 2), ("B", 1)]));
    assert!(!rig.library.entries().any(Entry::is_unsaved));
}

#[test]
fn each_format_reads_back_and_only_a_whole_copy_counts_as_saved() {
    let folder = tempfile::tempdir().unwrap();
    for (ending, loss) in [
        ("txt", "1 note and 1 variation"),
        ("csv", "1 variation"),
        ("xlsx", "1 variation"),
        ("pegs", ""),
    ] {
        let mut rig = Rig::replaying("1. a1 {Good} (1. b2) b2 *", 0);
        let path = folder.path().join("game").with_extension(ending);
        rig.run(Filing::Save(Selection::Game, path.clone()));
        assert!(rig.notice().contains(loss), "{}", rig.notice());
        assert_eq!(rig.entry().unwrap().is_unsaved(), !loss.is_empty());
        assert_eq!(Rig::opening(Source::File(path)).listed(), named(&[("Game 1", 2)]));
    }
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
        rig.run(Filing::OpenAt(vec![Source::Figures], Options::default(), goto));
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
            &[Recent { path, options: Options::default() }][..]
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
