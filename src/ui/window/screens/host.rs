//! The form for a new table.

use egui::Ui;
use yosumi_protocol::GameKind;

use super::begin;
use crate::{
    game::blokus::Blokus,
    i18n::msg,
    present::new_table::{Control, Field as Item, Row, TableForm},
    ui::{
        Start, new_table,
        window::{
            app_state::{AppState, Screen},
            widgets::{
                Button, Field, Text, card, choice, choice_rows, form_row, half_of_row, level_choice,
            },
        },
    },
};

/// In a lower window the rows close up.
const ROOMY_HEIGHT: f32 = 660.0;

pub struct HostForm(TableForm);

impl HostForm {
    pub fn new(app: &AppState, networked: bool, kind: GameKind, from: Option<Blokus>) -> Self {
        Self(new_table::form(&app.context, networked, kind, from))
    }

    /// Returns whether Enter was pressed in a field.
    fn fields(&mut self, ui: &mut Ui, rows: &[Row]) -> bool {
        if ui.ctx().content_rect().height() < ROOMY_HEIGHT {
            ui.spacing_mut().item_spacing.y = 4.0;
        }
        let mut entered = false;
        // The switch goes beside the name, since the smallest window has no room for another row.
        let mut rows = rows.to_vec();
        rows.sort_by_key(|row| !matches!(row.field, Item::Name | Item::Reach));
        let share_a_line = |first: &Row, second: &Row| {
            matches!(first.field, Item::Order | Item::Event) || second.field == Item::Reach
        };
        for line in rows.chunk_by(share_a_line) {
            let label = match line[0].field {
                Item::Order => msg!("window-order-and-hints"),
                Item::Event => msg!("window-for-record"),
                _ => line[0].label.clone(),
            };
            match line {
                [
                    Row {
                        field: Item::Variant, control: Control::Choice { options, chosen }, ..
                    },
                ] => {
                    let (mut chosen, options) = (*chosen, options.iter().cloned().enumerate());
                    if choice_rows(ui, label, &mut chosen, options.collect()) {
                        self.0.choose(Item::Variant, chosen);
                    }
                }
                _ => entered |= form_row(ui, label, |ui| self.controls(ui, line)),
            }
            let about = line[0].about.clone().filter(|_| line[0].field != Item::Venue);
            about.into_iter().for_each(|about| Text::aside(about).under_row(ui));
        }
        entered
    }

    /// One, or two side by side.
    fn controls(&mut self, ui: &mut Ui, line: &[Row]) -> bool {
        let mut entered = false;
        if let [first, _] = line {
            entered = ui.allocate_ui(half_of_row(ui), |ui| self.control(ui, first)).inner;
            // A clear gap, or two choices would read as one.
            ui.add_space(if first.field == Item::Order { 24.0 } else { 0.0 });
        }
        entered | self.control(ui, &line[line.len() - 1])
    }

    fn control(&mut self, ui: &mut Ui, row: &Row) -> bool {
        match row.control.clone() {
            _ if row.field == Item::Level => _ = level_choice(ui, &mut self.0.level),
            Control::Choice { options, mut chosen } => {
                if choice(ui, &mut chosen, options.into_iter().enumerate()) {
                    self.0.choose(row.field, chosen);
                }
            }
            Control::Text { text, hint, limit } => {
                let mut typed = text.clone();
                let entered = Field::new(hint, &mut typed, limit).show(ui);
                if typed != text {
                    self.0.enter(row.field, typed);
                }
                return entered;
            }
        }
        false
    }
}

impl Screen for HostForm {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        let (mut page, rows) = (app.page(ui, self.0.title()), self.0.rows());
        let entered = page.body(ui, |ui| card(ui, |ui| self.fields(ui, &rows)));
        let of_venue = rows.iter().filter(|row| matches!(row.field, Item::Venue | Item::Reach));
        let venue = of_venue.filter_map(|row| row.about.clone()).next_back();
        let open = Button::new(msg!("window-open-table")).focused_first();
        if page.foot(ui, venue.map(Text::aside), open) || entered {
            app.remember_name(&self.0.name());
            app.remember(|settings| new_table::keep(settings, &self.0));
            let (plan, sitter) = new_table::plan(&app.context, &self.0);
            begin(app, Start::Host(plan, sitter));
        }
    }
}
