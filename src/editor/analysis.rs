//! Writing an analysis into the record.

use super::{Editor, Outcome};
use crate::{i18n::msg, record::Record, review::Review};

impl Editor {
    pub fn keep_review(&mut self, review: &Review) {
        let header = review.kept_in(self.record.clone()).header;
        if header != self.record.header {
            self.take_review_of(&header);
        }
    }

    /// Takes the comments and the better lines that `add` puts in, as one edit.
    pub fn annotate(&mut self, add: impl FnOnce(Record) -> Record) -> Outcome {
        let annotated = add(self.record.clone());
        if annotated == self.record {
            return Ok(vec![msg!("editor-nothing-to-add")]);
        }
        self.edit(|edit| edit.replace_record(annotated));
        Ok(vec![msg!("editor-annotated")])
    }
}
