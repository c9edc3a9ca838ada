//! A running command. Threads do its reading and writing, so that it can never block the caller.

use std::io::{self, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use pegline_engine::Cancel;
use wait4::{ResUse, Wait4};

use super::family::Family;
use crate::protocol::{self, Request};

const LOOK_EVERY: Duration = Duration::from_millis(20);
/// How long a program has to end by itself.
const GRACE: Duration = Duration::from_secs(1);

/// Why no line came from a program that still runs.
#[derive(Debug, thiserror::Error)]
pub(super) enum Silence {
    #[error("it gave no reply within {} s", .0.as_secs_f64())]
    Late(Duration),
    #[error("it was interrupted")]
    Cancelled,
    #[error("its reply cannot be read: {0}")]
    Unreadable(io::Error),
}

#[derive(Debug)]
pub(super) struct Process {
    family: Family,
    child: Child,
    /// Dropping it closes the program's input.
    requests: Option<Sender<String>>,
    replies: Receiver<io::Result<String>>,
}

impl Process {
    pub(super) fn start(command: &str) -> io::Result<Self> {
        let (family, mut shell) = Family::found(command)?;
        let ((their_input, mut input), (output, their_output)) = (io::pipe()?, io::pipe()?);
        let (requests, outgoing) = mpsc::channel::<String>();
        let (incoming, replies) = mpsc::sync_channel(1);
        thread::Builder::new()
            .spawn(move || outgoing.iter().try_for_each(|line| input.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || {
            protocol::lines(BufReader::new(output)).try_for_each(|line| incoming.send(line))
        })?;
        let child =
            shell.stdin(their_input).stdout(their_output).stderr(Stdio::inherit()).spawn()?;
        Ok(Self { family, child, requests: Some(requests), replies })
    }

    /// Sends `request`, and gives the lines that follow until the program's output closes.
    pub(super) fn exchange(
        &self,
        request: &Request,
        limit: Duration,
        cancel: &Cancel,
    ) -> impl Iterator<Item = Result<String, Silence>> {
        self.send(request);
        self.lines(limit, cancel)
    }

    /// Letting it end by itself counts the processor time of its own children too.
    pub(super) fn ask_to_quit(&mut self) {
        self.send(&Request::Quit);
        self.requests = None;
        self.lines(GRACE, &Cancel::new()).find(Result::is_err);
    }

    /// Ends it and all that it started, and says how it ended and what it used.
    pub(super) fn stop(mut self) -> Option<ResUse> {
        self.family.end(&self.child);
        // In case it has left the family. It fails only if it has ended already.
        _ = self.child.kill();
        self.child.wait4().ok()
    }

    fn send(&self, request: &Request) {
        // A program that no longer reads is found out by its silence.
        _ = self.requests.as_ref().map(|requests| requests.send(format!("{request}\n")));
    }

    fn lines(
        &self,
        limit: Duration,
        cancel: &Cancel,
    ) -> impl Iterator<Item = Result<String, Silence>> {
        let start = Instant::now();
        std::iter::from_fn(move || {
            while !cancel.is_cancelled() {
                let Some(left) = limit.checked_sub(start.elapsed()) else {
                    return Some(Err(Silence::Late(limit)));
                };
                match self.replies.recv_timeout(left.min(LOOK_EVERY)) {
                    Ok(line) => return Some(line.map_err(Silence::Unreadable)),
                    Err(RecvTimeoutError::Disconnected) => return None,
                    Err(RecvTimeoutError::Timeout) => {}
                }
            }
            Some(Err(Silence::Cancelled))
        })
    }
}
