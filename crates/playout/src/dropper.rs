use pegline_rules::pegs::{Game, Params};

/// Room for any peg's index. As a power of two it makes bounds checks unnecessary.
pub(crate) const PEG_SLOTS: usize = Params::MAX_PEGS.next_power_of_two();

/// Chooses among the free pegs. Each has a *slot*, at first its place in [`Game::free_pegs`].
#[derive(Clone)]
pub(crate) struct Dropper {
    /// For each slot, the index of the peg's lowest empty cell.
    landings: [u16; PEG_SLOTS],
    free_pegs: usize,
    layer: u16,
    top_layer: u16,
}

impl Dropper {
    pub(crate) fn new(game: &Game) -> Self {
        let board = game.params();
        let mut landings = [0; PEG_SLOTS];
        let cells = board.pegs().filter_map(|peg| game.landing(peg).ok());
        for (landing, cell) in landings.iter_mut().zip(cells) {
            *landing = board.cell_index(cell) as u16;
        }
        Self {
            landings,
            free_pegs: game.free_pegs().count(),
            layer: board.peg_count() as u16,
            top_layer: (board.cell_count() - board.peg_count()) as u16,
        }
    }

    /// The cell in which a ball would land, for each slot.
    #[inline]
    pub(crate) fn landings(&self) -> &[u16] {
        &self.landings[..self.free_pegs]
    }

    /// Reads `dice` as a fraction and takes its first digit in base `free_pegs`.
    #[inline]
    pub(crate) fn drop_at_random(&mut self, dice: &mut u64) -> Option<usize> {
        (self.free_pegs > 0).then(|| {
            let product = u128::from(*dice) * self.free_pegs as u128;
            *dice = product as u64;
            self.drop_on((product >> u64::BITS) as usize)
        })
    }

    /// Gives the ball's cell. A peg that fills up leaves its slot to the last one.
    #[inline]
    pub(crate) fn drop_on(&mut self, slot: usize) -> usize {
        let cell = self.landings[slot % PEG_SLOTS];
        if cell < self.top_layer {
            self.landings[slot % PEG_SLOTS] = cell + self.layer;
        } else {
            // As a branch this keeps each choice from waiting for the one before.
            std::hint::cold_path();
            self.free_pegs -= 1;
            self.landings[slot % PEG_SLOTS] = self.landings[self.free_pegs % PEG_SLOTS];
        }
        cell.into()
    }
}
