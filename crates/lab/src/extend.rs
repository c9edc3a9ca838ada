//! Adding boards to a study, and taking them out. A board's games depend on no other board.

use pegline_rules::pegs::Params;

use crate::{Config, Slide, Study};

impl Study {
    /// This study with the boards of `more` as well, as if all had been played in one run. A board
    /// of both has the figures of `more`. `None` unless the configs differ in their boards alone.
    pub fn joined(&self, more: &Self) -> Option<Self> {
        if more.config != (Config { boards: more.config.boards.clone(), ..self.config.clone() }) {
            return None;
        }
        let mut study = self.clone();
        more.config.boards.iter().for_each(|&board| study.forget_figures(board));
        study.config.boards.extend(&more.config.boards);
        study.partial |= more.partial;
        study.simulations.extend_from_slice(&more.simulations);
        study.simulations.sort_by_key(|played| (played.sample.board, played.level));
        study.proofs.extend(&more.proofs);
        study.proofs.sort_by_key(|proof| proof.board);
        Some(study)
    }

    /// Takes a board out, with its games, its proof and its slide. The testers' games on it stay.
    pub fn remove_board(&mut self, board: Params) {
        self.forget_figures(board);
        self.config.boards.remove(&board);
        self.slides.retain(|slide| *slide != Slide::Board(board));
    }

    fn forget_figures(&mut self, board: Params) {
        self.simulations.retain(|played| played.sample.board != board);
        self.proofs.retain(|proof| proof.board != board);
    }
}
