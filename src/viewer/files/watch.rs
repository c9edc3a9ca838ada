//! Notices that an open log has changed. It asks the file system each second, since shared drives
//! send no word by themselves.

use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use super::actions::Filing;
use crate::disk::Stamp;
use crate::viewer::jobs::{Answerable, Reporter};

const INTERVAL: Duration = Duration::from_secs(1);
/// A file that has stood still for this long is taken to be whole.
const SETTLING: Duration = Duration::from_millis(200);

#[derive(Debug, PartialEq)]
pub(super) struct Watch(pub(super) Vec<(PathBuf, Stamp)>);

impl Answerable for Watch {
    fn answer(&self, reporter: &Reporter) {
        let mut was_restless = vec![false; self.0.len()];
        while !reporter.cancel.is_cancelled() {
            thread::sleep(INTERVAL);
            for ((path, known), was_restless) in self.0.iter().zip(&mut was_restless) {
                let now = Stamp::of(path);
                if now == *known {
                    continue;
                }
                thread::sleep(SETTLING);
                let is_still = Stamp::of(path) == now;
                // A log that a program keeps adding to never stands still.
                if is_still
                    || std::mem::replace(was_restless, true) && now.length() >= known.length()
                {
                    return reporter.send(Filing::Changed {
                        path: path.clone(),
                        stamp: now,
                        is_still,
                    });
                }
            }
        }
    }
}
