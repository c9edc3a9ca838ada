use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pegline_records::pegs::{Format, Notation, Options, Origin, Role};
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
}

/// How to read a log.
#[derive(clap::Args, Clone, Debug)]
pub(in crate::commands) struct LogArgs {
    #[command(flatten)]
    pub(in crate::commands) moves: MovesArgs,

    /// What the log counts from [default: 1 for coordinates, 0 for peg numbers]
    #[arg(long, value_name = "0|1", hide_possible_values = true, value_parser = origin_parser())]
    origin: Option<Origin>,

    /// The column or JSON key that holds game, move, x, y, z, moves, n, m, board, black, white,
    /// date, note, player or result, where its name does not say; repeat for more
    #[arg(long = "column", value_name = "ROLE=HEADER", value_parser = column)]
    columns: Vec<(Role, String)>,

    /// The sheet of a workbook to read [default: all that hold games]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
}

impl MovesArgs {
    /// Whether the board is given in full.
    pub(in crate::commands) fn is_whole(&self) -> bool {
        self.board.is_whole()
    }

    pub(in crate::commands) fn format(&self) -> anyhow::Result<Format> {
        Ok(Format { notation: self.notation, params: self.board()?.unwrap_or_default() })
    }

    /// The board, if one was given.
    pub(in crate::commands) fn board(&self) -> anyhow::Result<Option<Params>> {
        self.board.given()
    }
}

impl LogArgs {
    pub(in crate::commands) fn options(&self) -> anyhow::Result<Options> {
        let mut options = Options::default();
        (options.notation, options.board) = (self.moves.notation, self.board()?);
        (options.origin, options.sheet) = (self.origin, self.sheet.clone());
        options.columns = self.columns.clone();
        Ok(options)
    }

    /// The board, if one was given.
    pub(in crate::commands) fn board(&self) -> anyhow::Result<Option<Params>> {
        self.moves.board()
    }
}

/// The arguments that turn `asked` into `better`.
pub(super) fn spelled(better: &Options, asked: &Options) -> String {
    let notation =
        (better.notation != asked.notation).then(|| format!("--notation {}", better.notation));
    let origin = better.origin.filter(|_| better.origin != asked.origin);
    let origin = origin.map(|origin| format!("--origin {}", u8::from(origin == Origin::One)));
    let arguments: Vec<_> = notation.into_iter().chain(origin).collect();
    match better.board.filter(|_| better.board != asked.board) {
        Some(least) => format!(
            "`{}` and its board, which is `-n {}` or larger",
            arguments.join(" "),
            least.n()
        ),
        None => format!("`{}`", arguments.join(" ")),
    }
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
            _ => "One game a line",
        })
    });
    PossibleValuesParser::new(values)
        .try_map(|name| Notation::named(&name).ok_or("no such notation"))
}
