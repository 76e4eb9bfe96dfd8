//! Handling pieces with the buttons under the tray, and with the keys that are written on them.

use egui::{Key, Rect, Ui, vec2};

use crate::{
    game::blokus::{Cell, Orientation, Tiling},
    i18n::msg,
    ui::window::widgets::{Button, Icon, pressed, row, within},
};

const ROW: f32 = 34.0;
const SEAM: f32 = 6.0;
pub const HEIGHT: f32 = 3.0 * ROW + 2.0 * SEAM;

pub enum Control {
    Turn(Orientation),
    Shift(Cell),
    NextPlace { backwards: bool },
    NextPiece { backwards: bool },
    Place,
    PutBack,
}

/// Shows the buttons, and returns what was asked for by them or by key.
pub fn show(
    ui: &mut Ui,
    area: Rect,
    tiling: Tiling,
    holding: bool,
    can_place: bool,
) -> Option<Control> {
    let typed = holding.then(|| typed(ui)).flatten();
    let rows = [
        [
            (
                Button::new(msg!("window-rotate")).icon(Icon::Anticlockwise).key(Key::E),
                Control::Turn(tiling.anticlockwise()),
            ),
            (
                Button::new(msg!("window-rotate")).icon(Icon::Clockwise).key(Key::R),
                Control::Turn(tiling.clockwise()),
            ),
        ],
        [
            (
                Button::new(msg!("window-flip")).icon(Icon::FlipAcross).key(Key::F),
                Control::Turn(Orientation::MIRROR_LEFT_RIGHT),
            ),
            (
                Button::new(msg!("window-flip")).icon(Icon::FlipOver).key(Key::V),
                Control::Turn(Orientation::MIRROR_UP_DOWN),
            ),
        ],
        [
            (
                Button::new(msg!("window-next-place")).key(Key::Space),
                Control::NextPlace { backwards: false },
            ),
            (Button::new(msg!("window-place")).key(Key::Enter).primary(), Control::Place),
        ],
    ];
    let mut asked = typed;
    within(ui, area, |ui| {
        ui.spacing_mut().item_spacing = vec2(SEAM, SEAM);
        for buttons in rows {
            row(ui, ROW, |ui| {
                for (button, control) in buttons {
                    let enabled =
                        if matches!(control, Control::Place) { can_place } else { holding };
                    if button.size((area.width() - SEAM) / 2.0, ROW).enabled(enabled).show(ui) {
                        asked = Some(control);
                    }
                }
            });
        }
    });
    asked
}

/// The keys for a held piece that no enabled button may be there to take.
fn typed(ui: &Ui) -> Option<Control> {
    let keys = [
        (Key::ArrowLeft, Control::Shift((-1, 0))),
        (Key::ArrowRight, Control::Shift((1, 0))),
        (Key::ArrowUp, Control::Shift((0, -1))),
        (Key::ArrowDown, Control::Shift((0, 1))),
        (Key::Enter, Control::Place),
        (Key::Escape, Control::PutBack),
    ];
    let simple = keys.into_iter().find_map(|(key, control)| pressed(ui, key).map(|_| control));
    simple.or_else(|| pressed(ui, Key::Space).map(|backwards| Control::NextPlace { backwards }))
}
