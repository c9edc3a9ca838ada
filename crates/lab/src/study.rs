use std::collections::{BTreeMap, BTreeSet};

use pegline_engine::Level;
use pegline_rules::pegs::{Game, Params, Peg, RowKind};
use pegline_toy::{Set, SizeError, Toy};

use crate::config::METHOD;
use crate::examples::Examples;
use crate::ranking::whole_seconds;
use crate::{
    Audience, Band, Brief, Candidates, Config, Contestant, Estimate, Field, Measure, Players,
    Proof, Ranking, Sample, Survey, TalkSlide, TalkStyle, Tally, Testers, Weights,
};

/// What [playing](Study::play) measured, and what the user has added to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    /// The user's name for it, or nothing.
    pub title: String,
    /// The limits that the answer must keep.
    pub brief: Brief,
    /// The sizes and materials that every board is made in.
    pub toy: Toy,
    /// What the ranking values.
    pub weights: Weights,
    /// The designer's shortlist and choice.
    pub candidates: Candidates,
    /// The talk, once one is drafted or edited.
    pub talk: Vec<TalkSlide>,
    /// Its theme and logo.
    pub talk_style: TalkStyle,
    /// Real play-tests.
    pub testers: Testers,
    pub(crate) config: Config,
    /// The program that began it.
    pub(crate) made_by: String,
    pub(crate) partial: bool,
    /// The boards whose curves go all the way.
    pub(crate) finalists: BTreeSet<Params>,
    pub(crate) tallies: BTreeMap<(Params, Contestant), Tally>,
    pub(crate) proofs: Vec<Proof>,
    pub(crate) survey: Survey,
}

impl Study {
    /// A study in which nothing has been played yet.
    pub fn new(config: Config) -> Self {
        let mut weights = Weights::default();
        weights.seconds_a_move = whole_seconds(config.people.seconds_a_move);
        let mut brief = Brief::default();
        brief.allow_rules_of(&config.boards | &config.named);
        Self {
            title: String::new(),
            brief,
            toy: Toy::default(),
            weights,
            candidates: Candidates::default(),
            talk: Vec::new(),
            talk_style: TalkStyle::default(),
            survey: Survey::default(),
            testers: Testers::default(),
            // A config may come from an old study, but new games are played by today's method.
            config: Config { method: METHOD, ..config },
            made_by: concat!("Pegline ", env!("CARGO_PKG_VERSION")).to_owned(),
            partial: true,
            finalists: BTreeSet::new(),
            tallies: BTreeMap::new(),
            proofs: Vec::new(),
        }
    }

    /// Takes over all that the user has set or written in `other`.
    pub fn take_choices_of(&mut self, other: &Self) {
        let Self { title, brief, toy, weights, candidates, talk, talk_style, .. } = other;
        (self.title, self.brief, self.weights) = (title.clone(), brief.clone(), *weights);
        (self.toy, self.candidates, self.talk) = (*toy, candidates.clone(), talk.clone());
        self.talk_style = talk_style.clone();
    }

    /// Whether the user has set and written the same in both. A pace that follows the testers is
    /// not the user's.
    pub fn has_choices_of(&self, other: &Self) -> bool {
        let Self { title, brief, toy, candidates, talk, talk_style, .. } = other;
        let mut weights = other.weights;
        if weights.seconds_a_move == other.measured_seconds() {
            weights.seconds_a_move = self.measured_seconds();
        }
        (&self.title, &self.brief, &self.toy) == (title, brief, toy)
            && [weights, other.weights].contains(&self.weights)
            && (&self.candidates, &self.talk, &self.talk_style) == (candidates, talk, talk_style)
    }

    /// Puts these play-tests in place of its own.
    pub fn set_testers(&mut self, testers: Testers) {
        self.pace_by(|study| study.testers = testers);
    }

    /// The time of a move as the testers took it, or else as the model's people did.
    pub fn measured_seconds(&self) -> u16 {
        whole_seconds(self.testers.seconds_a_move().or(self.config.people.seconds_a_move))
    }

    /// The time of a move follows what is measured, unless the user has set another.
    pub(crate) fn pace_by(&mut self, change: impl FnOnce(&mut Self)) {
        let follows = self.weights.seconds_a_move == self.measured_seconds();
        change(self);
        if follows {
            self.weights.seconds_a_move = self.measured_seconds();
        }
    }

    /// What was asked for.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Whether some of it has not been played: the study is still running, or was stopped.
    pub fn is_partial(&self) -> bool {
        self.partial
    }

    /// Whether its games were played by another method than this version's. It can be read and
    /// weighed, but not [extended](Self::extend).
    pub fn is_outdated(&self) -> bool {
        self.config.method != METHOD
    }

    /// The program and the method that played it: `Pegline 0.1.0, method 2`.
    pub fn maker(&self) -> String {
        let program = self.made_by.replace(char::is_control, " ");
        format!("{program}, method {}", self.config.method)
    }

    /// Whether the two hold the same simulated games and proofs.
    pub fn has_figures_of(&self, other: &Self) -> bool {
        (&self.tallies, &self.proofs, &self.survey)
            == (&other.tallies, &other.proofs, &other.survey)
    }

    /// The survey of all boards. It is empty unless the [config](Self::config) asks for one.
    pub fn survey(&self) -> &Survey {
        &self.survey
    }

    /// The board as the study has it or will have it, which may be turned.
    pub fn find(&self, board: Params) -> Option<Params> {
        let Config { boards, named, .. } = &self.config;
        let has = |it: &Params| {
            boards.contains(it) || named.contains(it) || self.survey.of(*it).is_some()
        };
        [board, board.facing_front()].into_iter().find(has)
    }

    /// The strongest players who have played a board.
    pub fn tried_by(&self, board: Params) -> Band {
        let has_played = |band: Band| {
            self.curve(board).any(|who| who.effort >= band.least_effort())
                || band == Band::Practised && self.of_level(board, Level::Strong).is_some()
                || self.survey.of(board).is_some_and(|it| it.stage() >= band)
        };
        Band::ALL.into_iter().rfind(|&band| has_played(band)).unwrap_or(Band::Beginners)
    }

    /// The boards that are studied in full and those that testers played on, in order.
    pub fn boards(&self) -> BTreeSet<Params> {
        let tested = self.testers.boards.iter().map(|test| test.sample.board);
        self.config.boards.iter().copied().chain(tested).collect()
    }

    /// The levels asked for, and then the testers if there are any.
    pub fn players(&self) -> Vec<Players> {
        let testers = (!self.testers.boards.is_empty()).then_some(Players::Testers);
        self.config.levels.iter().copied().map(Players::Level).chain(testers).collect()
    }

    /// Whether any simulated game has been played.
    pub fn has_games(&self) -> bool {
        !self.tallies.is_empty() || self.survey.boards().next().is_some()
    }

    /// What one contestant played on one board.
    pub fn tally(&self, board: Params, who: Contestant) -> Option<&Tally> {
        self.tallies.get(&(board, who))
    }

    /// What one level played on one board.
    pub fn of_level(&self, board: Params, level: Level) -> Option<&Tally> {
        self.tally(board, Contestant::level(level, board))
    }

    /// The finished games of a level, or of the testers.
    pub fn sample(&self, board: Params, players: impl Into<Players>) -> Option<&Sample> {
        match players.into() {
            Players::Level(level) => self.of_level(board, level).map(|played| &played.sample),
            Players::Average => None,
            Players::Testers => self.testers.on(board).map(|test| &test.sample),
        }
    }

    /// Black's score after opening on `peg` or one of its mirror images. Levels were made to play
    /// every opening; testers chose their own.
    pub fn opening_score(
        &self,
        board: Params,
        players: impl Into<Players>,
        peg: Peg,
    ) -> Option<Estimate> {
        let (openings, variety) = match players.into() {
            Players::Level(level) => {
                self.of_level(board, level).map(|it| (&it.openings, it.sample.variety()))?
            }
            Players::Average => return None,
            Players::Testers => (&self.testers.on(board)?.openings, 1.0),
        };
        openings.after(board, peg).black_score_at(variety)
    }

    /// A game behind [`Study::opening_score`], turned so that it opens on `peg`.
    pub fn game_opened_on(&self, board: Params, players: Players, peg: Peg) -> Option<Game> {
        self.examples(board, players)?.opened_on(peg)
    }

    /// A game of theirs that was won by such a row.
    pub fn game_won_by(&self, board: Params, players: Players, row: RowKind) -> Option<&Game> {
        self.examples(board, players)?.won_by(row)
    }

    fn examples(&self, board: Params, players: Players) -> Option<&Examples> {
        match players {
            Players::Level(level) => {
                self.of_level(board, level).map(|played| &played.details.examples)
            }
            Players::Average => self.examples(board, self.representative(board)?),
            Players::Testers => self.testers.on(board).map(|test| &test.examples),
        }
    }

    /// What the solver proved about a board.
    pub fn proof(&self, board: Params) -> Option<Proof> {
        let surveyed = || Some(Proof { board, finding: self.survey.of(board)?.finding? });
        self.proofs.iter().find(|proof| proof.board == board).copied().or_else(surveyed)
    }

    /// Who stands for a board where only one set of games is shown: `people` for families, and
    /// else the casual level, as the nearest to a practised person.
    pub fn representative(&self, board: Params) -> Option<Players> {
        let [random, people, novice, casual, strong] = Level::ALL.map(Players::Level);
        let has_games = |&players: &Players| {
            self.sample(board, players).is_some_and(|sample| sample.outcomes.games() > 0)
        };
        let for_families = (self.weights.audience == Audience::Family).then_some(people);
        for_families
            .into_iter()
            .chain([casual, strong, novice, people, Players::Testers, random])
            .find(has_games)
    }

    /// The [`Sample::typical`] game of the board's [representative](Self::representative), or else
    /// that of the survey's people.
    pub fn typical_game(&self, board: Params) -> Option<Game> {
        let studied = self.representative(board).and_then(|it| self.sample(board, it));
        studied.and_then(|it| it.typical.clone()).or_else(|| self.survey.of(board)?.typical(board))
    }

    /// The [`Sample::closest`] game of the board's [representative](Self::representative).
    pub fn closest_game(&self, board: Params) -> Option<&Game> {
        self.sample(board, self.representative(board)?)?.closest.as_ref()
    }

    /// Whose [key figures](Measure::KEY) sum a board up: the average that its ranking goes by, or
    /// failing that its [representative](Self::representative).
    pub fn summed_up_by(&self, board: Params) -> Option<Players> {
        let is_ranked = Measure::BlackScore.value(self, board, Players::Average).is_some();
        if is_ranked { Some(Players::Average) } else { self.representative(board) }
    }

    /// The [key figures](Measure::KEY) that the board has, formatted.
    pub fn key_figures(&self, board: Params) -> Vec<(Measure, String)> {
        let figure = |measure: Measure| {
            let value = measure.value(self, board, self.summed_up_by(board)?)?;
            Some((measure, measure.format(value)))
        };
        Measure::KEY.into_iter().filter_map(figure).collect()
    }

    /// The toy made for a board, with as many balls as its games were found to need.
    pub fn set(&self, board: Params) -> Result<Set, SizeError> {
        let needed =
            self.find(board).and_then(|it| Measure::Balls.value(self, it, Players::Average));
        Set::new(self.toy, board, needed.map(|balls| balls as u16))
    }

    /// The boards in order. To rank the same figures again and again, keep their [`Field`].
    pub fn ranking(&self) -> Ranking {
        Field::of(self).rank(self)
    }
}
