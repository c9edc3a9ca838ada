//! What a board's curves say, in a designer's words.

use pegline_engine::Level;
use pegline_people::Sight;
use pegline_players::Kind;
use pegline_rules::pegs::{Game, Params, Rule};

use super::{Band, CURVE_PLAYERS, LEAST_EFFORT, Lead};
use crate::copying::Copying;
use crate::{Contestant, Estimate, Measure, Study, grouped, percent};

/// The points at the top of a curve that are set against as many below them.
const LAST_POINTS: usize = 2;

const SWAP: &str = "In this board's figures, Black is Player 1, who drops the first ball, and White \
    is Player 2, whichever colours they end with.";

/// One finding about a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark<'study> {
    /// What it is about, in a word or two.
    pub topic: &'static str,
    /// The finding, in whole sentences.
    pub text: String,
    /// A game behind it.
    pub example: Option<&'study Game>,
}

impl Study {
    /// What can be said of a board beyond its standing.
    pub fn remarks(&self, board: Params) -> Vec<Remark<'_>> {
        let reading = Reading { study: self, board };
        let plain = [
            ("The swap", board.rules().has(Rule::Swap).then(|| SWAP.to_owned())),
            ("Among people", reading.people()),
            ("Going first", reading.balance().map(|words| words + ".")),
            ("Two opinions", reading.agreement()),
            ("With more effort", reading.heading()),
            ("Depth", reading.depth()),
            ("Testers", self.testers_place(board).map(|place| place.to_string())),
        ];
        let plain = plain
            .into_iter()
            .filter_map(|(topic, text)| Some(Remark { topic, text: text?, example: None }));
        plain
            .chain(Copying::ALL.into_iter().filter_map(|copying| reading.copying(copying)))
            .collect()
    }

    /// How many doublings of the engine's effort pay: those up to the last point from which on four
    /// times the effort wins by more than sampling error.
    pub fn skill_depth(&self, board: Params) -> Option<u32> {
        let mut from_the_top = Vec::new();
        for who in self.curve(board).rev() {
            let Some(score) = Measure::Skill.of(self, board, who) else { continue };
            from_the_top.push(score);
            if Estimate::pool(&from_the_top).is_some_and(|score| score.low > 0.5) {
                return Some((who.effort / LEAST_EFFORT).ilog2());
            }
        }
        (!from_the_top.is_empty()).then_some(0)
    }
}

#[derive(Clone, Copy)]
struct Reading<'study> {
    study: &'study Study,
    board: Params,
}

impl<'study> Reading<'study> {
    /// Black's score in each band, for each of the two players.
    fn bands(self) -> impl Iterator<Item = (Band, [Estimate; 2])> + Clone {
        Band::ALL.into_iter().filter_map(move |band| {
            let score = |player| band.mean(Measure::BlackScore, self.study, self.board, player);
            let [search, mcts] = CURVE_PLAYERS.map(score);
            Some((band, [search?, mcts?]))
        })
    }

    /// With the range that the doubt about sight in depth gives.
    fn people(self) -> Option<String> {
        let figure = |measure: Measure, sight| {
            Some(measure.among_people(self.study, self.board, sight)?.value)
        };
        let figures = |sight| {
            Some((percent(figure(Measure::BlackScore, sight)?), figure(Measure::Length, sight)?))
        };
        let [poor, middling, keen] = Sight::ALL.map(figures);
        let ((score, moves), poor, keen) = (middling?, poor?, keen?);
        let mut words = format!(
            "Among simulated people Black scores {score}, in games of about {moves:.0} moves."
        );
        if self.board.height() > 1 {
            words += &format!(
                " That is {} and {:.0} if they see rows in depth poorly, and {} and {:.0} if well.",
                poor.0, poor.1, keen.0, keen.1
            );
        }
        Some(words)
    }

    fn balance(self) -> Option<String> {
        let verdicts = self.bands().filter_map(|(band, scores)| {
            let score = match (band, scores) {
                (Band::Experts, [engine, _]) => engine,
                _ => Estimate::blend(scores.map(|score| (1.0, score)))?,
            };
            let confirming =
                self.study.experts_scores(self.board).filter(|_| band == Band::Experts);
            let verdict = match Lead::of(score, confirming) {
                Lead::Even => "is even".to_owned(),
                Lead::NotSettled => "is not settled".to_owned(),
                Lead::Slight(colour) => format!("leans to {colour}"),
                Lead::Strong(colour) => format!("is {colour}'s"),
            };
            Some(format!("{verdict} among {band} ({})", percent(score.value)))
        });
        let verdicts: Vec<_> = verdicts.collect();
        (!verdicts.is_empty()).then(|| format!("By Black's score, the game {}", listed(&verdicts)))
    }

    fn agreement(self) -> Option<String> {
        let quarrels = self.bands().filter(|(_, [search, mcts])| search.differs_from(*mcts));
        let quarrels: Vec<_> = quarrels
            .map(|(band, [search, mcts])| {
                format!("among {band} ({} and {})", percent(search.value), percent(mcts.value))
            })
            .collect();
        self.bands().next().map(|_| match &quarrels[..] {
            [] => "The engine and the tree search agree on Black's score, within sampling error."
                .to_owned(),
            some => format!(
                "The engine and the tree search disagree on Black's score {}.",
                listed(some)
            ),
        })
    }

    fn heading(self) -> Option<String> {
        let trend = |player: Kind| {
            let points = self.study.curve(self.board).filter(|who| who.kind == player).rev();
            let score = |who| Measure::BlackScore.of(self.study, self.board, who);
            let scores: Vec<_> = points.filter_map(score).collect();
            let mut stretches = scores.chunks_exact(LAST_POINTS).filter_map(Estimate::pool);
            let (top, below) = (stretches.next()?, stretches.next()?);
            let way = match (top.differs_from(below), top.value > below.value) {
                (false, _) => "with no clear trend",
                (true, true) => "and rising",
                (true, false) => "and falling",
            };
            Some(format!("{} {way}", percent(top.value)))
        };
        let [search, mcts] = CURVE_PLAYERS.map(trend);
        Some(format!(
            "Where the curves end, at {} a move, the engine has Black at {}, and the tree search at {}.",
            grouped(self.top()?),
            search?,
            mcts?
        ))
    }

    fn depth(self) -> Option<String> {
        let (paying, played) =
            (self.study.skill_depth(self.board)?, (self.top()? / LEAST_EFFORT).ilog2());
        Some(match paying {
            0 => format!("Over {played} doublings of effort, thinking longer is not seen to pay."),
            all if all == played => format!(
                "Thinking longer pays through all {played} doublings of effort that were played."
            ),
            some => format!(
                "Thinking longer is seen to pay through the first {some} of {played} doublings of effort."
            ),
        })
    }

    fn top(self) -> Option<u64> {
        self.study.curve(self.board).map(|who| who.effort).max()
    }

    /// Against the best level that has met the copier.
    fn copying(self, copying: Copying) -> Option<Remark<'study>> {
        let (topic, way, measure) = match copying {
            Copying::Mirror => ("Mirroring", "mirrors every move", Measure::MirrorScore),
            Copying::OnTop => ("Playing on top", "always plays on top", Measure::OnTopScore),
        };
        let (level, games) = Level::ALL.into_iter().rev().find_map(|level| {
            let games = &self.study.of_level(self.board, level)?.details.copied[copying as usize];
            Some((level, games.as_ref()?))
        })?;
        let score = measure.of(self.study, self.board, Contestant::level(level, self.board))?;
        let danger = if score.value >= 0.5 { ", which would break the game" } else { "" };
        let text = format!(
            "A White who {way} scores {} against {}{danger}.",
            percent(score.value),
            level.in_play()
        );
        Some(Remark { topic, text, example: games.typical.as_ref() })
    }
}

/// `a`, `a and b`, or `a, b and c`.
fn listed(items: &[String]) -> String {
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
