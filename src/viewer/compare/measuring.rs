//! The open logs as testers' figures.

use pegline_lab::TestersCount;
use pegline_records::pegs::Record;

use super::actions::StudyNews;
use crate::viewer::action::Effects;
use crate::viewer::jobs::{Agenda, Task, TaskId, Tracking};
use crate::viewer::library::{Entry, Library, Provenance};
use crate::viewer::mode::Mode;

/// Games go by their versions.
#[derive(Default)]
pub(super) struct Measuring {
    /// The logs that the testers' figures come from.
    measured: Vec<usize>,
    /// The latest task, which may have been cancelled, and its logs.
    asked: Option<(TaskId, Vec<usize>)>,
    /// The library's revision, since it was last looked at during this visit to Compare.
    seen: Option<usize>,
}

impl Measuring {
    /// Has the testers' figures made again, unless they are those of the open logs or soon will be.
    pub(super) fn follow(&mut self, mode: Mode, library: &Library, agenda: &Agenda) -> Effects {
        let revision = (mode == Mode::Compare).then(|| library.revision());
        if std::mem::replace(&mut self.seen, revision) == revision || revision.is_none() {
            return Effects::NONE;
        }
        let logs: Vec<_> = logged(library).map(|entry| entry.version).collect();
        if self
            .asked
            .as_ref()
            .is_some_and(|(task, its_logs)| agenda.wants(*task) && *its_logs == logs)
        {
            return Effects::NONE;
        }
        let outdated = self.asked.take().map(|(task, _)| Tracking::End(task));
        let task = (logs != self.measured).then(|| task(library));
        self.asked = task.as_ref().map(|task| (task.id(), logs));
        Effects::of(outdated).and(task)
    }

    /// Notes that the figures have come, and says whether any log was open.
    pub(super) fn finish(&mut self) -> bool {
        self.measured = self.asked.take().map(|(_, logs)| logs).unwrap_or_default();
        !self.measured.is_empty()
    }
}

fn logged(library: &Library) -> impl Iterator<Item = &Entry> {
    library.entries().filter(|entry| {
        entry.content.record().is_some()
            && entry
                .provenance()
                .is_some_and(|log| !matches!(log, Provenance::BuiltIn(_) | Provenance::Live))
    })
}

pub(super) fn records(library: &Library) -> Vec<Record> {
    logged(library).filter_map(|entry| entry.content.record()).cloned().collect()
}

fn task(library: &Library) -> Task {
    let mut logs: Vec<_> = logged(library).filter_map(Entry::provenance).collect();
    logs.dedup();
    let files = logs.into_iter().map(Provenance::name).collect();
    let records = records(library);
    Task::new("Measuring the testers' games", move |progress| {
        let mut count = TestersCount::new(files);
        for record in records.iter().take_while(|_| !progress.cancel.is_cancelled()) {
            count.add(record);
        }
        StudyNews::Measured(Box::new(count.finish()))
    })
}
