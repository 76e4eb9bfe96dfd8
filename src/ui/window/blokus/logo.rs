//! The program's mark, a piece in each of four corners, and the board on its front page.

use std::sync::LazyLock;

use egui::{Painter, Rect, Ui, Vec2, vec2};
use yosumi_protocol::Colour;

use super::{Scene, View, board::Board};
use crate::{
    game::blokus::{Blokus, Placement, Position, Rules},
    ui::window::widgets::Tiles,
};

/// Each digit is a colour, in turn order.
const MARK: [&[u8; 5]; 5] = [b"00.11", b"0...1", b".....", b"3...2", b"33.22"];

fn mark_at(x: usize, y: usize) -> Option<Colour> {
    Colour::ALL.get(usize::from(MARK.get(y)?.get(x)?.checked_sub(b'0')?)).copied()
}

pub fn logo(painter: &Painter, area: Rect) {
    let step = area.width() / MARK.len() as f32;
    for (x, y) in (0..MARK.len()).flat_map(|x| (0..MARK.len()).map(move |y| (x, y))) {
        let square =
            Rect::from_min_size(area.min + vec2(x as f32, y as f32) * step, Vec2::splat(step));
        mark_at(x, y).into_iter().for_each(|colour| Tiles::new(colour).paint(painter, [square]));
    }
}

/// A game in full swing, in which every colour heads for the middle.
pub fn showpiece(ui: &Ui, area: Rect) {
    static GAME: LazyLock<Blokus> = LazyLock::new(|| {
        let mut game = Blokus::new(Rules::default());
        while let Some(seat) = game.position().turn().filter(|_| game.lines().len() < 40) {
            // The aim wanders, so that the four do not mirror each other.
            let ply = game.lines().len() as u8;
            let (x, y) = (6 + ply * 3 % 8, 6 + ply * 5 % 7);
            let appeal = |it: &Placement| {
                let distance =
                    it.squares().map(|square| square.x().abs_diff(x) + square.y().abs_diff(y));
                (it.piece().size(), std::cmp::Reverse(distance.min()))
            };
            let best = game.position().placements(seat).into_iter().max_by_key(appeal);
            if best.is_none_or(|best| game.place(best.code()).is_err()) {
                break;
            }
        }
        game
    });
    backdrop(ui, area, GAME.position(), &Colour::ALL);
}

/// A board that is only to be looked at.
pub fn backdrop(ui: &Ui, area: Rect, position: &Position, colours: &[Colour]) {
    let scene = Scene { position, lines: &[], colours, view: View::default(), numbered: false };
    Board::bare(ui, area, scene).paint();
}
