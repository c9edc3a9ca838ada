//! A game on the page: a still figure, which the script replaces by a board that moves.

use maud::{Markup, html};
use pegline_lab::{Focus, GameSource, Stretch, Study};
use pegline_rules::pegs::{Game, Params};
use pegline_toy::Sides;

use crate::figure::{self, replay, standing};
use crate::{Caption, FigureOptions, RowFocus};

/// A whole game as it ended, on the toy as it would stand on a table, at one scale with the boards
/// `beside` it. `id` must be unique in the page.
pub(super) fn whole(study: &Study, game: &Game, beside: &[Params], id: &str) -> Markup {
    let mut whole = Stretch::whole(GameSource::Own(game.clone().into()));
    whole.aids.focus = Focus::Off;
    drawn(study, game, &whole, Some(beside.to_vec()), id)
}

pub(super) fn stretch(study: &Study, game: &Game, stretch: &Stretch, id: &str) -> Markup {
    drawn(study, game, stretch, None, id)
}

fn drawn(
    study: &Study,
    game: &Game,
    stretch: &Stretch,
    beside: Option<Vec<Params>>,
    id: &str,
) -> Markup {
    let mut options = FigureOptions {
        toy: study.toy,
        beside,
        caption: Caption::None,
        move_numbers: stretch.aids.numbers,
        row_focus: match stretch.aids.focus {
            Focus::Auto => RowFocus::Auto,
            Focus::On => RowFocus::On,
            Focus::Off => RowFocus::Off,
        },
        marks: stretch
            .marks
            .clone()
            .and_then(|it| serde_json::from_value(it).ok())
            .unwrap_or_default(),
        ..FigureOptions::default()
    };
    if let Some([yaw, pitch, ..]) = stretch.camera {
        (options.yaw, options.pitch) = (yaw, pitch);
    }
    let position = game.truncated(*stretch.moves(game).end());
    html! {
        figure.game data-replay=(replay(game, stretch, &options)) {
            div.view {
                // The sides get their names with the rest of the page.
                (figure::draw(&position, &options, Sides::default(), id))
                @if let Some(moves) = stretch.variation_after { p.variation { "Variation from move " (moves.saturating_add(1)) } }
            }
            figcaption.note { (standing(&position)) }
            @if let Some(legend) = options.marks.legend() { p.note { (legend) } }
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
