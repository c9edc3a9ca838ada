//! Heat maps: a figure in every cell, and a shade that repeats it.

use std::collections::BTreeSet;

use pegline_lab::{Estimate, Finding, Measure, Players, Remedy, Study};
use pegline_rules::pegs::Params;

use crate::{Shade, Term, board_name, side};

/// Cells under the names of their columns.
#[derive(Clone, Debug, PartialEq)]
pub struct GridChart {
    /// From the left.
    pub columns: Vec<String>,
    /// From the top.
    pub rows: Vec<GridRow>,
    /// Rows of one cell each, which stand apart from the columns: boards that are no cubes.
    pub others: Vec<GridRow>,
    /// Whether its cells are proofs, which mislead without their details.
    pub is_proven: bool,
}

/// One row of a [`GridChart`].
#[derive(Clone, Debug, PartialEq)]
pub struct GridRow {
    /// What stands before it.
    pub name: String,
    /// `None` where there is no figure.
    pub cells: Vec<Option<GridCell>>,
}

/// One figure of a [`GridChart`].
#[derive(Clone, Debug, PartialEq)]
pub struct GridCell {
    /// The board that it is about.
    pub board: Params,
    /// The figure.
    pub text: String,
    /// Its interval, or the rest of a proof.
    pub detail: Option<String>,
    /// What its colour means.
    pub shade: Shade,
}

impl GridChart {
    fn new(columns: Vec<String>, rows: Vec<GridRow>, others: Vec<GridRow>) -> Option<Self> {
        let has_figure = rows.iter().chain(&others).flat_map(|row| &row.cells).any(Option::is_some);
        has_figure.then_some(Self { columns, rows, others, is_proven: false })
    }
}

impl GridCell {
    fn new(board: Params, measure: Measure, figure: Estimate, shade: Shade) -> Self {
        let (text, detail) = (measure.format(figure.value), measure.format_interval(figure));
        Self { board, text, detail, shade }
    }
}

pub(super) fn openings(study: &Study, board: Params, players: Players) -> Option<GridChart> {
    let cell = |x, y| {
        let score = study.opening_score(board, players, board.peg(x, y)?)?;
        let cell = GridCell::new(board, Measure::BlackScore, score, Shade::of_balance(score.value));
        Some(GridCell { text: format!("{:.0}", 100.0 * score.value), ..cell })
    };
    let row = |y: usize| GridRow {
        name: format!("y {}", y + 1),
        cells: (0..board.width()).map(|x| cell(x, y)).collect(),
    };
    let columns = (1..=board.width()).map(|x| format!("x {x}")).collect();
    GridChart::new(columns, (0..board.depth()).rev().map(row).collect(), Vec::new())
}

pub(super) fn remedies(study: &Study, board: Params) -> Option<GridChart> {
    let remedies = study.remedies(board);
    let rows = study.remedied_by(board).into_iter().map(|who| {
        let cell = |remedy: &Remedy| {
            let score = remedy.measure().of(study, board, who)?;
            Some(GridCell::new(board, remedy.measure(), score, Shade::of_balance(score.value)))
        };
        GridRow { name: who.to_string(), cells: remedies.iter().map(cell).collect() }
    });
    let columns = remedies.iter().map(|remedy| remedy.label().to_owned()).collect();
    GridChart::new(columns, rows.collect(), Vec::new())
}

/// A column for each n and a row for each m. With no players, the proofs.
pub(super) fn matrix(
    study: &Study,
    measure: Measure,
    players: Option<Players>,
) -> Option<GridChart> {
    let cell = |board| match players {
        Some(players) => measured(study, board, measure, players),
        None => proven(study, board),
    };
    let boards = study.boards().into_iter().filter(|&board| cell(board).is_some());
    let (cubes, others): (Vec<Params>, Vec<Params>) =
        boards.partition(|board| board.contest_side().is_some());
    let [sizes, lengths]: [BTreeSet<usize>; 2] =
        [Params::width, Params::m].map(|side| cubes.iter().copied().map(side).collect());
    let row = |m: usize| GridRow {
        name: format!("m {m}"),
        cells: sizes.iter().map(|&n| cell(Params::new(n, m).ok()?)).collect(),
    };
    let other =
        |board: Params| GridRow { name: board_name(study, board), cells: vec![cell(board)] };
    GridChart::new(
        sizes.iter().map(|n| format!("n {n}")).collect(),
        lengths.into_iter().map(row).collect(),
        others.into_iter().map(other).collect(),
    )
    .map(|grid| GridChart { is_proven: players.is_none(), ..grid })
}

fn measured(study: &Study, board: Params, measure: Measure, players: Players) -> Option<GridCell> {
    let shade = Shade::of(measure, study, board, players)?;
    let mut cell = GridCell::new(board, measure, measure.estimate(study, board, players)?, shade);
    if players == Players::Testers && study.testers.on(board)?.is_small() {
        cell.text.push('*');
    }
    Some(cell)
}

fn proven(study: &Study, board: Params) -> Option<GridCell> {
    let proof = study.proof(board)?;
    let (text, detail) = match proof.finding {
        Finding::Win { winner, move_number, shortest } => {
            let when = if shortest { "on" } else { "by" };
            (format!("{} wins", side(board, winner)), format!("{when} move {move_number}"))
        }
        Finding::Draw => ("Draw".to_owned(), "with best play".to_owned()),
        Finding::Open { .. } => {
            let safe = proof.safe_for().map(|moves| format!("safe to move {moves}"));
            ("Unsolved".to_owned(), safe.unwrap_or_else(|| "nothing is proven".to_owned()))
        }
    };
    let shade = if proof.forced_win().is_some() { Shade::Bad(0.7) } else { Shade::Neutral(0.0) };
    Some(GridCell { board, text, detail: Some(detail), shade })
}
