use crate::lexer::{Line, narrow};
use crate::printable;

const MAX_TITLE_CHARS: usize = 200;

/// Picks each game's name from the lines of text above it.
#[derive(Default)]
pub(crate) struct Titles {
    latest: Option<Box<str>>,
    lines: usize,
    taken: usize,
}

impl Titles {
    /// The last line that says something wins: a file's heading stands above its first game's name.
    pub(crate) fn offer(&mut self, line: &Line) {
        self.lines += 1;
        let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
        let text = line.content().trim_matches(is_padding);
        if is_markup(line) || is_column_names(line) {
            return;
        }
        let text = unquoted(text).unwrap_or_else(|| text.to_owned());
        self.latest = Some(title(&text));
    }

    /// The name of the game that starts now.
    pub(crate) fn take(&mut self) -> Option<Box<str>> {
        self.taken += usize::from(self.latest.is_some());
        self.latest.take()
    }

    /// What was offered turned out to be no name.
    pub(crate) fn discard(&mut self) {
        self.latest = None;
    }

    pub(crate) fn taken(&self) -> usize {
        self.taken
    }

    /// The lines of text that named no game.
    pub(crate) fn passed_over(&self) -> usize {
        self.lines - self.taken
    }
}

/// `text` as a game's name: on one line, and not endless.
pub(crate) fn title(text: &str) -> Box<str> {
    printable(&text[..text.char_indices().nth(MAX_TITLE_CHARS).map_or(text.len(), |(at, _)| at)])
        .into()
}

/// Whether the line is a rule, a Markdown fence or Excel's note of its separator.
pub(crate) fn is_markup(line: &Line) -> bool {
    is_rule(line.content())
}

pub(crate) fn is_rule(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("sep=")
        || text.starts_with("```")
        || text.chars().all(|c| c.is_ascii_punctuation() || c.is_whitespace())
}

/// Whether the line only labels the numbers of either game's format.
pub(crate) fn is_column_names(line: &Line) -> bool {
    const NAMES: [&str; 10] = ["n", "m", "p", "x", "y", "d", "s", "moves", "direction", "reach"];
    let is_name = |word: &str| {
        let letters = word.chars().map(|c| narrow(c).to_ascii_lowercase());
        NAMES.iter().any(|name| name.chars().eq(letters.clone()))
    };
    let words = || line.tokens.iter().map(|token| line.word(token));
    words().all(is_name) && words().map(str::len).sum::<usize>() > 1
}

/// The text of a spreadsheet's quoted cell, if only empty cells follow it.
fn unquoted(row: &str) -> Option<String> {
    let mut cell = row.strip_prefix('"')?;
    while let Some(rest) = cell.strip_suffix("\"\"").and_then(|s| s.strip_suffix([',', ';', '\t']))
    {
        cell = rest;
    }
    Some(cell.strip_suffix('"')?.replace("\"\"", "\""))
}
