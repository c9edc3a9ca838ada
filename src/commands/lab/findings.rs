//! The answer, the curves and the remedies, for a terminal.

use std::collections::BTreeSet;
use std::io::{self, Write};

use pegline_lab::{CURVE_PLAYERS, Contestant, Measure, Ranking, Remedy, Study, grouped, percent};
use pegline_report::{Answer, Term, board_name, brief, no_answer};

use super::table::{heading, paragraph, table};

pub(super) fn answer(out: &mut impl Write, study: &Study, ranking: &Ranking) -> io::Result<()> {
    heading(out, "The brief")?;
    paragraph(out, "", &brief(study).join(" "))?;
    let Some(answer) = Answer::of(study, ranking) else {
        heading(out, "No answer")?;
        return no_answer(study, ranking).iter().try_for_each(|line| paragraph(out, "", line));
    };
    heading(out, &format!("{}: {}", answer.lead_in(), answer.name))?;
    paragraph(out, "", &answer.confidence)?;
    answer.reasons.iter().try_for_each(|reason| paragraph(out, "+ ", reason))?;
    answer.weaknesses.iter().chain(&answer.gives_up).try_for_each(|it| paragraph(out, "- ", it))?;
    paragraph(out, "? ", &answer.doubt)?;
    paragraph(out, "", &answer.size)?;
    paragraph(out, "", &answer.basis)?;
    if !answer.would_change.is_empty() {
        heading(out, "What would put another board first")?;
    }
    answer.would_change.iter().try_for_each(|change| paragraph(out, "- ", change))
}

pub(super) fn remarks(out: &mut impl Write, study: &Study, ranking: &Ranking) -> io::Result<()> {
    let shortlist = Vec::from_iter(ranking.shortlist().iter().map(|standing| standing.board));
    let tested = study.testers.boards().iter().map(|test| test.sample.board);
    for board in shortlist.iter().copied().chain(tested.filter(|it| !shortlist.contains(it))) {
        let remarks = pegline_report::remarks(study, board);
        if !remarks.is_empty() {
            heading(out, &format!("Simulated: {}", board_name(study, board)))?;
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
            [board.short_name(), kind.to_string()].into_iter().chain(points).collect()
        });
        let header = ["board", "player"].map(String::from);
        table(
            out,
            header.into_iter().chain(efforts.iter().copied().map(grouped)).collect(),
            rows.collect(),
        )?;
    }
    Ok(())
}

pub(super) fn remedies(out: &mut impl Write, study: &Study, ranking: &Ranking) -> io::Result<()> {
    let boards = ranking.shortlist().into_iter().map(|standing| standing.board);
    let trials =
        boards.flat_map(|board| study.remedied_by(board).into_iter().map(move |who| (board, who)));
    let rows = trials.map(|(board, who)| {
        let scores = Remedy::ALL.iter().map(|remedy| {
            let score = remedy.measure().of(study, board, who)?;
            let interval = remedy.measure().format_interval(score)?;
            Some(format!("{} {:>10}", percent(score.value), format!("({interval})")))
        });
        [board.short_name(), who.to_string()]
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
    let header = ["board", "players"].map(String::from).into_iter().chain(remedies);
    table(out, header.collect(), rows)
}
