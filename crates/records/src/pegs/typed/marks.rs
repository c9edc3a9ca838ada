//! Splits typed moves into their parts.

use std::ops::Range;

use crate::lexer::{is_gap, narrow, whole_number};
use crate::pegs::Notation;
use crate::pegs::claim::{Claim, score};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::pegs) enum Mark {
    /// A peg's number, or one coordinate.
    Number(i64),
    /// `b3`
    Lettered(i64, i64),
    Unreadable,
    /// `12.`
    MoveNumber(i64),
    /// `{…}`
    Note,
    /// `(…)` among numbered or bare moves in a1.
    Variation,
    /// One of those two that runs to the end of the text.
    Unclosed,
    Result(Claim),
}

pub(in crate::pegs) type Marked = (Range<usize>, Mark);

impl Mark {
    /// Whether it stands where a move, or a part of one, should.
    pub(in crate::pegs) fn is_played(self) -> bool {
        matches!(self, Self::Number(_) | Self::Lettered(..) | Self::Unreadable)
    }
}

pub(in crate::pegs) fn marks(text: &str, notation: Notation) -> Vec<Marked> {
    let mut marks: Vec<Marked> = Vec::new();
    let (mut at, mut open_brackets, mut is_numbered) = (0, 0_usize, false);
    let mut has_brackets = false;
    while let Some(c) = text[at..].chars().next() {
        let rest = &text[at..];
        // Unnumbered moves may each stand in brackets of their own, and then the first does too.
        let follows_bare_move = !has_brackets
            && matches!(marks.last(), Some((_, Mark::Lettered(..) | Mark::Note | Mark::Variation)));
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
            '#' if !rest[1..].starts_with(|c: char| c.is_ascii_uppercase() || c.is_numeric()) => {
                rest.find('\n').unwrap_or(rest.len())
            }
            _ if separates(c) => {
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
                    split_word(word, at, notation, &mut marks);
                    word.len()
                }
            },
        };
    }
    marks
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
fn split_word(word: &str, start: usize, notation: Notation, marks: &mut Vec<Marked>) {
    let whole = start..start + word.len();
    if let Some(claim) = score(word) {
        return marks.push((whole, Mark::Result(claim)));
    }
    let mut chars = (word.char_indices())
        .map(|(at, c)| (start + at..start + at + c.len_utf8(), narrow(c)))
        .peekable();
    match notation {
        Notation::Hex => marks.extend(chars.map(|(span, c)| {
            (span, c.to_digit(16).map_or(Mark::Unreadable, |digit| Mark::Number(digit.into())))
        })),
        Notation::A1 => {
            while let Some((span, letter)) = chars.next() {
                let x = letter.to_digit(36).filter(|&value| value > 9).map(|value| value - 9);
                let digit = chars.next_if(|(_, c)| x.is_some() && c.is_ascii_digit());
                let y = digit.as_ref().and_then(|(_, digit)| digit.to_digit(10));
                // Praise and blame, as in `b3!?`.
                while chars.next_if(|(_, c)| y.is_some() && matches!(c, '!' | '?')).is_some() {}
                let end = digit.map_or(span.end, |(span, _)| span.end);
                let mark = x.zip(y).map(|(x, y)| Mark::Lettered(x.into(), y.into()));
                marks.push((span.start..end, mark.unwrap_or(Mark::Unreadable)));
            }
        }
        _ => marks.push((whole, whole_number(word).map_or(Mark::Unreadable, Mark::Number))),
    }
}
