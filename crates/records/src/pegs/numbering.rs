use pegline_rules::counted;

/// Follows the numbers of a game's moves. They start at 0 or 1, and count either moves or pairs.
#[derive(Clone, Copy, Default)]
pub(super) struct Numbering {
    /// The first number and the latest.
    seen: Option<(i64, i64)>,
    is_not_by_move: bool,
    is_not_by_pair: bool,
}

impl Numbering {
    /// The number that would stand after so many moves. In doubt, numbers count pairs.
    pub(super) fn after(self, moves: usize) -> i64 {
        let first = self.seen.map_or(1, |(first, _)| first);
        first + moves as i64 / if self.is_not_by_pair { 1 } else { 2 }
    }

    /// Meets `number` after so many moves, or says why it cannot stand there.
    pub(super) fn meet(&mut self, number: i64, moves: usize) -> Result<(), String> {
        let (first, latest) = self.seen.unwrap_or((number.clamp(0, 1), -1));
        self.seen = Some((first, number));
        self.is_not_by_move |= number != first + moves as i64;
        self.is_not_by_pair |= number != first + moves as i64 / 2;
        self.is_not_by_pair |= moves % 2 == 1 && number != latest;
        match (self.is_not_by_move && self.is_not_by_pair, moves) {
            (false, _) => Ok(()),
            (true, 0) => Err(format!("the game starts at move {number}")),
            (true, _) => Err(format!(
                "number {number} follows {}, so a move is missing or doubled",
                counted(moves, "move")
            )),
        }
    }
}
