use std::ops::Range;

use crate::diagnostic::Place;

/// A number or a word.
#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) span: Range<usize>,
    pub(crate) number: Option<i64>,
}

/// A token that may stand in a header.
#[derive(Clone, Debug)]
pub(crate) enum Field {
    Number(i64),
    /// A word like `5x5x4` or `5x5x5-c3`, which may yet name no board.
    Size(Box<str>),
}

impl Field {
    pub(crate) fn number(&self) -> Option<i64> {
        if let &Self::Number(number) = self { Some(number) } else { None }
    }
}

/// A line split into tokens, or one piece of a line that is too long to hold.
#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub(crate) number: usize,
    pub(crate) text: String,
    pub(crate) tokens: Vec<Token>,
    /// Where its comment starts.
    pub(crate) comment: Option<usize>,
    /// Whether a piece of the same line came before this one.
    pub(crate) resumes: bool,
    /// Whether one follows.
    pub(crate) is_cut: bool,
}

impl Line {
    /// Takes `text` as its own, with no tokens.
    pub(super) fn hold(&mut self, text: &str) {
        self.text.clear();
        self.text.push_str(text);
        self.tokens.clear();
        self.comment = None;
    }

    /// The same line, split into tokens.
    pub(super) fn split(&self) -> Self {
        let mut line = Self { number: self.number, is_cut: self.is_cut, ..Self::default() };
        line.fill(&self.text);
        line
    }

    /// Takes `text` as its own and splits it.
    pub(super) fn fill(&mut self, text: &str) {
        self.hold(text);
        let mut word_start = None;
        let mut at = 0;
        loop {
            if word_start.is_none() {
                at = self.push_lone_digits(text.as_bytes(), at);
            }
            let Some(c) = text[at..].chars().next() else { break };
            if c == '#' && self.starts_comment(word_start.map(|start| &text[start..at]), at) {
                self.comment = Some(at);
                break;
            } else if !is_gap(c) {
                word_start.get_or_insert(at);
            } else if let Some(start) = word_start.take() {
                self.push(start..at);
            }
            at += c.len_utf8();
        }
        if let Some(start) = word_start {
            self.push(start..self.content().len());
        }
    }

    /// The text before any comment.
    pub(crate) fn content(&self) -> &str {
        &self.text[..self.comment.unwrap_or(self.text.len())]
    }

    pub(crate) fn word(&self, token: &Token) -> &str {
        &self.text[token.span.clone()]
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = i64> {
        self.tokens.iter().filter_map(|token| token.number)
    }

    pub(crate) fn field(&self, token: &Token) -> Option<Field> {
        let size = || Field::Size(self.word(token).chars().map(narrow).collect());
        token.number.map(Field::Number).or_else(|| is_size(self.word(token)).then(size))
    }

    /// The line's numbers, if it holds `N` of them and nothing else.
    pub(crate) fn exactly<const N: usize>(&self) -> Option<[i64; N]> {
        let tokens: &[Token; N] = self.tokens[..].try_into().ok()?;
        self.first_word().is_none().then(|| tokens.each_ref().map(|t| t.number.unwrap_or(0)))
    }

    pub(crate) fn first_word(&self) -> Option<&Token> {
        self.tokens.iter().find(|token| token.number.is_none())
    }

    /// Whether it is more than three numbers, perhaps with a few damaged ones among them.
    pub(crate) fn is_stream(&self) -> bool {
        let is_field = |token: &&Token| token.number.is_some() || is_size(self.word(token));
        self.resumes
            || self.tokens.iter().filter(is_field).count() > (2 * self.tokens.len() / 3).max(3)
    }

    pub(crate) fn place(&self, span: Range<usize>) -> Place {
        Place::new(self.number, &self.text, span)
    }

    pub(crate) fn place_of(&self, token: &Token) -> Place {
        self.place(token.span.clone())
    }

    /// From the first token to the last.
    pub(crate) fn whole(&self) -> Place {
        let ends = self.tokens.first().zip(self.tokens.last());
        self.place(ends.map_or(0..0, |(first, last)| first.span.start..last.span.end))
    }

    fn push(&mut self, span: Range<usize>) {
        self.tokens.push(Token { number: whole_number(&self.text[span.clone()]), span });
    }

    /// Nearly every number of a log is one digit before a plain gap. Says where those end.
    fn push_lone_digits(&mut self, text: &[u8], from: usize) -> usize {
        let (pairs, _) = text[from..].as_chunks();
        let is_lone_digit =
            |pair: &&[u8; 2]| matches!(pair, [b'0'..=b'9', b' ' | b',' | b'\t' | b';']);
        let count = pairs.iter().take_while(is_lone_digit).count();
        self.tokens.extend(pairs[..count].iter().enumerate().map(|(index, [digit, _])| {
            let at = from + 2 * index;
            Token { span: at..at + 1, number: Some((digit - b'0').into()) }
        }));
        from + 2 * count
    }

    /// The `#` of `C#` and of `Game #3` belongs to a title, and that of `#N/A` to a damaged cell.
    fn starts_comment(&self, joined_to: Option<&str>, at: usize) -> bool {
        const CELL_ERRORS: [&str; 7] =
            ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"];
        match joined_to {
            _ if CELL_ERRORS.iter().any(|error| self.text[at..].starts_with(error)) => false,
            Some(word) => whole_number(word).is_some(),
            None if self.text[at + 1..].starts_with(|c: char| c.is_ascii_digit()) => {
                self.tokens.last().is_none_or(|token| token.number.is_some())
            }
            None => true,
        }
    }
}

/// Full-width forms as their ASCII twins.
#[inline]
pub(crate) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '−' => '-',
        _ => c,
    }
}

#[inline]
pub(crate) fn is_gap(c: char) -> bool {
    match narrow(c) {
        '0'..='9' => false,
        ',' | ';' | '|' | '、' | '(' | ')' | '[' | ']' | '"' | '\'' | '“' | '”' | '‘' | '’' => {
            true
        }
        // The end-of-file mark of DOS, and invisible characters that come with copied text.
        '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => true,
        other => other.is_whitespace(),
    }
}

/// Whether the word starts like `5x5x4` or `4+swap`.
fn is_size(word: &str) -> bool {
    if let Some((n, rules)) = word.split_once('+').filter(|(n, _)| whole_number(n).is_some()) {
        return n.len() == 1 && rules.starts_with(char::is_alphabetic);
    }
    let mut sides = word.split(|c| matches!(narrow(c), 'x' | 'X' | '×'));
    let is_number = |side: &str| whole_number(side).is_some();
    sides.by_ref().take(2).all(is_number)
        && sides.next().is_some_and(|rest| rest.starts_with(char::is_numeric))
}

/// Reads `2`, `２`, `+2`, `2.0` and `2.00e+00` alike.
pub(crate) fn whole_number(word: &str) -> Option<i64> {
    /// Beyond this a float no longer holds every whole number.
    const EXACT: f64 = (1u64 << 53) as f64;
    if let Ok(number) = word.parse() {
        return Some(number);
    }
    if !word.ends_with(|c| narrow(c).is_ascii_digit()) {
        return None;
    }
    let value: f64 = word.chars().map(narrow).collect::<String>().parse().ok()?;
    (value.fract() == 0.0 && value.abs() < EXACT).then_some(value as i64)
}
