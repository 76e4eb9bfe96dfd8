//! Puts the review's panels in their places, and offers what can be done with it.

use egui::{Key, Rect, Ui, vec2};

use super::{
    super::{bar::strip, command::Command, plan::Parts},
    Coach, Mistake, tables,
};
use crate::{
    editor::{Editor, Go},
    i18n::msg,
    present::edit::{BoardView, Edit},
    ui::window::widgets::{Button, Icon},
};

impl Coach {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        parts: &Parts,
        editor: &Editor,
        board: &BoardView,
    ) -> Option<Command> {
        let go = |node| Command::Edit(Edit::Go(Go::Node(node)));
        if let Some((area, reach)) = parts.legend.zip(self.map.as_ref()) {
            tables::reach(ui, area, editor.record(), &board.position, reach);
        }
        let verdict = parts.verdict.and_then(|area| self.show_verdict(ui, area, editor));
        let (best, asked) = parts
            .best_moves
            .map_or((None, None), |area| self.show_best_moves(ui, area, editor, board));
        let pointed = verdict.or(best);
        if std::mem::replace(&mut self.pointed, pointed) != pointed {
            ui.ctx().request_repaint();
        }
        let review = &self.summary.review;
        let asked = [
            asked,
            parts.moves.and_then(|area| self.move_list.show(ui, area, editor, review)).map(go),
            parts.graphs.and_then(|area| self.show_graphs(ui, area, editor)).map(go),
            parts.accuracy.and_then(|area| tables::accuracy(ui, area, &self.summary)),
            parts.actions.and_then(|area| self.show_actions(ui, area)),
        ];
        asked.into_iter().flatten().next()
    }

    fn show_actions(&self, ui: &mut Ui, area: Rect) -> Option<Command> {
        let review = |words| (Button::new(words).key(Key::A), Command::Review);
        if self.is_running() {
            return strip(ui, area, vec![review(msg!("study-review-stop"))]);
        }
        if self.review().verdicts.is_empty() {
            let (button, command) = review(msg!("study-review-game"));
            return strip(
                ui,
                area,
                vec![(button.primary().enabled(!self.summary.is_complete), command)],
            );
        }
        let has_marked = self.review().marked().next().is_some();
        let (back, rest) = area.split_left_right_at_x(area.left() + area.height());
        let (middle, end) = rest.split_left_right_at_fraction(0.56);
        let previous = Button::icon_only(Icon::Left, msg!("study-previous-mistake"));
        let next = Button::new(msg!("study-next-mistake")).key(Key::N).primary();
        let retry = Button::new(msg!("study-retry")).key(Key::R).enabled(has_marked);
        let buttons = [
            (back, (previous.enabled(has_marked), Command::Mistake(Mistake::Previous))),
            (
                middle.shrink2(vec2(4.0, 0.0)),
                (next.enabled(has_marked), Command::Mistake(Mistake::Next)),
            ),
            match self.summary.is_complete {
                true => (end, (retry, Command::Retry)),
                false => (end, review(msg!("study-review-rest"))),
            },
        ];
        buttons.into_iter().filter_map(|(area, button)| strip(ui, area, vec![button])).last()
    }
}
