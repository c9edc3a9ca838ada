use pegline_rules::counted;
use pegline_rules::pegs::Rules;

/// Follows the numbers of a game's moves. They start at 0 or 1, and count either moves or rounds.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    rules: Rules,
    /// The first number and the latest.
    seen: Option<(i64, i64)>,
    is_not_by_move: bool,
    is_not_by_round: bool,
}

impl Numbering {
    pub(super) fn under(rules: Rules) -> Self {
        Self { rules, seen: None, is_not_by_move: false, is_not_by_round: false }
    }

    /// The number that would stand after so many moves. In doubt, numbers count rounds.
    pub(super) fn after(self, moves: usize) -> i64 {
        let first = self.seen.map_or(1, |(first, _)| first);
        first + if self.is_not_by_round { moves } else { self.rules.rounds_after(moves) } as i64
    }

    /// Meets `number` after so many moves, or says why it cannot stand there.
    pub(super) fn meet(&mut self, number: i64, moves: usize) -> Result<(), String> {
        let (first, latest) = self.seen.unwrap_or((number.clamp(0, 1), -1));
        self.seen = Some((first, number));
        self.is_not_by_move |= number != first + moves as i64;
        self.is_not_by_round |= number != first + self.rules.rounds_after(moves) as i64;
        self.is_not_by_round |= !self.rules.starts_round(moves) && number != latest;
        match (self.is_not_by_move && self.is_not_by_round, moves) {
            (false, _) => Ok(()),
            (true, 0) => Err(format!("the game starts at move {number}")),
            (true, _) => Err(format!(
                "number {number} follows {}, so a move is missing or doubled",
                counted(moves, "move")
            )),
        }
    }
}
