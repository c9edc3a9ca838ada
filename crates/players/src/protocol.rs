//! The lines that pass between a match and a program. Each request gets one reply.

use std::error::Error;
use std::fmt;
use std::io::{self, BufRead, Read};
use std::str::FromStr;
use std::time::Duration;

use pegline_rules::pegs::{Game, Params, Peg};

use crate::Effort;

const VERSION: &str = "1";
/// Several times the request for the last move on the largest board.
const MOST_LINE_BYTES: usize = 16 << 10;

pub(crate) type Fault = Box<dyn Error>;

pub(crate) enum Request {
    Greeting { seed: u64 },
    Go { game: Game, effort: Effort },
    Offer { game: Game, effort: Effort },
    Quit,
}

pub(crate) enum Reply {
    Ready,
    Move(Peg),
    /// Whether it takes Black over.
    Swap(bool),
    Error(String),
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Greeting { seed } => write!(f, "pegline {VERSION} {seed}"),
            Self::Quit => write!(f, "quit"),
            Self::Go { game, effort } | Self::Offer { game, effort } => {
                let verb = if matches!(self, Self::Go { .. }) { "go" } else { "offer" };
                write!(f, "{verb} {}", game.params().name())?;
                match effort {
                    Effort::Nodes(nodes) => write!(f, " nodes {nodes}"),
                    Effort::Time(time) => write!(f, " time {}", time.as_secs_f64()),
                }?;
                game.moves().try_for_each(|peg| write!(f, " {}", written(peg)))
            }
        }
    }
}

impl FromStr for Request {
    type Err = Fault;

    fn from_str(line: &str) -> Result<Self, Fault> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["pegline", VERSION, seed] => {
                Ok(Self::Greeting { seed: seed.parse().or(Err("the seed is no whole number"))? })
            }
            ["pegline", version, ..] if version != VERSION => {
                Err(format!("this Pegline speaks only version {VERSION}").into())
            }
            [verb @ ("go" | "offer"), board, unit, amount, ref moves @ ..] => {
                let mut game = Game::new(board.parse()?);
                for (number, word) in (1..).zip(moves) {
                    let played = peg(game.params(), word).and_then(|peg| Ok(game.play(peg)?));
                    played.map_err(|fault| format!("move {number}: {fault}"))?;
                }
                let effort = effort(unit, amount).ok_or("expected nodes COUNT or time SECONDS")?;
                match verb {
                    "go" => Ok(Self::Go { game, effort }),
                    _ if game.may_swap() => Ok(Self::Offer { game, effort }),
                    _ => Err("the swap is offered only under +swap, after Black's first turn".into()),
                }
            }
            ["quit"] => Ok(Self::Quit),
            _ => Err(format!(
                "expected `pegline {VERSION} SEED`, `go|offer BOARD nodes COUNT|time SECONDS x,y ...` or `quit`"
            )
            .into()),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ready => write!(f, "ready"),
            Self::Move(peg) => write!(f, "move {}", written(*peg)),
            Self::Swap(swaps) => f.write_str(if *swaps { "swap" } else { "stay" }),
            Self::Error(cause) => write!(f, "error {cause}"),
        }
    }
}

impl Reply {
    /// `None` for a line that is only meant for people.
    pub(crate) fn parse(line: &str, board: Params) -> Result<Option<Self>, Fault> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["info", ..] => Ok(None),
            ["ready"] => Ok(Some(Self::Ready)),
            ["move", word] => Ok(Some(Self::Move(peg(board, word)?))),
            [word @ ("swap" | "stay")] => Ok(Some(Self::Swap(word == "swap"))),
            ["error", ref cause @ ..] => Ok(Some(Self::Error(cause.join(" ")))),
            _ => Err("that is no reply of the protocol".into()),
        }
    }
}

fn effort(unit: &str, amount: &str) -> Option<Effort> {
    match unit {
        "nodes" => amount.parse().ok().map(Effort::Nodes),
        "time" => Duration::try_from_secs_f64(amount.parse().ok()?).ok().map(Effort::Time),
        _ => None,
    }
}

fn written(peg: Peg) -> String {
    let [x, y] = peg.counted_from_one();
    format!("{x},{y}")
}

fn peg(board: Params, word: &str) -> Result<Peg, Fault> {
    let mut numbers = word.splitn(2, ',').map(|number| number.parse().ok());
    match (numbers.next().flatten(), numbers.next().flatten()) {
        (Some(x), Some(y)) => Ok(board.peg_from_one(x, y)?),
        _ => Err("a peg is x,y, as in 2,3".into()),
    }
}

/// Like [`BufRead::lines`], but an endless line is an error, and takes no endless memory.
pub(crate) fn lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        match input.by_ref().take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(..=MOST_LINE_BYTES) => Some(Ok(String::from_utf8_lossy(&line)
                .trim_start_matches('\u{feff}')
                .trim()
                .into())),
            Ok(_) => Some(Err(io::Error::other(format!(
                "a line is longer than {MOST_LINE_BYTES} bytes"
            )))),
            Err(error) => Some(Err(error)),
        }
    })
}
