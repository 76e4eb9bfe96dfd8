//! The editor while a position is being set up. The record changes only when that is done.

use egui::{Align2, Key, Rect, Ui, vec2};
use yosumi_protocol::{Colour, Seat};

use super::{
    Study, bar,
    command::Command,
    plan::{self, Plan, Tab},
    players,
};
use crate::{
    game::blokus::SetUp,
    i18n::{Message, msg},
    present::edit::Edit,
    ui::window::{
        app_state::AppState,
        blokus::{Areas, Scene},
        theme::{self, CONTROL_HEIGHT, GAP},
        widgets::{Button, Text, from_the_right, key_cap, panel, pressed, row, within},
    },
};

pub struct Arranger {
    pub set_up: SetUp,
    /// Whose pieces are in the tray.
    seat: Seat,
}

impl Arranger {
    pub fn new(set_up: SetUp) -> Self {
        Self { seat: set_up.turn(), set_up }
    }

    fn choose_seats(&mut self, ui: &mut Ui, area: Rect, colours: &[Colour]) {
        let inside = panel(ui, area);
        within(ui, inside, |ui| {
            self.seat = seat_row(ui, msg!("set-up-pieces"), Key::C, self.seat, colours);
            let turn = seat_row(ui, msg!("set-up-turn"), Key::T, self.set_up.turn(), colours);
            if turn != self.set_up.turn() {
                self.set_up.set_turn(turn);
            }
        });
    }
}

impl Study {
    pub(super) fn show_arranger(&mut self, ui: &mut Ui, app: &AppState) -> Option<Command> {
        let (arranger, record) = (self.arranger.as_mut()?, self.document.editor.record());
        let screen = ui.max_rect().shrink2(vec2(plan::EDGE, GAP));
        let (top, rest) = screen.split_top_bottom_at_y(screen.top() + bar::HEIGHT);
        let plan =
            Plan::new(rest.with_min_y(rest.top() + GAP), record.rules().variant, Tab::Pieces);
        let (colours, (tray, tools)) = (&record.colours(), plan.parts.tray.zip(plan.parts.tools)?);

        let choices = plan.tabs.with_max_y(plan.tabs.top() + 2.0 * CONTROL_HEIGHT + 4.0 * GAP);
        arranger.choose_seats(ui, choices, colours);
        let clear = Button::new(msg!("set-up-clear")).size(tools.width(), tools.height());
        let has_pieces = arranger.set_up.position().pieces().next().is_some();
        if within(ui, tools, |ui| clear.enabled(has_pieces).show(ui)) {
            arranger.set_up.clear();
        }

        let position = &{ *arranger.set_up.position() };
        let scene = Scene { position, lines: &[], colours, view: self.view, numbered: false };
        plan.parts.players.into_iter().for_each(|area| players::cards(ui, area, record, scene));
        let tray = Some(tray.with_min_y(choices.bottom() + GAP));
        let areas = Areas { board: plan.board, advice: plan.advice, tray };
        let hand = (arranger.seat, &mut arranger.set_up);
        self.workbench.arrange(ui, &areas, scene, hand, &app.context.settings.window);

        let is_kept = show_head(ui, top)?;
        let set_up = Box::new(self.arranger.take()?.set_up);
        Some(Command::Edit(if is_kept { Edit::SetUp(set_up) } else { Edit::Cancel }))
    }
}

/// Returns whether to keep the position, once the person is done. Escape keeps it, because one
/// press too many after putting a piece back must lose nothing.
fn show_head(ui: &mut Ui, area: Rect) -> Option<bool> {
    let (first, second) = area.split_top_bottom_at_y(area.top() + bar::FIRST_LINE);
    Text::bold(msg!("set-up-begin"), theme::HEADING + 1.0).line(ui, first, Align2::LEFT_CENTER);
    Text::aside(msg!("set-up-about")).line(ui, second, Align2::LEFT_CENTER);
    let right = &mut within(ui, first, from_the_right);
    let done = Button::new(msg!("set-up-done")).primary().key(Key::Escape).show(right);
    (done | Button::cancel().show(right)).then_some(done)
}

/// A square of each seat's colour. The key goes on to the next.
fn seat_row(ui: &mut Ui, label: Message, key: Key, seat: Seat, colours: &[Colour]) -> Seat {
    let mut chosen = match pressed(ui, key) {
        Some(_) => Seat((seat.0 + 1) % colours.len() as u8),
        None => seat,
    };
    row(ui, CONTROL_HEIGHT, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let swatches = colours.len() as f32 * (CONTROL_HEIGHT + 4.0);
        let (_, words) = ui.allocate_space(vec2(ui.available_width() - swatches, CONTROL_HEIGHT));
        let end = Text::muted(label).put(ui, words, Align2::LEFT_CENTER).right_center();
        key_cap(ui, key.name(), Some(end + vec2(GAP, 0.0)), theme::MUTED);
        for (seat, &colour) in (0..).map(Seat).zip(colours) {
            let swatch = Button::swatch(colour).size(CONTROL_HEIGHT, CONTROL_HEIGHT);
            if swatch.selected(seat == chosen).show(ui) {
                chosen = seat;
                ui.ctx().request_repaint();
            }
        }
    });
    chosen
}
