//! A new tournament, in three steps: what is played, who meets whom, and how the room is run.

use egui::Ui;
use yosumi_protocol::{GameKind, Label};

use super::{control::open, events::watched, mirror, roster::RosterDialog, venue_form::VenueForm};
use crate::{
    app::{EventPlan, HostPlan},
    game::{blokus::Rules, hexaflip::HexaFlip},
    i18n::{Message, msg},
    keys::PasswordSecret,
    roster::Roster,
    tournament::{Fill, Format, Setup},
    ui::window::{
        app_state::{AppState, Go, Screen},
        blokus,
        screens::rows::{self, Clock},
        theme::{self, CONTROL_HEIGHT},
        widgets::{Button, Field, Icon, Page, Text, card, choice, form_row, half_of_row, stepper},
    },
};

const STEPS: u16 = 3;
const MOST_FINAL_TABLES: u16 = 16;

pub struct EventForm {
    /// From 1.
    step: u16,
    name: String,
    place: String,
    kind: GameKind,
    rules: Rules,
    clock: Option<Clock>,
    password: String,
    format: Format,
    rounds: u16,
    final_tables: u16,
    fill: Fill,
    venue: VenueForm,
    roster: Option<Roster>,
    chooser: Option<RosterDialog>,
}

impl EventForm {
    pub fn new(app: &AppState) -> Self {
        let (name, place, password, rules, format, fill) = Default::default();
        let usual = Setup::for_rules(0, rules);
        Self {
            step: 1,
            name,
            place,
            kind: GameKind::BLOKUS,
            rules,
            clock: None,
            password,
            format,
            rounds: usual.rounds,
            final_tables: 0,
            fill,
            venue: VenueForm::new(app, &usual),
            roster: None,
            chooser: None,
        }
    }

    /// The usual event of the chosen game.
    fn usual(&self, id: u64) -> Setup {
        match self.kind {
            GameKind::HEXAFLIP => Setup::new(id, &HexaFlip::new()),
            _ => Setup::for_rules(id, self.rules),
        }
    }

    /// Each step returns whether Enter was pressed in a field.
    fn first_step(&mut self, ui: &mut Ui) -> bool {
        let name = Field::new(msg!("organiser-name-hint"), &mut self.name, Label::MAX_CHARS);
        let place = Field::new(msg!("form-place-hint"), &mut self.place, Label::MAX_CHARS);
        let entered = form_row(ui, msg!("organiser-name"), |ui| name.focused_first().show(ui))
            | form_row(ui, msg!("organiser-place"), |ui| place.show(ui));
        form_row(ui, msg!("form-game"), |ui| rows::game_choice(ui, &mut self.kind));
        if self.kind == GameKind::BLOKUS {
            blokus::rules_form(ui, &mut self.rules, |it| it.side_count() == it.player_count());
        }
        rows::clock_row(ui, &mut self.clock);
        entered | rows::table_password_row(ui, &mut self.password)
    }

    fn second_step(&mut self, ui: &mut Ui, app: &AppState) -> bool {
        let usual = self.usual(0);
        self.format_rows(ui, usual.table_size() == 2);
        let fewer = match usual.starts.len() {
            1 if usual.table_size() == 2 => Some(msg!("organiser-fill-bye")),
            1 => None,
            _ => Some(msg!("organiser-fill-three")),
        };
        if let Some(fewer) = fewer {
            let fills = [(Fill::Fewer, fewer), (Fill::StandIns, msg!("organiser-fill-stand-ins"))];
            form_row(ui, msg!("organiser-fill"), |ui| choice(ui, &mut self.fill, fills));
        }
        self.roster_rows(ui, app);
        false
    }

    fn format_rows(&mut self, ui: &mut Ui, is_for_two: bool) {
        if self.format == Format::RoundRobin && !is_for_two {
            self.format = Format::default();
        }
        let formats = [
            (Format::Fixed, msg!("organiser-fixed")),
            (Format::Swiss, msg!("organiser-swiss")),
            (Format::RoundRobin, msg!("organiser-round-robin")),
        ];
        let formats = formats.into_iter().filter(|(it, _)| is_for_two || *it != Format::RoundRobin);
        form_row(ui, msg!("organiser-format"), |ui| choice(ui, &mut self.format, formats));
        Text::aside(match self.format {
            Format::Fixed => msg!("organiser-fixed-about"),
            Format::Swiss => msg!("organiser-swiss-about"),
            Format::RoundRobin => msg!("organiser-round-robin-about"),
        })
        .under_row(ui);
        if self.format != Format::RoundRobin {
            rounds_row(ui, &mut self.rounds, 1);
        }
        let words = match self.final_tables {
            0 => msg!("form-none"),
            count => msg!("organiser-final-tables", count = count),
        };
        form_row(ui, msg!("event-final"), |ui| {
            stepper(ui, &mut self.final_tables, 0..=MOST_FINAL_TABLES, words);
            Text::aside(msg!("organiser-final-about")).show(ui);
        });
    }

    fn roster_rows(&mut self, ui: &mut Ui, app: &AppState) {
        form_row(ui, msg!("organiser-roster"), |ui| {
            let choose = Button::new(msg!("organiser-roster-choose")).icon(Icon::Folder);
            if choose.size(half_of_row(ui).x, CONTROL_HEIGHT).show(ui) {
                self.chooser = Some(RosterDialog::new(app, Vec::new()));
            }
            self.roster.take_if(|_| Button::new(msg!("offer-remove")).quiet().show(ui));
        });
        match &self.roster {
            Some(roster) => Text::aside(roster.summary.clone()).colour(theme::GOOD),
            None => Text::aside(msg!("organiser-roster-about")),
        }
        .under_row(ui);
    }

    fn plan(&self, app: &AppState) -> Result<EventPlan, Message> {
        let mut setup = self.venue.fill_in(Setup {
            rounds: self.rounds,
            format: self.format,
            final_tables: self.final_tables,
            fill: self.fill,
            password: (!self.password.is_empty()).then(|| PasswordSecret::new(&self.password)),
            ..self.usual(rand::random())
        })?;
        let options = &mut setup.options;
        (options.event, options.place) = (Label::clean(&self.name), Label::clean(&self.place));
        options.clock = self.clock.map(rows::time_control);
        options.language = app.context.lang.into();
        setup.check()?;
        mirror::choose(&app.context.data, setup.id, &self.venue.mirror)?;
        Ok(EventPlan::New(setup, self.roster.iter().flat_map(|it| it.names.clone()).collect()))
    }
}

pub fn rounds_row(ui: &mut Ui, rounds: &mut u16, least: u16) {
    let words = msg!("organiser-rounds-count", count = *rounds);
    form_row(ui, msg!("organiser-rounds"), |ui| {
        stepper(ui, rounds, least..=Setup::MAX_ROUNDS, words);
    });
}

impl Screen for EventForm {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        let mut page = Page::new(ui, msg!("organiser-new"));
        let onward = match self.step {
            1 => Button::new(msg!("organiser-next")),
            STEPS => Button::new(msg!("organiser-open")).focused_first(),
            _ => Button::new(msg!("organiser-next")).focused_first(),
        };
        let entered = page.body(ui, |ui| {
            card(ui, |ui| match self.step {
                1 => self.first_step(ui),
                2 => self.second_step(ui, app),
                _ => self.venue.show(ui),
            })
        });
        let remark = Text::aside(msg!("organiser-step", step = self.step, steps = STEPS));
        match (page.foot(ui, Some(remark), onward) || entered, page.wants_back) {
            (true, _) if self.step == STEPS => {
                let by_invitation = self.venue.on_internet;
                match self
                    .plan(app)
                    .and_then(|it| open(app, HostPlan { by_invitation, ..watched(it) }))
                {
                    Ok(panel) => app.go(Go::Instead(panel)),
                    Err(why) => app.alert(why),
                }
            }
            (false, true) if self.step == 1 => app.go(Go::Back),
            (false, false) => {}
            (onward, _) => {
                self.step = if onward { self.step + 1 } else { self.step - 1 };
                ui.ctx().request_repaint();
            }
        }
        if let Some(chosen) = self.chooser.as_mut().and_then(|chooser| chooser.show(ui, app)) {
            self.chooser = None;
            self.roster = chosen.or(self.roster.take());
        }
    }
}
