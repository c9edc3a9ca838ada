//! The right drawer: every move with its mistakes, or every spell with its points.

use bevy_egui::egui::{Align2, RichText, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use pegline_engine::{Annotation, Mistake, Review};
use pegline_rules::pegs::{Cell, Colour, Game};

use super::widgets::{Lettering, list_row, long_list, note, paint_ball, split_line};
use super::{Screen, theme};
use crate::viewer::model::{Action, Drawer, Script, Storm, Transport, counted};
use crate::viewer::palette::{self, Rgb};

const ROW_HEIGHT: f32 = 24.0;

impl Screen<'_> {
    pub(super) fn moves(&mut self, ui: &mut Ui) {
        match self.model.stage().script() {
            Script::Pegs(game) => self.move_list(ui, game),
            Script::Blizzard(storm) => self.spell_list(ui, storm),
        }
    }

    pub(super) fn drawer_title(&mut self, ui: &mut Ui, title: &str, drawer: Drawer) {
        split_line(ui, RichText::new(title).font(theme::bold(15.0)), |ui| {
            self.icon_button(ui, icon::X, "Close", drawer)
        });
    }

    fn move_list(&mut self, ui: &mut Ui, game: &Game) {
        self.drawer_title(ui, &counted(game.move_count(), "move"), Drawer::Moves);
        if let Some(review) = self.model.review() {
            self.review_summary(ui, game, review);
        }
        let won_on = game.win().map_or(usize::MAX, |win| win.move_number());
        self.turn_list(ui, |screen, number| {
            let mistake = screen.model.mistake_at(number);
            let remark = match mistake {
                _ if number == won_on => ("wins".to_owned(), palette::ACCENT),
                _ if number > won_on => ("ignored".to_owned(), palette::DIM_TEXT),
                Some(mistake) => (format!("{} {}", mistake.kind, mark(mistake)), palette::DANGER),
                None => (String::new(), palette::TEXT),
            };
            let colour = Some(Colour::of_move(number));
            Line {
                colour,
                text: game.balls()[number - 1].to_string(),
                remark,
                struck_out: number > won_on,
            }
        });
    }

    fn review_summary(&mut self, ui: &mut Ui, game: &Game, review: &Review) {
        if !review.is_complete() {
            note(
                ui,
                format!("Reviewing: {} of {} positions", review.searched, review.advantage.len()),
            );
        }
        if let Some((win, from)) = game.win().zip(review.forced_from) {
            let (winner, slip) = (win.colour(), from - 1);
            let lost = format!("{} lost it on move {slip}. ", winner.opponent());
            let won = format!("{winner} had a proven win from move {from}.");
            // A proof may reach back further than the review could see.
            let link =
                ui.link(if self.model.mistake_at(slip).is_some() { lost + &won } else { won });
            self.wire(link, "Go to the move before", Transport::Seek(slip));
        }
        if review.moves_after_end > 0 {
            ui.label(format!("They played on for {}.", counted(review.moves_after_end, "move")));
        }
        let mistakes = counted(review.annotations.len(), "mistake");
        split_line(ui, mistakes, |ui| {
            self.button(
                ui,
                icon::ARROW_RIGHT,
                "Next",
                "Go to the next mistake",
                Action::NextMistake,
            )
        });
        if !review.annotations.is_empty() {
            note(ui, breakdown(review));
        }
        ui.separator();
    }

    fn spell_list(&mut self, ui: &mut Ui, storm: &Storm) {
        let game = storm.game();
        self.drawer_title(
            ui,
            &format!("{}, score {}", counted(game.spells().len(), "spell"), game.score()),
            Drawer::Moves,
        );
        self.turn_list(ui, |_, number| {
            let tally = &game.tallies()[number - 1];
            let remark = match tally.waves {
                0 => ("0".to_owned(), palette::DIM_TEXT),
                waves => {
                    (format!("{}   +{}", counted(waves, "wave"), tally.points()), palette::ACCENT)
                }
            };
            Line {
                colour: None,
                text: game.spells()[number - 1].to_string(),
                remark,
                struck_out: false,
            }
        });
    }

    fn turn_list(&mut self, ui: &mut Ui, line: impl Fn(&Self, usize) -> Line) {
        let stage = self.model.stage();
        let current = stage.turns_begun().checked_sub(1);
        long_list(ui, "turns", ROW_HEIGHT, stage.script().turns(), current, |ui, index| {
            if line(self, index + 1).show(ui, index + 1, current == Some(index)) {
                self.send(Transport::Seek(stage.script().step_after(index + 1)));
            }
        });
    }
}

struct Line {
    colour: Option<Colour>,
    text: String,
    remark: (String, Rgb),
    struck_out: bool,
}

impl Line {
    /// Says whether it was clicked.
    fn show(self, ui: &mut Ui, number: usize, selected: bool) -> bool {
        let name = format!("{number}. {} {}", self.text, self.remark.0);
        let response = list_row(ui, ROW_HEIGHT, selected, name.trim_end(), |painter, rect| {
            let at = |x: f32| rect.left_center() + vec2(x, 0.0);
            Lettering::new(number.to_string(), 13.0, palette::DIM_TEXT).within(30.0).paint(
                painter,
                at(24.0),
                Align2::RIGHT_CENTER,
            );
            if let Some(colour) = self.colour {
                paint_ball(painter, at(38.0), 5.5, colour);
            }
            let ink = if self.struck_out { palette::DIM_TEXT } else { palette::TEXT };
            let left = at(if self.colour.is_some() { 52.0 } else { 34.0 });
            let text = Lettering::new(&self.text, 13.5, ink).within(110.0).paint(
                painter,
                left,
                Align2::LEFT_CENTER,
            );
            if self.struck_out {
                painter.hline(text.x_range(), text.center().y, Stroke::new(1.0, ink));
            }
            Lettering::new(&self.remark.0, 12.5, self.remark.1).within(115.0).paint(
                painter,
                rect.right_center(),
                Align2::RIGHT_CENTER,
            );
        });
        response.clicked()
    }
}

fn mark(mistake: &Annotation) -> &'static str {
    if mistake.proven { "??" } else { "?" }
}

/// The mistake in a sentence. `better` is where the better ball would land.
pub(super) fn explain(mistake: &Annotation, better: Cell) -> String {
    let mover = Colour::of_move(mistake.move_number);
    let deed = match mistake.kind {
        Mistake::MissedWin => "misses a win at",
        Mistake::MissedBlock => "fails to block at",
        _ => "blunders; better was",
    };
    let basis = if mistake.proven { "proven" } else { "estimated" };
    format!("{mover} {deed} {better}, marked in green ({basis}).")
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
