use pegline_engine::Cancel;
use pegline_lab::Match;
use pegline_players::{Decision, Effort, Forfeit, Kind, Player, Seat};
use pegline_rules::pegs::{Colour, Game, Params};

fn mcts(playouts: u64) -> Seat {
    Seat { player: Kind::Mcts.player(playouts), effort: Effort::Nodes(playouts) }
}

#[test]
fn a_pair_shares_a_quiet_opening_on_any_board() {
    for seed in 0..40 {
        let mut contest = Match::new(Params::deal(5, seed), [mcts(1), mcts(2)], 4, seed);
        let [first, second] = contest.play_pair(&Cancel::new()).unwrap();
        assert_eq!([first.first_plays, second.first_plays], Colour::ALL);
        assert!(first.game.is_over() && second.game.is_over());
        if first.game.params().m() > 3 && first.game.params().cell_count() > 4 {
            assert_eq!(first.game.truncated(4), second.game.truncated(4));
        }
        assert!(contest.finish().moves.iter().all(|&moves| moves > 0));
    }
}

#[test]
fn more_effort_wins_from_either_seat() {
    let [strong_first, weak_first] = [[1024, 16], [16, 1024]].map(|playouts| {
        let mut contest = Match::new(Params::default(), playouts.map(mcts), 4, 1);
        assert!((0..30).all(|_| contest.play_pair(&Cancel::new()).is_some()));
        contest.finish().score().unwrap()
    });
    assert!(strong_first.low > 0.5 && weak_first.high < 0.5, "{strong_first:?} {weak_first:?}");
}

/// Plays the first peg, full or not.
struct Stubborn;

impl Player for Stubborn {
    fn choose(&mut self, game: &Game, _: Effort, _: &Cancel) -> Result<Decision, Forfeit> {
        Ok(game.params().pegs().next().unwrap().into())
    }
}

#[test]
fn any_player_may_enter_and_an_illegal_move_loses() {
    let stubborn = Seat { player: Box::new(Stubborn), ..mcts(1) };
    let mut contest = Match::new("3x3x1,3".parse().unwrap(), [mcts(1), stubborn], 0, 1);
    for played in contest.play_pair(&Cancel::new()).unwrap() {
        assert_eq!(played.winner(), Some(played.first_plays));
        assert_eq!(played.forfeit.unwrap().to_string(), "peg (1, 1) is full");
    }
    let result = contest.finish();
    assert_eq!((result.wins, result.forfeits, result.outcomes.black), ([2, 0], [0, 2], 1));
}

#[test]
fn a_cancelled_pair_does_not_count() {
    let (mut contest, cancel) =
        (Match::new(Params::default(), [1, 2].map(mcts), 4, 1), Cancel::new());
    cancel.cancel();
    assert_eq!((contest.play_pair(&cancel), contest.finish().score()), (None, None));
}

#[test]
fn whoever_takes_a_won_position_over_is_given_the_win() {
    let engine = || Seat { player: Kind::Engine.player(1), effort: Effort::Nodes(50_000) };
    // Every first ball wins here.
    let mut contest = Match::new("4x4x2,3+swap".parse().unwrap(), [engine(), engine()], 4, 1);
    for played in contest.play_pair(&Cancel::new()).unwrap() {
        assert!(played.game.is_swapped() && played.winner() == Some(Colour::Black));
        assert_eq!(played.entrant(Colour::Black), usize::from(played.first_plays == Colour::Black));
    }
}
