//! The drawer that lists every turn, with the review's remarks.

use bevy_egui::egui::{Align2, Painter, Rect, Response, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use pegline_engine::{Annotation, Mistake, Review};
use pegline_rules::counted;
use pegline_rules::pegs::Game;

use super::candidates::candidates;
use super::reviewer::{MOVES, Reviewer, Reviewing};
use super::valuer::Valuer;
use crate::viewer::games::pegs;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::stage::{Theatre, Transport, TurnLine, step_by_wheel};
use crate::viewer::variations::{Exploring, Row};
use crate::viewer::widgets::{
    Controls, Lettering, Voiced, list_row, note, split_line, stepped_list,
};

const ROW_HEIGHT: f32 = 24.0;
const INDENT: f32 = 11.0;
/// Deeper variations stand no further to the right.
const MOST_INDENTS: usize = 5;

/// What the drawer shows.
#[derive(Clone, Copy)]
pub(crate) struct Listing<'a> {
    pub(crate) theatre: &'a Theatre,
    pub(crate) reviewer: &'a Reviewer,
    pub(crate) valuer: &'a Valuer,
    /// For a game that has a tree.
    pub(crate) rows: Option<&'a [Row]>,
}

/// `tools` are those for a tree.
pub(crate) fn moves(
    ui: &mut Ui,
    controls: &mut Controls,
    listing: Listing,
    tools: impl FnOnce(&mut Ui, &mut Controls),
) {
    let Listing { theatre, reviewer, valuer, rows } = listing;
    let script = theatre.stage().script();
    MOVES.title(ui, controls, &script.tally());
    if rows.is_some() {
        tools(ui, controls);
        ui.separator();
    }
    if let Some(game) = pegs::game(script) {
        if let Some(review) = reviewer.review(theatre.stage()) {
            review_summary(ui, controls, game, review, rows.is_some());
        }
        if valuer.is_on() {
            candidates(ui, controls, theatre, valuer.found(theatre));
        }
    }
    step_by_wheel(ui, controls, theatre.stage(), ui.available_rect_before_wrap());
    match rows {
        Some(rows) => tree(ui, controls, listing, rows),
        None => one_line(ui, controls, listing),
    }
}

fn one_line(ui: &mut Ui, controls: &mut Controls, Listing { theatre, reviewer, .. }: Listing) {
    let (script, current) =
        (theatre.stage().script(), theatre.stage().turns_begun().checked_sub(1));
    stepped_list(ui, "turns", ROW_HEIGHT, script.turns(), current, |ui, index| {
        let (number, mut line) = (index + 1, script.turn_line(index + 1));
        line.remark =
            line.remark.or_else(|| reviewer.mistake_at(theatre.stage(), number).map(remark));
        if turn(ui, line, number, current == Some(index), None).clicked() {
            controls.send(Transport::Seek(script.step_after(number)));
        }
    });
}

fn tree(
    ui: &mut Ui,
    controls: &mut Controls,
    Listing { theatre, reviewer, .. }: Listing,
    rows: &[Row],
) {
    let step = theatre.stage().playhead().step();
    let current = rows.iter().position(|row| row.is_on_stage && row.number == step);
    stepped_list(ui, "turns", ROW_HEIGHT, rows.len(), current, |ui, index| {
        let row = &rows[index];
        let mut line = pegs::move_line(
            row.ball,
            row.number,
            row.winning_move,
            pegs::board(theatre.stage()).rules(),
        );
        let mistake = reviewer.mistake_at(theatre.stage(), row.number).filter(|_| row.is_on_stage);
        let folded = || (format!("{} {} more", icon::CARET_RIGHT, row.folded), palette::VARIATION);
        line.remark = line.remark.or(mistake.map(remark)).or((row.folded > 0).then(folded));
        if turn(ui, line, row.number, current == Some(index), Some(row)).clicked() {
            controls.send(Exploring::Go(index));
        }
    });
}

fn review_summary(
    ui: &mut Ui,
    controls: &mut Controls,
    game: &Game,
    review: &Review,
    has_tree: bool,
) {
    if !review.is_complete() {
        note(ui, format!("Reviewing: {} of {} positions", review.searched, review.advantage.len()));
    }
    if let Some((win, from)) = game.win().zip(review.forced_from) {
        let (winner, slip) = (win.colour(), from - 1);
        let lost = ui.say(format!("{} lost it on move {slip}. ", winner.opponent()));
        let won = ui.say(format!("{winner} had a proven win from move {from}."));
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
        );
        if has_tree && review.is_complete() && !review.annotations.is_empty() {
            let tip = "Write the findings into the game, as notes and variations";
            controls.icon_button(ui, icon::PENCIL_LINE, tip, Reviewing::Write);
        }
    });
    if !review.annotations.is_empty() {
        note(ui, breakdown(review));
    }
    ui.separator();
}

fn turn(ui: &mut Ui, line: TurnLine, number: usize, selected: bool, row: Option<&Row>) -> Response {
    let (remark, tint) = line.remark.unwrap_or((String::new(), palette::TEXT));
    let depth = row.map_or(0, |row| row.depth);
    let name =
        format!("{}{number}. {} {remark}", if depth > 0 { "Variation " } else { "" }, line.text);
    list_row(ui, ROW_HEIGHT, selected, name.trim_end(), |painter, rect| {
        let indents = depth.min(MOST_INDENTS);
        let at = |x: f32| rect.left_center() + vec2(x + indents as f32 * INDENT, 0.0);
        branches(painter, rect, indents, row.is_some_and(|row| row.starts_variation));
        let number = Lettering::new(number.to_string(), 13.0, palette::DIM_TEXT).within(30.0);
        number.paint(painter, at(24.0), Align2::RIGHT_CENTER);
        let indent = line.badge.map_or(34.0, |paint| {
            paint(painter, at(38.0));
            52.0
        });
        let ink = match (line.is_ignored, depth) {
            (true, _) => palette::DIM_TEXT,
            (false, 0) => palette::TEXT,
            (false, _) => palette::VARIATION,
        };
        let text = Lettering::new(line.text, 13.5, ink).within(110.0);
        let text = text.paint(painter, at(indent), Align2::LEFT_CENTER);
        if line.is_ignored {
            painter.hline(text.x_range(), text.center().y, Stroke::new(1.0, ink));
        }
        let sign = if row.is_some_and(|row| row.has_note) { icon::NOTE } else { "" };
        let sign = Lettering::new(sign, 13.0, palette::POINTER);
        let sign = sign.paint(painter, text.right_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER);
        let remark = Lettering::new(remark, 12.5, tint).within(rect.right() - sign.right() - 4.0);
        remark.paint(painter, rect.right_center(), Align2::RIGHT_CENTER);
    })
}

/// A rail for each variation that the row is in, with a twig where the innermost starts.
fn branches(painter: &Painter, rect: Rect, count: usize, starts: bool) {
    let stroke = Stroke::new(1.0, palette::VARIATION.mix(palette::PANEL, 0.35));
    for level in 1..=count {
        let x = rect.left() + level as f32 * INDENT - 6.0;
        painter.vline(x, rect.y_range(), stroke);
        if starts && level == count {
            painter.hline(x..=x + 9.0, rect.center().y, stroke);
        }
    }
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
