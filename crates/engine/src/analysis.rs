use std::cmp::Ordering;

use pegline_rules::pegs::{Colour, Game, Peg, Symmetry};

use crate::{Solution, Value, score};

/// A position, and each of its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The position as a whole. Its `best` is the first candidate.
    pub solution: Solution,
    /// Every legal move, best first. Empty if the game is over.
    pub candidates: Vec<Candidate>,
}

/// What one move leads to.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// The move.
    pub peg: Peg,
    /// The result of best play after it, as far as it is proven. A win's line starts with the move.
    pub value: Value,
    /// Black's advantage after it from -1 to 1: an estimate, unless the value is proven.
    pub advantage: f32,
}

impl Analysis {
    /// By minimax, from the position `after` each of the game's [distinct moves](Game::distinct_moves).
    pub(crate) fn of_moves(game: &Game, after: Vec<(Peg, Solution)>, nodes: u64) -> Self {
        let (mover, solutions) = (game.to_move(), after.iter().map(|(_, solution)| solution));
        let soonest = |colour| solutions.clone().map(move |it| it.soonest_win(colour));
        let either = soonest(mover).min().min(soonest(mover.opponent()).max());
        let no_win_within = either.unwrap_or(0).min(game.params().cell_count() - game.move_count());
        let open = solutions.clone().filter(|it| it.value == Value::Unknown);
        let searched = open.map(|it| it.depth + 1).min();
        let depth = searched.or(solutions.map(|it| it.depth + 1).max()).unwrap_or(0);

        let leaders = after.into_iter().map(|(peg, solution)| Candidate::after(peg, solution));
        let mut candidates = Candidate::with_images(leaders, &game.symmetries());
        candidates.sort_by(|one, other| other.compare(one, mover));
        let Candidate { peg, mut value, advantage } = candidates[0].clone();
        match &mut value {
            Value::Win(win) if win.winner == mover || searched.is_none() => {
                win.shortest = no_win_within + 1 == win.plies();
            }
            _ if searched.is_some() => value = Value::Unknown,
            _ => {}
        }
        let solution = Solution { value, best: Some(peg), no_win_within, advantage, depth, nodes };
        Self { solution, candidates }
    }
}

impl Candidate {
    /// `solution` is of the position after the move.
    pub(crate) fn after(peg: Peg, Solution { mut value, advantage, .. }: Solution) -> Self {
        if let Value::Win(win) = &mut value {
            win.line.insert(0, peg);
        }
        Self { peg, value, advantage }
    }

    /// Each followed by its mirror images. Of two for one peg, the first stays.
    pub(crate) fn with_images(
        leaders: impl Iterator<Item = Self>,
        symmetries: &[Symmetry],
    ) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for leader in leaders {
            for image in symmetries.iter().map(|symmetry| leader.mapped(|peg| symmetry.image(peg)))
            {
                if all.iter().all(|known| known.peg != image.peg) {
                    all.push(image);
                }
            }
        }
        all
    }

    fn mapped(&self, image: impl Fn(Peg) -> Peg) -> Self {
        let mut mapped = Self { peg: image(self.peg), ..self.clone() };
        if let Value::Win(win) = &mut mapped.value {
            win.line.iter_mut().for_each(|peg| *peg = image(*peg));
        }
        mapped
    }

    /// No move is better for `mover` than the `proven` advantage of the position.
    pub(crate) fn temper(&mut self, proven: f32, mover: Colour) {
        let most = proven.clamp(-score::SUREST_ESTIMATE, score::SUREST_ESTIMATE);
        if self.value == Value::Unknown && (self.advantage - most) * score::sign(mover) as f32 > 0.0
        {
            self.advantage = most;
        }
    }

    /// The better move for `mover` is greater: of two wins the quicker, of two losses the slower.
    pub(crate) fn compare(&self, other: &Self, mover: Colour) -> Ordering {
        let merit = |candidate: &Self| {
            let advantage = candidate.advantage * score::sign(mover) as f32;
            let plies = candidate.value.win().map_or(0, |win| win.plies());
            (advantage, -advantage * plies as f32)
        };
        merit(self).partial_cmp(&merit(other)).unwrap_or(Ordering::Equal)
    }
}
