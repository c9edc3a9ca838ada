//! Plays one board for one stage of a survey.

use std::slice;

use pegline_engine::{Cancel, Evaluator, Level};
use pegline_people::Sight;
use pegline_players::Kind;
use pegline_rules::pegs::{Colour, Params};
use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::play::{Played, play_game};
use super::series::{FULL_LENGTH, Purpose, Series, random_length};
use crate::counts::Counts;
use crate::survey::Surveyed;
use crate::tension::Course;
use crate::{Band, CURVE_PLAYERS, Config, Contestant, Proof, Sample};

/// By stage, in games or positions for each hundred of the experts' games.
const PEOPLE: [u64; 3] = [500, 1000, 1000];
const PEOPLE_EXAMINED: [u64; 3] = [25, 50, 200];
const PRACTISED: [u64; 3] = [0, 50, 100];
const SOLVER: [u64; 3] = [0, 500_000, 5_000_000];
/// The evaluator looks at about this many positions for each peg.
const EVALUATOR_COST: u64 = 12;

/// Some games of a series, of which the first are shown to the evaluator.
struct Stint {
    series: Series,
    games: u32,
    examined: u32,
}

/// All that one board plays at one stage.
struct Order {
    people: Vec<Stint>,
    against_random: Stint,
    practised: Option<[Stint; 2]>,
    experts: Option<Stint>,
    solver_nodes: Option<u64>,
}

impl Order {
    /// Where the board has been at this stage before, only the people play again.
    fn new(board: Params, stage: Band, kept: Option<&Surveyed>, config: &Config) -> Self {
        let scale = config.survey.map_or(1, |scope| u64::from(scope.games.get()));
        let amount = |by_stage: [u64; 3]| (by_stage[stage as usize] * scale).div_ceil(100);
        let length = random_length(board).max(FULL_LENGTH);
        // A long game costs more, and each of its moves does too.
        let thinned = |games: u64, power: u32| {
            (games * FULL_LENGTH.pow(power) / length.pow(power)).max(games.div_ceil(16)) as u32
        };
        let stint = |who, purpose, games, examined| Stint {
            series: Series { board, who, purpose, round: 1 + stage as u8 },
            games,
            examined: if config.outcomes_only { 0 } else { examined },
        };
        let [people, random] =
            [Level::People, Level::Random].map(|it| Contestant::level(it, board));
        let (many, examined) = (thinned(amount(PEOPLE), 1), thinned(amount(PEOPLE_EXAMINED), 2));
        let has_depth = stage == Band::Experts && board.height() > 1;
        let sights = if has_depth { &Sight::ALL } else { slice::from_ref(&Sight::Middling) };
        let reaches = |band| stage >= band && kept.is_none_or(|it| it.stage() != stage);
        let searcher = |band: Band, kind, games, examined| {
            stint(Contestant { kind, effort: band.least_effort() }, Purpose::Main, games, examined)
        };
        let practised = thinned(amount(PRACTISED), 1);
        Self {
            people: Vec::from_iter(
                sights.iter().map(|&sight| stint(people, Purpose::Sighted(sight), many, examined)),
            ),
            against_random: stint(people, Purpose::Ladder(random), 2 * many.div_ceil(10), 0),
            practised: reaches(Band::Practised).then(|| {
                let examined = |kind| if kind == Kind::Search { practised } else { 0 };
                CURVE_PLAYERS.map(|kind| searcher(Band::Practised, kind, practised, examined(kind)))
            }),
            experts: reaches(Band::Experts)
                .then(|| searcher(Band::Experts, Kind::Search, scale as u32, 0)),
            solver_nodes: (reaches(Band::Practised) && !config.outcomes_only)
                .then(|| amount(SOLVER)),
        }
    }
}

/// A guess at the work of [`survey_board`], in positions looked at.
pub(super) fn work(board: Params, stage: Band, kept: Option<&Surveyed>, config: &Config) -> u64 {
    let Order { people, against_random, practised, experts, solver_nodes } =
        Order::new(board, stage, kept, config);
    let stints = people.iter().chain([&against_random]).chain(practised.iter().flatten());
    let work = |Stint { series, games, examined }: &Stint| {
        let judging = EVALUATOR_COST * board.peg_count() as u64 * random_length(board);
        series.work(&(0..*games)) + u64::from(*examined) * judging
    };
    stints.chain(&experts).map(work).sum::<u64>() + solver_nodes.unwrap_or_default()
}

/// `kept` is what the survey has of the board so far. Gives nothing if it is cancelled.
pub(crate) fn survey_board(
    board: Params,
    stage: Band,
    kept: Option<&Surveyed>,
    config: &Config,
    cancel: &Cancel,
) -> Option<Surveyed> {
    let order = Order::new(board, stage, kept, config);
    let mut surveyed = kept.cloned().unwrap_or_default();
    surveyed.people.clear();
    for stint in &order.people {
        let (games, mut sample) = (stint.play(config, cancel)?, Sample::new(board));
        games.iter().for_each(|it| sample.count(&it.game, it.course));
        surveyed.people.push(sample.counts());
        if stint.series.purpose == Purpose::Sighted(Sight::Middling) {
            surveyed.keep_typical(&games.iter().min_by_key(|it| sample.oddness(&it.game))?.game);
        }
    }
    surveyed.against_random = Default::default();
    for Played { game, colour, .. } in order.against_random.play(config, cancel)? {
        let as_black = |winner| if winner == colour { Colour::Black } else { Colour::White };
        surveyed.against_random.record(game.winner_began_as().map(as_black));
    }
    if let Some([search, tree]) = &order.practised {
        surveyed.practised =
            Some([search.count(config, cancel)?, tree.count(config, cancel)?].into());
    }
    if let Some(experts) = &order.experts {
        surveyed.experts = Some(experts.count(config, cancel)?.into());
    }
    if let Some(nodes) = order.solver_nodes {
        surveyed.finding = Some(Proof::search(board, nodes, cancel).finding);
    }
    (!cancel.is_cancelled()).then_some(surveyed)
}

impl Stint {
    fn play(&self, config: &Config, cancel: &Cancel) -> Option<Vec<Played>> {
        let play = |index| {
            let played = play_game(&self.series, index, config, cancel)?;
            let judge = || Course::of(&played.game, &mut Evaluator::new());
            Some(Played { course: (index < self.examined).then(judge), ..played })
        };
        (0..self.games).into_par_iter().map(play).collect()
    }

    fn count(&self, config: &Config, cancel: &Cancel) -> Option<Counts> {
        let mut sample = Sample::new(self.series.board);
        self.play(config, cancel)?.iter().for_each(|it| sample.add(&it.game, it.course));
        Some(Counts { lines: sample.lines.count(), ..sample.counts() })
    }
}
