//! Writing an analysis into the record.

use super::{Editor, Outcome};
use crate::{
    bot::{Analysis, Verdict},
    i18n::{Lang, msg},
};

impl Editor {
    /// Adds the comments and the better lines as one edit. The record may have been edited since it
    /// was analysed: a verdict on a move that is no longer there is skipped.
    pub fn annotate(&mut self, analysis: &Analysis, lang: Lang) -> Outcome {
        let tree = self.tree();
        let stands = |it: &&Verdict| tree.contains(it.node) && tree.line(it.node) == Some(it.line);
        let standing = Analysis(analysis.0.iter().filter(stands).cloned().collect());
        let annotated = standing.annotate(self.record.clone(), lang);
        if annotated == self.record {
            return Ok(vec![msg!("editor-nothing-to-add")]);
        }
        self.edit(|edit| edit.replace_record(annotated));
        Ok(vec![msg!("editor-annotated")])
    }
}
