use std::fs;
use std::path::Path;

use pegline_lab::Study;
use pegline_records::Encoding;
use pegline_records::pegs::{Notation, Options, Origin, Role};
use pegline_rules::blizzard::Size;
use pegline_rules::pegs::Params;
use serde_json::json;

use super::*;
use crate::viewer::compare::{Comparing, Output, Picking};
use crate::viewer::desk::Escape;
use crate::viewer::files::{Filing, Recent, Selection, Source};
use crate::viewer::frame::Sizing;
use crate::viewer::games::blizzard::{self, Deal};
use crate::viewer::games::pegs::aids::NUMBERS;
use crate::viewer::library::{Browsing, Editing, Entry, Goto};
use crate::viewer::present::Presenting;
use crate::viewer::recovery::{Offer, Recovering};
use crate::viewer::stage::{Overlay, Pointing, Transport, Viewing};
use crate::viewer::testing::{Rig, small_study};

/// Dropping the store is all that a kill would do to it.
fn start(folder: &Path) -> (Store, Rig) {
    let (store, session) = Store::open(&Folders::under(folder.into()), 1);
    (store, Rig::around(session))
}

fn leave_a_game(folder: &Path, moves: usize) -> Store {
    let (mut store, mut rig) = start(folder);
    rig.drop_on(&vec![(1, 1); moves]);
    store.keep(&mut rig);
    store
}

#[test]
fn the_games_of_two_windows_are_offered_once_both_have_gone() {
    let folder = tempfile::tempdir().unwrap();
    let windows = [1, 2].map(|moves| leave_a_game(folder.path(), moves));
    assert!(!start(folder.path()).1.desk.has_dialog());
    drop(windows);

    let (mut store, mut rig) = start(folder.path());
    assert!(rig.desk.form::<Offer>().is_some());
    assert_eq!(
        start(folder.path()).1.recovery.on_offer().games.len(),
        0,
        "one window at a time has the offer"
    );
    rig.apply(Recovering::Restore);
    store.keep(&mut rig);
    assert_eq!(rig.listed(), [("Your game 1".into(), 1), ("Your game 2".into(), 2)]);
    drop(store);
    assert_eq!(
        start(folder.path()).1.recovery.on_offer().games.len(),
        2,
        "restored games are still unsaved"
    );
}

#[test]
fn an_offer_stands_until_it_is_answered() {
    let folder = tempfile::tempdir().unwrap();
    leave_a_game(folder.path(), 1);
    for (answer, left) in [(Effects::of(Escape), 1), (Recovering::Discard.into(), 0)] {
        let (mut store, mut rig) = start(folder.path());
        rig.apply(answer);
        store.keep(&mut rig);
        drop(store);
        assert_eq!(start(folder.path()).1.recovery.on_offer().games.len(), left);
    }
}

#[test]
fn a_blizzard_game_is_kept_until_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut rig) = start(folder.path());
    rig.apply(
        Effects::of(Deal(Size::clamped(5), 1)).and(Pointing::Move([1, 0])).and(Pointing::Click),
    );
    store.keep(&mut rig);
    drop(store);

    let (mut store, mut rig) = start(folder.path());
    rig.apply(Recovering::Restore);
    assert_eq!(blizzard::storm(rig.stage().script()).unwrap().game().spells().len(), 1);
    rig.run(Filing::Save(Selection::Game, folder.path().join("game.txt")));
    store.keep(&mut rig);
    assert_eq!(fs::read_dir(folder.path().join("unsaved")).unwrap().count(), 0);
}

fn leave_a_study(folder: &Path, caption: &str) -> Store {
    let (mut store, mut rig) = start(folder);
    rig.run(Filing::Open(vec![Source::pasted(&small_study().to_json())]));
    rig.apply(Presenting::Pin(caption.into()));
    store.keep(&mut rig);
    store
}

#[test]
fn the_last_study_opens_at_the_next_start_whether_it_was_saved_or_not() {
    let (folder, chosen) = (tempfile::tempdir().unwrap(), Some(Params::clamped(4, 3)));
    leave_a_study(folder.path(), "Look");
    let file = folder.path().join("study.json");
    for saves in [false, true, false] {
        let (mut store, mut rig) = start(folder.path());
        let study = rig.comparison.study();
        assert!(
            study.has_figures_of(&small_study()) && study.talk.len() == 1 && !rig.desk.has_dialog()
        );
        rig.apply(Picking::Choose(chosen));
        if saves {
            rig.run(Comparing::Save(Output::Study, file.clone()));
        }
        store.keep(&mut rig);
    }
    assert_eq!(fs::read_dir(folder.path().join("unsaved")).unwrap().count(), 0);
    assert_eq!(start(folder.path()).1.comparison.study().candidates.chosen(), chosen);
    fs::remove_file(file).unwrap();
    assert!(start(folder.path()).1.notice().contains("was not opened again"));
}

#[test]
fn an_older_windows_study_is_offered_beside_the_last_one() {
    let folder = tempfile::tempdir().unwrap();
    let first = leave_a_study(folder.path(), "First");
    drop([leave_a_study(folder.path(), "Second"), first]);
    for answer in [Effects::of(Escape), Recovering::Discard.into()] {
        let (mut store, mut rig) = start(folder.path());
        assert!(rig.comparison.study().to_json().contains("Second"));
        assert!(rig.recovery.on_offer().study.as_ref().unwrap().to_json().contains("First"));
        rig.apply(answer);
        store.keep(&mut rig);
    }
    assert!(!start(folder.path()).1.desk.has_dialog());
}

#[test]
fn settings_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut rig) = start(folder.path());
    rig.apply(Overlay::Toggle(NUMBERS));
    rig.apply(Effects::of(Viewing::Faster).and(Sizing::Larger).and(Sizing::Window([900, 500])));
    rig.apply(Presenting::Pin("Look".into()));
    rig.run(Comparing::Save(Output::Study, folder.path().join("study.json")));
    store.keep(&mut rig);
    let (_store, again) = start(folder.path());
    assert_eq!(again.settings(), rig.settings());
}

#[test]
fn files_of_format_version_1_open() {
    let folder = tempfile::tempdir().unwrap();
    let settings = r#"{"version": 1, "recent": [{"path": "log.csv", "notation": "a1", "n": 5, "m": 4}],
        "speed": 2.0, "quality": "low",
        "overlays": {"focus": "on", "spread": true, "threats": false, "numbers": true}}"#;
    fs::write(folder.path().join("settings.json"), settings).unwrap();
    fs::create_dir(folder.path().join("unsaved")).unwrap();
    let study = include_str!("../../../crates/lab/tests/it/study-version-1.json");
    let unsaved = json!({"version": 1, "games": ["3 3 1\n2 2\n0 0 0\n"], "study": study});
    fs::write(folder.path().join("unsaved/1.json"), unsaved.to_string()).unwrap();

    let (_store, rig) = start(folder.path());
    assert_eq!(
        (
            rig.notice(),
            rig.theatre.speed(),
            rig.files.recent().len(),
            rig.recovery.on_offer().games.len()
        ),
        ("", 2.0, 1, 1)
    );
    let options = &rig.files.recent()[0].options;
    assert_eq!((options.notation.to_string(), options.board), ("a1".into(), "5,4".parse().ok()));
    assert_eq!(rig.comparison.study(), &Study::from_json(study).unwrap());
    assert!(rig.theatre.sight().overlays.spread && rig.theatre.sight().overlays.numbers);
}

#[test]
fn files_of_format_version_2_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    let log = json!({"path": "log.xlsx", "notation": "index", "board": "5x5x4-c3,4", "origin": 1,
        "columns": [["moves", "Game"]], "sheet": "Week 2"});
    let habit = json!({"header": ["Who", "Game"], "notation": "a1", "board": "4x4x4,4", "origin": 0,
        "columns": [["black", "Who"]], "sheet": null});
    let mut settings = json!({"version": 2, "recent": [log], "open": [log], "habits": [habit],
        "overlays": {"focus": "on", "spread": true, "threats": true, "numbers": true},
        "speed": 2.0, "quality": "low", "sizes": {"text": 125, "window": [900, 500]}});
    fs::write(folder.path().join("settings.json"), settings.to_string()).unwrap();
    fs::create_dir(folder.path().join("unsaved")).unwrap();
    let text = "[Board \"3x3x3,3\"]\n\n1. b2 {Best.} 1... a1 (1... a2) *\n";
    let from = json!({"log": "log.xlsx", "number": 3, "original": "3 3 1\n2 2\n"});
    let unsaved = json!({"version": 2, "games": [{"text": text, "from": from}], "study": null});
    fs::write(folder.path().join("unsaved/1.json"), unsaved.to_string()).unwrap();

    let (_store, rig) = start(folder.path());
    settings.as_object_mut().unwrap().remove("version");
    settings["study"] = json!(null);
    assert_eq!(json!(rig.settings()), settings);
    let game = &rig.recovery.on_offer().games[0];
    assert_eq!((game.content.text().trim_end(), json!(game.whence)), (text.trim_end(), from));
}

#[test]
fn of_version_2_a_board_that_was_chosen_stays_and_one_that_was_assumed_goes() {
    let folder = tempfile::tempdir().unwrap();
    let file = |notation| json!({"path": notation, "notation": notation, "board": "4x4x4,4", "columns": []});
    let settings = json!({"version": 2, "recent": [file("a1"), file("plain")]});
    fs::write(folder.path().join("settings.json"), settings.to_string()).unwrap();
    let boards =
        Vec::from_iter(start(folder.path()).1.files.recent().iter().map(|it| it.options.board));
    assert_eq!(boards, ["4,4".parse().ok(), None]);
}

#[test]
fn of_version_2_an_edit_of_a_game_on_a_wall_finds_that_game() {
    let folder = tempfile::tempdir().unwrap();
    let (log, original) = (folder.path().join("log.pegs"), "[Board \"7x1x6,4\"]\n\n1. d1 d1 *\n");
    fs::write(&log, original).unwrap();
    let game = json!({"text": original.replace('*', "{Why} *"), "from": {"log": log, "number": 1, "original": original}});
    fs::create_dir(folder.path().join("unsaved")).unwrap();
    let unsaved = json!({"version": 2, "games": [game], "study": null});
    fs::write(folder.path().join("unsaved/1.json"), unsaved.to_string()).unwrap();
    let (_store, mut rig) = start(folder.path());
    rig.run(Filing::Open(vec![Source::File(log)]));
    rig.run(Recovering::Restore);
    assert_eq!((rig.listed().len(), rig.moves().as_str()), (1, "1. d d {Why} *"));
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_with_a_notice() {
    let folder = tempfile::tempdir().unwrap();
    for (number, text) in (1..).zip([
        "{\"version\": 1, \"spe",
        "{\"version\": 1, \"speed\": \"fast\"}",
        "{\"version\": 99}",
    ]) {
        fs::write(folder.path().join("settings.json"), text).unwrap();
        let (_store, rig) = start(folder.path());
        assert!(rig.notice().contains("set aside"), "{}", rig.notice());
        assert_eq!(
            fs::read_to_string(folder.path().join(format!("settings.damaged-{number}"))).unwrap(),
            text
        );
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let (mut store, mut rig) = start(not_a_folder.path());
    rig.drop_on(&[(1, 1)]);
    store.keep(&mut rig);
    assert!(rig.notice().starts_with("Save your work"), "{}", rig.notice());
}

#[test]
fn a_recent_log_keeps_all_its_options() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut rig) = start(folder.path());
    let (board, encoding) = ("5x5x4-c3,4".parse().ok(), Encoding::for_label(b"shift_jis"));
    let mut options = Options { notation: Notation::Index, board, encoding, ..Options::default() };
    (options.origin, options.sheet) = (Some(Origin::One), Some("Week 2".into()));
    options.columns = Role::ALL.iter().map(|&role| (role, format!("My {role}"))).collect();
    rig.apply(Filing::Remember(Recent { path: "log.csv".into(), options: options.clone() }));
    store.keep(&mut rig);
    assert_eq!(start(folder.path()).1.files.recent()[0].options, options);
}

#[test]
fn open_logs_come_back_and_edits_return_to_their_games_whichever_is_first() {
    let texts = |rig: &Rig| Vec::from_iter(rig.library.entries().map(|it| it.content.text()));
    for restores_first in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("log.csv");
        fs::write(&path, "n,m,title,moves\n4,4,A,a1 b1\n4,4,C,c3\n4,4,B,a2 b2\n").unwrap();
        let (mut store, mut rig) = start(folder.path());
        rig.run(Filing::Open(vec![Source::File(path)]));
        rig.apply(Transport::Seek(1));
        rig.drop_on(&[(4, 4)]);
        rig.apply(Effects::of(Browsing::Next).and(Editing::Remove));
        rig.run(Filing::Open(vec![Source::pasted("Broken\n3 3 2\n1 1\n9 9\n")]));
        store.keep(&mut rig);
        drop(store);

        let (_store, mut again) = start(folder.path());
        let mut steps = [Effects::of(Filing::Resume(Goto::default())), Recovering::Restore.into()];
        steps.rotate_left(restores_first.into());
        steps.into_iter().for_each(|step| again.run(step));
        assert_eq!(texts(&again), texts(&rig));
        assert!(again.library.entries().map(Entry::is_unsaved).eq([true, false, true]));
    }
}

#[test]
fn two_windows_keep_each_others_settings() {
    let folder = tempfile::tempdir().unwrap();
    let mut windows = [0, 1].map(|_| start(folder.path()));
    let recent =
        |name: &str| Filing::Remember(Recent { path: name.into(), options: Options::default() });
    let changes = [
        Effects::of(recent("a")),
        Overlay::Toggle(NUMBERS).into(),
        Viewing::Faster.into(),
        recent("b").into(),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let (store, rig) = &mut windows[index % 2];
        rig.apply(change);
        store.keep(rig);
    }
    let (_store, third) = start(folder.path());
    let names = Vec::from_iter(third.files.recent().iter().map(|file| file.path.to_str().unwrap()));
    assert_eq!(
        (names, third.theatre.speed(), third.theatre.sight().overlays.numbers),
        (vec!["b", "a"], 2.0, true)
    );
}
