//! The threads.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use pegline_engine::Cancel;

use super::agenda::{Agenda, Tracking};
use super::inquiry::Inquiry;
use super::reporter::{Reporter, Wake};
use super::task::{Progress, Task, TaskId};
use crate::viewer::action::Effects;

/// Whoever wants the work done.
pub(crate) trait JobOwner {
    fn agenda(&mut self) -> &mut Agenda;
    /// Those that should be running now.
    fn inquiries(&self) -> Vec<Inquiry>;
    /// More, which wait for something to happen and so may never end.
    fn lookouts(&self) -> Vec<Inquiry>;
    fn receive(&mut self, news: Effects);
}

pub(crate) struct Work {
    tasks: Vec<(TaskId, Job)>,
    inquiries: Vec<(Inquiry, Job)>,
    /// The threads of the tasks that write files, even once cancelled: they have to tidy up.
    writers: Vec<JoinHandle<()>>,
    wake: Wake,
}

/// Dropping it cancels the work and discards whatever it has yet to report.
struct Job {
    news: Receiver<Effects>,
    cancel: Cancel,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Work {
    /// `wake` is called from the jobs' threads whenever one has news.
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { tasks: Vec::new(), inquiries: Vec::new(), writers: Vec::new(), wake: Arc::new(wake) }
    }

    /// Hands over what has been reported, and makes the running jobs those that are wanted.
    pub(crate) fn sync(&mut self, owner: &mut impl JobOwner) {
        self.tasks.retain(|(id, job)| deliver(job, owner, |it| it.agenda().wants(*id)));
        self.inquiries
            .retain(|(inquiry, job)| deliver(job, owner, |it| wanted(it).contains(inquiry)));

        for Task { id, is_awaited, run, .. } in owner.agenda().take_unstarted() {
            let (job, thread) = self.spawn(move |reporter| {
                let report = &|share| reporter.send(Tracking::Progress(id, share));
                let outcome = run(&Progress { cancel: &reporter.cancel, report });
                reporter.send(outcome.and(Tracking::End(id)));
            });
            self.writers.retain(|writer| !writer.is_finished());
            self.writers.extend(is_awaited.then_some(thread));
            self.tasks.push((id, job));
        }
        for inquiry in wanted(owner) {
            if self.inquiries.iter().all(|(running, _)| *running != inquiry) {
                let question = inquiry.question.clone();
                let (job, _) = self.spawn(move |reporter| question.answer(reporter));
                self.inquiries.push((inquiry, job));
            }
        }
    }

    /// Stops thinking, and waits for the saves and exports that are under way.
    pub(crate) fn finish(&mut self, owner: &mut impl JobOwner) {
        self.inquiries.clear();
        self.tasks.retain(|(id, _)| owner.agenda().wants(*id));
        for writer in self.writers.drain(..) {
            // One that has panicked has nothing left to tidy.
            let _ = writer.join();
        }
        self.tasks.retain(|(_, job)| deliver(job, owner, |_| true));
    }

    fn spawn(&self, work: impl FnOnce(&Reporter) + Send + 'static) -> (Job, JoinHandle<()>) {
        let (sender, news) = mpsc::channel();
        let cancel = Cancel::new();
        let reporter = Reporter { news: sender, cancel: cancel.clone(), wake: self.wake.clone() };
        (Job { news, cancel }, thread::spawn(move || work(&reporter)))
    }
}

fn wanted(owner: &impl JobOwner) -> Vec<Inquiry> {
    owner.inquiries().into_iter().chain(owner.lookouts()).collect()
}

/// Passes a job's news on for as long as it is wanted, and says whether it still is.
fn deliver<E: JobOwner>(job: &Job, owner: &mut E, is_wanted: impl Fn(&mut E) -> bool) -> bool {
    while is_wanted(owner) {
        match job.news.try_recv() {
            Ok(news) => owner.receive(news),
            Err(_) => return true,
        }
    }
    false
}
