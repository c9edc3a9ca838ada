//! Full-width alpha-beta. Scores are for the side to move, who may also have made the last move.

use std::cmp::Reverse;
use std::time::Instant;

use pegline_rules::pegs::{Cell, Colour, Game, Outcome, Params, Peg};

use super::position::Position;
use crate::Limits;
use crate::leanings::Leanings;
use crate::score::{self, INFINITE, Score};
use crate::search::{Stopped, has_room_for};

const NODES_BETWEEN_LOOKS: u64 = 1024;

pub(crate) struct Search {
    pub(super) limits: Limits,
    deadline: Option<Instant>,
    /// Whether the limits are lifted.
    pub(super) must_finish: bool,
    pub(crate) nodes: u64,
    table: Vec<Entry>,
    /// How often each colour's ball on each peg and layer has cut a search short.
    history: Vec<u32>,
    /// The balls that a player does not see would end the game.
    unseen: Vec<(Cell, Colour)>,
}

/// The key's other half chose the place, so two positions are all but never confused.
#[derive(Clone, Copy, Default)]
struct Entry {
    check: u64,
    least: i16,
    most: i16,
    depth: u16,
    /// In the image of the position that has the key.
    peg: Option<Peg>,
}

/// A move, and what a search so deep makes of it.
#[derive(Clone, Copy)]
pub(crate) struct Best {
    pub(crate) peg: Peg,
    pub(crate) score: Score,
    pub(crate) depth: usize,
}

impl Search {
    /// For the positions of one board.
    pub(crate) fn new(limits: &Limits) -> Self {
        let sizes = std::iter::successors(Some(limits.table_bytes), |bytes| Some(bytes / 2));
        let bytes = sizes.take_while(|&it| it > 0).find(|&it| has_room_for(it)).unwrap_or(0);
        let mut table = Vec::with_capacity((bytes / size_of::<Entry>()).max(64));
        table.resize(table.capacity().min(1 << 12), Entry::default());
        Self {
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            limits: limits.clone(),
            must_finish: false,
            nodes: 0,
            table,
            history: vec![0; 2 * Params::MAX_CELLS],
            unseen: Vec::new(),
        }
    }

    /// Makes it a player who overlooks these balls. It then proves nothing.
    pub(crate) fn overlooking(self, unseen: Vec<(Cell, Colour)>) -> Self {
        Self { unseen, ..self }
    }

    /// Searches ever deeper up to `deepest`, and always one move deep.
    pub(crate) fn choose(&mut self, game: &Game, deepest: usize, leanings: &Leanings) -> Best {
        let mut position = Position::of(game);
        let mut best = self.first_look(&mut position, leanings);
        while best.depth < deepest.min(position.empty_cells())
            && score::end(best.score).is_none()
            && let Ok(deeper) = self.deepen(&mut position, best, leanings)
        {
            best = deeper;
        }
        best
    }

    pub(super) fn first_look(&mut self, position: &mut Position, leanings: &Leanings) -> Best {
        let peg = position.game.free_pegs().next().expect("the game is open");
        let limited = std::mem::replace(&mut self.must_finish, true);
        let best = self.deepen(position, Best { peg, score: 0, depth: 0 }, leanings);
        self.must_finish = limited;
        best.unwrap_or_else(|Stopped| unreachable!("the limits were lifted"))
    }

    /// One move deeper than `last`.
    pub(super) fn deepen(
        &mut self,
        position: &mut Position,
        last: Best,
        leanings: &Leanings,
    ) -> Result<Best, Stopped> {
        let (board, depth) = (position.game.params(), last.depth + 1);
        let (mut best, mut bar) = (Best { depth, ..last }, -INFINITE);
        for peg in self.ordered(&position.game, Some(last.peg)) {
            let leaning = |score| match score::end(score) {
                Some(_) => 0,
                None => leanings[board.peg_index(peg)],
            };
            let alpha = (bar - leaning(bar)).max(-INFINITE);
            let score = self.value_of(position, peg, depth, [alpha, INFINITE])?;
            if score > alpha && score + leaning(score) > bar {
                (best, bar) = (Best { peg, score, depth }, score + leaning(score));
            }
        }
        Ok(best)
    }

    /// A move that keeps the mover's score at `least` or above, up to move `end` of the game.
    pub(super) fn keeping(
        &mut self,
        position: &mut Position,
        least: Score,
        end: usize,
    ) -> Result<Option<Peg>, Stopped> {
        let depth = end.saturating_sub(position.game.move_count()).max(1);
        let (known, _) = self.recall(position);
        for peg in self.ordered(&position.game, known.and_then(|entry| entry.peg)) {
            if self.value_of(position, peg, depth, [least - 1, least])? >= least {
                return Ok(Some(peg));
            }
        }
        Ok(None)
    }

    /// The score of a move for its maker, looking `depth` moves ahead with it.
    fn value_of(
        &mut self,
        position: &mut Position,
        peg: Peg,
        depth: usize,
        [alpha, beta]: [Score; 2],
    ) -> Result<Score, Stopped> {
        self.spend()?;
        let mover = position.game.to_move();
        let ball = position.play(peg);
        let score = match position.game.outcome() {
            Outcome::Won(_) if self.unseen.contains(&(ball, mover)) => {
                Ok(position.guess.score_for(mover))
            }
            Outcome::Won(win) if win.colour() == mover => Ok(score::win_by(win.move_number())),
            Outcome::Won(win) => Ok(-score::win_by(win.move_number())),
            Outcome::Full => Ok(0),
            Outcome::Open if depth == 1 => Ok(position.guess.score_for(mover)),
            Outcome::Open if position.game.to_move() == mover => {
                self.value(position, depth - 1, [alpha, beta])
            }
            Outcome::Open => self.value(position, depth - 1, [-beta, -alpha]).map(|score| -score),
        };
        position.undo();
        score
    }

    fn value(
        &mut self,
        position: &mut Position,
        depth: usize,
        [alpha, beta]: [Score; 2],
    ) -> Result<Score, Stopped> {
        // Nobody wins before the next move.
        let soonest = score::win_by(position.game.move_count() + 1);
        if soonest <= alpha || -soonest >= beta {
            return Ok(if soonest <= alpha { soonest } else { -soonest });
        }
        let (depth, (known, check)) = (depth.min(position.empty_cells()), self.recall(position));
        if let Some(entry) = known.filter(|entry| usize::from(entry.depth) >= depth) {
            let [least, most] = [entry.least, entry.most].map(Score::from);
            if least >= beta || least == most {
                return Ok(least);
            } else if most <= alpha {
                return Ok(most);
            }
        }
        let (mut best, mut best_peg) = (-INFINITE, None);
        for peg in self.ordered(&position.game, known.and_then(|entry| entry.peg)) {
            let score = self.value_of(position, peg, depth, [alpha.max(best), beta])?;
            if score > best {
                (best, best_peg) = (score, Some(peg));
            }
            if best >= beta.min(soonest) {
                let cuts = &mut self.history[history_place(&position.game, peg)];
                *cuts = cuts.saturating_add((depth * depth) as u32);
                break;
            }
        }
        let (symmetry, key) = position.key();
        let place = self.place_of(key);
        self.table[place] = Entry {
            check,
            least: if best > alpha { best } else { -INFINITE } as i16,
            most: if best < beta { best } else { INFINITE } as i16,
            depth: depth as u16,
            peg: best_peg.map(|peg| symmetry.image(peg)),
        };
        Ok(best)
    }

    /// The position's entry, with its peg turned back, and the check that it would have.
    fn recall(&self, position: &Position) -> (Option<Entry>, u64) {
        let (symmetry, key) = position.key();
        let (entry, check) = (self.table[self.place_of(key)], key as u64);
        let turned_back =
            |image| position.game.free_pegs().find(|&peg| symmetry.image(peg) == image);
        let is_own = entry.check == check && entry.depth > 0;
        (is_own.then(|| Entry { peg: entry.peg.and_then(turned_back), ..entry }), check)
    }

    /// The least of several keys has small top bits, so those are left out.
    fn place_of(&self, key: u128) -> usize {
        ((u64::from((key >> 64) as u32) * self.table.len() as u64) >> 32) as usize
    }

    fn ordered(&self, game: &Game, first: Option<Peg>) -> Vec<Peg> {
        let mut pegs = Vec::with_capacity(game.params().peg_count());
        pegs.extend(game.free_pegs());
        pegs.sort_by_key(|&peg| {
            (Some(peg) != first, Reverse(self.history[history_place(game, peg)]))
        });
        pegs
    }

    fn spend(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        // The table grows with the search, so that a short one touches little memory.
        if self.nodes > 2 * self.table.len() as u64 && self.table.len() < self.table.capacity() {
            let length = self.table.capacity().min(8 * self.table.len());
            self.table.clear();
            self.table.resize(length, Entry::default());
        }
        let is_late = || {
            self.limits.cancel.is_cancelled()
                || self.deadline.is_some_and(|it| Instant::now() >= it)
        };
        if self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) && is_late() {
            self.limits.nodes = 0;
        }
        if self.must_finish || self.nodes <= self.limits.nodes { Ok(()) } else { Err(Stopped) }
    }
}

fn history_place(game: &Game, peg: Peg) -> usize {
    let cell = game.landing(peg).map_or(0, |cell| game.params().cell_index(cell));
    2 * cell + game.to_move().index()
}
