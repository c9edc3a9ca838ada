//! The study for a terminal: the answer first, then the proven, simulated and testers' figures.

use std::io::{self, Write};

use pegline_lab::{Criterion, Measure, Players, Ranking, Share, Study, percent};
use pegline_rules::pegs::RowKind;

use super::findings;
use super::table::{heading, label, label_column, table};

type Column = (&'static str, Measure);

const RESULTS: &[Column] = &[
    ("Black", Measure::BlackWins),
    ("White", Measure::WhiteWins),
    ("draws", Measure::Draws),
    ("moves", Measure::Length),
    ("minutes", Measure::Minutes),
    ("filled", Measure::Fill),
    ("balls", Measure::Balls),
    ("distinct", Measure::Distinct),
    ("depth", Measure::Depth),
];
const CHARACTER: &[Column] = &[
    ("skill", Measure::Skill),
    ("lead changes", Measure::LeadChanges),
    ("comebacks", Measure::Comebacks),
    ("open until", Measure::Suspense),
    ("forced", Measure::ForcedMoves),
    ("swap", Measure::AfterSwap),
    ("ban", Measure::AfterBan),
    ("no centre", Measure::WithoutCentre),
    ("mirror", Measure::MirrorScore),
    ("on top", Measure::OnTopScore),
    ("finds win", Measure::FindsWin),
];

pub(super) fn write(out: &mut impl Write, study: &Study) -> io::Result<()> {
    if !study.title.trim().is_empty() {
        writeln!(out, "{}", study.heading().replace(char::is_control, " "))?;
    }
    let config = study.config();
    let partial = if study.is_partial() { " PARTIAL: stopped before the end." } else { "" };
    writeln!(
        out,
        "Games for each board and level: {}. Seed: {}.{partial}",
        config.games, config.seed
    )?;
    writeln!(out, "Made by {}: {}", study.maker(), config.command(study.weights))?;
    let ranking = study.ranking();
    ranking.answer.iter().try_for_each(|answer| findings::answer(out, answer))?;
    standings(out, study, &ranking)?;

    let proofs: Vec<_> = config.boards.iter().filter_map(|&board| study.proof(board)).collect();
    if !proofs.is_empty() {
        heading(out, "Proven")?;
        let width = proofs.iter().map(|proof| label(proof.board).len()).max().unwrap_or_default();
        proofs
            .iter()
            .try_for_each(|proof| writeln!(out, "{:>width$}  {proof}", label(proof.board)))?;
    }
    findings::remarks(out, study, &ranking)?;
    findings::curves(out, study)?;
    findings::remedies(out, study, &ranking)?;
    let levels: Vec<_> = config.levels.iter().copied().map(Players::Level).collect();
    figures(out, "Simulated: results, with 95% intervals", study, &levels, RESULTS)?;
    figures(out, "Simulated: skill, tension, remedies and copying", study, &levels, CHARACTER)?;
    figures(out, "Testers: results, with 95% intervals", study, &[Players::Testers], RESULTS)?;
    figures(out, "Testers: tension", study, &[Players::Testers], CHARACTER)?;
    beside(out, study)?;
    oversights(out, study)
}

fn beside(out: &mut impl Write, study: &Study) -> io::Result<()> {
    let rows = study.testers.boards().iter().flat_map(|test| {
        study.beside(test).into_iter().map(|it| {
            let simulated = it.simulated.unwrap_or_default();
            vec![label(test.sample.board), it.topic.to_owned(), it.testers, simulated]
        })
    });
    let rows = Vec::from_iter(rows);
    if rows.is_empty() {
        return Ok(());
    }
    heading(out, "Testers beside the simulation, with 95% intervals")?;
    table(out, [label_column(study), "", "testers", "simulated"].map(String::from).into(), rows)
}

fn standings(out: &mut impl Write, study: &Study, ranking: &Ranking) -> io::Result<()> {
    heading(out, "Shortlist")?;
    for standing in ranking.shortlist() {
        let (name, first) = (standing.board.in_words(), percent(standing.comes_first));
        writeln!(out, "{}. {name}: first in {first} of resamples", standing.rank)?;
        writeln!(out, "   {}", standing.sentence)?;
    }
    writeln!(out, "{}", ranking.caveat)?;
    if ranking.standings.is_empty() {
        return Ok(());
    }
    let weights = study.weights;
    heading(out, "Ranking: marks out of 100, weights in brackets")?;
    let criteria = Criterion::ALL.map(|criterion| match criterion {
        Criterion::Length => {
            format!("{} ({})", weights.length_wish(), weights.of(criterion))
        }
        _ => format!("{} ({})", criterion.label().to_lowercase(), weights.of(criterion)),
    });
    let header =
        [label_column(study), "score", "first"].map(String::from).into_iter().chain(criteria);
    let rows = ranking.standings.iter().map(|standing| {
        let score = format!("{:.1} ± {:.1}", 100.0 * standing.score, 100.0 * standing.margin);
        let marks = standing.marks.map(|mark| mark.map(|mark| format!("{:.0}", 100.0 * mark)));
        let leading = [label(standing.board), score, percent(standing.comes_first)];
        leading.into_iter().chain(marks.map(Option::unwrap_or_default)).collect()
    });
    table(out, header.collect(), rows.collect())
}

fn figures(
    out: &mut impl Write,
    title: &str,
    study: &Study,
    players: &[Players],
    columns: &[Column],
) -> io::Result<()> {
    let mut rows = Vec::new();
    for board in study.boards() {
        for &players in players {
            let Some(sample) = study.sample(board, players) else { continue };
            let cells = columns.iter().map(|&(_, measure)| {
                let estimate = measure.estimate(study, board, players)?;
                let value = measure.format(estimate.value);
                let is_outcome =
                    matches!(measure, Measure::BlackWins | Measure::WhiteWins | Measure::Draws);
                Some(match measure.format_interval(estimate).filter(|_| is_outcome) {
                    Some(interval) => format!("{value} {:>10}", format!("({interval})")),
                    None => value,
                })
            });
            if cells.clone().any(|cell| cell.is_some()) {
                let leading =
                    [label(board), players.to_string(), sample.outcomes.games().to_string()];
                rows.push(
                    leading.into_iter().chain(cells.map(Option::unwrap_or_default)).collect(),
                );
            }
        }
    }
    if rows.is_empty() {
        return Ok(());
    }
    heading(out, title)?;
    let header = [label_column(study), "level", "games"]
        .into_iter()
        .chain(columns.iter().map(|column| column.0));
    table(out, header.map(String::from).collect(), rows)
}

fn oversights(out: &mut impl Write, study: &Study) -> io::Result<()> {
    let testers = &study.testers;
    if testers.boards().is_empty() && testers.broken() == 0 {
        return Ok(());
    }
    heading(
        out,
        "Testers: missed out of chances; wins and blocks by axis, plane and space diagonal",
    )?;
    let header =
        [label_column(study), "sample", "abandoned", "missed end", "played on", "wins", "blocks"];
    let out_of = |missed: Share| format!("{}/{}", missed.count, missed.of);
    let rows = testers.boards().iter().map(|test| {
        let played_on = Measure::PlayedOn.value(study, test.sample.board, Players::Testers);
        vec![
            label(test.sample.board),
            if test.is_small() { "small" } else { "" }.to_owned(),
            test.abandoned.to_string(),
            out_of(test.missed_end),
            played_on.map(|moves| format!("{moves:.1} moves")).unwrap_or_default(),
            test.missed_wins.map(out_of).join(" "),
            test.missed_blocks.map(out_of).join(" "),
        ]
    });
    table(out, header.map(String::from).into(), rows.collect())?;
    writeln!(out, "Broken games left out: {}.", testers.broken())?;
    if testers.repeats() > 0 {
        writeln!(out, "Games left out as given before: {}.", testers.repeats())?;
    }

    let fitted = testers.fitted_rates();
    let rates =
        RowKind::ALL.map(|kind| fitted.rate(kind).map(|rate| format!("{kind} {}", percent(rate))));
    if !fitted.is_empty() {
        let used = if fitted == study.config().fitted_rates { "used" } else { "--fit uses them" };
        let rates: Vec<_> = rates.into_iter().flatten().collect();
        writeln!(out, "Overlook rates: {} ({used} for novice and casual).", rates.join(", "))?;
    }
    Ok(())
}
