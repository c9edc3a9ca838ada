use pegline_rules::blizzard::{Board, Direction, Game, Marble, Run, Size};
use pegline_rules::counted;

use super::Record;
use super::fields::{Field, Fields};
use crate::lexer::Lexer;
use crate::{Diagnostic, Losses, ReadError};

pub(super) fn read(lexer: &mut Lexer) -> Result<Record, ReadError> {
    let mut fields = Fields::new(lexer)?;
    let title = fields.titles.take().map(String::from);
    let header = fields.group(2, "the header")?.ok_or(ReadError::Empty)?;
    let (n, m) = (&header[0], &header[1]);
    let size = Size::new(n.value).map_err(|error| n.fault(error))?;
    if !(1..=Game::MAX_SPELLS).contains(&m.value) {
        let cause = format!("M is {}, but must be from 1 to {}", m.value, Game::MAX_SPELLS);
        return Err(m.fault(cause).into());
    }

    let mut grid = Grid { size, squares: Vec::with_capacity(size.n() * size.n()) };
    for rows in 0..size.n() {
        let too_few = || n.fault(format!("N is {size}, but the grid has {}", counted(rows, "row")));
        grid.squares.extend(fields.group(size.n(), "a row")?.ok_or_else(too_few)?);
    }
    let board = grid.board()?;
    let warnings = grid.first_explosive_run(&board).into_iter().collect();

    let mut game = Game::new(board);
    let declared = counted(m.value, "spell");
    for cast in 0..m.value {
        let too_few = || m.fault(format!("the header says {declared}, but the file has {cast}"));
        let spell = fields.group(2, "a spell")?.ok_or_else(too_few)?;
        cast_spell(&mut game, &spell[0], &spell[1])?;
    }
    if let Some(surplus) = fields.surplus()? {
        let cause = format!("the header says {declared}, but more numbers follow");
        return Err(surplus.fault(cause).with_hint("a file holds one game".to_owned()).into());
    }
    let losses =
        Losses { titles: fields.titles.taken(), comments: fields.comments(), ..Losses::default() };
    Ok(Record { game, title, warnings, losses })
}

fn cast_spell(game: &mut Game, d: &Field, s: &Field) -> Result<(), Diagnostic> {
    let direction = Direction::from_number(d.value).ok_or_else(|| {
        let known = "1 (up), 2 (down), 3 (left) or 4 (right)";
        d.fault(format!("the direction is {}, but must be {known}", d.value))
    })?;
    let spell = game.board().size().spell(direction, s.value);
    spell.and_then(|spell| game.cast(spell)).map(drop).map_err(|error| s.fault(error))
}

/// The numbers of the grid, row by row.
struct Grid {
    size: Size,
    squares: Vec<Field>,
}

impl Grid {
    fn spiral(&self) -> impl Iterator<Item = &Field> {
        let positions = (0..).map_while(|cell| self.size.position(cell));
        positions.map(|at| &self.squares[at.row * self.size.n() + at.column])
    }

    fn board(&self) -> Result<Board, Diagnostic> {
        let is_unknown = |square: &&Field| square.value > Marble::ALL.len();
        if let Some(square) = self.squares.iter().find(is_unknown) {
            let cause = format!("there is no marble {}: the kinds are 1, 2 and 3", square.value);
            return Err(square.fault(cause));
        }
        let centre = &self.squares[self.squares.len() / 2];
        if centre.value != 0 {
            return Err(centre.fault("there is a marble in the centre, where the shark sits"));
        }
        let marbles: Vec<_> = self.spiral().map_while(|s| Marble::from_number(s.value)).collect();
        let mut rest = self.spiral().skip(marbles.len());
        if let Some(gap) = rest.next().filter(|_| rest.any(|square| square.value != 0)) {
            let hint = "the spiral leaves the centre to the left, then turns down, right and up";
            let error = gap.fault("there is a gap in the spiral: marbles follow this empty cell");
            return Err(error.with_hint(hint.to_owned()));
        }
        Board::new(self.size, marbles).map_err(|error| centre.fault(error))
    }

    fn first_explosive_run(&self, board: &Board) -> Option<Diagnostic> {
        let run = board.runs().find(Run::is_explosive)?;
        let cause = format!("the board starts with a run of {} equal marbles", run.cells.len());
        let hint = "it explodes with the first spell, unless the strike shortens it".to_owned();
        Some(self.spiral().nth(run.cells.start)?.fault(cause).with_hint(hint))
    }
}
