//! A chart's figures in their places, and in `draw` the shapes that show them.

mod curve;
mod document;
mod draw;
mod grid;
mod map;
mod plot;
mod scale;
mod shade;

use pegline_lab::{Chart, ChartKind, Ranking, Study};

pub use self::curve::CurveChart;
pub use self::document::chart_svg;
pub use self::grid::{GridCell, GridChart, GridRow};
pub use self::map::{LogScale, MapChart, MapDot};
pub use self::plot::{Plot, PlotPoint, PlotStyle, Series};
pub use self::shade::Shade;

/// All that it takes to draw a [`Chart`], apart from its words.
#[derive(Clone, Debug, PartialEq)]
pub enum ChartLayout<'study> {
    /// One board as effort doubles.
    Curve(CurveChart<'study>),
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
