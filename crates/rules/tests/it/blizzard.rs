//! Blizzard against a version that follows the rules word for word on a grid.

use pegline_rules::blizzard::{
    Board, Change, Direction, Game, Marble, Phase, Position, Size, Spell, SpellError,
};
use proptest::prelude::*;

struct Grid {
    squares: Vec<Vec<usize>>,
    spiral: Vec<(usize, usize)>,
}

/// Legs of 1, 1, 2, 2, 3, … squares: left, down, right, up.
fn walk(n: usize) -> Vec<(usize, usize)> {
    let turns = [(0, -1), (1, 0), (0, 1), (-1, 0)];
    let steps = (0..).flat_map(|leg| std::iter::repeat_n(turns[leg % 4], leg / 2 + 1));
    let squares = steps.take(n * n - 1).scan((n / 2, n / 2), |at, (down, right)| {
        *at = (at.0.wrapping_add_signed(down), at.1.wrapping_add_signed(right));
        Some(*at)
    });
    squares.collect()
}

impl Grid {
    fn new(board: &Board) -> Self {
        let n = board.size().n();
        let mut grid = Self { squares: vec![vec![0; n]; n], spiral: walk(n) };
        grid.lay(board.marbles().iter().map(|marble| marble.number()).collect());
        grid
    }

    fn read(&self) -> Vec<usize> {
        self.spiral.iter().map(|&(r, c)| self.squares[r][c]).filter(|&kind| kind != 0).collect()
    }

    fn lay(&mut self, kinds: Vec<usize>) {
        for (i, &(r, c)) in self.spiral.iter().enumerate() {
            self.squares[r][c] = kinds.get(i).copied().unwrap_or(0);
        }
    }

    fn cast(&mut self, spell: Spell) -> usize {
        let mid = self.squares.len() / 2;
        for s in 1..=spell.reach() {
            let rays = [(mid - s, mid), (mid + s, mid), (mid, mid - s), (mid, mid + s)];
            let (r, c) = rays[spell.direction().number() - 1];
            self.squares[r][c] = 0;
        }
        let mut points = 0;
        loop {
            let kinds = self.read();
            let (long, short): (Vec<_>, Vec<_>) =
                kinds.chunk_by(usize::eq).partition(|run| run.len() >= 4);
            if long.is_empty() {
                self.lay(short.iter().flat_map(|run| [run.len(), run[0]]).collect());
                return points;
            }
            points += long.concat().iter().sum::<usize>();
            self.lay(short.concat());
        }
    }
}

fn board(n: usize, kinds: &[usize]) -> Board {
    let marbles = kinds.iter().map(|&kind| Marble::from_number(kind).unwrap());
    Board::new(Size::new(n).unwrap(), marbles.collect()).unwrap()
}

/// Empty, part-filled and full boards, some with runs of four from the start.
fn any_game() -> impl Strategy<Value = Game> {
    let n = prop::sample::select(vec![3, 3, 5, 7, 9, 13, 49]);
    let fill = prop::sample::select(vec![0, 30, 70, 100, 100]);
    let picks = prop::collection::vec(any::<prop::sample::Index>(), 1..20);
    (n, fill, any::<u64>(), any::<bool>(), picks).prop_map(|(n, fill, seed, legal, picks)| {
        let size = Size::new(n).unwrap();
        let mut marbles = Board::deal(size, seed).marbles().to_vec();
        marbles.truncate(size.cell_count() * fill / 100);
        if !legal {
            marbles.chunks_mut(7).for_each(<[Marble]>::reverse);
        }
        let mut game = Game::new(Board::new(size, marbles).unwrap());
        let spells: Vec<_> = size.spells().collect();
        for pick in picks {
            game.cast(*pick.get(&spells)).unwrap();
        }
        game
    })
}

/// What a scene that knows no rules would make of a phase.
fn replay(phase: &Phase) -> Vec<Option<Marble>> {
    let mut cells = phase.before.clone();
    match &phase.change {
        Change::Strike { struck, .. } => {
            struck.iter().for_each(|&cell| assert!(cells[cell].take().is_some()));
        }
        Change::Explode { runs, .. } => {
            for run in runs {
                run.cells.clone().for_each(|cell| assert_eq!(cells[cell].take(), Some(run.marble)));
            }
        }
        Change::Slide { shifts } => {
            cells.fill(None);
            for shift in shifts {
                shift.cells.clone().for_each(|cell| cells[cell - shift.by] = phase.before[cell]);
            }
        }
        Change::Regroup { pairs } => {
            pairs.iter().for_each(|pair| cells[pair.run.cells.clone()].fill(None));
            for pair in pairs.iter().filter(|pair| !pair.lost) {
                (0..2).for_each(|i| cells[pair.cells[i]] = Some(pair.marbles[i]));
            }
        }
    }
    cells
}

fn spiral(board: &Board) -> Vec<Option<Marble>> {
    (0..board.size().cell_count()).map(|cell| board.marbles().get(cell).copied()).collect()
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn scoring_agrees_with_the_grid(game in any_game()) {
        let mut grid = Grid::new(game.start());
        for (&spell, tally) in game.spells().iter().zip(game.tallies()) {
            prop_assert_eq!(tally.points(), grid.cast(spell));
        }
        prop_assert_eq!(Grid::new(game.board()).squares, grid.squares);
    }

    #[test]
    fn replaying_the_trace_agrees_with_scoring(game in any_game()) {
        let mut cells = spiral(game.start());
        for (phases, tally) in game.traces().zip(game.tallies()) {
            for phase in &phases {
                prop_assert_eq!(&phase.before, &cells);
                cells = replay(phase);
                prop_assert_eq!(&phase.after, &cells);
                match &phase.change {
                    Change::Strike { struck, .. } => prop_assert_eq!(struck.len(), tally.struck),
                    Change::Explode { wave, .. } => prop_assert!(*wave <= tally.waves),
                    Change::Slide { .. } => prop_assert_ne!(&phase.before, &phase.after),
                    Change::Regroup { pairs } => {
                        prop_assert_eq!(2 * pairs.iter().filter(|pair| pair.lost).count(), tally.lost);
                    }
                }
            }
            prop_assert_eq!(phases.iter().map(Phase::points).sum::<usize>(), tally.points());
        }
        prop_assert_eq!(cells, spiral(game.board()));
    }

    #[test]
    fn no_spell_beats_the_best(game in any_game()) {
        let board = game.start();
        let most = board.size().spells().map(|spell| Grid::new(board).cast(spell)).max();
        prop_assert_eq!(Some(board.preview(board.best_spell()).points()), most);
    }

    #[test]
    fn undo_takes_a_spell_back(game in any_game()) {
        let mut undone = game.clone();
        let spell = undone.undo().unwrap();
        undone.cast(spell).unwrap();
        prop_assert_eq!(undone, game);
    }
}

#[test]
fn cells_follow_the_spiral_on_every_size() {
    for size in (3..=49).step_by(2).map(Size::clamped) {
        for (cell, (row, column)) in walk(size.n()).into_iter().enumerate() {
            assert_eq!(size.position(cell), Some(Position { row, column }));
            assert_eq!(size.cell_at(Position { row, column }), Some(cell));
        }
        assert_eq!(size.position(size.cell_count()), None);
        assert_eq!(size.cell_at(size.centre()), None);
        assert_eq!(size.cell_at(Position { row: size.n(), column: 0 }), None);
    }
}

#[test]
fn only_squares_in_line_with_the_shark_have_a_spell() {
    let size = Size::clamped(7);
    let at = |row, column| size.spell_at(Position { row, column }).map(|spell| spell.to_string());
    assert_eq!([at(3, 3), at(2, 2), at(3, 7)], [None, None, None]);
    let spells = [at(0, 3), at(5, 3), at(3, 2), at(3, 6)].map(Option::unwrap);
    assert_eq!(spells, ["up 3", "down 2", "left 1", "right 3"]);
}

#[test]
fn runs_of_one_wave_explode_together() {
    // A stack would pop the first four ones as soon as the twos are gone, and spare the last one.
    let mut board = board(5, &[3, 1, 1, 2, 2, 2, 2, 1, 1, 3, 3, 3, 3, 1]);
    let tally = board.cast(board.size().spell(Direction::Left, 1).unwrap());
    assert_eq!((tally.waves, tally.exploded), (2, [5, 4, 4]));
}

#[test]
fn a_chain_can_run_for_many_waves() {
    // Pairs mirrored round the farthest struck cell meet one after another.
    let (struck, pairs) = (216, 17);
    let half: Vec<_> = (0..pairs).flat_map(|pair| [1 + pair % 2; 2]).collect();
    let mut kinds: Vec<_> = (0..struck - half.len()).map(|cell| 2 + cell % 2).collect();
    kinds.extend(half.iter().rev().chain(&[3]).chain(&half));
    let board = board(17, &kinds);
    let spell = board.size().spell(Direction::Up, 7).unwrap();
    let tally = board.preview(spell);
    assert_eq!((tally.waves, tally.points()), (pairs, Grid::new(&board).cast(spell)));
}

#[test]
fn a_deal_is_full_legal_and_decided_by_its_seed() {
    let size = Size::clamped(49);
    let board = Board::deal(size, 1);
    assert_eq!(board.marbles().len(), 2400);
    assert!(board.runs().all(|run| !run.is_explosive()));
    assert_eq!(board, Board::deal(size, 1));
    assert_ne!(board, Board::deal(size, 2));
}

#[test]
fn what_the_rules_forbid_is_refused() {
    assert!([0, 1, 4, 51, 259].into_iter().all(|n| Size::new(n).is_err()));
    let size = Size::clamped(3);
    assert!(Board::new(size, vec![Marble::One; 9]).is_err());
    assert_eq!(size.spell(Direction::Up, 0), Err(SpellError::Reach { reach: 0, max: 1 }));

    let mut game = Game::new(board(3, &[]));
    let foreign = Size::clamped(5).spell(Direction::Up, 2).unwrap();
    assert_eq!(game.cast(foreign), Err(SpellError::Reach { reach: 2, max: 1 }));
    let spell = size.spell(Direction::Up, 1).unwrap();
    assert!((0..100).all(|_| game.cast(spell).is_ok()));
    assert_eq!(game.cast(spell), Err(SpellError::TooMany));
}
