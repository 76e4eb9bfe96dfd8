//! What a person can ask for at a table.

use yosumi_protocol::{Action, Level, Name, Player};

use super::ClubPage;
use crate::{
    client::{Address, Command, Shown, Table},
    game::blokus::Rules,
    i18n::{Message, msg},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub label: Message,
    pub intent: Intent,
    /// To be agreed to first.
    pub confirm: Option<Confirmation>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Intent {
    /// Sent in this order.
    Act(Vec<Action>),
    Send(Command),
    Club(ClubPage),
    Follow(Address),
    /// Needs a line of text, which [`Prompt::answer`] turns into the command.
    Ask(Prompt),
    /// Shows the offers of the seats, for the sake of this one.
    Seats(Player),
    TakeOver,
    /// Leaves, for a game on this machine alone.
    PlayComputer(Rules, Level),
    Leave,
}

/// A question before something that is hard to undo.
#[derive(Debug, Clone, PartialEq)]
pub struct Confirmation {
    pub title: Message,
    pub text: Message,
    pub agree: Message,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Prompt {
    /// With the present name.
    Rename(Player, Name),
    AddLocal,
    Follow,
}

impl Offer {
    pub(super) fn new(label: Message, intent: Intent) -> Self {
        Self { label, intent, confirm: None }
    }

    /// The one action that it sends, if it is that simple.
    pub fn action(&self) -> Option<&Action> {
        let Intent::Act(actions) = &self.intent else { return None };
        actions.first().filter(|_| actions.len() == 1)
    }
}

impl Prompt {
    pub fn title(&self) -> Message {
        match self {
            Self::Rename(..) => msg!("offer-rename"),
            Self::AddLocal => msg!("prompt-add-local-title"),
            Self::Follow => msg!("prompt-follow-title"),
        }
    }

    pub fn about(&self) -> Option<Message> {
        (*self == Self::Follow).then(|| msg!("prompt-follow-text"))
    }

    pub fn answer(&self, typed: &str) -> Result<Command, Message> {
        Ok(match self {
            Self::Rename(player, _) => Command::Act(Action::Rename(*player, Name::clean(typed))),
            Self::AddLocal => Command::Act(Action::AddLocal(Name::clean(typed))),
            Self::Follow => Command::Follow(typed.parse()?),
        })
    }
}

/// What to ask before an action that cannot be undone.
pub fn confirmation(table: &Table, action: &Action) -> Option<Confirmation> {
    let name = |player: &Player| table.person(*player).map(|person| &person.name);
    let (title, text, agree) = match action {
        _ if !table.is_playing() => return None,
        Action::Resign(player) => {
            let text = match &table.game {
                _ if table.rules().has_stakes() => msg!("confirm-resign-trophy"),
                Shown::HexaFlip(_) => msg!("confirm-resign-loses"),
                Shown::Blokus(_) => msg!("confirm-resign-text"),
            };
            (msg!("confirm-resign-title", name = name(player)?), text, msg!("offer-resign"))
        }
        Action::Remove(player) if table.is_owner => {
            let title = msg!("confirm-remove-title", name = name(player)?);
            (title, msg!("confirm-remove-text"), msg!("offer-remove"))
        }
        Action::Close if table.is_owner => {
            let title = msg!("confirm-close-table-title");
            (title, msg!("confirm-close-table-text"), msg!("offer-close-table"))
        }
        _ => return None,
    };
    Some(Confirmation { title, text, agree })
}
