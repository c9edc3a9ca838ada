//! What the types cannot promise of a study that was read from a file: that its counts agree.

use pegline_rules::pegs::{Colour, Game, Params};

use crate::books::Books;
use crate::openings::{Openings, distinct_openings};
use crate::remedy::without_centre;
use crate::{
    Content, Contestant, Finding, PlayTest, Proof, Rung, Sample, Share, Simulation, Slide, Study,
    curve,
};

type Checked = Result<(), &'static str>;

/// Says where the first fault is, and what it is. The lists must be sorted.
pub(super) fn study(study: &Study) -> Result<(), String> {
    let config = &study.config;
    if !config.fitted_rates.0.iter().flatten().all(|rate| (0.0..=1.0).contains(rate)) {
        return Err("a fitted rate is not from 0 to 1".to_owned());
    }
    each(&study.simulations, simulation_name, |played| {
        let asked =
            config.boards.contains(&played.sample.board) && config.levels.contains(&played.level);
        require(asked, "it is not among the study's boards and levels")?;
        let complete = played.sample.outcomes.games() == u64::from(config.games.get());
        require(complete || study.partial, "it does not have the study's number of games")?;
        books(study, played.sample.board, Contestant::level(played.level, played.sample.board))?;
        simulation(played)
    })?;
    let rung_name = |rung: &Rung| format!("{} on {}", rung.who(), label(rung.sample.board));
    each(&study.rungs, rung_name, |rung| {
        let asked = config.boards.contains(&rung.sample.board)
            && Rung::PLAYERS.contains(&rung.player)
            && curve::efforts(config.effort).any(|effort| effort == rung.effort);
        require(asked, "it is not on the study's curves")?;
        books(study, rung.sample.board, rung.who())
    })?;
    if !study.partial && study.simulations.len() != config.boards.len() * config.levels.len() {
        return Err("a board or a level has no result, yet the study is not partial".to_owned());
    }
    each(&study.proofs, |proof| format!("the proof for {}", label(proof.board)), proof)?;
    each(
        &study.testers.boards,
        |test| format!("the play-test of {}", label(test.sample.board)),
        play_test,
    )?;
    for (number, slide) in (1..).zip(&study.slides) {
        if let Slide::Position { game, move_shown, .. } = slide
            && *move_shown > game.move_count()
        {
            return Err(format!("slide {number}: its game has no move {move_shown}"));
        }
    }
    for (number, slide) in (1..).zip(study.talk.iter().flatten()) {
        if let Content::Game(stretch) = &slide.content
            && let Some(fault) = stretch.fault()
        {
            return Err(format!("slide {number} of the talk: {fault}"));
        }
    }
    Ok(())
}

fn each<T>(
    items: &[T],
    name: impl Fn(&T) -> String,
    check: impl Fn(&T) -> Checked,
) -> Result<(), String> {
    let mut previous = String::new();
    for item in items {
        let name = name(item);
        let checked = require(name != previous, "it is there twice").and_then(|()| check(item));
        checked.map_err(|fault| format!("{name}: {fault}"))?;
        previous = name;
    }
    Ok(())
}

/// Tells any two boards apart.
fn label(board: Params) -> String {
    format!("{}, {}", board.size_name(), board.m())
}

fn simulation_name(played: &Simulation) -> String {
    format!("the {} result for {}", played.level, label(played.sample.board))
}

fn books(study: &Study, board: Params, who: Contestant) -> Checked {
    let books = Books::of(study, board, who).ok_or("it is out of order")?;
    sample(books.sample)?;
    openings(books.openings, board)?;
    for trial in books.swap.iter().chain(books.ban) {
        let mut pegs = trial.banned.iter().chain([&trial.opening]);
        require(pegs.all(|&peg| board.has_peg(peg)), "an opening is off the board")?;
        examples(trial.example.iter(), board)?;
    }
    if let Some(holed) = books.no_centre {
        require(Some(holed.board) == without_centre(board), "a remedy is on another board")?;
        sample(holed)?;
    }
    shares([books.ladder])
}

fn simulation(played: &Simulation) -> Checked {
    let board = played.sample.board;
    for copied in played.copied.iter().flatten() {
        require(copied.board == board, "its games against copying are on another board")?;
        sample(copied)?;
    }
    examples(played.examples.all(), board)?;
    shares([played.found_win, played.missed])
}

fn play_test(test: &PlayTest) -> Checked {
    sample(&test.sample)?;
    openings(&test.openings, test.sample.board)?;
    examples(test.examples.all(), test.sample.board)?;
    shares(test.missed_wins.into_iter().chain(test.missed_blocks).chain([test.missed_end]))
}

fn sample(sample: &Sample) -> Checked {
    let (board, outcomes) = (sample.board, sample.outcomes);
    let total = |counts: &[u32]| counts.iter().copied().map(u64::from).sum::<u64>();
    require(sample.lengths.len() == board.cell_count() + 1, "its lengths do not fit the board")?;
    let shortest = board.cell_count().min(2 * board.m() - 1);
    require(total(&sample.lengths[..shortest]) == 0, "a game is too short to be won")?;
    require(total(&sample.lengths) == outcomes.games(), "its lengths do not add up to its games")?;
    require(total(&sample.rows) == outcomes.decided(), "its rows do not add up to its wins")?;
    let on_whites_moves: u64 = sample.lengths.iter().step_by(2).copied().map(u64::from).sum();
    let whites_draws = if board.cell_count().is_multiple_of(2) { outcomes.draws } else { 0 };
    let expected = total(&[outcomes.white, whites_draws]);
    require(on_whites_moves == expected, "its lengths do not agree with who won")?;
    examples(sample.typical.iter().chain(&sample.closest), board)?;
    shares([sample.distinct, sample.tension.comebacks])
}

fn examples<'a>(mut games: impl Iterator<Item = &'a Game>, board: Params) -> Checked {
    let fitting = games.all(|game| game.params() == board && game.is_over());
    require(fitting, "an example is not a finished game on its board")
}

fn proof(proof: &Proof) -> Checked {
    let last_move = proof.board.cell_count();
    let possible = match proof.finding {
        Finding::Win { winner, move_number, .. } => {
            (1..=last_move).contains(&move_number) && Colour::of_move(move_number) == winner
        }
        Finding::Draw => true,
        Finding::Open { no_win_within } => no_win_within <= last_move,
    };
    require(possible, "it names an impossible move")
}

fn openings(openings: &Openings, board: Params) -> Checked {
    require(
        openings.0.len() == distinct_openings(board).count(),
        "its openings do not fit the board",
    )
}

fn shares(shares: impl IntoIterator<Item = Share>) -> Checked {
    require(shares.into_iter().all(|share| share.count <= share.of), "a count exceeds its total")
}

fn require(holds: bool, fault: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(fault) }
}
