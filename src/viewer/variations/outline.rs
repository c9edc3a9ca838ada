//! The tree as rows of a list, each variation under the move that it stands in for.

use pegline_records::pegs::{Record, Variation};
use pegline_rules::pegs::{Cell, Game, Peg};

/// A longer variation shows only its first move, unless the line on the stage runs through it.
const LONGEST_UNFOLDED: usize = 4;

pub(crate) struct Row {
    pub(crate) number: usize,
    pub(crate) ball: Cell,
    /// That of its own line, if the move is that or later.
    pub(crate) winning_move: Option<usize>,
    /// 0 for a move that was played.
    pub(crate) depth: usize,
    pub(crate) starts_variation: bool,
    /// How many moves are folded away behind it.
    pub(crate) folded: usize,
    pub(crate) has_note: bool,
    /// Whether it is in the line on the stage.
    pub(crate) is_on_stage: bool,
    /// The row of the move before.
    parent: Option<usize>,
}

struct Outliner<'a> {
    staged: &'a [Peg],
    game: Game,
    rows: Vec<Row>,
}

pub(super) fn outline(record: &Record, staged: &[Peg]) -> Vec<Row> {
    let game = Game::new(record.params().unwrap_or_default());
    let mut out = Outliner { staged, game, rows: Vec::new() };
    let mut parent = None;
    for (after, &peg) in record.moves().iter().enumerate() {
        let has_note = record.notes().any(|(number, _)| number == after + 1);
        let row = out.push(peg, parent, 0, has_note);
        out.beside(record.variations_after(after), parent, 1);
        parent = Some(row);
    }
    out.variations(record.variations_after(record.moves().len()), parent, 1);
    out.rows
}

/// The moves that lead to a row.
pub(super) fn line_to(rows: &[Row], row: usize) -> Vec<Peg> {
    let back = std::iter::successors(rows.get(row), |row| rows.get(row.parent?));
    let mut line: Vec<_> = back.map(|row| row.ball.peg()).collect();
    line.reverse();
    line
}

impl Outliner<'_> {
    /// Plays the move, and returns its row.
    fn push(&mut self, peg: Peg, parent: Option<usize>, depth: usize, has_note: bool) -> usize {
        let is_on_stage = parent.is_none_or(|parent| self.rows[parent].is_on_stage)
            && self.staged.get(self.game.move_count()) == Some(&peg);
        let ball = self.game.play(peg).expect("a record's lines are legal");
        self.rows.push(Row {
            number: self.game.move_count(),
            ball,
            winning_move: self.game.win().map(|win| win.move_number()),
            depth,
            starts_variation: false,
            folded: 0,
            has_note,
            is_on_stage,
            parent,
        });
        self.rows.len() - 1
    }

    /// Those that stand in for the last move.
    fn beside(&mut self, variations: &[Variation], parent: Option<usize>, depth: usize) {
        if let Some(last) = (!variations.is_empty()).then(|| self.game.undo()).flatten() {
            self.variations(variations, parent, depth);
            self.game.play(last.peg()).expect("it has just been taken back");
        }
    }

    fn variations(&mut self, variations: &[Variation], parent: Option<usize>, depth: usize) {
        let after = self.game.move_count();
        for variation in variations {
            let first = self.push(variation.peg(), parent, depth, !variation.note().is_empty());
            self.rows[first].starts_variation = true;
            let moves = if self.rows[first].is_on_stage { 0 } else { variation.move_count() };
            if moves > LONGEST_UNFOLDED {
                self.rows[first].folded = moves - 1;
            } else {
                self.follow(variation.next(), first, depth);
            }
            while self.game.move_count() > after {
                self.game.undo();
            }
        }
    }

    fn follow(&mut self, mut choices: &[Variation], mut parent: usize, depth: usize) {
        while let [first, others @ ..] = choices {
            let row = self.push(first.peg(), Some(parent), depth, !first.note().is_empty());
            self.beside(others, Some(parent), depth + 1);
            (choices, parent) = (first.next(), row);
        }
    }
}
