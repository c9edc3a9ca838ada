#[path = "../../../crates/playtest/tests/it/phone.rs"]
mod phone;

use pegline_playtest::Paper;

use self::phone::Phone;
use super::Hosting;
use crate::viewer::action::Effects;
use crate::viewer::compare::{Comparing, Page};
use crate::viewer::library::Entry;
use crate::viewer::mode::Mode;
use crate::viewer::testing::Rig;

#[test]
fn a_game_is_watched_live_then_logged_and_set_beside_the_simulation() {
    let (mut rig, folder) = (Rig::with_a_small_study(), tempfile::tempdir().unwrap());
    rig.run(Hosting::Start(folder.path().join("friday.pegs")));
    let running = rig.evening.running.as_ref().unwrap();
    assert!(!running.link.is_open_to_network());
    let (board, mut phone) = (running.plan.boards[0], Phone::shared(&running.link, "one-phone"));
    assert_eq!((board, board.m()), (rig.comparison.ranking().answer().unwrap().board, 4));

    phone.drop_on("a1 a2");
    rig.work_until(|it| it.library.entries().any(|it| it.content.script().turns() == 2));
    rig.run(Hosting::Watch(1));
    assert_eq!((rig.mode, rig.line()), (Mode::Replay, "a1 a2".into()));
    assert!(!rig.headline().contains("bandoned"), "{}", rig.headline());

    // Listening anew loses nothing, and keeps the link.
    rig.run(Hosting::LetIn(false));
    phone.drop_on("b1 b2 c1 c2 d1");
    rig.work_until(|it| it.theatre.stage().script().turns() == 7);
    assert_eq!(
        [phone.claim("a1", "d1"), phone.rate("near", 100, ""), phone.rate("far", 50, "")],
        [200; 3]
    );
    rig.work_until(|it| {
        it.library.entries().all(|it| !it.is_live()) && it.library.entries().count() == 1
    });
    assert_eq!(rig.entry().map(Entry::name).as_deref(), Some("Table 1, game 1"));

    rig.run(Effects::of(Mode::Compare).and(Comparing::Page(Page::PlayTest)));
    assert_eq!(
        rig.comparison.study().testers.on(board).unwrap().occasions.fun().unwrap().value,
        75.0
    );
    assert!(rig.evening.simulated_misses(board).is_some_and(|it| it.has_interval()));
    rig.run(Hosting::Stop);
    assert_eq!(rig.notice(), "The evening has added 1 game to friday.pegs.");
    assert_eq!(rig.files.memory().open.len(), 1);
}

#[test]
fn what_cannot_be_done_is_said() {
    let (mut rig, folder) = (Rig::with_a_small_study(), tempfile::tempdir().unwrap());
    rig.run(Hosting::Start(folder.path().join("friday.csv")));
    assert!(rig.notice().ends_with("log must end in .pegs.") && rig.evening.running.is_none());
    rig.run(Hosting::WritePaper(Paper::Sheets, folder.path().join("sheets.pdf")));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    rig.run(Hosting::WritePaper(Paper::Workbook, folder.path().join("games.xlsx")));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
