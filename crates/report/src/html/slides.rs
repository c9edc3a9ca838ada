use maud::{Markup, html};
use pegline_lab::{Slide, Standing};

use super::{Page, boards, picture, ranking};
use crate::svg::xml_safe;
use crate::{board_name, verdict};

/// The presenter's sequence, if there is one.
pub(super) fn section(page: &Page) -> Option<Markup> {
    let slides = &page.study.slides;
    (!slides.is_empty()).then(|| {
        html! {
            div.slides { @for (number, slide) in (1..).zip(slides) {
                article.card { span.place { (number) } (body(page, slide, &format!("slide{number}"))) }
            } }
            div.block { h3 { (slides.len() + 1) ". The comparison" } (ranking::comparison(page, &compared(page))) }
        }
    })
}

/// The chosen boards, or else the shortlist.
fn compared(Page { study, ranking }: &Page) -> Vec<Standing> {
    let is_chosen = |standing: &&Standing| study.slides.contains(&Slide::Board(standing.board));
    let chosen: Vec<_> = ranking.standings.iter().filter(is_chosen).cloned().collect();
    if chosen.is_empty() { ranking.shortlist().to_vec() } else { chosen }
}

fn body(&Page { study, .. }: &Page, slide: &Slide, id: &str) -> Markup {
    match slide {
        &Slide::Board(board) => html! {
            @if let Some(game) = study.typical_game(board) { (picture(game, id)) }
            div.words { h3 { (board_name(board)) } (boards::key_figures(study, board)) }
        },
        Slide::Position { game, move_shown, caption } => {
            let position = game.truncated(*move_shown);
            html! {
                (picture(&position, id))
                div.words {
                    h3 { (xml_safe(caption)) }
                    p.note {
                        (board_name(game.params())) " · move " (position.move_count()) " · "
                        (verdict(&position))
                        @if position.moves_after_win() > 0 {
                            " · crossed balls came after the win"
                        }
                    }
                }
            }
        }
    }
}
