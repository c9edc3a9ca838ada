//! Heat maps with a column for each n and a row for each m, as in the window. Boards of other
//! shapes follow, one a row.

use std::collections::BTreeSet;

use maud::{Markup, html};
use pegline_lab::{Measure, Players, Source, Study};
use pegline_rules::pegs::Params;

use super::{Page, anchor, badge, counted, heat};

const SIMULATED: [Measure; 6] = [
    Measure::BlackScore,
    Measure::Draws,
    Measure::Length,
    Measure::Skill,
    Measure::Suspense,
    Measure::AfterSwap,
];
const TESTED: [Measure; 8] = [
    Measure::BlackScore,
    Measure::Draws,
    Measure::Length,
    Measure::Abandoned,
    Measure::MissedEnd,
    Measure::PlayedOn,
    Measure::MissedWins,
    Measure::MissedBlocks,
];

pub(super) fn section(&Page { study, .. }: &Page) -> Markup {
    let levels = study.config().levels.iter().copied().map(Players::Level);
    let has = |measure: Measure, players: Players| {
        study.boards().into_iter().any(|board| measure.value(study, board, players).is_some())
    };
    html! {
        @if study.boards().into_iter().any(|board| study.proof(board).is_some()) {
            div.block {
                h3 { (badge(Source::Proven)) "With best play" }
                p.note { "What the solver proved from the empty board. A forced win is a flaw, and an \
                          unsolved board is not thereby fair: a forced win may lie deeper." }
                div.proofs { (grid(study, |board| proof_cell(study, board))) }
            }
        }
        @for measure in SIMULATED {
            @if levels.clone().any(|level| has(measure, level)) {
                div.block {
                    h3 { (badge(Source::Simulated)) (measure.label()) }
                    p.note {
                        (measure.definition())
                        @if measure.is_balance() { " Dark favours Black, amber White." }
                    }
                    div.maps { @for level in levels.clone() {
                        figure { @if has(measure, level) {
                            figcaption { (level) } (heat_map(study, measure, level))
                        } }
                    } }
                }
            }
        }
        @if !study.testers.boards().is_empty() {
            div.block {
                h3 { (badge(Source::Testers)) "Real play-tests" }
                p.note { (testers_note(study)) }
                div.maps { @for measure in TESTED {
                    figure {
                        figcaption title=(measure.definition()) { (measure.label()) }
                        (heat_map(study, measure, Players::Testers))
                    }
                } }
            }
        }
    }
}

fn testers_note(study: &Study) -> String {
    let tests = study.testers.boards().iter();
    let finished: u64 = tests.clone().map(|test| test.sample.outcomes.games()).sum();
    let abandoned: u64 = tests.map(|test| u64::from(test.abandoned)).sum();
    format!(
        "{} and {abandoned} abandoned; {} left out. A star marks a small sample, of fewer than 30 \
         finished games.",
        counted(finished, "finished game"),
        counted(study.testers.broken(), "broken game")
    )
}

fn heat_map(study: &Study, measure: Measure, players: Players) -> Markup {
    let tested = players == Players::Testers;
    grid(study, |board| {
        let estimate = measure.estimate(study, board, players)?;
        let shade = measure.shade(study, board, players)?;
        let style =
            if measure.is_balance() { heat::balance(shade) } else { heat::amount(players, shade) };
        let small = tested && study.testers.on(board)?.is_small();
        Some(html! {
            td style=(style) title=[measure.format_interval(estimate)] {
                a href={ "#" (anchor(board)) } { (measure.format(estimate.value)) @if small { sup { "*" } } }
            }
        })
    })
}

fn proof_cell(study: &Study, board: Params) -> Option<Markup> {
    let proof = study.proof(board)?;
    Some(html! {
        td style=(heat::proof(proof.forced_win().is_some())) {
            a href={ "#" (anchor(board)) } { (proof) }
        }
    })
}

fn grid(study: &Study, cell: impl Fn(Params) -> Option<Markup>) -> Markup {
    let cell = |board| cell(board).unwrap_or(html! { td.soft { "–" } });
    let (cubes, others): (Vec<Params>, Vec<Params>) =
        study.boards().into_iter().partition(|board| board.contest_side().is_some());
    let [sizes, lengths]: [BTreeSet<usize>; 2] =
        [Params::width, Params::m].map(|side| cubes.iter().copied().map(side).collect());
    html! {
        @if !cubes.is_empty() { table.matrix {
            tr { th {} @for n in &sizes { th scope="col" { i { "n " } (n) } } }
            @for &m in &lengths {
                tr {
                    th scope="row" { i { "m " } (m) }
                    @for &n in &sizes {
                        @match Params::new(n, m).ok().filter(|board| cubes.contains(board)) {
                            Some(board) => (cell(board)),
                            None => td {},
                        }
                    }
                }
            }
        } }
        @if !others.is_empty() { table.matrix.shapes {
            @for board in others { tr { th scope="row" title=(board.name()) { (board) } (cell(board)) } }
        } }
    }
}
