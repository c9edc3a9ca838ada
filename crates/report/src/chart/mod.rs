//! Charts, laid out once for the report and the window to draw alike.

mod curve;
pub(crate) mod draw;
mod grid;
mod map;
mod plot;
mod scale;

use pegline_lab::{Chart, ChartKind, Ranking, Study};

pub use self::curve::{CurveChart, CurvePoint};
pub use self::grid::{GridCell, GridChart, GridRow, Shade};
pub use self::map::{LogScale, MapChart, MapDot};
pub use self::plot::{Plot, PlotPoint, PlotStyle, Series};
use crate::ChartWords;

/// All that it takes to draw a [`Chart`], apart from its words.
#[derive(Clone, Debug, PartialEq)]
pub enum ChartLayout<'study> {
    /// One board as effort doubles.
    Curve(CurveChart),
    /// Several boards against each other.
    Plot(Plot<'study>),
    /// A heat map.
    Grid(GridChart),
    /// Every board.
    Map(MapChart),
}

impl<'study> ChartLayout<'study> {
    /// `None` if the study has no figure for it. `ranking` is the study's own.
    pub fn new(study: &'study Study, ranking: &Ranking, chart: &Chart) -> Option<Self> {
        let (boards, players) = (chart.shown(study, ranking), chart.players(study, ranking));
        let first = boards.first().copied();
        match chart.kind {
            ChartKind::Curve(measure) => CurveChart::new(study, first?, measure).map(Self::Curve),
            ChartKind::ByPlayers(measure) => {
                plot::by_players(study, &boards, measure).map(Self::Plot)
            }
            ChartKind::ByBand(measure) => plot::by_band(study, &boards, measure).map(Self::Plot),
            ChartKind::Map => MapChart::new(study, ranking).map(Self::Map),
            ChartKind::Lengths(_) => plot::lengths(study, &boards, players?).map(Self::Plot),
            ChartKind::Rows(_) => plot::rows(study, &boards, players?).map(Self::Plot),
            ChartKind::Openings(_) => grid::openings(study, first?, players?).map(Self::Grid),
            ChartKind::Remedies => grid::remedies(study, first?).map(Self::Grid),
            ChartKind::Matrix(measure, _) => grid::matrix(study, measure, players).map(Self::Grid),
        }
    }
}

/// A chart as an SVG document with its title, legend and explanation, or `None` if the study has
/// no figure for it.
pub fn chart_svg(study: &Study, chart: &Chart) -> Option<String> {
    let ranking = study.ranking();
    let drawing = draw::drawing(&ChartLayout::new(study, &ranking, chart)?);
    Some(
        crate::Voice::of(study)
            .say_in_markup(drawing.document(&chart.title(study, &ranking), &chart.explanation())),
    )
}
