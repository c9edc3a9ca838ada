//! What one board's curves say, and what the remedies do for it.

use maud::{Markup, html};
use pegline_lab::{Remedy, Study};
use pegline_rules::pegs::Params;

pub(super) fn remarks(study: &Study, board: Params) -> Markup {
    html! {
        dl.glossary { @for remark in study.remarks(board) {
            div { dt { (remark.topic) } dd { (remark.text) } }
        } }
    }
}

pub(super) fn remedies(study: &Study, board: Params) -> Markup {
    let (players, remedies) = (study.remedied_by(board), study.remedies(board));
    let cell = |remedy: Remedy, who| {
        let (measure, score) = (remedy.measure(), remedy.measure().of(study, board, who));
        html! { td {
            (score.map_or("–".to_owned(), |score| measure.format(score.value)))
            small { (score.and_then(|score| measure.format_interval(score)).unwrap_or_default()) }
        } }
    };
    html! {
        @if !players.is_empty() { div.scroll.block { table.every {
            caption { "Can the first player's lead be mended? Their score under each rule; 50% is even." }
            thead { tr { th {} @for remedy in &remedies { th title=(remedy.measure().definition()) { (remedy.label()) } } } }
            tbody { @for &who in &players { tr { th { (who) } @for &remedy in &remedies { (cell(remedy, who)) } } } }
        } } }
    }
}
