//! The shortlist, and the n × m matrix as a heat map of one measure.

use bevy_egui::egui::{
    Align2, Checkbox, ComboBox, Rect, RichText, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, vec2,
};
use pegline_lab::{Measure, Source, percent};
use pegline_report::board_name;
use pegline_rules::pegs::Params;

use crate::viewer::model::Comparing;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::panel::widgets::{choose, heading, note, paint_text};
use crate::viewer::panel::{Screen, theme};

const CELL_HEIGHT: f32 = 58.0;
const AXIS: [f32; 2] = [48.0, 22.0];

/// A balance runs from White's colour through an even mid-tone to Black's.
pub(super) fn shade_colour(is_balance: bool, shade: f64) -> Rgb {
    const EVEN: Rgb = Rgb::hex(0x8b99a6);
    let lead = (2.0 * shade - 1.0) as f32;
    match is_balance {
        true if lead >= 0.0 => EVEN.mix(Rgb::hex(0x262b33), lead),
        true => EVEN.mix(palette::TEXT, -lead),
        false => palette::heat(shade as f32),
    }
}

impl Screen<'_> {
    pub(super) fn shortlist(&mut self, ui: &mut Ui) {
        let ranking = &self.model.comparison().ranking;
        ui.add_space(4.0);
        ui.heading("Which n and m make the best game?");
        if ranking.shortlist().is_empty() {
            ui.weak("Run the study: simulated players try every board, and the solver looks for forced wins.");
            return;
        }
        ui.columns(3, |columns| {
            for ((rank, standing), ui) in (1..).zip(ranking.shortlist()).zip(columns) {
                let (name, first) = (board_name(standing.board), percent(standing.comes_first));
                let response = self.tile(
                    ui,
                    ui.cursor().min,
                    vec2(ui.available_width(), 54.0),
                    standing.board,
                    theme::RAISED,
                    &format!("{rank}. {name}"),
                );
                let (rect, colour) =
                    (response.rect, if rank == 1 { palette::ACCENT } else { palette::TEXT });
                paint_text(
                    ui.painter(),
                    rect.min + vec2(10.0, 7.0),
                    Align2::LEFT_TOP,
                    &format!("{rank}.  {name}"),
                    (rect.width() / 11.5).min(17.0),
                    colour,
                    rect.width() - 14.0,
                );
                let odds = format!("first in {first} of resamples");
                paint_text(
                    ui.painter(),
                    rect.min + vec2(10.0, 32.0),
                    Align2::LEFT_TOP,
                    &odds,
                    12.0,
                    palette::DIM_TEXT,
                    rect.width() - 14.0,
                );
                response.on_hover_text(&standing.sentence);
            }
        });
        note(ui, &ranking.caveat);
    }

    pub(super) fn matrix(&mut self, ui: &mut Ui) {
        let comparison = self.model.comparison();
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| self.measure_choice(ui));
        note(ui, comparison.measure.definition());

        let sizes = (Params::MAX - Params::MIN + 1) as f32;
        let cell = vec2(((ui.available_width() - AXIS[0]) / sizes).clamp(20.0, 190.0), CELL_HEIGHT);
        let origin = ui.cursor().min + vec2(AXIS[0], AXIS[1]);
        let corner = |n: usize, m: usize| {
            origin + cell * vec2((n - Params::MIN) as f32, (m - Params::MIN) as f32)
        };
        for size in Params::MIN..=Params::MAX {
            let [above, beside] = [
                corner(size, Params::MIN) + vec2(cell.x / 2.0, -12.0),
                corner(Params::MIN, size) + vec2(-26.0, cell.y / 2.0),
            ];
            for (at, text) in [(above, format!("n = {size}")), (beside, format!("m = {size}"))] {
                paint_text(
                    ui.painter(),
                    at,
                    Align2::CENTER_CENTER,
                    &text,
                    13.0,
                    palette::DIM_TEXT,
                    60.0,
                );
            }
        }
        for board in Params::all() {
            self.matrix_cell(
                ui,
                board,
                Rect::from_min_size(corner(board.n(), board.m()), cell).shrink(2.0),
            );
        }
        ui.advance_cursor_after_rect(Rect::from_min_size(origin, cell * sizes));
    }

    fn measure_choice(&mut self, ui: &mut Ui) {
        let comparison = self.model.comparison();
        let (mut measure, source) = (comparison.measure, comparison.measure.source());
        ComboBox::from_id_salt("measure").selected_text(RichText::new(measure.label())).show_ui(
            ui,
            |ui| {
                for source in Source::ALL {
                    heading(ui, source.label());
                    for option in Measure::all().filter(|option| option.source() == source) {
                        ui.selectable_value(&mut measure, option, option.label())
                            .on_hover_text(option.definition());
                    }
                }
            },
        );
        if measure != comparison.measure {
            self.send(Comparing::Measure(measure));
        }
        if source != Source::Simulated {
            ui.weak(source.label());
        } else if let Some(players) =
            choose(ui, "Players", comparison.players, comparison.study.players(), |players| {
                super::board::played_by(players)
            })
        {
            self.send(Comparing::Players(players));
        }
    }

    fn matrix_cell(&mut self, ui: &mut Ui, board: Params, rect: Rect) {
        let comparison = self.model.comparison();
        let (study, measure) = (&comparison.study, comparison.measure);
        let estimate = measure.estimate(study, board, comparison.players);
        let fill = measure
            .shade(study, board, comparison.players)
            .map_or(palette::PANEL, |shade| shade_colour(measure.is_balance(), shade));
        let value = estimate.map_or("–".to_owned(), |estimate| measure.format(estimate.value));
        let response = self.tile(
            ui,
            rect.min,
            rect.size(),
            board,
            fill,
            &format!("{}: {value}", board_name(board)),
        );

        let line = |y: f32, text: &str, size: f32| {
            paint_text(
                ui.painter(),
                rect.center() + vec2(0.0, y),
                Align2::CENTER_CENTER,
                text,
                size,
                fill.legible(),
                rect.width(),
            )
        };
        line(-7.0, &value, 18.0);
        line(
            13.0,
            &estimate.and_then(|estimate| measure.format_interval(estimate)).unwrap_or_default(),
            11.5,
        );
        if let Some(proof) = study.proof(board) {
            if proof.forced_win().is_some() {
                paint_text(
                    ui.painter(),
                    rect.min + vec2(5.0, 4.0),
                    Align2::LEFT_TOP,
                    egui_phosphor::regular::TROPHY,
                    13.0,
                    palette::ACCENT,
                    20.0,
                );
            }
            response.on_hover_text(format!("{}\nProven: {proof}", board_name(board)));
        }
        let mut chosen = comparison.is_chosen(board);
        let tick = ui.place(
            Rect::from_min_size(rect.right_top() + vec2(-22.0, 0.0), vec2(22.0, 22.0)),
            Checkbox::without_text(&mut chosen),
        );
        tick.widget_info(|| {
            WidgetInfo::selected(
                WidgetType::Checkbox,
                true,
                chosen,
                format!("Choose {}", board_name(board)),
            )
        });
        self.wire(
            tick,
            "Choose this board for the charts and the presentation",
            Comparing::Choose(board),
        );
    }

    /// A coloured patch that stands for a board, and shows it when clicked.
    fn tile(
        &mut self,
        ui: &mut Ui,
        corner: bevy_egui::egui::Pos2,
        size: bevy_egui::egui::Vec2,
        board: Params,
        fill: Rgb,
        name: &str,
    ) -> bevy_egui::egui::Response {
        let response = ui.allocate_rect(Rect::from_min_size(corner, size), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
        let marked = self.model.comparison().inspected() == Some(board)
            || response.hovered()
            || response.has_focus();
        let outline = if marked {
            Stroke::new(2.0, palette::POINTER)
        } else {
            Stroke::new(1.0, theme::RAISED)
        };
        ui.painter().rect(response.rect, 7, fill, outline, StrokeKind::Inside);
        if response.clicked() {
            self.send(Comparing::Inspect(board));
        }
        response
    }
}
