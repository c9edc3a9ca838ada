//! Keeps edits, and the game on show, in their places when a log is read again.

use std::collections::HashMap;

use super::entry::Entry;

/// Gives each of `earlier` its place in a fresh reading of their `log`. An unsaved one whose game
/// has changed or gone is put after the log.
pub(super) fn carry_over(earlier: impl IntoIterator<Item = Entry>, log: &mut Vec<Entry>) {
    let (mut twins, mut strays) = (Twins::among(log), Vec::new());
    for old in earlier {
        let source = old.original.as_ref().and_then(|text| twins.take(log, text, old.number));
        match source {
            Some(index) => log[index] = Entry { number: log[index].number, ..old },
            None if old.is_removed => {}
            None if old.is_unsaved() => strays.push(old),
            None => {
                if let Some(index) = twins.take(log, &old.content.text(), old.number) {
                    log[index].id = old.id;
                }
            }
        }
    }
    log.extend(strays);
}

/// Finds the games of a log by their text. Most are where they were, and cost no search.
struct Twins {
    is_free: Vec<bool>,
    by_text: Option<HashMap<String, Vec<usize>>>,
}

impl Twins {
    fn among(log: &[Entry]) -> Self {
        let is_free = log.iter().map(|it| it.original.is_none() && !it.is_unsaved()).collect();
        Self { is_free, by_text: None }
    }

    fn take(&mut self, log: &[Entry], text: &str, number: usize) -> Option<usize> {
        let is_in_place =
            log.get(number.wrapping_sub(1)).is_some_and(|it| it.content.text() == text);
        is_in_place.then(|| self.take_number(number)).flatten().or_else(|| {
            let by_text = self.by_text.get_or_insert_with(|| {
                let mut by_text = HashMap::<_, Vec<_>>::new();
                for (index, entry) in log.iter().enumerate() {
                    by_text.entry(entry.content.text()).or_default().push(index);
                }
                by_text
            });
            by_text
                .get(text)?
                .iter()
                .copied()
                .find(|&index| std::mem::take(&mut self.is_free[index]))
        })
    }

    fn take_number(&mut self, number: usize) -> Option<usize> {
        let index = number.checked_sub(1)?;
        std::mem::take(self.is_free.get_mut(index)?).then_some(index)
    }
}
