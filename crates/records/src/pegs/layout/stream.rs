//! Numbers that ignore the lines: only the count in each header says where the next game starts.
//! After an error nothing does, so the rest of that line is given up.

use super::log::Log;
use crate::diagnostic::Place;
use crate::lexer::{Field, Line, Token};
use crate::pegs::Header;
use crate::pegs::draft::Draft;

#[derive(Default)]
pub(super) struct Stream {
    /// The first numbers of a move or a header.
    pending: Vec<Field>,
    /// Where the last of them is, if a line ended there.
    loose_end: Option<Place>,
    /// The numbers that stood alone on the latest lines.
    lone: Vec<Field>,
    /// Whether three such numbers made a header, so that the log has one number a line.
    is_column: bool,
}

impl Stream {
    pub(super) fn is_idle(&self) -> bool {
        self.pending.is_empty() && self.lone.is_empty() && !self.is_column
    }

    /// Whether `line` is a stream, or the short last line of one that was wrapped.
    pub(super) fn claims(&self, line: &Line, log: &Log) -> bool {
        let count = line.tokens.len();
        if line.is_stream() {
            true
        } else if let Some(word) = line.first_word() {
            self.is_column && count == 1 && self.awaits_header(log) && line.field(word).is_some()
        } else if line.is_cut || (self.is_column && count == 1) {
            true
        } else if self.pending.is_empty() {
            false
        } else if log.moves_due() > 0 {
            self.pending.len() + count == 2 * log.moves_due()
        } else {
            self.pending.iter().map(Field::number).chain(line.numbers().map(Some)).eq([Some(0); 3])
        }
    }

    fn awaits_header(&self, log: &Log) -> bool {
        self.pending.is_empty() && log.moves_due() == 0
    }

    /// Reads a line that it claims, and says whether it got to the end.
    pub(super) fn read(&mut self, line: &Line, log: &mut Log) -> bool {
        self.lone.clear();
        self.is_column &= line.tokens.len() == 1;
        if self.is_column && log.draft.as_ref().is_some_and(|draft| draft.is_broken()) {
            return false;
        }
        let mut next = 0;
        loop {
            if self.pending.is_empty() {
                next += play_legal_moves(&line.tokens[next..], log);
            }
            let Some(token) = line.tokens.get(next) else { break };
            let first = &line.tokens[next.saturating_sub(self.pending.len())];
            next += 1;
            let place = || line.place(first.span.start..token.span.end);
            let field =
                line.field(token).filter(|_| token.number.is_some() || self.awaits_header(log));
            let is_word = field.is_none();
            self.pending.extend(field);
            let header = Header::of_fields(&self.pending);
            match (&self.pending[..], header, log.moves_due(), &mut log.draft) {
                (.., 0, _) if is_word => log.open_broken(line.place_of(token).not_a_number()),
                _ if is_word => log.fail(line.place_of(token).not_a_number()),
                (&[Field::Number(x), Field::Number(y)], _, 1.., Some(draft)) => {
                    draft.play(x, y, place);
                }
                (_, Some(header), _, Some(draft)) if next > 3 && is_miscounted(draft, &header) => {
                    let cause = "no header follows the counted moves, so the count is wrong";
                    draft.fail(place().fault(cause));
                }
                (_, Some(header), ..) => log.header(&header, place()),
                _ => continue,
            }
            self.pending.clear();
            if let Some(draft) = log.draft.as_mut().filter(|draft| draft.is_broken()) {
                if next < line.tokens.len() || line.is_cut {
                    draft.explain("the rest of this line of numbers is not read");
                }
                log.declared = None;
                return false;
            }
        }
        self.loose_end = line.tokens.last().map(|token| line.place_of(token));
        true
    }

    /// Meets a line that it does not claim. Says whether that is the end of a header written as
    /// a column, which it has then read.
    pub(super) fn interrupt(&mut self, line: &Line, log: &mut Log) -> bool {
        self.finish(log);
        self.is_column = false;
        let alone = if let [token] = &line.tokens[..] { line.field(token) } else { None };
        match alone {
            Some(size @ Field::Size(_)) => self.lone = vec![size],
            Some(number) if log.moves_due() == 0 && self.lone.len() < Header::FIELDS => {
                self.lone.push(number);
            }
            Some(_) => return false,
            None => self.lone.clear(),
        }
        if let Some(header) = Header::of_fields(&self.lone).filter(|it| it.check().is_ok()) {
            log.titles.discard();
            log.header(&header, line.whole());
            self.is_column = true;
        }
        self.is_column
    }

    /// Numbers left over belong to the game before them, whose count is then wrong.
    pub(super) fn finish(&mut self, log: &mut Log) {
        if let Some(place) = self.loose_end.take().filter(|_| !self.pending.is_empty()) {
            let cause = match log.moves_due() {
                0 => "numbers are left over that are neither counted moves nor a whole header",
                _ => "the numbers end in the middle of a move",
            };
            log.fail(place.fault(cause));
            log.declared = None;
        }
        self.pending.clear();
    }
}

/// Whether a bad header is better explained by the game before it: it starts with one more move
/// of that game, or ends a header whose start was taken for the last move.
fn is_miscounted(draft: &Draft, header: &Header) -> bool {
    let (Some(game), Some([first, second, _]), Err(_)) =
        (draft.game(), header.numbers(), header.check())
    else {
        return false;
    };
    let within = |side: usize, at: i64| (1..=side as i64).contains(&at);
    let last_move = game.moves().next_back().map(|peg| peg.counted_from_one().map(|c| c as i64));
    (within(game.params().width(), first) && within(game.params().depth(), second))
        || last_move.is_some_and(|[n, m]| Header::of_numbers([n, m, first]).check().is_ok())
}

/// The fast path: plays the moves that are due, up to any fault, and says how many tokens it used.
fn play_legal_moves(tokens: &[Token], log: &mut Log) -> usize {
    let due = log.moves_due();
    let Some(draft) = log.draft.as_mut().filter(|draft| !draft.is_broken()) else { return 0 };
    let coordinate = |token: &Token| usize::try_from(token.number?).ok();
    let played = tokens.as_chunks().0.iter().take(due).take_while(|[x, y]| {
        coordinate(x).zip(coordinate(y)).is_some_and(|(x, y)| draft.try_play(x, y).is_ok())
    });
    2 * played.count()
}
