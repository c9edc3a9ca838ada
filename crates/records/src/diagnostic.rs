use std::fmt;
use std::ops::Range;

/// How much of a line is kept on each side of a fault, and of the fault itself, in characters.
const CONTEXT: usize = 40;

/// What is wrong at one place of an input. Displays on one line, as `line 3: cause; hint`, or with
/// its [cell](Diagnostic::cell) in place of the line.
///
/// Its texts hold no control characters, so they are safe on a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    line: usize,
    cell: Option<Box<str>>,
    text: String,
    span: Range<usize>,
    cause: String,
    hint: Option<String>,
}

/// A part of a line, kept in case it turns out to be at fault.
pub(crate) struct Place {
    line: usize,
    /// The characters of the line before the span. Only [`Place::among`] counts them.
    offset: usize,
    cell: Option<Box<str>>,
    text: String,
    span: Range<usize>,
}

impl Place {
    pub(crate) fn new(line: usize, text: &str, span: Range<usize>) -> Self {
        // Enough bytes for one character more than is shown, so that a cut is seen as one.
        const KEPT: usize = 4 * (CONTEXT + 1);
        let start = text.floor_char_boundary(span.start.saturating_sub(KEPT));
        let end = text.ceil_char_boundary(span.end + KEPT);
        let span = span.start - start..span.end - start;
        Self { line, offset: 0, cell: None, text: text[start..end].to_owned(), span }
    }

    /// In a text of several lines.
    pub(crate) fn among(first_line: usize, text: &str, span: Range<usize>) -> Self {
        let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        let end = text[span.start..].find('\n').map_or(text.len(), |at| span.start + at);
        let line = first_line + text[..start].matches('\n').count();
        let place =
            Self::new(line, &text[start..end], span.start - start..span.end.min(end) - start);
        Self { offset: text[start..span.start].chars().count(), ..place }
    }

    pub(crate) fn in_cell(self, cell: Option<String>) -> Self {
        Self { cell: cell.map(|cell| printable(&cell).into()), ..self }
    }

    /// Named by line and column. So many characters of the line came `before` the text given.
    pub(crate) fn with_column(self, before: usize) -> Self {
        let column = before + self.offset + 1;
        let cell = format!("line {}, column {column}", self.line);
        self.in_cell(Some(cell))
    }

    pub(crate) fn line(&self) -> usize {
        self.line
    }

    pub(crate) fn marked(&self) -> &str {
        &self.text[self.span.clone()]
    }

    /// The marked text, ready to stand in a sentence.
    pub(crate) fn quoted(&self) -> String {
        quoted(self.marked())
    }

    pub(crate) fn fault(&self, cause: impl ToString) -> Diagnostic {
        let before = printable(&tail(&self.text[..self.span.start]));
        let marked = printable(&head(self.marked()));
        let after = printable(&head(&self.text[self.span.end..]));
        Diagnostic {
            line: self.line,
            cell: self.cell.clone(),
            text: format!("{before}{marked}{}", after.trim_end()),
            span: before.len()..before.len() + marked.len(),
            cause: printable(&cause.to_string()),
            hint: None,
        }
    }

    /// The fault of a word that stands where a number should.
    pub(crate) fn not_a_number(&self) -> Diagnostic {
        let mistyped = self.marked().chars().all(|c| c.is_ascii_digit() || "OolI".contains(c));
        let hint = (mistyped && self.marked().len() <= 3)
            .then(|| "a letter may have been typed for the digit 0 or 1".to_owned());
        self.fault(format!("{} is not a whole number", self.quoted())).with_hint(hint)
    }
}

impl Diagnostic {
    /// Adds to any hint that is there.
    pub(crate) fn with_hint(self, hint: impl Into<Option<String>>) -> Self {
        let hint = match (self.hint, hint.into().as_deref().map(printable)) {
            (Some(first), Some(second)) => Some(format!("{first}; {second}")),
            (first, second) => first.or(second),
        };
        Self { hint, ..self }
    }

    /// For a line that stands for a row of a sheet.
    pub(crate) fn move_to_sheet(&mut self, sheet: &str) {
        self.cell = Some(format!("sheet {}, row {}", quoted(sheet), self.line).into());
    }

    /// The number of the line, or of a sheet's row, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The place in words, where the line alone does not tell it: a sheet and its cell, a column,
    /// or the way to a JSON value.
    pub fn cell(&self) -> Option<&str> {
        self.cell.as_deref()
    }

    /// The line, or the part of a long one that is round the fault.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The bytes of [`Diagnostic::text`] that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The likely reason or cure, where there is one.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cell {
            Some(cell) => write!(f, "{cell}: {}", self.cause)?,
            None => write!(f, "line {}: {}", self.line, self.cause)?,
        }
        self.hint.iter().try_for_each(|hint| write!(f, "; {hint}"))
    }
}

/// `text` with whatever could steer a terminal or reorder a line replaced by U+FFFD.
pub fn printable(text: &str) -> String {
    if text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let replace = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{feff}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(replace).collect()
}

/// Users' text, ready to stand in a sentence.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", printable(&head(text)))
}

/// The first few of `names`, quoted.
pub(crate) fn listed(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const SHOWN: usize = 12;
    let mut names = names.into_iter();
    let first: Vec<_> = names.by_ref().take(SHOWN).map(|name| quoted(name.as_ref())).collect();
    first.join(", ") + if names.next().is_some() { ", …" } else { "" }
}

/// The start of `text`, short enough to quote.
fn head(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

fn tail(text: &str) -> String {
    match text.char_indices().nth_back(CONTEXT) {
        Some((cut, dropped)) => format!("…{}", &text[cut + dropped.len_utf8()..]),
        None => text.to_owned(),
    }
}
