//! A first talk, made from the study.

use std::cmp::Reverse;

use super::stretch::forced_win;
use super::{Chart, ChartKind, Content, GameSource, Stretch, TalkSlide, Topic};
use crate::{Measure, Players, Ranking, Study};

/// What ten minutes have room for.
const MOST_BROKEN: usize = 3;
const MOST_TESTED: usize = 2;

impl Study {
    /// The question, the proposed boards that are broken, the brief, the shortlist, the testers, and the
    /// choice with its doubts. Nothing of the [present talk](Self::talk) is lost: a slide that the draft
    /// has too keeps its words and its view, and the others stand before the ranking.
    pub fn draft_talk(&self) -> Vec<TalkSlide> {
        let ranking = self.ranking();
        let opening = [Content::Title, Content::Text(Topic::Question)];
        let evidence = opening
            .into_iter()
            .chain(self.broken_boards(&ranking))
            .chain([Content::Text(Topic::Brief)])
            .chain(self.config.survey.map(|_| chart(ChartKind::Map)))
            .chain(self.finalists(&ranking))
            .chain(self.tested_boards());
        let choice = [Content::Ranking, Content::Recommendation, Content::Text(Topic::Doubts)];
        let choice = choice.into_iter().filter(|_| ranking.answer().is_some());

        let mut own = self.talk.clone();
        let mut slide = |content: Content| {
            let place = own.iter().position(|it| is_about_the_same(&it.content, &content));
            place.map_or_else(|| TalkSlide::new(content), |place| own.remove(place))
        };
        let evidence: Vec<_> = evidence.map(&mut slide).collect();
        let choice: Vec<_> = choice.map(&mut slide).collect();
        [evidence, own, choice].concat()
    }

    /// The quickest forced wins, one board for each length. Of a survey, only the shortlist was
    /// proposed by anyone.
    fn broken_boards(&self, ranking: &Ranking) -> Vec<Content> {
        let wins = self.proofs.iter().filter_map(|it| Some((it.forced_win()?.1, it.board)));
        let is_surveyed = self.config.survey.is_some();
        let mut wins =
            Vec::from_iter(wins.filter(|&(_, board)| !is_surveyed || self.candidates.has(board)));
        let overview = chart(ChartKind::Matrix(Measure::ForcedWin, Players::Average));
        let overview = (wins.len() > 1 && !is_surveyed).then_some(overview);
        let chosen = ranking.answer().map(|answer| answer.board);
        wins.retain(|&(_, board)| Some(board) != chosen && forced_win(self, board).is_some());
        wins.sort_by_key(|&(moves, board)| (moves, board.cell_count()));
        wins.dedup_by_key(|(moves, _)| *moves);
        let played_out = wins.into_iter().take(MOST_BROKEN).map(|(_, board)| {
            let mut stretch = Stretch::whole(GameSource::ForcedWin(board));
            stretch.aids.numbers = true;
            Content::Game(stretch.into())
        });
        overview.into_iter().chain(played_out).collect()
    }

    fn finalists(&self, ranking: &Ranking) -> Vec<Content> {
        let Some(answer) = ranking.answer() else { return Vec::new() };
        let has_curve = self.curve(answer.board).next().is_some();
        [Content::Boards(Vec::new()), chart(ChartKind::ByBand(Measure::BlackScore))]
            .into_iter()
            .chain(has_curve.then(|| chart(ChartKind::Curve(Measure::BlackScore))))
            .collect()
    }

    /// The boards on which the testers finished most games.
    fn tested_boards(&self) -> Vec<Content> {
        let mut tests: Vec<_> = self.testers.boards().iter().collect();
        tests.sort_by_key(|test| Reverse(test.sample.outcomes.games()));
        let games = tests.iter().take(MOST_TESTED).map(|it| GameSource::Testers(it.sample.board));
        games.map(|source| Content::Game(Stretch::whole(source).into())).collect()
    }
}

fn chart(kind: ChartKind) -> Content {
    Content::Chart(Chart::of_shortlist(kind))
}

fn is_about_the_same(one: &Content, other: &Content) -> bool {
    match (one, other) {
        (Content::Game(one), Content::Game(other)) => one.source == other.source,
        _ => one == other,
    }
}
