//! Charts that set a few boards against each other.

use pegline_lab::{Band, Contestant, Estimate, Measure, Players, Remedy, Study, percent};
use pegline_rules::pegs::{Game, Params, RowKind};

use super::scale::{Scale, in_words};
use crate::{board_name, row_name};

/// The part of a category's width that each board takes.
const SLOT: f64 = 0.2;

/// A series for each board. Places run from 0 at the left or the bottom to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot<'study> {
    /// How the points are drawn.
    pub style: PlotStyle,
    /// Up to four. A board with no such figure is left out.
    pub series: Vec<Series<'study>>,
    /// Labels along the bottom.
    pub across: Vec<(f64, String)>,
    /// Labels up the side.
    pub up: Vec<(f64, String)>,
}

/// How the points of a [`Plot`] are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlotStyle {
    /// Each on its interval.
    Points,
    /// Joined from left to right.
    Lines,
    /// As the tops of bars.
    Bars {
        /// A share of the plot's.
        width: f64,
    },
}

/// One board's part of a [`Plot`].
#[derive(Clone, Debug, PartialEq)]
pub struct Series<'study> {
    /// The board's name.
    pub name: String,
    /// From left to right.
    pub points: Vec<PlotPoint<'study>>,
}

/// One figure of a [`Series`].
#[derive(Clone, Debug, PartialEq)]
pub struct PlotPoint<'study> {
    /// How far along.
    pub across: f64,
    /// How high it and the ends of its interval lie.
    pub up: Estimate,
    /// The figure in words: `casual: 64% (57–70%)`.
    pub text: String,
    /// A game behind it.
    pub example: Option<&'study Game>,
}

pub(super) fn by_players<'study>(
    study: &'study Study,
    boards: &[Params],
    measure: Measure,
) -> Option<Plot<'study>> {
    let mut everyone = study.players();
    everyone.retain(|&players| measure.applies_to(players));
    let remedy = Remedy::ALL.iter().find(|remedy| remedy.measure() == measure);
    by_category(study, boards, &everyone, measure, PlotStyle::Points, |board, players| {
        let example = match (remedy, players) {
            (Some(remedy), Players::Level(level)) => {
                remedy.example(study, board, Contestant::level(level, board))
            }
            _ => study.sample(board, players).and_then(|sample| sample.typical.as_ref()),
        };
        Some((measure.estimate(study, board, players)?, example))
    })
}

pub(super) fn by_band<'study>(
    study: &'study Study,
    boards: &[Params],
    measure: Measure,
) -> Option<Plot<'study>> {
    by_category(study, boards, &Band::ALL, measure, PlotStyle::Points, |board, band| {
        Some((measure.in_band(study, board, band)?, None))
    })
}

pub(super) fn rows<'study>(
    study: &'study Study,
    boards: &[Params],
    players: Players,
) -> Option<Plot<'study>> {
    let measures = [Measure::AxisWins, Measure::PlaneWins, Measure::SpaceWins];
    let style = PlotStyle::Bars { width: 0.85 * SLOT / measures.len() as f64 };
    let names = RowKind::ALL.map(row_name);
    by_category(study, boards, &names, measures[0], style, |board, name| {
        let kind = RowKind::ALL.into_iter().find(|&kind| row_name(kind) == name)?;
        let share = measures[kind.index()].estimate(study, board, players)?;
        Some((share, study.game_won_by(board, players, kind)))
    })
}

pub(super) fn lengths<'study>(
    study: &'study Study,
    boards: &[Params],
    players: Players,
) -> Option<Plot<'study>> {
    let longest = |&board: &Params| study.sample(board, players)?.length_percentile(100);
    let moves = Scale::reaching(Measure::Length, boards.iter().filter_map(longest).max()? as f64);
    let bare = |value| Estimate { value, low: value, high: value };
    let points = |board| {
        let sample = study.sample(board, players)?;
        let mut ended = 0.0;
        let point = |(length, &games): (usize, &u32)| {
            ended += f64::from(games);
            let share = ended / sample.outcomes.games() as f64;
            PlotPoint {
                across: moves.place(bare(length as f64)).value,
                up: bare(share),
                text: format!("by move {length}: {}", percent(share)),
                example: None,
            }
        };
        Some(sample.lengths[..=longest(&board)?].iter().enumerate().map(point).collect())
    };
    let series =
        |&board: &Params| Some(Series { name: board_name(study, board), points: points(board)? });
    Some(Plot {
        style: PlotStyle::Lines,
        series: boards.iter().filter_map(series).collect(),
        across: moves.labels(),
        up: [0.0, 0.5, 1.0].map(|share| (share, percent(share))).into(),
    })
}

/// The boards side by side within each category.
fn by_category<'study, Category: Copy + ToString>(
    study: &Study,
    boards: &[Params],
    categories: &[Category],
    measure: Measure,
    style: PlotStyle,
    figure: impl Fn(Params, Category) -> Option<(Estimate, Option<&'study Game>)>,
) -> Option<Plot<'study>> {
    let figure = &figure;
    let has_figure = |&board: &Params| categories.iter().any(|&it| figure(board, it).is_some());
    let boards = Vec::from_iter(boards.iter().copied().filter(has_figure));
    let all = boards.iter().flat_map(|&b| categories.iter().filter_map(move |&it| figure(b, it)));
    let scale = Scale::reaching(measure, all.map(|(it, _)| it.high).reduce(f64::max)?);
    let along = |place: usize, offset: f64| (place as f64 + 0.5 + offset) / categories.len() as f64;
    let series = |(index, &board): (usize, &Params)| {
        let offset = SLOT * (index as f64 - (boards.len() - 1) as f64 / 2.0);
        let point = |(place, &category): (usize, &Category)| {
            let (estimate, example) = figure(board, category)?;
            let text = format!("{}: {}", category.to_string(), in_words(measure, estimate));
            Some(PlotPoint {
                across: along(place, offset),
                up: scale.place(estimate),
                text,
                example,
            })
        };
        let points = categories.iter().enumerate().filter_map(point).collect();
        Series { name: board_name(study, board), points }
    };
    let names =
        categories.iter().enumerate().map(|(place, it)| (along(place, 0.0), it.to_string()));
    Some(Plot {
        style,
        series: boards.iter().enumerate().map(series).collect(),
        across: names.collect(),
        up: scale.labels(),
    })
}
