//! The slides, to be read one under another or shown full screen.

use maud::{Markup, html};
use pegline_lab::{Content, TalkSlide, percent};

use super::ranking::bar;
use super::{Page, boards, charts, games};
use crate::words::verbatim;
use crate::{Words, board_name, points};

/// As many rows of the ranking as can be read from the back of a room.
const RANKS_SHOWN: usize = 7;

/// A study with no talk of its own gets the draft.
pub(super) fn section(page: &Page) -> Markup {
    let own = &page.study.talk;
    let slides = if own.is_empty() { &page.study.draft_talk() } else { own };
    html! { div.slides { @for (number, it) in (1..).zip(slides) { (slide(page, it, number)) } } }
}

/// Where the script shows them.
pub(super) fn screen(page: &Page) -> Markup {
    html! {
        div #screen hidden tabindex="-1" {
            nav aria-label="Slides" {
                span.keys { "← → ↑ ↓ slides · B or . blank · R replay · " @if page.has_notes { "N notes · " } "Esc close" }
                button.previous type="button" aria-label="Previous slide" { "‹" }
                span.count aria-live="polite" {}
                button.next type="button" aria-label="Next slide" { "›" }
                button.show-notes type="button" hidden[!page.has_notes] { "Notes" }
                button.close type="button" { "Close" }
            }
        }
    }
}

fn slide(page: &Page, slide: &TalkSlide, number: usize) -> Markup {
    let Words { heading, caption, notes, .. } = Words::of(slide, page.study, &page.ranking);
    let layout = match slide.content {
        Content::Title => "title",
        Content::Text(_) => "text",
        Content::Game(_) | Content::Recommendation => "beside",
        _ => "above",
    };
    html! {
        article class={ "slide " (layout) } {
            h3 { (verbatim(&heading)) }
            @if let Some(stage) = stage(page, slide, number) { div.stage { (stage) } }
            @if !caption.trim().is_empty() { div.caption { (paragraphs(&caption)) } }
            @if page.has_notes && !notes.trim().is_empty() { aside.notes { (paragraphs(&notes)) } }
        }
    }
}

fn paragraphs(text: &str) -> Markup {
    html! { @for line in text.lines().filter(|it| !it.trim().is_empty()) { p { (verbatim(line)) } } }
}

fn stage(page: &Page, slide: &TalkSlide, number: usize) -> Option<Markup> {
    let Page { study, ranking, .. } = page;
    let shown = slide.games(study, ranking);
    let all = Vec::from_iter(shown.iter().map(|game| game.params()));
    let games = shown.iter().enumerate().map(|(place, it)| (it, format!("slide{number}-{place}")));
    Some(match &slide.content {
        Content::Game(stretch) => {
            html! { @for (game, id) in games { (games::stretch(study, game, stretch, &id)) } }
        }
        Content::Recommendation => {
            html! { @for (game, id) in games { (games::whole(study, game, &all, &id)) } }
        }
        Content::Boards(_) => html! { @for (game, id) in games { div.column {
            @if shown.len() > 1 || slide.heading.is_some() { h4 { (board_name(study, game.params())) } }
            (games::whole(study, game, &all, &id))
            div { (boards::key_figures(study, game.params())) }
        } } },
        Content::Chart(chart) => charts::bare(page, chart)
            .unwrap_or_else(|| html! { p.note { "The study has no figures for this chart." } }),
        Content::Ranking => leaders(page),
        _ => return None,
    })
}

fn leaders(Page { study, ranking, .. }: &Page) -> Markup {
    html! {
        table.leaders {
            thead { tr { th {} th {} th { "Score" } th { "Comes first" } } }
            tbody { @for standing in ranking.fitting().iter().take(RANKS_SHOWN) { tr {
                td.soft { (standing.rank) }
                th { (board_name(study, standing.board)) }
                td { (bar(standing.score)) (points(standing.score)) }
                td { (percent(standing.comes_first)) }
            } } }
        }
    }
}
