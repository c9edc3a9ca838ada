use std::sync::mpsc;

use super::leaving::StillWriting;
use super::*;
use crate::viewer::desk::Notice;
use crate::viewer::jobs::Task;
use crate::viewer::testing::Rig;

#[test]
fn the_window_fits_a_small_screen() {
    let laptop = [1366.0, 768.0];
    assert_eq!(Sizes::default().window(Some(laptop)), [1280.0, 720.0]);
    let scaled = laptop.map(|side| side / 1.5);
    let [width, height] = Sizes::default().window(Some(scaled));
    assert!((640.0..scaled[0]).contains(&width) && (400.0..scaled[1] - 60.0).contains(&height));
}

#[test]
fn closing_asks_and_then_waits_for_a_file_unless_that_fails() {
    for (answer, outcome, closes) in [
        (Leaving::WhenDone, Notice::info("Saved"), true),
        (Leaving::WhenDone, Notice::error("Full"), false),
        (Leaving::Now, Notice::error("Cancelled"), true),
    ] {
        let (mut rig, (finish, finished)) = (Rig::on_board(4, 4), mpsc::channel());
        rig.apply(Task::new("Writing", move |_| finished.recv().ok()).awaited());
        rig.sync();
        rig.apply(Leaving::Ask);
        assert!(rig.desk.form::<StillWriting>().is_some() && !rig.departure.is_due(&rig.agenda));
        rig.apply(answer);
        assert_eq!(rig.departure.is_due(&rig.agenda), answer == Leaving::Now);
        finish.send(outcome).unwrap();
        rig.finish_tasks();
        assert_eq!(rig.departure.is_due(&rig.agenda), closes);
    }
}
