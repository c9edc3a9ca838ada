//! The sheets of words.

use pegline_lab::{Audience, Criterion, Measure, Ranking, Study};

use super::sheet::{Cell, Sheet};

const TERMS: [(&str, &str); 6] = [
    (
        "Score",
        "The weighted geometric mean of a board's marks. The weights are on the sheet Study.",
    ),
    ("Margin", "Half the width of the score's 95% interval."),
    (
        "Comes first",
        "How often the board comes first in 1,000 resamples, in which the marks, the belief in each \
         kind of player, people's sight in depth, the weights and the wanted length all move.",
    ),
    ("Effort", "The positions or playouts that a player spends on a move."),
    ("average", "Simulated people and the curves, as the study's audience weighs them."),
    ("low, high", "The ends of a figure's 95% interval, which covers sampling error only."),
];

pub(super) fn definitions() -> Sheet {
    let row =
        |term: &str, kind: &str, meaning: &str| [term, kind, meaning].map(Cell::text).to_vec();
    let terms = TERMS.map(|(term, meaning)| row(term, "General", meaning));
    let marks = Criterion::ALL.map(|it| row(it.label(), "Mark", it.definition()));
    let audiences =
        Audience::ALL.iter().map(|it| row(&it.to_string(), "Audience", it.definition()));
    let measures = Measure::all().map(|it| row(it.label(), it.source().label(), it.definition()));
    let rows = terms.into_iter().chain(marks).chain(audiences).chain(measures);
    Sheet::new("Definitions", &["Term", "Kind", "Definition"], rows.collect())
}

pub(super) fn study(study: &Study, ranking: &Ranking) -> Sheet {
    let weights = study.weights;
    let row = |name: &str, value: Cell| vec![Cell::text(name), value];
    let mut rows = vec![
        row("Title", Cell::text(study.heading())),
        row("Caveat", Cell::text(&ranking.caveat)),
        row("Made by", Cell::text(study.maker())),
        row("Command", Cell::text(study.config().command(weights))),
        row("Finished", Cell::text(if study.is_partial() { "no" } else { "yes" })),
        row("Audience", Cell::text(weights.audience)),
        row("Wanted length", Cell::count(weights.wanted_length)),
        row("Shorter is fine", Cell::text(if weights.shorter_is_fine { "yes" } else { "no" })),
        row("Seconds a move", Cell::count(weights.seconds_a_move)),
    ];
    let weight =
        |of: Criterion| row(&format!("Weight: {}", of.label()), Cell::count(weights.of(of)));
    rows.extend(Criterion::ALL.map(weight));
    rows.extend(ranking.answer.iter().map(|answer| row("Players", Cell::text(&answer.basis))));
    rows.extend(study.testers.files().iter().map(|file| row("Testers' log", Cell::text(file))));
    Sheet::new("Study", &["Field", "Value"], rows)
}
