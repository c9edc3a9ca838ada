use std::fs;
use std::path::Path;

use pegline_rules::blizzard::Size;

use super::*;
use crate::viewer::model::tests::Rig;
use crate::viewer::model::{Action, Dialog, Filing, Output, Overlay};

/// Dropping the store is all that a kill would do to it.
fn start(folder: &Path) -> (Store, Rig) {
    let (store, model) = Store::open(&Folders::under(folder.into()), 1);
    (store, Rig::around(model))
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
    assert_eq!(start(folder.path()).1.dialog(), None);
    drop(windows);

    let (mut store, mut rig) = start(folder.path());
    assert_eq!(rig.dialog(), Some(&Dialog::Recover));
    assert_eq!(start(folder.path()).1.recovered().len(), 0, "one window at a time has the offer");
    rig.apply(Filing::RestoreUnsaved);
    store.keep(&mut rig);
    assert_eq!(rig.listed(), [("Your game 1".into(), 1), ("Your game 2".into(), 2)]);
    drop(store);
    assert_eq!(start(folder.path()).1.recovered().len(), 2, "restored games are still unsaved");
}

#[test]
fn an_offer_stands_until_it_is_answered() {
    let folder = tempfile::tempdir().unwrap();
    leave_a_game(folder.path(), 1);
    for (answer, left) in [(Action::Escape, 1), (Filing::DiscardUnsaved.into(), 0)] {
        let (mut store, mut rig) = start(folder.path());
        rig.apply(answer);
        store.keep(&mut rig);
        drop(store);
        assert_eq!(start(folder.path()).1.recovered().len(), left);
    }
}

#[test]
fn a_blizzard_game_is_kept_until_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut rig) = start(folder.path());
    [Action::Deal(Size::clamped(5), 1), Action::MovePointer([1, 0]), Action::Activate]
        .into_iter()
        .for_each(|action| rig.apply(action));
    store.keep(&mut rig);
    drop(store);

    let (mut store, mut rig) = start(folder.path());
    rig.apply(Filing::RestoreUnsaved);
    assert_eq!(rig.stage().script().storm().unwrap().game().spells().len(), 1);
    rig.run(Filing::Write(Output::Game, folder.path().join("game.txt")));
    store.keep(&mut rig);
    assert_eq!(fs::read_dir(folder.path().join("unsaved")).unwrap().count(), 0);
}

#[test]
fn settings_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut rig) = start(folder.path());
    rig.apply(Overlay::Numbers);
    rig.apply(Action::Faster);
    store.keep(&mut rig);
    assert_eq!(start(folder.path()).1.settings(), rig.settings());
}

#[test]
fn files_of_format_version_1_open() {
    let folder = tempfile::tempdir().unwrap();
    let settings = r#"{"version": 1, "recent": ["log.txt"], "speed": 2.0, "quality": "low",
        "overlays": {"focus": "on", "spread": true, "threats": false, "numbers": true}}"#;
    fs::write(folder.path().join("settings.json"), settings).unwrap();
    fs::create_dir(folder.path().join("unsaved")).unwrap();
    fs::write(
        folder.path().join("unsaved/1.json"),
        r#"{"version": 1, "games": ["3 3 1\n2 2\n0 0 0\n"]}"#,
    )
    .unwrap();

    let (_store, rig) = start(folder.path());
    assert_eq!(
        (rig.notice(), rig.speed(), rig.recent().len(), rig.recovered().len()),
        ("", 2.0, 1, 1)
    );
    assert!(rig.view().overlays.spread && rig.view().overlays.numbers);
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_with_a_notice() {
    let folder = tempfile::tempdir().unwrap();
    for (number, text) in (1..).zip([
        "{\"version\": 1, \"spe",
        "{\"version\": 1, \"speed\": \"fast\"}",
        "{\"version\": 2}",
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
    assert!(rig.notice().starts_with("Save your games"), "{}", rig.notice());
}
