use pegline_engine::{Limits, Prover, ResumeError, Value, solve};
use pegline_proof::verify;
use pegline_rules::pegs::{Colour, Game, Params};

use crate::game;
use crate::solver::quiet_positions_within;

fn file_of(prover: &Prover) -> Vec<u8> {
    let mut file = Vec::new();
    prover.write(&mut file).unwrap();
    file
}

fn after_a_run(start: &Game, nodes: u64) -> Vec<u8> {
    let prover = Prover::new(start.clone(), Limits::nodes(nodes));
    prover.run().unwrap();
    file_of(&prover)
}

#[test]
fn the_rules_confirm_the_seven_won_cubes() {
    for (n, m, plies) in
        [(3, 3, 9), (4, 3, 5), (5, 3, 5), (6, 3, 5), (7, 3, 5), (6, 4, 11), (7, 4, 11)]
    {
        let proof = verify(&after_a_run(&game(n, m, &[]), 50_000_000)[..]).unwrap();
        assert_eq!((proof.winner(), proof.plies()), (Colour::Black, Some(plies)), "{n}, {m}");
    }
}

/// These are too deep for minimax, and many are won by parity alone.
#[test]
fn the_rules_confirm_long_wins_on_random_shapes() {
    let mut long_wins = 0;
    let shapes = (0..).map(|seed| Params::deal(6, seed));
    for params in shapes.filter(|it| it.m() == 4 && (20..=64).contains(&it.cell_count())).take(60) {
        for start in quiet_positions_within(params, 18, 30).take(2) {
            let prover = Prover::new(start, Limits::nodes(50_000_000).with_table_bytes(1 << 20));
            if let Some(win) = prover.run().unwrap().win() {
                assert_eq!(verify(&file_of(&prover)[..]).unwrap().winner(), win.winner);
                long_wins += usize::from(win.plies() > 10);
            }
        }
    }
    assert!(long_wins >= 10, "{long_wins}");
}

#[test]
fn short_runs_add_up_whatever_the_size_of_their_tables() {
    let start = Game::new("6x1x4,4".parse().unwrap());
    let mut file = after_a_run(&start, 100_000);
    let mut runs = 1;
    while verify(&file[..]).is_err() {
        let limits = Limits::nodes(100_000).with_table_bytes([3_000_000, 2_000_000][runs % 2]);
        let prover = Prover::resume(start.clone(), limits, &file[..]).unwrap();
        prover.run().unwrap();
        (file, runs) = (file_of(&prover), runs + 1);
        assert!(runs < 100, "it gets nowhere");
    }
    assert!(runs > 2, "{runs}");
    assert_eq!(verify(&file[..]).unwrap().winner(), Colour::White);
}

/// The file stands for the searches that users have saved, so it is never written again.
#[test]
fn an_unfinished_search_of_format_version_1_goes_on_to_a_proof() {
    let (start, file) =
        ("6x1x4,4".parse().unwrap(), include_bytes!("unfinished-search-version-1.bin"));
    let prover = Prover::resume(Game::new(start), Limits::nodes(50_000_000), &file[..]).unwrap();
    prover.run().unwrap();
    assert_eq!(verify(&file_of(&prover)[..]).unwrap().winner(), Colour::White);
}

#[test]
fn a_draw_has_no_strategy() {
    let prover = Prover::new(Game::new("3x3x1,3".parse().unwrap()), Limits::nodes(100_000));
    assert_eq!((prover.run().unwrap().value, prover.is_complete()), (Value::Draw, false));
}

#[test]
fn a_damaged_or_foreign_checkpoint_is_refused() {
    let start = game(4, 4, &[]);
    let file = after_a_run(&start, 50_000);
    let refusal = |start: &Game, file: &[u8]| {
        Prover::resume(start.clone(), Limits::nodes(1), file).unwrap_err()
    };
    let mut altered = file.clone();
    altered[file.len() / 2] ^= 1;
    assert!(matches!(refusal(&start, &altered), ResumeError::Damaged));
    assert!(matches!(refusal(&start, &file[..file.len() - 24]), ResumeError::Damaged));
    assert!(matches!(refusal(&game(4, 4, &[11]), &file), ResumeError::OtherPosition));
    assert!(matches!(refusal(&start, b"4 4 1\n1 1\n"), ResumeError::Foreign(_)));
}

#[test]
fn the_rules_confirm_a_long_win_that_the_siege_finds_first() {
    let start = game(5, 4, &[22, 44, 44, 13, 42, 12, 14, 23]);
    let [alone, together] = [Limits::nodes(4_000_000), Limits::nodes(200_000_000).with_threads(2)];
    assert_eq!(solve(&start, &alone).value, Value::Unknown);
    for limits in [alone, together] {
        let prover = Prover::new(start.clone(), limits.with_any_win());
        prover.run().unwrap();
        assert_eq!(verify(&file_of(&prover)[..]).unwrap().winner(), Colour::Black);
    }
}

#[test]
fn a_siege_goes_on_from_its_checkpoint() {
    let start = game(5, 4, &[22, 44, 44, 52, 23, 25, 43, 33, 34, 15]);
    let mut file = after_a_run(&start, 800_000);
    let runs = (2..30).find(|_| {
        let limits = Limits::nodes(800_000).with_table_bytes(30_000_000).with_any_win();
        let prover = Prover::resume(start.clone(), limits, &file[..]).unwrap();
        prover.run().unwrap();
        file = file_of(&prover);
        prover.is_complete()
    });
    assert!(runs > Some(2), "{runs:?}");
    assert_eq!(verify(&file[..]).unwrap().winner(), Colour::Black);
}
