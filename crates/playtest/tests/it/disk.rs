//! Whatever stops the host, nothing is lost and nothing doubled.

use std::fs;
use std::path::PathBuf;

use pegline_playtest::Host;
use serde_json::json;

use super::{Evening, Phone};

impl Evening {
    fn journal(&self) -> PathBuf {
        pegline_playtest::journal_of(&self.plan.log)
    }

    /// Starts again on the files as they are now, after `damage` to the log and the journal.
    fn crash(&mut self, damage: impl FnOnce(&mut String, &mut String)) {
        let (mut log, mut journal) = (self.text(), fs::read_to_string(self.journal()).unwrap());
        self.stop();
        damage(&mut log, &mut journal);
        fs::write(&self.plan.log, log).and_then(|()| fs::write(self.journal(), journal)).unwrap();
        self.start();
    }
}

#[test]
fn a_move_that_is_sent_again_counts_once_also_after_a_crash() {
    let mut evening = Evening::on("3,3");
    let (link, mut phone) = (evening.link(), Phone::shared(evening.link(), "one-phone"));
    let (mut echo, drop) = (phone.clone(), json!({"deed": "drop", "peg": [1, 1]}));
    assert_eq!([phone.act(drop.clone()), echo.clone().act(drop.clone())], [200, 409]);
    evening.crash(|_, journal| journal.push_str("{\"at\":17"));
    assert_eq!((evening.link(), echo.act(drop)), (link, 409));
    assert_eq!(echo.table, phone.table);
    assert_eq!(
        echo.call("sit", json!({"way": "two-phones", "testers": [{"nickname": "Cy"}]})),
        409
    );
}

#[test]
fn a_crash_at_any_point_of_filing_leaves_the_game_in_the_log_once() {
    let mut evening = Evening::on("3,3");
    let mut phone = Phone::shared(evening.link(), "one-phone");
    phone.play_a_whole_game();
    let first = evening.text().len();
    phone.say("begin");
    phone.play_a_whole_game();
    let (whole, journal) = (evening.text(), fs::read_to_string(evening.journal()).unwrap());
    // The journal's last two lines say that filing has begun, and that it is done.
    for (lines_lost, length) in
        [(2, first), (1, first), (1, first + 40), (1, whole.len()), (0, whole.len())]
    {
        evening.crash(|log, cut| {
            *log = whole[..length].to_owned();
            *cut =
                journal.split_inclusive('\n').take(journal.lines().count() - lines_lost).collect();
        });
        assert_eq!(evening.text(), whole, "{lines_lost} {length}");
    }
}

#[test]
fn a_stop_logs_unfinished_games_and_a_new_start_lets_them_go_on() {
    let mut evening = Evening::planned("3,3");
    let older = "[Board \"4,4\"]\n\n1. a1 b1 *";
    fs::write(&evening.plan.log, older).unwrap();
    evening.start();
    let mut phone = Phone::shared(evening.link(), "one-phone");
    phone.drop_on("c3 c3");
    for _ in 0..2 {
        assert_eq!((evening.stop(), evening.games().len()), (1, 2));
        evening.start();
        assert_eq!(evening.text(), older);
    }
    phone.play_a_whole_game();
    assert_eq!(evening.stop(), 1);
    assert_eq!(Vec::from_iter(evening.games().iter().map(|it| it.moves().len())), [2, 7]);
}

#[test]
fn a_log_that_was_changed_meanwhile_is_left_alone() {
    let mut evening = Evening::on("3,3");
    let mut phone = Phone::shared(evening.link(), "one-phone");
    phone.drop_on("c3 c3");
    evening.stop();
    let edited = evening.text().replace("Ann", "Anna");
    fs::write(&evening.plan.log, &edited).unwrap();
    evening.start();
    assert_eq!((&phone.look()["round"], evening.stop()), (&json!(1), 1));
    assert_eq!(evening.text(), edited);
}

#[test]
fn the_next_day_has_a_new_link_and_keeps_what_a_crash_left_unlogged() {
    let mut evening = Evening::on("3,3");
    let link = evening.link();
    Phone::shared(&link, "one-phone").drop_on("c3");
    evening.crash(|_, journal| *journal = journal.replace("\"at\":1", "\"at\":"));
    assert_ne!(evening.link().rsplit('/').nth(1), link.rsplit('/').nth(1));
    assert_eq!((evening.games().len(), evening.stop()), (1, 0));
}

#[test]
fn a_journal_of_version_1_opens() {
    let mut evening = Evening::planned("4,4");
    fs::write(evening.journal(), include_str!("version-1.evening")).unwrap();
    evening.start();
    assert_eq!(evening.text(), include_str!("version-1.pegs"));
}

#[test]
fn a_file_that_cannot_be_added_to_is_refused_and_left_as_it_is() {
    let evening = Evening::planned("3,3");
    let utf16 = Vec::from_iter(
        "\u{feff}[Board \"4,4\"]\n\n1. a1 *\n".encode_utf16().flat_map(u16::to_le_bytes),
    );
    for bytes in [&b"3 3 1\n1 1\n"[..], b"board,moves\n\"3,3\",a1\n", b"PK\x03\x04", &utf16] {
        fs::write(&evening.plan.log, bytes).unwrap();
        assert!(
            Host::start(&evening.plan).err().unwrap().to_string().contains("would not read back")
        );
        assert!(fs::read(&evening.plan.log).unwrap() == bytes && !evening.journal().exists());
    }
}

#[test]
fn a_second_host_and_a_damaged_journal_are_refused() {
    let mut evening = Evening::on("3,3");
    let refusal = |evening: &Evening| Host::start(&evening.plan).err().unwrap().to_string();
    assert!(refusal(&evening).ends_with("another evening is adding to it"));
    evening.stop();
    let journal = fs::read_to_string(evening.journal()).unwrap();
    for (damaged, cause) in [
        (journal.replace("opened", "???"), "line 2: unknown variant"),
        (journal.replace("\"version\":1", "\"version\":9"), "line 1: it has format version 9"),
        ("My own notes".to_owned(), "line 1: "),
    ] {
        fs::write(evening.journal(), &damaged).unwrap();
        assert!(refusal(&evening).contains(cause), "{}", refusal(&evening));
        assert_eq!(fs::read_to_string(evening.journal()).unwrap(), damaged);
    }
}

#[test]
fn a_game_has_no_time_if_the_host_was_away_for_minutes() {
    for (away, is_timed) in [(10_000, true), (300_000, false)] {
        let mut evening = Evening::on("3,3");
        let mut phone = Phone::shared(evening.link(), "one-phone");
        phone.drop_on("c3 c3");
        evening.crash(|_, journal| {
            let earlier = journal.lines().map(|line| {
                let mut event: serde_json::Value = line.parse().unwrap();
                if let Some(at) = event.get_mut("at") {
                    *at = json!(at.as_u64().unwrap() - away);
                }
                format!("{event}\n")
            });
            *journal = earlier.collect();
        });
        phone.play_a_whole_game();
        assert_eq!(evening.games()[0].occasion().seconds.is_some(), is_timed);
    }
}
