//! The study for a terminal: the answer first, then the proven, simulated and testers' figures.

use std::io::{self, Write};

use pegline_lab::{Criterion, Measure, Players, Ranking, Share, Study, percent};
use pegline_report::{
    Term, board_name, caveat, centimetres, command, length_wish, points, proven, sentence, split,
};
use pegline_rules::pegs::RowKind;

use super::findings;
use super::table::{heading, paragraph, table};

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
        writeln!(out, "{}", pegline_report::heading(study).replace(char::is_control, " "))?;
    }
    let config = study.config();
    let partial = if study.is_partial() { " PARTIAL: stopped before the end." } else { "" };
    writeln!(
        out,
        "Games for each board and level: {}. Seed: {}.{partial}",
        config.games, config.seed
    )?;
    writeln!(out, "Made by {}: {}", study.maker(), command(study))?;
    let ranking = study.ranking();
    findings::answer(out, study, &ranking)?;
    standings(out, study, &ranking)?;

    let proofs: Vec<_> = config.boards.iter().filter_map(|&board| study.proof(board)).collect();
    if !proofs.is_empty() {
        heading(out, "Proven")?;
        let width =
            proofs.iter().map(|proof| proof.board.short_name().len()).max().unwrap_or_default();
        proofs.iter().try_for_each(|proof| {
            writeln!(out, "{:>width$}  {}", proof.board.short_name(), proven(*proof))
        })?;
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
        pegline_report::beside(study, test).into_iter().map(|it| {
            let simulated = it.simulated.unwrap_or_default();
            vec![test.sample.board.short_name(), it.topic.to_owned(), it.testers, simulated]
        })
    });
    let rows = Vec::from_iter(rows);
    if rows.is_empty() {
        return Ok(());
    }
    heading(out, "Testers beside the simulation, with 95% intervals")?;
    table(out, ["board", "", "testers", "simulated"].map(String::from).into(), rows)
}

fn standings(out: &mut impl Write, study: &Study, ranking: &Ranking) -> io::Result<()> {
    if ranking.answer().is_some() {
        heading(out, "Shortlist")?;
        for standing in ranking.shortlist() {
            writeln!(out, "{}", board_name(study, standing.board))?;
            paragraph(out, "   ", &sentence(study, standing))?;
        }
        paragraph(out, "", &caveat(study, ranking))?;
    }
    if ranking.standings().is_empty() {
        return Ok(());
    }
    let weights = study.weights;
    heading(out, "Ranking: marks out of 100, weights in brackets")?;
    let criteria = Criterion::ALL.map(|criterion| match criterion {
        Criterion::Length => format!("{} ({})", length_wish(weights), weights.of(criterion)),
        _ => format!("{} ({})", criterion.label().to_lowercase(), weights.of(criterion)),
    });
    let header = ["board", "minutes", "balls", "base", "wins", "score", "first"].map(String::from);
    let header = header.into_iter().chain(criteria).chain(["tried by", ""].map(String::from));
    let rows = ranking.standings().iter().map(|it| {
        let leading = [
            it.board.short_name(),
            format!("{:.1}", it.size.minutes),
            it.size.balls.to_string(),
            centimetres(it.size.base_mm),
            split(it),
            format!("{:.1} ± {:.1}", 100.0 * it.score, 100.0 * it.margin),
            percent(it.comes_first),
        ];
        let flags = [
            (!it.fits, "misses the brief"),
            (it.flaws.separate_games > 1, "separate games"),
            (it.flaws.idle_pegs > 0, "pegs in no row"),
        ];
        let flags = Vec::from_iter(flags.into_iter().filter_map(|(is, flag)| is.then_some(flag)));
        let marks = it.marks.map(|mark| mark.map(points).unwrap_or_default());
        leading
            .into_iter()
            .chain(marks)
            .chain([it.tried_by.to_string(), flags.join(", ")])
            .collect()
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
                    [board.short_name(), players.to_string(), sample.outcomes.games().to_string()];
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
    let header =
        ["board", "level", "games"].into_iter().chain(columns.iter().map(|column| column.0));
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
    let header = ["board", "sample", "abandoned", "missed end", "played on", "wins", "blocks"];
    let out_of = |missed: Share| format!("{}/{}", missed.count, missed.of);
    let rows = testers.boards().iter().map(|test| {
        let played_on = Measure::PlayedOn.value(study, test.sample.board, Players::Testers);
        vec![
            test.sample.board.short_name(),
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
