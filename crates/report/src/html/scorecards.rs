//! What the script needs to rank the boards by the reader's own brief and weights.

use std::collections::BTreeMap;

use pegline_lab::{Audience, Band, Breach, Brief, FLAWED_SHARE, Scorecard, Standing};
use pegline_rules::pegs::Params;
use serde_json::{Value, json};

use super::{Page, anchor, plan};
use crate::{board_name, flaws};

/// Of the boards that only beginners have played, a survey's report holds just the first that fit.
const FIRST_HELD: usize = 50;

/// The type `Board[]` of `scripts/ranking.js`, in the order that settles equal scores.
pub(super) fn of(page: &Page) -> Value {
    let Page { study, field, ranking, .. } = page;
    let is_held = |it: &&Standing| {
        it.tried_by > Band::Beginners || it.rank <= FIRST_HELD || page.paged.contains(&it.board)
    };
    let held = ranking.all().iter().filter(is_held).map(|it| (it.board, board(page, it)));
    let mut boards: BTreeMap<Params, Value> = held.collect();
    for &audience in Audience::ALL {
        for Scorecard { board, marks, moves, wins } in field.scorecards(audience, study.weights) {
            let Some(board) = boards.get_mut(&board) else { continue };
            let marks = Vec::from_iter(marks[..4].iter().map(|it| it.map(rounded)));
            board["cards"][audience.name()] = json!([marks, rounded(moves), wins.map(rounded)]);
        }
    }
    boards.into_values().collect()
}

fn board(Page { study, paged, .. }: &Page, standing: &Standing) -> Value {
    let board = standing.board;
    let solid = Brief { only_3d: true, ..study.brief.clone() };
    let breaches = Vec::from_iter(solid.breaches(board, standing.size));
    json!({
        "board": board.name(),
        "name": board_name(study, board),
        "plan": plan::path(board),
        "anchor": paged.contains(&board).then(|| anchor(board)),
        "flaws": flaws(standing.flaws),
        "share": if standing.flaws.any() && study.weights.minds_flaws { FLAWED_SHARE } else { 1.0 },
        "balls": standing.size.balls,
        "base": standing.size.base_mm,
        "rules": Vec::from_iter(board.rules().iter()),
        "isFlat": breaches.contains(&Breach::Flat),
        "isOut": breaches.iter().any(|it| matches!(it, Breach::Excluded(_))),
    })
}

fn rounded(figure: f64) -> f64 {
    (1e6 * figure).round() / 1e6
}
