//! Notices that an open log has changed. It asks the file system each second, since shared drives
//! send no word by themselves.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::actions::{Filing, Stamp};
use crate::viewer::jobs::{Answerable, Reporter};

const INTERVAL: Duration = Duration::from_secs(1);
/// A file that has stood still for this long is taken to be whole.
const SETTLING: Duration = Duration::from_millis(200);

#[derive(Debug, PartialEq)]
pub(super) struct Watch(pub(super) Vec<(PathBuf, Stamp)>);

pub(super) fn stamp(path: &Path) -> Stamp {
    path.metadata().ok().map(|facts| (facts.modified().ok(), facts.len()))
}

impl Answerable for Watch {
    fn answer(&self, reporter: &Reporter) {
        while !reporter.cancel.is_cancelled() {
            for (path, known) in &self.0 {
                let now = stamp(path);
                if now != *known {
                    thread::sleep(SETTLING);
                    if stamp(path) == now {
                        return reporter.send(Filing::Changed(path.clone(), now));
                    }
                }
            }
            thread::sleep(INTERVAL);
        }
    }
}
