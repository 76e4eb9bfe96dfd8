//! The form for signing in, which creates the account if the club does not know the name.

use yosumi_protocol::Name;

use super::Confirmation;
use crate::i18n::{Message, msg};

#[derive(Clone, Default)]
pub struct SignInForm {
    pub name: String,
    pub password: String,
    pub remember: bool,
}

/// What is asked before an account is made.
#[derive(Debug, Clone, PartialEq)]
pub struct NewAccount {
    pub question: Confirmation,
    /// That this machine has an account at another club.
    pub warning: Option<Message>,
}

impl SignInForm {
    pub fn heading(club: Message) -> Message {
        msg!("sign-in-heading", club = club)
    }

    pub fn account_name(&self) -> Result<Name, Message> {
        let name = Some(Name::clean(&self.name)).filter(|name| !name.is_empty());
        name.ok_or_else(|| msg!("club-refused-blank-name"))
    }
}

impl NewAccount {
    /// `other_club` is the title of one at which this machine has an account.
    pub fn new(name: &Name, other_club: Option<Message>) -> Self {
        let question = Confirmation {
            title: msg!("sign-in-create-title"),
            text: msg!("sign-in-create-text", name = name),
            agree: msg!("sign-in-create"),
        };
        Self { question, warning: other_club.map(|it| msg!("sign-in-second-club", club = it)) }
    }
}

/// A person cannot see a slip in a new password, and so types it twice.
pub fn check_repeated(password: &str, repeated: &str) -> Result<(), Message> {
    if password == repeated { Ok(()) } else { Err(msg!("sign-in-passwords-differ")) }
}
