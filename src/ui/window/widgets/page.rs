//! Arranging a screen.

use egui::{Align, Align2, Frame, Id, Key, Layout, Rect, ScrollArea, Ui, UiBuilder, vec2};
use yosumi_protocol::Colour;

use super::{Button, Icon, Text, Tiles};
use crate::{
    i18n::{Message, msg},
    ui::window::theme,
};

/// Lays things out from the top of an area, apart from the surrounding layout.
pub fn within<T>(ui: &mut Ui, area: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    contents(
        &mut ui.new_child(UiBuilder::new().max_rect(area).layout(Layout::top_down(Align::Min))),
    )
}

/// A row of the full width, its contents centred on one line.
pub fn row<T>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
    let builder = UiBuilder::new().id_salt(place_in(ui, area)).max_rect(area);
    contents(&mut ui.new_child(builder.layout(Layout::left_to_right(Align::Center))))
}

/// The rest of a row, filled from its right end.
pub fn from_the_right(ui: &mut Ui) -> Ui {
    let rest = UiBuilder::new().max_rect(ui.available_rect_before_wrap());
    ui.new_child(rest.layout(Layout::right_to_left(Align::Center)))
}

/// Tells a thing from its neighbours, however far they are scrolled.
pub(super) fn place_in(ui: &Ui, area: Rect) -> (i32, i32) {
    let offset = (area.min - ui.max_rect().min).round();
    (offset.x as i32, offset.y as i32)
}

/// A panel around its contents.
pub fn card<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(theme::PANEL).corner_radius(theme::PANEL_ROUND);
    let shown = frame.inner_margin(theme::MARGIN).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.inner
}

/// Paints a panel over an area, and returns its inside.
pub fn panel(ui: &Ui, area: Rect) -> Rect {
    ui.painter().rect_filled(area, theme::PANEL_ROUND, theme::PANEL);
    area.shrink(10.0)
}

/// A length that is known only after the layout that needs it, and so comes from the pass before.
#[derive(Debug, Clone, Copy, Hash)]
pub enum Measured {
    ScreenHeight,
    BarButtonsWidth,
}

impl Measured {
    pub fn last(self, ui: &Ui) -> f32 {
        ui.data(|data| data.get_temp(Id::unique(self))).unwrap_or(0.0)
    }

    /// A change asks for another pass, or a window at rest would go on showing the stale layout.
    pub fn note(self, ui: &Ui, length: f32) {
        if (self.last(ui) - length).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(Id::unique(self), length));
            ui.ctx().request_repaint();
        }
    }
}

/// A centred column: a heading with the way back, a body that scrolls if it must, and a foot.
pub struct Page {
    pub wants_back: bool,
    head: Rect,
    body: Rect,
    foot: Rect,
}

impl Page {
    const WIDTH: f32 = 720.0;
    /// Most pages are within this, so their headings are all in one place.
    const HEIGHT: f32 = 540.0;
    const BAR: f32 = 46.0;

    pub fn new(ui: &mut Ui, title: Message) -> Self {
        let screen = ui.available_rect_before_wrap().shrink(theme::MARGIN);
        let largest = vec2(Self::WIDTH, Self::HEIGHT.max(Measured::ScreenHeight.last(ui)));
        let column = Rect::from_center_size(screen.center(), screen.size().min(largest));
        paint_corners(ui, column);
        let (head, rest) = column.split_top_bottom_at_y(column.top() + Self::BAR);
        let (body, foot) = rest.split_top_bottom_at_y(column.bottom() - Self::BAR);
        let between_buttons = head.shrink2(vec2(150.0, 0.0));
        Text::bold(title, theme::TITLE).line(ui, between_buttons, Align2::CENTER_CENTER);
        let back = Button::new(msg!("window-back")).icon(Icon::Left).key(Key::Escape).quiet();
        let wants_back = within(ui, head, |ui| row(ui, Self::BAR, |ui| back.show(ui)));
        Self { wants_back, head, body: body.shrink2(vec2(0.0, theme::GAP)), foot }
    }

    /// A button at the right of the heading. Returns whether it was pressed.
    pub fn corner(&self, ui: &mut Ui, button: Button) -> bool {
        button.show(&mut within(ui, self.head, from_the_right))
    }

    pub fn body<T>(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
        let shown = within(ui, self.body, |ui| ScrollArea::vertical().show(ui, contents));
        Measured::ScreenHeight
            .note(ui, shown.content_size.y + 2.0 * (Self::BAR + theme::GAP) + 4.0);
        // The foot follows a short body, so that the two read as one.
        let spare = (self.body.height() - shown.content_size.y - 4.0).max(0.0);
        self.foot = self.foot.translate(vec2(0.0, -spare));
        shown.inner
    }

    /// The page's main button, with a remark beside it. Returns whether it was pressed.
    pub fn foot(&self, ui: &mut Ui, remark: Option<Text>, button: Button) -> bool {
        let (left, right) = self.foot.split_left_right_at_x(self.foot.right() - 280.0);
        if let Some(remark) = remark {
            remark.rows(3).put(ui, left.shrink2(vec2(theme::MARGIN, 0.0)), Align2::LEFT_CENTER);
        }
        within(ui, right, |ui| button.primary().size(f32::INFINITY, Self::BAR).show(ui))
    }
}

/// A piece in each of the four corners, where the page leaves room for them.
fn paint_corners(ui: &Ui, column: Rect) {
    const STEP: f32 = 30.0;
    let screen = ui.max_rect();
    if column.left() - screen.left() < 3.5 * STEP {
        return;
    }
    let corners =
        [screen.left_top(), screen.right_top(), screen.right_bottom(), screen.left_bottom()];
    for (corner, colour) in corners.into_iter().zip(Colour::ALL) {
        let inwards = screen.center() - corner;
        let step = vec2(STEP.copysign(inwards.x), STEP.copysign(inwards.y));
        let cells =
            [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(2.0, 0.0), vec2(0.0, 1.0), vec2(0.0, 2.0)];
        let squares =
            cells.map(|cell| Rect::from_two_pos(corner + cell * step, corner + cell * step + step));
        Tiles::new(colour).paint(ui.painter(), squares);
    }
}
