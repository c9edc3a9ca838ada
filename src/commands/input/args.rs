use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pegline_records::pegs::{Format, Notation};
use pegline_rules::pegs::Params;

use crate::commands::wrong_call;

#[derive(clap::Args, Clone, Debug)]
pub(in crate::commands) struct LogArgs {
    /// How the moves are written; all but plain have one game a line
    #[arg(long, default_value_t, ignore_case = true, value_parser = notation_parser())]
    notation: Notation,

    /// Pegs along an edge, from 3 to 7, where no header gives it [default: 4]
    #[arg(short)]
    n: Option<usize>,

    /// Balls in a winning row, from 3 to N, where no header gives it [default: 4]
    #[arg(short)]
    m: Option<usize>,
}

impl LogArgs {
    pub(in crate::commands) fn format(&self) -> anyhow::Result<Format> {
        Ok(Format { notation: self.notation, params: self.board()?.unwrap_or_default() })
    }

    /// The board, if `-n` or `-m` was given. The default for the other one gives way to it.
    pub(in crate::commands) fn board(&self) -> anyhow::Result<Option<Params>> {
        let usual = Params::default();
        let (n, m) = match (self.n, self.m) {
            (None, None) => return Ok(None),
            (Some(n), None) => (n, usual.m().min(n)),
            (None, Some(m)) => (m.clamp(usual.n(), Params::MAX), m),
            (Some(n), Some(m)) => (n, m),
        };
        Params::new(n, m).map(Some).map_err(wrong_call)
    }
}

fn notation_parser() -> impl TypedValueParser<Value = Notation> {
    let values = Notation::ALL.iter().map(|notation| {
        PossibleValue::new(notation.name()).help(match notation {
            Notation::Plain => "A line `n m p`, then p lines `x y`",
            Notation::Index => "Peg numbers from 0, x changing fastest: 0 5 15",
            Notation::Hex => "Those numbers as hexadecimal digits: 05F",
            Notation::A1 => "A letter for x and a digit for y: a1 b2 d4",
            _ => "One game a line",
        })
    });
    PossibleValuesParser::new(values)
        .try_map(|name| Notation::named(&name).ok_or("no such notation"))
}
