//! The options of a new table: at the home club, on the network, or on this machine alone.

use egui::Ui;
use yosumi_protocol::{GameKind, Label, Order};

use super::{
    begin, game_choice, name_row, own_name,
    rows::{Clock, clock_row, table_password_row, time_control},
};
use crate::{
    app::{
        HostPlan, Opening, Sitter,
        club::{Club, Home, home_club},
    },
    client::Shown,
    game::{
        blokus::{Blokus, Rules},
        hexaflip::HexaFlip,
    },
    i18n::msg,
    ui::{
        Start, last_table,
        window::{
            blokus,
            desk::{Desk, Go, Screen},
            table::seats,
            widgets::{Button, Field, Page, Text, card, choice, form_row, half_of_row},
        },
    },
};

/// In a lower window the rows close up.
const ROOMY_HEIGHT: f32 = 660.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Opponent {
    ForTrophy,
    Friendly,
    Computer,
}

pub struct HostForm {
    networked: bool,
    name: String,
    kind: GameKind,
    rules: Rules,
    /// A position to play on from, which settles the game and the rules.
    from: Option<Blokus>,
    /// In HexaFlip.
    opponent: Opponent,
    home: Home,
    at_club: bool,
    hints: bool,
    clock: Option<Clock>,
    order: Order,
    password: String,
    event: String,
    place: String,
}

impl HostForm {
    pub fn new(desk: &Desk, networked: bool, from: Option<Blokus>) -> Self {
        let settings = &desk.context.settings;
        // A game against the computer earns its points where the account is.
        let has_account = Club::home(&desk.context).last_sign_in().is_some();
        Self {
            networked,
            name: own_name(desk).to_string(),
            kind: GameKind::BLOKUS,
            rules: last_table::rules(settings),
            opponent: if networked { Opponent::ForTrophy } else { Opponent::Computer },
            home: home_club(&desk.context),
            at_club: networked || (has_account && from.is_none()),
            from,
            hints: !networked,
            clock: last_table::clock(settings),
            order: last_table::order(settings),
            password: String::new(),
            event: String::new(),
            place: String::new(),
        }
    }

    pub fn of_hexaflip(desk: &Desk, networked: bool) -> Self {
        Self { kind: GameKind::HEXAFLIP, ..Self::new(desk, networked, None) }
    }

    fn is_hexaflip(&self) -> bool {
        self.kind == GameKind::HEXAFLIP
    }

    fn is_against_computer(&self) -> bool {
        self.is_hexaflip() && self.opponent == Opponent::Computer
    }

    /// Returns whether Enter was pressed in a field.
    fn fields(&mut self, ui: &mut Ui, desk: &mut Desk) -> bool {
        if ui.ctx().content_rect().height() < ROOMY_HEIGHT {
            ui.spacing_mut().item_spacing.y = 4.0;
        }
        let mut entered = name_row(ui, &mut self.name);
        if self.home.address.is_some() {
            let places = [(true, msg!("window-at-club")), (false, msg!("window-at-machine"))];
            form_row(ui, msg!("window-table-at"), |ui| choice(ui, &mut self.at_club, places));
        }
        if self.from.is_none() {
            form_row(ui, msg!("window-game"), |ui| game_choice(ui, &mut self.kind));
        }
        match &self.from {
            Some(game) => Text::aside(blokus::describe_rules(game.rules())).under_row(ui),
            None if self.is_hexaflip() => self.opponent_rows(ui, desk),
            None => blokus::rules_form(ui, &mut self.rules),
        }
        clock_row(ui, &mut self.clock);
        self.order_row(ui);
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
        if self.networked && !self.is_against_computer() {
            entered |= table_password_row(ui, &mut self.password);
        }
        entered
    }

    fn opponent_rows(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if self.networked {
            let opponents = [
                (Opponent::ForTrophy, msg!("window-for-trophy")),
                (Opponent::Friendly, msg!("window-friendly")),
                (Opponent::Computer, msg!("window-against-computer")),
            ];
            form_row(ui, msg!("window-stakes"), |ui| choice(ui, &mut self.opponent, opponents));
        }
        Text::aside(match self.opponent {
            Opponent::ForTrophy => msg!("window-about-trophy"),
            Opponent::Friendly => msg!("window-about-friendly"),
            Opponent::Computer => msg!("window-about-computer"),
        })
        .under_row(ui);
        if self.is_against_computer() {
            seats::level_row(ui, desk);
        }
    }

    fn order_row(&mut self, ui: &mut Ui) {
        let orders = [
            (Order::Joined, msg!("window-order-joined")),
            (Order::Random, msg!("window-order-drawn")),
        ];
        if self.is_hexaflip() {
            form_row(ui, msg!("window-order"), |ui| choice(ui, &mut self.order, orders));
            return;
        }
        let hints = [(false, msg!("window-hints-off")), (true, msg!("window-hints-on"))];
        form_row(ui, msg!("window-order-and-hints"), |ui| {
            let half = half_of_row(ui);
            // A clear gap, or the two would read as one choice of four.
            ui.allocate_ui(half, |ui| choice(ui, &mut self.order, orders));
            ui.add_space(24.0);
            choice(ui, &mut self.hints, hints);
        });
    }

    fn plan(&self, desk: &Desk) -> HostPlan {
        let game = match self.is_hexaflip() {
            true => Shown::HexaFlip(HexaFlip::new()),
            false => self.from.clone().unwrap_or_else(|| Blokus::new(self.rules)).into(),
        };
        let mut plan = HostPlan::new(Opening::New(game));
        plan.networked = self.networked && !self.is_against_computer();
        plan.at_club = self.home.address.clone().filter(|_| self.at_club);
        plan.password = Some(self.password.clone()).filter(|it| plan.networked && !it.is_empty());
        if self.is_against_computer() {
            (plan.bots, plan.bot_level) = (1, seats::level(desk));
            plan.options.starts_when_full = true;
        }
        plan.options.friendly = self.is_hexaflip() && self.opponent == Opponent::Friendly;
        (plan.options.order, plan.options.hints) = (self.order, self.hints && !self.is_hexaflip());
        (plan.options.event, plan.options.place) =
            (Label::clean(&self.event), Label::clean(&self.place));
        plan.options.clock = self.clock.map(time_control);
        plan
    }

    fn open_table(&self, desk: &mut Desk) {
        let name = desk.remember_name(&self.name);
        let plan = self.plan(desk);
        desk.remember(|settings| last_table::keep(settings, self.rules, &plan.options));
        begin(desk, Start::Host(plan, Sitter { name, ..Sitter::default() }));
    }
}

impl Screen for HostForm {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let title = match self.networked {
            true => msg!("window-host"),
            false if self.is_hexaflip() => msg!("window-play-computer"),
            false => msg!("window-local"),
        };
        let mut page = Page::new(ui, title);
        let entered = page.body(ui, |ui| card(ui, |ui| self.fields(ui, desk)));
        let remark = self.home.address.as_ref().map(|_| match self.at_club {
            true => Text::aside(msg!("window-about-at-club", club = self.home.title())),
            false => Text::aside(msg!("window-about-at-machine")),
        });
        if page.foot(ui, remark, Button::new(msg!("window-open-table")).focused_first()) || entered
        {
            self.open_table(desk);
        } else if page.wants_back {
            desk.go(Go::Back);
        }
    }
}
