//! Splits typed moves into their parts.

use std::ops::Range;

use pegline_rules::pegs::Params;

use crate::lexer::{is_gap, narrow, whole_number};
use crate::pegs::Notation;
use crate::pegs::claim::{Claim, score};
use crate::pegs::wall::is_wall;

/// How moves are written.
#[derive(Clone, Copy)]
pub(in crate::pegs) struct Style {
    pub(in crate::pegs) notation: Notation,
    /// Whether a letter alone is a move.
    is_wall: bool,
    /// Whether the text is a piece of a variation, and so may lack the move before a glyph.
    is_variation: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::pegs) enum Mark {
    /// A peg's number, or one coordinate.
    Number(i64),
    /// `b3`
    Lettered(i64, i64),
    /// `b`, on a wall.
    Letter(i64),
    Unreadable,
    /// `12.`
    MoveNumber(i64),
    /// `{…}`
    Note,
    /// Praise or blame, as chess has it: `!?`, `+`, `#` or `$12`.
    Glyph,
    /// From `;` to the end of the line, among numbered moves in a1.
    Comment,
    /// A `;` that may as well stand between moves.
    Semicolon,
    /// `(…)` among numbered or bare moves in a1.
    Variation,
    /// A note or a variation that runs to the end of the text.
    Unclosed,
    Result(Claim),
}

pub(in crate::pegs) type Marked = (Range<usize>, Mark);

impl Mark {
    /// Whether it stands where a move, or a part of one, should.
    pub(in crate::pegs) fn is_played(self) -> bool {
        self.is_readable() || self == Self::Unreadable
    }

    pub(in crate::pegs) fn is_readable(self) -> bool {
        matches!(self, Self::Number(_) | Self::Lettered(..) | Self::Letter(_))
    }
}

impl Style {
    pub(in crate::pegs) fn new(notation: Notation, board: Option<Params>) -> Self {
        Self { notation, is_wall: board.is_some_and(is_wall), is_variation: false }
    }

    pub(super) fn of_variation(board: Params) -> Self {
        Self { is_variation: true, ..Self::new(Notation::A1, Some(board)) }
    }
}

pub(in crate::pegs) fn marks(text: &str, style: Style) -> Vec<Marked> {
    let notation = style.notation;
    let mut marks: Vec<Marked> = Vec::new();
    let (mut at, mut open_brackets, mut is_numbered) = (0, 0_usize, false);
    let (mut has_brackets, mut has_semicolons) = (false, false);
    while let Some(c) = text[at..].chars().next() {
        let rest = &text[at..];
        // Unnumbered moves may each stand in brackets of their own, and then the first does too.
        let follows_move = marks.last().is_some_and(|&(_, mark)| {
            mark.is_readable() || matches!(mark, Mark::Note | Mark::Glyph | Mark::Variation)
        });
        let follows_bare_move = follows_move && !has_brackets;
        let is_chess = notation == Notation::A1 && is_numbered;
        let line = || &rest[..rest.find('\n').unwrap_or(rest.len())];
        let mut mark = |length: Option<usize>, mark| {
            let (length, mark) = length.map_or((rest.len(), Mark::Unclosed), |it| (it, mark));
            marks.push((at..at + length, mark));
            length
        };
        at += match c {
            ' ' | ',' => 1,
            '{' if starts_note(rest, notation) => mark(note_length(rest), Mark::Note),
            '(' if notation == Notation::A1 && (is_numbered || follows_bare_move) => {
                mark(variation_length(rest), Mark::Variation)
            }
            '#' if !rest[1..].starts_with(|c: char| c.is_ascii_uppercase() || c.is_numeric())
                && (is_in_words(line()) || !(is_chess && follows_move)) =>
            {
                line().len()
            }
            ';' if is_chess && !has_semicolons && is_in_words(line()) && !may_go_on(line()) => {
                mark(Some(line().len()), Mark::Comment)
            }
            ';' if is_chess
                && text[..at].ends_with(' ')
                && !rest[1..].trim_start_matches(' ').starts_with('\n') =>
            {
                has_semicolons = true;
                mark(Some(1), Mark::Semicolon)
            }
            _ if separates(c) => {
                has_semicolons |= c == ';' && !rest[1..].starts_with('\n');
                open_brackets += usize::from(narrow(c) == '(');
                has_brackets |= open_brackets > 0;
                open_brackets = open_brackets.saturating_sub((narrow(c) == ')').into());
                c.len_utf8()
            }
            _ => match move_number(rest, open_brackets > 0) {
                Some((length, number)) => {
                    is_numbered = true;
                    mark(Some(length), Mark::MoveNumber(number))
                }
                None => {
                    let word = &rest[..rest.find(separates).unwrap_or(rest.len())];
                    // Without numbers to show it up, a `?` may stand for a move that nobody saw.
                    if is_glyph(word)
                        && (is_chess && follows_move || style.is_variation || word.starts_with('$'))
                    {
                        mark(Some(word.len()), Mark::Glyph);
                    } else {
                        split_word(word, at, style, &mut marks);
                    }
                    word.len()
                }
            },
        };
    }
    marks
}

pub(in crate::pegs) fn is_glyph(text: &str) -> bool {
    !text.is_empty() && glyph_length(text) == text.len()
}

fn glyph_length(text: &str) -> usize {
    match text.strip_prefix('$').map(|rest| rest.bytes().take_while(u8::is_ascii_digit).count()) {
        Some(digits @ 1..) => 1 + digits,
        _ => text.bytes().take(3).take_while(|byte| b"!?+#".contains(byte)).count(),
    }
}

/// Whether the game may go on after a `;`: it is followed by a move, or somewhere by a move's number.
fn may_go_on(comment: &str) -> bool {
    let words = || comment[1..].split(is_gap).filter(|word| !word.is_empty());
    words().next().is_some_and(|word| word.contains(char::is_numeric))
        || words().any(|word| move_number(word, true).is_some())
}

/// Whether it has a word, outside any note.
pub(in crate::pegs) fn is_in_words(text: &str) -> bool {
    let mut runs = text.split('{').take(1).flat_map(|it| it.split(|c: char| !c.is_alphabetic()));
    runs.any(|run| run.chars().nth(1).is_some())
}

fn separates(c: char) -> bool {
    is_gap(c) || matches!(narrow(c), '{' | '}' | '<' | '>')
}

/// Among numbers, braces are brackets like any other unless they hold words.
fn starts_note(text: &str, notation: Notation) -> bool {
    let mut inside = text[1..].chars().take_while(|c| !matches!(c, '{' | '}'));
    match notation {
        Notation::A1 => true,
        Notation::Hex => inside.any(|c| c.is_alphabetic() && !c.is_ascii_hexdigit()),
        _ => inside.any(char::is_alphabetic),
    }
}

pub(super) fn note_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let end = text.bytes().position(|byte| {
        let ends = byte == b'}' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    });
    end.map(|at| at + 1)
}

pub(in crate::pegs) fn braced(note: &str) -> String {
    let escaped = note.replace('\\', "\\\\").replace('{', "\\{").replace('}', "\\}");
    // At the start of a line it could be taken for a tag.
    let lines = escaped.split('\n').enumerate().map(|(index, line)| {
        let is_like_tag = index > 0 && line.trim_start().starts_with('[');
        line.replacen('[', "\\[", is_like_tag.into())
    });
    format!("{{{}}}", Vec::from_iter(lines).join("\n"))
}

/// A backslash guards a bracket or another backslash.
pub(super) fn unescaped(note: &str) -> String {
    let (mut plain, mut chars) = (String::new(), note.chars().peekable());
    while let Some(c) = chars.next() {
        plain.push(chars.next_if(|next| c == '\\' && "\\{}[".contains(*next)).unwrap_or(c));
    }
    plain
}

fn variation_length(text: &str) -> Option<usize> {
    let (mut at, mut depth) = (1, 1_usize);
    while depth > 0 {
        at += text[at..].find(['(', ')', '{'])?;
        match text.as_bytes()[at] {
            b'(' => depth += 1,
            b')' => depth -= 1,
            _ => at += note_length(&text[at..])? - 1,
        }
        at += 1;
    }
    Some(at)
}

/// The length and value of a leading `12.`, `12...`, `12:` or `12)`.
fn move_number(text: &str, is_in_brackets: bool) -> Option<(usize, i64)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let after = match rest.strip_prefix(')') {
        Some(after) if !is_in_brackets => after,
        _ => rest.trim_start_matches(['.', '…', ':']),
    };
    let is_number = after.len() < rest.len() && !after.starts_with(|c: char| c.is_ascii_digit());
    is_number.then(|| Some((text.len() - after.len(), digits.parse().ok()?)))?
}

/// Hex and a1 need no gaps between their moves.
fn split_word(word: &str, start: usize, style: Style, marks: &mut Vec<Marked>) {
    let whole = start..start + word.len();
    if let Some(claim) = score(word) {
        return marks.push((whole, Mark::Result(claim)));
    }
    let mut chars = (word.char_indices())
        .map(|(at, c)| (start + at..start + at + c.len_utf8(), narrow(c)))
        .peekable();
    // `Bea` is a name, and `ddc` three moves.
    let letters = word.trim_end_matches(|c: char| !c.is_alphabetic());
    let are_all = |first: char, last| letters.chars().all(|c| (first..=last).contains(&narrow(c)));
    let has_columns = style.is_wall && (are_all('a', 'h') || are_all('A', 'H'));
    match style.notation {
        Notation::Hex => marks.extend(chars.map(|(span, c)| {
            (span, c.to_digit(16).map_or(Mark::Unreadable, |digit| Mark::Number(digit.into())))
        })),
        Notation::A1 => {
            while let Some((span, letter)) = chars.next() {
                let x = letter.to_digit(36).filter(|&value| value > 9).map(|value| value - 9);
                let digit = chars.next_if(|(_, c)| x.is_some() && c.is_ascii_digit());
                let y = digit.as_ref().and_then(|(_, digit)| digit.to_digit(10));
                let end = digit.map_or(span.end, |(span, _)| span.end);
                let mark = match (x, y) {
                    (Some(x), Some(y)) => Mark::Lettered(x.into(), y.into()),
                    (Some(x), None) if has_columns => Mark::Letter(x.into()),
                    _ => Mark::Unreadable,
                };
                marks.push((span.start..end, mark));
                let mut at = end;
                while let length @ 1.. = glyph_length(&word[at - start..])
                    && mark.is_readable()
                {
                    marks.push((at..at + length, Mark::Glyph));
                    chars.nth(length - 1);
                    at += length;
                }
            }
        }
        _ => marks.push((whole, whole_number(word).map_or(Mark::Unreadable, Mark::Number))),
    }
}
