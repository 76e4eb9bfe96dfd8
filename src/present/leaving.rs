//! What leaving would cost.

use yosumi_protocol::{MINUTES_TO_ABANDON, Phase};

use super::{Confirmation, Presenter};
use crate::i18n::msg;

/// Whom this machine hosts the table for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hosting {
    Nobody,
    Itself,
    /// People at other machines depend on it.
    Guests,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Leaving {
    pub question: Confirmation,
    /// Whether anyone loses anything. If not, the question only guards against a slip of the hand.
    pub is_costly: bool,
}

pub fn stop_hosting() -> Confirmation {
    Confirmation {
        title: msg!("leave-stop-hosting-title"),
        text: msg!("leave-stop-hosting-text"),
        agree: msg!("leave-stop-hosting"),
    }
}

impl Presenter<'_> {
    pub(super) fn leaving(&self) -> Option<Leaving> {
        let model = Some(self.model).filter(|model| model.ending.is_none())?;
        let ask = |title, text, is_costly| {
            let question = Confirmation { title, text, agree: msg!("leave-agree") };
            Some(Leaving { question, is_costly })
        };
        if let Some(hall) = &model.hall {
            hall.name.as_ref()?;
            return ask(msg!("hall-leave-title"), msg!("hall-leave-text"), false);
        }
        let table = model.table.as_ref()?;
        let (text, is_costly) = match self.hosting {
            Hosting::Guests if table.phase == Phase::Lobby => {
                return ask(msg!("table-leave-lobby-title"), msg!("table-leave-lobby"), true);
            }
            _ if !table.keeps_my_seat() => return None,
            _ if table.rules().is_decided() => {
                (table.my_choice().map(|_| msg!("leave-unchosen"))?, false)
            }
            _ if table.is_for_trophy() => {
                (msg!("leave-trophy", minutes = MINUTES_TO_ABANDON), true)
            }
            Hosting::Guests => (msg!("leave-hosting"), false),
            Hosting::Itself => (msg!("leave-local"), false),
            Hosting::Nobody => (msg!("leave-seat"), false),
        };
        ask(msg!("leave-title"), text, is_costly)
    }
}
