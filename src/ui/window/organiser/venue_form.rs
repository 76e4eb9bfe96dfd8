//! The last step of a new tournament: real boards or screens, the web page, and the mirror.

use std::str::FromStr;

use egui::Ui;
use yosumi_protocol::Level;

use super::export::LONGEST_PATH;
use crate::{
    i18n::{Message, msg},
    name::fold,
    present::new_table::reach,
    tournament::{Fill, Setup},
    ui::window::{
        app_state::AppState,
        theme,
        widgets::{Field, Text, choice, form_row, half_of_row, level_choice, switch},
    },
};

const USUAL_WEB_PORT: u16 = 24480;
const GRACE_MINUTES: [u32; 4] = [1, 2, 5, 10];

pub struct VenueForm {
    on_boards: bool,
    round_minutes: String,
    is_automatic: bool,
    players: String,
    grace_seconds: u32,
    stand_in: Level,
    serves_page: bool,
    pub on_internet: bool,
    web_port: String,
    /// A folder, or nothing.
    pub mirror: String,
}

impl VenueForm {
    pub fn new(app: &AppState, usual: &Setup) -> Self {
        // Whoever leaves the host's port to the system would leave the page's too.
        let web_port = if app.context.port == Some(0) { 0 } else { USUAL_WEB_PORT };
        Self {
            on_boards: false,
            round_minutes: String::new(),
            mirror: String::new(),
            is_automatic: false,
            players: String::new(),
            grace_seconds: usual.grace_seconds,
            stand_in: usual.stand_in,
            serves_page: true,
            on_internet: false,
            web_port: web_port.to_string(),
        }
    }

    /// Returns whether Enter was pressed in a field.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        switch(ui, &mut self.on_boards, msg!("organiser-boards"), msg!("organiser-boards-detail"));
        let mut entered = if self.on_boards { self.board_rows(ui) } else { self.screen_rows(ui) };
        entered |= self.web_rows(ui);
        let reaches = [false, true].map(|it| (it, reach(it)));
        form_row(ui, msg!("form-reach"), |ui| choice(ui, &mut self.on_internet, reaches));
        let folder = Field::new(msg!("organiser-mirror-hint"), &mut self.mirror, LONGEST_PATH);
        entered |= form_row(ui, msg!("organiser-mirror"), |ui| folder.show(ui));
        Text::aside(msg!("organiser-mirror-about")).under_row(ui);
        entered
    }

    fn board_rows(&mut self, ui: &mut Ui) -> bool {
        let minutes = Field::new(msg!("organiser-length-hint"), &mut self.round_minutes, 3);
        let entered = form_row(ui, msg!("organiser-length"), |ui| minutes.show(ui));
        Text::aside(msg!("organiser-length-about")).under_row(ui);
        entered
    }

    fn screen_rows(&mut self, ui: &mut Ui) -> bool {
        let entered = form_row(ui, msg!("organiser-starts"), |ui| {
            let answers = [(false, msg!("organiser-by-hand")), (true, msg!("organiser-automatic"))];
            ui.allocate_ui(half_of_row(ui), |ui| choice(ui, &mut self.is_automatic, answers));
            let field = Field::new(msg!("organiser-wanted-hint"), &mut self.players, 4);
            self.is_automatic && beside(ui, msg!("organiser-wanted"), field)
        });
        Text::aside(match self.is_automatic {
            true => msg!("organiser-automatic-about"),
            false => msg!("organiser-by-hand-about"),
        })
        .under_row(ui);

        let waits = GRACE_MINUTES.map(|it| (it * 60, msg!("organiser-minutes", minutes = it)));
        form_row(ui, msg!("organiser-grace"), |ui| choice(ui, &mut self.grace_seconds, waits));
        Text::aside(msg!("organiser-grace-about")).under_row(ui);
        form_row(ui, msg!("organiser-level"), |ui| level_choice(ui, &mut self.stand_in));
        entered
    }

    fn web_rows(&mut self, ui: &mut Ui) -> bool {
        let entered = form_row(ui, msg!("organiser-web"), |ui| {
            let answers = [(true, msg!("organiser-web-on")), (false, msg!("form-none"))];
            ui.allocate_ui(half_of_row(ui), |ui| choice(ui, &mut self.serves_page, answers));
            let field = Field::new(msg!("organiser-port-hint"), &mut self.web_port, 5);
            self.serves_page && beside(ui, msg!("organiser-port"), field)
        });
        Text::aside(msg!("organiser-web-about")).under_row(ui);
        entered
    }

    pub fn fill_in(&self, setup: Setup) -> Result<Setup, Message> {
        let port = || {
            number(&self.web_port)
                .ok_or_else(|| msg!("organiser-port-malformed", typed = &self.web_port))
        };
        let players = || number(&self.players).ok_or_else(|| msg!("organiser-wanted-missing"));
        let web_port = self.serves_page.then(port).transpose()?;
        if self.on_boards {
            let most = Setup::MAX_ROUND_MINUTES;
            let minutes = || {
                number(&self.round_minutes).ok_or_else(|| msg!("event-minutes-range", most = most))
            };
            let round_minutes =
                (!self.round_minutes.trim().is_empty()).then(minutes).transpose()?;
            return Ok(Setup { round_minutes, web_port, fill: Fill::Fewer, ..setup.for_boards() });
        }
        Ok(Setup {
            auto_players: self.is_automatic.then(players).transpose()?,
            grace_seconds: self.grace_seconds,
            stand_in: self.stand_in,
            web_port,
            ..setup
        })
    }
}

/// A labelled field in the second half of a row.
fn beside(ui: &mut Ui, label: Message, field: Field) -> bool {
    ui.add_space(24.0);
    Text::body(label).colour(theme::MUTED).show(ui);
    field.show(ui)
}

fn number<T: FromStr>(typed: &str) -> Option<T> {
    fold(typed.trim()).parse().ok()
}
