//! A board's figures in a moment, and then better ones.

use std::num::NonZeroU32;

use pegline_engine::Cancel;
use pegline_rules::pegs::Params;

use super::Scope;
use crate::run::survey_board;
use crate::{Band, Standing, Study};

/// Whose games, and the [`Scope::games`] that their number follows.
const STEPS: [(Band, u32); 4] =
    [(Band::Beginners, 10), (Band::Beginners, 200), (Band::Practised, 24), (Band::Practised, 200)];

/// Sketches one board by a study's people, audience and sizes, and leaves the study as it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketcher {
    board: Params,
    study: Study,
}

impl Sketcher {
    /// Plays nothing yet.
    pub fn new(study: &Study, board: Params) -> Self {
        let mut config = study.config.clone();
        (config.boards, config.named) = Default::default();
        (config.survey, config.outcomes_only) = (Some(Scope::WHOLE), true);
        let (brief, weights) = (study.brief.clone(), study.weights);
        Self { board, study: Study { brief, weights, ..Study::new(config) } }
    }

    /// Each takes longer than the one before, and rests on more games or stronger players. They
    /// measure no tension, so their scores cannot be set beside a study's.
    pub fn sketches(&self, cancel: &Cancel) -> impl Iterator<Item = Standing> {
        STEPS.into_iter().map_while(move |(stage, games)| {
            let mut study = self.study.clone();
            study.config.survey = Some(Scope { games: NonZeroU32::new(games)?, ..Scope::WHOLE });
            let surveyed = survey_board(self.board, stage, None, &study.config, cancel)?;
            study.survey.enter(self.board, surveyed);
            study.ranking().standing(self.board).cloned()
        })
    }
}
