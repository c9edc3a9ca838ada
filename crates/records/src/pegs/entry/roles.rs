//! What each column is taken for: by the options, by its name, and by the names beside it.

use std::collections::BTreeSet;

use crate::diagnostic::quoted;
use crate::pegs::role::key;
use crate::pegs::{Notation, Options, Role};

/// The vagueness of a name that was given in the options, which outranks all.
const TOLD: usize = 0;
/// Added for a name that says something only without its brackets, as `x (1-4)`.
const BRACKETED: usize = 100;
/// Names that number whatever a row is.
const SERIALS: [&str; 7] = ["id", "no", "nr", "num", "number", "index", "idx"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::pegs) enum Shape {
    RowAGame,
    RowAMove,
}

pub(super) struct Candidate<'a> {
    pub(super) index: usize,
    pub(super) name: &'a str,
    key: String,
    pub(super) role: Option<Role>,
    vagueness: usize,
    pub(super) slot: Option<usize>,
}

#[derive(Default)]
pub(super) struct ColumnRoles<'a> {
    pub(super) candidates: Vec<Candidate<'a>>,
    pub(super) doubt: Option<String>,
    pub(super) remarks: Vec<String>,
}

/// The role that a name has by itself.
pub(in crate::pegs) fn role_of(name: &str, options: &Options) -> Option<Role> {
    ranked_role(name, options).map(|(role, _)| role)
}

/// Whether a column of this name could be taken for more than a tag.
pub(in crate::pegs) fn is_meaningful(name: &str) -> bool {
    let key = key(name);
    role_of(name, &Options::default()).is_some()
        || numbered(&key).is_some()
        || SERIALS.contains(&&*key)
}

fn ranked_role(name: &str, options: &Options) -> Option<(Role, usize)> {
    if let Some(&(role, _)) = options.columns.iter().find(|(_, told)| is_same_name(name, told)) {
        return Some((role, TOLD));
    }
    let usual = |name, more: usize| Role::usual(&key(name)).map(|(role, it)| (role, it + more));
    let bare = || {
        let (bare, unit) = name.split_once(['(', '['])?;
        // `fun (1-5)` is on another scale.
        usual(bare, BRACKETED).filter(|&(role, _)| role != Role::Fun || key(unit) == "0100")
    };
    let is_free = |role| options.columns.iter().all(|&(told, _)| told != role);
    usual(name, 1).or_else(bare).filter(|&(role, _)| role == Role::Note || is_free(role))
}

pub(super) fn is_same_name(name: &str, told: &str) -> bool {
    let told_key = key(told);
    !told.is_empty() && (name == told || (!told_key.is_empty() && key(name) == told_key))
}

/// The role and number of a name like `move 3`, `x3` or `3`.
fn numbered(key: &str) -> Option<(Role, usize)> {
    let stem = key.trim_end_matches(|c: char| c.is_ascii_digit());
    let role = match stem {
        "" | "m" | "move" | "ply" | "turn" | "peg" => Role::Peg,
        "x" => Role::X,
        "y" => Role::Y,
        "z" => Role::Z,
        _ => return None,
    };
    Some((role, key[stem.len()..].parse().ok().filter(|&number| number < 1000)?))
}

impl<'a> ColumnRoles<'a> {
    pub(super) fn of(
        names: impl IntoIterator<Item = (usize, &'a str)>,
        moves: Option<usize>,
        options: &Options,
    ) -> (Self, Option<Shape>) {
        let candidate = |(index, name)| {
            let found = (moves == Some(index)).then_some((Role::Moves, TOLD));
            let (role, vagueness) = found.or_else(|| ranked_role(name, options)).unzip();
            let vagueness = vagueness.unwrap_or(usize::MAX);
            Candidate { index, name, key: key(name), role, vagueness, slot: None }
        };
        let candidates = names.into_iter().map(candidate).collect();
        let mut roles = Self { candidates, ..Self::default() };
        let shape = roles.find_moves(options);
        roles.settle_vague_names(shape);
        roles.settle_rivals();
        (roles, shape)
    }

    fn has(&self, role: Role) -> bool {
        self.candidates.iter().any(|it| it.role == Some(role))
    }

    fn clearest(&self, role: Role) -> Option<usize> {
        self.candidates.iter().filter(|it| it.role == Some(role)).map(|it| it.vagueness).min()
    }

    /// Changes the role of the columns that `picks` accepts, unless the options gave it.
    fn reassign(&mut self, to: Option<Role>, picks: impl Fn(&Candidate) -> bool) {
        for candidate in self.candidates.iter_mut().filter(|it| it.vagueness != TOLD && picks(it)) {
            candidate.role = to;
        }
    }

    fn find_moves(&mut self, options: &Options) -> Option<Shape> {
        let has_xy = self.has(Role::X) && self.has(Role::Y);
        let is_told = |role| self.clearest(role) == Some(TOLD);
        let moves_are_told = is_told(Role::Moves);
        let xy_are_told = is_told(Role::X) || is_told(Role::Y);
        if !moves_are_told && !has_xy && self.find_slots() {
            self.reassign(Some(Role::Count), |it| it.role == Some(Role::Moves));
            self.reassign(None, |it| it.slot.is_none() && it.role.is_some_and(Role::is_of_move));
            return Some(Shape::RowAGame);
        }
        if has_xy && !moves_are_told && self.has(Role::Moves) {
            if xy_are_told || self.has(Role::Move) || self.clearest(Role::Moves) > Some(1) {
                self.reassign(None, |it| it.role == Some(Role::Moves));
            } else if options.notation == Notation::Plain {
                self.doubt =
                    Some("both `moves` and the columns x and y could hold the moves".into());
            }
        }
        if self.has(Role::Moves) {
            for candidate in &mut self.candidates {
                candidate.role.take_if(|role| role.is_of_move());
            }
            return Some(Shape::RowAGame);
        }
        if has_xy {
            self.reassign(None, |it| it.role == Some(Role::Peg));
            return Some(Shape::RowAMove);
        }
        self.find_peg().then_some(Shape::RowAMove)
    }

    /// A column for each move: `move 1, move 2, …` or `x1, y1, x2, y2, …`.
    fn find_slots(&mut self) -> bool {
        let slot = |it: &Candidate| numbered(&it.key).filter(|_| it.role.is_none());
        let numbers: BTreeSet<_> = self.candidates.iter().filter_map(slot).map(|it| it.1).collect();
        let is_bare = |it: &Candidate| it.key.starts_with(|c: char| c.is_ascii_digit());
        let least = match self.candidates.iter().any(is_bare) {
            // A row of numbers is a header only beside a name.
            true if !self.has(Role::Game) => return false,
            false if !self.has(Role::Moves) => 2,
            _ => 5,
        };
        let (Some(&first @ 0..=1), true) = (numbers.first(), numbers.len() >= least) else {
            return false;
        };
        for candidate in &mut self.candidates {
            if let Some((role, number)) = slot(candidate) {
                (candidate.role, candidate.slot) = (Some(role), Some(number - first));
            }
        }
        true
    }

    /// The columns that hold one move each, where x and y do not.
    fn find_peg(&mut self) -> bool {
        if !self.has(Role::Peg) {
            let is_half = self.has(Role::X) || self.has(Role::Y);
            let holds_peg = |it: &Candidate| match it.role {
                Some(Role::Move) => !is_half && (it.key == "move" || it.vagueness == TOLD),
                // As in Connect Four.
                Some(Role::X) => it.key.starts_with("col"),
                _ => false,
            };
            let colours = [Role::Black, Role::White];
            let is_scoresheet =
                !is_half && self.has(Role::Move) && colours.iter().all(|&it| self.has(it));
            match self.candidates.iter().position(holds_peg) {
                Some(at) if !is_scoresheet || self.has(Role::Game) => {
                    self.candidates[at].role = Some(Role::Peg);
                }
                _ if is_scoresheet => {
                    let left = self
                        .candidates
                        .iter()
                        .find(|it| colours.iter().any(|&c| it.role == Some(c)));
                    let is_told = colours.iter().any(|&it| self.clearest(it) == Some(TOLD));
                    if let Some(left) = left.filter(|it| it.role == Some(Role::White) && !is_told) {
                        self.doubt = Some(format!(
                            "{} stands first, but here Black moves first; say which column holds the \
                             first move by giving it the role black, and the other the role white",
                            quoted(left.name)
                        ));
                    }
                    for it in &mut self.candidates {
                        it.slot = colours.iter().position(|&colour| it.role == Some(colour));
                        it.role = it.slot.and(Some(Role::Peg)).or(it.role);
                    }
                }
                _ => return false,
            }
        }
        self.reassign(None, |it| matches!(it.role, Some(Role::X | Role::Y)));
        true
    }

    /// Names whose meaning depends on the others.
    fn settle_vague_names(&mut self, shape: Option<Shape>) {
        let is_by_move = shape == Some(Shape::RowAMove);
        if is_by_move {
            self.reassign(Some(Role::Player), |it| it.key == "side");
        }
        if !self.has(Role::Width) {
            // An engine's log has the depth of its search.
            self.reassign(None, |it| it.key == "depth");
            if is_by_move && !self.has(Role::Z) {
                self.reassign(Some(Role::Z), |it| it.key == "height");
            }
        }
        self.reassign(None, |it| it.key == "count");
        if !(self.has(Role::Game) || (is_by_move && self.has(Role::Move))) {
            let serial = if is_by_move { Role::Move } else { Role::Game };
            let is_serial = |it: &&mut Candidate| it.role.is_none() && SERIALS.contains(&&*it.key);
            if let Some(candidate) = self.candidates.iter_mut().find(is_serial) {
                candidate.role = Some(serial);
            }
        }
    }

    /// Of two columns for one thing the clearer name wins. Where that could change a verdict it is
    /// said, and a tie is not broken.
    fn settle_rivals(&mut self) {
        let mut order: Vec<_> = self.candidates.iter_mut().filter(|it| it.slot.is_none()).collect();
        order.sort_by_key(|it| it.vagueness);
        let mut winners: Vec<(Role, &str, usize)> = Vec::new();
        for candidate in order {
            let Some(role) = candidate
                .role
                .filter(|it| !matches!(it, Role::Note | Role::Result | Role::Fun | Role::Age))
            else {
                continue;
            };
            let Some(&(_, winner, vagueness)) = winners.iter().find(|it| it.0 == role) else {
                winners.push((role, candidate.name, candidate.vagueness));
                continue;
            };
            candidate.role = None;
            if role.is_of_board() || matches!(role, Role::Moves | Role::X | Role::Y | Role::Peg) {
                let [winner, loser] = [winner, candidate.name].map(quoted);
                if vagueness == candidate.vagueness {
                    self.doubt = Some(format!("both {winner} and {loser} could hold {role}"));
                } else if vagueness != TOLD {
                    self.remarks.push(format!("{winner} is taken for {role}, and not {loser}"));
                }
            }
        }
    }
}
