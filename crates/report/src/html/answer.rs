//! The board to choose, on one screen and before any statistics.

use maud::{Markup, html};
use pegline_lab::{Certainty, percent};

use super::{Page, games};
use crate::{Answer, board_name, brief, no_answer, turn};

pub(super) fn section(page: &Page) -> Markup {
    let Page { study, ranking, .. } = page;
    let brief = html! { p.note.brief { strong { "The brief. " } (brief(study).join(" ")) } };
    let Some(answer) = Answer::of(study, ranking) else {
        return html! { div { p.caveat { (no_answer(study, ranking).join(" ")) } (brief) } };
    };
    html! {
        hgroup {
            p.brand { (answer.lead_in()) }
            h2 { (page.named(answer.board)) }
        }
        div.why {
            p.confidence { (answer.confidence) }
            ul {
                @for reason in [&answer.size].into_iter().chain(&answer.reasons) { li { (reason) } }
                @for weakness in &answer.weaknesses { li.against { (weakness) } }
                @if !answer.gives_up.is_empty() { li.against { (answer.gives_up.join(" ")) } }
            }
            p.caveat { strong { "The chief doubt. " } (answer.doubt) }
            p.note.basis { (answer.basis) }
            (brief)
        }
        @if let Some(game) = study.typical_game(answer.board) { (games::whole(study, &game, &[], "answer-game")) }
    }
}

/// How firm the lead of the best board is.
pub(super) fn doubts(Page { study, ranking, .. }: &Page) -> Markup {
    let [best, _, ..] = ranking.fitting() else { return html! {} };
    let Certainty { sampling, players, choices } = best.certainty;
    html! {
        div.block.of-study {
            @if !ranking.turns.is_empty() {
                h3 { "What would put another board first" }
                ul { @for it in &ranking.turns { li { (turn(study, it)) } } }
            }
            p.note {
                (board_name(study, best.board)) " comes first " (percent(sampling))
                " of the time allowing for luck; " (percent(players))
                " allowing also for how people may play; and " (percent(choices))
                " when the weights and the wanted length also move by up to half."
            }
        }
    }
}
