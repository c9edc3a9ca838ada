//! The best moves of the position, above the list of moves.

use bevy_egui::egui::{Align2, Rect, Response, Sense, Ui, Vec2, vec2};
use pegline_rules::pegs::Game;

use super::valuer::Values;
use crate::viewer::games::pegs::{self, Badge};
use crate::viewer::palette;
use crate::viewer::stage::{Prominence, Spot, Theatre, Worth, follow_mouse};
use crate::viewer::widgets::{Controls, Lettering, Voiced, list_row, note};

const SHOWN: usize = 3;
const ROW_HEIGHT: f32 = 26.0;

/// It keeps its height, so that the list below stands still from move to move.
pub(super) fn candidates(
    ui: &mut Ui,
    controls: &mut Controls,
    theatre: &Theatre,
    found: Option<&Values>,
) {
    let (values, position) = (&theatre.stage().marks().values, pegs::position(theatre.stage()));
    let found = found.zip(position.as_ref()).filter(|_| !values.is_empty());
    let searched = |(found, position): (&Values, &Game)| match found.is_final {
        true => format!("For {}: every move is proven", position.to_move()),
        false => format!("For {}, after {} positions", position.to_move(), rounded(found.nodes)),
    };
    note(ui, ui.say(found.map_or("No values here".to_owned(), searched)));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for rank in 0..SHOWN {
            let (target, response) = match values.get(rank).zip(position.as_ref()) {
                Some((&(spot, worth), position)) => {
                    let response = candidate(ui, position, spot, worth, rank == 0);
                    (response.hovered().then_some(spot), response)
                }
                None => (None, ui.allocate_response(vec2(0.0, ROW_HEIGHT), Sense::hover())),
            };
            follow_mouse(ui, controls, theatre, &format!("candidate {rank}"), target, &response);
        }
    });
    ui.separator();
}

fn candidate(ui: &mut Ui, position: &Game, spot: Spot, worth: Worth, is_best: bool) -> Response {
    let cell = pegs::peg_at(position.params(), spot).and_then(|peg| position.landing(peg).ok());
    let words =
        format!("{} {}", cell.map(|it| it.to_string()).unwrap_or_default(), worth.in_brief());
    list_row(ui, ROW_HEIGHT, false, &words, |painter, rect| {
        let badge = Rect::from_center_size(rect.left_center() + vec2(6.0, 0.0), Vec2::splat(21.0));
        Badge::of(worth, if is_best { Prominence::Best } else { Prominence::Close })
            .paint(painter, badge);
        let text = Lettering::new(&words, 13.0, palette::TEXT);
        text.within(rect.width() - 24.0).paint(
            painter,
            badge.right_center() + vec2(8.0, 0.0),
            Align2::LEFT_CENTER,
        );
    })
}

fn rounded(count: u64) -> String {
    match count {
        ..1_000 => count.to_string(),
        1_000..1_000_000 => format!("{} thousand", count / 1_000),
        _ => format!("{} million", count / 1_000_000),
    }
}
