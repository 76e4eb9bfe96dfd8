//! The best few moves in the position shown.

use egui::{Align2, CursorIcon, Key, Rect, Sense, Ui, vec2};

use super::{
    super::{command::Command, plan::TABLE_ROW, players::name_of_seat},
    Coach, Pointed,
};
use crate::{
    editor::{Editor, Entry},
    game::blokus::Code,
    i18n::msg,
    present::{
        edit::{BoardView, Edit},
        review::{percent, signed},
    },
    ui::window::{
        blokus::paint_piece,
        shell::trace,
        theme,
        widgets::{Button, Text, panel, within},
    },
};

const SWITCH: f32 = 72.0;

impl Coach {
    /// Returns the move under the pointer, and what was asked for. A click plays a move.
    pub(super) fn show_best_moves(
        &self,
        ui: &mut Ui,
        area: Rect,
        editor: &Editor,
        board: &BoardView,
    ) -> (Option<Pointed>, Option<Command>) {
        let (inside, position) =
            (panel(ui, area).expand(4.0), board.ending.unwrap_or(board.position));
        let (head, body) = inside.split_top_bottom_at_y(inside.top() + TABLE_ROW + 2.0);
        let (title, corner) = head.split_left_right_at_x(head.right() - SWITCH);
        let state = if self.is_live { msg!("study-live-on") } else { msg!("study-live-off") };
        let switch = Button::new(state).key(Key::C).quiet().size(SWITCH, corner.height());
        let mut asked = within(ui, corner, |ui| switch.show(ui)).then_some(Command::Live);
        let mover = position.turn().zip(position.mover());
        let words = match mover.filter(|_| self.is_live) {
            Some((seat, _)) => msg!("study-best-for", name = name_of_seat(editor.record(), seat)),
            None => msg!("study-best-moves"),
        };
        Text::label(words).line(ui, title.with_min_x(title.left() + 8.0), Align2::LEFT_CENTER);

        let choices =
            self.kept_best(&position).or(self.searching.answer()).filter(|_| self.is_live);
        let Some((choices, (seat, mover))) = choices.zip(mover) else {
            let why = match mover {
                _ if !self.is_live => msg!("study-live-text"),
                Some(_) => msg!("study-thinking"),
                None => msg!("study-game-over"),
            };
            Text::aside(why).colour(theme::FAINT).put(
                ui,
                body.shrink2(vec2(8.0, 2.0)),
                Align2::LEFT_TOP,
            );
            return (None, asked);
        };
        let (colour, mut pointed) = (editor.record().header.seats[seat.index()].colour, None);
        for (index, choice) in choices.iter().enumerate() {
            let corner = body.min + vec2(0.0, TABLE_ROW * index as f32);
            let row = Rect::from_min_size(corner, vec2(body.width(), TABLE_ROW));
            let response = ui.interact(row, ui.scope_id().with(("best move", index)), Sense::CLICK);
            if response.hovered() {
                ui.painter().rect_filled(row, 6, theme::RAISED);
                pointed = Some(Pointed::Move(choice.placement));
            }
            let code @ Code { piece, orientation, .. } = choice.placement.code();
            let picture =
                Rect::from_center_size(row.left_center() + vec2(19.0, 0.0), vec2(20.0, 20.0));
            paint_piece(ui.painter(), picture, piece, orientation, colour);
            let prospects = percent(choice.outlook.prospects[mover.index()]);
            let lead = signed(choice.outlook.lead(position.rules().variant, mover));
            let (left, right) =
                row.shrink2(vec2(8.0, 0.0)).split_left_right_at_x(row.right() - 86.0);
            let font = theme::font(theme::SMALL);
            ui.painter().text(
                picture.right_center() + vec2(7.0, 0.0),
                Align2::LEFT_CENTER,
                code,
                font,
                theme::TEXT,
            );
            Text::aside(msg!("study-prospects-of", percent = prospects)).line(
                ui,
                left,
                Align2::RIGHT_CENTER,
            );
            Text::aside(msg!("study-lead-of", lead = lead)).line(ui, right, Align2::RIGHT_CENTER);
            trace::spot(ui, format_args!("best-{}", index + 1), code, picture);
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                asked = Some(Command::Edit(Edit::Branch(Entry::Place(code))));
            }
        }
        (pointed, asked)
    }
}
