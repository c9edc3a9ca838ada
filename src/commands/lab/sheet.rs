//! The study as CSV: a row for each board and level, and for the testers of each board. A board
//! that is only surveyed has one row, for the average.

use std::io::{self, Write};

use pegline_lab::{Measure, PlayTest, Players, Study};

const LEADING: [&str; 10] =
    ["n", "m", "level", "games", "black", "white", "draws", "partial", "rank", "score"];

/// Few logs hold these, and without them the other columns keep their places.
const OCCASIONAL: [Measure; 4] =
    [Measure::Fun, Measure::SecondsAMove, Measure::Resigned, Measure::Agreed];

pub(super) fn write(out: impl Write, study: &Study) -> io::Result<()> {
    let mut sheet = csv::Writer::from_writer(out);
    let has_occasions = study.testers.boards().iter().any(PlayTest::has_occasions);
    let measures = Measure::all().filter(|it| has_occasions || !OCCASIONAL.contains(it));
    let columns = measures.clone().flat_map(|measure| {
        ["", "_low", "_high"].map(|ending| format!("{}{ending}", measure.key()))
    });
    sheet.write_record(
        LEADING.map(String::from).into_iter().chain(columns).chain(["board".to_owned()]),
    )?;

    let ranking = study.ranking();
    let studied = study.boards();
    let surveyed = ranking.standings().iter().map(|it| it.board).filter(|it| !studied.contains(it));
    let rows = studied.iter().map(|&board| (board, study.players()));
    for (board, everyone) in rows.chain(surveyed.map(|board| (board, vec![Players::Average]))) {
        let standing = ranking.standings().iter().find(|it| it.board == board);
        for players in everyone {
            let outcomes = study.sample(board, players).map(|sample| sample.outcomes);
            if outcomes.is_none() && players != Players::Average {
                continue;
            }
            let leading: [_; LEADING.len()] = [
                number(board.cube_side().map(|n| n as f64)),
                board.m().to_string(),
                players.to_string(),
                number(outcomes.map(|it| it.games() as f64)),
                number(outcomes.map(|it| it.black.into())),
                number(outcomes.map(|it| it.white.into())),
                number(outcomes.map(|it| it.draws.into())),
                study.is_partial().to_string(),
                number(standing.map(|standing| standing.rank as f64)),
                number(standing.map(|standing| standing.score)),
            ];
            let figures = measures.clone().flat_map(|measure| {
                let figure =
                    measure.estimate(study, board, players).filter(|_| measure.applies_to(players));
                let interval = figure.filter(|figure| figure.has_interval());
                [figure.map(|f| f.value), interval.map(|f| f.low), interval.map(|f| f.high)]
            });
            sheet.write_record(
                leading.into_iter().chain(figures.map(number)).chain([board.name()]),
            )?;
        }
    }
    sheet.flush()
}

fn number(value: Option<f64>) -> String {
    value.map(|value| ((value * 1e6).round() / 1e6).to_string()).unwrap_or_default()
}
