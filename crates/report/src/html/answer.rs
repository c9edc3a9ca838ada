//! The board to choose, on one screen and before any statistics.

use maud::{Markup, html};
use pegline_lab::{Certainty, Ranking, percent};

use super::{Page, anchor, games};

pub(super) fn section(Page { study, ranking, .. }: &Page) -> Markup {
    let Some(answer) = &ranking.answer else { return html! { p.caveat { (ranking.caveat) } } };
    html! {
        hgroup {
            p.brand { "The board to choose for " (answer.audience) }
            h2 { a href={ "#" (anchor(answer.board)) } { (answer.board.in_words()) } }
        }
        div.why {
            p { (answer.confidence) }
            ul { @for reason in answer.reasons.iter().chain([&answer.size]) { li { (reason) } } }
            p.caveat { strong { "The chief doubt. " } (answer.doubt) }
            p.note { (answer.basis) }
        }
        @if let Some(game) = study.typical_game(answer.board) { (games::whole(game, "answer-game")) }
    }
}

/// How firm it is.
pub(super) fn doubts(ranking: &Ranking) -> Markup {
    let Some(answer) = &ranking.answer else { return html! {} };
    let Certainty { sampling, players, choices, .. } = answer.certainty;
    html! {
        div.block {
            @if !answer.would_change.is_empty() {
                h3 { "What would change the study's answer" }
                ul { @for change in &answer.would_change { li { (change) } } }
            }
            @if ranking.standings.len() > 1 {
                p.note {
                    (answer.board.in_words()) " comes first in " (percent(sampling))
                    " of resamples for sampling error; in " (percent(players))
                    " when either kind of player may be the truer, and people may see depth poorly or well; and in " (percent(choices))
                    " when the weights and the wanted length also move by up to half."
                }
            }
        }
    }
}
