use pegline_engine::{Cancel, Limits, Value, analyse};
use pegline_rules::pegs::{Game, Params};

use crate::solver::{Minimax, WON, quiet_positions_within};
use crate::{continued, game};

#[test]
fn every_move_gets_the_value_that_minimax_gives_it() {
    let mut checked = 0;
    for params in (0..60).map(|seed| Params::deal(4, seed)) {
        for mut game in quiet_positions_within(params, params.cell_count().min(9), 12).take(1) {
            let (analysis, mut minimax) =
                (analyse(&game, &Limits::nodes(5_000_000), |_| {}), Minimax::default());
            let mut truths = Vec::new();
            for candidate in &analysis.candidates {
                let claim = candidate.value.win().map_or(0, |win| {
                    let replayed = continued(&game, &win.line);
                    assert_eq!((win.line[0], replayed.winner()), (candidate.peg, Some(win.winner)));
                    (WON - replayed.length() as i32)
                        * if win.winner == game.to_move() { 1 } else { -1 }
                });
                assert_ne!(candidate.value, Value::Unknown, "{game:?}");
                assert_eq!(claim, minimax.value_of_move(&mut game, candidate.peg), "{game:?}");
                truths.push(claim);
            }
            assert!(truths.is_sorted_by(|a, b| a >= b), "{game:?}: {truths:?}");
            assert_eq!(truths.len(), game.free_pegs().count());
            checked += truths.len();
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn it_reports_as_it_deepens_and_repeats_exactly() {
    let (start, limits) = (game(4, 4, &[]), Limits::nodes(200_000));
    let mut reports = Vec::new();
    let last = analyse(&start, &limits, |analysis| reports.push(analysis.clone()));
    assert!(reports.len() > 5 && reports.iter().all(|it| it.candidates.len() == 16));
    assert!(reports.is_sorted_by_key(|it| it.solution.nodes));
    assert!((200_000..200_100).contains(&last.solution.nodes), "{}", last.solution.nodes);
    assert_eq!((reports.last(), &last), (Some(&last), &analyse(&start, &limits, |_| {})));
    // The four corners are one move.
    assert!(last.candidates[..4].iter().all(|it| it.advantage == last.solution.advantage));
}

#[test]
fn cancelling_keeps_every_move_and_a_finished_game_has_none() {
    let cancel = Cancel::new();
    let limits = Limits::nodes(u64::MAX).with_table_bytes(1 << 20).with_cancel(cancel.clone());
    assert_eq!(analyse(&game(5, 4, &[11]), &limits, |_| cancel.cancel()).candidates.len(), 25);
    let won: Game = game(3, 3, &[11, 12, 21, 22, 31]);
    assert_eq!(analyse(&won, &limits, |_| {}).candidates, []);
}
