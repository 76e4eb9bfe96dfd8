//! Work that follows the cursor.

use std::sync::atomic::AtomicBool;

use crate::{app::Wake, ui::window::job::Job};

/// The answer to the latest question, worked out on another thread.
pub struct Latest<Q, A> {
    question: Option<Q>,
    job: Option<Job<A>>,
    answer: Option<A>,
}

impl<Q, A> Default for Latest<Q, A> {
    fn default() -> Self {
        Self { question: None, job: None, answer: None }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Latest<Q, A> {
    /// Another question, or none, stops the work on the last. The same one costs nothing.
    pub fn ask(&mut self, wake: &Wake, question: Option<Q>, work: fn(Q, &AtomicBool) -> A) {
        if self.question != question {
            let job =
                question.clone().map(|it| Job::start(wake, move |watch| work(it, &watch.cancel)));
            *self = Self { question, job, answer: None };
        }
        if let Some(answer) = self.job.as_ref().and_then(Job::poll) {
            (self.job, self.answer) = (None, Some(answer));
        }
    }

    pub fn answer(&self) -> Option<&A> {
        self.answer.as_ref()
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}
