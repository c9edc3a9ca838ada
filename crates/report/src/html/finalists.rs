//! The shortlist: a game on each board, and charts that set them against each other.

use maud::{Markup, html};
use pegline_lab::{Chart, ChartKind, Measure, Players, Standing, percent};

use super::ranking::{margin, points};
use super::{Page, anchor, charts, games, proof_line};

const COMPARED: [ChartKind; 3] = [
    ChartKind::ByPlayers(Measure::BlackScore),
    ChartKind::Lengths(Players::Average),
    ChartKind::Rows(Players::Average),
];

pub(super) fn section(page: &Page) -> Option<Markup> {
    let shortlist = page.ranking.shortlist();
    let curve = |it: &Standing| Chart {
        kind: ChartKind::Curve(Measure::BlackScore),
        boards: vec![it.board],
    };
    (!shortlist.is_empty()).then(|| html! {
        div.cards { @for standing in shortlist { (card(page, standing, &curve(standing))) } }
        @if page.study.config().has_curves() { p.note { (curve(&shortlist[0]).explanation()) } }
        div.charts { @for kind in COMPARED { (charts::labelled(page, &Chart::of_shortlist(kind))) } }
    })
}

fn card(page: &Page, standing: &Standing, curve: &Chart) -> Markup {
    let Standing { board, rank, .. } = *standing;
    html! {
        article.card {
            h3 { (rank) ". " a href={ "#" (anchor(board)) } { (board.in_words()) } }
            div { @if let Some(game) = page.study.typical_game(board) {
                (games::whole(game, &format!("short{rank}")))
            } }
            div {
                dl.figures {
                    div { dt { "Score" } dd { (points(standing.score)) (margin(standing)) } }
                    div { dt { "Comes first" } dd { (percent(standing.comes_first)) } }
                }
                p { (standing.sentence) }
                (proof_line(page.study, board))
            }
            (charts::labelled(page, curve))
        }
    }
}
