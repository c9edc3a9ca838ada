//! Holds a file that is about to be saved against the games that went into it.

use std::collections::BTreeSet;

use pegline_rules::pegs::Colour;

use super::Output;
use super::table::MOST_CELL_CHARS;
use crate::diagnostic::quoted;
use crate::pegs::layout::Games;
use crate::pegs::{Options, Record, Role};

/// The error names the first game that would come back changed.
pub(super) fn reads_back(bytes: &[u8], records: &[Record], output: Output) -> Result<(), String> {
    let mut games = Games::new(bytes, Options::default());
    for (number, record) in (1..).zip(records) {
        let cause = match games.next() {
            _ if record.is_undecoded() => {
                "some of its text did not decode; read its log again in the right encoding".into()
            }
            Some(Ok(again)) => match changed_part(record, &again, output) {
                None => continue,
                Some(_) if output == Output::Xlsx && record.to_pegs().len() > MOST_CELL_CHARS => {
                    format!("a cell holds at most {MOST_CELL_CHARS} characters; .pegs holds more")
                }
                Some(part) => format!("its {part} would not read back the same"),
            },
            Some(Err(error)) => format!("it would not read back, since {error}"),
            None => "it would not read back".into(),
        };
        let title = record.title().map(|title| format!(" ({})", quoted(title))).unwrap_or_default();
        return Err(format!(
            "game {number}{title} cannot be saved as .{}: {cause}",
            output.extension()
        ));
    }
    Ok(())
}

fn changed_part(old: &Record, new: &Record, output: Output) -> Option<&'static str> {
    let differ =
        |text: fn(&Record) -> Option<&str>| text(old).map(str::trim) != text(new).map(str::trim);
    let parts = [
        ("moves", old.params() != new.params() || old.moves() != new.moves()),
        ("verdict", old.summary().verdict != new.summary().verdict),
        ("title", old.title().is_some() && differ(Record::title)),
        ("date", differ(Record::date)),
        ("players", differ(|it| it.player(Colour::Black)) || differ(|it| it.player(Colour::White))),
        ("notes", !note_lines(old).is_subset(&note_lines(new))),
        ("fun, time, ages or ending", old.occasion() != new.occasion()),
        ("tags", !tag_values(old).is_subset(&tag_values(new))),
        (
            "variations",
            output == Output::Pegs && old.losses().variations != new.losses().variations,
        ),
    ];
    parts.into_iter().find(|&(_, differs)| differs).map(|(part, _)| part)
}

fn note_lines(record: &Record) -> BTreeSet<(usize, &str)> {
    let last = record.summary().moves;
    let lines = record
        .notes()
        .flat_map(|(number, note)| note.lines().map(move |it| (number.min(last), it.trim())));
    lines.filter(|(_, line)| !line.is_empty()).collect()
}

/// A game's number and its result are kept only where they do not follow from the file.
fn tag_values(record: &Record) -> BTreeSet<&str> {
    let is_kept =
        |&(name, _): &(&str, _)| !matches!(Role::named(name), Some(Role::Game | Role::Result));
    record.tags().filter(is_kept).flat_map(|(_, value)| value.split(';').map(str::trim)).collect()
}
