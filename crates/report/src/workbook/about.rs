//! The sheets of words.

use pegline_lab::{Audience, Criterion, Measure, Ranking, Study};

use super::sheet::{Cell, Sheet};
use crate::{Answer, GLOSSARY, Term, brief, caveat, command, heading};

const COLUMNS: [(&str, &str); 3] = [
    ("Margin", "Half the width of the score's interval."),
    ("low, high", "The ends of a figure's interval."),
    ("Tried by", "The strongest simulated players who have played the board."),
];

pub(super) fn definitions() -> Sheet {
    let row =
        |term: &str, kind: &str, meaning: &str| [term, kind, meaning].map(Cell::text).to_vec();
    let terms =
        GLOSSARY.into_iter().chain(COLUMNS).map(|(term, meaning)| row(term, "General", meaning));
    let marks = Criterion::ALL.map(|it| row(it.label(), "Mark", it.definition()));
    let audiences =
        Audience::ALL.iter().map(|it| row(&it.to_string(), "Audience", it.definition()));
    let measures = Measure::all().map(|it| row(it.label(), it.source().label(), it.definition()));
    let rows = terms.chain(marks).chain(audiences).chain(measures);
    Sheet::new("Definitions", &["Term", "Kind", "Definition"], rows.collect())
}

pub(super) fn study(study: &Study, ranking: &Ranking) -> Sheet {
    let weights = study.weights;
    let row = |name: &str, value: Cell| vec![Cell::text(name), value];
    let mut rows = vec![
        row("Title", Cell::text(heading(study))),
        row("Caveat", Cell::text(caveat(study, ranking))),
        row("Brief", Cell::text(brief(study).join(" "))),
        row("Made by", Cell::text(study.maker())),
        row("Command", Cell::text(command(study))),
        row("Finished", Cell::text(if study.is_partial() { "no" } else { "yes" })),
        row("Audience", Cell::text(weights.audience)),
        row("Wanted length", Cell::count(weights.wanted_length)),
        row("Shorter is fine", Cell::text(if weights.shorter_is_fine { "yes" } else { "no" })),
        row("Seconds a move", Cell::count(weights.seconds_a_move)),
    ];
    let weight =
        |of: Criterion| row(&format!("Weight: {}", of.label()), Cell::count(weights.of(of)));
    rows.extend(Criterion::ALL.map(weight));
    if let Some(answer) = Answer::of(study, ranking) {
        rows.push(row("Answer", Cell::text(answer.name)));
        rows.push(row("Players", Cell::text(answer.basis)));
    }
    rows.extend(study.testers.files().iter().map(|file| row("Testers' log", Cell::text(file))));
    Sheet::new("Study", &["Field", "Value"], rows)
}
