//! The home club, and who is signed in to it.

use egui::Ui;
use yosumi_protocol::Name;

use super::{
    SignInForm, errand::Errand, members::Members, password::PasswordForm, picker::ClubPicker,
};
use crate::{
    app::club::{Club, ClubError, home_club, set_home_club},
    i18n::{Message, msg},
    ui::window::{
        desk::{Desk, Go, Screen},
        theme,
        widgets::{Button, Page, Text, Words, card, row},
    },
};

pub struct ClubScreen {
    account: Option<Name>,
    fault: Option<Message>,
    /// It gives who is signed in afterwards.
    errand: Errand<Option<Name>>,
    picker: Option<ClubPicker>,
}

impl ClubScreen {
    /// It shows what this machine remembers, until the club says otherwise.
    pub fn new(desk: &Desk) -> Self {
        let club = Club::home(&desk.context);
        let errand = Errand::start(desk, &club, |club| Ok(club.signed_in()?.map(|it| it.name)));
        Self { account: club.last_sign_in().map(|it| it.name), fault: None, errand, picker: None }
    }

    fn home(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let home = home_club(&desk.context);
        let (title, about) = match home.address {
            Some(_) => (home.title(), msg!("window-club-about-remote")),
            None => (msg!("window-club-own"), msg!("window-club-about-own")),
        };
        introduce(ui, msg!("window-home-club"), title.into(), about);
        if let Some(fault) = &self.fault {
            Text::aside(fault.clone()).colour(theme::BAD).show(ui);
        }
        row(ui, theme::CONTROL_HEIGHT, |ui| {
            if Button::new(msg!("window-club-change")).show(ui) {
                self.picker = Some(ClubPicker::default());
            }
            if home.address.is_none() && Button::new(msg!("window-members")).show(ui) {
                desk.open(Members::new(desk));
            }
        });
    }

    fn account(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (club, heading) = (Club::home(&desk.context), msg!("window-account"));
        let Some(name) = &self.account else {
            introduce(ui, heading, msg!("window-guest").into(), msg!("window-sign-in-about"));
            let sign_in = Button::new(msg!("window-sign-in")).size(180.0, theme::CONTROL_HEIGHT);
            if sign_in.primary().focused_first().show(ui) {
                desk.open(SignInForm::new(club, &desk.context.usual_name()));
            }
            return;
        };
        introduce(ui, heading, name.to_string().into(), msg!("window-account-about"));
        row(ui, theme::CONTROL_HEIGHT, |ui| {
            if Button::new(msg!("window-change-password")).show(ui) {
                desk.open(PasswordForm::default());
            }
            if Button::new(msg!("window-sign-out")).show(ui) {
                self.errand = Errand::start(desk, &club, |club| club.sign_out().map(|()| None));
            }
            if self.errand.is_running() {
                Text::aside(msg!("window-club-asking")).show(ui);
            }
        });
    }
}

fn introduce(ui: &mut Ui, heading: Message, title: Words, about: Message) {
    Text::bold(heading, theme::SMALL).colour(theme::MUTED).show(ui);
    Text::bold(title, theme::HEADING + 2.0).colour(theme::IVORY).show(ui);
    Text::aside(about).show(ui);
    ui.add_space(2.0);
}

impl Screen for ClubScreen {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(picker) = &mut self.picker {
            let Some(picked) = picker.show(ui, desk, msg!("window-home-club")) else { return };
            if let Some(Err(why)) = picked.map(|home| set_home_club(&mut desk.context, &home)) {
                desk.alert(why);
            }
            *self = Self::new(desk);
            return ui.ctx().request_repaint();
        }
        match self.errand.finish(ui, desk) {
            Some(Ok(account)) => (self.account, self.fault) = (account, None),
            Some(Err(ended @ ClubError::SignedOut(_))) => {
                (self.account, self.fault) = (None, Some(ended.message()));
            }
            Some(Err(error)) => self.fault = Some(error.message()),
            None => {}
        }
        let mut page = Page::new(ui, msg!("window-club"));
        page.body(ui, |ui| {
            card(ui, |ui| self.home(ui, desk));
            card(ui, |ui| self.account(ui, desk));
        });
        if self.picker.is_some() {
            ui.ctx().request_repaint();
        } else if page.wants_back {
            desk.go(Go::Back);
        }
    }

    fn uncovered(&mut self, desk: &Desk) {
        *self = Self::new(desk);
    }
}
