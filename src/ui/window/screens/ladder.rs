//! The computer's levels, with the results against each.

use egui::{Ui, vec2};
use yosumi_protocol::Level;

use super::play_computer;
use crate::{
    game::blokus::Variant,
    i18n::{Message, level_entry, msg},
    learn::Ladder,
    present::{ladder, rules},
    store::load_ladder,
    ui::window::{
        app_state::{AppState, Screen},
        blokus::paint_star,
        theme::GAP,
        widgets::{Button, Text, card, choice_rows, row},
    },
};

const IN_A_ROW: u8 = 3;
const ENTRY_HEIGHT: f32 = 60.0;

pub struct LadderScreen {
    ladder: Ladder,
    /// Why its file cannot be read.
    trouble: Option<Message>,
}

impl LadderScreen {
    pub fn new(app: &AppState) -> Self {
        let loaded = load_ladder(&app.context.data);
        Self { trouble: loaded.clone().err(), ladder: loaded.unwrap_or_default() }
    }

    /// Returns the level that was pressed.
    fn levels(&self, ui: &mut Ui) -> Option<Level> {
        let width = (ui.available_width() + GAP) / f32::from(IN_A_ROW) - GAP;
        let mut chosen = None;
        for levels in Vec::from_iter(Level::RANGE.map(Level)).chunks(IN_A_ROW.into()) {
            row(ui, ENTRY_HEIGHT, |ui| {
                for &level in levels {
                    let tally = self.ladder.tally(level);
                    let button = Button::new(level_entry(level)).detail(ladder::results(tally));
                    let button = button.size(width, ENTRY_HEIGHT);
                    if button.selected(level == self.ladder.level).show(ui) {
                        chosen = Some(level);
                    }
                    if ladder::has_star(tally) {
                        let corner = ui.cursor().left_top() - vec2(GAP, 0.0);
                        paint_star(ui.painter(), corner + vec2(-46.0, 20.0), 11.0);
                    }
                }
            });
        }
        chosen
    }
}

impl Screen for LadderScreen {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        let mut page = app.page(ui, msg!("ladder-title"));
        let chosen = page.body(ui, |ui| {
            let chosen = card(ui, |ui| {
                self.trouble
                    .clone()
                    .map_or(Text::aside(msg!("ladder-about")), Text::fault)
                    .show(ui);
                self.levels(ui)
            });
            let variants = Variant::ALL.iter().map(|&it| (it, rules::variant(it))).collect();
            card(ui, |ui| {
                choice_rows(ui, msg!("form-variant"), &mut self.ladder.variant, variants)
            });
            chosen
        });
        let next = Button::new(ladder::play(self.ladder.level)).focused_first();
        let next = page.foot(ui, None, next).then_some(self.ladder.level);
        if let Some(level) = chosen.or(next) {
            play_computer(app, self.ladder.rules(), level);
        }
    }
}
