//! The shortlist: a game on each board, and charts that set them against each other.

use maud::{Markup, html};
use pegline_lab::{Chart, ChartKind, Measure, Standing};

use super::ranking::margin;
use super::{Page, charts, games, proof_line};
use crate::{breach, centimetres, points, sentence, tried_by};

const COMPARED: [Measure; 3] = [Measure::BlackScore, Measure::Draws, Measure::Minutes];

pub(super) fn section(page: &Page) -> Option<Markup> {
    let shortlist = page.ranking.shortlist();
    let chart = |measure| Chart::of_shortlist(ChartKind::ByBand(measure));
    (!shortlist.is_empty()).then(|| {
        html! {
            div.cards { @for standing in shortlist { (card(page, standing)) } }
            div.charts { @for measure in COMPARED { (charts::labelled(page, &chart(measure))) } }
        }
    })
}

fn card(page: &Page, standing: &Standing) -> Markup {
    let (&Standing { board, rank, size, .. }, study) = (standing, page.study);
    let shortlist = Vec::from_iter(page.ranking.shortlist().iter().map(|it| it.board));
    html! {
        article.card {
            h3 { (page.named(board)) }
            div { @if let Some(game) = study.typical_game(board) {
                (games::whole(study, &game, &shortlist, &format!("short{rank}")))
            } }
            div {
                dl.figures {
                    div { dt { "Score" } dd { (points(standing.score)) (margin(standing)) } }
                    div { dt { "Balls" } dd { (size.balls) } }
                    div { dt { "Base" } dd { (centimetres(size.base_mm)) } }
                }
                p { (sentence(study, standing)) }
                @for it in study.brief.breaches(board, size) { p { strong { (breach(&study.brief, it)) } } }
                p.note { (tried_by(standing.tried_by)) }
                (proof_line(study, board))
            }
        }
    }
}
