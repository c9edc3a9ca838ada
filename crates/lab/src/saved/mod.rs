//! The saved study: one JSON object. It holds the counts, which are read back, and for the sake of
//! scripts the figures and the ranking that follow from them, which are not.

mod check;
mod migrations;

use std::collections::{BTreeMap, BTreeSet};

use pegline_engine::Level;
use pegline_players::Kind;
use pegline_rules::pegs::Params;
use pegline_stored::{self as stored, Migration, Stored};
use pegline_toy::Toy;
use serde::{Deserialize, Serialize};

use crate::tally::Details;
use crate::{
    Brief, Candidates, Config, Contestant, Estimate, Measure, Players, Proof, Source, Study,
    Survey, TalkSlide, TalkStyle, Tally, Testers, Weights,
};

/// Why a file cannot be opened as a study.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// The bytes are not Unicode text.
    #[error("it is not UTF-8 or UTF-16 text, so it is not a saved study")]
    Encoding,
    /// The text is not JSON, has no version, or is of another kind.
    #[error("it is not a saved study: {0}")]
    NotAStudy(String),
    /// Another release of Pegline wrote it.
    #[error("it is a study of version {0}, but this Pegline reads only {versions}", versions = readable())]
    Version(u64),
    /// A field is missing or impossible, or the counts contradict each other.
    #[error("the study is damaged: {0}")]
    Damaged(String),
}

fn readable() -> String {
    match stored::version::<File>() {
        1 => "version 1".to_owned(),
        newest => format!("versions 1 to {newest}"),
    }
}

fn open_error(error: stored::Error) -> OpenError {
    match error {
        stored::Error::Encoding => OpenError::Encoding,
        stored::Error::Foreign(_) | stored::Error::Kind { .. } => {
            OpenError::NotAStudy(error.to_string())
        }
        stored::Error::Version { found, .. } => OpenError::Version(found),
        stored::Error::Damaged(_) => OpenError::Damaged(error.to_string()),
    }
}

#[derive(Serialize, Deserialize)]
struct File<Ranking = ()> {
    #[serde(flatten)]
    config: Config,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    made_by: String,
    partial: bool,
    finalists: BTreeSet<Params>,
    results: Vec<Row<OfLevel>>,
    curve: Vec<Row<OnCurve>>,
    proofs: Vec<Proof>,
    testers: Testers,
    #[serde(skip_deserializing)]
    tester_measures: Vec<TesterRow>,
    /// No limit held before there was one.
    #[serde(default = "Brief::unlimited")]
    brief: Brief,
    #[serde(default)]
    toy: Toy,
    weights: Weights,
    #[serde(skip_deserializing, default = "Option::default")]
    ranking: Option<Ranking>,
    #[serde(flatten)]
    candidates: Candidates,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    talk: Vec<TalkSlide>,
    #[serde(default, skip_serializing_if = "TalkStyle::is_usual")]
    talk_style: TalkStyle,
    #[serde(default, skip_serializing_if = "Survey::is_unused")]
    survey: Survey,
}

impl<Ranking> Stored for File<Ranking> {
    const KIND: &str = "study";
    const MIGRATIONS: &[Migration] = migrations::ALL;
}

type Measures = BTreeMap<&'static str, Estimate>;

#[derive(Serialize, Deserialize)]
struct Row<Who> {
    #[serde(flatten)]
    who: Who,
    #[serde(flatten)]
    tally: Tally,
    #[serde(skip_deserializing)]
    games: u64,
    #[serde(skip_deserializing)]
    mean_length: Option<f64>,
    #[serde(skip_deserializing)]
    measures: Measures,
}

#[derive(Serialize, Deserialize)]
struct OfLevel {
    level: Level,
    #[serde(flatten)]
    details: Details,
}

#[derive(Serialize, Deserialize)]
struct OnCurve {
    player: Kind,
    effort: u64,
}

impl<Who> Row<Who> {
    fn new(who: Who, tally: &Tally, measures: Measures) -> Self {
        let (games, length) = (tally.sample.outcomes.games(), tally.sample.mean_length());
        Self { who, tally: tally.clone(), games, mean_length: length.map(|it| it.value), measures }
    }
}

/// The measures that a point of a curve is saved with.
const CURVE_MEASURES: [Measure; 8] = [
    Measure::BlackScore,
    Measure::Draws,
    Measure::Length,
    Measure::Skill,
    Measure::Distinct,
    Measure::AfterSwap,
    Measure::AfterBan,
    Measure::WithoutCentre,
];

#[derive(Serialize)]
struct TesterRow {
    #[serde(flatten)]
    board: Params,
    small_sample: bool,
    measures: Measures,
}

impl Study {
    /// The study as one line of JSON, with no ranking. Equal studies give equal bytes.
    pub fn to_json(&self) -> String {
        self.to_json_with(None::<()>)
    }

    /// The same with its ranking, as the report crate words it.
    pub fn to_json_with(&self, ranking: Option<impl Serialize>) -> String {
        let measures = |board, players: Players, sources: &[Source]| -> Measures {
            let wanted = Measure::all().filter(|measure| sources.contains(&measure.source()));
            wanted.filter_map(|m| Some((m.key(), m.estimate(self, board, players)?))).collect()
        };
        let (mut results, mut curve) = (Vec::new(), Vec::new());
        for (&(board, who), tally) in &self.tallies {
            if let Kind::Level(level) = who.kind {
                let measures = measures(board, level.into(), &[Source::Simulated]);
                results.push(Row::new(
                    OfLevel { level, details: tally.details.clone() },
                    tally,
                    measures,
                ));
            } else {
                let figure = |it: Measure| Some((it.key(), it.of(self, board, who)?));
                let measures = CURVE_MEASURES.into_iter().filter_map(figure).collect();
                curve.push(Row::new(
                    OnCurve { player: who.kind, effort: who.effort },
                    tally,
                    measures,
                ));
            }
        }
        let tester_measures = self.testers.boards.iter().map(|test| {
            let (board, sources) = (test.sample.board, [Source::Simulated, Source::Testers]);
            let measures = measures(board, Players::Testers, &sources);
            TesterRow { board, small_sample: test.is_small(), measures }
        });
        let file = File {
            config: self.config.clone(),
            title: self.title.clone(),
            made_by: self.made_by.clone(),
            partial: self.partial,
            finalists: self.finalists.clone(),
            results,
            curve,
            proofs: self.proofs.clone(),
            testers: self.testers.clone(),
            tester_measures: tester_measures.collect(),
            weights: self.weights,
            brief: self.brief.clone(),
            toy: self.toy,
            ranking,
            candidates: self.candidates.clone(),
            talk: self.talk.clone(),
            talk_style: self.talk_style.clone(),
            survey: self.survey.clone(),
        };
        serde_json::to_string(&stored::stamped(&file)).expect("every key of a study is text") + "\n"
    }

    /// Reads and checks what [`Study::to_json`] wrote, in UTF-8 or, as PowerShell redirects it,
    /// in UTF-16.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, OpenError> {
        let file: File = stored::from_json(json.as_ref()).map_err(open_error)?;
        let levels = file.results.into_iter().map(
            |Row { who: OfLevel { level, details }, tally, .. }| {
                (Contestant::level(level, tally.sample.board), Tally { details, ..tally })
            },
        );
        let points =
            file.curve.into_iter().map(|Row { who: OnCurve { player, effort }, tally, .. }| {
                (Contestant { kind: player, effort }, tally)
            });
        let mut study = Self {
            title: file.title,
            weights: file.weights,
            brief: file.brief,
            toy: file.toy,
            candidates: file.candidates,
            survey: file.survey,
            talk: file.talk,
            talk_style: file.talk_style,
            testers: file.testers,
            config: file.config,
            made_by: file.made_by,
            partial: file.partial,
            finalists: file.finalists,
            tallies: check::each_once(levels.chain(points)).map_err(OpenError::Damaged)?,
            proofs: file.proofs,
        };
        study.proofs.sort_by_key(|proof| proof.board);
        study.testers.boards.sort_by_key(|test| test.sample.board);
        check::study(&study).map_err(OpenError::Damaged)?;
        Ok(study)
    }
}
