//! Every board by its minutes and its balls.

use pegline_lab::{Ranking, Standing, Study, or_shortlist};
use pegline_rules::pegs::Params;

use crate::board_name;

/// A board that scores this much less than the best is drawn as small as any.
const SPAN_OF_MERIT: f64 = 0.35;
/// The room beyond the outermost boards, as a factor.
const MARGIN: f64 = 1.2;

/// A dot for each board. Places run from 0 at the left or the bottom to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct MapChart {
    /// The best last, so that it is drawn on top.
    pub dots: Vec<MapDot>,
    /// The answer and the shortlist, with their names.
    pub marked: Vec<(MapDot, String)>,
    /// The far corner of the brief's region, which starts at the bottom left.
    pub corner: [f64; 2],
    /// The minutes along the bottom, and the balls up the side.
    pub scales: [LogScale; 2],
}

/// One board on a [`MapChart`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapDot {
    /// The board.
    pub board: Params,
    /// Along and up.
    pub at: [f64; 2],
    /// Whether it meets the whole brief.
    pub fits: bool,
    /// 1 for the score of the best board that fits, and down to 0 for much less.
    pub merit: f64,
}

/// An axis on which each doubling takes the same room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogScale {
    least: f64,
    most: f64,
}

impl MapChart {
    /// `None` if no board is ranked.
    pub fn new(study: &Study, ranking: &Ranking) -> Option<Self> {
        let figures = |it: &Standing| [it.size.minutes, it.size.balls.into()];
        let scale = |axis: usize| LogScale::over(ranking.all().iter().map(|it| figures(it)[axis]));
        let scales = [scale(0)?, scale(1)?];
        let best = ranking.all().first()?.score;
        let dot = |it: &Standing| MapDot {
            board: it.board,
            at: [0, 1].map(|axis| scales[axis].place(figures(it)[axis])),
            fits: it.fits,
            merit: (1.0 - (best - it.score) / SPAN_OF_MERIT).clamp(0.0, 1.0),
        };
        let marked = or_shortlist(&[], ranking).filter_map(|board| ranking.standing(board));
        let limits = [study.brief.max_minutes, study.brief.max_balls.map(f64::from)];
        Some(Self {
            dots: ranking.all().iter().rev().map(dot).collect(),
            marked: marked.map(|it| (dot(it), board_name(study, it.board))).collect(),
            corner: [0, 1].map(|axis| limits[axis].map_or(1.0, |most| scales[axis].place(most))),
            scales,
        })
    }
}

impl MapDot {
    /// From 1 to 3.5. Only the last few points of a score make a dot large.
    pub fn radius(self) -> f64 {
        1.0 + 2.5 * self.merit.powi(3)
    }
}

impl LogScale {
    fn over(figures: impl Iterator<Item = f64> + Clone) -> Option<Self> {
        let (least, most) = (figures.clone().reduce(f64::min)?, figures.reduce(f64::max)?);
        Some(Self { least: least.max(0.01) / MARGIN, most: most.max(0.01) * MARGIN })
    }

    /// Kept within the chart.
    pub fn place(self, figure: f64) -> f64 {
        ((figure / self.least).ln() / (self.most / self.least).ln()).clamp(0.0, 1.0)
    }

    /// The figure at a place.
    pub fn figure(self, place: f64) -> f64 {
        self.least * (self.most / self.least).powf(place)
    }

    /// The round figures on it.
    pub fn labels(self) -> Vec<(f64, String)> {
        let round = (0..5).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let round = round.map(f64::from).filter(|it| (self.least..=self.most).contains(it));
        round.map(|figure| (self.place(figure), figure.to_string())).collect()
    }
}
