//! Compares the files with what the game has, on a thread of its own, so that a slow share costs
//! no frames while nothing is being saved.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use crate::project::{Files, Sources};

pub struct Poller {
    /// Some paths, and the fingerprint that they should have.
    questions: Sender<(Vec<String>, u64)>,
    answers: Receiver<bool>,
    is_comparing: bool,
}

impl Poller {
    pub fn start(files: impl Files + Send + 'static) -> Self {
        let (questions, queue) = channel::<(Vec<String>, u64)>();
        let (sender, answers) = channel();
        thread::spawn(move || {
            let files = Rc::new(files);
            queue.iter().try_for_each(|(paths, expected)| {
                sender.send(fingerprint(&Sources::new(files.clone()), &paths) != expected)
            })
        });
        Self { questions, answers, is_comparing: false }
    }

    /// Does nothing while the last comparison is under way.
    pub fn compare_with(&mut self, sources: &Sources) {
        if !self.is_comparing {
            let paths = sources.paths();
            let expected = fingerprint(sources, &paths);
            self.is_comparing = self.questions.send((paths, expected)).is_ok();
        }
    }

    /// Never waits.
    pub fn has_found_a_change(&mut self) -> bool {
        let answer = self.answers.try_recv();
        self.is_comparing &= answer.is_err();
        answer == Ok(true)
    }

    #[cfg(test)]
    pub fn is_comparing(&self) -> bool {
        self.is_comparing
    }
}

fn fingerprint(sources: &Sources, paths: &[String]) -> u64 {
    let mut hasher = DefaultHasher::new();
    paths.iter().for_each(|path| sources.read(path).hash(&mut hasher));
    hasher.finish()
}
