//! What the types cannot promise of a study that was read from a file: that its counts agree.

use std::collections::BTreeMap;

use pegline_players::Kind;
use pegline_rules::pegs::{Game, Params, Rules};

use crate::counts::Counts;
use crate::openings::{Openings, distinct_openings};
use crate::remedy::{with_swap, without_centre};
use crate::survey::Surveyed;
use crate::{
    CURVE_PLAYERS, Content, Contestant, Finding, PlayTest, Proof, Sample, Scope, Share, Study,
    Tally, curve,
};

const TWICE: &str = "it is there twice";

type Checked = Result<(), &'static str>;

pub(super) fn each_once(
    rows: impl Iterator<Item = (Contestant, Tally)>,
) -> Result<BTreeMap<(Params, Contestant), Tally>, String> {
    let mut tallies = BTreeMap::new();
    for (who, tally) in rows {
        let board = tally.sample.board;
        if tallies.insert((board, who), tally).is_some() {
            return Err(format!("{}: {TWICE}", tally_name(board, who)));
        }
    }
    Ok(tallies)
}

/// Says where the first fault is, and what it is. The lists must be sorted.
pub(super) fn study(study: &Study) -> Result<(), String> {
    let config = &study.config;
    if !config.fitted_rates.0.iter().flatten().all(|rate| (0.0..=1.0).contains(rate)) {
        return Err("a fitted rate is not from 0 to 1".to_owned());
    }
    study.brief.check().map_err(|fault| format!("the brief: {fault}"))?;
    study.toy.check().map_err(|fault| format!("the toy: {fault}"))?;
    if config.survey.is_some_and(|scope| scope.games.get() > Scope::MOST_GAMES) {
        return Err(format!("a survey has at most {} games of experts", Scope::MOST_GAMES));
    }
    for (&board, it) in study.survey.boards.iter() {
        surveyed(board, it).map_err(|fault| format!("the survey of {}: {fault}", label(board)))?;
    }
    for (&(board, who), played) in &study.tallies {
        let checked = is_asked_for(study, who, played).and_then(|()| tally(played));
        checked.map_err(|fault| format!("{}: {fault}", tally_name(board, who)))?;
    }
    let has_all =
        |&board| config.levels.iter().all(|&level| study.of_level(board, level).is_some());
    if !study.partial && !config.boards.iter().all(has_all) {
        return Err("a board or a level has no result, yet the study is not partial".to_owned());
    }
    each(&study.proofs, |proof| format!("the proof for {}", label(proof.board)), proof)?;
    each(
        &study.testers.boards,
        |test| format!("the play-test of {}", label(test.sample.board)),
        play_test,
    )?;
    for (number, slide) in (1..).zip(&study.talk) {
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
        let checked = require(name != previous, TWICE).and_then(|()| check(item));
        checked.map_err(|fault| format!("{name}: {fault}"))?;
        previous = name;
    }
    Ok(())
}

/// Tells any two boards apart.
fn label(board: Params) -> String {
    format!("{}, {}", board.size_name(), board.m())
}

fn tally_name(board: Params, who: Contestant) -> String {
    match who.kind {
        Kind::Level(level) => format!("the {level} result for {}", label(board)),
        _ => format!("{who} on {}", label(board)),
    }
}

fn is_asked_for(study: &Study, who: Contestant, Tally { sample, .. }: &Tally) -> Checked {
    let config = &study.config;
    let has_board = config.boards.contains(&sample.board);
    let Kind::Level(level) = who.kind else {
        let has_effort = curve::efforts(config.effort).any(|effort| effort == who.effort);
        let asked = has_board && CURVE_PLAYERS.contains(&who.kind) && has_effort;
        return require(asked, "it is not on the study's curves");
    };
    let asked = has_board && config.levels.contains(&level);
    require(asked, "it is not among the study's boards and levels")?;
    let complete = sample.outcomes.games() == u64::from(config.games.get());
    require(complete || study.partial, "it does not have the study's number of games")
}

fn tally(tally: &Tally) -> Checked {
    let (board, details) = (tally.sample.board, &tally.details);
    sample(&tally.sample)?;
    openings(&tally.openings, board)?;
    for (trial, played_on) in
        [(&tally.swap, with_swap(board).unwrap_or(board)), (&tally.ban, board)]
    {
        let Some(trial) = trial else { continue };
        let mut pegs = trial.banned.iter().chain(&trial.opening);
        require(pegs.all(|&peg| board.has_peg(peg)), "an opening is off the board")?;
        shares([Share { count: trial.swaps.into(), of: trial.outcomes.games() }])?;
        examples(trial.example.iter(), played_on)?;
    }
    if let Some(holed) = &tally.no_centre {
        require(Some(holed.board) == without_centre(board), "a remedy is on another board")?;
        sample(holed)?;
    }
    for further in details.copied.iter().flatten().chain(&details.sights) {
        require(further.board == board, "some of its games are on another board")?;
        sample(further)?;
    }
    examples(details.examples.all(), board)?;
    let draws = Share { count: tally.ladder_draws, of: tally.ladder.of / 2 };
    shares([tally.ladder, draws, details.found_win, details.missed])
}

fn surveyed(board: Params, surveyed: &Surveyed) -> Checked {
    let has_people = !surveyed.people.is_empty();
    require(matches!(surveyed.people.len(), 0 | 1 | 3), "its people do not fit the three sights")?;
    require(
        surveyed.typical(board).is_some() == has_people,
        "its example is not a finished game on its board",
    )?;
    let cells = board.cell_count();
    for Counts { outcomes, moves: [moves, _], enough, tension, .. } in surveyed.all() {
        let possible = outcomes.games()..=outcomes.games() * cells as u64;
        let fits = possible.contains(moves) && enough.is_some_and(|it| (1..=cells).contains(&it));
        require(fits && outcomes.games() > 0, "its lengths do not fit the board")?;
        shares([tension.comebacks])?;
    }
    surveyed.finding.map_or(Ok(()), |finding| proof(&Proof { board, finding }))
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
    require(total(&sample.lengths) == outcomes.games(), "its lengths do not add up to its games")?;
    let resigned = u64::from(sample.resigned);
    require(total(&sample.lengths[..board.m()]) <= resigned, "a game is too short to be won")?;
    let early = if board.rules().row_effect().ends_game() { outcomes.decided() } else { resigned };
    require(sample.ended_by_a_row() + resigned == early, "its rows do not add up to its wins")?;
    if board.rules() == Rules::NONE && resigned == 0 {
        let on_whites_moves: u64 = sample.lengths.iter().step_by(2).copied().map(u64::from).sum();
        let whites_draws = if board.cell_count().is_multiple_of(2) { outcomes.draws } else { 0 };
        let expected = total(&[outcomes.white, whites_draws]);
        require(on_whites_moves == expected, "its lengths do not agree with who won")?;
    }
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
            let rules = proof.board.rules();
            (1..=last_move).contains(&move_number)
                && (rules != Rules::NONE || rules.mover_of(move_number) == winner)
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
