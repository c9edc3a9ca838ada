//! Rewrites a clean file in the ways that editors, spreadsheets and people do.

use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Debug)]
pub(crate) struct Mess {
    line_end: &'static str,
    gap: &'static str,
    cell: &'static str,
    line: &'static str,
    between_lines: &'static str,
    heading: &'static str,
    full_width: bool,
    one_line: bool,
    encoding: Encoding,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Encoding {
    Utf8,
    Utf8Bom,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    pub(crate) const ALL: [Self; 4] = [Self::Utf8, Self::Utf8Bom, Self::Utf16Le, Self::Utf16Be];

    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let marked = format!("\u{feff}{text}");
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8Bom => marked.into(),
            Self::Utf16Le => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

pub(crate) fn any_mess() -> impl Strategy<Value = Mess> {
    (
        select(&["\n", "\r\n", "\r"]),
        select(&[" ", "   ", "\t", "\u{a0}", ",", ", ", ";", "\u{3000}", "，"]),
        select(&["_", "_", "_", "\"_\"", "_.0", "_.000e+00"]),
        select(&["_", "_", "_", "(_)", "_,,", "  _ ", "_ # note 1 2", "_#3"]),
        select(&["", "", "\n", "# 4 4 4\n", ";;\n"]),
        select(&["", "Session 3\n", "上 Heç-heçə\nn,m,p\n", "sep=;\n", "25 Dec 2026\n"]),
        (prop::bool::weighted(0.2), prop::bool::weighted(0.2)),
        select(&Encoding::ALL),
    )
        .prop_map(|(line_end, gap, cell, line, between_lines, heading, flags, encoding)| {
            let (full_width, one_line) = flags;
            Mess {
                line_end,
                gap,
                cell,
                line,
                between_lines,
                heading,
                full_width,
                one_line,
                encoding,
            }
        })
}

impl Mess {
    pub(crate) fn apply(&self, clean: &[u8]) -> Vec<u8> {
        let clean = str::from_utf8(clean).unwrap();
        let widen =
            |c| if self.full_width { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
        let cell = |word: &str| {
            let is_size_with_decimals = word.contains('x') && self.cell.contains('.');
            let form = if is_size_with_decimals { "_" } else { self.cell };
            form.replace('_', &word.chars().map(widen).collect::<String>())
        };
        let mut text = self.heading.to_owned();
        for line in if self.one_line { vec![clean] } else { clean.lines().collect() } {
            let cells: Vec<_> = line.split_whitespace().map(cell).collect();
            text += &format!(
                "{}\n{}",
                self.line.replace('_', &cells.join(self.gap)),
                self.between_lines
            );
        }
        self.encoding.encode(&text.replace('\n', self.line_end))
    }
}
