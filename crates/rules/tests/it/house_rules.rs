//! House rules, against a board that is as obvious as can be.

use std::collections::BTreeMap;

use pegline_rules::pegs::{Colour, Game, Params, Rule};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

type Point = [i32; 3];

/// Knows the rules only by the board's name.
struct Obvious {
    name: String,
    lines: Vec<Vec<Point>>,
    cells: usize,
    balls: BTreeMap<Point, Colour>,
    verdict: Option<(Colour, usize)>,
}

impl Obvious {
    fn new(board: Params) -> Self {
        let name = board.name();
        let cells = Vec::from_iter(board.cells().map(|it| it.coordinates().map(|c| c as i32)));
        let counts = |step: &Point| {
            let kind = ["+no-axis", "+no-plane", "+no-space"]
                [step.iter().filter(|&&it| it != 0).count() - 1];
            !(name.contains(kind) || name.contains("+no-upright") && *step == [0, 0, 1])
        };
        let mut lines = Vec::new();
        for step in (14..27).map(|i| [i / 9 - 1, i / 3 % 3 - 1, i % 3 - 1]).filter(counts) {
            for start in &cells {
                let line = (0..board.m() as i32).map(|k| [0, 1, 2].map(|i| start[i] + k * step[i]));
                lines.extend(
                    Some(Vec::from_iter(line)).filter(|it| it.iter().all(|at| cells.contains(at))),
                );
            }
        }
        Self { name, lines, cells: cells.len(), balls: BTreeMap::new(), verdict: None }
    }

    fn to_move(&self) -> Colour {
        let first_turn = |(colour, rule)| vec![colour; 1 + usize::from(self.name.contains(rule))];
        let start =
            [(Colour::Black, "+black2"), (Colour::White, "+white2")].map(first_turn).concat();
        start.into_iter().chain(Colour::ALL.into_iter().cycle()).nth(self.balls.len()).unwrap()
    }

    fn score(&self) -> [usize; 2] {
        Colour::ALL.map(|colour| {
            let is_own = |at| self.balls.get(at) == Some(&colour);
            self.lines.iter().filter(|line| line.iter().all(is_own)).count()
        })
    }

    fn play(&mut self, x: usize, y: usize) {
        let mut column = (0..).map(|z| [x as i32, y as i32, z]);
        self.balls.insert(column.find(|at| !self.balls.contains_key(at)).unwrap(), self.to_move());
        let [black, white] = self.score();
        let is_due = !self.name.contains("+count") || self.balls.len() == self.cells;
        if self.verdict.is_none() && is_due && black != white {
            let black_wins = (black > white) != self.name.contains("+misere");
            self.verdict = Some((Colour::ALL[usize::from(!black_wins)], self.balls.len()));
        }
    }
}

fn verdict(game: &Game) -> Option<(Colour, usize)> {
    game.win().map(|win| (win.colour(), win.move_number()))
}

#[test]
fn any_shape_under_any_rules_plays_as_the_obvious_board() {
    for seed in 0..400 {
        let (board, mut random) =
            (Params::deal_with_rules(5, seed), ChaCha8Rng::seed_from_u64(seed));
        let (mut game, mut obvious) = (Game::new(board), Obvious::new(board));
        assert_eq!((board.lines().count(), board.name().parse()), (obvious.lines.len(), Ok(board)));
        let mut verdicts = Vec::new();
        while let Some(peg) = game.free_pegs().choose(&mut random) {
            assert_eq!(game.to_move(), obvious.to_move(), "{game:?}");
            let foreseen = (!game.is_over()).then(|| game.winner_after(peg));
            verdicts.push(verdict(&game));
            game.play(peg).unwrap();
            obvious.play(peg.x(), peg.y());
            assert_eq!(verdict(&game), obvious.verdict, "{game:?}");
            assert!(foreseen.is_none_or(|winner| winner == game.winner()), "{game:?}");
            assert_eq!(game.score(), board.rules().has(Rule::Count).then(|| obvious.score()));
        }
        while game.undo().is_some() {
            assert_eq!(Some(verdict(&game)), verdicts.pop(), "{game:?}");
        }
    }
}

#[test]
fn rules_are_named_in_any_order_and_a_senseless_set_is_refused() {
    let name =
        |text: &str| text.parse().map(Params::name).unwrap_or_else(|error| error.to_string());
    assert_eq!(name("4,4+SWAP+no-space"), "4x4x4,4+no-space+swap");
    assert_eq!(name("5x5x5-c3+misere,4"), "5x5x5-c3,4+misere");
    assert_eq!(
        name("3x3x1,3+no-plane+no-axis"),
        "under +no-axis+no-plane, no row on this board would count"
    );
    assert!(name("4,4+gravity").starts_with("a house rule is one of +no-axis, "));
}

#[test]
fn the_swap_comes_once_after_blacks_first_turn_and_is_taken_back_with_it() {
    let board: Params = "3,3+swap+black2".parse().unwrap();
    let mut game = Game::new(board);
    for peg in board.pegs().take(2) {
        assert!(!game.may_swap());
        game.play(peg).unwrap();
    }
    assert!(game.may_swap());
    game.swap();
    assert_eq!((game.may_swap(), game.began_as(game.to_move())), (false, Colour::Black));
    assert!(game.truncated(2).is_swapped() && !game.truncated(1).is_swapped());
}
