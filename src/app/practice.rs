//! What the front ends share of practice besides the presenter: its searches, and its memory.

use std::sync::atomic::AtomicBool;

use crate::{
    bot::Reviewer,
    i18n::Message,
    present::practice::{Finding, Practice, Question},
    problems::played_out,
    store::{DataDir, keep_solved},
};

/// `None` if it is cancelled.
pub fn search(question: &Question, cancel: &AtomicBool) -> Option<Finding> {
    match question {
        Question::PlayOut(position, first) => {
            Some(Finding::PlayedOut(played_out(position, *first)))
        }
        Question::Compare(judgement, tried) => {
            Reviewer::usual(cancel).retry(judgement, *tried).map(Finding::Compared)
        }
    }
}

/// Hands over what a search found. An error says why a solved problem will not be remembered.
pub fn learn(practice: &mut Practice, finding: Finding, data: &DataDir) -> Result<(), Message> {
    practice.learn(finding).map_or(Ok(()), |(id, solved)| keep_solved(data, id, solved))
}
