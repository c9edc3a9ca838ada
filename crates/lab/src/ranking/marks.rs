//! A board's mark on each criterion, from any point of view.

use pegline_people::Sight;
use pegline_rules::pegs::Params;

use super::{Criterion, Weights};
use crate::measure::for_ranking;
use crate::{Audience, Estimate, Finding, Measure, Study};

/// A mark counts as no less than this, so that the boards which it sinks still have an order.
pub const LEAST_MARK: f64 = 0.01;

/// A value and its standard error.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mark {
    pub(super) value: f64,
    pub(super) error: f64,
}

impl From<Estimate> for Mark {
    fn from(estimate: Estimate) -> Self {
        Self { value: estimate.value, error: estimate.standard_error() }
    }
}

impl Mark {
    /// The weighted mean of marks whose errors are independent.
    fn blend(parts: impl IntoIterator<Item = (f64, Self)>) -> Option<Self> {
        let (mut total, mut sum, mut variance) = (0.0, 0.0, 0.0);
        for (weight, mark) in parts {
            total += weight;
            sum += weight * mark.value;
            variance += (weight * mark.error).powi(2);
        }
        (total > 0.0).then(|| Self { value: sum / total, error: variance.sqrt() / total })
    }

    /// Their weighted geometric mean, which no strength can buy back from a mark near zero.
    fn product(parts: impl IntoIterator<Item = (f64, Self)>) -> Option<Self> {
        let logarithm = |(weight, mark): (f64, Self)| {
            let value = mark.value.max(LEAST_MARK);
            // Near zero the slope overstates how far a mark can move.
            (weight, Self { value: value.ln(), error: (mark.error / value).min(1.0) })
        };
        let mean = Self::blend(parts.into_iter().map(logarithm))?;
        let value = mean.value.exp();
        Some(mean.gives(value, value))
    }

    /// A mark derived from this one, which changes `slope` times as fast.
    fn gives(self, value: f64, slope: f64) -> Self {
        Self { value: value.clamp(0.0, 1.0), error: slope * self.error }
    }
}

/// All the choices that a ranking rests on.
#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    pub(super) weights: [f64; 5],
    pub(super) wanted_length: f64,
    pub(super) shorter_is_fine: bool,
    pub(super) audience: Audience,
    /// How far the tree search is believed rather than the engine, from 0 to 1.
    pub(super) tree_share: f64,
    /// How well people are taken to see in depth.
    pub(super) sight: Sight,
}

impl From<Weights> for View {
    fn from(weights: Weights) -> Self {
        Self {
            weights: Criterion::ALL.map(|criterion| weights.of(criterion).into()),
            wanted_length: weights.wanted_length.into(),
            shorter_is_fine: weights.shorter_is_fine,
            audience: weights.audience,
            tree_share: 0.5,
            sight: Sight::Middling,
        }
    }
}

/// One measure of one board.
#[derive(Clone, Copy)]
struct Figures {
    /// By sight, by kind of player, and then by band.
    marks: [[[Option<Mark>; 3]; 2]; 3],
    has_people: bool,
}

/// What a board's marks are made of, gathered once so that thousands of views cost little.
pub(super) struct Entrant {
    pub(super) board: Params,
    finding: Option<Finding>,
    evenness: Figures,
    draws: Figures,
    skill: Figures,
    tension: [Figures; 3],
    length: Figures,
    /// By criterion, whether every board has a mark.
    counts: [bool; 5],
}

impl Entrant {
    /// The boards that have a mark.
    pub(super) fn all(study: &Study) -> Vec<Self> {
        Self::all_in(study, study.weights.into())
    }

    pub(super) fn all_in(study: &Study, view: View) -> Vec<Self> {
        let entrants = study.config.boards.iter().map(|&board| Self::new(study, board));
        let mut entrants: Vec<_> =
            entrants.filter(|it| it.mark(Criterion::Fair, view).is_some()).collect();
        // Scores can only be compared if they are made of the same things.
        let counts = Criterion::ALL.map(|of| entrants.iter().all(|it| it.mark(of, view).is_some()));
        entrants.iter_mut().for_each(|entrant| entrant.counts = counts);
        entrants
    }

    pub(super) fn new(study: &Study, board: Params) -> Self {
        let marked = |measure, mark: &dyn Fn(Mark) -> Mark| Figures {
            marks: Sight::ALL.map(|sight| {
                let figures = for_ranking(measure, study, board, sight);
                figures.map(|bands| bands.map(|figure| figure.map(|it| mark(it.into()))))
            }),
            has_people: study.config.has_people(),
        };
        let figures = |measure| marked(measure, &|figure| figure);
        // Band by band: a lead for Black in one must not cancel White's in another.
        let evenness = |score: Mark| {
            // Luck alone makes a lead, and more on a board that has fewer games.
            let luck = if study.config.has_curves() { score.error } else { 0.0 };
            let lead = ((score.value - 0.5).powi(2) - luck.powi(2)).max(0.0).sqrt();
            score.gives(1.0 - 2.0 * lead, 2.0)
        };
        Self {
            board,
            finding: study.proof(board).map(|proof| proof.finding),
            evenness: marked(Measure::BlackScore, &evenness),
            draws: figures(Measure::Draws),
            skill: figures(Measure::Skill),
            tension: [Measure::Suspense, Measure::Comebacks, Measure::LeadChanges].map(figures),
            length: figures(Measure::Length),
            counts: [true; 5],
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        matches!(self.finding, Some(Finding::Win { .. } | Finding::Draw))
    }

    pub(super) fn moves(&self, view: View) -> Option<f64> {
        mean(&self.length, view).map(|length| length.value)
    }

    /// The mean length of each kind of player's games.
    pub(super) fn lengths(&self, view: View) -> impl Iterator<Item = f64> {
        for_audience(&self.length, view).into_iter().flatten().map(|length| length.value)
    }

    pub(super) fn score(&self, view: View) -> Option<Mark> {
        let parts = view.weights.into_iter().zip(Criterion::ALL);
        Mark::product(parts.filter_map(|(weight, of)| Some((weight, self.mark(of, view)?))))
    }

    pub(super) fn mark(&self, criterion: Criterion, view: View) -> Option<Mark> {
        let unless_proven = |is_proven: bool, mark: Mark| {
            let factor = if is_proven { view.audience.despite_a_proof() } else { 1.0 };
            mark.gives(factor * mark.value, factor)
        };
        let mark = match criterion {
            Criterion::Fair => unless_proven(
                matches!(self.finding, Some(Finding::Win { .. })),
                mean(&self.evenness, view)?,
            ),
            Criterion::Decisive => {
                let draws = mean(&self.draws, view)?;
                unless_proven(
                    self.finding == Some(Finding::Draw),
                    draws.gives(1.0 - draws.value, 1.0),
                )
            }
            Criterion::Skill => {
                mean(&self.skill, view).map(|it| it.gives(2.0 * it.value - 1.0, 2.0))?
            }
            Criterion::Tense => {
                let parts = self.tension.iter().filter_map(|figures| mean(figures, view));
                Mark::blend(parts.map(|part| (1.0, part.gives(part.value, 1.0))))?
            }
            // Player by player: one's long games must not make up for the other's short ones.
            Criterion::Length => {
                let nearness = |length: Mark| {
                    let nearness = nearness(length.value, view);
                    length
                        .gives(nearness, if nearness < 1.0 { nearness / length.value } else { 0.0 })
                };
                believed(for_audience(&self.length, view).map(|it| it.map(nearness)), view)?
            }
        };
        self.counts[criterion as usize].then_some(mark)
    }
}

/// The shorter of `moves` and the wanted length, over the longer, unless shorter is fine.
pub(super) fn nearness(moves: f64, view: View) -> f64 {
    let shorter =
        if view.shorter_is_fine { view.wanted_length } else { moves.min(view.wanted_length) };
    shorter / moves.max(view.wanted_length)
}

fn mean(figures: &Figures, view: View) -> Option<Mark> {
    believed(for_audience(figures, view), view)
}

fn for_audience(figures: &Figures, view: View) -> [Option<Mark>; 2] {
    let by_player = figures.marks[view.sight as usize];
    by_player.map(|bands| Mark::blend(view.audience.weigh(bands, figures.has_people)))
}

/// A figure that only one kind of player has is theirs, however little they are believed.
fn believed(by_player: [Option<Mark>; 2], view: View) -> Option<Mark> {
    match by_player {
        [Some(search), Some(tree)] => {
            Mark::blend([(1.0 - view.tree_share, search), (view.tree_share, tree)])
        }
        [search, tree] => search.or(tree),
    }
}

pub(super) fn first(entrants: &[Entrant], view: View) -> Option<&Entrant> {
    in_order(entrants, view).first().map(|&(entrant, _)| entrant)
}

/// The boards that have a score, best first.
pub(super) fn in_order(entrants: &[Entrant], view: View) -> Vec<(&Entrant, Mark)> {
    let mut scored: Vec<_> = entrants.iter().filter_map(|it| Some((it, it.score(view)?))).collect();
    scored.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    scored
}
