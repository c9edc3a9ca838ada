//! A position in which a mistake was made, and the answer to each try at it.

use pegline_engine::{Candidate, Mistake};
use pegline_rules::pegs::{Cell, Colour, Game, Peg, RowEffect, RowKind};

use super::findings::worth;
use crate::viewer::stage::EntryId;

/// A move that gives up no more of the best one's chance is as good.
const TOLERANCE: f32 = 0.08;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub(super) entry: Option<EntryId>,
    pub(super) game_name: String,
    pub(super) position: Game,
    pub(super) kind: Mistake,
    pub(super) better: Peg,
    pub(super) played: Peg,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Grade {
    pub(super) is_right: bool,
    pub(super) words: String,
    /// The try, and what would punish it.
    pub(super) line: Vec<Peg>,
}

impl Puzzle {
    /// The wins that were missed in `game`. A row that stayed open for several moves counts once.
    pub(super) fn missed_wins(game: &Game, entry: EntryId, game_name: &str) -> Vec<Self> {
        let (mut position, mut seen, mut puzzles) = (Game::new(game.params()), vec![], vec![]);
        for played in game.moves().take(game.length()) {
            let wins = winning_cells(&position, position.to_move());
            if wins.iter().all(|cell| cell.peg() != played && !seen.contains(cell))
                && let Some(better) = wins.first().map(|cell| cell.peg())
            {
                let (entry, game_name, kind) = (Some(entry), game_name.into(), Mistake::MissedWin);
                puzzles.push(Self {
                    entry,
                    game_name,
                    position: position.clone(),
                    kind,
                    better,
                    played,
                });
                seen.extend(wins);
            }
            position.play(played).expect("it was played in the game");
        }
        puzzles
    }

    pub(super) fn task(&self) -> String {
        let mover = self.position.to_move();
        match self.kind {
            Mistake::MissedWin => format!("{mover} to move: make a row"),
            Mistake::MissedBlock => format!("{mover} to move: stop {}'s row", mover.opponent()),
            _ => format!("{mover} to move: find a better move"),
        }
    }

    /// The easiest kind of row that the player could make.
    pub(super) fn row_kind(&self) -> Option<RowKind> {
        let (position, mover) = (&self.position, self.position.to_move());
        let cells = winning_cells(position, mover).into_iter();
        cells.flat_map(|cell| position.rows_through(cell, mover)).map(|row| row.kind()).min()
    }

    pub(super) fn needs_engine(&self) -> bool {
        !matches!(self.kind, Mistake::MissedWin | Mistake::MissedBlock)
    }

    /// `None` for a full peg, and until the `candidates` have come if they are needed.
    pub(super) fn grade(&self, peg: Peg, candidates: &[Candidate]) -> Option<Grade> {
        let (mover, cell) = (self.position.to_move(), self.position.landing(peg).ok()?);
        let as_played = if peg == self.played { " That is what was played." } else { "" };
        let grade = |is_right, words: String, line| {
            let words = if is_right {
                format!("Yes: {words}.")
            } else {
                format!("No: {words}.{as_played}")
            };
            Some(Grade { is_right, words, line })
        };
        let threats = winning_cells(&self.position, mover.opponent());
        if let Some(row) =
            self.position.rows_through(cell, mover).next().filter(|_| rows_win(&self.position))
        {
            return grade(true, format!("{cell} makes a row ({})", row.kind()), vec![peg]);
        }
        match self.kind {
            Mistake::MissedWin => grade(false, format!("{cell} makes no row"), vec![peg]),
            Mistake::MissedBlock if threats.contains(&cell) => {
                let more = if threats.len() > 1 { ", though another is still open" } else { "" };
                grade(true, format!("{cell} blocks the row{more}"), vec![peg])
            }
            Mistake::MissedBlock => grade(
                false,
                format!("after {cell}, {} still wins at once", mover.opponent()),
                vec![peg],
            ),
            _ => {
                let tried = candidates.iter().find(|candidate| candidate.peg == peg)?;
                let [best, own] = [&candidates[0], tried].map(|candidate| worth(candidate, mover));
                let is_close = best.score() - own.score() <= TOLERANCE && peg != self.played;
                let line = tried.value.win().map_or(vec![peg], |win| win.line.clone());
                let gap = if own.is_proven() {
                    String::new()
                } else {
                    format!("; the best {}", best.in_words())
                };
                let is_right = is_close || peg == self.better;
                grade(
                    is_right,
                    format!("{cell} {}{}", own.in_words(), if is_right { "" } else { &gap }),
                    line,
                )
            }
        }
    }
}

fn winning_cells(position: &Game, colour: Colour) -> Vec<Cell> {
    let threats = position.threats().filter(|threat| threat.playable && threat.colour == colour);
    threats.map(|threat| threat.cell).filter(|_| rows_win(position)).collect()
}

fn rows_win(position: &Game) -> bool {
    position.params().rules().row_effect() == RowEffect::Wins
}
