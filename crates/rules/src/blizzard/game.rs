use super::{Board, Marble, Phase, Spell, SpellError, Tally};

/// A starting board, the spells cast on it, and the board that they leave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Board,
    board: Board,
    spells: Vec<Spell>,
    tallies: Vec<Tally>,
}

impl Game {
    /// The most spells in a game.
    pub const MAX_SPELLS: usize = 100;

    /// A game with no spell yet.
    pub fn new(start: Board) -> Self {
        Self { board: start.clone(), start, spells: Vec::new(), tallies: Vec::new() }
    }

    /// Casts the next spell, and says what it did.
    pub fn cast(&mut self, spell: Spell) -> Result<Tally, SpellError> {
        self.board.size().spell(spell.direction(), spell.reach())?;
        if self.spells.len() == Self::MAX_SPELLS {
            return Err(SpellError::TooMany);
        }
        Ok(self.push(spell))
    }

    /// Takes the last spell back, and says which it was.
    pub fn undo(&mut self) -> Option<Spell> {
        let last = *self.spells.last()?;
        *self = self.truncated(self.spells.len() - 1);
        Some(last)
    }

    /// The game as it stood after its first `spells` spells, or all of it if it is shorter.
    pub fn truncated(&self, spells: usize) -> Self {
        let mut game = Self::new(self.start.clone());
        for &spell in self.spells.iter().take(spells) {
            game.push(spell);
        }
        game
    }

    /// The board before the first spell.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board after the last spell.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The spells, in order.
    pub fn spells(&self) -> &[Spell] {
        &self.spells
    }

    /// What each spell did.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// The points of all spells.
    pub fn score(&self) -> usize {
        self.tallies.iter().map(Tally::points).sum()
    }

    /// All the marbles that exploded, by [`Marble::index`].
    pub fn exploded(&self) -> [usize; 3] {
        Marble::ALL.map(|kind| self.tallies.iter().map(|tally| tally.exploded[kind.index()]).sum())
    }

    /// The [`Board::trace`] of each spell in turn.
    pub fn traces(&self) -> impl Iterator<Item = Vec<Phase>> {
        self.spells.iter().scan(self.start.clone(), |board, &spell| {
            let phases = board.trace(spell);
            board.cast(spell);
            Some(phases)
        })
    }

    fn push(&mut self, spell: Spell) -> Tally {
        let tally = self.board.cast(spell);
        self.spells.push(spell);
        self.tallies.push(tally);
        tally
    }
}
