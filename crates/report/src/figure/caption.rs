//! The words under the board. SVG does not wrap text, so the lines are broken here.

use maud::{Markup, html};
use pegline_rules::pegs::Game;
use pegline_toy::Sides;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

use super::Caption;
use crate::svg::{INK, Px, SOFT_INK, xml_safe};
use crate::words::{shown_rows, verdict};

const HEADLINE_SIZE: f64 = 24.0;
const DETAIL_SIZE: f64 = 15.0;
const LINE_SPACING: f64 = 1.45;
const PADDING: f64 = 16.0;
/// The reader's font is unknown; few have a wider average letter than this, in ems.
const LETTER_WIDTH: f64 = 0.64;
/// A longer caption is set smaller.
const MOST_OF_PAGE: f64 = 0.4;

struct Line {
    text: String,
    size: f64,
    is_headline: bool,
}

pub(super) struct CaptionBlock {
    lines: Vec<Line>,
}

impl CaptionBlock {
    pub(super) fn lay_out(
        game: &Game,
        caption: &Caption,
        sides: Sides,
        [width, height]: [f64; 2],
    ) -> Self {
        let paragraphs =
            if *caption == Caption::None { Vec::new() } else { paragraphs(game, caption, sides) };
        let mut zoom = 1.0;
        loop {
            let lines = paragraphs.iter().enumerate().flat_map(|(index, paragraph)| {
                let is_headline = index == 0;
                let size = zoom * if is_headline { HEADLINE_SIZE } else { DETAIL_SIZE };
                let columns = (width - 2.0 * PADDING) / (LETTER_WIDTH * size);
                let lines = wrap(paragraph, columns as usize).into_iter();
                lines.map(move |text| Line { text, size, is_headline })
            });
            let block = Self { lines: lines.collect() };
            if block.height() <= MOST_OF_PAGE * height {
                return block;
            }
            zoom *= 0.9;
        }
    }

    pub(super) fn height(&self) -> f64 {
        let text: f64 = self.lines.iter().map(|line| LINE_SPACING * line.size).sum();
        if self.lines.is_empty() { 0.0 } else { text + 2.0 * PADDING }
    }

    pub(super) fn draw(&self, [width, height]: [f64; 2]) -> Markup {
        let top = height - self.height();
        let bottoms = self.lines.iter().scan(top + PADDING, |bottom, line| {
            *bottom += LINE_SPACING * line.size;
            Some(*bottom)
        });
        html! {
            @if !self.lines.is_empty() {
                rect y=(Px(top)) width="100%" height=(Px(self.height())) fill="#f7f8fa" {}
            }
            @for (line, bottom) in self.lines.iter().zip(bottoms) {
                text x=(Px(width / 2.0)) y=(Px(bottom - 0.42 * line.size)) font-size=(Px(line.size))
                    font-weight=[line.is_headline.then_some(600)]
                    fill=(if line.is_headline { INK } else { SOFT_INK }) { (line.text) }
            }
        }
    }
}

/// The whole caption as one text, for screen readers.
pub(super) fn description(game: &Game, caption: &Caption, sides: Sides) -> String {
    paragraphs(game, caption, sides).join(". ")
}

/// The headline, and then the details.
fn paragraphs(game: &Game, caption: &Caption, sides: Sides) -> Vec<String> {
    let mut paragraphs = Vec::new();
    if let Caption::Text(text) = caption {
        paragraphs.push(xml_safe(text));
    }
    paragraphs.push(sides.say(verdict(game)));
    paragraphs.extend(shown_rows(game).map(|rows| sides.say(rows)));
    let ignored = match game.moves_after_win() {
        0 => String::new(),
        1 => " · the crossed ball came after the win and is ignored".to_owned(),
        late => format!(" · the {late} crossed balls came after the win and are ignored"),
    };
    paragraphs.push(game.params().to_string() + &ignored);
    paragraphs
}

/// Breaks between words where it can, and inside one that is longer than a line.
fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options = Options::new(columns)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text.trim(), options);
    lines.iter().map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect()
}

/// Coordinates such as `(1, 2, 3)` count as one word.
fn words(text: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut before = [' '; 2];
    let ends_word = move |letter| {
        let in_coordinates = before[0].is_numeric() && before[1] == ',';
        before = [before[1], letter];
        letter == ' ' && !in_coordinates
    };
    Box::new(text.split_inclusive(ends_word).map(Word::from))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_but_not_inside_coordinates() {
        assert_eq!(wrap("row to (1, 2, 3), at last", 12), ["row to", "(1, 2, 3),", "at last"]);
        assert_eq!(wrap("立体四目並べ", 8), ["立体四目", "並べ"]);
        assert!(wrap(" ", 8).is_empty());
    }
}
