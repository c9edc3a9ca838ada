//! A page for each board: its typical game, its charts and every figure.

use maud::{Markup, html};
use pegline_lab::{Chart, ChartKind, Measure, PlayTest, Players, Share, Source, Study, percent};
use pegline_rules::pegs::{Params, RowKind};

use super::{Page, anchor, badge, charts, counted, games, plan, proof_line};
use crate::{Term, board_name, description, remarks, row_name, sentence};

pub(super) fn section(page: &Page) -> Markup {
    html! { @for &board in &page.paged { (article(page, board)) } }
}

pub(super) fn key_figures(study: &Study, board: Params) -> Markup {
    html! {
        @if let Some(players) = study.summed_up_by(board) {
            dl.figures { @for (measure, value) in study.key_figures(board) {
                div title=(measure.definition()) { dt { (measure.label()) } dd { (value) } }
            } }
            p.proof { (badge(players.source())) (description(players)) }
        }
        (proof_line(study, board))
    }
}

fn article(page: &Page, board: Params) -> Markup {
    let Page { study, ranking, .. } = page;
    let mut players = study.players();
    players.retain(|&players| study.sample(board, players).is_some());
    let standing = ranking.standing(board);
    html! {
        details.board id=(anchor(board)) {
            summary {
                h3 { (plan::draw(board)) (board_name(study, board)) }
                span.note {
                    code { (board.name()) }
                    @if let Some(standing) = standing { span.of-study {
                        @if standing.fits {
                            " · number " (standing.rank) " of the " (ranking.fitting().len()) " that fit"
                        } @else { " · misses the brief" }
                    } }
                }
            }
            div.top {
                div {
                    p { (board.rules().in_sentences(board.m())) }
                    @if let Some(standing) = standing { p { (sentence(study, standing)) } }
                    (key_figures(study, board))
                    dl.glossary { @for remark in remarks(study, board) {
                        div { dt { (remark.topic) } dd { (remark.text) } }
                    } }
                }
                @if let Some(game) = study.typical_game(board) { div {
                    p.brand {
                        "A typical game"
                        @if let Some(Players::Level(level)) = study.representative(board) {
                            " of " (level) " players"
                        }
                    }
                    (games::whole(study, &game, &[], &format!("{}-game", anchor(board))))
                } }
            }
            @if players.is_empty() && standing.is_some() {
                div.charts { @for measure in [Measure::BlackScore, Measure::Draws, Measure::Length] {
                    (charts::labelled(page, &Chart { kind: ChartKind::ByBand(measure), boards: vec![board] }))
                } }
            } @else if players.is_empty() {
                p.note { "No games were finished on this board." }
            } @else {
                (charts::curves(page, board))
                (charts::by_level(page, board, &players))
                details {
                    summary { "Every figure, with its 95% interval" }
                    div.scroll { (every_figure(study, board, &players)) }
                }
            }
            @if let Some(test) = study.testers.on(board) { (beside(study, test)) (misses(test)) }
        }
    }
}

fn every_figure(study: &Study, board: Params, players: &[Players]) -> Markup {
    let estimate = |measure: Measure, players: Players| {
        measure.estimate(study, board, players).filter(|_| measure.applies_to(players))
    };
    let measures = Measure::all().filter(|&measure| {
        measure.source() != Source::Proven
            && players.iter().any(|&p| estimate(measure, p).is_some())
    });
    let class = |players: Players| (players == Players::Testers).then_some("tested");
    html! {
        table.every {
            thead { tr { th {} @for &players in players { th class=[class(players)] { (players) } } } }
            tbody {
                tr {
                    th { "Finished games" }
                    @for &players in players {
                        @let games = study.sample(board, players).map(|sample| sample.outcomes.games());
                        td class=[class(players)] { (games.unwrap_or_default()) small {} }
                    }
                }
                @for measure in measures { tr {
                    th title=(measure.definition()) { (measure.label()) }
                    @for &players in players { td class=[class(players)] {
                        @let estimate = estimate(measure, players);
                        (estimate.map_or("–".to_owned(), |figure| measure.format(figure.value)))
                        small { (estimate.and_then(|e| measure.format_interval(e)).unwrap_or_default()) }
                    } }
                } }
            }
        }
    }
}

fn beside(study: &Study, test: &PlayTest) -> Markup {
    html! {
        div.scroll { table.every {
            thead { tr { th {} th.tested { "Testers" } th { "Simulated" } } }
            tbody { @for line in crate::beside(study, test) { tr {
                th { (line.topic) }
                td.tested { (line.testers) small {} }
                td { (line.simulated.as_deref().unwrap_or("–")) small {} }
            } } }
        } }
    }
}

fn misses(test: &PlayTest) -> Markup {
    let cell = |missed: Share| {
        let rate = missed.estimate().map(|rate| percent(rate.value));
        html! { td { (missed.count) " of " (missed.of) small { (rate.unwrap_or_default()) } } }
    };
    html! {
        div.block {
            p.proof {
                (badge(Source::Testers))
                (counted(test.sample.outcomes.games(), "finished game")) " and " (test.abandoned)
                " abandoned. The end was missed in " (test.missed_end.count) " of "
                (counted(test.missed_end.of, "win")) "."
                @if test.is_small() { strong { " This is a small sample." } }
            }
            div.scroll { table.every {
                thead { tr { th {} @for kind in RowKind::ALL { th { (row_name(kind)) } } } }
                tbody {
                    tr { th { "Missed wins" } @for missed in test.missed_wins { (cell(missed)) } }
                    tr { th { "Missed blocks" } @for missed in test.missed_blocks { (cell(missed)) } }
                }
            } }
        }
    }
}
