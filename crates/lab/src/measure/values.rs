use std::f64::consts::SQRT_2;

use pegline_engine::Level;
use pegline_people::Sight;
use pegline_rules::pegs::{Colour, Params, RowKind};

use super::Measure;
use crate::copying::Copying;
use crate::counts::Counts;
use crate::testers::Deed;
use crate::{
    Band, CURVE_PLAYERS, Contestant, Estimate, Finding, Players, Sample, Share, Source, Study,
};

pub(super) fn estimate(
    measure: Measure,
    study: &Study,
    board: Params,
    players: Players,
) -> Option<Estimate> {
    match (measure.source(), players) {
        (Source::Proven, _) => proven(measure, study, board),
        (Source::Testers, _) | (_, Players::Testers) => tested(measure, study, board),
        (_, Players::Average) => average(measure, study, board),
        (_, Players::Level(level)) => {
            simulated(measure, study, board, Contestant::level(level, board))
        }
    }
}

fn proven(measure: Measure, study: &Study, board: Params) -> Option<Estimate> {
    match (measure, study.proof(board)?.finding) {
        (Measure::ForcedWin, Finding::Win { move_number, .. }) => count(move_number),
        (Measure::NoWinWithin, _) => count(study.proof(board)?.safe_for()?),
        _ => None,
    }
}

fn tested(measure: Measure, study: &Study, board: Params) -> Option<Estimate> {
    let test = study.testers.on(board)?;
    match measure {
        Measure::Abandoned => test.share_of_all(test.abandoned).estimate(),
        Measure::Resigned => test.share_of_all(test.sample.resigned).estimate(),
        Measure::Agreed => test.share_of_all(test.agreed).estimate(),
        Measure::Fun => test.occasions.fun(),
        Measure::SecondsAMove => test.occasions.seconds_a_move(),
        Measure::Minutes if test.occasions.timed() > 0 => test.occasions.minutes(),
        Measure::MissedEnd => test.missed_end.estimate(),
        Measure::PlayedOn => test.played_on.estimate(),
        Measure::MissedWins => test.missed_share(&[Deed::Win]),
        Measure::MissedBlocks => test.missed_share(&[Deed::Block]),
        // People who repeat a line have each chosen it, so every game of theirs counts.
        _ => sampled(measure, study, &test.sample, 1.0),
    }
}

pub(super) fn simulated(
    measure: Measure,
    study: &Study,
    board: Params,
    who: Contestant,
) -> Option<Estimate> {
    let tally = study.tally(board, who)?;
    let variety = tally.sample.variety();
    let black_score = |games: &Sample| sampled(Measure::BlackScore, study, games, games.variety());
    let copier = |way: Copying| {
        black_score(tally.details.copied[way as usize].as_ref()?).map(Estimate::complement)
    };
    match measure {
        Measure::Skill => {
            let Share { count: points, of: most } = tally.ladder;
            let (games, draws) = (most as f64 / 2.0, tally.ladder_draws as f64);
            Estimate::of_score(points as f64 / most as f64, draws / games, variety * games)
        }
        Measure::AfterSwap => tally.swap.as_ref()?.score(variety),
        Measure::AfterBan => tally.ban.as_ref()?.score(variety),
        Measure::WithoutCentre => black_score(tally.no_centre.as_ref()?),
        Measure::MirrorScore => copier(Copying::Mirror),
        Measure::OnTopScore => copier(Copying::OnTop),
        Measure::FindsWin => tally.details.found_win.estimate_at(variety),
        Measure::Depth => ratio(tally.details.searched.depth, tally.details.searched.searches),
        _ => sampled(measure, study, &tally.sample, variety),
    }
}

/// `variety` is what a game is worth beside an independent one.
fn sampled(measure: Measure, study: &Study, sample: &Sample, variety: f64) -> Option<Estimate> {
    let wins_by = |kind: RowKind| {
        let count = sample.rows[kind.index()].into();
        Share { count, of: sample.ended_by_a_row() }.estimate_at(variety)
    };
    match measure {
        Measure::AxisWins => wins_by(RowKind::Axis),
        Measure::PlaneWins => wins_by(RowKind::PlaneDiagonal),
        Measure::SpaceWins => wins_by(RowKind::SpaceDiagonal),
        Measure::Distinct => ratio(sample.distinct.count, sample.distinct.of),
        _ => counted(measure, study, sample.board, &sample.counts(), variety),
    }
}

fn counted(
    measure: Measure,
    study: &Study,
    board: Params,
    counts: &Counts,
    variety: f64,
) -> Option<Estimate> {
    let Counts { outcomes, tension, .. } = counts;
    let share = |count: u32, of: u64| Share { count: count.into(), of }.estimate_at(variety);
    let mean = |mean: Option<Estimate>| mean.map(|mean| mean.widened(variety.sqrt().recip()));
    let length = |unit: f64| mean(counts.mean_length()).map(|length| length.scaled(unit));
    match measure {
        Measure::BlackScore => outcomes.black_score_at(variety),
        Measure::BlackShare => share(outcomes.black, outcomes.decided()),
        Measure::BlackWins => share(outcomes.black, outcomes.games()),
        Measure::WhiteWins => share(outcomes.white, outcomes.games()),
        Measure::Draws => share(outcomes.draws, outcomes.games()),
        Measure::Length => length(1.0),
        Measure::Minutes => length(f64::from(study.weights.seconds_a_move) / 60.0),
        Measure::Fill => length(1.0 / board.cell_count() as f64).map(at_most_all),
        Measure::Balls => {
            let moves = counts.enough?;
            let black =
                (1..=moves).filter(|&it| board.rules().mover_of(it) == Colour::Black).count();
            count((2 * black.max(moves - black)).min(board.cell_count()))
        }
        Measure::LeadChanges => mean(tension.lead_changes.estimate()),
        Measure::Comebacks => tension.comebacks.estimate_at(variety),
        Measure::Suspense => mean(tension.suspense.estimate()).map(at_most_all),
        Measure::ForcedMoves => mean(tension.forced.estimate()).map(at_most_all),
        _ => None,
    }
}

fn average(measure: Measure, study: &Study, board: Params) -> Option<Estimate> {
    if measure == Measure::Balls {
        // A box must be enough for whoever plays.
        let surveyed = study.survey.of(board).into_iter().flat_map(|it| it.all());
        let needs = (study.contestants(board).map(|who| measure.of(study, board, who)))
            .chain(surveyed.map(|counts| counted(measure, study, board, counts, 1.0)))
            .chain([among_people(measure, study, board, Sight::Keen)]);
        return needs.flatten().max_by(|a, b| a.value.total_cmp(&b.value));
    }
    let by_player = for_ranking(measure, study, board, Sight::Middling).into_iter();
    Estimate::blend(by_player.filter_map(|bands| {
        Some((
            1.0,
            Estimate::blend(study.weights.audience.weigh(bands, study.config.has_people()))?,
        ))
    }))
}

/// By kind of player, and then by band. Where `people` plays, it takes the beginners' place, and the
/// experts are the engine alone.
pub(crate) fn for_ranking(
    measure: Measure,
    study: &Study,
    board: Params,
    sight: Sight,
) -> [[Option<Estimate>; 3]; 2] {
    let (surveyed, has_curves) = (study.survey.of(board), study.config.boards.contains(&board));
    let figure = |band: Band, player| match surveyed.map(|it| it.among(band, player)) {
        Some(Some(counts)) => counted(measure, study, board, counts, counts.variety()),
        // A survey ranks all its boards on like games, and only lacking experts are made up for.
        Some(None) if band != Band::Experts => None,
        _ => has_curves.then(|| band.mean(measure, study, board, player))?,
    };
    let [mut search, mut tree] = CURVE_PLAYERS.map(|player| Band::ALL.map(|it| figure(it, player)));
    let has_people = study.config.has_people();
    if has_people {
        search[Band::Beginners as usize] = among_people(measure, study, board, sight);
    }
    if tree.iter().any(Option::is_some) {
        let shared = has_people.then_some(Band::Beginners).into_iter().chain([Band::Experts]);
        for band in shared.map(|band| band as usize) {
            // The two players' figures are taken as independent, and this one is counted twice.
            search[band] = search[band].map(|figure| figure.widened(SQRT_2));
            tree[band] = search[band];
        }
    }
    [search, tree]
}

/// Each game is drawn afresh from the model, so a repeat is as good as any other.
pub(super) fn among_people(
    measure: Measure,
    study: &Study,
    board: Params,
    sight: Sight,
) -> Option<Estimate> {
    // A board that is studied in full has more such games, unless it is one of the survey's leaders.
    let has_more =
        study.of_level(board, Level::People).is_some_and(|it| !it.details.sights.is_empty());
    let surveyed = study.survey.of(board).filter(|it| !has_more || it.stage() == Band::Experts);
    let surveyed = surveyed.and_then(|it| match measure {
        Measure::Skill => it.against_random.black_score(),
        _ => counted(measure, study, board, it.people_with(sight)?, 1.0),
    });
    surveyed.or_else(|| {
        let sights = &study.of_level(board, Level::People)?.details.sights;
        let games = |sight: Sight| sights.get(sight as usize).filter(|it| it.outcomes.games() > 0);
        let many = games(sight).or(games(Sight::Middling));
        (many.and_then(|it| sampled(measure, study, it, 1.0)))
            .or_else(|| simulated(measure, study, board, Contestant::level(Level::People, board)))
    })
}

fn count(count: usize) -> Option<Estimate> {
    Some(Estimate::bare(count as f64))
}

fn ratio(sum: u64, of: u64) -> Option<Estimate> {
    (of > 0).then(|| Estimate::bare(sum as f64 / of as f64))
}

/// A mean's normal interval does not know that a share ends at 1.
fn at_most_all(Estimate { value, low, high }: Estimate) -> Estimate {
    Estimate { value: value.min(1.0), low: low.min(1.0), high: high.min(1.0) }
}
