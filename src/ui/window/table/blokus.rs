//! A game of Blokus at a table: the board, the players, the moves and the result.

use egui::{Key, Rect, Ui, vec2};

use super::{
    Request, TableUi,
    frame::{ABOVE_ADVICE, ADVICE, EDGE, Frame},
    players::{Column, Players},
    result,
    shield::shield,
};
use crate::{
    client::{Command, Table},
    game::blokus::Blokus,
    i18n::msg,
    present::{self, TableView},
    ui::window::{
        blokus::{Access, Areas, Scene, View, Workbench, keys_help},
        hint::BlokusHints,
        theme::GAP,
        widgets::{Button, Icon, MoveList, pressed},
    },
};

const TRAY_WIDTH: f32 = 290.0;
const PLAYERS_WIDTH: f32 = 250.0;
/// From this width on, the players and the moves have a column of their own.
const WIDE: f32 = 1060.0;
/// The height at which a card shows a whole hand at its largest.
const ROOMY_CARD: f32 = 164.0;
/// What the players' cards must leave of their column's height, for the moves or for the tray.
const LEAST_MOVES: f32 = 170.0;
const LEAST_TRAY: f32 = 310.0;
const TRAY_SHARE: f32 = 0.55;

#[derive(Default)]
pub struct BlokusTable {
    workbench: Workbench,
    players: Players,
    moves: MoveList,
    /// In a narrow window, whether the moves are shown in the place of the tray.
    listing: bool,
    turned: View,
    numbered: bool,
    hints: BlokusHints,
}

struct Plan {
    board: Rect,
    advice: Rect,
    players: Column,
    /// For the tray, and later the result.
    side: Rect,
    moves: Option<Rect>,
}

impl Plan {
    fn new(area: Rect, seats: u8) -> Self {
        let is_wide = area.width() >= WIDE;
        let columns =
            if is_wide { PLAYERS_WIDTH + TRAY_WIDTH + 2.0 * EDGE } else { TRAY_WIDTH + EDGE };
        let length = (area.width() - columns).min(area.height() - ADVICE);
        // The columns share whatever width the square board leaves.
        let spare = area.width() - columns - length;
        let left = if is_wide { PLAYERS_WIDTH + EDGE + spare / 2.0 } else { 0.0 };
        let all = if is_wide { area.with_max_y(area.top() + length + ADVICE) } else { area };
        let board = Rect::from_min_size(all.min + vec2(left, 0.0), vec2(length, length));
        let advice = Rect::from_min_size(
            board.left_bottom() + vec2(0.0, ABOVE_ADVICE),
            vec2(length, ADVICE),
        );
        let right = all.with_min_x(board.right() + EDGE);
        let column = if is_wide { all.with_max_x(board.left() - EDGE) } else { right };
        let (slim_height, gap, rest) = match is_wide {
            true => (60.0, GAP, LEAST_MOVES),
            false => (30.0, GAP / 2.0, LEAST_TRAY.max(TRAY_SHARE * column.height())),
        };
        let wanted = slim_height + ROOMY_CARD * f32::from(seats - 1);
        let height = wanted.min(column.height() - rest).floor();
        let (area, below) = column.split_top_bottom_at_y(column.top() + height);
        let players = Column { area, slim_height, gap };
        Self {
            board,
            advice,
            players,
            side: if is_wide { right } else { below },
            moves: is_wide.then_some(below),
        }
    }
}

impl BlokusTable {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        table_ui: &mut TableUi,
        table: (&Table, &TableView),
        game: &Blokus,
    ) {
        let frame = Frame::begin(ui);
        let variant = game.rules().variant;
        let plan = Plan::new(frame.inside, variant.seat_count());
        self.show_game(ui, table_ui, table, game, &plan);
        shield(ui, "side", plan.side, table.1.result.is_some());
        let help = move |ui: &mut Ui| keys_help(ui, variant);
        frame.end(ui, table_ui, table.1, help, |ui| {
            let turn = match plan.moves {
                Some(_) => Button::new(msg!("window-turn-board")),
                None => Button::icon_only(Icon::Clockwise, msg!("window-turn-board")),
            };
            if turn.key(Key::B).quiet().show(ui) {
                self.turned = self.turned.turned();
            }
            let listing =
                Button::new(msg!("window-moves")).key(Key::M).quiet().selected(self.listing);
            let was_listing = self.listing;
            self.listing = plan.moves.is_none() && (self.listing != listing.show(ui));
            self.players.looking_at.take_if(|_| self.listing && !was_listing);
        });
        self.numbered ^= pressed(ui, Key::Num1).is_some();
    }

    fn show_game(
        &mut self,
        ui: &mut Ui,
        table_ui: &mut TableUi,
        (table, table_view): (&Table, &TableView),
        game: &Blokus,
        plan: &Plan,
    ) {
        let (lines, result) = (game.lines(), table_view.final_result());
        let colours = &table.seat_colours();
        self.moves.take_keys(ui, lines.len());
        if let Some(area) = plan.moves.or(self.listing.then_some(plan.side)) {
            self.moves.show(ui, area, lines, colours);
        }
        let shown = self.moves.shown(lines.len());
        let position =
            &self.moves.looking_at.map_or(*game.position(), |_| game.position_after(shown));
        let options = table_ui.app.context.settings.window.clone();
        let home = table.my_seats().first().copied().filter(|_| options.own_corner_nearest);
        let view = home
            .map(|seat| View::from_corner_of(game.position(), seat))
            .unwrap_or_default()
            .then(self.turned);
        let scene =
            Scene { position, lines: &lines[..shown], colours, view, numbered: self.numbered };
        let (seat, mut access) = match present::next_seat(table) {
            Some(seat) => (seat, if table_view.may_move { Access::Place } else { Access::Prepare }),
            None => (game.position().turn().unwrap_or_default(), Access::Look),
        };
        if self.moves.looking_at.is_some() {
            access = Access::Look;
            self.moves.show_way_back(ui, plan.advice, lines.len());
        }
        let tray = (!self.listing && result.is_none()).then_some(plan.side);
        let mut areas = Areas { board: plan.board, advice: plan.advice, tray };
        match tray {
            Some(_) => self.players.take_keys(ui, scene, seat),
            None if result.is_some() => self.players.looking_at = None,
            // A click on a card asks for the pieces in the place of the moves.
            None => self.listing = self.players.looking_at.is_none(),
        }
        let may_ask = table_view.may_ask_hint && access == Access::Place && tray.is_some();
        let asked = may_ask.then_some(position);
        if let Some(code) = self.hints.beside(ui, &mut areas.advice, &table_ui.app.wake, asked) {
            self.workbench.hold(code);
            self.players.looking_at = None;
            table_ui.requests.push(Request::NoteHint);
        }
        let own = (seat, access);
        if let Some(other) = self.players.looking_at {
            let foot = self.workbench.show_other(ui, &areas, scene, (own, other), &options);
            foot.into_iter().for_each(|it| self.players.show_way_back(ui, it, scene, table_view));
        } else if let Some(code) = self.workbench.show(ui, &areas, scene, own, &options) {
            table_ui.requests.push(Request::Send(Command::place(code)));
        }
        match (result.filter(|_| !self.listing), plan.moves) {
            (Some(it), None) => {
                return result::show(ui, plan.side.union(plan.players.area), table_ui, it);
            }
            (Some(it), Some(_)) => result::show(ui, plan.side, table_ui, it),
            (None, _) => {}
        }
        let only = Some(seat).filter(|&it| table.my_seats() == [it]);
        self.players.show(ui, &plan.players, (scene, table_view), only);
    }
}
