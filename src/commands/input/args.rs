use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pegline_records::Encoding;
use pegline_records::pegs::{Advice, Notation, Options, Origin, Role};
use pegline_rules::pegs::Params;

use super::board::BoardArgs;

/// How to read the moves of one game.
#[derive(clap::Args, Clone, Debug)]
pub(in crate::commands) struct MovesArgs {
    /// How the moves are written; all but plain have one game a line or a cell
    #[arg(long, default_value_t, ignore_case = true, value_parser = notation_parser())]
    notation: Notation,

    #[command(flatten)]
    board: BoardArgs,

    /// What the moves count from [default: 1 for coordinates, 0 for peg numbers]
    #[arg(long, value_name = "0|1", hide_possible_values = true, value_parser = origin_parser())]
    origin: Option<Origin>,
}

#[derive(clap::Args, Clone, Debug)]
pub(in crate::commands) struct EncodingArgs {
    /// The encoding of text with no byte-order mark, as in windows-1254 or shift_jis [default: utf-8]
    #[arg(long = "encoding", value_name = "LABEL", value_parser = encoding)]
    pub(in crate::commands) label: Option<&'static Encoding>,
}

/// How to read a log.
#[derive(clap::Args, Clone, Debug)]
pub(in crate::commands) struct LogArgs {
    #[command(flatten)]
    moves: MovesArgs,

    /// The column or JSON key that holds a role, where its name does not say; repeat for more.
    /// Roles include game, move, x, y, z, moves, n, m, board, rules, black, white, player, date,
    /// note, result, fun, seconds, age and ended
    #[arg(long = "column", value_name = "ROLE=HEADER", value_parser = column)]
    columns: Vec<(Role, String)>,

    /// The sheet of a workbook to read [default: all that hold games]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,

    #[command(flatten)]
    encoding: EncodingArgs,
}

impl MovesArgs {
    pub(in crate::commands) fn options(&self) -> anyhow::Result<Options> {
        Ok(Options { notation: self.notation, origin: self.origin, ..self.board.options()? })
    }
}

impl LogArgs {
    pub(in crate::commands) fn options(&self) -> anyhow::Result<Options> {
        let (columns, sheet) = (self.columns.clone(), self.sheet.clone());
        Ok(Options { columns, sheet, encoding: self.encoding.label, ..self.moves.options()? })
    }

    /// The board to show when there is no log, if one was asked for.
    pub(in crate::commands) fn empty_board(&self) -> anyhow::Result<Option<Params>> {
        self.moves.board.completed()
    }
}

/// The arguments that `advice` adds to those `asked`. `board` is the name of the board's option.
pub(super) fn spelled(advice: &Advice, asked: &Options, board: &str) -> String {
    let Advice { options: better, needs_board, may_count_from_one } = advice;
    let notation =
        (better.notation != asked.notation).then(|| format!("--notation {}", better.notation));
    let origin = better.origin.filter(|_| better.origin != asked.origin);
    let origin = origin.map(|origin| format!("--origin {}", u8::from(origin == Origin::One)));
    let mut words = format!("`{}`", Vec::from_iter(notation.into_iter().chain(origin)).join(" "));
    if *needs_board {
        words += &format!(" and the `{board}` that it was played on");
    }
    if *may_count_from_one {
        words += ", and `--origin 1` too if its pegs count from 1";
    }
    words
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected a label of the WHATWG Encoding Standard, such as windows-1252")
}

fn origin_parser() -> impl TypedValueParser<Value = Origin> {
    PossibleValuesParser::new(["0", "1"])
        .map(|it| if it == "0" { Origin::Zero } else { Origin::One })
}

fn column(text: &str) -> Result<(Role, String), String> {
    let (role, header) =
        text.split_once('=').ok_or("expected ROLE=HEADER, as in moves=Sequence")?;
    let role = Role::named(role).ok_or_else(|| {
        let roles: Vec<_> = Role::ALL.iter().map(|role| role.name()).collect();
        format!("the roles are {}", roles.join(", "))
    })?;
    Ok((role, header.trim().to_owned()))
}

fn notation_parser() -> impl TypedValueParser<Value = Notation> {
    let values = Notation::ALL.iter().map(|notation| {
        PossibleValue::new(notation.name()).help(match notation {
            Notation::Plain => "A line `n m p` or `5x5x4 m p`, then p lines `x y`",
            Notation::Index => "Peg numbers from 0, x changing fastest: 0 5 15",
            Notation::Hex => "Those numbers as hexadecimal digits: 05F",
            Notation::A1 => "A letter for x and a digit for y: a1 b2 d4",
            Notation::Xy => "Pairs in any brackets or none: (1,1) (2,2) (4,4)",
            Notation::Xyz => "Triples, whose z is where the ball lands: (1,1,1) (1,1,2)",
        })
    });
    PossibleValuesParser::new(values)
        .try_map(|name| Notation::named(&name).ok_or("no such notation"))
}
