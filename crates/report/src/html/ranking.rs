use maud::{Markup, html};
use pegline_lab::{Criterion, Players, Source, Standing, percent};

use super::{Page, anchor, badge, has_other_shapes, heat, picture, proof_line};
use crate::board_name;

pub(super) fn shortlist(page: &Page) -> Markup {
    html! {
        div.cards {
            @for standing in page.ranking.shortlist() { (card(page, standing)) }
        }
        (comparison(page, &page.ranking.standings))
    }
}

/// Rows of the ranking, with its caveat and its weights.
pub(super) fn comparison(page: &Page, standings: &[Standing]) -> Markup {
    let weights = page.study.weights;
    html! {
        p.caveat { (page.ranking.caveat) }
        @if !standings.is_empty() {
            div.scroll { table.ranking {
                caption { (badge(Source::Simulated)) "Marks out of 100, for " (weights.audience) }
                thead { tr {
                    th {} th.left { @if has_other_shapes(page.study) { "Board" } @else { "n,\u{a0}m" } } th.left { "Score" } th { "Comes first" }
                    @for criterion in Criterion::ALL {
                        th.mark title=(criterion.definition()) {
                            @if criterion == Criterion::Length {
                                "Near " (weights.wanted_length) " moves"
                            } @else { (criterion.label()) }
                            small { "weight " (weights.of(criterion)) }
                        }
                    }
                    th.left { "Cannot be told from" }
                } }
                tbody { @for standing in standings { (row(standing, page.ranking.shortlist().contains(standing))) } }
            } }
        }
    }
}

fn card(page: &Page, standing: &Standing) -> Markup {
    let Standing { board, rank, .. } = *standing;
    html! {
        article.card {
            span.place { (rank) }
            @if let Some(game) = page.study.typical_game(board) {
                (picture(game, &format!("short{rank}")))
            }
            div.words {
                h3 { a href={ "#" (anchor(board)) } { (board_name(board)) } }
                dl.figures {
                    div { dt { "Score" } dd { (points(standing.score)) (margin(standing)) } }
                    div { dt { "Comes first" } dd { (percent(standing.comes_first)) } }
                }
                p { (standing.sentence) }
                (proof_line(page.study, board))
            }
        }
    }
}

fn row(standing: &Standing, is_shortlisted: bool) -> Markup {
    html! {
        tr.shortlisted[is_shortlisted] {
            td.soft { (standing.rank) }
            th.left { a href={ "#" (anchor(standing.board)) } { (standing.board) } }
            td.left.score {
                span.bar { span style={ "width:" (points(standing.score)) "%" } {} }
                (points(standing.score)) (margin(standing))
            }
            td { (percent(standing.comes_first)) }
            @for mark in standing.marks {
                td.mark style=[mark.map(|mark| heat::amount(Players::Average, 0.8 * mark))] {
                    (mark.map_or("–".to_owned(), points))
                }
            }
            td.left.soft.rivals { @for rival in &standing.tied_with { span { "(" (rival) ")" } " " } }
        }
    }
}

fn margin(standing: &Standing) -> Markup {
    html! { small { " ± " (format!("{:.1}", 100.0 * standing.margin)) } }
}

fn points(mark: f64) -> String {
    format!("{:.0}", 100.0 * mark)
}
