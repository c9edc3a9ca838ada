//! Numbers that ignore the lines: only the count in each header says where the next game starts.
//! After an error nothing does, so the rest of that line is given up.

use super::draft::Draft;
use super::log::{END, Log, check_header};
use crate::diagnostic::Place;
use crate::lexer::{Line, Token};

#[derive(Default)]
pub(super) struct Stream {
    /// The first numbers of a move or a header.
    pending: Vec<i64>,
    /// Where the last of them is, if a line ended there.
    loose_end: Option<Place>,
    /// The numbers that stood alone on the latest lines.
    lone: Vec<i64>,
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
        } else if line.first_word().is_some() {
            false
        } else if line.is_cut || (self.is_column && count == 1) {
            true
        } else if self.pending.is_empty() {
            false
        } else if log.moves_due() > 0 {
            self.pending.len() + count == 2 * log.moves_due()
        } else {
            self.pending.iter().copied().chain(line.numbers()).eq(END)
        }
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
            self.pending.extend(token.number);
            match (&self.pending[..], log.moves_due(), &mut log.draft) {
                (_, 0, _) if token.number.is_none() => {
                    log.open_broken(line.place_of(token).not_a_number());
                }
                _ if token.number.is_none() => log.fail(line.place_of(token).not_a_number()),
                (&[x, y], 1.., Some(draft)) => draft.play(x, y, place),
                (&[n, m, p], _, Some(draft)) if next > 3 && is_miscounted(draft, [n, m, p]) => {
                    let cause = "no header follows the counted moves, so the count is wrong";
                    draft.fail(place().fault(cause));
                }
                (&[n, m, p], ..) => log.header([n, m, p], place()),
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
        match line.exactly() {
            Some([number]) if log.moves_due() == 0 && self.lone.len() < END.len() => {
                self.lone.push(number);
            }
            Some(_) => return false,
            None => self.lone.clear(),
        }
        if let [n, m, p] = self.lone[..]
            && check_header([n, m, p]).is_ok()
        {
            log.titles.discard();
            log.header([n, m, p], line.whole());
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
fn is_miscounted(draft: &Draft, header @ [first, second, _]: [i64; 3]) -> bool {
    let Some(game) = draft.game().filter(|_| check_header(header).is_err()) else { return false };
    let on_board = 1..=game.params().n() as i64;
    let last_move = game.moves().next_back().map(|peg| peg.counted_from_one().map(|c| c as i64));
    (on_board.contains(&first) && on_board.contains(&second))
        || last_move.is_some_and(|[n, m]| check_header([n, m, first]).is_ok())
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
