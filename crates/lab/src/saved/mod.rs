//! The saved study: one JSON object. It holds the counts, which are read back, and for the sake of
//! scripts the figures and the ranking that follow from them, which are not.

mod check;
pub(crate) mod fields;
mod migrations;

use std::collections::{BTreeMap, BTreeSet};

use pegline_rules::pegs::Params;
use pegline_stored::{self as stored, Migration, Stored};
use serde::{Deserialize, Serialize};

use crate::{
    Config, Estimate, Measure, Players, Proof, Ranking, Rung, Sample, Simulation, Slide, Source,
    Study, TalkSlide, Testers, Weights,
};

/// Why a file cannot be opened as a study.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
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
struct File {
    #[serde(flatten)]
    config: Config,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    made_by: String,
    partial: bool,
    #[serde(with = "fields::each")]
    finalists: BTreeSet<Params>,
    results: Vec<Row<Simulation>>,
    curve: Vec<Row<Rung>>,
    proofs: Vec<Proof>,
    testers: Testers,
    #[serde(skip_deserializing)]
    tester_measures: Vec<TesterRow>,
    weights: Weights,
    #[serde(skip_deserializing)]
    ranking: Option<Ranking>,
    slides: Vec<Slide>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    talk: Option<Vec<TalkSlide>>,
}

impl Stored for File {
    const KIND: &str = "study";
    const MIGRATIONS: &[Migration] = migrations::ALL;
}

type Measures = BTreeMap<&'static str, Estimate>;

#[derive(Serialize, Deserialize)]
struct Row<Counts> {
    #[serde(flatten)]
    counts: Counts,
    #[serde(skip_deserializing)]
    games: u64,
    #[serde(skip_deserializing)]
    mean_length: Option<f64>,
    #[serde(skip_deserializing)]
    measures: Measures,
}

impl<Counts: Clone> Row<Counts> {
    fn new(counts: &Counts, sample: &Sample, measures: Measures) -> Self {
        let mean_length = sample.mean_length().map(|length| length.value);
        Self { counts: counts.clone(), games: sample.outcomes.games(), mean_length, measures }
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
    #[serde(flatten, with = "fields::one")]
    board: Params,
    small_sample: bool,
    measures: Measures,
}

impl Study {
    /// The study as one line of JSON. Equal studies give equal bytes.
    pub fn to_json(&self) -> String {
        let measures = |board, players: Players, sources: &[Source]| -> Measures {
            let wanted = Measure::all().filter(|measure| sources.contains(&measure.source()));
            wanted.filter_map(|m| Some((m.key(), m.estimate(self, board, players)?))).collect()
        };
        let results = self.simulations.iter().map(|played| {
            let measures = measures(played.sample.board, played.level.into(), &[Source::Simulated]);
            Row::new(played, &played.sample, measures)
        });
        let curve = self.rungs.iter().map(|rung| {
            let figure =
                |it: Measure| Some((it.key(), it.of(self, rung.sample.board, rung.who())?));
            Row::new(rung, &rung.sample, CURVE_MEASURES.into_iter().filter_map(figure).collect())
        });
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
            results: results.collect(),
            curve: curve.collect(),
            proofs: self.proofs.clone(),
            testers: self.testers.clone(),
            tester_measures: tester_measures.collect(),
            weights: self.weights,
            ranking: Some(self.ranking()),
            slides: self.slides.clone(),
            talk: self.talk.clone(),
        };
        serde_json::to_string(&stored::stamped(&file)).expect("every key of a study is text") + "\n"
    }

    /// Reads and checks what [`Study::to_json`] wrote, in UTF-8 or, as PowerShell redirects it,
    /// in UTF-16.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, OpenError> {
        let file: File = stored::from_json(json.as_ref()).map_err(open_error)?;
        let File { config, made_by, partial, finalists, proofs, testers, weights, slides, .. } =
            file;
        let simulations = file.results.into_iter().map(|row| row.counts).collect();
        let rungs = file.curve.into_iter().map(|row| row.counts).collect();
        let mut study = Self {
            title: file.title,
            weights,
            slides,
            talk: file.talk,
            testers,
            config,
            made_by,
            partial,
            finalists,
            simulations,
            rungs,
            proofs,
        };
        study.simulations.sort_by_key(Simulation::key);
        study.rungs.sort_by_key(Rung::key);
        study.proofs.sort_by_key(|proof| proof.board);
        study.testers.boards.sort_by_key(|test| test.sample.board);
        check::study(&study).map_err(OpenError::Damaged)?;
        Ok(study)
    }
}
