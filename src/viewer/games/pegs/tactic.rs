//! What the last move did about rows, so that a line can be told one move at a time.

use pegline_rules::pegs::{Cell, Colour, Game, Row, RowEffect};

pub(super) struct Tactic {
    mover: Colour,
    ball: Cell,
    /// The opponent's rows that the ball stopped.
    pub(super) blocked: Vec<Row>,
    /// Where the mover's next ball would make a row.
    pub(super) targets: Vec<Cell>,
    /// Whether the second of them lies on the first, so that a block opens it.
    is_stacked: bool,
    /// The rows through the targets.
    pub(super) threatened: Vec<Row>,
    /// Where the opponent can win at once.
    exposed: Option<Cell>,
}

impl Tactic {
    /// `None` before the first move, within a turn, once the game is over, and unless a row wins.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let &ball = game.balls().last().filter(|_| !game.is_over())?;
        let rules = game.params().rules();
        let (mover, opponent) = (rules.mover_of(game.move_count()), game.to_move());
        (mover != opponent && rules.row_effect() == RowEffect::Wins).then_some(())?;
        let threats = |colour| game.threats().filter(move |threat| threat.colour == colour);
        let playable = |colour| threats(colour).filter(|it| it.playable).map(|it| it.cell);
        let mut targets: Vec<Cell> = playable(mover).collect();
        let above = match targets[..] {
            [only] => threats(mover)
                .map(|threat| threat.cell)
                .find(|cell| cell.peg() == only.peg() && cell.z() == only.z() + 1),
            _ => None,
        };
        targets.extend(above);
        let before = game.truncated(game.move_count() - 1);
        Some(Self {
            mover,
            ball,
            blocked: before.rows_through(ball, opponent).collect(),
            threatened: targets.iter().flat_map(|&cell| game.rows_through(cell, mover)).collect(),
            is_stacked: above.is_some(),
            targets,
            exposed: playable(opponent).next(),
        })
    }

    pub(super) fn sentence(&self) -> String {
        let Self { mover, ball, .. } = self;
        let (opponent, blocks) = (mover.opponent(), !self.blocked.is_empty());
        let lead = if blocks { format!("{mover} blocks, and") } else { mover.to_string() };
        match (self.exposed, &self.targets[..]) {
            (Some(other), _) if blocks => {
                format!("{mover} blocks at {ball}, but {opponent} can still win at {other}.")
            }
            (Some(open), _) => format!("{mover} plays {ball}, and {opponent} can win at {open}."),
            (None, []) if blocks => format!("{mover} has to block at {ball}."),
            (None, []) => format!("{mover} plays {ball}, with no threat yet."),
            (None, [only]) => format!("{lead} threatens a row at {only}."),
            (None, [first, _]) if self.is_stacked => {
                format!("{lead} makes a double threat: a block at {first} opens the cell above.")
            }
            (None, _) => format!("{lead} makes a double threat: {opponent} can block only one."),
        }
    }
}
