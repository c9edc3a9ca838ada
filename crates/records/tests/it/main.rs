//! The readers and writers, through their public interface.

mod advice;
mod blizzard;
mod boards;
mod editing;
mod encodings;
mod faults;
mod forms;
mod hostile;
mod house_rules;
mod json;
mod marks;
mod messy;
mod notations;
mod occasions;
mod preview;
mod tables;
mod typed;
mod variations;
mod workbooks;
mod writing;

use std::io::{self, Read};

use pegline_records::pegs::{Notation, Options, Origin, Reader, Record, Role, Verdict};
use pegline_records::{Encoding, ReadError};
use proptest::test_runner::{Config, RngSeed};

/// Black wins on move 5, and White replies.
const WON: &str = "3 3 6\n1 1\n2 2\n1 1\n2 2\n1 1\n2 2\n";
const SHORT: &str = "3 3 1\n1 1\n";

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn try_read(input: impl Read, words: &str) -> Result<Vec<Record>, ReadError> {
    Reader::new(input, options(words)).collect()
}

fn read(log: impl AsRef<[u8]>) -> Vec<Record> {
    try_read(log.as_ref(), "").unwrap()
}

/// From words such as `xy origin=0 board=5,4 sheet=Moves moves=Sequence`. The board is 4, 4
/// unless they say another, or `board=` for none.
fn options(words: &str) -> Options {
    let mut options = Options { board: "4,4".parse().ok(), ..Options::default() };
    for word in words.split_whitespace() {
        match word.split_once('=') {
            None => options.notation = Notation::named(word).unwrap(),
            Some(("origin", "0")) => options.origin = Some(Origin::Zero),
            Some(("origin", _)) => options.origin = Some(Origin::One),
            Some(("board", board)) => options.board = board.parse().ok(),
            Some(("-n", side)) => options.side = side.parse().ok(),
            Some(("-m", m)) => options.m = m.parse().ok(),
            Some(("encoding", label)) => options.encoding = Encoding::for_label(label.as_bytes()),
            Some(("sheet", sheet)) => options.sheet = Some(sheet.to_owned()),
            Some((role, name)) => options.columns.push((Role::named(role).unwrap(), name.into())),
        }
    }
    options
}

fn read_as(log: impl AsRef<[u8]>, words: &str) -> Vec<Record> {
    Reader::new(log.as_ref(), options(words)).collect::<Result<_, _>>().unwrap()
}

/// The verdicts, and then all that the reader complains of.
fn outcome(log: impl AsRef<[u8]>, words: &str) -> String {
    let mut reader = Reader::new(log.as_ref(), options(words));
    let (mut records, mut complaints) = (Vec::new(), Vec::new());
    for item in &mut reader {
        match item {
            Ok(record) => {
                complaints.extend(record.error().or(record.warning()).map(ToString::to_string));
                records.push(record);
            }
            Err(error) => complaints.push(error.to_string()),
        }
    }
    complaints.extend_from_slice(reader.remarks());
    complaints.iter().fold(verdicts(&records), |all, complaint| format!("{all} | {complaint}"))
}

/// Each case is a log, its options, its verdicts, and a part of the complaint if there must be one.
#[track_caller]
fn check_all(cases: &[(impl AsRef<[u8]>, &str, &str, &str)]) {
    let failure = |(log, words, verdicts, complaint): &(_, &str, &str, &str)| {
        let (log, got) = (AsRef::<[u8]>::as_ref(log), outcome(log, words));
        let (got_verdicts, complaints) = got.split_once(" | ").unwrap_or((&got, ""));
        let is_right = got_verdicts == *verdicts
            && complaints.contains(complaint)
            && complaints.is_empty() == complaint.is_empty();
        let log = str::from_utf8(log).unwrap_or("a workbook");
        (!is_right)
            .then(|| format!("{log:?} as {words:?}\n  gave {got}\n  not {verdicts} | {complaint}"))
    };
    let failures: Vec<_> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// As in `Black 5, Draw, Invalid`.
fn verdicts(records: &[Record]) -> String {
    let words = records.iter().map(|record| match record.summary().verdict {
        Verdict::Won(win) => format!("{} {}", win.winner, win.move_number),
        Verdict::FullBoard | Verdict::Abandoned => "Draw".to_owned(),
        Verdict::Invalid => "Invalid".to_owned(),
    });
    words.collect::<Vec<_>>().join(", ")
}

/// A pipe that gives a few bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = buffer.len().min(self.1);
        self.0.read(&mut buffer[..count])
    }
}
