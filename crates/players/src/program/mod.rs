//! Another program as a player.

mod family;
mod process;

use std::mem;
use std::time::Duration;

use pegline_engine::Cancel;
use pegline_rules::pegs::{Game, Params, Peg};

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

    fn greet(&mut self, cancel: &Cancel) -> Result<(), Trouble> {
        if self.running.is_some() {
            return Ok(());
        }
        self.running = Some(Process::start(&self.command).map_err(Trouble::Start)?);
        let greeting = Request::Greeting { seed: self.seed };
        // A program that is started again should not repeat its games.
        self.seed = self.seed.wrapping_add(1);
        match self.exchange(&greeting, Params::default(), self.patience, cancel)? {
            (Reply::Ready, _) => Ok(()),
            (_, line) => Err(Trouble::said(&line, "expected `ready`")),
        }
    }

    fn ask(&mut self, game: &Game, effort: Effort, cancel: &Cancel) -> Result<Peg, Trouble> {
        self.greet(cancel)?;
        let request = Request::Go { game: game.clone(), effort };
        let (reply, line) = self.exchange(&request, game.params(), self.limit(effort), cancel)?;
        let Reply::Move(peg) = reply else { return Err(Trouble::said(&line, "expected a move")) };
        game.landing(peg).map(|_| peg).map_err(|illegal| Trouble::said(&line, illegal))
    }

    fn offer(&mut self, game: &Game, effort: Effort, cancel: &Cancel) -> Result<bool, Trouble> {
        self.greet(cancel)?;
        let request = Request::Offer { game: game.clone(), effort };
        match self.exchange(&request, game.params(), self.limit(effort), cancel)? {
            (Reply::Swap(swaps), _) => Ok(swaps),
            (_, line) => Err(Trouble::said(&line, "expected `swap` or `stay`")),
        }
    }

    fn limit(&self, effort: Effort) -> Duration {
        let thinking = if let Effort::Time(time) = effort { time } else { Duration::ZERO };
        thinking.saturating_add(self.patience)
    }

    /// The reply, and the line that held it.
    fn exchange(
        &self,
        request: &Request,
        board: Params,
        limit: Duration,
        cancel: &Cancel,
    ) -> Result<(Reply, String), Trouble> {
        for line in self.running.iter().flat_map(|it| it.exchange(request, limit, cancel)) {
            let line = line.map_err(Trouble::Silent)?;
            if let Some(reply) =
                Reply::parse(&line, board).map_err(|it| Trouble::said(&line, it))?
            {
                return Ok((reply, line));
            }
        }
        Err(Trouble::Ended)
    }

    fn give_up(&mut self, trouble: &Trouble) -> Forfeit {
        match (trouble, self.stop()) {
            (Trouble::Ended, Some(status)) => Forfeit::new(format!("{trouble} ({status})")),
            _ => Forfeit::new(trouble),
        }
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
        self.ask(game, effort, cancel).map(Decision::from).map_err(|trouble| self.give_up(&trouble))
    }

    fn swaps(&mut self, game: &Game, effort: Effort, cancel: &Cancel) -> Result<bool, Forfeit> {
        self.offer(game, effort, cancel).map_err(|trouble| self.give_up(&trouble))
    }

    fn start(&mut self, cancel: &Cancel) -> Result<(), Forfeit> {
        self.greet(cancel).map_err(|trouble| self.give_up(&trouble))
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
