//! The list of players, and what the organiser can do for one.

use egui::{Rect, Ui, vec2};
use yosumi_protocol::{Stage, WallTime};

use super::{Deed, dialogs::Dialog, presence, renaming::RenamingForm};
use crate::{
    host::EventSnapshot,
    i18n::{Message, msg},
    name::name_key,
    tournament::{Command, Entrant, EntrantId, Event},
    ui::window::{
        theme,
        widgets::{Button, Column, Columns, Confirmation, Text, dialog, dialog_buttons},
    },
};

/// By name, and those who have withdrawn last.
pub fn find(
    snapshot: &EventSnapshot,
    only_missing: bool,
    is_found: impl Fn(EntrantId) -> bool,
) -> Vec<usize> {
    let mut found: Vec<_> = snapshot.event.entrants().iter().filter(|it| is_found(it.id)).collect();
    let is_settled =
        |it: &Entrant| snapshot.present.contains(&it.id) && !snapshot.event.is_unlisted(it);
    found.retain(|it| !only_missing || !(it.withdrawn || is_settled(it)));
    found.sort_by_cached_key(|it| (it.withdrawn, name_key(&it.name)));
    found.into_iter().map(|it| it.id.index()).collect()
}

pub fn columns() -> Columns {
    Columns(vec![
        Column::Words(msg!("standings-name")),
        Column::Short(msg!("organiser-column-state"), 200.0),
        Column::Short(msg!("organiser-column-seat"), 240.0),
    ])
}

pub fn paint(ui: &Ui, rect: Rect, columns: &Columns, snapshot: &EventSnapshot, id: EntrantId) {
    let (entrant, (state, ink)) = (snapshot.event.entrant(id), presence(snapshot, id));
    let name = Text::body(entrant.name.to_string());
    let name = if entrant.withdrawn { name.colour(theme::FAINT) } else { name };
    ui.painter().circle_filled(columns.cell(rect, 1).left_center() - vec2(10.0, 0.0), 4.0, ink);
    let state = Text::aside(state).colour(ink);
    columns.row(ui, rect, [Some(name), Some(state), seat(&snapshot.event, id).map(Text::aside)]);
}

fn seat(event: &Event, id: EntrantId) -> Option<Message> {
    match event.seat_of(id) {
        Some((fixture, _)) => Some(event.table_title(fixture)),
        None => event.current_round()?.byes.contains(&id).then(|| msg!("organiser-bye")),
    }
}

#[derive(Clone, Copy)]
enum Remedy {
    Exchange,
    AddTime,
    NoShow,
    Reinstate,
    Swap,
    Phone,
    Rename,
    Withdraw,
}

impl Remedy {
    const ALL: [Self; 8] = [
        Self::Exchange,
        Self::AddTime,
        Self::NoShow,
        Self::Reinstate,
        Self::Swap,
        Self::Phone,
        Self::Rename,
        Self::Withdraw,
    ];

    fn button(self) -> Button {
        let (words, detail) = match self {
            Self::Exchange => (msg!("organiser-exchange"), msg!("organiser-exchange-detail")),
            Self::AddTime => (msg!("organiser-add-time"), msg!("organiser-add-time-detail")),
            Self::NoShow => (msg!("organiser-mark-no-show"), msg!("organiser-no-show-detail")),
            Self::Reinstate => (msg!("organiser-reinstate"), msg!("organiser-reinstate-detail")),
            Self::Swap => (msg!("organiser-swap"), msg!("organiser-swap-detail")),
            Self::Phone => (msg!("hand-over-entry"), msg!("hand-over-entry-detail")),
            Self::Rename => (msg!("organiser-rename"), msg!("organiser-rename-detail")),
            Self::Withdraw => (msg!("organiser-withdraw"), msg!("organiser-withdraw-detail")),
        };
        Button::new(words).detail(detail)
    }

    fn deed(self, event: &Event, id: EntrantId) -> Deed {
        let name = event.entrant(id).name.clone();
        match self {
            Self::Exchange => Deed::FindPartner(id),
            Self::AddTime => Dialog::AddTime(name, 60).into(),
            Self::NoShow => Command::NoShow(name).into(),
            Self::Reinstate => Command::Reinstate(name).into(),
            Self::Swap => {
                let (title, text) =
                    (msg!("organiser-swap"), msg!("organiser-swap-text", name = &name));
                let question = Confirmation { agree: title.clone(), title, text };
                Dialog::Confirm(question, Some(Command::Swap(name).into())).into()
            }
            Self::Phone => Dialog::HandOver(name, None).into(),
            Self::Rename => Dialog::Renaming(RenamingForm::new(event, event.entrant(id))).into(),
            Self::Withdraw => Command::Withdraw(name).into(),
        }
    }

    /// The event says what it would obey, so that its rules are in one place.
    fn applies(self, event: &Event, id: EntrantId) -> bool {
        let name = event.entrant(id).name.clone();
        let command = match self {
            Self::Rename => return true,
            Self::Phone => return !event.is_over() && !event.setup().on_boards,
            Self::Exchange => {
                return matches!(event.stage(), Stage::Seated(_)) && seat(event, id).is_some();
            }
            Self::AddTime => Command::AddTime(name, 1),
            Self::NoShow => Command::NoShow(name),
            Self::Reinstate => Command::Reinstate(name),
            Self::Swap => Command::Swap(name),
            Self::Withdraw => Command::Withdraw(name),
        };
        event.decide(command, WallTime::default()).is_ok()
    }
}

/// The remedies are those that applied when it opened, so that none moves under the pointer.
pub struct EntrantDialog {
    id: EntrantId,
    remedies: Vec<Remedy>,
}

impl EntrantDialog {
    pub fn new(event: &Event, id: EntrantId) -> Self {
        Self { id, remedies: Remedy::ALL.into_iter().filter(|it| it.applies(event, id)).collect() }
    }

    pub fn show(&self, ui: &Ui, snapshot: &EventSnapshot) -> Option<Option<Deed>> {
        let (event, id) = (&snapshot.event, self.id);
        // Their entry may be undone from another terminal.
        let Some(entrant) = event.entrants().get(id.index()) else { return Some(None) };
        dialog(ui, Message::verbatim(&entrant.name), |ui| {
            let (state, ink) = presence(snapshot, id);
            let and = |first: Message, second: Message| {
                msg!("window-and", first = first, second = second)
            };
            Text::body(seat(event, id).into_iter().fold(state, and)).colour(ink).show(ui);
            let chosen = self.remedies.iter().filter(|remedy| remedy.button().show(ui)).last();
            let closed = dialog_buttons(ui, None, Button::close());
            chosen.map(|remedy| Some(remedy.deed(event, id))).or(closed.map(|_| None))
        })
    }
}
