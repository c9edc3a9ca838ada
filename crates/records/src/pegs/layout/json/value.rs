//! A JSON value as its own text, taken apart only when asked. It costs no memory, and keeps its keys
//! in order, repeated ones too.

use std::borrow::Cow;

/// Valid JSON, with no space round it.
#[derive(Clone, Copy)]
pub(super) struct Value<'a>(pub(super) &'a str);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Type {
    Null,
    Number,
    /// Also `true` and `false`.
    Text,
    List,
    Object,
}

pub(super) type Member<'a> = (Cow<'a, str>, Value<'a>);

impl<'a> Value<'a> {
    /// The next value in valid JSON from `at` on, unless a bracket closes first. Moves `at` past it.
    pub(super) fn next_in(json: &'a str, at: &mut usize) -> Option<Self> {
        let rest = json[*at..].trim_start_matches([' ', '\t', '\n', '\r', ',', ':']);
        let length = match rest.bytes().next()? {
            b']' | b'}' => return None,
            b'"' => string_length(rest.as_bytes()),
            b'[' | b'{' => brackets(rest).find(|&(_, depth)| depth == 0)?.0 + 1,
            _ => rest
                .find([' ', '\t', '\n', '\r', ',', ']', '}', '[', '{', '"'])
                .unwrap_or(rest.len()),
        };
        *at = json.len() - rest.len() + length;
        Some(Self(&rest[..length]))
    }

    /// Where it starts in the `json` that it is part of.
    pub(super) fn start_in(self, json: &str) -> usize {
        self.0.as_ptr().addr() - json.as_ptr().addr()
    }

    pub(super) fn kind(self) -> Type {
        match self.0.as_bytes()[0] {
            b'n' => Type::Null,
            b'"' | b't' | b'f' => Type::Text,
            b'[' => Type::List,
            b'{' => Type::Object,
            _ => Type::Number,
        }
    }

    pub(super) fn is_scalar(self) -> bool {
        !matches!(self.kind(), Type::List | Type::Object)
    }

    pub(super) fn has_objects(self) -> bool {
        !self.is_scalar() && brackets(self.0).any(|(at, _)| self.0.as_bytes()[at] == b'{')
    }

    /// None, unless it is a list.
    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        let mut at = if self.kind() == Type::List { 1 } else { self.0.len() };
        std::iter::from_fn(move || Self::next_in(self.0, &mut at))
    }

    /// None, unless it is an object.
    pub(super) fn members(self) -> impl Iterator<Item = Member<'a>> {
        let mut at = if self.kind() == Type::Object { 1 } else { self.0.len() };
        let mut next = move || Self::next_in(self.0, &mut at);
        std::iter::from_fn(move || Some((next()?.string(), next()?)))
    }

    /// As a cell of a table would hold it. A list reads as typed moves.
    pub(super) fn text(self) -> String {
        match self.kind() {
            Type::Null => String::new(),
            Type::Number | Type::Text => self.string().trim().to_owned(),
            _ if self.0[1..].trim_start().len() == 1 => String::new(),
            Type::List | Type::Object => self.compact(),
        }
    }

    fn string(self) -> Cow<'a, str> {
        let bare = self.0.trim_matches('"');
        let unescaped = self.0.contains('\\').then(|| serde_json::from_str(self.0).ok());
        unescaped.flatten().map_or(bare.into(), Cow::Owned)
    }

    /// With no space between its parts, so that indentation says nothing of the moves.
    fn compact(self) -> String {
        let (mut compact, mut rest) = (String::new(), self.0);
        while let Some(at) = rest.find('"') {
            let (string, after) = rest[at..].split_at(string_length(&rest.as_bytes()[at..]));
            compact.extend(rest[..at].split_whitespace().chain([
                "\"",
                &Self(string).string(),
                "\"",
            ]));
            rest = after;
        }
        compact + &String::from_iter(rest.split_whitespace())
    }
}

/// Where each bracket outside a string is, and how many are open after it.
pub(super) fn brackets(json: &str) -> impl Iterator<Item = (usize, isize)> {
    let (bytes, mut at, mut depth) = (json.as_bytes(), 0, 0);
    std::iter::from_fn(move || {
        loop {
            at += 1;
            match bytes.get(at - 1)? {
                b'"' => at += string_length(&bytes[at - 1..]) - 1,
                b'[' | b'{' => break depth += 1,
                b']' | b'}' => break depth -= 1,
                _ => {}
            }
        }
        Some((at - 1, depth))
    })
}

/// With both its quotes.
fn string_length(bytes: &[u8]) -> usize {
    let mut at = 1;
    while let Some(&byte) = bytes.get(at).filter(|&&byte| byte != b'"') {
        at += if byte == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(at + 1)
}
