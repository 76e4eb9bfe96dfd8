//! The control panel's dialogs.

use egui::Ui;
use yosumi_protocol::{Fixture, Name};

use super::{
    Deed, entrants::EntrantDialog, export::Export, form::rounds_row, head, renaming::RenamingForm,
    roster::RosterDialog, round_words, ruling::RulingForm, tables::table_dialog,
};
use crate::{
    app::Server,
    host::EventSnapshot,
    i18n::msg,
    roster::Roster,
    tournament::{Command, EntrantId, Event, Format, Pairing},
    ui::window::{
        app_state::AppState,
        qr::HandOverCode,
        screens::rows::{Clock, clock_choice, time_control},
        table::address,
        theme,
        widgets::{
            Button, Confirmation, Field, Icon, Text, ask, cancel, choice, copy_by, dialog,
            dialog_buttons, until_closed,
        },
    },
};

const ADDED_SECONDS: [u32; 5] = [30, 60, 120, 300, 600];

#[allow(clippy::large_enum_variant, reason = "it is kept in a box")]
pub enum Dialog {
    Confirm(Confirmation, Option<Deed>),
    Start(u16),
    Addresses,
    Menu,
    Schedule(u16, Option<Clock>),
    Export(Export),
    Add(String),
    ChooseRoster(RosterDialog),
    AddRoster(Roster),
    Entrant(EntrantDialog),
    AddTime(Name, u32),
    /// The code is made when it is first shown.
    HandOver(Name, Option<HandOverCode>),
    Renaming(RenamingForm),
    Table(Fixture),
    Ruling(RulingForm),
}

/// `Some(None)` closes the dialog.
pub type Answer = Option<Option<Deed>>;

impl Dialog {
    pub fn add() -> Self {
        Self::Add(String::new())
    }

    pub fn export() -> Self {
        Self::Export(Export::default())
    }

    pub fn entrant(event: &Event, id: EntrantId) -> Self {
        Self::Entrant(EntrantDialog::new(event, id))
    }

    pub fn ruling(fixture: Fixture, table: &Pairing) -> Self {
        Self::Ruling(RulingForm::new(fixture, table))
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        app: &mut AppState,
        snapshot: &EventSnapshot,
        server: &Server,
    ) -> Option<Deed> {
        let event = &snapshot.event;
        let answer: Answer = match self {
            Self::Confirm(question, deed) => question.show(ui).map(|yes| deed.take_if(|_| yes)),
            Self::Start(round) => {
                let title = msg!(
                    "organiser-start-title",
                    round = round_words(*round, event.is_final(*round))
                );
                let start = Button::new(msg!("organiser-start-now")).primary();
                let answers = [(start, Some(Command::Start.into())), cancel()];
                ask(ui, title, &head::readiness(snapshot), answers)
            }
            Self::Addresses => addresses(ui, server).then_some(None),
            Self::Menu => menu(ui, event),
            Self::Schedule(rounds, clock) => schedule(ui, event, rounds, clock),
            Self::Export(export) => export.show(ui, app, event),
            Self::Add(typed) => add(ui, app, event, typed),
            Self::ChooseRoster(dialog) => {
                dialog.show(ui, app).map(|roster| Some(Self::AddRoster(roster?).into()))
            }
            Self::AddRoster(roster) => add_roster(ui, event, roster),
            Self::Entrant(entrant) => entrant.show(ui, snapshot),
            Self::AddTime(name, seconds) => add_time(ui, name, seconds),
            Self::HandOver(name, code) => {
                let code = code.get_or_insert_with(|| HandOverCode::new(server, name.clone()));
                until_closed(ui, msg!("hand-over-entry"), |ui| code.show(ui)).then_some(None)
            }
            Self::Renaming(form) => form.show(ui),
            Self::Table(fixture) => table_dialog(ui, snapshot, *fixture),
            Self::Ruling(form) => form.show(ui, event),
        };
        answer.map(|deed| deed.unwrap_or(Deed::Close))
    }
}

/// A last row whose main button does this.
pub fn buttons(ui: &mut Ui, main: Button, deed: impl FnOnce() -> Deed) -> Answer {
    let pressed = dialog_buttons(ui, Some(main.primary()), Button::new(msg!("window-cancel")));
    pressed.map(|agreed| agreed.map(|()| deed()))
}

fn addresses(ui: &Ui, server: &Server) -> bool {
    until_closed(ui, msg!("organiser-addresses-title"), |ui| {
        ui.scope(|ui| address::show(ui, server));
        let Some(page) = server.web_pages().first().cloned() else { return };
        ui.add_space(theme::GAP);
        let projector = (format!("{page}projector"), msg!("organiser-for-projector"));
        for (url, purpose) in [(page, msg!("organiser-for-phones")), projector] {
            copy_by(ui, &url, |is_copied| {
                let state =
                    if is_copied { msg!("window-copied") } else { msg!("organiser-copy-page") };
                Button::new(url.clone()).detail(msg!("window-and", first = purpose, second = state))
            });
        }
    })
}

fn menu(ui: &Ui, event: &Event) -> Answer {
    dialog(ui, msg!("organiser-more"), |ui| {
        let (mut deed, goes_on) = (None, !event.is_over());
        let mut entry = |words, detail| Button::new(words).detail(detail).show(ui);
        if goes_on && entry(msg!("organiser-schedule"), msg!("organiser-schedule-detail")) {
            deed = Some(Dialog::Schedule(event.planned_rounds(), clock_of(event)).into());
        }
        if entry(msg!("organiser-export"), msg!("organiser-export-detail")) {
            deed = Some(Dialog::export().into());
        }
        if goes_on && entry(msg!("organiser-finish"), msg!("organiser-finish-detail")) {
            deed = Some(head::ask_to_finish(event));
        }
        let closed = dialog_buttons(ui, None, Button::close());
        deed.map(Some).or(closed.map(|_| None))
    })
}

/// To the minute and the second.
pub fn clock_of(event: &Event) -> Option<Clock> {
    let clock = event.clock()?;
    Some((clock.initial_ms.div_ceil(60_000) as u16, (clock.increment_ms / 1000) as u16))
}

fn schedule(ui: &Ui, event: &Event, rounds: &mut u16, clock: &mut Option<Clock>) -> Answer {
    dialog(ui, msg!("organiser-schedule"), |ui| {
        if event.setup().format != Format::RoundRobin {
            let started = event.rounds().iter().filter(|it| it.has_started && !it.is_final).count();
            rounds_row(ui, rounds, (started as u16).max(1));
        }
        Text::body(msg!("organiser-clock-text")).colour(theme::MUTED).show(ui);
        clock_choice(ui, clock);
        let changes = [
            (*rounds != event.planned_rounds()).then_some(Command::Rounds(*rounds)),
            (*clock != clock_of(event)).then(|| Command::Clock(clock.map(time_control))),
        ];
        let order = || Deed::Order(changes.into_iter().flatten().collect());
        buttons(ui, Button::new(msg!("window-ok")).focused_first(), order)
    })
}

fn add(ui: &Ui, app: &AppState, event: &Event, typed: &mut String) -> Answer {
    dialog(ui, msg!("organiser-add"), |ui| {
        let text = match event.setup().on_boards {
            true => msg!("organiser-add-boards-text"),
            false => msg!("organiser-add-text"),
        };
        Text::body(text).colour(theme::MUTED).show(ui);
        let entered =
            Field::new(msg!("form-name-hint"), typed, Name::MAX_CHARS).focused_first().show(ui);
        let from_file = Button::new(msg!("organiser-roster-choose")).icon(Icon::Folder).quiet();
        let from_file = from_file.show(ui).then(|| RosterDialog::new(app, event.public_names()));
        let from_file = from_file.map(|dialog| Dialog::ChooseRoster(dialog).into());
        let order = || Command::Add(vec![Name::clean(typed)]).into();
        let pressed = buttons(ui, Button::new(msg!("organiser-add-now")), order);
        pressed.or(from_file.or(entered.then(order)).map(Some))
    })
}

fn add_roster(ui: &Ui, event: &Event, Roster { names, summary }: &Roster) -> Answer {
    let new = event.not_entered(names);
    let texts = [summary.clone(), msg!("roster-new", count = new.len())];
    let add = Button::new(msg!("organiser-add-now")).primary().enabled(!new.is_empty());
    ask(ui, msg!("organiser-add"), &texts, [(add, Some(Command::Add(new).into())), cancel()])
}

fn add_time(ui: &Ui, name: &Name, seconds: &mut u32) -> Answer {
    dialog(ui, msg!("organiser-add-time-for", name = name), |ui| {
        let words = |seconds: u32| format!("+{}:{:02}", seconds / 60, seconds % 60);
        choice(ui, seconds, ADDED_SECONDS.map(|seconds| (seconds, words(seconds))));
        let order = || Command::AddTime(name.clone(), *seconds).into();
        buttons(ui, Button::new(msg!("organiser-add-time")).focused_first(), order)
    })
}
