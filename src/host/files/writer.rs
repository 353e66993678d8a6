//! The one thread that writes gridcoil's own files, so that a slow disk or a lock costs no frame.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use super::store::ProfileStore;
use crate::app::Reply;

type Job = Box<dyn FnOnce(&mut ProfileStore) -> Vec<Reply> + Send>;

pub struct Writer {
    jobs: Sender<Job>,
    replies: Receiver<Vec<Reply>>,
}

impl Writer {
    pub fn start(mut store: ProfileStore) -> Self {
        let (jobs, queue) = channel::<Job>();
        let (sender, replies) = channel();
        thread::spawn(move || queue.iter().try_for_each(|job| sender.send(job(&mut store)).ok()));
        Self { jobs, replies }
    }

    /// Jobs are done in the order given.
    pub fn add(&self, job: impl FnOnce(&mut ProfileStore) -> Vec<Reply> + Send + 'static) {
        self.jobs.send(Box::new(job)).ok();
    }

    /// Those of the jobs that have ended. Never waits.
    pub fn replies(&self) -> Vec<Reply> {
        self.replies.try_iter().flatten().collect()
    }

    /// Tries a failed write once more, and waits for every job.
    pub fn finish(self) -> Vec<Reply> {
        self.add(ProfileStore::write);
        drop(self.jobs);
        self.replies.iter().flatten().collect()
    }
}
