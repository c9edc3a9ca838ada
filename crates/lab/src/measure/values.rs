use pegline_engine::Level;
use pegline_rules::pegs::{Params, RowKind};

use super::Measure;
use crate::{Estimate, Finding, Players, Share, Source, Study};

pub(super) fn estimate(
    measure: Measure,
    study: &Study,
    board: Params,
    players: Players,
) -> Option<Estimate> {
    if players == Players::Average && measure.source() == Source::Simulated {
        return average(measure, study, board);
    }
    let sample = || study.sample(board, players);
    let outcomes = || sample().map(|sample| sample.outcomes);
    let test = || study.testers.on(board);
    let simulation = || match players {
        Players::Level(level) => study.simulation(board, level),
        Players::Average | Players::Testers => None,
    };
    let share = |count: u32, of: u64| Share { count: count.into(), of }.estimate();
    let wins_by = |kind: RowKind| share(sample()?.rows[kind.index()], outcomes()?.decided());
    let count = |count: usize| Some(Estimate::bare(count as f64));
    let ratio = |sum: u64, of: u64| (of > 0).then(|| Estimate::bare(sum as f64 / of as f64));

    match measure {
        Measure::ForcedWin => count(study.proof(board)?.forced_win()?.1),
        Measure::NoWinWithin => match study.proof(board)?.finding {
            Finding::Open { no_win_within } => count(no_win_within),
            Finding::Win { .. } | Finding::Draw => None,
        },
        Measure::BlackScore => outcomes()?.black_score(),
        Measure::BlackShare => share(outcomes()?.black, outcomes()?.decided()),
        Measure::BlackWins => share(outcomes()?.black, outcomes()?.games()),
        Measure::WhiteWins => share(outcomes()?.white, outcomes()?.games()),
        Measure::Draws => share(outcomes()?.draws, outcomes()?.games()),
        Measure::Length => sample()?.mean_length(),
        Measure::Fill => {
            Some(at_most_all(sample()?.mean_length()?.scaled(1.0 / board.cell_count() as f64)))
        }
        Measure::Balls => {
            count(sample()?.length_percentile(99)?.next_multiple_of(2).min(board.cell_count()))
        }
        Measure::Skill => {
            let points = simulation()?.ladder;
            Estimate::of_share(points.count as f64 / 2.0, points.of as f64 / 2.0)
        }
        Measure::LeadChanges => sample()?.tension.lead_changes.estimate(),
        Measure::Comebacks => sample()?.tension.comebacks.estimate(),
        Measure::Suspense => sample()?.tension.suspense.estimate().map(at_most_all),
        Measure::ForcedMoves => sample()?.tension.forced.estimate().map(at_most_all),
        Measure::AxisWins => wins_by(RowKind::Axis),
        Measure::PlaneWins => wins_by(RowKind::PlaneDiagonal),
        Measure::SpaceWins => wins_by(RowKind::SpaceDiagonal),
        Measure::AfterSwap => simulation()?.swap.as_ref()?.outcomes.black_score(),
        Measure::AfterBan => simulation()?.ban.as_ref()?.outcomes.black_score(),
        Measure::FindsWin => simulation()?.found_win.estimate(),
        Measure::Distinct => ratio(sample()?.distinct.count, sample()?.distinct.of),
        Measure::Depth => ratio(simulation()?.effort.depth, simulation()?.effort.searches),
        Measure::Abandoned => {
            let test = test()?;
            share(test.abandoned, test.sample.outcomes.games() + u64::from(test.abandoned))
        }
        Measure::MissedEnd => test()?.missed_end.estimate(),
        Measure::PlayedOn => test()?.played_on.estimate(),
        Measure::MissedWins => Share::total(test()?.missed_wins).estimate(),
        Measure::MissedBlocks => Share::total(test()?.missed_blocks).estimate(),
    }
}

fn average(measure: Measure, study: &Study, board: Params) -> Option<Estimate> {
    // The novice's skill is measured against random play, which stays out.
    let counts = |level: &Level| (measure, *level) != (Measure::Skill, Level::Novice);
    let levels = Players::AVERAGED.into_iter().filter(counts);
    let parts = levels.filter_map(|level| estimate(measure, study, board, level.into()));
    Estimate::mean_of(&parts.collect::<Vec<_>>())
}

/// A mean's normal interval does not know that a share ends at 1.
fn at_most_all(Estimate { value, low, high }: Estimate) -> Estimate {
    Estimate { value: value.min(1.0), low: low.min(1.0), high: high.min(1.0) }
}
