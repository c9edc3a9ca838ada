//! One board: a picture, and what is proven, simulated and seen in testers' games, each apart.

use bevy_egui::egui::{
    Align2, CollapsingHeader, CursorIcon, Rect, RichText, ScrollArea, Sense, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};
use egui_phosphor::regular as icon;
use pegline_lab::{Measure, Players, Source, Study, percent};
use pegline_report::{Shade, Term, board_name, description, played_by, proven, sentence};
use pegline_rules::counted;
use pegline_rules::pegs::Params;

use crate::viewer::charts::shade_colour;
use crate::viewer::compare::actions::Comparing;
use crate::viewer::compare::state::Comparison;
use crate::viewer::compare::watch::watch;
use crate::viewer::stage::{Theatre, stage_view};
use crate::viewer::widgets::{Controls, Lettering, Voiced, heading, note, split_line, theme};

/// The average has no games of its own, so the board's representative stands in for it.
fn games_for(study: &Study, board: Params, players: Players) -> Option<Players> {
    if players == Players::Average { study.representative(board) } else { Some(players) }
}

pub(super) fn inspected_board(
    ui: &mut Ui,
    controls: &mut Controls,
    comparison: &Comparison,
    theatre: &Theatre,
    board: Params,
) {
    let room = ui.available_rect_before_wrap();
    let (above, _) =
        room.split_top_bottom_at_y(room.top() + (room.height() * 0.3).min(room.width()));
    ui.spacing_mut().item_spacing.y = 0.0;
    picture(ui, controls, theatre, above);
    theme::panel().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.heading(board_name(comparison.study(), board));
            if let Some(standing) = comparison.ranking().standing(board) {
                ui.label(ui.say(sentence(comparison.study(), standing)));
            }
            ui.horizontal_wrapped(|ui| replay_buttons(ui, controls, comparison, board));
            ui.spacing_mut().interact_size.y = 16.0;
            evidence(ui, controls, comparison.study(), board, comparison.players);
        });
    });
}

fn picture(ui: &mut Ui, controls: &mut Controls, theatre: &Theatre, room: Rect) {
    if let Some(stage) = theatre.stages().first() {
        stage_view(ui, controls, theatre, stage, room);
    }
    ui.advance_cursor_after_rect(room);
}

fn replay_buttons(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison, board: Params) {
    let study = comparison.study();
    if study.typical_game(board).is_some() {
        controls.button(
            ui,
            icon::PLAY,
            "Typical game",
            "The commonest result, at the usual length",
            Comparing::ReplayTypical(board),
        );
    }
    if study.closest_game(board).is_some() {
        controls.button(
            ui,
            icon::PLAY,
            "Closest game",
            "The game that stayed most level",
            Comparing::ReplayClosest(board),
        );
    }
}

fn evidence(ui: &mut Ui, controls: &mut Controls, study: &Study, board: Params, players: Players) {
    heading(ui, Source::Proven.label());
    ui.label(ui.say(study.proof(board).map_or("Not searched yet".to_owned(), proven)));

    let simulated = Some(players).filter(|&players| players != Players::Testers);
    let has_games = |&players: &Players| {
        study.sample(board, players).is_some() || study.summed_up_by(board) == Some(players)
    };
    for players in simulated.into_iter().chain([Players::Testers]).filter(has_games) {
        heading(ui, &played_by(players));
        if let Some(sample) = study.sample(board, players) {
            note(ui, counted(sample.outcomes.games(), "game") + caution(study, board, players));
        }
        let theirs =
            |measure: &Measure| measure.source() == Source::Testers && measure.applies_to(players);
        let first = Measure::KEY.into_iter().chain(Measure::all().filter(theirs));
        figures(ui, study, board, players, first);
        CollapsingHeader::new("All figures").id_salt(players).show_unindented(ui, |ui| {
            let rest = Measure::all().filter(|measure| {
                measure.source() == Source::Simulated && !Measure::KEY.contains(measure)
            });
            figures(ui, study, board, players, rest);
            openings(ui, controls, study, board, players);
        });
    }
}

fn caution(study: &Study, board: Params, players: Players) -> &'static str {
    let is_small = study.testers.on(board).is_some_and(|test| test.is_small());
    if players == Players::Testers && is_small {
        ": too few to go by"
    } else if Measure::Distinct.value(study, board, players).is_some_and(|share| share < 0.5) {
        ", most of them repeats, which the intervals count once"
    } else {
        ""
    }
}

fn figures(
    ui: &mut Ui,
    study: &Study,
    board: Params,
    players: Players,
    measures: impl Iterator<Item = Measure>,
) {
    for measure in measures {
        let Some(estimate) = measure.estimate(study, board, players) else { continue };
        let line = ui.scope(|ui| {
            split_line(ui, RichText::new(ui.say(measure.label())).size(13.0), |ui| {
                ui.label(measure.format(estimate.value));
                note(ui, measure.format_interval(estimate).unwrap_or_default());
            });
        });
        line.response.on_hover_text(ui.say(measure.definition()));
    }
}

fn openings(ui: &mut Ui, controls: &mut Controls, study: &Study, board: Params, players: Players) {
    let Some(players) = games_for(study, board, players) else { return };
    note(
        ui,
        ui.say(format!(
            "Black's score by first ball, {}. Click one to watch a game.",
            description(players)
        )),
    );
    let base = vec2(board.width() as f32, board.depth() as f32);
    let cell = (ui.available_width() / base.x).min(44.0);
    let (map, _) = ui.allocate_exact_size(cell * base, Sense::hover());
    for peg in board.pegs() {
        let Some(score) = study.opening_score(board, players, peg) else { continue };
        let corner = map.left_bottom() + vec2(peg.x() as f32, -(peg.y() as f32 + 1.0)) * cell;
        let (square, fill) = (
            Rect::from_min_size(corner, Vec2::splat(cell)),
            shade_colour(Shade::of_balance(score.value)),
        );
        let response = ui.interact(square, ui.id().with(peg), Sense::click());
        let name = format!("Opening on {peg}");
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
        let interval = Measure::BlackScore.format_interval(score).unwrap_or_default();
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(interval).clicked() {
            controls.send(watch(&name, study.game_opened_on(board, players, peg).as_ref()));
        }
        ui.painter().rect_filled(square.shrink(1.0), 4, fill);
        Lettering::new(percent(score.value), 11.0, fill.legible()).within(cell).paint(
            ui.painter(),
            square.center(),
            Align2::CENTER_CENTER,
        );
    }
}
