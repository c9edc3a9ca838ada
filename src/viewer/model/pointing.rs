//! What the pointer is on, and what a click there would do. The keyboard moves the same pointer.

use pegline_rules::blizzard::{Board, Position, Spell};
use pegline_rules::pegs::{Cell, Colour, Peg};

use super::{Mode, Model, Script, Target, Transport, Turn};

impl Model {
    pub(in crate::viewer) fn pointer(&self) -> Option<Target> {
        self.pointer
    }

    /// The cell pointed at, or the one where a ball on the peg pointed at would land.
    pub(in crate::viewer) fn pointed_cell(&self) -> Option<Cell> {
        match self.pointer? {
            Target::Cell(cell) => Some(cell),
            Target::Peg(peg) => self.stage.position()?.landing(peg).ok(),
            Target::Square(_) => None,
        }
    }

    pub(in crate::viewer) fn pointed_peg(&self) -> Option<Peg> {
        match self.pointer? {
            Target::Peg(peg) => Some(peg),
            _ => self.preview().map(|(cell, _)| cell.peg()),
        }
    }

    /// The number of the move that filled the cell pointed at.
    pub(in crate::viewer) fn pointed_move(&self) -> Option<usize> {
        let Target::Cell(cell) = self.pointer? else { return None };
        Some(self.stage.position()?.balls().iter().position(|&ball| ball == cell)? + 1)
    }

    /// The ball that a click would drop. In a replay, a click on a ball goes to its move instead.
    pub(in crate::viewer) fn preview(&self) -> Option<(Cell, Colour)> {
        let game =
            self.stage.position().filter(|game| !game.is_over() && !self.view.overlays.heat)?;
        let peg = match self.pointer? {
            Target::Peg(peg) => peg,
            Target::Cell(cell) if self.mode == Mode::Play || game.colour_at(cell).is_none() => {
                cell.peg()
            }
            Target::Cell(_) | Target::Square(_) => return None,
        };
        Some((game.landing(peg).ok().filter(|_| self.engine_to_move().is_none())?, game.to_move()))
    }

    /// The marbles, if the playhead rests between two spells.
    pub(in crate::viewer) fn resting_marbles(&self) -> Option<Board> {
        let (script, spells) = (self.stage.script(), self.stage.turns_begun());
        let rests = self.stage.playhead().finished() == script.step_after(spells);
        script.storm().filter(|_| rests).map(|storm| storm.game().truncated(spells).board().clone())
    }

    /// The spell that a click would cast.
    pub(in crate::viewer) fn aimed_spell(&self) -> Option<Spell> {
        let Target::Square(position) = self.pointer? else { return None };
        self.resting_marbles()?.size().spell_at(position)
    }

    pub(super) fn point(&mut self, target: Option<Target>) {
        let on_the_board = |target: &Target| match (self.stage.script(), *target) {
            (Script::Pegs(game), Target::Peg(peg)) => game.params().peg(peg.x(), peg.y()).is_some(),
            (Script::Pegs(game), Target::Cell(cell)) => {
                cell.coordinates().iter().all(|&c| c < game.params().n())
            }
            (Script::Blizzard(storm), Target::Square(at)) => {
                at.row.max(at.column) < storm.game().start().size().n()
            }
            _ => false,
        };
        self.pointer = target.filter(|target| self.mode != Mode::Compare && on_the_board(target));
    }

    /// On pegs the first press only brings the pointer up, in the middle.
    pub(super) fn move_pointer(&mut self, [right, away]: [isize; 2]) {
        let params = self.params();
        let shifted = |peg: Peg| {
            params.peg(peg.x().wrapping_add_signed(right), peg.y().wrapping_add_signed(away))
        };
        let square = |Position { row, column }| {
            Target::Square(Position {
                row: row.wrapping_add_signed(-away),
                column: column.wrapping_add_signed(right),
            })
        };
        let middle = (params.n() - 1) / 2;
        let moved = match (self.pointer, self.stage.script()) {
            (Some(Target::Peg(peg)), _) => shifted(peg).map(Target::Peg),
            (Some(Target::Cell(cell)), _) => shifted(cell.peg()).map(Target::Peg),
            (Some(Target::Square(position)), _) => Some(square(position)),
            (None, Script::Pegs(_)) => params.peg(middle, middle).map(Target::Peg),
            (None, Script::Blizzard(storm)) => Some(square(storm.game().start().size().centre())),
        };
        let before = self.pointer;
        self.point(moved);
        self.pointer = self.pointer.or(before);
    }

    /// Whether a click on a ball goes to its move. In a game under way it must not.
    pub(in crate::viewer) fn click_seeks(&self) -> bool {
        self.mode == Mode::Replay || self.stage.shows_win()
    }

    pub(super) fn activate(&mut self) {
        let drop = self.preview().map(|(cell, _)| Turn::Drop(cell.peg()));
        if let Some(turn) = drop.or(self.aimed_spell().map(Turn::Cast)) {
            self.undone.clear();
            self.take_turn(turn);
        } else if let Some(number) = self.pointed_move().filter(|_| self.click_seeks()) {
            self.stage.control(Transport::Seek(number));
        }
    }
}
