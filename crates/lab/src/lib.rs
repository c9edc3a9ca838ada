//! Self-play statistics for choosing a 3D m-in-a-row board.
//!
//! | To | Use |
//! |---|---|
//! | play and measure | [`run`], with a [`Config`] |
//! | read any figure, with its label and definition | [`Measure`] |
//! | draw a board's charts, or replay its games | [`Simulation`], [`Sample`], [`Study::opening_score`] |
//! | put the boards in order | [`Study::ranking`], by the study's [`Weights`] |
//! | play any two players against each other | [`Match`] |
//! | add real play-tests | [`TestersCount`] |
//! | save and open | [`Study::to_json`], [`Study::from_json`] |
//!
//! A study depends on its [`Config`] alone, and not on the number of threads.
//!
//! ```
//! use std::num::NonZero;
//!
//! use pegline_engine::{Cancel, Level};
//! use pegline_lab::{Config, Measure, run};
//! use pegline_rules::pegs::Params;
//!
//! let board = Params::new(3, 3)?;
//! let mut config = Config::default();
//! (config.boards, config.levels) = ([board].into(), [Level::Novice].into());
//! let study = run(config, NonZero::<usize>::MIN, &Cancel::new(), |_, _| {})?;
//! assert_eq!(study.proof(board).unwrap().to_string(), "Black wins by force on move 9");
//! assert!(Measure::BlackShare.value(&study, board, Level::Novice).unwrap() > 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod collector;
mod config;
mod extend;
mod matches;
mod measure;
mod openings;
mod outcomes;
mod players;
mod proof;
mod ranking;
mod run;
mod sample;
mod saved;
mod simulation;
mod slide;
mod stats;
mod study;
mod tension;
mod testers;

pub use config::{Config, FittedRates};
pub use matches::{Entrant, Match, MatchGame, MatchResult};
pub use measure::{Measure, Source, percent};
pub use outcomes::Outcomes;
pub use players::Players;
pub use proof::{Finding, Proof};
pub use ranking::{Criterion, Ranking, Standing, Weights};
pub use run::{Progress, ThreadError, run};
pub use sample::Sample;
pub use saved::OpenError;
pub use simulation::{Simulation, Trial};
pub use slide::Slide;
pub use stats::{Estimate, Share};
pub use study::Study;
pub use testers::{PlayTest, Testers, TestersCount};
