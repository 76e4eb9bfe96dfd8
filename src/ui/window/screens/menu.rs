//! The main menu.

use egui::{Align2, Ui};
use yosumi_protocol::{GameKind, Name};

use super::{
    about::About,
    begin,
    front::{front_page, side_by_side},
    ladder::LadderScreen,
    lesson::LessonScreen,
    play_computer,
    settings::SettingsForm,
    submenus::{HexaFlipMenu, NewGame},
};
use crate::{
    app::club::current_club,
    i18n::msg,
    learn::Ladder,
    present::{ladder, stop_hosting},
    store::load_ladder,
    ui::{
        session::menu_club,
        unfinished::Unfinished,
        window::{
            app_state::{AppState, Go, Screen},
            club::{ClubScreen, Highscore},
            organiser::Events,
            practice, records, table,
            theme::{self, CONTROL_HEIGHT, GAP},
            widgets::{Button, Text, card, from_the_right, half_of_row, row, within},
        },
    },
};

pub struct MainMenu {
    unfinished: Vec<Unfinished>,
    is_hosting: bool,
    /// At the club that is shown, as far as this machine knows.
    account: Option<Name>,
    ladder: Ladder,
    stopping: bool,
}

impl MainMenu {
    pub fn new(app: &AppState) -> Self {
        let account = menu_club(&app.context).last_sign_in().map(|it| it.name);
        let (unfinished, is_hosting) = (Unfinished::find(&app.context), !app.servers.is_empty());
        // The ladder's own screen says what is wrong with its file, and so does a game.
        let ladder = load_ladder(&app.context.data).unwrap_or_default();
        Self { unfinished, is_hosting, account, ladder, stopping: false }
    }

    fn games(&mut self, ui: &mut Ui, app: &mut AppState) {
        let new_game = Button::new(msg!("window-new-game")).detail(msg!("window-new-game-detail"));
        if new_game.primary().focused_first().show(ui) {
            app.open(NewGame(None));
        }
        if self.is_hosting {
            self.still_hosting(ui, app);
        }
        // A small window has room for no more.
        let room = if self.is_hosting { 0 } else { 2 };
        self.unfinished.iter().take(room).for_each(|it| offer(ui, app, it));
    }

    fn learning(&self, ui: &mut Ui, app: &mut AppState) {
        let computer = Button::new(msg!("window-play-computer"));
        if computer.detail(ladder::next_game(&self.ladder)).show(ui) {
            play_computer(app, self.ladder.rules(), self.ladder.level);
        }
        match side_by_side(ui, [msg!("lesson-title"), msg!("ladder-title"), msg!("problems-title")])
        {
            [true, _, _] => app.open(LessonScreen::default()),
            [_, true, _] => app.open(LadderScreen::new(app)),
            [_, _, true] => practice::open_problems(app, None),
            _ => {}
        }
    }

    fn still_hosting(&mut self, ui: &mut Ui, app: &mut AppState) {
        card(ui, |ui| {
            Text::aside(msg!("window-still-hosting")).colour(theme::CAUTION).show(ui);
            row(ui, CONTROL_HEIGHT, |ui| {
                let wider = half_of_row(ui).x + 14.0;
                if Button::new(msg!("window-return")).size(wider, CONTROL_HEIGHT).show(ui)
                    && let Some(server) = app.servers.pop()
                {
                    table::return_to(app, server);
                }
                let stop = Button::new(msg!("leave-stop-hosting")).danger();
                self.stopping |= stop.wide().show(ui);
            });
        });
    }

    fn club(&self, ui: &mut Ui, app: &mut AppState) {
        let who = match &self.account {
            Some(name) => msg!("window-menu-signed-in", name = name),
            None => msg!("window-menu-guest"),
        };
        let home = current_club(&app.context);
        let club = home.address.as_ref().map_or_else(|| msg!("window-club-own"), |_| home.title());
        let left = ui.cursor().left();
        let ui = &mut from_the_right(ui);
        if Button::new(who).show(ui) {
            app.open(ClubScreen::new(app));
        }
        let words = ui.max_rect().with_min_x(left).with_max_x(ui.min_rect().left() - GAP);
        Text::aside(club).line(ui, words, Align2::RIGHT_CENTER);
    }
}

fn offer(ui: &mut Ui, app: &mut AppState, unfinished: &Unfinished) {
    let (words, detail) = unfinished.words();
    match Button::new(words).detail(detail).show(ui) {
        true if *unfinished == Unfinished::Draft => records::recover(app),
        true => begin(app, unfinished.start(None)),
        false => {}
    }
}

fn places(ui: &mut Ui, app: &mut AppState) {
    match side_by_side(ui, [msg!("club-game-hexaflip"), msg!("hall-untitled")]) {
        [true, _] => app.open(HexaFlipMenu),
        [_, true] => app.open(Events::new(app)),
        _ => {}
    }
    match side_by_side(ui, [msg!("window-highscore"), msg!("study-records")]) {
        [true, _] => app.open(Highscore::new(app, current_club(&app.context), GameKind::BLOKUS)),
        [_, true] => records::open_library(app),
        _ => {}
    }
}

fn small_print(ui: &mut Ui, app: &mut AppState) {
    ui.spacing_mut().item_spacing.x = 0.0;
    if Button::new(msg!("window-settings")).quiet().show(ui) {
        app.open(SettingsForm::new(app));
    }
    if Button::new(msg!("window-about")).quiet().show(ui) {
        app.open(About);
    }
    if Button::new(msg!("window-quit")).quiet().show(ui) {
        app.go(Go::Quit);
    }
}

impl Screen for MainMenu {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        // A host that has just stopped may have left a game to continue.
        if self.is_hosting && app.servers.is_empty() {
            *self = Self::new(app);
        }
        let foot = front_page(ui, |ui| {
            self.games(ui, app);
            ui.add_space(GAP);
            self.learning(ui, app);
            ui.add_space(GAP);
            places(ui, app);
        });
        within(ui, foot, |ui| {
            row(ui, CONTROL_HEIGHT, |ui| {
                small_print(ui, app);
                self.club(ui, app);
            })
        });
        if let Some(path) = records::dropped_file(ui) {
            records::edit(app, Some(&path));
        }
        if let Some(agreed) = self.stopping.then(|| stop_hosting().show(ui)).flatten() {
            app.servers.retain(|_| !agreed);
            *self = Self::new(app);
        }
    }

    fn uncovered(&mut self, app: &AppState) {
        *self = Self::new(app);
    }
}
