//! What a log says of who moved and who won, held against the rules.

use pegline_rules::counted;
use pegline_rules::pegs::{Colour, Game};

use super::Origin;
use super::details::Details;
use super::draft::Draft;
use super::role::key;
use crate::diagnostic::Place;
use crate::lexer::whole_number;

/// The words by which one game's log knows its two sides.
#[derive(Default)]
pub(super) struct Sides {
    /// As keys: the players' names, and what first stood beside each colour's moves.
    names: [Option<String>; 2],
    labels: [Option<String>; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Won(Colour, Option<usize>),
    /// Some programs write 0 for a draw, and others for the first player.
    NotWonBy(Colour),
    Decided,
    Drawn,
    /// As Pegline writes of a broken game.
    Invalid,
    Nothing,
}

impl Sides {
    pub(super) fn of(details: &Details) -> Self {
        let names = details.players.each_ref().map(|name| name.as_deref().map(label));
        Self { names, ..Self::default() }
    }

    /// Whether `text` can stand for `mover`, given what stood beside the earlier moves.
    pub(super) fn admit(&mut self, text: &str, mover: Colour) -> bool {
        let label = label(text);
        let known = side_among(&self.names, &label).or(colour(&label));
        match (known.or(side_among(&self.labels, &label)), &mut self.labels[mover.index()]) {
            (Some(side), _) if side != mover => false,
            (None, Some(_)) => false,
            (_, own) => {
                own.get_or_insert(label);
                true
            }
        }
    }

    pub(super) fn side(&self, text: &str) -> Option<Colour> {
        let label = label(text);
        side_among(&self.names, &label).or(side_among(&self.labels, &label)).or(colour(&label))
    }

    /// What a result says, if that can be told.
    pub(super) fn claim(&self, text: &str, origin: Option<Origin>) -> Option<Claim> {
        let text = text.to_lowercase();
        if let Some(claim) = score(&text).or(self.side(&text).map(|side| Claim::Won(side, None))) {
            return Some(claim);
        }
        if let Some(number) = whole_number(&text) {
            return match (number, origin) {
                (0, _) => Some(Claim::NotWonBy(Colour::White)),
                (1, Some(Origin::Zero)) => Some(Claim::Decided),
                (1, _) => Some(Claim::Won(Colour::Black, None)),
                (2, _) => Some(Claim::Won(Colour::White, None)),
                (-1, _) => Some(Claim::NotWonBy(Colour::Black)),
                _ => None,
            };
        }
        let is_filler = |word: &&str| ["", "win", "wins", "won", "on", "move"].contains(word);
        let words: Vec<_> = text.split([' ', '_']).filter(|word| !is_filler(word)).collect();
        let winner = |words: &[&str]| match key(&words.concat()).as_str() {
            name if self.side(name).is_some() => self.side(name),
            "b" | "first" | "p1" | "player1" | "firstplayer" => Some(Colour::Black),
            "second" | "p2" | "player2" | "secondplayer" => Some(Colour::White),
            _ => None,
        };
        match key(&text).as_str() {
            "draw" | "drawn" | "d" | "tie" | "tied" | "none" | "nobody" | "fullboard"
            | "abandoned" | "unfinished" | "heçheçə" => Some(Claim::Drawn),
            "invalid" => Some(Claim::Invalid),
            "" | "na" => Some(Claim::Nothing),
            _ => winner(&words).map(|side| Claim::Won(side, None)).or_else(|| {
                let (number, name) = words.split_last()?;
                Some(Claim::Won(winner(name)?, Some(number.parse().ok()?)))
            }),
        }
    }
}

impl Claim {
    /// Once the moves are played: says whether they bear it out, and warns if not. The winner of a
    /// resigned game does not follow from them, and is kept.
    pub(super) fn check(self, draft: &mut Draft, place: impl FnOnce() -> Place) -> bool {
        let win = draft.game().and_then(Game::win).map(|win| (win.colour(), win.move_number()));
        if let Self::Won(side, _) = self
            && draft.game().is_some_and(|game| !game.is_over())
            && draft.details.says_resigned()
        {
            let (tags, tag) = (&mut draft.details.tags, ("result".into(), side.name().into()));
            tags.extend((!tags.contains(&tag)).then_some(tag));
            return true;
        }
        let holds = match self {
            Self::Won(side, number) => {
                win.is_some_and(|(winner, on)| winner == side && number.is_none_or(|it| it == on))
            }
            Self::NotWonBy(side) => win.is_none_or(|(winner, _)| winner != side),
            Self::Decided => win.is_some(),
            Self::Drawn => win.is_none(),
            Self::Invalid | Self::Nothing => true,
        };
        if !holds {
            let truth = match win {
                Some((winner, on)) => format!("{winner} wins on move {on}"),
                None => format!("nobody has won after {}", counted(draft.recorded(), "move")),
            };
            let place = place();
            draft.dispute(place.fault(format!("the log says {}, but {truth}", place.quoted())));
        }
        holds
    }
}

/// A result as chess writes it.
pub(super) fn score(word: &str) -> Option<Claim> {
    match word.split_once(['-', '–', ':']).map(|(black, white)| (black.trim(), white.trim())) {
        Some(("1", "0")) => Some(Claim::Won(Colour::Black, None)),
        Some(("0", "1")) => Some(Claim::Won(Colour::White, None)),
        Some(("1/2", "1/2") | ("½", "½") | ("0.5", "0.5")) => Some(Claim::Drawn),
        _ => (word == "*").then_some(Claim::Nothing),
    }
}

/// Whether the text is a player's own name, and not a colour, a number or a letter.
pub(super) fn is_name(text: &str) -> bool {
    text.chars().filter(|c| c.is_alphabetic()).count() > 1 && colour(&label(text)).is_none()
}

/// A lone `b` is left out, since it may be the second of A and B.
pub(super) fn colour(label: &str) -> Option<Colour> {
    match label {
        "black" | "qara" | "黒" | "黑" | "●" | "⚫" => Some(Colour::Black),
        "white" | "w" | "ağ" | "白" | "○" | "⚪" => Some(Colour::White),
        _ => None,
    }
}

/// The text without what differs between two typings of it.
pub(super) fn label(text: &str) -> String {
    match (whole_number(text), key(text)) {
        (Some(number), _) => number.to_string(),
        (None, key) if key.is_empty() => text.to_owned(),
        (None, key) => key,
    }
}

/// The one side that goes by `label`.
fn side_among(labels: &[Option<String>; 2], label: &str) -> Option<Colour> {
    match labels.each_ref().map(|own| own.as_deref() == Some(label)) {
        [true, false] => Some(Colour::Black),
        [false, true] => Some(Colour::White),
        _ => None,
    }
}
