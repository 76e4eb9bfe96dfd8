//! The options of a new table, on the network or on this machine alone.

use egui::{Ui, Vec2, vec2};
use yosumi_protocol::{Label, Order, TimeControl};

use super::name_row;
use crate::{
    app::{HostPlan, Opening, Sitter},
    game::blokus::{Blokus, Corners, Rules, Scoring, Variant},
    i18n::msg,
    ui::window::{
        blokus,
        desk::{Desk, Go, Screen},
        table,
        widgets::{Button, Field, Page, Text, Words, card, choice, form_row},
    },
};

/// Minutes each, and seconds added a move.
const CLOCKS: [(u16, u16); 4] = [(3, 2), (5, 5), (10, 10), (20, 20)];

pub struct HostForm {
    networked: bool,
    name: String,
    rules: Rules,
    /// A position to play on from, which settles the rules.
    from: Option<Blokus>,
    hints: bool,
    clock: Option<(u16, u16)>,
    order: Order,
    password: String,
    event: String,
    place: String,
}

impl HostForm {
    pub fn new(desk: &Desk, networked: bool, from: Option<Blokus>) -> Self {
        let last = &desk.context.settings.last_table;
        let rules = Rules {
            variant: last.variant.as_deref().and_then(Variant::from_word).unwrap_or_default(),
            corners: last.corners.as_deref().and_then(Corners::from_word).unwrap_or_default(),
            scoring: last.scoring.as_deref().and_then(Scoring::from_word).unwrap_or_default(),
        };
        Self {
            networked,
            name: desk.context.usual_name().to_string(),
            rules,
            from,
            hints: !networked,
            clock: last.clock.filter(|&(minutes, _)| minutes > 0),
            order: if last.random_order { Order::Random } else { Order::Joined },
            password: String::new(),
            event: String::new(),
            place: String::new(),
        }
    }

    /// Returns whether Enter was pressed in a field.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        let mut entered = name_row(ui, &mut self.name);
        match &self.from {
            Some(game) => Text::aside(blokus::describe_rules(game.rules())).under_row(ui),
            None => blokus::rules_form(ui, &mut self.rules),
        }
        // Any other clock can be written in the settings file.
        let own = self.clock.filter(|clock| !CLOCKS.contains(clock));
        let clocks = CLOCKS.into_iter().chain(own).map(|(minutes, seconds)| {
            (
                Some((minutes, seconds)),
                Words::from(msg!("window-clock-choice", minutes = minutes, seconds = seconds)),
            )
        });
        let clocks = [(None, msg!("window-clock-none").into())].into_iter().chain(clocks);
        form_row(ui, msg!("window-clock"), |ui| choice(ui, &mut self.clock, clocks));
        let orders = [
            (Order::Joined, msg!("window-order-joined")),
            (Order::Random, msg!("window-order-drawn")),
        ];
        let hints = [(false, msg!("window-hints-off")), (true, msg!("window-hints-on"))];
        form_row(ui, msg!("window-order-and-hints"), |ui| {
            let half = half_of_row(ui);
            // A clear gap, or the two would read as one choice of four.
            ui.allocate_ui(half, |ui| choice(ui, &mut self.order, orders));
            ui.add_space(24.0);
            choice(ui, &mut self.hints, hints);
        });
        form_row(ui, msg!("window-for-record"), |ui| {
            let half = half_of_row(ui);
            for (hint, text) in [
                (msg!("window-event-hint"), &mut self.event),
                (msg!("window-place-hint"), &mut self.place),
            ] {
                entered |= ui
                    .allocate_ui(half, |ui| Field::new(hint, text, Label::MAX_CHARS).show(ui))
                    .inner;
            }
        });
        if self.networked {
            let field =
                Field::new(msg!("window-password-optional"), &mut self.password, Label::MAX_CHARS);
            entered |= form_row(ui, msg!("window-password"), |ui| field.show(ui));
        }
        entered
    }

    fn open_table(&self, desk: &mut Desk) {
        let name = desk.remember_name(&self.name);
        desk.remember(|settings| {
            let last = &mut settings.last_table;
            last.variant = Some(self.rules.variant.word().into());
            last.corners = Some(self.rules.corners.word().into());
            last.scoring = Some(self.rules.scoring.word().into());
            (last.clock, last.random_order) = (self.clock, self.order == Order::Random);
        });
        let game = self.from.clone().unwrap_or_else(|| Blokus::new(self.rules));
        let mut plan = HostPlan::new(Opening::New(game.into()));
        plan.networked = self.networked;
        plan.password = Some(self.password.clone()).filter(|password| !password.is_empty());
        (plan.options.order, plan.options.hints) = (self.order, self.hints);
        (plan.options.event, plan.options.place) =
            (Label::clean(&self.event), Label::clean(&self.place));
        plan.options.clock = self.clock.map(|(minutes, seconds)| TimeControl {
            initial_ms: u32::from(minutes) * 60_000,
            increment_ms: u32::from(seconds) * 1000,
        });
        table::host(desk, plan, Sitter { name, ..Sitter::default() });
    }
}

impl Screen for HostForm {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let mut page =
            Page::new(ui, if self.networked { msg!("window-host") } else { msg!("window-local") });
        let entered = page.body(ui, |ui| card(ui, |ui| self.fields(ui)));
        if page.foot(ui, None, Button::new(msg!("window-open-table")).focused_first()) || entered {
            self.open_table(desk);
        } else if page.wants_back {
            desk.go(Go::Back);
        }
    }
}

fn half_of_row(ui: &Ui) -> Vec2 {
    vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, ui.available_height())
}
