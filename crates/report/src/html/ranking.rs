//! The boards in order, and the controls by which the reader orders them again.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use pegline_lab::{
    Audience, Chart, ChartKind, Criterion, LEAST_MARK, Source, Standing, Weights, percent,
};
use pegline_rules::pegs::Rule;

use super::{Page, answer, badge, charts, scorecards};
use crate::{ChartWords, Term, caveat, centimetres, flaws, length_wish, points, split};

/// The rows of a survey's table, beside those of the shortlist.
const FIRST_SHOWN: usize = 12;

pub(super) fn section(page: &Page) -> Markup {
    let Page { study, ranking, .. } = page;
    let map = Chart::of_shortlist(ChartKind::Map);
    html! {
        @if !ranking.all().is_empty() {
            (choices(page))
            (table(page))
        }
        p.note.of-study { (caveat(study, ranking)) }
        div.beside-map {
            (answer::doubts(page))
            @if study.config().survey.is_some() {
                div.block.of-study { (charts::labelled(page, &map)) p.legend { (map.explanation()) } }
            }
        }
    }
}

fn choices(page: &Page) -> Markup {
    let (brief, weights) = (&page.study.brief, page.study.weights);
    let longest = page.ranking.all().iter().map(|it| it.moves.ceil() as u16).max();
    let longest = longest.unwrap_or_default().max(weights.wanted_length);
    let limits = [
        ("minutes", "Most minutes", brief.max_minutes),
        ("balls", "Most balls", brief.max_balls.map(f64::from)),
        ("base", "Widest base in cm", brief.max_base_mm.map(|mm| mm / 10.0)),
    ];
    let has_rule = |&rule: &Rule| page.ranking.all().iter().any(|it| it.board.rules().has(rule));
    let rules = Vec::from_iter(Rule::ALL.into_iter().filter(has_rule));
    html! {
        form #choices hidden autocomplete="off" data-boards=(scorecards::of(page))
            data-least-mark=(LEAST_MARK) data-seconds=(weights.seconds_a_move) data-rows=(FIRST_SHOWN) {
            label { span { "For" } select name="audience" { @for &audience in Audience::ALL {
                option value=(audience.name()) title=(audience.definition())
                    selected[audience == weights.audience] { (audience) }
            } } }
            @for (name, label, limit) in limits {
                label {
                    span { (label) }
                    input type="number" name=(name) min="0" step="any" value=[limit] placeholder="any";
                }
            }
            div.ticks {
                label.tick { input type="checkbox" name="solid" checked[brief.only_3d]; span { "3D boards only" } }
                @if !brief.excluded.is_empty() { label.tick {
                    input type="checkbox" name="readmit";
                    span { "Let in the boards that were ruled out" }
                } }
            }
            @if !rules.is_empty() { div.ticks {
                span { "House rules allowed:" }
                @for rule in rules { label.tick {
                    input type="checkbox" name="rule" value=(rule) checked[brief.rules.contains(&rule)];
                    span { (rule.label()) }
                } }
            } }
            @for criterion in Criterion::ALL {
                @let weight = weights.of(criterion);
                label title=(criterion.definition()) {
                    span { (criterion.label()) }
                    (amount("weight", 0..=weight.max(Weights::HEAVIEST).into(), weight.into()))
                }
            }
            label {
                span { "Wanted length in moves" }
                (amount("wanted", weights.wanted_length.min(Weights::SHORTEST_WANTED)..=longest, weights.wanted_length))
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

/// A slider, and a box to type its number in.
fn amount(name: &str, range: RangeInclusive<u16>, value: u16) -> Markup {
    let (least, most) = range.into_inner();
    html! { span.amount {
        input type="range" name=(name) min=(least) max=(most) value=(value);
        input type="number" aria-label="The same, to type" min=(least) max=(most) value=(value);
    } }
}

/// What is `of-study` needs the lab, and goes when the reader changes a choice.
fn table(page: &Page) -> Markup {
    let Page { study, ranking, .. } = page;
    let is_shown =
        |it: &&Standing| it.rank <= FIRST_SHOWN || !it.fits || study.candidates.has(it.board);
    html! {
        div.scroll { table.ranking {
            caption {
                (badge(Source::Simulated)) "The first boards for " span.audience { (study.weights.audience) }
                ". The score and the marks are out of 100."
            }
            thead { tr {
                th {} th.left { "Board" } th { "Minutes" } th { "Balls" } th { "Base" }
                th title="Wins in 100 games" { "Wins, 1st : 2nd" }
                th.left { "Score" } th.of-study { "Comes first" }
                @for criterion in Criterion::ALL {
                    th.mark title=(criterion.definition()) {
                        @if criterion == Criterion::Length {
                            span.wanted { (length_wish(study.weights)) }
                        } @else { (criterion.label()) }
                        small { "weight " span.weight { (study.weights.of(criterion)) } }
                    }
                }
            } }
            tbody { @for standing in ranking.standings().iter().filter(is_shown) { (row(page, standing)) } }
        } }
        template #row { (row(page, &ranking.all()[0])) }
    }
}

fn row(page: &Page, standing: &Standing) -> Markup {
    let (size, flaws) = (standing.size, flaws(standing.flaws));
    html! {
        tr.misses[!standing.fits] data-board=(standing.board.name()) data-score=(standing.score) {
            td.soft.rank { @if standing.fits { (standing.rank) } @else { "–" } }
            th.left {
                (page.named(standing.board))
                small.flaws hidden[flaws.is_none()] { (flaws.unwrap_or_default()) }
                @if !standing.fits { small.of-study { "It misses the brief." } }
            }
            td.figure { (format!("{:.1}", size.minutes)) }
            td.figure { (size.balls) }
            td.figure { (centimetres(size.base_mm)) }
            td.figure { (split(standing)) }
            td.left { (bar(standing.score)) span.points { (points(standing.score)) } (margin(standing)) }
            td.of-study { @if standing.fits { (percent(standing.comes_first)) } }
            @for mark in standing.marks {
                td.mark style={ "--share:" (points(mark.unwrap_or_default())) } {
                    (mark.map_or("–".to_owned(), points))
                }
            }
        }
    }
}

pub(super) fn bar(score: f64) -> Markup {
    html! { span.bar style={ "--share:" (points(score)) } {} }
}

pub(super) fn margin(standing: &Standing) -> Markup {
    html! { small.of-study { " ± " (format!("{:.1}", 100.0 * standing.margin)) } }
}
