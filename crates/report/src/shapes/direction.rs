//! The order of a line that has Arabic or Hebrew in it. Neither egui nor krilla works it out.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use super::Label;

/// A stretch of a line that is read in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run<'a> {
    /// In the order of reading.
    pub text: &'a str,
    /// Its direction.
    pub is_right_to_left: bool,
}

impl Label {
    /// Its text from left to right.
    pub fn runs(&self) -> Vec<Run<'_>> {
        runs(&self.text)
    }
}

/// Most letters decide, not the first, since an English sentence may begin with a side's Hebrew name.
pub(crate) fn is_right_to_left(text: &str) -> bool {
    let vote = |letter| match bidi_class(letter) {
        BidiClass::R | BidiClass::AL => 1,
        BidiClass::L => -1,
        _ => 0,
    };
    text.chars().map(vote).sum::<i64>() > 0
}

fn runs(text: &str) -> Vec<Run<'_>> {
    if text.is_ascii() {
        return vec![Run { text, is_right_to_left: false }];
    }
    let base = if is_right_to_left(text) { Level::rtl() } else { Level::ltr() };
    let (levels, runs) = ParagraphBidiInfo::new(text, Some(base)).visual_runs(0..text.len());
    (runs.into_iter())
        .map(|run| Run { is_right_to_left: levels[run.start].is_rtl(), text: &text[run] })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_runs_the_way_of_most_of_its_letters_and_numbers_from_the_left() {
        let order =
            |text| Vec::from_iter(runs(text).iter().map(|it| (it.text, it.is_right_to_left)));
        assert_eq!(order("4 × 4, 立体"), [("4 × 4, 立体", false)]);
        assert_eq!(order("אדום wins in 12."), [("אדום", true), (" wins in 12.", false)]);
        assert_eq!(order("אביב 2027 חדש!"), [(" חדש!", true), ("2027", false), ("אביב ", true)]);
    }
}
