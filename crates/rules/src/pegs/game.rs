use std::fmt;
use std::sync::Arc;

use super::tracks::{Marks, Tracks};
use super::{Cell, Colour, MoveError, Outcome, Params, Peg, Row, Win};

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
#[derive(Clone)]
pub struct Game {
    params: Params,
    tracks: Arc<Tracks>,
    balls: Vec<Cell>,
    heights: [u8; Params::MAX_PEGS],
    /// For each track, the balls of each colour.
    marks: Vec<[Marks; 2]>,
    win: Option<Win>,
}

impl Game {
    /// An empty board.
    pub fn new(params: Params) -> Self {
        let tracks = Tracks::of(params);
        Self {
            params,
            balls: Vec::with_capacity(params.cell_count()),
            heights: [0; _],
            marks: vec![[0; 2]; tracks.count()],
            tracks,
            win: None,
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
        let cell = self.landing(peg)?;
        let colour = self.to_move();
        self.heights[peg.slot()] += 1;
        self.balls.push(cell);
        if self.toggle(cell, colour) && self.win.is_none() {
            let rows = self.rows_through(cell, colour).collect();
            self.win = Some(Win { move_number: self.balls.len(), rows });
        }
        Ok(cell)
    }

    /// Takes the last ball back, and says where it was.
    pub fn undo(&mut self) -> Option<Cell> {
        let undone = self.balls.len();
        let cell = self.balls.pop()?;
        self.heights[cell.peg().slot()] -= 1;
        self.toggle(cell, self.to_move());
        self.win.take_if(|win| win.move_number == undone);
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
        Colour::to_move_after(self.balls.len())
    }

    /// Where the next ball on `peg` would land.
    #[inline]
    pub fn landing(&self, peg: Peg) -> Result<Cell, MoveError> {
        match self.height(peg) {
            _ if !self.params.has_peg(peg) => Err(self.params.no_peg_at(peg.counted_from_one())),
            height if height < self.params.height() => Ok(Cell::new(peg, height)),
            _ => Err(MoveError::Full(peg)),
        }
    }

    /// The pegs with room for another ball.
    pub fn free_pegs(&self) -> impl Iterator<Item = Peg> + Clone {
        self.params.pegs().filter(|&peg| self.height(peg) < self.params.height())
    }

    /// The colour of the ball in `cell`.
    pub fn colour_at(&self, cell: Cell) -> Option<Colour> {
        let crossing = self.tracks.through(cell).first()?;
        let marks = self.marks[crossing.track()];
        Colour::ALL.into_iter().find(|colour| marks[colour.index()] & crossing.mark != 0)
    }

    /// The first row made, if there is one.
    #[inline]
    pub fn win(&self) -> Option<&Win> {
        self.win.as_ref()
    }

    /// Who made the first row.
    pub fn winner(&self) -> Option<Colour> {
        self.win().map(Win::colour)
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
            None if self.balls.len() == self.params.cell_count() => Outcome::Full,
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

    #[inline]
    fn height(&self, peg: Peg) -> usize {
        self.heights[peg.slot()].into()
    }

    /// Adds or removes a ball, and says whether a track through it now holds a row.
    #[inline]
    fn toggle(&mut self, cell: Cell, colour: Colour) -> bool {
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

/// The board and the moves decide everything else.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.params == other.params && self.balls == other.balls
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
