//! The home club, and who is signed in to it.

use egui::Ui;
use yosumi_protocol::Name;

use super::{
    SignInForm, club_call::ClubCall, members::Members, password::PasswordForm, picker::ClubPicker,
};
use crate::{
    app::club::{ClubError, current_club, home_club, set_home_club},
    i18n::{Message, msg},
    ui::{
        session::menu_club,
        window::{
            app_state::{AppState, Screen},
            theme,
            widgets::{Button, Text, Words, card, row},
        },
    },
};

pub struct ClubScreen {
    account: Option<Name>,
    fault: Option<Message>,
    /// It gives who is signed in afterwards.
    call: ClubCall<Option<Name>>,
    picker: Option<ClubPicker>,
}

impl ClubScreen {
    /// It shows what this machine remembers, until the club says otherwise.
    pub fn new(app: &AppState) -> Self {
        let club = menu_club(&app.context);
        let call = ClubCall::start(app, &club, |club| Ok(club.signed_in()?.map(|it| it.name)));
        Self { account: club.last_sign_in().map(|it| it.name), fault: None, call, picker: None }
    }

    fn home(&mut self, ui: &mut Ui, app: &mut AppState) {
        let home = current_club(&app.context);
        let (title, about) = match home.address {
            Some(_) => (home.title(), msg!("window-club-about-remote")),
            None => (msg!("window-club-own"), msg!("window-club-about-own")),
        };
        match home == home_club(&app.context) {
            true => introduce(ui, msg!("window-home-club"), title.into(), about),
            false => {
                introduce(ui, msg!("night-last-club"), title.into(), msg!("night-last-club-about"))
            }
        }
        if let Some(fault) = &self.fault {
            Text::aside(fault.clone()).colour(theme::BAD).show(ui);
        }
        row(ui, theme::CONTROL_HEIGHT, |ui| {
            if Button::new(msg!("window-club-change")).show(ui) {
                self.picker = Some(ClubPicker::default());
            }
            if home.address.is_none() && Button::new(msg!("window-members")).show(ui) {
                app.open(Members::new(app));
            }
        });
    }

    fn account(&mut self, ui: &mut Ui, app: &mut AppState) {
        let (club, heading) = (menu_club(&app.context), msg!("window-account"));
        let Some(name) = &self.account else {
            introduce(ui, heading, msg!("window-guest").into(), msg!("window-sign-in-about"));
            let sign_in = Button::new(msg!("window-sign-in")).size(180.0, theme::CONTROL_HEIGHT);
            if sign_in.primary().focused_first().show(ui) {
                app.open(SignInForm::new(club, &app.context.usual_name()));
            }
            return;
        };
        introduce(ui, heading, name.to_string().into(), msg!("window-account-about"));
        row(ui, theme::CONTROL_HEIGHT, |ui| {
            if Button::new(msg!("window-change-password")).show(ui) {
                app.open(PasswordForm::default());
            }
            if Button::new(msg!("window-sign-out")).show(ui) {
                self.call = ClubCall::start(app, &club, |club| club.sign_out().map(|()| None));
            }
            if self.call.is_running() {
                Text::aside(msg!("window-club-asking")).show(ui);
            }
        });
    }
}

fn introduce(ui: &mut Ui, heading: Message, title: Words, about: Message) {
    Text::label(heading).show(ui);
    Text::bold(title, theme::HEADING + 2.0).colour(theme::IVORY).show(ui);
    Text::aside(about).show(ui);
    ui.add_space(2.0);
}

impl Screen for ClubScreen {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        if let Some(picker) = &mut self.picker {
            let Some(picked) = picker.show(ui, app, msg!("window-home-club")) else { return };
            if let Some(Err(why)) = picked.map(|home| set_home_club(&mut app.context, &home)) {
                app.alert(why);
            }
            *self = Self::new(app);
            return;
        }
        match self.call.finish(ui, app) {
            Some(Ok(account)) => (self.account, self.fault) = (account, None),
            Some(Err(ended @ ClubError::SignedOut(_))) => {
                (self.account, self.fault) = (None, Some(ended.message()));
            }
            Some(Err(error)) => self.fault = Some(error.message()),
            None => {}
        }
        let mut page = app.page(ui, msg!("window-club"));
        page.body(ui, |ui| {
            card(ui, |ui| self.home(ui, app));
            card(ui, |ui| self.account(ui, app));
        });
    }

    fn uncovered(&mut self, app: &AppState) {
        *self = Self::new(app);
    }
}
