//! A tournament as its organiser sees it: the list of events, the form for a new one, and the
//! control panel. Its parts show the host's [`EventSnapshot`] and answer with a [`Deed`]; only
//! `control` touches the host.

mod control;
mod dialogs;
mod entrants;
mod events;
mod export;
mod form;
mod head;
mod lists;
mod mirror;
mod renaming;
mod roster;
mod ruling;
mod standings;
mod tables;
mod venue_form;

pub use control::run;
use egui::Color32;
pub use events::Events;

use self::dialogs::Dialog;
use super::theme;
use crate::{
    host::EventSnapshot,
    i18n::{Message, msg},
    tournament::{Command, EntrantId, Event},
};

/// Something that the organiser has asked for.
enum Deed {
    /// The dialog stays open until the host has obeyed, so that a refusal loses nothing typed.
    Order(Vec<Command>),
    Open(Box<Dialog>),
    /// Asks for the player to change seats with.
    FindPartner(EntrantId),
    Close,
    Stop,
}

impl From<Command> for Deed {
    fn from(command: Command) -> Self {
        Self::Order(vec![command])
    }
}

impl From<Dialog> for Deed {
    fn from(dialog: Dialog) -> Self {
        Self::Open(Box::new(dialog))
    }
}

fn event_name(event: &Event) -> Message {
    let options = &event.setup().options;
    let name = match options.event.is_empty() {
        true => msg!("hall-untitled"),
        false => Message::verbatim(&options.event),
    };
    match options.place.is_empty() {
        true => name,
        false => msg!("window-and", first = name, second = &options.place),
    }
}

/// A round in the middle of a sentence.
fn round_words(round: u16, is_final: bool) -> Message {
    if is_final { msg!("organiser-the-final") } else { msg!("organiser-round", round = round) }
}

/// Whether an entrant is here, and the colour to say it in.
fn presence(snapshot: &EventSnapshot, id: EntrantId) -> (Message, Color32) {
    let (event, entrant) = (&snapshot.event, snapshot.event.entrant(id));
    let table = event.seat_of(id).and_then(|(fixture, _)| event.pairing(fixture));
    match () {
        () if entrant.withdrawn => (msg!("standings-withdrawn"), theme::FAINT),
        () if table.is_some_and(|it| it.absent.contains(&id)) => {
            (msg!("organiser-no-show"), theme::BAD)
        }
        () if event.setup().on_boards => (msg!("organiser-entered"), theme::GOOD),
        () if snapshot.present.contains(&id) && event.is_unlisted(entrant) => {
            (msg!("organiser-unlisted"), theme::CAUTION)
        }
        () if snapshot.present.contains(&id) => (msg!("organiser-connected"), theme::GOOD),
        () if entrant.key.is_none() => (msg!("organiser-not-joined"), theme::MUTED),
        () => (msg!("organiser-not-connected"), theme::CAUTION),
    }
}
