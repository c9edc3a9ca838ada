//! A game on the page: a still figure, which the script replaces by a board that moves.

use maud::{Markup, html};
use pegline_lab::Study;
use pegline_rules::pegs::{Game, Params};
use pegline_toy::Sides;

use crate::SlideBoard;
use crate::figure::{self, replay, standing};

/// A whole game as it ended, at one scale with the boards `beside` it.
pub(super) fn whole(study: &Study, game: &Game, beside: &[Params], id: &str) -> Markup {
    drawn(&SlideBoard::whole(study, game, beside), id)
}

/// `id` must be unique in the page.
pub(super) fn drawn(board: &SlideBoard, id: &str) -> Markup {
    let (SlideBoard { game, stretch, options, .. }, position) = (board, board.position());
    html! {
        figure.game data-replay=(replay(game, stretch, options)) {
            div.view {
                // The sides get their names with the rest of the page.
                (figure::draw(&position, options, Sides::default(), id))
                @if let Some(moves) = stretch.variation_after { p.variation { "Variation from move " (moves.saturating_add(1)) } }
            }
            figcaption.note { (standing(&position)) }
            @if let Some(legend) = options.marks.legend() { p.note.marks { (legend) } }
        }
    }
}

/// What the script puts in each game.
pub(super) fn template() -> Markup {
    html! {
        template #player {
            canvas tabindex="0" role="application"
                aria-label="The board. Left and right step, Space plays, and Shift with an arrow turns it."
                title="Drag to turn" {}
            button.reset type="button" hidden { "Reset the view" }
            div.transport {
                button.play type="button" { "Play" }
                button.back type="button" aria-label="Previous move" { "‹" }
                input type="range" aria-label="Move";
                button.forward type="button" aria-label="Next move" { "›" }
            }
            p.note.status aria-live="polite" {}
        }
    }
}
