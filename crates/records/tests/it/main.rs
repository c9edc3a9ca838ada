//! The readers and writers, through their public interface.

mod blizzard;
mod faults;
mod forms;
mod hostile;
mod messy;
mod notations;

use std::io::{self, Read};

use pegline_records::ReadError;
use pegline_records::pegs::{Format, Reader, Record, Verdict};
use proptest::test_runner::{Config, RngSeed};

/// Black wins on move 5, and White replies.
const WON: &str = "3 3 6\n1 1\n2 2\n1 1\n2 2\n1 1\n2 2\n";
const SHORT: &str = "3 3 1\n1 1\n";

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn try_read(input: impl Read, format: Format) -> Result<Vec<Record>, ReadError> {
    Reader::new(input, format).collect()
}

fn read(log: impl AsRef<[u8]>) -> Vec<Record> {
    try_read(log.as_ref(), Format::default()).unwrap()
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
