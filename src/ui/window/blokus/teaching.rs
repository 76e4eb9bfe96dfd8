//! The lesson on the workbench: only its pieces are on offer, and its words are the advice.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::{
    Access, Areas, Scene, View, Workbench,
    board::Board,
    controls,
    handling::Grip,
    paint_star,
    pen::{Pen, rect_of},
    pieces::Slot,
    pointer::Reach,
    tray::paint_tray,
};
use crate::{
    game::blokus::{Cell, Code, Hand, Piece, Tiling},
    i18n::msg,
    learn::{Lesson, Picture},
    store::WindowOptions,
    ui::window::{
        shell::trace,
        theme::{self, GAP},
        widgets::{Icon, Text, Tiles, panel},
    },
};

const LARGEST_CELL: f32 = 30.0;
const BADGE_RADIUS: f32 = 13.0;

impl Workbench {
    /// In the place of `show`. Returns a placement that the rules allow, when one is made.
    pub fn teach(
        &mut self,
        ui: &mut Ui,
        areas: &Areas,
        lesson: &Lesson,
        options: &WindowOptions,
    ) -> Option<Code> {
        let (position, seat, lines) = (lesson.position(), Lesson::SEAT, lesson.lines());
        let (colours, view) = (&Lesson::COLOURS, View::default());
        let scene = Scene { position, lines, colours, view, numbered: false };
        let board = &Board::new(ui, areas.board, scene);
        let access = if areas.tray.is_some() { Access::Place } else { Access::Look };
        self.paint_board(ui, board, (seat, access), options);
        let inside = panel(ui, areas.tray?);
        let (tray, buttons) = inside.split_top_bottom_at_y(inside.bottom() - controls::HEIGHT);
        let slots = &slots(lesson.pieces(), tray);
        let reach = Reach { board, tray, slots, seat, is_arranging: false };
        self.catch_up(position, seat);
        if lesson.stars().is_empty() {
            let reached = lesson.answers().iter().flat_map(|it| it.squares()).collect();
            board.mark_corners(
                seat,
                (position.open_corners(seat) & reached).squares().map(|it| it.cell()),
            );
        }
        let chosen = self.handle(ui, &reach, buttons, access, options);
        paint_tray(ui, &reach, Some(reach.placeable()), self.held);
        self.paint_held(ui, &reach, buttons);
        // Over the held piece, so that it is plain which are covered.
        for square in lesson.stars().squares() {
            let centre = board.grid.outline(square.cell()).centre();
            paint_star(ui.painter(), centre, board.grid.pen.cell_size() * 0.34);
        }
        let tried = self.held.and_then(|held| held.code(&board.grid));
        let is_parked = self.held.is_some_and(|held| held.grip == Grip::Parked);
        let (advice, ink) = match tried.map(|code| lesson.judge(code)) {
            Some(Ok(_)) if is_parked => (msg!("window-advice-confirm"), theme::GOOD),
            Some(Ok(_)) => (msg!("lesson-window-fits"), theme::GOOD),
            Some(Err(advice)) => (advice, theme::CAUTION),
            None if self.held.is_some() => (msg!("lesson-window-handle"), theme::MUTED),
            None => (msg!("lesson-window-pick"), theme::MUTED),
        };
        Text::body(advice).colour(ink).rows(2).put(ui, areas.advice, Align2::CENTER_CENTER);
        chosen
    }
}

/// A few pieces side by side, larger than in a game.
fn slots(pieces: Hand, tray: Rect) -> Vec<Slot> {
    let size = |piece: Piece| {
        rect_of(piece.tiling().bounds(piece.cells(piece.flattest()))).size() + Vec2::splat(1.0)
    };
    let all =
        pieces.pieces().map(size).fold(Vec2::ZERO, |all, it| vec2(all.x + it.x, all.y.max(it.y)));
    let step = (tray.size() / all).min_elem().min(LARGEST_CELL).floor();
    let mut left = tray.left();
    let slot = |piece: Piece| {
        let width = tray.width() * size(piece).x / all.x;
        let area = tray.with_min_x(left).with_max_x(left + width);
        left += width;
        Slot { piece, orientation: piece.flattest(), area, step }
    };
    pieces.pieces().map(slot).collect()
}

/// At the left of the area, with a tick or a cross beside it.
pub fn paint_picture(ui: &Ui, area: Rect, picture: Picture) {
    let (painter, (columns, rows)) = (ui.painter(), Picture::SIZE);
    let step = (area.height() / rows as f32).floor();
    let pen = Pen { tiling: Tiling::Squares, origin: area.min.round(), step };
    for cell in (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y))) {
        painter.rect_filled(pen.outline(cell).bounds().shrink(0.5), 0, theme::RAISED);
    }
    let paint = |tiles: Tiles, cells: &[Cell]| {
        tiles.paint(painter, cells.iter().map(|&cell| pen.outline(cell)))
    };
    picture.placed().iter().for_each(|(colour, cells)| paint(Tiles::new(*colour), cells));
    let (name, icon, ink) = match picture.is_allowed() {
        true => ("picture-allowed", Icon::Tick, theme::GOOD),
        false => ("picture-refused", Icon::Cross, theme::BAD),
    };
    paint(Tiles::new(Lesson::COLOURS[0]).tinted(theme::TEXT, 0.22), &picture.tried());
    pen.border(painter, picture.tried().into_iter(), (2.0, ink).into());
    if let Some(start) = picture.start() {
        painter.circle_stroke(pen.outline(start).centre(), step * 0.32, (2.0, theme::TEXT));
    }
    let frame = Rect::from_min_size(pen.origin, vec2(columns as f32, rows as f32) * step);
    let badge = frame.right_center() + vec2(GAP + BADGE_RADIUS, 0.0);
    painter.circle_filled(badge, BADGE_RADIUS, ink);
    icon.paint(painter, badge, theme::WELL);
    trace::spot(ui, name, "", frame);
}
