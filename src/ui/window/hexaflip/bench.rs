//! Choosing a tile from the hand and putting it on the board, by mouse or by keyboard.

use egui::{Align2, Event, Id, Key, LayerId, Order, Rect, Ui};
use yosumi_protocol::Player;

use super::{
    board::{Grid, Scene},
    comb::{Comb, pointer},
    face::{Face, Hexagon, portrait},
};
use crate::{
    game::hexaflip::{Cell, HexaFlip, Illegal, Move, Tile},
    i18n::{Message, msg},
    store::WindowOptions,
    ui::window::{
        theme::{self, GAP},
        widgets::{Fade, MoveList, Text, has_input, panel, pressed},
    },
};

pub struct Areas {
    pub grid: Grid,
    /// For two lines of text on what to do next, or why a tile cannot go there.
    pub advice: Rect,
    pub hand: Rect,
}

/// Whose hand is shown, and whether a tile of it may be placed now.
#[derive(Clone, Copy)]
pub struct Turn {
    pub player: Player,
    pub may_place: bool,
}

/// What says where the chosen tile would go.
#[derive(Default, Clone, Copy, PartialEq)]
enum Aim {
    #[default]
    Pointer,
    /// A number, which need not be a cell's.
    Typed(u8),
    /// It lies there until it is confirmed.
    Parked(Cell),
}

#[derive(Default)]
pub struct Bench {
    /// A place in the hand.
    chosen: Option<usize>,
    aim: Aim,
    /// Whether the mouse button that chose the tile is still down.
    is_dragging: bool,
    /// It is told until the next try.
    refusal: Option<Message>,
    flash: Fade,
}

impl Bench {
    /// Returns a legal move when the person makes one. The tile stays chosen until a scene shows
    /// it played, so nothing is lost if it is refused after all.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        areas: &Areas,
        scene: Scene,
        turn: Turn,
        moves: &mut MoveList,
        options: &WindowOptions,
    ) -> Option<Move> {
        let (inside, slots) = (panel(ui, areas.hand), scene.game.slots(turn.player));
        let backs = vec![None; scene.game.tiles_left(turn.player)];
        let comb = Comb::new(inside, slots.as_ref().unwrap_or(&backs));
        let (above, colour) = (areas.hand.with_max_y(comb.area.top()), scene.colour(turn.player));
        let looks_back = moves.looking_at.is_some();
        if looks_back || self.chosen.is_some() && comb.tile(self.chosen).is_none() {
            *self = Self::default();
        }
        if slots.is_none() {
            comb.paint_backs(ui, colour);
            moves.show(ui, above, scene.game.lines(), scene.colours);
            return None;
        }
        let hovered = pointer(ui).and_then(|at| areas.grid.cell_at(at)).filter(|_| !looks_back);
        let tried = self.take_keys(ui, &comb, hovered);
        let tried = tried.or_else(|| self.take_pointer(ui, &comb, hovered, turn, options));
        let tile = comb.tile(self.chosen);
        let played = tried.and_then(|number| self.try_cell(ui, scene, tile, number, options));

        comb.paint(ui, colour, self.chosen);
        match tile.or(comb.tile(comb.hovered(ui))) {
            Some(tile) => portrait(ui, above.shrink(GAP), tile, Some(colour)),
            None => moves.show(ui, above, scene.game.lines(), scene.colours),
        }
        if looks_back {
            // Taking a tile up returns to the game.
            moves.looking_at.take_if(|_| tile.is_some());
            return None;
        }
        let cell = self.aimed_at(hovered).and_then(Cell::new);
        let free = cell.filter(|&cell| scene.game.board().get(cell).is_none());
        let ghost = tile.zip(free).map(|(tile, cell)| Move { cell, values: tile.values() });
        match (ghost, tile.zip(pointer(ui))) {
            (Some(ghost), _) => areas.grid.paint_ghost(ui, scene, turn.player, ghost),
            (None, Some((tile, centre))) if self.is_dragging && !comb.area.contains(centre) => {
                let above_all =
                    ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::unique("held")));
                let at = Hexagon { centre, radius: 40.0 };
                at.scaled(1.08).fill(&above_all, theme::WELL);
                Face::owned(tile.values(), colour).paint(&above_all, at);
            }
            _ => {}
        }
        if turn.may_place {
            areas.grid.glow(ui, colour);
        }
        self.advice(scene, turn, ghost).fit(ui, areas.advice, Align2::CENTER_CENTER);
        self.flash.flash(ui, areas.advice);
        played.filter(|_| turn.may_place)
    }

    /// Lays a move on the board, ready to be confirmed.
    pub fn hold(&mut self, game: &HexaFlip, player: Player, played: Move) {
        let is_it = |slot: &Option<Tile>| slot.map(Tile::values) == Some(played.values);
        let chosen = game.slots(player).and_then(|slots| slots.iter().position(is_it));
        *self = Self { chosen, aim: Aim::Parked(played.cell), ..Self::default() };
    }

    fn aimed_at(&self, hovered: Option<Cell>) -> Option<u8> {
        match self.aim {
            Aim::Pointer => hovered.map(Cell::number),
            Aim::Typed(number) => Some(number),
            Aim::Parked(cell) => Some(cell.number()),
        }
    }

    /// Returns the number of the cell that Enter was pressed for.
    fn take_keys(&mut self, ui: &Ui, comb: &Comb, hovered: Option<Cell>) -> Option<u8> {
        for digit in digits(ui) {
            let before = if let Aim::Typed(tens @ ..10) = self.aim { tens } else { 0 };
            (self.aim, self.refusal) = (Aim::Typed(10 * before + digit), None);
        }
        if let Some(slot) = comb.stepped(ui, self.chosen) {
            (self.chosen, self.refusal) = (Some(slot), None);
        }
        if pressed(ui, Key::Backspace).is_some() {
            self.aim = match self.aim {
                Aim::Typed(two @ 10..) => Aim::Typed(two / 10),
                _ => Aim::Pointer,
            };
        }
        let is_busy = self.chosen.is_some() || self.aim != Aim::Pointer;
        if is_busy && pressed(ui, Key::Escape).is_some() {
            *self = Self::default();
        }
        pressed(ui, Key::Enter).and(self.aimed_at(hovered))
    }

    /// Returns the number of the cell that the tile was put on for good.
    fn take_pointer(
        &mut self,
        ui: &Ui,
        comb: &Comb,
        hovered: Option<Cell>,
        turn: Turn,
        options: &WindowOptions,
    ) -> Option<u8> {
        if let Some(slot) = comb.pressed(ui) {
            *self = Self { chosen: Some(slot), is_dragging: true, ..Self::default() };
        }
        let mouse = ui.input(|input| input.pointer.clone());
        let was_dragging = self.is_dragging;
        self.is_dragging &= mouse.primary_down();
        if self.aim == Aim::Pointer && mouse.delta().length() > 8.0 {
            self.refusal = None;
        }
        let is_dropped = mouse.primary_clicked() || was_dragging && mouse.primary_released();
        let cell = hovered.filter(|_| is_dropped)?;
        let is_confirmed = std::mem::replace(&mut self.aim, Aim::Parked(cell)) == Aim::Parked(cell);
        self.refusal = None;
        let waits = turn.may_place && options.confirm_placement && !is_confirmed;
        (!waits || self.chosen.is_none()).then_some(cell.number())
    }

    fn try_cell(
        &mut self,
        ui: &Ui,
        scene: Scene,
        tile: Option<Tile>,
        number: u8,
        options: &WindowOptions,
    ) -> Option<Move> {
        let refusal = match (Cell::new(number), tile) {
            (None, _) => Illegal::NoSuchCell.message(),
            (Some(cell), _) if scene.game.board().get(cell).is_some() => {
                Illegal::CellTaken(cell).message()
            }
            (Some(_), None) => msg!("window-hand-first"),
            (Some(cell), Some(tile)) => {
                self.aim = Aim::Parked(cell);
                return Some(Move { cell, values: tile.values() });
            }
        };
        (self.aim, self.refusal) = (Aim::Pointer, Some(refusal));
        self.flash.start(ui, options);
        None
    }

    fn advice(&self, scene: Scene, turn: Turn, ghost: Option<Move>) -> Text {
        let effect = ghost.map(|ghost| {
            let count = scene.game.board().flips(turn.player, ghost).count();
            msg!("window-cell-flips", cell = ghost.cell.number(), count = count)
        });
        let (message, ink) = match (&self.refusal, effect, self.aim) {
            (Some(refusal), ..) => (refusal.clone(), theme::BAD),
            (_, Some(effect), Aim::Pointer) => (effect, theme::GOOD),
            (_, Some(effect), _) if turn.may_place => {
                (msg!("window-cell-confirm", effect = effect), theme::GOOD)
            }
            (_, Some(effect), _) => (msg!("window-cell-prepared", effect = effect), theme::GOOD),
            (_, None, Aim::Typed(number)) => {
                (msg!("window-cell-typed", cell = number), theme::TEXT)
            }
            (_, None, Aim::Parked(cell)) => (Illegal::CellTaken(cell).message(), theme::BAD),
            _ if self.chosen.is_some() => (msg!("window-cell-choose"), theme::MUTED),
            _ if turn.may_place => (msg!("window-hand-advice"), theme::MUTED),
            _ => (msg!("window-hand-prepare"), theme::MUTED),
        };
        Text::aside(message).colour(ink)
    }
}

/// As text, since some keyboards need Shift for them.
fn digits(ui: &Ui) -> Vec<u8> {
    let digit =
        |event: &Event| if let Event::Text(text) = event { text.parse::<u8>().ok() } else { None };
    let is_free = has_input(ui);
    ui.input(|input| {
        input.events.iter().filter_map(digit).filter(|&it| is_free && it < 10).collect()
    })
}
