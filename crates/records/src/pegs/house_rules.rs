//! House rules as people write them, apart from a board's name.

use pegline_rules::pegs::{Rule, Rules};

use super::Role;
use super::role::key;

/// Words that say nothing but "the plain game", or only join the others.
const FILLERS: [&str; 5] = ["none", "plain", "standard", "and", "rule"];

/// The rules in a text such as `+misere` or `Swap, no space`, if that is all it has.
pub(super) fn listed_rules(text: &str) -> Option<Rules> {
    let text = key(text).replace('è', "e");
    let (mut rest, mut rules) = (&*text, Rules::NONE);
    while !rest.is_empty() {
        let after = |rule: Rule| Some((rule, rest.strip_prefix(&key(rule.name()))?));
        match Rule::ALL.into_iter().find_map(after) {
            Some((rule, after)) => (rules, rest) = (rules.with(rule, true), after),
            None => rest = FILLERS.iter().find_map(|word| rest.strip_prefix(word))?,
        }
    }
    Some(rules)
}

/// The rules that follow a size, as in `4,4+misere`, or that stand alone after their `+`.
pub(super) fn appended_rules(text: &str) -> Option<Rules> {
    let (size, rules) = text.split_once('+')?;
    let is_size = size.trim().chars().next().is_none_or(char::is_numeric);
    let before_m = || listed_rules(rules.rsplit_once(',')?.0);
    listed_rules(rules).or_else(before_m).filter(|&rules| is_size && rules != Rules::NONE)
}

/// What a line such as `Rules: misere` or `Board: 4,4+misere` says of the games below it.
pub(super) fn stated_rules(line: &str) -> Option<Rules> {
    match line.split_once([':', '=']).map(|(name, value)| (Role::named(name), value)) {
        Some((Some(Role::Rules), value)) => listed_rules(value).filter(|_| !key(value).is_empty()),
        Some((Some(Role::Board), value)) => appended_rules(value),
        Some(_) => None,
        None => appended_rules(line),
    }
}
