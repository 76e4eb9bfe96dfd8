//! The frame that the menus share.

use std::sync::LazyLock;

use egui::{Align2, Rect, Ui, Vec2, vec2};
use yosumi_protocol::{Colour, Player};

use crate::{
    game::{
        Game, Kit,
        hexaflip::{Cell, HexaFlip, Move},
    },
    i18n::{Message, msg},
    store::WindowOptions,
    ui::window::{
        blokus,
        hexaflip::{BoardView, Scene},
        theme::{self, CONTROL_HEIGHT, GAP, MARGIN},
        widgets::{Button, Measured, Text, row, within},
    },
};

/// It is taller where its entries need that.
const COLUMN: Vec2 = vec2(320.0, 380.0);
const ENTRY_HEIGHT: f32 = 40.0;

/// The mark and the name above the entries, and a board beside them. Returns the room for a line of
/// small print under both.
pub fn front_page(ui: &mut Ui, entries: impl FnOnce(&mut Ui)) -> Rect {
    let heading = (Text::bold("yosumi".to_owned(), 48.0), msg!("window-tagline"));
    lay_out(ui, heading, blokus::showpiece, entries)
}

pub fn hexaflip_page(ui: &mut Ui, entries: impl FnOnce(&mut Ui)) {
    static GAME: LazyLock<HexaFlip> = LazyLock::new(game_in_full_swing);
    let board = |ui: &Ui, square: Rect| {
        let area =
            Rect::from_center_size(square.center(), square.size() / vec2(1.0, BoardView::SHAPE));
        let scene = Scene { game: &GAME, colours: &Colour::ALL };
        BoardView::default().show(ui, area, scene, &WindowOptions::default());
    };
    let heading = (Text::bold(msg!("club-game-hexaflip"), 48.0), msg!("window-hexaflip-tagline"));
    lay_out(ui, heading, board, entries);
}

fn game_in_full_swing() -> HexaFlip {
    let mut game = HexaFlip::new();
    game.equip(vec![Kit::Lent; 2], false);
    for player in [Player(0), Player(1)] {
        game.usual_choice(player).and_then(|hand| game.choose(player, &hand).ok());
    }
    for cell in
        [13, 8, 7, 12, 14, 9, 18, 17, 3, 19, 11, 23, 2, 15].into_iter().filter_map(Cell::new)
    {
        let tile = game.to_act().and_then(|player| game.hand(player)?.first().copied());
        if tile.is_none_or(|tile| game.place(Move { cell, values: tile.values() }).is_err()) {
            break;
        }
    }
    game
}

fn lay_out(
    ui: &mut Ui,
    (name, tagline): (Text, Message),
    board: impl FnOnce(&Ui, Rect),
    entries: impl FnOnce(&mut Ui),
) -> Rect {
    let screen = ui.max_rect().shrink2(vec2(2.0 * MARGIN, GAP));
    let screen = screen.with_max_y(screen.bottom() - CONTROL_HEIGHT - MARGIN);
    let gap = screen.width() * 0.055;
    let side = (screen.width() - COLUMN.x - gap).min(screen.height()).min(590.0);
    let both = Rect::from_center_size(screen.center(), vec2(COLUMN.x + gap + side, side));
    board(ui, both.with_min_x(both.right() - side));
    let column = Align2::LEFT_CENTER
        .align_size_within_rect(COLUMN.max(vec2(0.0, Measured::ScreenHeight.last(ui))), both);
    let mark = Rect::from_min_size(column.min, Vec2::splat(80.0));
    blokus::logo(ui.painter(), mark);
    let words = Rect::from_x_y_ranges(mark.right() + 18.0..=column.right(), mark.y_range());
    name.colour(theme::IVORY).put(ui, words.translate(vec2(0.0, -5.0)), Align2::LEFT_TOP);
    Text::aside(tagline).put(ui, words.shrink(3.0), Align2::LEFT_BOTTOM);
    within(ui, column.with_min_y(mark.bottom() + 24.0), |ui| {
        entries(ui);
        Measured::ScreenHeight.note(ui, ui.min_rect().bottom() - column.top());
    });
    let top = both.bottom().max(column.bottom()) + MARGIN;
    Rect::from_x_y_ranges(both.x_range(), top..=top + CONTROL_HEIGHT)
}

/// Entries that share a row. Returns whether each was pressed.
pub fn side_by_side<const N: usize>(ui: &mut Ui, entries: [Message; N]) -> [bool; N] {
    row(ui, ENTRY_HEIGHT, |ui| {
        let width = (ui.available_width() + GAP) / N as f32 - GAP;
        entries.map(|words| Button::new(words).size(width, ENTRY_HEIGHT).show(ui))
    })
}
