use std::num::NonZero;

use pegline_engine::{Cancel, Level};
use pegline_lab::{Config, ExtendError, Study};

use crate::{board, config, play};

/// With finalists, whose curves go further than the others'.
fn whole() -> Config {
    let mut config = config(&[(3, 3), (4, 3), (5, 3), (4, 4)], &[Level::Random, Level::Novice], 6);
    config.effort = 2048;
    config
}

/// By way of its file, as after a kill.
fn finish(study: &Study) -> Study {
    crate::finish(Study::from_json(study.to_json()).unwrap(), 3)
}

#[test]
fn a_stopped_or_extended_study_ends_as_if_played_at_once() {
    let at_once = play(whole(), 2);
    let cancel = Cancel::new();
    let stopped = Study::new(whole())
        .play(NonZero::new(2).unwrap(), &cancel, |_, _| cancel.cancel())
        .unwrap();
    assert!(stopped.is_partial() && !at_once.is_partial());
    assert_eq!(finish(&stopped), at_once);

    let mut less = config(&[(3, 3), (4, 4)], &[Level::Novice], 3);
    (less.effort, less.solver_nodes) = (128, 10);
    let mut study = play(less, 1);
    study.extend(&whole()).unwrap();
    assert!(study.is_partial());
    assert_eq!(finish(&study), at_once);
}

#[test]
fn what_was_played_is_not_played_again() {
    let mut study = play(whole(), 2);
    study.extend(&whole()).unwrap();
    assert!(!study.is_partial());

    let mut more = whole();
    more.boards = ["3x3x1,3".parse().unwrap()].into();
    study.extend(&more).unwrap();
    let work = |study: Study| {
        let (cancel, mut total) = (Cancel::new(), 0);
        study
            .play(NonZero::<usize>::MIN, &cancel, |progress, _| {
                total = progress.total;
                cancel.cancel();
            })
            .unwrap();
        total
    };
    assert!(4 * work(study.clone()) < work(Study::new(study.config().clone())));
}

#[test]
fn games_that_were_played_otherwise_are_never_pooled() {
    let mut other = whole();
    other.seed += 1;
    assert_eq!(Study::new(whole()).extend(&other), Err(ExtendError::Config));

    let mut old = Study::from_json(include_str!("study-version-1.json")).unwrap();
    assert!(old.is_outdated());
    assert_eq!(old.extend(&old.config().clone()), Err(ExtendError::Method));
    assert_eq!(finish(&old), old);
    assert!(!Study::new(old.config().clone()).is_outdated());
}

#[test]
fn other_people_replay_only_their_own_games_and_end_as_if_played_at_once() {
    let mut config = config(&[(3, 3)], &[Level::People, Level::Novice], 4);
    let mut study = play(config.clone(), 1);
    config.people.seconds_a_move = Some(12.0);
    study.replace_people(config.people.clone()).unwrap();
    let has_games = |level| study.of_level(board(3, 3), level).is_some();
    assert_eq!([Level::People, Level::Novice].map(has_games), [false, true]);
    assert_eq!(finish(&study), play(config, 1));
}
