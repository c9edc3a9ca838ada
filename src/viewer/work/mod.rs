//! Runs the model's tasks and inquiries on threads of their own.

mod export;
mod inquire;
mod read;
mod write;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use pegline_engine::Cancel;
use pegline_lab::TestersCount;

use super::model::{Inquiry, Loaded, Model, News, Task, TaskId};

type Wake = Arc<dyn Fn() + Send + Sync>;

pub(super) struct Work {
    tasks: Vec<(TaskId, Job)>,
    inquiries: Vec<(Inquiry, Job)>,
    wake: Wake,
}

/// Dropping it cancels the work and discards whatever it has yet to report.
struct Job {
    news: Receiver<News>,
    cancel: Cancel,
    /// Kept for the jobs that write a file, which the program waits for before it ends.
    thread: Option<JoinHandle<()>>,
}

/// A job's line to the main thread.
struct Reporter {
    news: Sender<News>,
    cancel: Cancel,
    wake: Wake,
}

impl Reporter {
    fn send(&self, news: News) {
        if self.news.send(news).is_ok() {
            (self.wake)();
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Work {
    /// `wake` is called from the jobs' threads whenever one has news.
    pub(super) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { tasks: Vec::new(), inquiries: Vec::new(), wake: Arc::new(wake) }
    }

    /// Hands the model what has been reported, and makes the running jobs those that it wants.
    pub(super) fn sync(&mut self, model: &mut Model) {
        self.tasks.retain(|(id, job)| deliver(job, model, |model| model.wants(*id)));
        self.inquiries.retain(|(inquiry, job)| {
            deliver(job, model, |model| model.inquiries().contains(inquiry))
        });

        for (id, task) in model.take_tasks() {
            let writes = matches!(task, Task::Write { .. });
            let mut job = self.spawn(move |reporter| {
                run(task, reporter, &|share| reporter.send(News::Progress(id, share)));
                reporter.send(News::Ended(id));
            });
            job.thread.take_if(|_| !writes);
            self.tasks.push((id, job));
        }
        for inquiry in model.inquiries() {
            if self.inquiries.iter().all(|(running, _)| *running != inquiry) {
                let asked = inquiry.clone();
                let job = self.spawn(move |reporter| inquire::answer(asked, reporter));
                self.inquiries.push((inquiry, job));
            }
        }
    }

    fn spawn(&self, work: impl FnOnce(&Reporter) + Send + 'static) -> Job {
        let (sender, news) = mpsc::channel();
        let cancel = Cancel::new();
        let reporter = Reporter { news: sender, cancel: cancel.clone(), wake: self.wake.clone() };
        Job { news, cancel, thread: Some(thread::spawn(move || work(&reporter))) }
    }

    /// Stops thinking, and waits for the saves and exports that are under way.
    pub(super) fn finish(&mut self, model: &mut Model) {
        self.inquiries.clear();
        for (_, job) in &mut self.tasks {
            job.thread.take().map(JoinHandle::join);
        }
        self.tasks.retain(|(_, job)| deliver(job, model, |_| true));
    }
}

/// Passes a job's news on for as long as it is wanted, and says whether it still is.
fn deliver(job: &Job, model: &mut Model, is_wanted: impl Fn(&Model) -> bool) -> bool {
    while is_wanted(model) {
        match job.news.try_recv() {
            Ok(news) => model.receive(news),
            Err(_) => return true,
        }
    }
    false
}

/// What a long task needs to know and to tell.
struct TaskProgress<'a> {
    cancel: &'a Cancel,
    report: &'a dyn Fn(f32),
}

fn run(task: Task, reporter: &Reporter, report: &dyn Fn(f32)) {
    let progress = TaskProgress { cancel: &reporter.cancel, report };
    reporter.send(match task {
        Task::Open { sources, format, goto } => {
            let load =
                |source| Loaded { document: read::document(&source, format, &progress), source };
            News::Opened(sources.into_iter().map(load).collect(), format, goto)
        }
        Task::Measure { records, files } => {
            let mut count = TestersCount::new(files);
            for record in records.iter().take_while(|_| !reporter.cancel.is_cancelled()) {
                count.add(record.sound_game().as_ref());
            }
            News::Measured(Box::new(count.finish()))
        }
        Task::Write { output, path, overwrite: false, .. } if path.is_file() => {
            News::Exists { warning: write::overwrite_warning(&path), output, path }
        }
        Task::Write { path, payload, .. } => match write::payload(&payload, &path, &progress) {
            Ok(()) => News::Written(path, payload),
            Err(error) => News::Failed(format!("Nothing was saved: {error:#}.")),
        },
    });
}
