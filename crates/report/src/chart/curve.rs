//! How one board plays as effort doubles.

use pegline_engine::Level;
use pegline_lab::{
    Band, CURVE_PLAYERS, Contestant, Estimate, LEAST_EFFORT, Measure, Remedy, Study,
};
use pegline_rules::pegs::Params;

use super::PlotPoint;
use super::scale::{Scale, in_words};

/// The room beyond the first and the last point, in doublings.
const MARGIN: f64 = 0.5;

/// One measure against effort. Places run from 0 at the left or the bottom to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct CurveChart<'study> {
    /// The points of each of [`CURVE_PLAYERS`].
    pub lines: [Vec<PlotPoint<'study>>; 2],
    /// The named levels, each at its own effort.
    pub levels: Vec<PlotPoint<'study>>,
    /// How far along the testers stand.
    pub testers: Option<f64>,
    /// Each band, with where it starts and ends.
    pub bands: Vec<(Band, [f64; 2])>,
    /// Labels for the efforts.
    pub across: Vec<(f64, String)>,
    /// Labels for the measure.
    pub up: Vec<(f64, String)>,
}

impl<'study> CurveChart<'study> {
    /// The measures that have a chart.
    pub const MEASURES: [Measure; 3] = [Measure::BlackScore, Measure::Draws, Measure::Length];

    /// `None` if the board has no curve of that measure.
    pub fn new(study: &'study Study, board: Params, measure: Measure) -> Option<Self> {
        let doublings = |effort: f64| (effort / LEAST_EFFORT as f64).log2();
        let most = study.curve(board).map(|who| who.effort).max()?;
        let figure = |who| Some((who, measure.of(study, board, who)?));
        let figures: Vec<_> = study.contestants(board).filter_map(figure).collect();
        let span = figures.iter().map(|(who, _)| doublings(who.effort as f64)).fold(0.0, f64::max);
        let along =
            |effort: f64| ((doublings(effort) + MARGIN) / (span + 2.0 * MARGIN)).clamp(0.0, 1.0);
        let highest = figures.iter().map(|(_, it)| it.high).reduce(f64::max)?;
        let scale = Scale::reaching(measure, highest);
        let points = |kind| {
            let point = |&(who, figure): &(Contestant, Estimate)| PlotPoint {
                example: Remedy::Plain.example(study, board, who),
                across: along(who.effort as f64),
                up: scale.place(figure),
                text: format!("{who}: {}", in_words(measure, figure)),
            };
            figures.iter().filter(|(who, _)| who.kind == kind).map(point).collect::<Vec<_>>()
        };
        let starts = Band::ALL.map(|band| along(band.least_effort() as f64 / 2.0_f64.sqrt()));
        let bands = Band::ALL.into_iter().zip([
            [starts[0], starts[1]],
            [starts[1], starts[2]],
            [starts[2], 1.0],
        ]);
        let efforts = (0..).map(|step| LEAST_EFFORT << (2 * step)).take_while(|&it| it <= most);
        Some(Self {
            lines: CURVE_PLAYERS.map(points),
            levels: Level::ALL
                .into_iter()
                .flat_map(|it| points(Contestant::level(it, board).kind))
                .collect(),
            testers: study.testers_place(board).map(|place| along(place.effort)),
            bands: bands.filter(|(band, _)| band.least_effort() <= most).collect(),
            across: efforts
                .map(|effort| (along(effort as f64), pegline_lab::grouped(effort)))
                .collect(),
            up: scale.labels(),
        })
    }
}
