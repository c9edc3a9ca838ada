use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::tracks::{Marks, Tracks};
use super::written::WrittenGame;
use super::{Cell, Colour, MoveError, Outcome, Params, Peg, Row, Rule, Symmetry, Win};

/// An empty cell in which a ball would complete a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The empty cell.
    pub cell: Cell,
    /// Whose row it would be.
    pub colour: Colour,
    /// Whether the next ball on the peg lands there; if not, the threat hangs in the air.
    pub playable: bool,
}

/// The moves of one game, those after the win included, and the board that they leave.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "WrittenGame", try_from = "WrittenGame")]
pub struct Game {
    params: Params,
    tracks: Arc<Tracks>,
    balls: Vec<Cell>,
    heights: [u8; Params::MAX_PEGS],
    /// For each peg, a bit for each of White's balls.
    whites: [u8; Params::MAX_PEGS],
    /// For each track, the balls of each colour.
    marks: Vec<[Marks; 2]>,
    win: Option<Win>,
    is_swapped: bool,
}

impl Game {
    /// An empty board.
    pub fn new(params: Params) -> Self {
        let tracks = Tracks::of(params);
        Self {
            params,
            balls: Vec::with_capacity(params.cell_count()),
            heights: [0; _],
            whites: [0; _],
            marks: vec![[0; 2]; tracks.count()],
            tracks,
            win: None,
            is_swapped: false,
        }
    }

    /// The game that `moves` make, or the first of them that is illegal.
    pub fn from_moves(
        params: Params,
        moves: impl IntoIterator<Item = Peg>,
    ) -> Result<Self, MoveError> {
        let mut game = Self::new(params);
        for peg in moves {
            game.play(peg)?;
        }
        Ok(game)
    }

    /// Drops the next ball, also after a win, and says where it lands.
    #[inline]
    pub fn play(&mut self, peg: Peg) -> Result<Cell, MoveError> {
        // Not by `landing`, whose `Result` would pass the cell through memory, and stall.
        if !self.has_room(peg) {
            return Err(self.refusal(peg));
        }
        let cell = Cell::new(peg, self.height(peg));
        let colour = self.to_move();
        self.heights[peg.slot()] += 1;
        self.balls.push(cell);
        let has_row = self.toggle(cell, colour);
        if self.win.is_none() && (has_row || self.is_full()) {
            self.judge(cell, colour, has_row);
        }
        Ok(cell)
    }

    /// Whether the players may exchange colours now.
    pub fn may_swap(&self) -> bool {
        let rules = self.params.rules();
        rules.has(Rule::Swap)
            && !self.is_swapped
            && self.move_count() == rules.first_turn(Colour::Black)
    }

    /// Notes that the players exchanged colours after Black's first turn, if the rules and the moves
    /// so far allow that. No ball changes.
    pub fn swap(&mut self) {
        let rules = self.params.rules();
        self.is_swapped =
            rules.has(Rule::Swap) && self.move_count() >= rules.first_turn(Colour::Black);
    }

    /// The same game, with the [swap](Self::swap) noted if there was one.
    pub fn swapped_if(mut self, was_swapped: bool) -> Self {
        if was_swapped {
            self.swap();
        }
        self
    }

    /// Whether the players have exchanged colours.
    pub fn is_swapped(&self) -> bool {
        self.is_swapped
    }

    /// The colour with which whoever now has `colour` began.
    pub fn began_as(&self, colour: Colour) -> Colour {
        if self.is_swapped { colour.opponent() } else { colour }
    }

    /// Takes the last ball back, and says where it was.
    pub fn undo(&mut self) -> Option<Cell> {
        let undone = self.balls.len();
        let cell = self.balls.pop()?;
        self.heights[cell.peg().slot()] -= 1;
        self.toggle(cell, self.to_move());
        self.win.take_if(|win| win.move_number == undone);
        self.is_swapped &= undone > self.params.rules().first_turn(Colour::Black);
        Some(cell)
    }

    /// The game as it stood after its first `moves` moves, or all of it if it is shorter.
    pub fn truncated(&self, moves: usize) -> Self {
        let mut game = self.clone();
        while game.move_count() > moves {
            game.undo();
        }
        game
    }

    /// The board.
    #[inline]
    pub fn params(&self) -> Params {
        self.params
    }

    /// Where each ball lies, in the order of play.
    #[inline]
    pub fn balls(&self) -> &[Cell] {
        &self.balls
    }

    /// The moves, in order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Peg> + DoubleEndedIterator + Clone {
        self.balls.iter().map(|cell| cell.peg())
    }

    /// How many balls are on the board.
    #[inline]
    pub fn move_count(&self) -> usize {
        self.balls.len()
    }

    /// Who drops the next ball.
    #[inline]
    pub fn to_move(&self) -> Colour {
        self.params.rules().to_move_after(self.balls.len())
    }

    /// Where the next ball on `peg` would land.
    #[inline]
    pub fn landing(&self, peg: Peg) -> Result<Cell, MoveError> {
        self.has_room(peg)
            .then(|| Cell::new(peg, self.height(peg)))
            .ok_or_else(|| self.refusal(peg))
    }

    #[inline]
    fn has_room(&self, peg: Peg) -> bool {
        self.params.has_peg(peg) && self.height(peg) < self.params.height()
    }

    #[cold]
    fn refusal(&self, peg: Peg) -> MoveError {
        match self.params.has_peg(peg) {
            true => MoveError::Full(peg),
            false => self.params.no_peg_at(peg.counted_from_one()),
        }
    }

    /// The pegs with room for another ball.
    pub fn free_pegs(&self) -> impl Iterator<Item = Peg> + Clone {
        self.params.pegs().filter(|&peg| self.height(peg) < self.params.height())
    }

    /// The colour of the ball in `cell`.
    pub fn colour_at(&self, cell: Cell) -> Option<Colour> {
        let is_white = self.whites[cell.peg().slot()] >> cell.z() & 1;
        (cell.z() < self.height(cell.peg())).then(|| Colour::ALL[usize::from(is_white)])
    }

    /// How it was won, if it was.
    #[inline]
    pub fn win(&self) -> Option<&Win> {
        self.win.as_ref()
    }

    /// Who has won.
    pub fn winner(&self) -> Option<Colour> {
        self.win().map(Win::colour)
    }

    /// The colour with which the winner [began](Self::began_as).
    pub fn winner_began_as(&self) -> Option<Colour> {
        self.winner().map(|winner| self.began_as(winner))
    }

    /// Who would win an open game by the next ball's landing on `peg`.
    #[inline]
    pub fn winner_after(&self, peg: Peg) -> Option<Colour> {
        let (cell, effect) = (self.landing(peg).ok()?, self.params.rules().row_effect());
        if effect.ends_game() {
            let mover = self.to_move();
            return self.rows_through(cell, mover).next().map(|_| effect.favours(mover));
        }
        let mut full = (self.move_count() + 1 == self.params.cell_count()).then(|| self.clone())?;
        full.play(peg).ok().and(full.winner())
    }

    /// Black's and White's lines of m, if the rules count them.
    pub fn score(&self) -> Option<[usize; 2]> {
        let lines = |side: usize| self.marks.iter().map(|it| self.tracks.lines_in(it[side])).sum();
        (!self.params.rules().row_effect().ends_game()).then(|| [0, 1].map(lines))
    }

    /// The rows to point out once the last ball has landed: those that ended the game or, where
    /// rows are counted, those that this ball has made.
    pub fn rows_to_show(&self) -> Vec<Row> {
        match self.balls.last().filter(|_| !self.params.rules().row_effect().ends_game()) {
            Some(&ball) => {
                self.rows_through(ball, self.params.rules().mover_of(self.move_count())).collect()
            }
            None => self.winning_rows().to_vec(),
        }
    }

    /// How many moves count: those up to the win, or else all.
    pub fn length(&self) -> usize {
        self.win().map_or(self.move_count(), Win::move_number)
    }

    /// How many moves were played after the win.
    pub fn moves_after_win(&self) -> usize {
        self.move_count() - self.length()
    }

    /// The [rows of the win](Win::rows), or none if nobody has won.
    pub fn winning_rows(&self) -> &[Row] {
        self.win().map_or(&[], Win::rows)
    }

    /// How the game stands.
    pub fn outcome(&self) -> Outcome<'_> {
        match &self.win {
            Some(win) => Outcome::Won(win),
            None if self.is_full() => Outcome::Full,
            None => Outcome::Open,
        }
    }

    /// Whether the game is won or the board is full.
    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Open
    }

    /// The rows of m or more that `colour` has through `cell`, or would have with a ball there.
    pub fn rows_through(&self, cell: Cell, colour: Colour) -> impl Iterator<Item = Row> {
        self.tracks.through(cell).iter().filter_map(move |&crossing| {
            self.tracks.row_at(crossing, self.marks[crossing.track()][colour.index()])
        })
    }

    /// The empty cells that would complete a row, for both sides, from the floor up.
    pub fn threats(&self) -> impl Iterator<Item = Threat> {
        let empty = self.params.cells().filter(|cell| cell.z() >= self.height(cell.peg()));
        empty.flat_map(move |cell| {
            let playable = cell.z() == self.height(cell.peg());
            Colour::ALL
                .into_iter()
                .filter(move |&colour| self.rows_through(cell, colour).next().is_some())
                .map(move |colour| Threat { cell, colour, playable })
        })
    }

    /// The board's [symmetries](Params::symmetries) that leave the balls as they lie.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let mut symmetries = self.params.symmetries();
        symmetries.retain(|symmetry| {
            let image = |cell: Cell| Cell::new(symmetry.image(cell.peg()), cell.z());
            self.balls.iter().all(|&cell| self.colour_at(image(cell)) == self.colour_at(cell))
        });
        symmetries
    }

    /// The free pegs, of each set of mirror images only the first.
    pub fn distinct_moves(&self) -> Vec<Peg> {
        let symmetries = self.symmetries();
        self.free_pegs().filter(|&peg| symmetries.iter().all(|it| it.image(peg) >= peg)).collect()
    }

    #[inline]
    fn height(&self, peg: Peg) -> usize {
        self.heights[peg.slot()].into()
    }

    #[inline]
    fn is_full(&self) -> bool {
        self.balls.len() == self.params.cell_count()
    }

    /// After a ball that has made a row or filled the board.
    fn judge(&mut self, ball: Cell, mover: Colour, has_row: bool) {
        let effect = self.params.rules().row_effect();
        let (maker, rows) = if effect.ends_game() {
            (has_row.then_some(mover), self.rows_through(ball, mover).collect())
        } else {
            let unequal = self
                .is_full()
                .then(|| self.score())
                .flatten()
                .filter(|[black, white]| black != white);
            (unequal.map(|[black, white]| Colour::ALL[usize::from(white > black)]), Vec::new())
        };
        let move_number = self.balls.len();
        self.win = maker.map(|maker| Win { colour: effect.favours(maker), move_number, rows });
    }

    /// Adds or removes a ball, and says whether a track through it now holds a row.
    #[inline]
    fn toggle(&mut self, cell: Cell, colour: Colour) -> bool {
        self.whites[cell.peg().slot()] ^= (colour.index() as u8) << cell.z();
        let mut holds_row = false;
        let (tracks, marks) = (&*self.tracks, &mut self.marks[..]);
        for crossing in tracks.through(cell) {
            let marks = &mut marks[crossing.track()][colour.index()];
            *marks ^= crossing.mark;
            holds_row |= tracks.holds_row(*marks);
        }
        holds_row
    }
}

/// The board, the moves and the swap decide everything else.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.params, &self.balls, self.is_swapped)
            == (other.params, &other.balls, other.is_swapped)
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({}:", self.params)?;
        self.moves().try_for_each(|peg| write!(f, " {peg}"))?;
        write!(f, ")")
    }
}
