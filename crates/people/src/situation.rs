//! What there is to see in a position, whoever looks at it.

use std::ops::Range;
use std::sync::Arc;

use pegline_rules::pegs::{Cell, Colour, Game, Params, Peg};

use crate::geometry::{Geometry, Slant};

/// Where the next ball on one peg would land.
#[derive(Debug)]
pub(crate) struct Place {
    pub(crate) peg: Peg,
    /// It fades as the board fills.
    pub(crate) off_centre: f64,
    /// The sum of the logarithms of its distances from each side's last ball.
    pub(crate) remoteness: f64,
    glimpses: Range<usize>,
}

/// A row that only one side has balls in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glimpse {
    pub(crate) slant: Slant,
    pub(crate) is_hidden: bool,
    /// It could be completed on the mover's last turn already.
    pub(crate) was_overlooked: bool,
    pub(crate) stake: Stake,
}

/// Whose row it is, and how many balls it lacks beside the place itself.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stake {
    Own(u8),
    Theirs(u8),
    /// The opponent completes it on top of the place.
    Above,
}

#[derive(Clone, Copy, Debug, Default)]
struct Line {
    balls: [u8; 2],
    is_hidden: bool,
    /// Whether the mover's last ball, or a later one, is in it.
    is_fresh: bool,
}

/// Keeps its memory from one position to the next.
#[derive(Debug, Default)]
pub(crate) struct Situation {
    pub(crate) places: Vec<Place>,
    pub(crate) are_rows_good: bool,
    glimpses: Vec<Glimpse>,
    lines: Vec<Line>,
    /// A bit for each peg that has the mover's last ball, or a later one.
    fresh_pegs: u64,
    geometry: Option<Arc<Geometry>>,
}

impl Situation {
    /// Takes in the last position of `game`.
    pub(crate) fn look_at(&mut self, game: &Game) {
        let board = game.params();
        let known = self.geometry.take().filter(|geometry| geometry.board == board);
        let geometry = known.unwrap_or_else(|| Geometry::of(board));
        let last_balls = self.count_balls(game, &geometry);
        let fading = 1.0 / (1.0 + game.move_count() as f64).sqrt();
        self.are_rows_good = board.rules().row_effect().is_good();
        self.places.clear();
        self.glimpses.clear();
        for cell in board.pegs().filter_map(|peg| game.landing(peg).ok()) {
            let start = self.glimpses.len();
            self.glimpse(cell, game.to_move(), &geometry);
            let distances = last_balls.iter().flatten().map(|&it| geometry.log_distance(it, cell));
            self.places.push(Place {
                peg: cell.peg(),
                off_centre: fading * geometry.off_centre(cell.peg()),
                remoteness: distances.sum(),
                glimpses: start..self.glimpses.len(),
            });
        }
        self.geometry = Some(geometry);
    }

    pub(crate) fn glimpses(&self, place: &Place) -> &[Glimpse] {
        &self.glimpses[place.glimpses.clone()]
    }

    /// Gives each side's last ball.
    fn count_balls(&mut self, game: &Game, geometry: &Geometry) -> [Option<Cell>; 2] {
        let board = geometry.board;
        let (mut last_balls, mut is_covered) = ([None; 2], [false; Params::MAX_PEGS]);
        self.fresh_pegs = 0;
        self.lines.clear();
        self.lines.resize(geometry.slants.len(), Line::default());
        for (before, &ball) in game.balls().iter().enumerate().rev() {
            let side = board.rules().to_move_after(before).index();
            let is_fresh = last_balls[game.to_move().index()].is_none();
            last_balls[side].get_or_insert(ball);
            self.fresh_pegs |= u64::from(is_fresh) << board.peg_index(ball.peg());
            let is_covered = std::mem::replace(&mut is_covered[board.peg_index(ball.peg())], true);
            let is_hidden = is_covered && geometry.is_inner(ball.peg());
            for line in geometry.lines_through(ball) {
                self.lines[line].balls[side] += 1;
                self.lines[line].is_hidden |= is_hidden;
                self.lines[line].is_fresh |= is_fresh;
            }
        }
        last_balls
    }

    fn glimpse(&mut self, cell: Cell, mover: Colour, geometry: &Geometry) {
        let (board, lines) = (geometry.board, &self.lines);
        let most = board.m() as u8 - 1;
        let balls = |line: usize| [mover, mover.opponent()].map(|it| lines[line].balls[it.index()]);
        let is_new_place = self.fresh_pegs >> board.peg_index(cell.peg()) & 1 == 1;
        let mut add = |line: usize, stake| {
            let slant = geometry.slants[line];
            let is_hidden = lines[line].is_hidden && slant != Slant::Upright;
            let was_overlooked = matches!(stake, Stake::Own(0) | Stake::Theirs(0))
                && !is_new_place
                && !lines[line].is_fresh;
            self.glimpses.push(Glimpse { slant, is_hidden, was_overlooked, stake });
        };
        for line in geometry.lines_through(cell) {
            match balls(line) {
                [own @ (1..), 0] => add(line, Stake::Own(most - own)),
                [0, theirs @ (1..)] => add(line, Stake::Theirs(most - theirs)),
                _ => {}
            }
        }
        if let Some(above) = board.cell(cell.peg().x(), cell.peg().y(), cell.z() + 1) {
            let rows = geometry.lines_through(above).filter(|&line| balls(line) == [0, most]);
            rows.for_each(|line| add(line, Stake::Above));
        }
    }
}
