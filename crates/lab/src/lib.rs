//! Self-play statistics for choosing a 3D m-in-a-row board. It has numbers only: the report
//! crate puts them in words.
//!
//! | To | Use |
//! |---|---|
//! | play and measure | [`Study::new`] with a [`Config`], [`Study::play`] |
//! | carry on, or play more | [`Study::extend`], [`Study::play`] |
//! | see how a board plays as effort grows | [`Study::curve`], [`Study::balances`] |
//! | try every board | [`Config::survey`]; and one in a moment, [`Sketcher`] |
//! | read any figure | [`Measure`] |
//! | draw a board's charts, or replay its games | [`Tally`], [`Sample`], [`Study::opening_score`] |
//! | put the boards in order, and choose one | [`Study::ranking`], by the study's [`Brief`], [`Weights`] and [`Candidates`] |
//! | play any two players against each other | [`Match`] |
//! | add real play-tests | [`TestersCount`] |
//! | give a talk | [`Study::draft_talk`], [`TalkSlide`] |
//! | save and open | [`Study::to_json`], [`Study::from_json`] |
//!
//! A study depends on its [`Config`] alone, and not on the number of threads.
//!
//! ```
//! use std::num::NonZero;
//!
//! use pegline_engine::{Cancel, Level};
//! use pegline_lab::{Config, Measure, Study};
//! use pegline_rules::pegs::{Colour, Params};
//!
//! let board = Params::new(3, 3)?;
//! let mut config = Config::default();
//! (config.boards, config.levels) = ([board].into(), [Level::Novice].into());
//! let study = Study::new(config).play(NonZero::<usize>::MIN, &Cancel::new(), |_, _| {})?;
//! assert_eq!(study.proof(board).unwrap().forced_win(), Some((Colour::Black, 9)));
//! assert!(Measure::BlackShare.value(&study, board, Level::Novice).unwrap() > 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod brief;
mod candidates;
mod config;
mod contestant;
mod copying;
mod counts;
mod curve;
mod examples;
mod extend;
mod lines;
mod matches;
mod measure;
mod openings;
mod outcomes;
mod players;
mod proof;
mod ranking;
mod remedy;
mod run;
mod sample;
mod saved;
mod stats;
mod study;
mod survey;
mod talk;
mod tally;
mod tension;
mod testers;

pub use brief::{Breach, Brief, BriefError, Size};
pub use candidates::Candidates;
pub use config::{Config, FittedRates};
pub use contestant::{Contestant, grouped};
pub use copying::Copying;
pub use curve::{
    Audience, Balance, Band, CURVE_PLAYERS, LEAST_EFFORT, Lead, MOST_EFFORT, Placing, Trend,
};
pub use extend::ExtendError;
pub use matches::{Match, MatchGame, MatchResult};
pub use measure::{Measure, Source, percent};
pub use outcomes::Outcomes;
pub use players::Players;
pub use proof::{Finding, Proof};
pub use ranking::{
    Certainty, Change, Criterion, FLAWED_SHARE, Field, LEAST_MARK, RIVALS, Ranking, Scorecard,
    Standing, Turn, Weights,
};
pub use remedy::{Remedy, Trial};
pub use run::{Progress, ThreadError};
pub use sample::Sample;
pub use saved::OpenError;
pub use stats::{Estimate, Share};
pub use study::Study;
pub use survey::{Scope, Sketcher, Survey};
pub use talk::{
    Aids, Chart, ChartKind, Content, Focus, GameSource, Stretch, TalkSlide, TalkStyle, Theme,
    Topic, or_shortlist,
};
pub use tally::Tally;
pub use testers::{
    FEWEST_OCCASIONS, FUN_THAT_MATTERS, Needed, Occasions, PlayTest, Separation, Testers,
    TestersCount, missed_by_people,
};
