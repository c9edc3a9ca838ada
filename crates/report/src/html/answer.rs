//! The board to choose, before any statistics.

use maud::{Markup, html};
use pegline_lab::{Certainty, percent};

use super::{Page, anchor, picture};

pub(super) fn section(Page { study, ranking }: &Page) -> Option<Markup> {
    let answer = ranking.answer.as_ref()?;
    let Certainty { sampling, players, choices, .. } = answer.certainty;
    Some(html! {
        div.top.answer {
            div {
                p.brand { "For " (answer.audience) }
                h3 { a href={ "#" (anchor(answer.board)) } { (answer.board.in_words()) } }
                p { (answer.confidence) }
                ul { @for reason in &answer.reasons { li { (reason) } } }
                p { (answer.size) }
                p.caveat { strong { "The chief doubt. " } (answer.doubt) }
            }
            @if let Some(game) = study.typical_game(answer.board) { (picture(game, "answer-game")) }
        }
        @if !answer.would_change.is_empty() {
            h3 { "What would change this answer" }
            ul { @for change in &answer.would_change { li { (change) } } }
        }
        @if ranking.standings.len() > 1 {
            p.note {
                "It comes first in " (percent(sampling)) " of resamples for sampling error; in "
                (percent(players)) " when either kind of player may be the truer; and in "
                (percent(choices)) " when the weights and the wanted length also move by up to half."
            }
        }
    })
}
