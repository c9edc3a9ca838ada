use std::sync::LazyLock;

use pegline_engine::{Level, Skill};
use pegline_lab::{
    Audience, Band, CURVE_PLAYERS, Change, Contestant, Criterion, Measure, Players, Remedy, Study,
};
use pegline_players::Kind;
use pegline_rules::pegs::{Colour, Game, Params, RowKind};

use crate::{SMALL, board, config, outcomes_only, play, testers};

/// A board that Black wins, one that is a draw, and two that are open.
static CURVED: LazyLock<Study> = LazyLock::new(|| {
    let mut config = config(&[(3, 3), (4, 4), (5, 4)], &Level::ALL, 30);
    config.boards.insert(tic_tac_toe());
    config.effort = 2048;
    play(config, 2)
});

fn tic_tac_toe() -> Params {
    "3x3x1,3".parse().unwrap()
}

fn for_audience(audience: Audience) -> Study {
    let mut study = CURVED.clone();
    study.weights.audience = audience;
    study
}

#[test]
fn every_board_has_two_curves_and_only_those_that_could_be_chosen_go_all_the_way() {
    let (all, common) = ([64, 128, 256, 512, 1024, 2048], 5);
    for (board, points) in
        [(board(4, 4), all.len()), (board(3, 3), common), (tic_tac_toe(), common)]
    {
        for player in CURVE_PLAYERS {
            let curve = CURVED.curve(board).filter(|who| who.kind == player);
            assert_eq!(curve.map(|who| who.effort).collect::<Vec<_>>(), all[..points], "{board}");
        }
    }
    assert_eq!(SMALL.curve(board(4, 4)).count(), 0);
}

#[test]
fn the_experts_are_the_engine_alone_and_play_every_game_asked_for() {
    let (board, mut config) = ("4x4x3,4".parse().unwrap(), config(&[], &[Level::People], 12));
    (config.boards, config.effort) = ([board].into(), Band::Experts.least_effort());
    let mut study = play(outcomes_only(config), 2);
    study.weights.audience = Audience::Expert;
    let expert = Contestant { kind: Kind::Search, effort: Band::Experts.least_effort() };
    assert_eq!(Measure::Distinct.of(&study, board, expert).unwrap().value, 1.0);
    assert_eq!(study.tally(board, expert).unwrap().sample.outcomes.games(), 12);

    let length = |band: Band, player| band.mean(Measure::Length, &study, board, player).unwrap();
    let practised = CURVE_PLAYERS.map(|player| length(Band::Practised, player).value);
    let experts = length(Band::Experts, Kind::Search).value;
    let expected = (practised[0] + practised[1]) / 8.0 + 0.75 * experts;
    let average = Measure::Length.value(&study, board, Players::Average).unwrap();
    assert!((average - expected).abs() < 1e-9, "{average}, {expected}");
}

#[test]
fn an_interval_counts_lines_and_not_repeats() {
    let reach = |board, kind| {
        let score =
            Measure::BlackWins.of(&CURVED, board, Contestant { kind, effort: 1024 }).unwrap();
        (score.value, score.low)
    };
    // Thirty independent wins would put the lower end at 89%.
    let (value, low) = reach(board(3, 3), Kind::Search);
    assert!(value == 1.0 && low < 0.85, "{low}");
    for who in CURVED.contestants(board(4, 4)) {
        assert!(Measure::Distinct.of(&CURVED, board(4, 4), who).unwrap().value > 0.9, "{who}");
    }
}

#[test]
fn a_proof_counts_against_a_board_the_more_expert_its_players_are() {
    for (board, criterion) in [(board(3, 3), Criterion::Fair), (tic_tac_toe(), Criterion::Decisive)]
    {
        let mark = |audience| {
            for_audience(audience).ranking().standing(board).unwrap().marks[criterion as usize]
                .unwrap()
        };
        let [family, all, expert] = [Audience::Family, Audience::All, Audience::Expert].map(mark);
        assert!(family > all && all > expert && expert == 0.0, "{family}, {all}, {expert}");
    }
}

#[test]
fn the_wanted_length_that_would_change_the_answer_is_the_nearest_that_does() {
    let mut weighed = CURVED.clone();
    *weighed.weights.of_mut(Criterion::Length) = 30;
    let first_at = |wanted_length| {
        let mut study = weighed.clone();
        study.weights.wanted_length = wanted_length;
        study.ranking().best().unwrap().board
    };
    let lengths = weighed.ranking().turns.into_iter().filter_map(|turn| match turn.change {
        Change::Length(moves) => Some((moves, turn.winner)),
        _ => None,
    });
    let (moves, winner) = lengths.min().unwrap();
    assert!(first_at(moves) == winner && winner != first_at(40));
    assert_eq!(first_at(if moves < 40 { moves + 1 } else { moves - 1 }), first_at(40));
}

#[test]
fn a_lead_that_rests_on_the_wanted_length_is_less_certain_than_luck_alone_makes_it() {
    let mut study = CURVED.clone();
    *study.weights.of_mut(Criterion::Length) = u8::MAX;
    study.weights.wanted_length = 13;
    let first = study.ranking().standings()[0].clone();
    assert!(first.comes_first < first.certainty.sampling, "{:?}", first.certainty);
}

#[test]
fn a_remedy_is_played_as_its_rule_says() {
    let (board, holed) = (board(3, 3), "3x3x3-b2,3".parse().unwrap());
    let (who, played) =
        (Contestant::level(Level::Strong, board), CURVED.of_level(board, Level::Strong).unwrap());
    let (swap, ban) = (played.swap.as_ref().unwrap(), played.ban.as_ref().unwrap());
    let example = |remedy: Remedy| remedy.example(&CURVED, board, who).unwrap();
    assert_eq!(example(Remedy::Swap).params().name(), "3x3x3,3+swap");
    assert!(!ban.banned.contains(&example(Remedy::Ban).moves().next().unwrap()));
    assert_eq!(example(Remedy::NoCentre).params(), holed);

    // Black is far ahead here, so the second player mostly takes it over.
    assert!(2 * u64::from(swap.swaps) > swap.outcomes.games());
    assert!(Measure::AfterSwap.of(&CURVED, board, who).unwrap().value < 0.5);
    assert_eq!(CURVED.remedies(Params::default()), [Remedy::Plain, Remedy::Swap, Remedy::Ban]);
    assert!(CURVED.remedied_by(Params::default()).iter().any(|who| who.kind == Kind::Search));
}

#[test]
fn playing_on_top_holds_a_board_that_following_up_draws() {
    let wall = "4x1x4,4".parse().unwrap();
    let mut config = config(&[], &[Level::Strong], 30);
    config.boards = [wall].into();
    let on_top =
        |study: &Study, board| Measure::OnTopScore.value(study, board, Level::Strong).unwrap();
    let study = play(config, 2);
    assert!(on_top(&study, wall) >= 0.5 && on_top(&CURVED, board(4, 4)) < 0.2);
}

#[test]
fn effort_pays_on_an_open_board_and_not_in_tic_tac_toe() {
    assert!(CURVED.skill_depth(board(4, 4)) >= Some(3));
    assert_eq!(CURVED.skill_depth(tic_tac_toe()), Some(0));
}

#[test]
fn testers_are_placed_near_the_level_that_played_their_games() {
    let board = board(4, 4);
    let place = |level: Level| {
        let games = (0..60).map(|seed| {
            let (mut game, mut player) = (Game::new(board), Skill::new(level, seed));
            while let Some(choice) = player.choose(&game) {
                game.play(choice.peg).unwrap();
            }
            game
        });
        let mut study = CURVED.clone();
        study.testers = testers(games);
        study.testers_place(board).unwrap().effort / level.nodes(board) as f64
    };
    for level in [Level::Novice, Level::Casual, Level::Strong] {
        assert!((0.5..2.0).contains(&place(level)), "{level}: {}", place(level));
    }
    assert_eq!(CURVED.testers_place(board), None);
}

#[test]
fn every_opening_and_kind_of_row_leads_to_a_game() {
    let (board, players) = (board(4, 4), Players::Level(Level::Novice));
    for peg in board.pegs() {
        let game = CURVED.game_opened_on(board, players, peg).unwrap();
        assert!(game.is_over() && game.moves().next() == Some(peg));
    }
    for kind in RowKind::ALL {
        assert_eq!(
            CURVED.game_won_by(board, players, kind).unwrap().win().unwrap().row_kind(),
            Some(kind)
        );
    }
    let top = CURVED.curve(self::board(3, 3)).next_back().unwrap();
    assert_eq!(
        CURVED.tally(self::board(3, 3), top).unwrap().sample.typical.as_ref().unwrap().winner(),
        Some(Colour::Black)
    );
}
