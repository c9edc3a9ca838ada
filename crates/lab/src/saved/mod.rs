//! The saved study: one JSON object. It holds the counts, which are read back, and for the sake of
//! scripts the figures and the ranking that follow from them, which are not.

mod check;
pub(crate) mod fields;
mod migrations;

use std::collections::BTreeMap;

use pegline_rules::pegs::Params;
use pegline_stored::{self as stored, Migration, Stored};
use serde::{Deserialize, Serialize};

use crate::{
    Config, Estimate, Measure, Players, Proof, Ranking, Simulation, Slide, Source, Study, Testers,
    Weights,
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
    partial: bool,
    results: Vec<Row>,
    proofs: Vec<Proof>,
    testers: Testers,
    #[serde(skip_deserializing)]
    tester_measures: Vec<TesterRow>,
    weights: Weights,
    #[serde(skip_deserializing)]
    ranking: Option<Ranking>,
    slides: Vec<Slide>,
}

impl Stored for File {
    const KIND: &str = "study";
    const MIGRATIONS: &[Migration] = migrations::ALL;
}

type Measures = BTreeMap<&'static str, Estimate>;

#[derive(Serialize, Deserialize)]
struct Row {
    #[serde(flatten)]
    simulation: Simulation,
    #[serde(skip_deserializing)]
    games: u64,
    #[serde(skip_deserializing)]
    mean_length: Option<f64>,
    #[serde(skip_deserializing)]
    measures: Measures,
}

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
        let results = self.simulations.iter().map(|played| Row {
            simulation: played.clone(),
            games: played.sample.outcomes.games(),
            mean_length: played.sample.mean_length().map(|length| length.value),
            measures: measures(played.sample.board, played.level.into(), &[Source::Simulated]),
        });
        let tester_measures = self.testers.boards.iter().map(|test| {
            let (board, sources) = (test.sample.board, [Source::Simulated, Source::Testers]);
            let measures = measures(board, Players::Testers, &sources);
            TesterRow { board, small_sample: test.is_small(), measures }
        });
        let file = File {
            config: self.config.clone(),
            partial: self.partial,
            results: results.collect(),
            proofs: self.proofs.clone(),
            testers: self.testers.clone(),
            tester_measures: tester_measures.collect(),
            weights: self.weights,
            ranking: Some(self.ranking()),
            slides: self.slides.clone(),
        };
        serde_json::to_string(&stored::stamped(&file)).expect("every key of a study is text") + "\n"
    }

    /// Reads and checks what [`Study::to_json`] wrote, in UTF-8 or, as PowerShell redirects it,
    /// in UTF-16.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, OpenError> {
        let File { config, partial, results, proofs, testers, weights, slides, .. } =
            stored::from_json(json.as_ref()).map_err(open_error)?;
        let simulations = results.into_iter().map(|row| row.simulation).collect();
        let mut study = Self { weights, slides, testers, config, partial, simulations, proofs };
        study.simulations.sort_by_key(|played| (played.sample.board, played.level));
        study.proofs.sort_by_key(|proof| proof.board);
        study.testers.boards.sort_by_key(|test| test.sample.board);
        check::study(&study).map_err(OpenError::Damaged)?;
        Ok(study)
    }
}
