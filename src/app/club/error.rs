//! Why a club did not do as it was asked.

use yosumi_protocol::{Name, PublicKey, club::ClubRefusal};

use crate::{
    client::{Address, Question, Trouble},
    i18n::{Message, msg},
};

/// A club cannot hold anyone to this, since it never sees a password.
pub const SHORTEST_PASSWORD: usize = 6;

/// Whether a password may be chosen. One that an account already has always signs in.
pub fn check_new_password(password: &str) -> Result<(), ClubError> {
    match password.chars().count() {
        0 => Err(ClubError::EmptyPassword),
        1..SHORTEST_PASSWORD => Err(ClubError::ShortPassword),
        _ => Ok(()),
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ClubError {
    Refused(ClubRefusal),
    EmptyPassword,
    ShortPassword,
    /// The club has ended this machine's sign-in to that account. It is told once, and forgotten.
    SignedOut(Name),
    /// The host's key is not the one remembered for its address. [`super::Club::trust`] accepts it.
    ChangedKey {
        remembered: PublicKey,
        offered: PublicKey,
    },
    /// [`super::Club::use_host_password`] gives it.
    NeedsHostPassword {
        after_wrong_one: bool,
    },
    Unreachable(Address, Trouble),
    /// Trouble on this machine, or with its own database.
    Failed(Message),
}

impl ClubError {
    pub fn message(&self) -> Message {
        match self {
            Self::Refused(refusal) => explain(refusal.clone()),
            Self::EmptyPassword => msg!("club-empty-password"),
            Self::ShortPassword => msg!("club-short-password", count = SHORTEST_PASSWORD),
            Self::SignedOut(name) => msg!("club-signed-out", name = name),
            &Self::ChangedKey { remembered, offered } => {
                Question::ChangedKey { remembered, offered }.message()
            }
            Self::NeedsHostPassword { after_wrong_one: false } => msg!("club-needs-host-password"),
            Self::NeedsHostPassword { after_wrong_one: true } => msg!("club-wrong-host-password"),
            Self::Unreachable(address, trouble) => {
                msg!("club-unreachable", address = address.to_string(), why = trouble.message())
            }
            Self::Failed(why) => why.clone(),
        }
    }
}

fn explain(refusal: ClubRefusal) -> Message {
    match refusal {
        ClubRefusal::Outage => msg!("club-refused-outage"),
        ClubRefusal::Busy => msg!("club-refused-busy"),
        ClubRefusal::Unsupported => msg!("refused-unsupported"),
        ClubRefusal::BadRequest => msg!("club-refused-bad-request"),
        ClubRefusal::BlankName => msg!("club-refused-blank-name"),
        ClubRefusal::NameTaken => msg!("club-refused-name-taken"),
        ClubRefusal::UnknownName => msg!("club-refused-unknown-name"),
        ClubRefusal::WrongPassword => msg!("club-refused-wrong-password"),
        ClubRefusal::TooManyGuesses { wait_seconds } => {
            msg!("refused-too-many-guesses", seconds = wait_seconds)
        }
        ClubRefusal::TooManyAccounts { wait_seconds } => {
            msg!("club-refused-too-many-accounts", seconds = wait_seconds)
        }
        ClubRefusal::NotSignedIn => msg!("club-refused-not-signed-in"),
        ClubRefusal::NotForSale => msg!("club-refused-not-for-sale"),
        ClubRefusal::TooFewPoints { price, balance } => {
            msg!("club-refused-too-few-points", price = price, balance = balance)
        }
        ClubRefusal::Other(why) => Message::verbatim(&why),
    }
}

impl From<ClubRefusal> for ClubError {
    fn from(refusal: ClubRefusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Message> for ClubError {
    fn from(why: Message) -> Self {
        Self::Failed(why)
    }
}

impl From<ClubError> for Message {
    fn from(error: ClubError) -> Self {
        error.message()
    }
}
