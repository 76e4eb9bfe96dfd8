//! Signing in, which creates the account if the club does not know the name.

use egui::Ui;
use yosumi_protocol::{Name, club::ClubRefusal};

use super::{club_call::ClubCall, secret};
use crate::{
    app::club::{Club, ClubError, KnownClub, SignIn, check_new_password, club_title, home_club},
    i18n::{Message, msg},
    name::same_name,
    present::sign_in::{self, NewAccount, check_repeated},
    ui::window::{
        app_state::{AppState, Screen},
        theme,
        widgets::{Button, Field, Text, card, dialog, dialog_buttons, switch},
    },
};

type Sequel = Box<dyn FnOnce(&mut AppState, Name)>;

enum Answer {
    SignedIn(Box<SignIn>),
    NotYet,
    UnknownName(NewAccount),
}

pub struct SignInForm {
    club: Club,
    form: sign_in::SignInForm,
    /// Why it has come up, if it was not asked for.
    reason: Option<Message>,
    fault: Option<Message>,
    /// With the password as it is typed again, and what was wrong with it the last time.
    new_account: Option<(NewAccount, String, Option<Message>)>,
    call: ClubCall<Answer>,
    then: Option<Sequel>,
}

impl SignInForm {
    pub fn new(club: Club, name: &str) -> Self {
        let form =
            sign_in::SignInForm { name: name.into(), password: String::new(), remember: true };
        let (reason, fault, new_account, call, then) = Default::default();
        Self { club, form, reason, fault, new_account, call, then }
    }

    pub fn because(self, reason: Message) -> Self {
        Self { reason: Some(reason), ..self }
    }

    /// What follows, given the account's name. A screen that it opens takes the form's place.
    pub fn then(self, then: impl FnOnce(&mut AppState, Name) + 'static) -> Self {
        Self { then: Some(Box::new(then)), ..self }
    }

    /// It goes on by itself if the club knows this machine under the name already.
    pub fn unless_known(self, app: &AppState) -> Self {
        let name = self.form.name.clone();
        let call = ClubCall::start(app, &self.club, move |club| {
            let known = club.signed_in()?.filter(|it| same_name(&it.name, &name));
            Ok(known.map_or(Answer::NotYet, |it| Answer::SignedIn(it.into())))
        });
        Self { call, ..self }
    }

    fn club_title(&self, app: &AppState) -> Message {
        let home = home_club(&app.context);
        match home.address.as_ref() == self.club.address() {
            true => home.title(),
            false => club_title(self.club.address(), None),
        }
    }

    /// Returns whether Enter was pressed in a field.
    fn fields(&mut self, ui: &mut Ui, app: &AppState) -> bool {
        let typed = (self.form.name.clone(), self.form.password.clone());
        let heading = sign_in::SignInForm::heading(self.club_title(app));
        Text::bold(heading, theme::HEADING).show(ui);
        Text::aside(self.reason.clone().unwrap_or_else(|| msg!("window-sign-in-about"))).show(ui);
        ui.add_space(theme::GAP);
        let name = Field::new(msg!("form-name-hint"), &mut self.form.name, Name::MAX_CHARS);
        let password = secret(msg!("window-account-password-hint"), &mut self.form.password);
        let (name, password) = match typed.0.is_empty() {
            true => (name.focused_first(), password),
            false => (name, password.focused_first()),
        };
        let left_name = name.in_row(ui, msg!("form-your-name"));
        let entered = password.in_row(ui, msg!("form-password"));
        self.fault.take_if(|_| (&self.form.name, &self.form.password) != (&typed.0, &typed.1));
        Text::aside(msg!("window-sign-in-new")).under_row(ui);
        let remember = &mut self.form.remember;
        switch(ui, remember, msg!("window-remember"), msg!("window-remember-detail"));
        self.fault.clone().map(|fault| Text::fault(fault).show(ui));
        entered || (left_name && !self.form.password.is_empty())
    }

    fn submit(&mut self, app: &AppState, creates: bool) {
        let (password, remember) = (self.form.password.clone(), self.form.remember);
        self.fault = self.form.account_name().err();
        let Ok(name) = self.form.account_name() else { return };
        self.call = ClubCall::start(app, &self.club, move |club| {
            let enter = if creates { Club::register } else { Club::sign_in };
            match enter(club, &name, &password, remember) {
                Err(ClubError::Refused(ClubRefusal::UnknownName)) => {
                    check_new_password(&password).map_err(|why| {
                        msg!("window-create-refused", name = &name, why = why.message())
                    })?;
                    let other_club =
                        club.other_clubs_with_accounts()?.first().map(KnownClub::title);
                    Ok(Answer::UnknownName(NewAccount::new(&name, other_club)))
                }
                outcome => outcome.map(|it| Answer::SignedIn(it.into())),
            }
        });
    }

    fn take(&mut self, app: &mut AppState, answer: Result<Answer, ClubError>) {
        match answer {
            Ok(Answer::SignedIn(sign_in)) => {
                app.remember_name(&sign_in.name);
                let then = self.then.take();
                app.leave_for(|app| then.map_or((), |then| then(app, sign_in.name)));
            }
            Ok(Answer::NotYet) => {}
            Ok(Answer::UnknownName(new)) => self.new_account = Some((new, String::new(), None)),
            Err(error) => {
                if error == ClubRefusal::WrongPassword.into() {
                    self.form.password.clear();
                }
                self.fault = Some(error.message());
            }
        }
    }

    /// Whether to create the account, once that is answered.
    fn ask_to_create(&mut self, ui: &Ui) -> Option<bool> {
        let (NewAccount { question, warning }, repeated, fault) = self.new_account.as_mut()?;
        let answer = dialog(ui, question.title.clone(), |ui| {
            Text::muted(question.text.clone()).show(ui);
            warning.clone().map(|it| Text::body(it).colour(theme::CAUTION).show(ui));
            let entered = secret(msg!("window-password-again"), repeated).focused_first().show(ui);
            fault.clone().filter(|_| repeated.is_empty()).map(|it| Text::fault(it).show(ui));
            let create = Button::new(question.agree.clone()).primary();
            let pressed = dialog_buttons(ui, Some(create), Button::cancel());
            pressed.or(entered.then_some(Some(())))
        })?;
        *fault = answer.and(check_repeated(&self.form.password, &std::mem::take(repeated)).err());
        fault.is_none().then_some(answer.is_some())
    }
}

impl Screen for SignInForm {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        if let Some(answer) = self.call.finish(ui, app) {
            self.take(app, answer);
        }
        let mut page = app.page(ui, msg!("window-sign-in"));
        let entered = page.body(ui, |ui| card(ui, |ui| self.fields(ui, app)));
        let is_free = !self.call.is_running();
        let waiting = (!is_free).then(|| Text::aside(msg!("window-club-asking")));
        let pressed = page.foot(ui, waiting, Button::new(msg!("window-sign-in")).enabled(is_free));
        if let Some(creates) = self.ask_to_create(ui) {
            self.new_account = None;
            if creates {
                self.submit(app, true);
            }
        } else if pressed || (entered && is_free) {
            self.submit(app, false);
        }
    }
}
