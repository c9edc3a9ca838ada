use std::collections::BTreeMap;
use std::io::{self, Write};

use pegline_rules::pegs::{Cell, Colour, Row};
use serde::Serialize;

use super::Judged;
use crate::commands::printing::{BoardFields, write_json_line};

#[derive(Serialize)]
struct Object<'a> {
    game: usize,
    #[serde(flatten)]
    verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    black: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    white: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<&'a str>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    tags: BTreeMap<&'a str, &'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Note<'a>>,
}

#[derive(Serialize)]
struct Note<'a> {
    r#move: usize,
    text: &'a str,
}

#[derive(Serialize)]
struct Verdict {
    #[serde(flatten)]
    board: BoardFields,
    moves: usize,
    winner: Option<&'static str>,
    r#move: Option<usize>,
    rows: Vec<Vec<[usize; 3]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<[usize; 2]>,
}

pub(super) fn write(out: &mut impl Write, game: &Judged) -> io::Result<()> {
    let record = game.record;
    let victory = record.summary().victory();
    let cells = |row: &Row| row.cells().map(Cell::counted_from_one).collect();
    let object = Object {
        game: game.number,
        verdict: record.params().filter(|_| record.is_sound()).map(|params| Verdict {
            board: params.into(),
            moves: record.summary().moves,
            winner: victory.map(|win| win.winner.name()),
            r#move: victory.map(|win| win.move_number),
            rows: record.winning_rows().iter().map(cells).collect(),
            score: record.score(),
        }),
        error: record.error().map(ToString::to_string),
        warning: record.warning().map(ToString::to_string),
        title: record.title(),
        file: game.file,
        black: record.player(Colour::Black),
        white: record.player(Colour::White),
        date: record.date(),
        tags: record.tags().collect(),
        notes: record.notes().map(|(r#move, text)| Note { r#move, text }).collect(),
    };
    write_json_line(out, &object)
}
