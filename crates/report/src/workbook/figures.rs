//! The sheets of numbers.

use pegline_lab::{
    Contestant, Criterion, Estimate, Finding, Measure, Players, Proof, Ranking, Sample, Source,
    Standing, Study,
};
use pegline_rules::pegs::Params;

use super::sheet::{Cell, Sheet};
use crate::{Term, board_name, proven, side};

const COUNTS: [&str; 4] = ["Games", "Won by Black", "Won by White", "Drawn"];

pub(super) fn ranking(study: &Study, ranking: &Ranking) -> Sheet {
    let row = |it: &Standing| {
        let shares = [it.score, it.margin, it.comes_first].map(Some).into_iter().chain(it.marks);
        let names = [Cell::text(it.board.name()), Cell::count(it.rank)];
        let toy = [
            Cell::text(board_name(study, it.board)),
            Cell::text(if it.fits { "yes" } else { "no" }),
            Cell::amount(Some(it.size.minutes)),
            Cell::count(it.size.balls),
            Cell::amount(Some(it.size.base_mm)),
            Cell::share(Some(it.wins[0])),
            Cell::share(Some(it.wins[1])),
            Cell::text(it.tried_by),
            Cell::count(it.flaws.separate_games),
            Cell::count(it.flaws.idle_pegs),
        ];
        names.into_iter().chain(shares.map(Cell::share)).chain(toy).collect()
    };
    let header = [
        &["Board", "Rank", "Score", "Margin", "Comes first"][..],
        &Criterion::ALL.map(Criterion::label),
        &["Name", "Fits", "Minutes", "Balls", "Base, mm", "First wins", "Second wins", "Tried by"],
        &["Separate games", "Pegs in no row"],
    ];
    Sheet::new("Ranking", &header.concat(), ranking.standings().iter().map(row).collect())
}

pub(super) fn curves(study: &Study) -> Sheet {
    let row = |(board, who): (Params, Contestant)| {
        let names = [Cell::text(board.name()), Cell::text(who.kind), Cell::count(who.effort)];
        let sample = study.tally(board, who).map(|tally| &tally.sample);
        Row::new(names, sample, |measure| measure.of(study, board, who))
    };
    let boards = study.config().boards.iter();
    let points = boards.flat_map(|&board| study.curve(board).map(move |who| (board, who)));
    sheet("Curves", &["Board", "Player", "Effort"], points.map(row).collect())
}

pub(super) fn measures(study: &Study) -> Sheet {
    let config = study.config();
    let everyone = config.levels.iter().copied().map(Players::Level).chain([Players::Average]);
    let all = config.boards.iter().flat_map(|&board| everyone.clone().map(move |it| (board, it)));
    let rows = all.map(|(board, players)| {
        let names = [Cell::text(board.name()), Cell::text(players)];
        Row::new(names, study.sample(board, players), |measure| {
            measure.estimate(study, board, players).filter(|_| measure.applies_to(players))
        })
    });
    let has_figures = |row: &Row| row.figures.iter().any(Option::is_some);
    sheet("Measures", &["Board", "Players"], rows.filter(has_figures).collect())
}

pub(super) fn testers(study: &Study) -> Sheet {
    let rows = study.testers.boards().iter().map(|test| {
        let board = test.sample.board;
        let size = Cell::text(if test.is_small() { "small" } else { "enough" });
        let names = [Cell::text(board.name()), size, Cell::count(test.abandoned)];
        Row::new(names, Some(&test.sample), |it| it.estimate(study, board, Players::Testers))
    });
    sheet("Testers", &["Board", "Sample", "Abandoned games"], rows.collect())
}

pub(super) fn proofs(study: &Study) -> Sheet {
    let row = |proof: Proof| {
        let figures = match proof.finding {
            Finding::Win { winner, move_number, .. } => {
                vec![Cell::text(side(proof.board, winner)), Cell::count(move_number)]
            }
            Finding::Draw => Vec::new(),
            Finding::Open { .. } => {
                vec![Cell::Empty, Cell::Empty, proof.safe_for().map_or(Cell::Empty, Cell::count)]
            }
        };
        [vec![Cell::text(proof.board.name()), Cell::text(proven(proof))], figures].concat()
    };
    let header =
        ["Board", "Finding", "Winner", Measure::ForcedWin.label(), Measure::NoWinWithin.label()];
    let proofs = study.boards().into_iter().filter_map(|board| study.proof(board));
    Sheet::new("Proofs", &header, proofs.map(row).collect())
}

/// One set of games: whose they are, how they ended, and each of the [`played`] measures.
struct Row {
    leading: Vec<Cell>,
    figures: Vec<Option<Estimate>>,
}

impl Row {
    fn new(
        names: impl IntoIterator<Item = Cell>,
        sample: Option<&Sample>,
        figure: impl Fn(Measure) -> Option<Estimate>,
    ) -> Self {
        let counts =
            sample.map(|sample| sample.outcomes).map_or([const { Cell::Empty }; 4], |it| {
                [it.games(), it.black.into(), it.white.into(), it.draws.into()].map(Cell::count)
            });
        let figures = played().map(figure).collect();
        Self { leading: names.into_iter().chain(counts).collect(), figures }
    }
}

fn played() -> impl Iterator<Item = Measure> {
    Measure::all().filter(|measure| measure.source() != Source::Proven)
}

/// With a column for each measure that some row has, and two more if it has an interval.
fn sheet(name: &'static str, names: &[&str], rows: Vec<Row>) -> Sheet {
    let leading = rows.iter().map(|row| row.leading.clone()).collect();
    let mut sheet = Sheet::new(name, &[names, &COUNTS].concat(), leading);
    let parts: [(&str, fn(Estimate) -> Option<f64>); 3] = [
        ("", |it| Some(it.value)),
        (", low", |it| it.has_interval().then_some(it.low)),
        (", high", |it| it.has_interval().then_some(it.high)),
    ];
    for (place, measure) in played().enumerate() {
        let cell = if measure.is_share() { Cell::share } else { Cell::amount };
        for (ending, part) in parts {
            let column = rows.iter().map(|row| row.figures[place].and_then(part));
            if column.clone().any(|figure| figure.is_some()) {
                sheet.header.push(format!("{}{ending}", measure.label()));
                sheet.rows.iter_mut().zip(column).for_each(|(row, figure)| row.push(cell(figure)));
            }
        }
    }
    sheet
}
