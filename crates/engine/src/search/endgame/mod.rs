//! The exact search again, for a deadline near the end of a board of at most 64 cells.
//!
//! There few lines are still open, so a position is cheap to write as a list of them. That lets many
//! more positions share a key, and makes stronger rules of parity a few operations on bits.

mod arsenal;
mod layout;
mod order;
mod pairing;
mod position;

use self::arsenal::{Arsenal, Outset};
use self::layout::{Cells, Layout, has_several, numbers, without_first};
use self::order::Moves;
use self::position::{Position, Room, key_of_move};
use super::prove::Verdict;
use super::table::Entry;
use super::{Searcher, Stopped};
use crate::board::Key;

/// With an earlier deadline the rules of parity seldom apply, and the other search is faster.
const MOST_MOVES_PAST_DEADLINE: usize = 14;
/// With fewer moves left, it does not pay to check every move for a known answer first.
const PEEK_FROM: usize = 26;
/// With fewer moves left, a subtree is too small to share between threads.
const SHARE_FROM: usize = 14;

struct Endgame<'s, 'a> {
    searcher: &'s mut Searcher<'a>,
    layout: &'s Layout,
    deadline: usize,
    /// For the defender and the attacker, by cell: how often a ball there has settled a position.
    history: [[i16; Layout::MOST_CELLS]; 2],
}

/// The move by which the attacker wins in time. Failing that, the move by which the defender wins, if
/// that is proven on the way: the search for the defender's win then finds it in the table.
type Answer = Option<usize>;

/// What the side to move is faced with.
enum Turn {
    Settled(Answer),
    Blocks(Cells),
    Chooses(Cells),
}

/// The answer, and the cell that gets the mover the one that it wants.
type Found = (Answer, Option<usize>);

impl Searcher<'_> {
    /// Whether [`Searcher::endgame_verdict`] is the better search for `deadline`.
    pub(super) fn suits_endgame(&self, deadline: usize) -> bool {
        let cells = self.board.params().cell_count();
        cells <= Layout::MOST_CELLS && cells - deadline <= MOST_MOVES_PAST_DEADLINE
    }

    /// As [`Searcher::verdict`], for a mover who cannot complete a row at once.
    pub(super) fn endgame_verdict(&mut self, deadline: usize) -> Result<Verdict, Stopped> {
        let layout = Layout::of(self.board.params());
        if self.outset.is_some() {
            for arsenal in [Arsenal::Promising, Arsenal::Begun] {
                let verdict = self.verdict_with(arsenal, &layout, deadline)?;
                if verdict.end.is_some() {
                    return Ok(verdict);
                }
            }
        }
        self.verdict_with(Arsenal::All, &layout, deadline)
    }

    /// Unless the attacker has all its lines, only its win says anything of the real game.
    fn verdict_with(
        &mut self,
        arsenal: Arsenal,
        layout: &Layout,
        deadline: usize,
    ) -> Result<Verdict, Stopped> {
        let (board, attacker) = (&self.board, self.board.mover_of(deadline));
        let empty = Position::empty_of(board, layout)
            | layout.cells(board.filled_since(self.outset.unwrap_or(board.count())));
        let outset =
            Outset::new(layout, empty, attacker == board.mover_of(board.params().cell_count()));
        let counts = |colour, line| colour != attacker || outset.allows(arsenal, line);
        let mut room = Position::room_for(board);
        let (start, room) = Position::of(board, layout, counts, &mut room);
        let cells = layout.cells(board.candidates().map(|peg| board.landing(peg)));
        let mut endgame = Endgame { searcher: self, layout, deadline, history: [[0; _]; 2] };
        let (end, cell) = if arsenal == Arsenal::All || endgame.is_attacking(&start) {
            endgame.choose(&start, cells, true, room)?
        } else {
            // The board's candidates heed threats that this position may lack.
            (endgame.prove(&start, room)?, None)
        };
        let end = end.filter(|_| endgame.is_won(end));
        Ok(Verdict { end, peg: cell.map(|cell| layout.peg(cell)) })
    }
}

impl Endgame<'_, '_> {
    fn prove(&mut self, position: &Position, room: Room) -> Result<Answer, Stopped> {
        match self.turn(position) {
            Turn::Settled(answer) => Ok(answer),
            Turn::Blocks(cell) => {
                let (next, room) = self.play(position, cell, room)?;
                self.prove(&next, room)
            }
            Turn::Chooses(cells) => Ok(self.choose(position, cells, false, room)?.0),
        }
    }

    #[inline]
    fn turn(&self, position: &Position) -> Turn {
        let &Position { count, landings, mover, opponent, .. } = position;
        let (urgent, spoilt) = (opponent.threats & landings, self.layout.down(opponent.threats));
        let playable = if urgent == 0 { landings } else { urgent } & !spoilt;
        if mover.threats & landings != 0 {
            Turn::Settled(self.ending_on(count + 1))
        } else if landings == 0 {
            Turn::Settled(None)
        } else if playable == 0 || has_several(urgent) {
            Turn::Settled(self.ending_on(count + 2))
        } else if self.deadline < count + 3 {
            Turn::Settled(None)
        } else if urgent != 0 {
            Turn::Blocks(urgent)
        } else {
            self.answer_by_rule(position).map_or(Turn::Chooses(playable), Turn::Settled)
        }
    }

    #[inline]
    fn answer_by_rule(&self, position: &Position) -> Option<Answer> {
        if self.is_attacking(position) {
            return position.refutation(self.layout).map(|it| it.follower_wins_by);
        }
        if position.opponent.threats == 0 && position.opponent.lines.is_empty() {
            return Some(None);
        }
        self.ending_on(position.refutation(self.layout)?.follower_wins_by?).map(Some)
    }

    /// Tries `cells`. At the start of a search the move is wanted too, which the table may lack.
    fn choose(
        &mut self,
        position: &Position,
        cells: Cells,
        is_start: bool,
        room: Room,
    ) -> Result<Found, Stopped> {
        let (table, nodes, count) = (self.searcher.table, self.searcher.nodes, position.count);
        let (key, live) = position.key(self.layout);
        table.prefetch(key);
        let (forcing, sharp) = position.forcing(self.layout);
        for cell in numbers(sharp & cells) {
            let (next, _) = self.play(position, 1 << cell, room)?;
            if let Some(answer) = self.if_wanted(position, self.settled(&next)) {
                return Ok((answer, Some(cell)));
            }
        }
        // One move that only passes the turn stands for them all.
        let cells = cells ^ without_first(cells & !live);
        // The entry may make this needless, but takes about as long to arrive.
        let mut moves = self.ranked(position, cells, forcing);
        let entry = table.get(key);
        if let Some(answer) = self.recall(entry, count).filter(|_| !is_start) {
            return Ok((answer, None));
        }
        entry.peg.into_iter().for_each(|cell| moves.put_first(cell.into()));
        let (end, cell) = match self.known_move(position, &moves, room)? {
            Some(found) => found,
            None => self.try_moves(position, key, &moves, room)?,
        };
        table.update(key, self.searcher.nodes - nodes, |entry| {
            entry.note_answer(count, self.deadline, cell.map(|cell| cell as u8), end);
        });
        Ok((end, cell))
    }

    /// A move that a rule or the table shows to get the mover the answer it wants.
    fn known_move(
        &mut self,
        position: &Position,
        moves: &Moves,
        room: Room,
    ) -> Result<Option<Found>, Stopped> {
        if self.deadline - position.count < PEEK_FROM {
            return Ok(None);
        }
        for cell in moves.cells() {
            let (next, _) = self.play(position, 1 << cell, room)?;
            let answer = match self.turn(&next) {
                Turn::Settled(answer) => Some(answer),
                Turn::Blocks(_) => None,
                Turn::Chooses(_) => {
                    self.recall(self.searcher.table.get(next.key(self.layout).0), next.count)
                }
            };
            if let Some(answer) = self.if_wanted(position, answer) {
                return Ok(Some((answer, Some(cell))));
            }
        }
        Ok(None)
    }

    /// After the first move, one that another thread is at waits until last.
    fn try_moves(
        &mut self,
        position: &Position,
        key: Key,
        moves: &Moves,
        room: Room,
    ) -> Result<Found, Stopped> {
        let is_large = self.deadline - position.count >= SHARE_FROM;
        let shared = self.searcher.shared.filter(|shared| is_large && !shared.is_alone());
        let (mut latest, mut failed) = (Some(0), 0);
        for shared in [shared, None] {
            for cell in moves.cells() {
                if failed >> cell & 1 == 1 {
                    continue;
                }
                let claim = shared.map(|shared| (shared, key_of_move(key, 1 << cell)));
                if claim.is_some_and(|(shared, key)| !shared.claim(key)) && failed != 0 {
                    continue;
                }
                let (next, room) = self.play(position, 1 << cell, room)?;
                let end = self.prove(&next, room)?;
                claim.inspect(|&(shared, key)| shared.release(key));
                if self.is_won(end) == self.is_attacking(position) {
                    self.reward(position, cell, failed);
                    return Ok((end, Some(cell)));
                }
                (latest, failed) =
                    (latest.zip(end).map(|(latest, end)| latest.max(end)), failed | 1 << cell);
            }
        }
        Ok((latest, None))
    }

    #[inline]
    fn play<'b>(
        &mut self,
        position: &Position,
        cell: Cells,
        room: Room<'b>,
    ) -> Result<(Position<'b>, Room<'b>), Stopped> {
        self.searcher.count_node()?;
        Ok(position.after(self.layout, cell, room))
    }

    fn recall(&self, entry: Entry, count: usize) -> Option<Answer> {
        entry.answer(count, self.deadline).map(|_| self.ending_on(entry.proven_end(count)?))
    }

    fn settled(&self, position: &Position) -> Option<Answer> {
        if let Turn::Settled(answer) = self.turn(position) { Some(answer) } else { None }
    }

    fn if_wanted(&self, position: &Position, answer: Option<Answer>) -> Option<Answer> {
        answer.filter(|&end| self.is_won(end) == self.is_attacking(position))
    }

    fn is_attacking(&self, position: &Position) -> bool {
        (self.deadline ^ position.count) & 1 == 1
    }

    /// Whether `answer` is a win for the attacker.
    fn is_won(&self, answer: Answer) -> bool {
        answer.is_some_and(|end| (self.deadline ^ end) & 1 == 0)
    }

    /// The answer, if the game is won on move `end`.
    fn ending_on(&self, end: usize) -> Answer {
        (end <= self.deadline || !self.is_won(Some(end))).then_some(end)
    }
}
