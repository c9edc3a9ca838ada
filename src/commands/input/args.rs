use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pegline_records::pegs::{Format, Notation};
use pegline_rules::pegs::Params;

use super::BoardArgs;

#[derive(clap::Args, Clone, Debug)]
pub(in crate::commands) struct LogArgs {
    /// How the moves are written; all but plain have one game a line
    #[arg(long, default_value_t, ignore_case = true, value_parser = notation_parser())]
    notation: Notation,

    #[command(flatten)]
    board: BoardArgs,
}

impl LogArgs {
    pub(in crate::commands) fn format(&self) -> anyhow::Result<Format> {
        Ok(Format { notation: self.notation, params: self.board()?.unwrap_or_default() })
    }

    /// The board, if one was given.
    pub(in crate::commands) fn board(&self) -> anyhow::Result<Option<Params>> {
        self.board.given()
    }
}

fn notation_parser() -> impl TypedValueParser<Value = Notation> {
    let values = Notation::ALL.iter().map(|notation| {
        PossibleValue::new(notation.name()).help(match notation {
            Notation::Plain => "A line `n m p` or `5x5x4 m p`, then p lines `x y`",
            Notation::Index => "Peg numbers from 0, x changing fastest: 0 5 15",
            Notation::Hex => "Those numbers as hexadecimal digits: 05F",
            Notation::A1 => "A letter for x and a digit for y: a1 b2 d4",
            _ => "One game a line",
        })
    });
    PossibleValuesParser::new(values)
        .try_map(|name| Notation::named(&name).ok_or("no such notation"))
}
