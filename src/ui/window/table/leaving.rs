//! What leaving would cost.

use yosumi_protocol::MINUTES_TO_ABANDON;

use super::{allowed, has_begun};
use crate::{
    client::Model,
    i18n::{Message, msg},
    ui::window::{screens::stop_hosting, widgets::Confirmation},
};

/// Whom this machine hosts the table for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hosting {
    Nobody,
    Itself,
    /// People at other machines depend on it.
    Guests,
}

/// What to ask first, if anything is at stake.
pub fn question(model: &Model, hosting: Hosting) -> Option<Confirmation> {
    if hosting == Hosting::Guests && !model.table.as_ref().is_some_and(has_begun) {
        return Some(stop_hosting());
    }
    let (title, text) = match &model.hall {
        _ if model.ending.is_some() => return None,
        Some(hall) => hall
            .name
            .as_ref()
            .map(|_| (msg!("window-hall-leave-title"), msg!("window-hall-leave-text")))?,
        None => (msg!("window-leave-title"), cost_at_table(model, hosting)?),
    };
    let agree = if model.hall.is_some() { msg!("window-hall-leave") } else { msg!("window-leave") };
    Some(Confirmation { title, text, agree })
}

fn cost_at_table(model: &Model, hosting: Hosting) -> Option<Message> {
    let table = model.table.as_ref().filter(|table| table.is_playing() && !table.is_spectator())?;
    Some(match hosting {
        _ if table.rules().is_decided() => {
            table.my_choice().map(|_| msg!("window-leave-unchosen"))?
        }
        _ if allowed::is_for_trophy(table) => {
            msg!("window-leave-trophy", minutes = MINUTES_TO_ABANDON)
        }
        Hosting::Guests => msg!("window-leave-hosting"),
        Hosting::Itself => msg!("window-leave-local"),
        Hosting::Nobody => msg!("window-leave-seat"),
    })
}
