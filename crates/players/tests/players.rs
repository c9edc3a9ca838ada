//! Pegline's own players, asked directly and through the protocol.

use std::collections::HashSet;
use std::time::Duration;

use pegline_engine::{Cancel, Level};
use pegline_players::{Effort, Kind, Seat, serve};
use pegline_rules::pegs::{Colour, Game, Params, Rule};

#[test]
fn every_kind_plays_any_board_to_its_end() {
    for (kind, seed) in Kind::all().cycle().zip(0..200) {
        let mut game = Game::new(if seed < 60 {
            Params::deal(5, seed)
        } else {
            Params::deal_with_rules(4, seed)
        });
        let mut seat = Seat { player: kind.player(seed), effort: Effort::Nodes(seed) };
        while let Ok(turn) = seat.turn(&game, &Cancel::new()) {
            turn.make(&mut game).unwrap();
        }
        assert!(game.is_over() && game.moves_after_win() == 0, "{kind}: {game:?}");
        assert_eq!(kind.name().parse(), Ok(kind));
    }
}

#[test]
fn time_and_cancelling_each_end_an_endless_search() {
    let (game, cancelled) = (Game::new(Params::clamped(7, 7)), Cancel::new());
    cancelled.cancel();
    let brief = (Effort::Time(Duration::from_millis(5)), Cancel::new());
    for (effort, cancel) in [brief, (Effort::Nodes(u64::MAX), cancelled)] {
        for kind in [Kind::Search, Kind::Engine, Kind::Mcts] {
            assert!(kind.player(1).choose(&game, effort, &cancel).is_ok(), "{kind}");
        }
    }
}

#[test]
fn the_engine_with_chance_varies_its_games_and_is_nearly_as_strong() {
    let play = |kinds: [Kind; 2], seed: u64| {
        let mut game = Game::new(Params::default());
        let mut seats =
            kinds.map(|it| Seat { player: it.player(seed), effort: Effort::Nodes(1000) });
        while let Ok(turn) = seats[game.to_move().index()].turn(&game, &Cancel::new()) {
            turn.make(&mut game).unwrap();
        }
        game
    };
    let distinct = |kind| {
        let games = (0..20).map(|seed| Vec::from_iter(play([kind; 2], seed).moves()));
        HashSet::<_>::from_iter(games).len()
    };
    assert_eq!([Kind::Engine, Kind::Search].map(distinct), [1, 20]);
    let wins = (0..100).filter(|&seed| {
        let own = Colour::ALL[seed as usize % 2];
        let kinds = Colour::ALL.map(|it| if it == own { Kind::Search } else { Kind::Engine });
        play(kinds, seed).winner() == Some(own)
    });
    assert!(wins.count() >= 35);
}

fn replies(requests: &str) -> std::io::Result<String> {
    let mut output = Vec::new();
    serve(requests.as_bytes(), &mut output, |seed| Kind::Mcts.player(seed))?;
    Ok(String::from_utf8(output).unwrap())
}

#[test]
fn each_request_gets_one_reply_until_quit() {
    let requests = "pegline 1 7\r\n\ngo 3,3 nodes 10 1,1 1,2 2,1 2,2\n\
                    go 7x1x6,4 time 0.01 4,1 1,1 4,1 1,1 4,1\nquit\npegline 1 7\n";
    assert_eq!(replies(requests).unwrap(), "ready\nmove 3,1\nmove 4,1\n");
}

#[test]
fn a_bad_request_is_explained_and_the_next_is_served() {
    for (request, cause) in [
        ("hello", "expected `pegline 1 SEED`"),
        ("pegline 2", "only version 1"),
        ("pegline 1 -1", "the seed"),
        ("go 3,4 nodes 1", "m is 4"),
        ("go 3,3 time -1", "time SECONDS"),
        ("go 3,3 nodes 1 1,1 4,1", "move 2: peg (4, 1) is off the board"),
        ("go 3,3 nodes 1 1,1 1,1 1,1 1,1", "move 4: peg (1, 1) is full"),
        ("offer 3,3 nodes 1 1,1", "only under +swap"),
        ("go 3,3 nodes 1 a1", "move 1: a peg is x,y"),
        ("go 3,3 nodes 1 1,1 1,2 2,1 2,2 3,1", "the game is over"),
    ] {
        let said = replies(&format!("{request}\npegline 1 1")).unwrap();
        assert!(said.starts_with("error ") && said.contains(cause), "{request}: {said}");
        assert_eq!(said.lines().skip(1).collect::<Vec<_>>(), ["ready"]);
    }
    assert!(replies(&"x".repeat(1 << 20)).unwrap_err().to_string().contains("a line is longer"));
}

#[test]
fn the_swap_is_taken_after_a_strong_ball_and_left_after_a_weak_one() {
    let requests = "offer 3x3x1,3+swap nodes 2000 2,2\noffer 3x3x1,3+swap+misere nodes 20000 1,1\n";
    assert_eq!(replies(requests).unwrap(), "swap\nstay\n");
}

#[test]
fn whoever_thinks_beats_chance_under_every_rule() {
    for (rule, kind) in Rule::ALL
        .into_iter()
        .flat_map(|it| [Kind::Search, Kind::Engine, Kind::Mcts].map(|kind| (it, kind)))
    {
        let board = Params::shaped(4, 4, 3, 3).unwrap().with_rules([rule].into_iter().collect());
        let wins = (0..20).filter(|&seed| {
            let (mut game, own) = (Game::new(board.unwrap()), Colour::ALL[seed as usize % 2]);
            let mut seats = [kind, Kind::Level(Level::Random)]
                .map(|it| Seat { player: it.player(seed), effort: Effort::Nodes(400) });
            while !game.is_over() {
                let seat = &mut seats[usize::from(game.began_as(game.to_move()) != own)];
                seat.turn(&game, &Cancel::new()).unwrap().make(&mut game).unwrap();
            }
            game.winner_began_as() == Some(own)
        });
        assert!(wins.count() >= 16, "{kind} under +{rule}");
    }
}
