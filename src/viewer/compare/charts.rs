//! Charts that set the chosen boards against each other.

use bevy_egui::egui::Ui;
use egui_plot::{
    Bar, BarChart, GridInput, GridMark, Line, LineStyle, MarkerShape, Plot, PlotUi, Points,
};
use pegline_lab::{Contestant, Measure, Players, Remedy, Source, Study};
use pegline_rules::pegs::{Params, RowKind};

use super::board::games_for;
use super::state::Comparison;
use super::watch::watch;
use crate::viewer::action::Effects;
use crate::viewer::palette::{self, Rgb};
use crate::viewer::widgets::{Controls, heading, note, tinted};

/// Each board has a colour, a marker, the marker as text, and a line of its own.
const STYLES: [(Rgb, MarkerShape, &str, LineStyle); 4] = [
    (palette::POINTER, MarkerShape::Circle, "●", LineStyle::Solid),
    (palette::DANGER, MarkerShape::Square, "■", LineStyle::Dashed { length: 8.0 }),
    (palette::ADVICE, MarkerShape::Diamond, "◆", LineStyle::Dotted { spacing: 4.0 }),
    (palette::TEXT, MarkerShape::Up, "▲", LineStyle::Dashed { length: 3.0 }),
];

/// In a narrower chart the names of the players run into each other.
const NARROWEST: f32 = 320.0;

struct Charts<'a> {
    study: &'a Study,
    boards: Vec<Params>,
    players: Players,
}

pub(super) fn charts(ui: &mut Ui, controls: &mut Controls, comparison: &Comparison) {
    let boards: Vec<_> = comparison.compared().into_iter().take(STYLES.len()).collect();
    ui.horizontal_wrapped(|ui| {
        for (&board, (colour, _, marker, _)) in boards.iter().zip(STYLES) {
            ui.label(tinted(format!("{marker} {}  ", pegline_report::board_name(board)), colour));
        }
    });
    note(
        ui,
        "The boards ticked under All boards, or else the shortlist. Click a point or a bar to watch a game.",
    );
    let charts = Charts { study: comparison.study(), boards, players: comparison.players };
    // Proofs and the testers' own measures do not vary by level, so they make no such chart.
    let varies = |measure: &Measure| measure.source() == Source::Simulated;
    let chosen = Some(comparison.measure).filter(varies);
    let second = chosen.filter(|&measure| measure != Measure::BlackScore).unwrap_or(Measure::Skill);
    let count = if ui.available_width() < 2.0 * NARROWEST { 1 } else { 2 };
    ui.columns(count, |columns| {
        controls.send(charts.by_players(&mut columns[0], Measure::BlackScore));
        controls.send(charts.by_players(&mut columns[count - 1], second));
        charts.lengths(&mut columns[0]);
        controls.send(charts.rows(&mut columns[count - 1]));
    });
}

impl Charts<'_> {
    /// Side by side within one category of the x axis.
    fn offset(&self, index: usize) -> f64 {
        (index as f64 - (self.boards.len() - 1) as f64 / 2.0) * 0.2
    }

    /// The category and the board under a click.
    fn clicked(&self, plot: &PlotUi) -> Option<(usize, Params)> {
        let x = plot.pointer_coordinate().filter(|_| plot.response().clicked())?.x;
        let distance = |index: usize| (x - x.round() - self.offset(index)).abs();
        let nearest =
            (0..self.boards.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))?;
        Some((x.round() as usize, self.boards[nearest]))
    }

    fn game_behind(&self, measure: Measure, board: Params, players: Players) -> Effects {
        let remedy = Remedy::ALL.iter().find(|remedy| remedy.measure() == measure);
        let game = match (remedy, players) {
            (Some(remedy), Players::Level(level)) => {
                remedy.example(self.study, board, Contestant::level(level, board))
            }
            _ => self.study.sample(board, players).and_then(|sample| sample.typical.as_ref()),
        };
        watch(&format!("A game of {}", players.description()), game)
    }

    fn by_players(&self, ui: &mut Ui, measure: Measure) -> Effects {
        let everyone = self.study.players();
        let plot = categories(
            frame(ui, measure.label()),
            everyone.iter().map(Players::to_string).collect(),
        );
        let shown = plot.y_axis_formatter(|mark, _| measure.format(mark.value)).show(ui, |plot| {
            for ((index, &board), (colour, marker, ..)) in
                self.boards.iter().enumerate().zip(STYLES)
            {
                for (place, &players) in everyone.iter().enumerate() {
                    let Some(estimate) = measure.estimate(self.study, board, players) else {
                        continue;
                    };
                    let x = place as f64 + self.offset(index);
                    plot.line(
                        Line::new("", vec![[x, estimate.low], [x, estimate.high]]).color(colour),
                    );
                    plot.points(
                        Points::new("", vec![[x, estimate.value]])
                            .shape(marker)
                            .radius(4.0)
                            .color(colour),
                    );
                }
            }
            self.clicked(plot)
        });
        let clicked = shown.inner.and_then(|(place, board)| Some((board, *everyone.get(place)?)));
        clicked.map_or(Effects::NONE, |(board, players)| self.game_behind(measure, board, players))
    }

    fn lengths(&self, ui: &mut Ui) {
        let players =
            self.boards.first().and_then(|&board| games_for(self.study, board, self.players));
        let Some(players) = players else { return };
        let plot =
            frame(ui, &format!("Games over by each move: {players}")).include_x(0.0).include_y(0.0);
        plot.y_axis_formatter(|mark, _| pegline_lab::percent(mark.value)).show(ui, |plot| {
            for (&board, (colour, _, _, style)) in self.boards.iter().zip(STYLES) {
                let Some(sample) = self.study.sample(board, players) else { continue };
                let longest = sample.lengths.iter().rposition(|&games| games > 0).unwrap_or(0);
                let over = sample.lengths[..=longest].iter().scan(0.0, |over, &games| {
                    *over += f64::from(games) / sample.outcomes.games().max(1) as f64;
                    Some(*over)
                });
                let points: Vec<_> =
                    over.enumerate().map(|(length, over)| [length as f64, over]).collect();
                plot.line(Line::new("", points).color(colour).style(style).width(2.0));
            }
        });
    }

    fn rows(&self, ui: &mut Ui) -> Effects {
        let kinds = [Measure::AxisWins, Measure::PlaneWins, Measure::SpaceWins];
        let names = RowKind::ALL.map(|kind| kind.to_string().replace(" diagonal", "")).to_vec();
        let plot = categories(frame(ui, &format!("Winning rows by kind: {}", self.players)), names)
            .include_y(0.0);
        let shown =
            plot.y_axis_formatter(|mark, _| pegline_lab::percent(mark.value)).show(ui, |plot| {
                for ((index, &board), (colour, ..)) in self.boards.iter().enumerate().zip(STYLES) {
                    let shares = kinds
                        .map(|kind| kind.value(self.study, board, self.players).unwrap_or(0.0));
                    let bars = (0..).zip(shares).map(|(place, share)| {
                        Bar::new(f64::from(place) + self.offset(index), share)
                            .width(0.17)
                            .fill(colour)
                    });
                    plot.bar_chart(BarChart::new("", bars.collect()).color(colour));
                }
                self.clicked(plot)
            });
        let clicked =
            shown.inner.and_then(|(place, board)| Some((board, *RowKind::ALL.get(place)?)));
        clicked.map_or(Effects::NONE, |(board, kind)| {
            watch(
                &format!("Winning row: {kind}"),
                self.study.game_won_by(board, self.players, kind),
            )
        })
    }
}

fn frame<'a>(ui: &mut Ui, title: &str) -> Plot<'a> {
    heading(ui, title);
    let still = Plot::new(title.to_owned())
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false);
    still
        .y_grid_spacer(round_marks)
        .height(220.0)
        .show_x(false)
        .show_y(false)
        .show_grid([false, true])
        .y_axis_min_width(36.0)
}

/// Two to five round values. They claim a wide step, since labels fade as their step narrows.
fn round_marks(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    let least = (high - low) / 5.0;
    let power = 10.0_f64.powf(least.log10().floor());
    let step =
        [1.0, 2.0, 5.0, 10.0].map(|factor| factor * power).into_iter().find(|&step| step >= least);
    let Some(step) = step else { return Vec::new() };
    let values = (0..=5).map(|index| ((low / step).ceil() + f64::from(index)) * step);
    let mark = |value: f64| GridMark { value: value.abs(), step_size: 0.4 * (high - low) };
    values.filter(|&value| (0.0..=high).contains(&value)).map(mark).collect()
}

fn categories(plot: Plot<'_>, names: Vec<String>) -> Plot<'_> {
    let count = names.len();
    plot.include_x(-0.5)
        .include_x(count as f64 - 0.5)
        .x_grid_spacer(move |_| {
            (0..count).map(|place| GridMark { value: place as f64, step_size: 10.0 }).collect()
        })
        .x_axis_formatter(move |mark, _| {
            names.get(mark.value as usize).cloned().unwrap_or_default()
        })
}
