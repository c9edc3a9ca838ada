//! The open logs as testers' figures.

use pegline_lab::Testers;

use super::{Entry, EntryId, Model, Provenance, Task, TaskId};

/// A log goes by its first entry.
#[derive(Default)]
pub(super) struct Measuring {
    /// The logs that the testers' figures come from.
    measured: Vec<EntryId>,
    /// The latest task, which may have been cancelled, and its logs.
    asked: Option<(TaskId, Vec<EntryId>)>,
}

impl Model {
    /// Has the testers' figures made again, unless they are those of the open logs or soon will be.
    pub(super) fn measure_logs(&mut self) {
        let is_real = |entry: &&Entry| {
            entry.content.record().is_some()
                && entry.provenance().is_some_and(|log| !matches!(log, Provenance::BuiltIn(_)))
        };
        let logged = self.library.entries().iter().filter(is_real);
        let firsts = logged.clone().filter(|entry| entry.number == 1);
        let logs: Vec<_> = firsts.clone().map(|entry| entry.id).collect();
        let Measuring { measured, asked } = &self.measuring;
        if asked.as_ref().is_some_and(|(task, its_logs)| self.wants(*task) && *its_logs == logs) {
            return;
        }
        let task = (logs != *measured).then(|| Task::Measure {
            files: firsts.filter_map(Entry::provenance).map(Provenance::name).collect(),
            records: logged.filter_map(|entry| entry.content.record()).cloned().collect(),
        });
        if let Some((outdated, _)) = self.measuring.asked.take() {
            self.end_task(outdated);
        }
        let label = "Measuring the testers' games";
        self.measuring.asked = task.map(|task| (self.start_task(label.into(), task), logs));
    }

    pub(super) fn measured(&mut self, testers: Testers) {
        if let Some((_, logs)) = self.measuring.asked.take() {
            // With the logs closed, a study has the testers that it came with again.
            let own = self.comparison.saved.as_ref().filter(|_| logs.is_empty());
            self.comparison.study.testers = own.map_or(testers, |saved| saved.testers.clone());
            self.measuring.measured = logs;
            self.comparison.rerank();
        }
    }
}
