//! Charts on the page.

mod lanes;

use maud::{Markup, html};
use pegline_lab::{Chart, ChartKind, Measure, Players, Study};
use pegline_rules::pegs::Params;
use pegline_toy::{Materials, Tint};

use self::lanes::{Lane, WHISKER};
use super::Page;
use crate::{Canvas, ChartLayout, ChartWords, CurveChart, Drawing, Palette, Term, Voice};

const DRAWN: Tint = Tint::hex(0x9aa6b3);
const ROWS: [(Measure, Tint); 3] = [
    (Measure::AxisWins, Tint::hex(0xd3e0f0)),
    (Measure::PlaneWins, Tint::hex(0x86a9d4)),
    (Measure::SpaceWins, Tint::hex(0x2c5ea0)),
];

/// As wide as a small phone has room for, with the least text that can be read there.
pub(super) fn narrow(palette: Palette, voice: &Voice) -> Canvas<'_> {
    Canvas { width: 320.0, height: None, text: 12.0, palette, voice }
}

/// It never shrinks: one that is too wide scrolls.
pub(super) fn inline(drawing: &Drawing) -> Markup {
    let width = drawing.size[0].ceil();
    html! { div.scroll { svg.chart viewBox=(drawing.view_box()) style={ "--width:" (width) "px" } { (drawing) } } }
}

/// With no words but its legend.
fn bare(Page { study, ranking, voice, .. }: &Page, chart: &Chart) -> Option<Markup> {
    Some(inline(&ChartLayout::new(study, ranking, chart)?.draw(narrow(Palette::LIGHT, voice))))
}

pub(super) fn labelled(page: &Page, chart: &Chart) -> Markup {
    titled(&chart.label(page.study, &page.ranking), bare(page, chart))
}

pub(super) fn curves(page: &Page, board: Params) -> Markup {
    let charts =
        CurveChart::MEASURES.map(|it| Chart { kind: ChartKind::Curve(it), boards: vec![board] });
    html! {
        @if page.study.curve(board).next().is_some() {
            div.charts { @for chart in &charts { (labelled(page, chart)) } }
            p.legend { (charts[0].explanation()) }
        }
    }
}

pub(super) fn by_level(page: &Page, board: Params, players: &[Players]) -> Markup {
    let charts = Charts { study: page.study, board, players };
    // A little darker than the balls, so that white shows on the page.
    let Materials { black, white, .. } = page.study.toy.materials;
    let [black, white] = [black, white].map(|it| it.tint.mix(Tint::hex(0x232a34), 0.06));
    let outcomes =
        [(Measure::BlackWins, black), (Measure::Draws, DRAWN), (Measure::WhiteWins, white)];
    html! {
        div.charts {
            (titled("Who wins", charts.stacked(outcomes)))
            (titled("Length in moves", charts.lengths()))
            (titled("Winning rows", charts.stacked(ROWS)))
            (titled("Score against the level below", charts.ladder()))
            @for kind in [ChartKind::Openings(Players::Average), ChartKind::Remedies] {
                @let chart = Chart { kind, boards: vec![board] };
                @let explained = bare(page, &chart).map(|it| html! { (it) p.legend { (chart.explanation()) } });
                (titled(&chart.label(page.study, &page.ranking), explained))
            }
        }
    }
}

fn titled(title: &str, chart: Option<Markup>) -> Markup {
    html! { @if let Some(chart) = chart { figure { figcaption { (title) } (chart) } } }
}

struct Charts<'a> {
    study: &'a Study,
    board: Params,
    players: &'a [Players],
}

impl Charts<'_> {
    /// A lane for each of the players that have the data, unless none has.
    fn lanes<T>(&self, data: impl Fn(Players) -> Option<T>) -> Option<Vec<Lane<T>>> {
        let lane = |&players: &Players| {
            let is_testers = players == Players::Testers;
            Some(Lane { name: players.to_string(), is_testers, data: data(players)? })
        };
        Some(self.players.iter().filter_map(lane).collect::<Vec<_>>()).filter(|all| !all.is_empty())
    }

    fn stacked(&self, parts: [(Measure, Tint); 3]) -> Option<Markup> {
        let lanes = self.lanes(|players| {
            let [a, b, c] =
                parts.map(|(measure, _)| measure.estimate(self.study, self.board, players));
            Some([a?, b?, c?])
        })?;
        Some(html! {
            (lanes::stacked(&lanes, parts.map(|(_, swatch)| swatch)))
            p.legend {
                @for (measure, swatch) in parts {
                    span { i style={ "background:" (swatch) } {} (measure.label()) }
                }
                span { i.whisker style={ "background:" (WHISKER) } {} "95% interval" }
            }
        })
    }

    fn lengths(&self) -> Option<Markup> {
        let lanes = self.lanes(|players| {
            let sample = self.study.sample(self.board, players)?;
            Some(&sample.lengths[..=sample.length_percentile(100)?])
        })?;
        Some(lanes::histograms(&lanes))
    }

    fn ladder(&self) -> Option<Markup> {
        let lanes =
            self.lanes(|players| Measure::Skill.estimate(self.study, self.board, players))?;
        Some(lanes::intervals(&lanes))
    }
}
