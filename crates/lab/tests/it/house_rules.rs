use pegline_engine::Level;
use pegline_lab::{Finding, Measure, Study};
use pegline_rules::pegs::{Colour, Params};

use crate::{config, outcomes_only, play};

fn studied(name: &str, level: Level, games: u32) -> (Study, Params) {
    let (mut config, board) = (config(&[], &[level], games), name.parse().unwrap());
    config.boards = [board].into();
    (play(if games > 100 { outcomes_only(config) } else { config }, 2), board)
}

/// The exact figures come from the whole tree of tic-tac-toe.
#[test]
fn random_games_end_as_the_rules_say() {
    for (name, black, white) in [
        ("3x3x1,3", 0.585, 0.288),
        ("3x3x1,3+misere", 0.288, 0.585),
        ("3x3x1,3+swap", 0.4365, 0.4365),
    ] {
        let (study, board) = studied(name, Level::Random, 40_000);
        for (measure, share) in [(Measure::BlackWins, black), (Measure::WhiteWins, white)] {
            let found = measure.value(&study, board, Level::Random).unwrap();
            assert!((found - share).abs() < 0.01, "{name}: {found}");
        }
    }
}

#[test]
fn under_the_swap_the_first_player_can_force_no_win() {
    let proof = |name| {
        let (study, board) = studied(name, Level::Novice, 2);
        study.proof(board).unwrap()
    };
    assert_eq!(proof("3x3x1,3+swap").finding, Finding::Draw);
    assert_eq!(proof("3x3x1,3+black2").forced_win(), Some((Colour::Black, 6)));
    assert!(matches!(proof("4x4x2,3+swap").forced_win(), Some((Colour::White, _))));
    assert!(!proof("4,4+count").is_solved() && proof("4,4+count").safe_for().is_none());
}

#[test]
fn where_rows_are_counted_no_kind_of_row_wins() {
    let (study, board) = studied("3x3x2,3+count", Level::Casual, 10);
    let figure = |measure: Measure| measure.value(&study, board, Level::Casual);
    assert_eq!([Measure::Length, Measure::AxisWins].map(figure), [Some(18.0), None]);
}
