//! What a board's marks are made of, gathered once so that thousands of views cost little.

use pegline_people::Sight;
use pegline_rules::pegs::{Flaws, Params};
use pegline_toy::{Length, Sizes};

use super::card::{Card, View};
use super::mark::Mark;
use crate::measure::for_ranking;
use crate::{Audience, Band, Finding, Measure, Players, Size, Study, Weights};

/// One figure for each audience, and for each kind of player.
type Figure = [[Option<Mark>; 2]; 3];

/// At one sight in depth.
#[derive(Clone, Copy)]
struct Figures {
    evenness: Figure,
    draws: Figure,
    skill: Figure,
    tension: Figure,
    moves: Figure,
}

pub(super) struct Entrant {
    pub(super) board: Params,
    pub(super) flaws: Flaws,
    pub(super) tried_by: Band,
    finding: Option<Finding>,
    pub(super) balls: u16,
    /// Black's and White's.
    wins: [Figure; 2],
    /// By sight.
    figures: [Figures; 3],
}

impl Entrant {
    /// `None` if nobody but random players has played the board.
    pub(super) fn new(study: &Study, board: Params) -> Option<Self> {
        let surveyed = study.survey.of(board);
        if surveyed.is_some_and(|it| it.people.is_empty()) {
            return None;
        }
        let middling = Figures::new(study, board, Sight::Middling);
        let has_sights =
            surveyed.is_some_and(|it| it.people.len() > 1) || study.config.boards.contains(&board);
        let at = |sight| match has_sights && sight != Sight::Middling {
            true => Figures::new(study, board, sight),
            false => middling,
        };
        let wins = |measure| figure(measure, study, board, Sight::Middling, |it| it);
        Some(Self {
            board,
            flaws: board.flaws(),
            tried_by: study.tried_by(board),
            finding: study.proof(board).map(|proof| proof.finding),
            balls: Measure::Balls.value(study, board, Players::Average)? as u16,
            wins: [Measure::BlackWins, Measure::WhiteWins].map(wins),
            figures: Sight::ALL.map(at),
        })
    }

    pub(super) fn is_solved(&self) -> bool {
        matches!(self.finding, Some(Finding::Win { .. } | Finding::Draw))
    }

    pub(super) fn wins(&self, view: View) -> [f64; 2] {
        self.wins.each_ref().map(|it| believed(it, view).unwrap_or_default().value)
    }

    pub(super) fn size(&self, card: &Card, sizes: Sizes, weights: Weights) -> Size {
        Size {
            minutes: card.moves.value * f64::from(weights.seconds_a_move) / 60.0,
            balls: self.balls,
            base_mm: sizes.base(self.board).map(Length::as_mm).into_iter().fold(0.0, f64::max),
        }
    }

    /// Only the marks that `counted` names, if the audience's players have played the board.
    pub(super) fn card(&self, view: View, counted: [bool; 4]) -> Option<Card> {
        let figures = &self.figures[view.sight as usize];
        let unless_proven = |is_proven: bool, mark: Mark| {
            let factor = if is_proven { view.audience.despite_a_proof() } else { 1.0 };
            mark.gives(factor * mark.value, factor)
        };
        let (evenness, draws) =
            (believed(&figures.evenness, view)?, believed(&figures.draws, view)?);
        let marks = [
            Some(unless_proven(matches!(self.finding, Some(Finding::Win { .. })), evenness)),
            Some(unless_proven(
                self.finding == Some(Finding::Draw),
                draws.gives(1.0 - draws.value, 1.0),
            )),
            believed(&figures.skill, view).map(|it| it.gives(2.0 * it.value - 1.0, 2.0)),
            believed(&figures.tension, view),
        ];
        let marks = std::array::from_fn(|of| marks[of].filter(|_| counted[of]));
        Some(Card::new(marks, believed(&figures.moves, view)?, self.flaws.any()))
    }
}

impl Figures {
    fn new(study: &Study, board: Params, sight: Sight) -> Self {
        let plain = |measure| figure(measure, study, board, sight, |it| it);
        // Band by band: a lead for Black in one must not cancel White's in another.
        let evenness = |score: Mark| {
            // Luck alone makes a lead, and more on a board that has fewer games.
            let luck = if study.config.has_curves() { score.error } else { 0.0 };
            let lead = ((score.value - 0.5).powi(2) - luck.powi(2)).max(0.0).sqrt();
            score.gives(1.0 - 2.0 * lead, 2.0)
        };
        let parts = [Measure::Suspense, Measure::Comebacks, Measure::LeadChanges].map(plain);
        let tension = |audience: usize, player: usize| {
            let parts = parts.iter().filter_map(|part| part[audience][player]);
            Mark::blend(parts.map(|part| (1.0, part.gives(part.value, 1.0))))
        };
        Self {
            evenness: figure(Measure::BlackScore, study, board, sight, evenness),
            draws: plain(Measure::Draws),
            skill: plain(Measure::Skill),
            tension: std::array::from_fn(|audience| [0, 1].map(|player| tension(audience, player))),
            moves: plain(Measure::Length),
        }
    }
}

fn figure(
    measure: Measure,
    study: &Study,
    board: Params,
    sight: Sight,
    mark: impl Fn(Mark) -> Mark,
) -> Figure {
    let by_player = for_ranking(measure, study, board, sight);
    let by_player = by_player.map(|bands| bands.map(|it| it.map(|it| mark(it.into()))));
    std::array::from_fn(|audience| {
        let weigh = |bands| Audience::ALL[audience].weigh(bands, study.config.has_people());
        by_player.map(|bands| Mark::blend(weigh(bands)))
    })
}

/// A figure that only one kind of player has is theirs, however little they are believed.
fn believed(figure: &Figure, view: View) -> Option<Mark> {
    match figure[view.audience as usize] {
        [Some(search), Some(tree)] => {
            Mark::blend([(1.0 - view.tree_share, search), (view.tree_share, tree)])
        }
        [search, tree] => search.or(tree),
    }
}
