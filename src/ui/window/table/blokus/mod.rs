//! A game of Blokus at a table: the board, the players, the moves and the result.

mod players;

use egui::{Key, Rect, Ui, vec2};
use yosumi_protocol::Seat;

use super::{
    Deed, Sitting,
    frame::{ADVICE, EDGE, Frame},
    result,
};
use crate::{
    app::Wake,
    client::{Command, Table},
    game::blokus::{Blokus, Position},
    i18n::msg,
    ui::window::{
        blokus::{Access, Areas, Card, Hints, Scene, View, Workbench, keys_help, ranking},
        theme::GAP,
        widgets::{Button, Icon, MoveList, pressed},
    },
};

const TRAY_WIDTH: f32 = 290.0;
const PLAYERS_WIDTH: f32 = 250.0;
/// From this width on, the players and the moves have a column of their own.
const WIDE: f32 = 1060.0;

#[derive(Default)]
pub struct BlokusTable {
    workbench: Workbench,
    moves: MoveList,
    /// In a narrow window, whether the moves are shown in the place of the tray.
    listing: bool,
    turned: View,
    numbered: bool,
    hints: Option<Hints>,
}

struct Plan {
    board: Rect,
    advice: Rect,
    players: Rect,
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
        let gap = (all.height() - length - ADVICE).min(GAP);
        let advice =
            Rect::from_min_size(board.left_bottom() + vec2(0.0, gap), vec2(length, ADVICE));
        let right = all.with_min_x(board.right() + EDGE);
        let column = if is_wide { all.with_max_x(board.left() - EDGE) } else { right };
        let each = if is_wide { Card::ROOMY } else { Card::COMPACT };
        let players = column.with_max_y(column.top() + each * f32::from(seats));
        let below = column.with_min_y(players.bottom());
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
    pub fn show(&mut self, ui: &mut Ui, sitting: &mut Sitting, game: &Blokus) {
        let frame = Frame::begin(ui, sitting);
        let plan = Plan::new(frame.inside, game.rules().variant.seat_count());
        self.show_game(ui, sitting, game, &plan);
        frame.end(ui, sitting, keys_help, |ui| {
            let turn = match plan.moves {
                Some(_) => Button::new(msg!("window-turn-board")),
                None => Button::icon_only(Icon::Clockwise, msg!("window-turn-board")),
            };
            if turn.key(Key::B).quiet().show(ui) {
                self.turned = self.turned.turned();
            }
            let listing =
                Button::new(msg!("window-moves")).key(Key::M).quiet().selected(self.listing);
            self.listing = plan.moves.is_none() && (self.listing != listing.show(ui));
        });
        self.numbered ^= pressed(ui, Key::Num1).is_some();
    }

    fn show_game(&mut self, ui: &mut Ui, sitting: &mut Sitting, game: &Blokus, plan: &Plan) {
        let (table, lines) = (sitting.table, game.lines());
        let colours = &table.seat_colours();
        self.moves.take_keys(ui, lines.len());
        if let Some(area) = plan.moves.or(self.listing.then_some(plan.side)) {
            self.moves.show(ui, area, lines, colours);
        }
        let shown = self.moves.shown(lines.len());
        let position =
            &self.moves.looking_at.map_or(*game.position(), |_| game.position_after(shown));
        let options = sitting.desk.context.settings.window.clone();
        let home = table.my_seats().first().copied().filter(|_| options.own_corner_nearest);
        let view = home
            .map(|seat| View::from_corner_of(game.position(), seat))
            .unwrap_or_default()
            .then(self.turned);
        let scene =
            Scene { position, lines: &lines[..shown], colours, view, numbered: self.numbered };
        let (seat, mut access) = seat_in_hand(sitting, game.position());
        if self.moves.looking_at.is_some() {
            access = Access::Look;
            self.moves.show_way_back(ui, plan.advice, lines.len());
        }
        let tray = (!self.listing && !table.is_over()).then_some(plan.side);
        let mut areas = Areas { board: plan.board, advice: plan.advice, tray };
        let may_ask = table.options.hints && access == Access::Place && tray.is_some();
        self.hints.take_if(|hints| !may_ask || !hints.is_for(position));
        if may_ask {
            areas.advice = self.offer_hints(ui, plan.advice, position, &sitting.desk.wake);
        }
        if let Some(code) = self.workbench.show(ui, &areas, scene, (seat, access), &options) {
            sitting.deeds.push(Deed::Send(Command::place(code)));
        }
        match (table.is_over() && !self.listing, plan.moves) {
            (true, None) => return show_result(ui, plan.side.union(plan.players), sitting, game),
            (true, Some(_)) => show_result(ui, plan.side, sitting, game),
            (false, _) => {}
        }
        players::show(ui, plan.players, table, scene);
    }

    /// Takes the end of the area for the button, and returns the rest.
    fn offer_hints(&mut self, ui: &mut Ui, area: Rect, position: &Position, wake: &Wake) -> Rect {
        let (rest, button) = area.split_left_right_at_x(area.right() - Hints::WIDTH);
        let hints = self.hints.get_or_insert_with(|| Hints::new(*position));
        if let Some(code) = hints.show(ui, button.shrink2(vec2(0.0, 4.0)), wake) {
            self.workbench.hold(code);
        }
        rest.with_max_x(rest.right() - GAP)
    }
}

fn show_result(ui: &mut Ui, area: Rect, sitting: &mut Sitting, game: &Blokus) {
    let (table, standings) = (sitting.table, game.position().standings());
    let winners = standings.iter().filter(|it| it.rank == 1).map(|it| it.player);
    result::show(ui, area, sitting, result::headline(table, winners), |ui| {
        ranking(ui, game, |it| table.person(it).map(|it| (it.name.to_string(), it.colour)));
    });
}

/// Whose pieces the tray holds: the next colour that this machine moves, or else the one on turn.
fn seat_in_hand(sitting: &Sitting, position: &Position) -> (Seat, Access) {
    let Some(turn) = position.turn() else { return (Seat(0), Access::Look) };
    let table: &Table = sitting.table;
    if table.on_turn().is_some_and(|person| person.mine) {
        return (
            turn,
            if sitting.model.my_turn().is_some() { Access::Place } else { Access::Prepare },
        );
    }
    let variant = position.rules().variant;
    let is_in = |seat: &Seat| {
        !position.is_finished(*seat)
            && variant.player_of(*seat).is_some_and(|it| !position.is_out(it))
    };
    let next = table.my_seats().into_iter().filter(is_in).min_by_key(|&seat| (seat < turn, seat));
    next.map_or((turn, Access::Look), |seat| (seat, Access::Prepare))
}
