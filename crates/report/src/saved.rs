use pegline_lab::{Standing, Study};
use serde::Serialize;

use crate::{Answer, brief, caveat, no_answer, sentence};

#[derive(Serialize)]
struct Worded<'a> {
    answer: Option<Answer>,
    brief: String,
    /// With no answer, each way to get one.
    ease: Vec<String>,
    standings: Vec<Listed<'a>>,
    caveat: String,
}

#[derive(Serialize)]
struct Listed<'a> {
    #[serde(flatten)]
    standing: &'a Standing,
    sentence: String,
}

/// The saved study, with its ranking in figures and in words for the sake of scripts.
pub fn study_json(study: &Study) -> String {
    let ranking = study.ranking();
    let answer = Answer::of(study, &ranking);
    let listed = |standing| Listed { standing, sentence: sentence(study, standing) };
    study.to_json_with(Some(Worded {
        ease: no_answer(study, &ranking).into_iter().skip(1).filter(|_| answer.is_none()).collect(),
        answer,
        brief: brief(study).join(" "),
        standings: ranking.standings().iter().map(listed).collect(),
        caveat: caveat(study, &ranking),
    }))
}
