//! The drawer that lists every turn, with the review's remarks.

use bevy_egui::egui::{Align2, Response, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use pegline_engine::{Annotation, Mistake, Review};
use pegline_rules::counted;
use pegline_rules::pegs::Game;

use super::reviewer::{MOVES, Reviewer, Reviewing};
use crate::viewer::games::pegs;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::stage::{Theatre, Transport, TurnLine};
use crate::viewer::widgets::{Controls, Lettering, list_row, long_list, note, split_line};

const ROW_HEIGHT: f32 = 24.0;

pub(crate) fn moves(ui: &mut Ui, controls: &mut Controls, theatre: &Theatre, reviewer: &Reviewer) {
    let script = theatre.stage().script();
    MOVES.title(ui, controls, &script.tally());
    if let Some((game, review)) = pegs::game(script).zip(reviewer.review(theatre)) {
        review_summary(ui, controls, game, review);
    }
    let current = theatre.stage().turns_begun().checked_sub(1);
    long_list(ui, "turns", ROW_HEIGHT, script.turns(), current, |ui, index| {
        let (number, mut line) = (index + 1, script.turn_line(index + 1));
        line.remark = line.remark.or_else(|| reviewer.mistake_at(theatre, number).map(remark));
        if turn(ui, line, number, current == Some(index)).clicked() {
            controls.send(Transport::Seek(script.step_after(number)));
        }
    });
}

fn review_summary(ui: &mut Ui, controls: &mut Controls, game: &Game, review: &Review) {
    if !review.is_complete() {
        note(ui, format!("Reviewing: {} of {} positions", review.searched, review.advantage.len()));
    }
    if let Some((win, from)) = game.win().zip(review.forced_from) {
        let (winner, slip) = (win.colour(), from - 1);
        let lost = format!("{} lost it on move {slip}. ", winner.opponent());
        let won = format!("{winner} had a proven win from move {from}.");
        // A proof may reach back further than the review could see.
        let link =
            ui.link(if review.annotations.iter().any(|mistake| mistake.move_number == slip) {
                lost + &won
            } else {
                won
            });
        controls.wire(link, "Go to the move before", Transport::Seek(slip));
    }
    if review.moves_after_end > 0 {
        ui.label(format!("They played on for {}.", counted(review.moves_after_end, "move")));
    }
    let mistakes = counted(review.annotations.len(), "mistake");
    split_line(ui, mistakes, |ui| {
        controls.button(
            ui,
            icon::ARROW_RIGHT,
            "Next",
            "Go to the next mistake",
            Reviewing::NextMistake,
        )
    });
    if !review.annotations.is_empty() {
        note(ui, breakdown(review));
    }
    ui.separator();
}

fn turn(ui: &mut Ui, line: TurnLine, number: usize, selected: bool) -> Response {
    let (remark, tint) = line.remark.unwrap_or((String::new(), palette::TEXT));
    let name = format!("{number}. {} {remark}", line.text);
    list_row(ui, ROW_HEIGHT, selected, name.trim_end(), |painter, rect| {
        let at = |x: f32| rect.left_center() + vec2(x, 0.0);
        let number = Lettering::new(number.to_string(), 13.0, palette::DIM_TEXT).within(30.0);
        number.paint(painter, at(24.0), Align2::RIGHT_CENTER);
        let indent = line.badge.map_or(34.0, |paint| {
            paint(painter, at(38.0));
            52.0
        });
        let ink = if line.is_ignored { palette::DIM_TEXT } else { palette::TEXT };
        let text = Lettering::new(line.text, 13.5, ink).within(110.0);
        let text = text.paint(painter, at(indent), Align2::LEFT_CENTER);
        if line.is_ignored {
            painter.hline(text.x_range(), text.center().y, Stroke::new(1.0, ink));
        }
        let remark = Lettering::new(remark, 12.5, tint).within(115.0);
        remark.paint(painter, rect.right_center(), Align2::RIGHT_CENTER);
    })
}

fn remark(mistake: &Annotation) -> (String, Rgb) {
    (format!("{} {}", mistake.kind, if mistake.proven { "??" } else { "?" }), palette::DANGER)
}

/// `2 missed wins, 1 blunder`
fn breakdown(review: &Review) -> String {
    let kinds = [Mistake::MissedWin, Mistake::MissedBlock, Mistake::Blunder];
    let counts = kinds.into_iter().filter_map(|kind| {
        let count = review.annotations.iter().filter(|mistake| mistake.kind == kind).count();
        (count > 0).then(|| counted(count, &kind.to_string()))
    });
    counts.collect::<Vec<_>>().join(", ")
}
