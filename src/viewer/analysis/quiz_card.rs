//! The puzzle's question and answer, over the board.

use std::collections::BTreeMap;

use bevy_egui::egui::{RichText, Stroke, Ui};
use egui_phosphor::regular as icon;
use pegline_report::row_name;

use super::quiz::{Quiz, Quizzing};
use crate::viewer::palette;
use crate::viewer::widgets::{Controls, Voiced, note, theme, tinted};

const MOST_TALLIES: usize = 6;

pub(crate) fn missed_wins_button(ui: &mut Ui, controls: &mut Controls) {
    let tip = "Try to see the rows that the players of the listed games did not";
    controls.button(
        ui,
        icon::PUZZLE_PIECE,
        "The missed wins as puzzles",
        tip,
        Quizzing::MissedWins,
    );
}

pub(crate) fn quiz_card(ui: &mut Ui, controls: &mut Controls, quiz: &Quiz) {
    let (Some(puzzle), attempt, count) = (quiz.puzzle(), &quiz.attempt, quiz.puzzles.len()) else {
        return;
    };
    theme::card().stroke(Stroke::new(1.5, palette::POINTER)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let place = format!("{}, move {}", puzzle.game_name, puzzle.position.move_count() + 1);
        note(
            ui,
            if count > 1 {
                format!("Puzzle {} of {count}  ·  {place}", quiz.index + 1)
            } else {
                place
            },
        );
        ui.label(RichText::new(ui.say(puzzle.task())).font(theme::bold(18.0)));
        match &attempt.grade {
            _ if attempt.waiting.is_some() => ui.weak("The computer is thinking…"),
            Some(grade) if grade.is_right => {
                ui.label(tinted(ui.say(&grade.words), palette::ADVICE))
            }
            Some(grade) => ui.label(tinted(ui.say(&grade.words), palette::DANGER)),
            None if attempt.is_revealed => {
                ui.label(tinted("It is marked in green.", palette::ADVICE))
            }
            None => ui.weak("Click a peg."),
        };
        ui.horizontal_wrapped(|ui| {
            if quiz.index + 1 < count {
                controls.toggle(ui, attempt.is_solved(), "Next puzzle", "Go on", Quizzing::Next);
            }
            if !attempt.is_solved() && !attempt.is_revealed {
                controls.text_button(ui, "Show me", "Give this one up", Quizzing::Reveal);
            }
            controls.text_button(ui, "See the game", "Leave the puzzles", Quizzing::Leave);
        });
        if count > 1 {
            tallies(ui, quiz);
        }
    });
}

/// How hard the rows have been to see, on each board.
fn tallies(ui: &mut Ui, quiz: &Quiz) {
    let mut boards = BTreeMap::<_, BTreeMap<_, [usize; 2]>>::new();
    for (puzzle, first_try) in &quiz.puzzles {
        if let Some((is_seen, kind)) = first_try.and_then(|it| Some((it, puzzle.row_kind()?))) {
            let [seen, tried] =
                boards.entry(puzzle.position.params()).or_default().entry(kind).or_default();
            (*seen, *tried) = (*seen + usize::from(is_seen), *tried + 1);
        }
    }
    for (board, kinds) in boards.into_iter().take(MOST_TALLIES) {
        let kinds = kinds
            .into_iter()
            .map(|(kind, [seen, tried])| format!("{}s {seen} of {tried}", row_name(kind)));
        note(ui, format!("Seen at the first try on {board}: {}", Vec::from_iter(kinds).join(", ")));
    }
}
