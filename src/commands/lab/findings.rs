//! The answer, the curves and the remedies, for a terminal.

use std::collections::BTreeSet;
use std::io::{self, Write};

use pegline_lab::{
    Answer, CURVE_PLAYERS, Contestant, Measure, Ranking, Remedy, Study, grouped, percent,
};

use super::table::{heading, label, label_column, paragraph, table};

pub(super) fn answer(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    heading(out, &format!("For {}: {}", answer.audience, answer.board.in_words()))?;
    paragraph(out, "", &answer.confidence)?;
    answer.reasons.iter().try_for_each(|reason| paragraph(out, "+ ", reason))?;
    paragraph(out, "? ", &answer.doubt)?;
    paragraph(out, "", &answer.size)?;
    paragraph(out, "", &answer.basis)?;
    if !answer.would_change.is_empty() {
        heading(out, "What would change this answer")?;
    }
    answer.would_change.iter().try_for_each(|change| paragraph(out, "- ", change))
}

pub(super) fn remarks(out: &mut impl Write, study: &Study, ranking: &Ranking) -> io::Result<()> {
    let tested = study.testers.boards().iter().map(|test| test.sample.board);
    let others = tested.filter(|&board| ranking.shortlist().iter().all(|it| it.board != board));
    for board in ranking.shortlist().iter().map(|standing| standing.board).chain(others) {
        let remarks = study.remarks(board);
        if !remarks.is_empty() {
            heading(out, &format!("Simulated: {}", board.in_words()))?;
        }
        remarks.iter().try_for_each(|remark| paragraph(out, "- ", &remark.text))?;
    }
    Ok(())
}

pub(super) fn curves(out: &mut impl Write, study: &Study) -> io::Result<()> {
    let boards = &study.config().boards;
    let points = boards.iter().flat_map(|&board| study.curve(board));
    let efforts: BTreeSet<u64> = points.map(|who| who.effort).collect();
    if efforts.is_empty() {
        return Ok(());
    }
    for measure in [Measure::BlackScore, Measure::Draws, Measure::Length] {
        heading(out, &format!("Simulated: {}, by positions or playouts a move", measure.label()))?;
        let curves = boards.iter().flat_map(|&board| CURVE_PLAYERS.map(|kind| (board, kind)));
        let rows = curves.map(|(board, kind)| {
            let points = efforts.iter().map(|&effort| {
                let figure = measure.of(study, board, Contestant { kind, effort });
                figure.map(|figure| measure.format(figure.value)).unwrap_or_default()
            });
            [label(board), kind.to_string()].into_iter().chain(points).collect()
        });
        let header = [label_column(study), "player"].map(String::from);
        table(
            out,
            header.into_iter().chain(efforts.iter().copied().map(grouped)).collect(),
            rows.collect(),
        )?;
    }
    Ok(())
}

pub(super) fn remedies(out: &mut impl Write, study: &Study, ranking: &Ranking) -> io::Result<()> {
    let boards = ranking.shortlist().iter().map(|standing| standing.board);
    let trials =
        boards.flat_map(|board| study.remedied_by(board).into_iter().map(move |who| (board, who)));
    let rows = trials.map(|(board, who)| {
        let scores = Remedy::ALL.iter().map(|remedy| {
            let score = remedy.measure().of(study, board, who)?;
            let interval = remedy.measure().format_interval(score)?;
            Some(format!("{} {:>10}", percent(score.value), format!("({interval})")))
        });
        [label(board), who.to_string()]
            .into_iter()
            .chain(scores.map(Option::unwrap_or_default))
            .collect()
    });
    let rows: Vec<_> = rows.collect();
    if rows.is_empty() {
        return Ok(());
    }
    heading(out, "Simulated: the first player's score under each remedy, on the shortlist")?;
    let remedies = Remedy::ALL.iter().map(|remedy| remedy.label().to_lowercase());
    let header = [label_column(study), "players"].map(String::from).into_iter().chain(remedies);
    table(out, header.collect(), rows)
}
