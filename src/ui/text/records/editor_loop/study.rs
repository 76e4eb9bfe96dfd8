//! The editor's commands that ask the computer.

use yosumi_protocol::Seat;

use super::EditorLoop;
use crate::{
    bot::Reviewer,
    editor::{Go, Outcome},
    i18n::{Message, msg},
    present::{self, review::annotate},
    record::NodeId,
    review::Review,
    ui::text::practice,
    ui::text::records::{
        advice,
        command::Page,
        review::{reach_map, report},
    },
};

impl EditorLoop<'_> {
    fn kept_review(&self) -> Review {
        Review::kept(self.document.editor.record())
    }

    /// At a marked move it answers for whoever made that move, and elsewhere for the next player.
    pub(super) fn hint(&mut self) -> Outcome {
        let (review, cursor) = (self.kept_review(), self.editor().cursor());
        let Some(judgement) = review.marked().find(|it| it.node == cursor).map(|it| &it.judgement)
        else {
            let (best, list) =
                advice::hint(&self.editor().position()).ok_or_else(|| msg!("illegal-game-over"))?;
            self.picker.show(best);
            return Ok(vec![list]);
        };
        let before = self.editor().tree().parent(cursor).unwrap_or(NodeId::ROOT);
        self.editor().go(Go::Node(before));
        self.picker.show(judgement.best().placement.code());
        let moves = present::review::best_moves(&judgement.before, &judgement.best_few);
        let (played, moves) = (judgement.played.placement, moves.into_iter().map(|it| it.1));
        let moves = moves.reduce(present::lines).unwrap_or(Message::verbatim(""));
        Ok(vec![msg!("review-text-instead", played = played.to_string(), moves = moves)])
    }

    fn print_review(&mut self, simulations: u32) -> Result<Review, Message> {
        let record = self.document.editor.record();
        let review = advice::review(&mut self.dialogue, record, simulations);
        review.verdicts.first().ok_or_else(|| msg!("editor-nothing-analysed"))?;
        self.dialogue.console.print(&report(record, &review, self.context.lang));
        self.page = Some(Page::Printed);
        Ok(review)
    }

    pub(super) fn review(&mut self) -> Outcome {
        let review = self.print_review(Reviewer::USUAL_SIMULATIONS)?;
        self.document.keep_review(&review);
        Ok(vec![msg!("review-text-next")])
    }

    pub(super) fn analyse(&mut self, simulations: u32) -> Outcome {
        let (review, lang) = (self.print_review(simulations)?, self.context.lang);
        self.editor().annotate(|record| annotate(&review, review.kept_in(record), lang))
    }

    pub(super) fn next_mistake(&mut self, backwards: bool) -> Outcome {
        let (review, editor) = (self.kept_review(), &mut self.document.editor);
        review.verdicts.first().ok_or_else(|| msg!("review-text-first"))?;
        let next = review.next_marked(editor.record(), editor.cursor(), backwards);
        editor.go(Go::Node(next.ok_or_else(|| msg!("review-text-marked", count = 0))?.node));
        Ok(Vec::new())
    }

    pub(super) fn retry(&mut self) -> Outcome {
        let (review, editor) = (self.kept_review(), &self.document.editor);
        let game = (editor.record(), &review);
        practice::retry(self.context, self.dialogue.console, game, editor.cursor())?;
        Ok(Vec::new())
    }

    pub(super) fn reach(&mut self, seat: Option<Seat>) -> Outcome {
        let (editor, lang) = (&self.document.editor, self.context.lang);
        let count = editor.record().rules().variant.seat_count();
        if seat.is_some_and(|seat| seat.0 >= count) {
            return Err(msg!("set-up-no-seat", count = count).into());
        }
        let map = reach_map(&editor.position(), &editor.record().colours(), seat, lang);
        self.dialogue.console.print(&map);
        self.page = Some(Page::Printed);
        Ok(Vec::new())
    }
}
