use std::collections::BTreeSet;

use pegline_lab::{Brief, Config, Criterion, Study, Weights};
use pegline_rules::pegs::{Params, Preset};
use pegline_toy::{Dimension, Outline, Sizes};

/// The call of the `pegline` program that plays a study and ranks it as it is ranked.
pub fn command(study: &Study) -> String {
    let mut usual = Study::new(study.config().clone());
    usual.weights = Weights::default();
    let usual = choices(&usual);
    let own = choices(study).into_iter().filter(|option| !usual.contains(option));
    Vec::from_iter(play(study).into_iter().chain(own)).join(" ")
}

fn play(study: &Study) -> Vec<String> {
    let (config, usual) = (study.config(), Config::default());
    let mut words = vec![format!("pegline lab --seed {} --games {}", config.seed, config.games)];
    if config.effort != usual.effort && (config.effort > 0 || !study.is_outdated()) {
        words.push(format!("--effort {}", config.effort));
    }
    let mut boards = config.boards.clone();
    if config.survey.is_some() {
        let presets = BTreeSet::from_iter(Preset::ALL.iter().map(|preset| preset.params));
        boards = &(&boards - &(&usual.boards | &presets)) | &config.named;
        words.push("--survey".to_owned());
    } else if boards.is_superset(&usual.boards) {
        boards = &boards - &usual.boards;
        words.extend(boards.first().map(|_| "--cubes".to_owned()));
    }
    words.extend(boards.iter().map(|it| format!("--board {}", it.short_name())));
    if config.levels != usual.levels {
        words.extend(config.levels.iter().map(|level| format!("--level {level}")));
    }
    if config.outcomes_only {
        words.push("--outcomes-only".to_owned());
    } else if config.solver_nodes != usual.solver_nodes {
        words.push(format!("--solver-nodes {}", config.solver_nodes));
    }
    if !config.fitted_rates.is_empty() {
        words.push("--records FILE --fit".to_owned());
    } else if config.people != usual.people {
        words.push("--people FILE".to_owned());
    }
    words
}

/// The ball and the pitch, and whatever else does not follow from the ball.
fn size_options(mut sizes: Sizes) -> String {
    let mut usual = Sizes::default().scaled_to(sizes.ball);
    let lengths = Dimension::ALL.into_iter().filter_map(|it| {
        let length = *it.of(&mut sizes);
        (matches!(it, Dimension::Ball | Dimension::Pitch) || length != *it.of(&mut usual))
            .then(|| format!("--{} {}", it.key(), length.as_mm()))
    });
    let mut options = Vec::from_iter(lengths);
    options.extend((sizes.outline == Outline::Pegs).then(|| "--outline pegs".to_owned()));
    options.join(" ")
}

/// Every option that is about the ranking, even where it has its usual value.
fn choices(Study { weights, brief, toy, candidates, .. }: &Study) -> Vec<String> {
    let Brief { max_minutes, max_balls, max_base_mm, only_3d, excluded, rules } = brief;
    let limit = |most: Option<f64>| most.map_or("any".to_owned(), |most| most.to_string());
    let board = |option: &'static str| move |it: Params| format!("--{option} {}", it.short_name());
    let each_weight = Criterion::ALL.map(|criterion| weights.of(criterion).to_string());
    let or_shorter = if weights.shorter_is_fine { " --shorter-is-fine" } else { "" };
    let rules = Vec::from_iter(rules.iter().map(|rule| rule.name())).join(",");
    let options = [
        format!("--weights {}", each_weight.join(",")),
        format!("--wanted-length {}{or_shorter}", weights.wanted_length),
        if weights.minds_flaws { "" } else { "--flaws-are-fine" }.to_owned(),
        format!("--audience {}", weights.audience.name()),
        format!("--seconds-a-move {}", weights.seconds_a_move),
        format!("--max-minutes {}", limit(*max_minutes)),
        format!("--max-balls {}", limit(max_balls.map(f64::from))),
        format!("--max-base {}", limit(*max_base_mm)),
        if *only_3d { "--only-3d" } else { "" }.to_owned(),
        size_options(toy.sizes),
        format!("--house-rules {}", if rules.is_empty() { "none" } else { &rules }),
    ];
    (options.into_iter())
        .chain(excluded.iter().copied().map(board("exclude")))
        .chain(candidates.chosen().map(board("choose")))
        .collect()
}
