//! Once a log has failed: the options that would read it, found by trying them on its start.

use pegline_rules::pegs::Params;

use super::layout::{Games, MOST_LOOKED_AT, NumberRows};
use super::{Notation, Options, Origin, Record};
use crate::ReadError;
use crate::lexer::Head;

/// So many games are tried in each other way.
const SAMPLE: usize = 200;

/// Options with which most games of a log are legal. A board is never among them: legal moves fit
/// many boards, and the verdict depends on which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Those that were given, with another notation or origin.
    pub options: Options,
    /// Whether the board must be given too.
    pub needs_board: bool,
    /// Whether its peg numbers fit as well if they count from 1, which makes other games of them.
    pub may_count_from_one: bool,
}

/// A refusal, and what would avoid it.
pub(super) type Refusal = (ReadError, Option<Advice>);

/// The first games of a text.
pub(super) fn sample(head: Head, options: &Options) -> Vec<Record> {
    let options = Options { encoding: None, ..options.clone() };
    Games::new(head.bytes, options).map_while(Result::ok).take(SAMPLE).collect()
}

/// For a text whose games have no names.
pub(super) fn on_lines(head: Head, asked: &Options) -> Option<Refusal> {
    let (rows, read) = (number_rows(head), |options: &Options| sample(head, options));
    let plain = Options { notation: Notation::Plain, ..asked.clone() };
    let is_plain = rows.look_plain() || are_sound(&read(&plain));
    let as_a1 = Options { notation: Notation::A1, board: any_board(asked), ..Options::default() };
    let is_move_a_line =
        matches!(Games::new(head.bytes, as_a1).next(), Some(Err(ReadError::MoveALine)));
    match asked.notation {
        Notation::Plain if is_plain => None,
        _ if is_plain && are_sound(&read(&plain)) && !are_sound(&read(asked)) => {
            let advice = Advice { options: plain, needs_board: false, may_count_from_one: false };
            Some((ReadError::WrongNotation { fits: Notation::Plain }, Some(advice)))
        }
        Notation::Index | Notation::Hex if is_plain && rows.0.iter().all(|row| row.len() > 1) => {
            None
        }
        _ if rows.lack_header() => Some((ReadError::NoHeader, None)),
        _ if is_move_a_line => Some((ReadError::MoveALine, None)),
        _ => on_games(asked, read),
    }
}

/// `read` gives the first games as any options read them.
pub(super) fn on_games(asked: &Options, read: impl Fn(&Options) -> Vec<Record>) -> Option<Refusal> {
    use Notation::{A1, Hex, Index, Xy, Xyz};
    let board = any_board(asked);
    let read_as = |notation, origin| read(&Options { notation, origin, board, ..asked.clone() });
    let fits = |notation, origin| are_sound(&read_as(notation, origin));
    let are_half = |notation, count: fn(&Record) -> usize| {
        let records = read_as(notation, asked.origin);
        let all: usize = records.iter().map(|record| record.summary().moves).sum();
        all > 0 && 2 * records.iter().map(count).sum::<usize>() >= all
    };
    // From the strictest notation to the most lenient, since `a1 b2` and `12 3` are hex too.
    let (notation, origin) = [asked.notation, A1, Index, Xy, Xyz, Hex]
        .into_iter()
        .flat_map(|notation| {
            [asked.origin, asked.origin.or(unusual_origin(notation))].map(|it| (notation, it))
        })
        .find(|&(notation, origin)| fits(notation, origin))
        // Most damaged games in a1 or index are sound in hex.
        .filter(|&(notation, _)| {
            notation != Hex
                || asked.notation == Hex
                || !(are_half(A1, Record::readable_moves)
                    || asked.notation == Index && are_half(Index, |it| it.moves().len()))
        })?;
    let error = match origin {
        _ if notation != asked.notation => ReadError::WrongNotation { fits: notation },
        Some(origin) if asked.origin.is_none() => ReadError::WrongOrigin { fits: origin },
        _ => return None,
    };
    let options = Options { notation, origin, ..asked.clone() };
    let needs_board = asked.board.is_none() && !are_sound(&read(&options));
    let may_count_from_one =
        matches!((notation, origin), (Index | Hex, None)) && fits(notation, Some(Origin::One));
    Some((error, Some(Advice { options, needs_board, may_count_from_one })))
}

/// One refusal says more than a long list of games of which no move could be read.
pub(super) fn on_foreign(records: &[Record]) -> Option<Refusal> {
    let is_legible = |record: &&Record| {
        let is_marked = record.details().is_marked_invalid;
        is_marked || record.is_sound() || 2 * record.moves().len() >= record.summary().moves.max(1)
    };
    let is_foreign =
        records.len() >= 5 && 10 * records.iter().filter(is_legible).count() < records.len();
    let fault = records.first()?.error().filter(|_| is_foreign)?;
    Some((ReadError::Foreign(fault.clone().into()), None))
}

/// On the largest board, only the notation can be at fault.
fn any_board(asked: &Options) -> Option<Params> {
    asked.board.or("8x8x8,3".parse().ok())
}

pub(super) fn number_rows(head: Head) -> NumberRows {
    NumberRows::of(&Vec::from_iter(head.lines().take(MOST_LOOKED_AT)))
}

fn unusual_origin(notation: Notation) -> Option<Origin> {
    match notation {
        Notation::Index | Notation::Hex => Some(Origin::One),
        Notation::A1 => None,
        Notation::Plain | Notation::Xy | Notation::Xyz => Some(Origin::Zero),
    }
}

/// Whether most games are legal to their last move.
fn are_sound(records: &[Record]) -> bool {
    let is_whole = |it: &&Record| it.is_sound() && it.moves().len() == it.summary().moves;
    2 * records.iter().filter(is_whole).count() > records.len()
}
