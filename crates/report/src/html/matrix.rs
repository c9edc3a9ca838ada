//! Heat maps with a column for each n and a row for each m, as in the window. Boards of other
//! shapes follow, one a row.

use maud::{Markup, html};
use pegline_lab::{Chart, ChartKind, Measure, Players, Source, Study};

use super::{Page, anchor, badge, counted};
use crate::{ChartLayout, GridCell, Palette, Shade, Term};

const SIMULATED: [Measure; 6] = [
    Measure::BlackScore,
    Measure::Draws,
    Measure::Length,
    Measure::Skill,
    Measure::Suspense,
    Measure::AfterSwap,
];
/// How many of those are printed.
const PRINTED: usize = 3;
/// So many heat maps fit side by side. Of five levels, random play is left to the boards' own pages.
const ABREAST: usize = 4;
const TESTED: [Measure; 10] = [
    Measure::Fun,
    Measure::Minutes,
    Measure::BlackScore,
    Measure::Draws,
    Measure::Length,
    Measure::Abandoned,
    Measure::MissedEnd,
    Measure::PlayedOn,
    Measure::MissedWins,
    Measure::MissedBlocks,
];

pub(super) fn section(page: &Page) -> Markup {
    let study = page.study;
    let levels = &study.config().levels;
    let levels =
        levels.iter().skip(levels.len().saturating_sub(ABREAST)).copied().map(Players::Level);
    let has = |measure: Measure, players: Players| {
        study.boards().into_iter().any(|board| measure.value(study, board, players).is_some())
    };
    html! {
        p.note { (Shade::LEGEND) }
        @if let Some(proofs) = heat_map(page, Measure::ForcedWin, Players::Average) {
            div.block {
                h3 { (badge(Source::Proven)) "With best play" }
                p.note { "What the solver proved from the empty board. A forced win is a flaw. An \
                          unsolved board is safe from one up to the move given, and is not thereby \
                          fair: a forced win may lie deeper." }
                div.proofs { (proofs) }
            }
        }
        @for (place, measure) in SIMULATED.into_iter().enumerate() {
            @if levels.clone().any(|level| has(measure, level)) {
                div.block.on-screen[place >= PRINTED] {
                    h3 { (badge(Source::Simulated)) (measure.label()) }
                    p.note {
                        (measure.definition())
                    }
                    div.maps { @for level in levels.clone() {
                        figure { @if let Some(map) = heat_map(page, measure, level) {
                            figcaption { (level) } (map)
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
                    @if let Some(map) = heat_map(page, measure, Players::Testers) { figure {
                        figcaption title=(measure.definition()) { (measure.label()) }
                        (map)
                    } }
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
        "{} and {abandoned} abandoned; {} and {} left out. A star marks a small sample, of fewer than 30 \
         finished games.",
        counted(finished, "finished game"),
        counted(study.testers.broken(), "broken game"),
        counted(study.testers.repeats(), "repeat")
    )
}

/// A table and not a drawing, so that each cell leads to its board.
fn heat_map(
    Page { study, ranking, .. }: &Page,
    measure: Measure,
    players: Players,
) -> Option<Markup> {
    let chart = Chart::of_shortlist(ChartKind::Matrix(measure, players));
    let ChartLayout::Grid(grid) = ChartLayout::new(study, ranking, &chart)? else { return None };
    Some(html! {
        @if !grid.rows.is_empty() { table.matrix {
            tr { th {} @for name in &grid.columns { th scope="col" { (name) } } }
            @for row in &grid.rows { tr { th scope="row" { (row.name) } (cells(&row.cells, grid.is_proven)) } }
        } }
        @if !grid.others.is_empty() { table.matrix.shapes {
            @for row in &grid.others { tr { th scope="row" { (row.name) } (cells(&row.cells, grid.is_proven)) } }
        } }
    })
}

fn cells(cells: &[Option<GridCell>], is_proven: bool) -> Markup {
    html! { @for cell in cells { @if let Some(cell) = cell {
        td style={ "background:" (Palette::LIGHT.cell(cell.shade)) } title=[&cell.detail] {
            a href={ "#" (anchor(cell.board)) } {
                (cell.text)
                @if let (true, Some(detail)) = (is_proven, &cell.detail) { " " span { (detail) } }
            }
        }
    } @else { td {} } } }
}
