//! The board, the tray and the piece in hand, together.

use egui::{Align2, Id, Key, LayerId, Mesh, Order, Rect, Ui};
use yosumi_protocol::Seat;

use super::{
    board::{Board, Scene},
    controls::{self, Control},
    handling::{Grip, Held},
    pieces,
    pointer::{Dropped, Pointer, Reach},
    tray::{mark_corners, paint_tray, tray_and_buttons},
};
use crate::{
    game::blokus::{Code, Illegal, Placement, Position, Rule, Square},
    i18n::msg,
    store::WindowOptions,
    ui::window::{
        shell::trace,
        theme,
        widgets::{Fade, Text, Tiles, has_input, pressed},
    },
};

const LANDING_SECONDS: f32 = 0.25;
const CUE_SECONDS: f32 = 0.5;

/// What the person may do with a seat's pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Look,
    /// Try pieces out and leave one ready, while it is another's turn.
    Prepare,
    Place,
    /// Put them on any empty squares, to set a position up.
    Arrange,
}

pub struct Areas {
    pub board: Rect,
    /// For two lines of text on what to do next, or why a piece cannot go there.
    pub advice: Rect,
    /// The tray and its buttons. Without it the pieces can only be looked at.
    pub tray: Option<Rect>,
}

#[derive(Default)]
pub struct Workbench {
    pub(super) held: Option<Held>,
    /// What `hold` was given, until the next `show` takes it up.
    offered: Option<Code>,
    pointer: Pointer,
    /// Whether the tray has had its buttons. It keeps their room, so that the pieces stay put.
    has_buttons: bool,
    /// What was last handled, and its legal placements.
    known: Option<(Position, Seat)>,
    legal: Vec<Placement>,
    latest: Option<Option<Placement>>,
    on_turn: Option<(Seat, usize)>,
    landing: Fade,
    cue: Fade,
    refusal: Fade,
}

impl Workbench {
    /// Returns a legal placement when the person makes one. The piece stays in hand until a scene
    /// shows it played, so nothing is lost if it is refused after all.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        areas: &Areas,
        scene: Scene,
        hand: (Seat, Access),
        options: &WindowOptions,
    ) -> Option<Code> {
        let board = Board::new(ui, areas.board, scene);
        self.show_on(ui, areas, &board, hand, options)
    }

    pub(super) fn show_on(
        &mut self,
        ui: &mut Ui,
        areas: &Areas,
        board: &Board,
        (seat, access): (Seat, Access),
        options: &WindowOptions,
    ) -> Option<Code> {
        let scene = board.scene;
        self.paint_board(ui, board, (seat, access), options);
        self.has_buttons |= access != Access::Look;
        let (tray, buttons) = tray_and_buttons(ui, areas.tray?, self.has_buttons);
        let slots = pieces::slots(scene.position.rules().variant, tray, ui.pixels_per_point());
        let is_arranging = access == Access::Arrange;
        let reach = Reach { board, tray, slots: &slots, seat, is_arranging };
        if access == Access::Look {
            paint_tray(ui, &reach, None, None);
            if self.has_buttons {
                controls::show(ui, buttons, board.grid.tiling(), false, false);
            }
            return None;
        }
        self.catch_up(scene.position, seat);
        if options.mark_corners && !is_arranging {
            mark_corners(board, seat, &self.legal);
        }
        let chosen = self.handle(ui, &reach, buttons, access, options);
        paint_tray(ui, &reach, Some(reach.placeable()), self.held);
        self.paint_held(ui, &reach, buttons);
        self.advice(&reach, access).fit(ui, areas.advice, Align2::CENTER_CENTER);
        self.refusal.flash(ui, areas.advice);
        chosen
    }

    /// Lays a piece on the board as the held one, to be confirmed, moved or put back.
    pub fn hold(&mut self, code: Code) {
        self.offered = Some(code);
    }

    pub fn put_back(&mut self) {
        (self.held, self.offered) = (None, None);
    }

    pub(super) fn catch_up(&mut self, position: &Position, seat: Seat) {
        if self.known != Some((*position, seat)) {
            // In Junior the hand may still have the twin of the piece that was played.
            let before = self.known.filter(|known| known.1 == seat).map(|it| it.0.hand(seat));
            let is_kept = |piece| {
                before
                    .is_some_and(|it| position.hand(seat).copies(piece) >= it.copies(piece).max(1))
            };
            self.held = self.held.filter(|held| is_kept(held.piece));
            self.legal = position.placements(seat);
            self.known = Some((*position, seat));
        }
        self.held = self.offered.take().map(Held::parked).or(self.held);
    }

    /// Where the held piece would land, and what the rules say to that.
    fn verdict(&self, reach: &Reach) -> Option<(Code, Result<Placement, Illegal>)> {
        let code = self.held?.code(&reach.board.grid)?;
        Some((code, reach.check(code)))
    }

    pub(super) fn handle(
        &mut self,
        ui: &mut Ui,
        reach: &Reach,
        buttons: Rect,
        access: Access,
        options: &WindowOptions,
    ) -> Option<Code> {
        let dropped =
            has_input(ui).then(|| self.pointer.handle(ui, reach, &mut self.held)).flatten();
        let is_ready =
            access != Access::Prepare && self.verdict(reach).is_some_and(|(_, it)| it.is_ok());
        let control =
            controls::show(ui, buttons, reach.board.grid.tiling(), self.held.is_some(), is_ready);
        let control =
            control.or(pressed(ui, Key::Tab).map(|backwards| Control::NextPiece { backwards }));
        let Dropped { confirmed, was_following } = match control {
            Some(Control::Place) => Dropped { confirmed: true, was_following: false },
            Some(control) => return self.obey(&control, reach).and(None),
            None => dropped?,
        };
        let (code, verdict) = self.verdict(reach)?;
        if verdict.is_err() {
            self.refusal.start(ui, options);
            self.held
                .iter_mut()
                .filter(|_| was_following)
                .for_each(|held| held.grip = Grip::Following);
        }
        (is_ready && (confirmed || !options.confirm_placement)).then_some(code)
    }

    fn obey(&mut self, control: &Control, reach: &Reach) -> Option<()> {
        let grid = &reach.board.grid;
        match *control {
            Control::Turn(how) => self.held.as_mut()?.turn(how, grid),
            Control::Shift(direction) => self.held.as_mut()?.shift(direction, grid),
            Control::NextPlace { backwards } => {
                self.held.as_mut()?.step(&self.legal, backwards, grid)
            }
            Control::NextPiece { backwards } => {
                let placeable = reach.placeable();
                self.held = Held::next(self.held, placeable, backwards, grid);
                let held = self.held.as_mut();
                let held = held.filter(|held| held.aim.is_none() && held.grip == Grip::Parked)?;
                held.step(&self.legal, false, grid);
            }
            Control::PutBack => self.put_back(),
            Control::Place => {}
        }
        Some(())
    }

    pub(super) fn paint_board(
        &mut self,
        ui: &Ui,
        board: &Board,
        (seat, access): (Seat, Access),
        options: &WindowOptions,
    ) {
        board.paint();
        board.annotate();
        let latest = board.scene.placed().next();
        let placement = latest.map(|(_, placement)| placement);
        if self.latest.replace(placement).is_some_and(|before| before != placement) {
            self.landing.start(ui, options);
        }
        if let Some(((line, placement), left)) = latest.zip(self.landing.left(ui, LANDING_SECONDS))
        {
            board.paint_landing(line.seat, placement, left);
        }
        if access == Access::Place {
            let turn = (seat, board.scene.lines.len());
            if self.on_turn.replace(turn) != Some(turn) {
                self.cue.start(ui, options);
            }
            board.glow(seat, self.cue.left(ui, CUE_SECONDS).unwrap_or(0.0));
        }
    }

    pub(super) fn paint_held(&self, ui: &Ui, reach: &Reach, buttons: Rect) {
        let (board, Some(held)) = (reach.board, self.held) else { return };
        if let Some((code, verdict)) = self.verdict(reach) {
            trace::spot(ui, "ghost", code, board.grid.outline(code.reference()).bounds());
            board.paint_ghost(reach.seat, code.cells(), verdict.is_ok());
            let Err(Illegal { rule, squares }) = verdict else { return };
            squares.iter().for_each(|&it| {
                trace::spot(ui, "fault", it, board.grid.outline(it.cell()).bounds())
            });
            let cells = squares.into_iter().map(Square::cell);
            match rule {
                Rule::MissesStart => board.point_out(cells),
                // No square is more at fault than another, and the ghost's own edge says so.
                Rule::NoCornerContact => {}
                _ => board.cross_out(cells),
            }
        } else if let Some(at) =
            ui.ctx().pointer_latest_pos().filter(|_| held.grip != Grip::Parked && has_input(ui))
        {
            // Over the buttons it waits above them, where its turning can be seen.
            let at = if buttons.contains(at) {
                buttons.center_top() - egui::vec2(0.0, 2.7 * board.grid.pen.cell_size())
            } else {
                at
            };
            let seen = held.orientation.then(board.grid.forth);
            let cells = || pieces::by_reference(held.piece, seen, at, board.grid.pen.step);
            let painter =
                ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::unique("held piece")));
            let (mut shadow, pixel) = (Mesh::default(), 1.0 / ui.pixels_per_point());
            cells().for_each(|it| it.inset(-3.0).fill_flat(&mut shadow, theme::WELL, pixel));
            painter.add(shadow);
            Tiles::new(board.scene.colour(reach.seat)).paint(&painter, cells());
        }
    }

    fn advice(&self, reach: &Reach, access: Access) -> Text {
        let is_parked = self.held.is_some_and(|held| held.grip == Grip::Parked);
        let fits_nowhere = self.held.is_some_and(|held| !reach.placeable().contains(held.piece));
        let (message, colour) = match (self.verdict(reach), access) {
            (Some((_, Err(illegal))), _) => (illegal.message(), theme::BAD),
            (Some(_), Access::Prepare) => (msg!("window-advice-prepared"), theme::GOOD),
            (Some(_), _) if is_parked => (msg!("window-advice-confirm"), theme::GOOD),
            (Some(_), _) => (msg!("window-advice-fits"), theme::GOOD),
            (None, _) if fits_nowhere => (msg!("window-advice-nowhere"), theme::BAD),
            (None, _) if self.held.is_some() => (msg!("window-advice-turn"), theme::MUTED),
            (None, Access::Prepare) => (msg!("window-advice-prepare"), theme::MUTED),
            (None, Access::Arrange) => (msg!("set-up-advice"), theme::MUTED),
            (None, _) => (msg!("window-advice-pick"), theme::MUTED),
        };
        Text::aside(message).colour(colour)
    }
}
