//! Another program as a player.

mod family;
mod process;

use std::mem;
use std::time::Duration;

use pegline_engine::Cancel;
use pegline_rules::pegs::{Game, Peg};

use self::process::{Process, Silence};
use crate::protocol::{Reply, Request};
use crate::{Decision, Effort, Forfeit, Player};

/// So much of a bad reply is quoted.
const QUOTED_LETTERS: usize = 120;

/// Plays through a shell command that speaks the protocol of [`serve`](crate::serve).
///
/// The command starts when a move is first asked for. If it ends, hangs or gives a bad reply, it
/// forfeits and is stopped with all that it started; the next move starts it again.
#[derive(Debug)]
pub struct Program {
    command: String,
    seed: u64,
    patience: Duration,
    running: Option<Process>,
    processor_time: Duration,
}

impl Program {
    /// `patience` is how long a reply may take, beyond the time given for a move.
    pub fn new(command: &str, seed: u64, patience: Duration) -> Self {
        let command = command.to_owned();
        Self { command, seed, patience, running: None, processor_time: Duration::ZERO }
    }

    fn ask(&mut self, game: &Game, effort: Effort, cancel: &Cancel) -> Result<Peg, Trouble> {
        let is_ready = self.running.is_some();
        let process = match &mut self.running {
            Some(process) => process,
            idle => idle.insert(Process::start(&self.command).map_err(Trouble::Start)?),
        };
        let exchange = |request: Request, limit: Duration| {
            for line in process.exchange(&request, limit, cancel) {
                let line = line.map_err(Trouble::Silent)?;
                match Reply::parse(&line, game.params()) {
                    Ok(None) => {}
                    Ok(Some(reply)) => return Ok((reply, line)),
                    Err(fault) => return Err(Trouble::said(&line, fault)),
                }
            }
            Err(Trouble::Ended)
        };
        if !is_ready {
            let greeting = Request::Greeting { seed: self.seed };
            // A program that is started again should not repeat its games.
            self.seed = self.seed.wrapping_add(1);
            let (reply, line) = exchange(greeting, self.patience)?;
            let Reply::Ready = reply else { return Err(Trouble::said(&line, "expected `ready`")) };
        }
        let thinking = if let Effort::Time(time) = effort { time } else { Duration::ZERO };
        let request = Request::Go { game: game.clone(), effort };
        let (reply, line) = exchange(request, thinking.saturating_add(self.patience))?;
        let Reply::Move(peg) = reply else { return Err(Trouble::said(&line, "expected a move")) };
        game.landing(peg).map(|_| peg).map_err(|illegal| Trouble::said(&line, illegal))
    }

    /// Gives its exit status in words, if that is known.
    fn stop(&mut self) -> Option<String> {
        let usage = self.running.take()?.stop()?;
        self.processor_time += usage.rusage.utime + usage.rusage.stime;
        Some(usage.status.to_string())
    }
}

#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error("it cannot be started: {0}")]
    Start(std::io::Error),
    #[error("it ended with no reply")]
    Ended,
    #[error(transparent)]
    Silent(Silence),
    #[error("it said {0:?}: {1}")]
    Said(String, String),
}

impl Trouble {
    fn said(line: &str, fault: impl ToString) -> Self {
        Self::Said(line.chars().take(QUOTED_LETTERS).collect(), fault.to_string())
    }
}

impl Player for Program {
    fn choose(
        &mut self,
        game: &Game,
        effort: Effort,
        cancel: &Cancel,
    ) -> Result<Decision, Forfeit> {
        self.ask(game, effort, cancel).map(Decision::from).map_err(|trouble| {
            match (&trouble, self.stop()) {
                (Trouble::Ended, Some(status)) => Forfeit::new(format!("{trouble} ({status})")),
                _ => Forfeit::new(trouble),
            }
        })
    }

    fn rest(&mut self) -> Duration {
        self.running.iter_mut().for_each(Process::ask_to_quit);
        self.stop();
        mem::take(&mut self.processor_time)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.stop();
    }
}
