//! One board's charts.

mod curve;
mod lanes;

use maud::{Markup, html};
use pegline_lab::{Measure, Players, Study, percent};
use pegline_rules::pegs::Params;

use self::lanes::{Lane, Swatch};
use super::heat;
use crate::CurveChart;

const OUTCOMES: [(Measure, Swatch); 3] = [
    (Measure::BlackWins, Swatch { fill: "#232a34", ink: "#fff" }),
    (Measure::Draws, Swatch { fill: "#9aa6b3", ink: "#1d2630" }),
    (Measure::WhiteWins, Swatch { fill: "#ece9e0", ink: "#1d2630" }),
];
const ROWS: [(Measure, Swatch); 3] = [
    (Measure::AxisWins, Swatch { fill: "#d3e0f0", ink: "#1d2630" }),
    (Measure::PlaneWins, Swatch { fill: "#86a9d4", ink: "#1d2630" }),
    (Measure::SpaceWins, Swatch { fill: "#2c5ea0", ink: "#fff" }),
];

pub(super) fn curves(study: &Study, board: Params) -> Markup {
    let chart = |measure| CurveChart::new(study, board, measure).map(|chart| curve::draw(&chart));
    html! {
        @if study.curve(board).next().is_some() {
            div.charts { @for measure in CurveChart::MEASURES { (titled(measure.label(), chart(measure))) } }
            (curve::legend())
        }
    }
}

pub(super) fn all(study: &Study, board: Params, players: &[Players]) -> Markup {
    let charts = Charts { study, board, players };
    html! {
        div.charts {
            (titled("Who wins", charts.stacked(OUTCOMES)))
            (titled("Length in moves", charts.lengths()))
            (titled("Winning rows", charts.stacked(ROWS)))
            (titled("Score against the level below", charts.ladder()))
            (titled("Black's score by opening peg", charts.openings()))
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

    fn stacked(&self, parts: [(Measure, Swatch); 3]) -> Option<Markup> {
        let lanes = self.lanes(|players| {
            let [a, b, c] =
                parts.map(|(measure, _)| measure.estimate(self.study, self.board, players));
            Some([a?, b?, c?])
        })?;
        Some(html! {
            (lanes::stacked(&lanes, parts.map(|(_, swatch)| swatch)))
            p.legend {
                @for (measure, swatch) in parts {
                    span { i style={ "background:" (swatch.fill) } {} (measure.label()) }
                }
                span { i.whisker {} "95% interval" }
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

    fn openings(&self) -> Option<Markup> {
        let (board, players) = (self.board, self.study.representative(self.board)?);
        let pegs: Vec<_> = board.whole().pegs().collect();
        Some(html! {
            table.openings { @for rank in pegs.chunks(board.width()).rev() { tr { @for &peg in rank {
                @match self.study.opening_score(board, players, peg) {
                    Some(score) => td style=(heat::balance(score.value)) title={
                        (peg) ": " (percent(score.low)) " to " (percent(score.high))
                    } { (format!("{:.0}", 100.0 * score.value)) },
                    None => td.soft { @if board.has_peg(peg) { "–" } },
                }
            } } } }
            p.legend { "Percent, from above; " (players) " games, mirror images pooled." }
        })
    }
}
