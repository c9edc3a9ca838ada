//! The boards in order, and the controls by which the reader orders them again.

use maud::{Markup, html};
use pegline_lab::{Audience, Criterion, LEAST_MARK, Scorecard, Source, Standing, Study, percent};
use serde_json::{Map, Value, json};

use super::{Page, anchor, answer, badge, has_other_shapes};

/// The ends of the window's sliders. A study may have gone beyond them.
const HEAVIEST: u8 = 10;
const SHORTEST_WANTED: u16 = 5;

pub(super) fn section(page: &Page) -> Markup {
    let Page { study, ranking, .. } = page;
    html! {
        @if !ranking.standings.is_empty() {
            (choices(study))
            (table(page))
            p.note.of-study { (ranking.caveat) }
            (answer::doubts(ranking))
        } @else {
            p { (ranking.caveat) }
        }
    }
}

fn choices(study: &Study) -> Markup {
    let weights = study.weights;
    let cells = study.config().boards.iter().map(|board| board.cell_count()).max();
    let longest = cells.unwrap_or_default().max(weights.wanted_length.into());
    html! {
        form #choices hidden autocomplete="off" data-scorecards=(scorecards(study))
            data-least-mark=(LEAST_MARK) {
            label { span { "For" } select name="audience" { @for &audience in Audience::ALL {
                option value=(audience.name()) title=(audience.definition())
                    selected[audience == weights.audience] { (audience) }
            } } }
            @for criterion in Criterion::ALL {
                @let weight = weights.of(criterion);
                label title=(criterion.definition()) {
                    span { (criterion.label()) " " b {} }
                    input type="range" name="weight" min="0" max=(weight.max(HEAVIEST)) value=(weight);
                }
            }
            label {
                span { "Wanted length in moves " b {} }
                input type="range" name="wanted" min=(weights.wanted_length.min(SHORTEST_WANTED))
                    max=(longest) value=(weights.wanted_length);
            }
            label.tick {
                input type="checkbox" name="shorter" checked[weights.shorter_is_fine];
                span { "Shorter is fine" }
            }
            button type="reset" { "Reset" }
        }
        p #verdict aria-live="polite" {}
    }
}

/// The type `Scorecards` of `scripts/ranking.js`.
fn scorecards(study: &Study) -> Value {
    let card = |Scorecard { board, marks, lengths, .. }| {
        json!({
            "board": board.name(),
            "label": board.to_string(),
            "words": board.in_words(),
            "anchor": anchor(board),
            "marks": marks,
            "lengths": lengths,
        })
    };
    let cards = |&audience: &Audience| {
        (audience.name().to_owned(), study.scorecards(audience).into_iter().map(card).collect())
    };
    Audience::ALL.iter().map(cards).collect::<Map<_, _>>().into()
}

/// What is `of-study` needs the lab's resampling, and goes when the reader changes a choice.
fn table(Page { study, ranking, .. }: &Page) -> Markup {
    let weights = study.weights;
    html! {
        div.scroll { table.ranking {
            caption { (badge(Source::Simulated)) "Marks out of 100, for " span.audience { (weights.audience) } }
            thead { tr {
                th {} th.left { @if has_other_shapes(study) { "Board" } @else { "n,\u{a0}m" } }
                th.left { "Score" } th.of-study { "Comes first" }
                @for criterion in Criterion::ALL {
                    th.mark title=(criterion.definition()) {
                        @if criterion == Criterion::Length {
                            span.wanted { (weights.length_wish()) }
                        } @else { (criterion.label()) }
                        small { "weight " span.weight { (weights.of(criterion)) } }
                    }
                }
                th.left.of-study { "Cannot be told from" }
            } }
            tbody { @for standing in &ranking.standings { (row(standing)) } }
        } }
    }
}

fn row(standing: &Standing) -> Markup {
    html! {
        tr data-board=(standing.board.name()) data-score=(standing.score) {
            td.soft { (standing.rank) }
            th.left { a href={ "#" (anchor(standing.board)) } { (standing.board) } }
            td.left { (bar(standing.score)) span.points { (points(standing.score)) } (margin(standing)) }
            td.of-study { (percent(standing.comes_first)) }
            @for mark in standing.marks {
                td.mark style={ "--share:" (points(mark.unwrap_or_default())) } {
                    (mark.map_or("–".to_owned(), points))
                }
            }
            td.left.soft.rivals.of-study { @for rival in &standing.tied_with { span { "(" (rival) ")" } " " } }
        }
    }
}

pub(super) fn bar(score: f64) -> Markup {
    html! { span.bar style={ "--share:" (points(score)) } {} }
}

pub(super) fn margin(standing: &Standing) -> Markup {
    html! { small.of-study { " ± " (format!("{:.1}", 100.0 * standing.margin)) } }
}

pub(super) fn points(mark: f64) -> String {
    format!("{:.0}", 100.0 * mark)
}
