//! Asking more of a study, and taking boards out. Each game has a seed of its own, so what has been
//! played is never played again.

use pegline_engine::Level;
use pegline_people::Model;
use pegline_players::Kind;
use pegline_rules::pegs::Params;

use crate::config::METHOD;
use crate::{Config, Finding, Study};

/// Why new games cannot be pooled with a study's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExtendError {
    /// Other players played them.
    #[error(
        "its games were played by another method than this Pegline's, and cannot be pooled with new ones"
    )]
    Method,
    /// They were asked for in another way.
    #[error("it has another seed, other people, other rates of overlooking or other measures")]
    Config,
}

impl Study {
    /// Takes on the boards, levels and survey of `more`, and its games, effort and solver's positions where
    /// they are greater. [`Study::play`] then plays what is missing.
    pub fn extend(&mut self, more: &Config) -> Result<(), ExtendError> {
        let own = &mut self.config;
        if (own.method, more.method) != (METHOD, METHOD) {
            return Err(ExtendError::Method);
        }
        let manner = |it: &Config| (it.seed, it.fitted_rates, it.outcomes_only);
        if manner(own) != manner(more) || own.people != more.people {
            return Err(ExtendError::Config);
        }
        if more.solver_nodes > own.solver_nodes {
            self.proofs.retain(|proof| !matches!(proof.finding, Finding::Open { .. }));
        }
        let asked = |it: &Config| &it.boards | &it.named;
        self.brief.allow_rules_of(&asked(more) - &asked(own));
        own.boards.extend(&more.boards);
        own.named.extend(&more.named);
        own.survey = own.survey.or(more.survey);
        own.levels.extend(&more.levels);
        own.games = own.games.max(more.games);
        own.effort = own.effort.max(more.effort);
        own.solver_nodes = own.solver_nodes.max(more.solver_nodes);
        self.partial = !crate::run::is_complete(self);
        Ok(())
    }

    /// Has the level `people` play by another model. Its old games go, and all the others stay.
    pub fn replace_people(&mut self, people: Model) -> Result<(), ExtendError> {
        if self.is_outdated() {
            return Err(ExtendError::Method);
        }
        if people != self.config.people {
            self.tallies.retain(|&(_, who), _| who.kind != Kind::Level(Level::People));
            self.survey.forget_people();
        }
        self.pace_by(|study| study.config.people = people);
        self.config.levels.insert(Level::People);
        self.partial = !crate::run::is_complete(self);
        Ok(())
    }

    /// Takes a board out, with its games and its proof. The testers' games on it stay, and so do
    /// the survey's.
    pub fn remove_board(&mut self, board: Params) {
        self.tallies.retain(|&(played_on, _), _| played_on != board);
        self.proofs.retain(|proof| proof.board != board);
        self.finalists.remove(&board);
        self.config.boards.remove(&board);
        self.config.named.remove(&board);
        if self.survey.of(board).is_none() {
            self.candidates.remove(board);
        }
        self.partial &= !crate::run::is_complete(self);
    }
}
