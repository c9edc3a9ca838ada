//! A study as one page that needs nothing else: no script, no font and no network.

mod answer;
mod boards;
mod charts;
mod findings;
mod heat;
mod matrix;
mod method;
mod ranking;
mod slides;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use pegline_lab::{Ranking, Source, Study};
use pegline_rules::counted;
use pegline_rules::pegs::{Game, Params};

use crate::{Caption, FigureOptions, figure};

const TITLE: &str = "Which board makes the best game?";

/// The study as a self-contained HTML document, for the screen and for print.
pub fn report(study: &Study) -> String {
    let page = Page { study, ranking: study.ranking() };
    let sections = [
        ("answer", "The answer", answer::section(&page)),
        ("shortlist", "Shortlist", Some(ranking::shortlist(&page))),
        ("matrix", "The n × m matrix", Some(matrix::section(&page))),
        ("presentation", "Presentation", slides::section(&page)),
        ("boards", "Board by board", Some(boards::section(&page))),
        ("method", "Method", Some(method::section(&page))),
    ];
    let sections = sections.iter().filter_map(|(id, name, body)| Some((id, name, body.as_ref()?)));
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (TITLE) " · Pegline" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                header {
                    p.brand { "Pegline lab" }
                    h1 { (TITLE) }
                    p.lede { (summary(study)) }
                    nav { @for (id, name, _) in sections.clone() { a href={ "#" (id) } { (name) } } }
                }
                main {
                    @if study.is_partial() {
                        p.notice {
                            strong { "Partial study. " }
                            "It was stopped early, so some figures are missing and others rest on \
                             fewer games."
                        }
                    }
                    @for (id, name, body) in sections { section id=(id) { h2 { (name) } (body) } }
                }
            }
        }
    };
    document.into_string()
}

struct Page<'study> {
    study: &'study Study,
    ranking: Ranking,
}

fn summary(study: &Study) -> String {
    let config = study.config();
    let (boards, levels) = (config.boards.len() as u64, config.levels.len() as u64);
    let pegs = if has_other_shapes(study) { "upright pegs" } else { "n × n pegs" };
    format!(
        "Three-dimensional m-in-a-row on {pegs}: {} at {} of play, {} each, seed {}.",
        counted(boards, "board"),
        counted(levels, "level"),
        counted(config.games.get(), "game"),
        config.seed
    )
}

/// Whether some board takes more than n and m to name.
fn has_other_shapes(study: &Study) -> bool {
    study.boards().iter().any(|board| board.contest_side().is_none())
}

/// The label that keeps proven, simulated and testers' figures apart.
fn badge(source: Source) -> Markup {
    html! { span class={ "badge " (source.label().to_lowercase()) } { (source.label()) } }
}

fn proof_line(study: &Study, board: Params) -> Markup {
    html! { @if let Some(proof) = study.proof(board) { p.proof { (badge(Source::Proven)) (proof) } } }
}

fn anchor(board: Params) -> String {
    format!("board-{}-{}", board.size_name(), board.m())
}

/// A position with no caption of its own. `id` must be unique in the page.
fn picture(game: &Game, id: &str) -> Markup {
    let options = FigureOptions { caption: Caption::None, ..FigureOptions::default() };
    html! { div.picture { (figure::draw(game, &options, id)) } }
}
