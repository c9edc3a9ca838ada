//! All the boards that can be ranked.

use std::collections::BTreeSet;

use pegline_rules::pegs::Params;
use pegline_toy::Sizes;

use super::card::{Card, View, Wish};
use super::entrant::Entrant;
use super::mark::Mark;
use crate::{Audience, Breach, Brief, Study, Survey, Weights};

/// A study's figures, ready to be [ranked](Field::rank) by any brief and any weights.
pub struct Field {
    /// In the boards' order, which settles equal scores.
    entrants: Vec<Entrant>,
    /// For each audience, the marks that every board has. Scores can only be compared if they are
    /// made of the same things.
    counted: [[bool; 4]; 3],
}

/// A board from one point of view.
#[derive(Clone, Copy)]
pub(super) struct Entry<'field> {
    pub(super) entrant: &'field Entrant,
    pub(super) card: Card,
}

/// A board's marks for one audience, to rank it by other weights away from the lab. Its score is
/// their weighted geometric mean, and of equal scores the earlier card comes first.
#[derive(Clone, Debug, PartialEq)]
pub struct Scorecard {
    /// The board.
    pub board: Params,
    /// As in a [`Standing`](super::Standing), at the study's wanted length.
    pub marks: [Option<f64>; 5],
    /// The mean length of a game.
    pub moves: f64,
    /// The shares of games that the first and the second player win.
    pub wins: [f64; 2],
}

impl Field {
    /// It holds until the study's figures change.
    pub fn of(study: &Study) -> Self {
        let surveyed = study.survey.boards().map(|(board, _)| board);
        let boards = BTreeSet::from_iter(surveyed.chain(study.config.boards.iter().copied()));
        let entrants = boards.into_iter().filter_map(|board| Entrant::new(study, board)).collect();
        let mut field = Self { entrants, counted: [[true; 4]; 3] };
        field.counted = std::array::from_fn(|audience| {
            let entries = field.entries(Audience::ALL[audience].into());
            let marks = entries.map(|it| it.card.marks(study.weights.into()));
            marks.fold([true; 4], |all, marks| {
                std::array::from_fn(|of| all[of] && marks[of].is_some())
            })
        });
        field
    }

    /// A card for each board that is ranked for `audience`.
    pub fn scorecards(&self, audience: Audience, weights: Weights) -> Vec<Scorecard> {
        let card = |Entry { entrant, card }| Scorecard {
            board: entrant.board,
            marks: card.marks(weights.into()),
            moves: card.moves.value,
            wins: entrant.wins(audience.into()),
        };
        self.entries(audience.into()).map(card).collect()
    }

    pub(super) fn entries(&self, view: View) -> impl Iterator<Item = Entry<'_>> {
        self.entrants.iter().filter_map(move |entrant| self.entry(entrant, view))
    }

    pub(super) fn entry<'field>(
        &self,
        entrant: &'field Entrant,
        view: View,
    ) -> Option<Entry<'field>> {
        Some(Entry { entrant, card: entrant.card(view, self.counted[view.audience as usize])? })
    }

    /// The first `count` boards that fit each of the briefs, by the usual weights.
    pub(crate) fn leaders(
        &self,
        audience: Audience,
        briefs: &[Brief],
        count: usize,
    ) -> Vec<Params> {
        let weights = Weights::default();
        let in_order = in_order(self.entries(audience.into()), weights.into());
        let first = briefs.iter().flat_map(|brief| {
            in_order
                .iter()
                .filter(|(it, _)| it.breaches(brief, Sizes::default(), weights).next().is_none())
                .take(count)
        });
        first.map(|(it, _)| it.entrant.board).collect()
    }

    /// The boards for which some brief leaves fewer than `depth` better ones, by the usual weights.
    pub(crate) fn front(&self, audience: Audience, depth: usize) -> Vec<Params> {
        let size = |it: &Entry| {
            let board = it.entrant.board;
            [it.card.moves.value, it.entrant.balls.into(), board.width().max(board.depth()) as f64]
        };
        let mut front: Vec<(Params, [f64; 3])> = Vec::new();
        for (entry, _) in in_order(self.entries(audience.into()), Weights::default().into()) {
            let (board, own) = (entry.entrant.board, size(&entry));
            let better = front.iter().filter(|(other, theirs)| {
                other.rules().iter().all(|rule| board.rules().has(rule))
                    && theirs.iter().zip(own).all(|(&theirs, own)| theirs <= own)
            });
            if better.count() < depth {
                front.push((board, own));
            }
        }
        front.into_iter().map(|(board, _)| board).collect()
    }
}

impl Entry<'_> {
    pub(super) fn breaches(
        &self,
        brief: &Brief,
        sizes: Sizes,
        weights: Weights,
    ) -> impl Iterator<Item = Breach> {
        brief.breaches(self.entrant.board, self.entrant.size(&self.card, sizes, weights))
    }

    pub(super) fn fits(&self, study: &Study) -> bool {
        self.breaches(&study.brief, study.toy.sizes, study.weights).next().is_none()
    }
}

impl Study {
    /// One board's score for families, whatever the study's own audience.
    pub fn family_score(&self, board: Params) -> Option<f64> {
        let card = Entrant::new(self, board)?.card(Audience::Family.into(), [true; 4])?;
        Some(card.score(self.weights.into())?.value)
    }
}

/// Those that have a score, best first.
pub(super) fn in_order<'field>(
    entries: impl IntoIterator<Item = Entry<'field>>,
    wish: Wish,
) -> Vec<(Entry<'field>, Mark)> {
    let scored = entries.into_iter().filter_map(|it| Some((it, it.card.score(wish)?)));
    let mut scored = Vec::from_iter(scored);
    scored.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    scored
}

/// The first of [`in_order`].
pub(super) fn best<'field>(
    entries: impl IntoIterator<Item = Entry<'field>>,
    wish: Wish,
) -> Option<Params> {
    let scored =
        entries.into_iter().filter_map(|it| Some((it.entrant.board, it.card.score(wish)?)));
    scored.min_by(|a, b| b.1.value.total_cmp(&a.1.value)).map(|(board, _)| board)
}

/// Of the boards that are studied in full, those that could be chosen for some audience: the first,
/// with the brief and without, and if a curve could change that, every unsolved one whose games last
/// from half to twice as long as is wanted.
pub(crate) fn contenders(study: &Study) -> BTreeSet<Params> {
    let field = Field::of(&Study { survey: Survey::default(), ..study.clone() });
    let (wish, mut boards) = (Wish::from(study.weights), BTreeSet::new());
    for &audience in Audience::ALL {
        let entries = || field.entries(audience.into());
        let both_ways = Wish { shorter_is_fine: false, ..wish };
        let may_change = audience.goes_by_curves(study.config.has_people());
        let open = entries().filter(|it| {
            may_change && !it.entrant.is_solved() && both_ways.nearness(it.card.moves.value) >= 0.5
        });
        boards.extend(open.map(|it| it.entrant.board));
        boards.extend(best(entries(), wish));
        boards.extend(best(entries().filter(|it| it.fits(study)), wish));
    }
    boards
}
