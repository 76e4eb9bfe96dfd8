//! Signing in, making an account, and changing a password.

use std::env;

use yosumi_protocol::{
    Name,
    club::{ClubInfo, ClubRefusal},
};

use super::Dialogue;
use crate::{
    app::club::{Club, ClubError, SHORTEST_PASSWORD, SignIn, check_new_password, club_title},
    i18n::{Lang, Message, msg},
    name::{name_key, same_name},
    present::sign_in::{NewAccount, SignInForm, check_repeated},
    ui::{self, text::words::yes_or_no},
};

const PASSWORD_VARIABLE: &str = "YOSUMI_ACCOUNT_PASSWORD";

/// The answers that flags give beforehand.
#[derive(Debug, Clone, Copy, Default)]
pub struct Signing {
    /// An unknown name becomes an account without a question.
    pub creates: bool,
    /// Whether this machine remembers the sign-in. `None` asks.
    pub remembers: Option<bool>,
    /// Whether the environment may hold the password. It is that of `--account`, and of no other.
    pub is_by_flag: bool,
}

impl Signing {
    fn given_password(self) -> Option<String> {
        env::var(PASSWORD_VARIABLE).ok().filter(|password| self.is_by_flag && !password.is_empty())
    }
}

/// Signs in if that takes no question and has nothing to warn of, and returns whether it did.
pub fn sign_in_unasked(
    lang: Lang,
    club: &Club,
    name: &Name,
    signing: Signing,
) -> Result<bool, ClubError> {
    if club.is_signed_in_as(name)? {
        return Ok(true);
    }
    let Some(password) = signing.given_password() else { return Ok(false) };
    let remember = signing.remembers == Some(true);
    if club.has_account(name)? {
        club.sign_in(name, &password, remember)?;
    } else if signing.creates && club.other_clubs_with_accounts()?.is_empty() {
        ui::report(lang, &created(&club.register(name, &password, remember)?));
    } else {
        return Ok(false);
    }
    Ok(true)
}

impl Dialogue<'_> {
    /// Makes sure that the club answers, with a key that is trusted.
    pub fn reach(&mut self, club: &Club, trusts_new_key: bool) -> Result<ClubInfo, ClubError> {
        self.show_waiting();
        let (offered, why) = match club.info() {
            Err(changed @ ClubError::ChangedKey { offered, .. }) => (offered, changed.message()),
            outcome => return outcome,
        };
        if !trusts_new_key {
            if self.is_script() {
                return Err(msg!("text-needs-trust-flag", why = why).into());
            }
            self.notice = Some(why);
            if !self.confirm("trust", &msg!("text-ask-go-on")) {
                return Err(msg!("window-club-not-trusted").into());
            }
        }
        club.trust(offered)?;
        club.info()
    }

    /// A script is never asked, since its next line may be a move.
    pub fn with_host_password<T>(
        &mut self,
        club: &Club,
        work: impl Fn(&Club) -> Result<T, ClubError>,
    ) -> Result<T, ClubError> {
        loop {
            let error = match work(club) {
                Err(error @ ClubError::NeedsHostPassword { .. }) => error,
                outcome => return outcome,
            };
            if self.is_script() {
                return Err(msg!("club-host-password-flag", why = error.message()).into());
            }
            self.notice = Some(error.message());
            club.use_host_password(&self.ask_password(&msg!("text-ask-password")).ok_or(error)?);
        }
    }

    /// Without a name, it is asked for. Returns the name as the account spells it.
    pub fn sign_in(
        &mut self,
        club: &Club,
        name: Option<&Name>,
        signing: Signing,
        trusts_new_key: bool,
    ) -> Result<Name, ClubError> {
        let info = self.reach(club, trusts_new_key)?;
        let title = club_title(club.address(), Some(&info.name));
        self.heading = Some(SignInForm::heading(title));
        let name = &name.cloned().or_else(|| self.ask_name()).ok_or_else(given_up)?;
        let present = club.or_as_guest(Club::signed_in, |why| self.warn(&why))?;
        if let Some(present) = present.filter(|it| same_name(&it.name, name)) {
            return Ok(present.name);
        }
        let outcome = match self.with_host_password(club, |club| club.has_account(name))? {
            true => self.enter(club, name, signing),
            false => self.create(club, name, signing),
        };
        match (outcome, club.last_sign_in().filter(|it| same_name(&it.name, name))) {
            (Ok(sign_in), _) => Ok(sign_in.name),
            // It could not be remembered, and holds for this run.
            (Err(ClubError::Failed(why)), Some(sign_in)) if !sign_in.remembered => {
                self.warn(&why);
                Ok(sign_in.name)
            }
            (Err(error), _) => Err(error),
        }
    }

    pub fn change_password(&mut self, club: &Club) -> Result<(), Message> {
        let unchanged = || msg!("text-club-password-unchanged");
        self.reach(club, false)?;
        self.heading = Some(msg!("window-change-password"));
        let old = self.ask_password(&msg!("text-club-ask-old-password")).ok_or_else(unchanged)?;
        let new = self.ask_new_password().ok_or_else(unchanged)?;
        self.show_waiting();
        Ok(club.change_password(&old, &new)?)
    }

    fn ask_name(&mut self) -> Option<Name> {
        let typed = self.ask("name", &msg!("text-club-ask-name"))?;
        // Everywhere else in the menu, 0 goes back.
        Some(Name::clean(&typed)).filter(|name| !["", "0"].contains(&name_key(name).as_str()))
    }

    fn enter(&mut self, club: &Club, name: &Name, signing: Signing) -> Result<SignIn, ClubError> {
        let (given, mut remembers) = (signing.given_password(), signing.remembers);
        let question = msg!("text-club-ask-password", name = name);
        loop {
            let password = given.clone().or_else(|| self.ask_password(&question));
            let password = password.ok_or_else(|| self.lacks_password(name))?;
            let remember = *remembers.get_or_insert_with(|| self.ask_to_remember());
            self.show_waiting();
            match club.sign_in(name, &password, remember) {
                Err(
                    refused @ ClubError::Refused(
                        ClubRefusal::WrongPassword | ClubRefusal::TooManyGuesses { .. },
                    ),
                ) if given.is_none() && !self.is_script() => self.notice = Some(refused.message()),
                outcome => return outcome,
            }
        }
    }

    fn create(&mut self, club: &Club, name: &Name, signing: Signing) -> Result<SignIn, ClubError> {
        let elsewhere = club.other_clubs_with_accounts()?.first().map(|it| it.title());
        let NewAccount { question, warning } = NewAccount::new(name, elsewhere);
        if signing.creates {
            warning.inspect(|warning| self.warn(warning));
        } else {
            self.notice = warning;
            if !self.confirm("create", &yes_or_no(&question)) {
                let script = msg!("text-club-needs-create-flag", name = name);
                return Err(if self.is_script() { script } else { given_up() }.into());
            }
        }
        let password = signing.given_password().or_else(|| self.ask_new_password());
        let password = password.ok_or_else(|| self.lacks_password(name))?;
        let remember = signing.remembers.unwrap_or_else(|| self.ask_to_remember());
        self.show_waiting();
        let sign_in = club.register(name, &password, remember)?;
        if signing.is_by_flag {
            self.warn(&created(&sign_in));
        }
        Ok(sign_in)
    }

    fn ask_new_password(&mut self) -> Option<String> {
        let question = msg!("text-club-ask-new-password", count = SHORTEST_PASSWORD);
        loop {
            let password = self.ask_password(&question)?;
            if self.is_script() {
                return Some(password);
            }
            self.notice = match check_new_password(&password) {
                Err(why) => Some(why.message()),
                Ok(()) => {
                    check_repeated(&password, &self.ask_password(&msg!("text-club-ask-again"))?)
                        .err()
                }
            };
            if self.notice.is_none() {
                return Some(password);
            }
        }
    }

    fn ask_to_remember(&mut self) -> bool {
        self.confirm("remember", &msg!("text-club-ask-remember"))
    }

    fn lacks_password(&self, name: &Name) -> Message {
        if self.is_script() { msg!("club-needs-password", name = name) } else { given_up() }
    }
}

fn created(sign_in: &SignIn) -> Message {
    msg!("club-account-created", name = &sign_in.name)
}

fn given_up() -> Message {
    msg!("text-club-given-up")
}
