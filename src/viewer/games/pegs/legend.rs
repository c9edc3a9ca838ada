//! What the overlays' marks mean.

use bevy_egui::egui::{Align2, Area, Id, Pos2, Rect, Sense, TextWrapMode, Ui, vec2};
use egui_phosphor::regular as icon;
use pegline_rules::pegs::{Colour, Game, RowEffect};

use super::census::Census;
use super::paint::{Badge, paint_threat};
use crate::viewer::palette;
use crate::viewer::stage::{Prominence, Sight, Worth};
use crate::viewer::widgets::{Voiced, note, theme};

pub(super) fn legend(ui: &Ui, game: &Game, sight: Sight, corner: Pos2) {
    let overlays = sight.overlays;
    let is_won = game.win().is_some_and(|win| win.move_number() <= sight.playhead.finished());
    let threats = overlays.threats && !overlays.heat && !is_won;
    let has_values = !sight.marks.values.is_empty();
    if !overlays.heat && !threats && !has_values && overlays.top_layer.is_none() {
        return;
    }
    let area = Area::new(Id::new("legend")).pivot(Align2::LEFT_BOTTOM).fixed_pos(corner);
    area.fade_in(false).show(ui.ctx(), |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.spacing_mut().interact_size.y = 16.0;
        ui.spacing_mut().item_spacing.y = 4.0;
        theme::card().show(ui, |ui| {
            if overlays.heat {
                note(ui, "Rows through a cell");
                ui.horizontal(|ui| heat_legend(ui, &Census::of(game.params())));
            }
            if threats {
                threat_legend(ui, game.params().rules().row_effect());
            }
            if has_values {
                value_legend(ui);
            }
            if let Some(top) = overlays.top_layer {
                note(ui, format!("{}  Hidden above z = {top}", icon::EYE_SLASH));
            }
        });
    });
}

fn heat_legend(ui: &mut Ui, census: &Census) {
    const STEPS: usize = 24;
    note(ui, census.range.start().to_string());
    let (rect, _) = ui.allocate_exact_size(vec2(STEPS as f32 * 4.0, 10.0), Sense::hover());
    for step in 0..STEPS {
        let stripe =
            Rect::from_min_size(rect.min + vec2(step as f32 * 4.0, 0.0), vec2(4.0, rect.height()));
        ui.painter().rect_filled(stripe, 0, palette::heat(step as f32 / (STEPS - 1) as f32));
    }
    note(ui, census.range.end().to_string());
}

fn threat_legend(ui: &mut Ui, effect: RowEffect) {
    let [black, white] = match effect {
        RowEffect::Wins => ["Black's threat", "White's threat"],
        RowEffect::Scores => ["A row for Black", "A row for White"],
        RowEffect::Loses | RowEffect::Costs => ["For Black to avoid", "For White to avoid"],
    };
    for (colour, playable, words) in [
        (Colour::Black, false, black),
        (Colour::White, false, white),
        (Colour::White, true, "Playable now"),
    ] {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(18.0, 18.0), Sense::hover());
            paint_threat(ui.painter(), rect.center(), 9.0, colour, playable);
            note(ui, ui.say(words));
        });
    }
}

fn value_legend(ui: &mut Ui) {
    for (worth, prominence, words) in [
        (Worth::Chance(54), Prominence::Close, "Chance in %, estimated"),
        (Worth::Win(5), Prominence::Close, "Proven win within 5 moves"),
        (Worth::Loss(4), Prominence::Lost, "Proven loss; = is a draw"),
    ] {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(18.0, 18.0), Sense::hover());
            Badge::of(worth, prominence).paint(ui.painter(), rect);
            note(ui, words);
        });
    }
}
