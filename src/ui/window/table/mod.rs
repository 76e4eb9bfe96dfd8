//! A session, from connecting to its end. The parts show the client's model and answer with
//! [`Deed`]s; only this file touches the session. Of the parts, `blokus` and `hexaflip` show
//! the games themselves.

pub mod address;
mod allowed;
mod banner;
mod bar;
mod blokus;
mod dialogs;
mod frame;
mod hall;
mod hexaflip;
mod leaving;
mod lobby;
mod questions;
mod result;
pub mod seats;
pub mod words;

use std::sync::Arc;

use egui::{Align2, Key, Rect, Ui, vec2};
use yosumi_protocol::{Action, GameId};

use self::{
    blokus::BlokusTable, dialogs::Dialog, hall::Outlook, hexaflip::HexaFlipTable, leaving::Hosting,
    questions::Questions,
};
use super::{
    desk::{Desk, Go, Screen},
    screens::stop_hosting,
    theme,
    widgets::{Button, Confirmation, News, Text, within},
};
use crate::{
    app::{HostPlan, JoinPlan, Server, Session, Sitter},
    client::{Command, Ending, Event, Link, Model, Shown, Table, Target, explain},
    i18n::{Message, msg},
};

pub fn host(desk: &mut Desk, mut plan: HostPlan, sitter: Sitter) {
    plan.bot_pace = plan.bot_pace.max(HostPlan::WATCHABLE_PACE);
    let session = Session::host(&desk.context, plan, sitter, Arc::clone(&desk.wake));
    sit_down(desk, session);
}

pub fn join(desk: &mut Desk, plan: JoinPlan) {
    let session = Session::join(&desk.context, plan, Arc::clone(&desk.wake));
    sit_down(desk, session);
}

/// To the table of a host that went on for the others.
pub fn return_to(desk: &mut Desk, server: Server) {
    let session = Session::return_to(&desk.context, server, Arc::clone(&desk.wake));
    sit_down(desk, session);
}

fn sit_down(desk: &mut Desk, session: Result<Session, Message>) {
    match session {
        Ok(session) => desk.open(TableScreen { session: Some(session), ..TableScreen::default() }),
        Err(why) => desk.alert(why),
    }
}

/// Something that the person has asked for.
enum Deed {
    Send(Command),
    Open(Box<Dialog>),
    TakeOver,
    /// From a tournament's page to the last game, or back.
    FlipOutlook,
    /// Asks first, if anything is at stake.
    Leave,
    LeaveNow,
}

/// The session as the parts of the screen see it, and where they put what is asked for.
struct Sitting<'a> {
    model: &'a Model,
    table: &'a Table,
    server: Option<&'a Server>,
    desk: &'a mut Desk,
    news: &'a News,
    deeds: &'a mut Vec<Deed>,
}

impl Sitting<'_> {
    fn act(&mut self, action: Action) {
        self.deeds.push(Deed::Send(Command::Act(action)));
    }

    fn open(&mut self, dialog: Dialog) {
        self.deeds.push(Deed::Open(Box::new(dialog)));
    }

    /// Whether the host would hear of an action now.
    fn is_live(&self) -> bool {
        self.model.link == Link::Up && self.model.ending.is_none()
    }
}

#[derive(Default)]
struct TableScreen {
    /// `None` once the table has been left.
    session: Option<Session>,
    model: Option<Arc<Model>>,
    news: News,
    questions: Questions,
    dialog: Option<Dialog>,
    /// What is being asked before leaving.
    leaving: Option<Confirmation>,
    outlook: Outlook,
    game: Option<(GameId, Views)>,
}

/// How one game is looked at and handled.
#[derive(Default)]
struct Views {
    blokus: BlokusTable,
    hexaflip: HexaFlipTable,
}

impl TableScreen {
    fn catch_up(&mut self, ui: &Ui, desk: &mut Desk) {
        while let Some(snapshot) = self.session.as_ref().and_then(Session::poll) {
            for event in snapshot.events {
                match event {
                    Event::Accepted => {}
                    Event::Refused(refusal) => self.news.tell(ui, explain(&refusal).1, theme::BAD),
                    Event::Note(note) => self.news.tell(ui, note, News::NOTE),
                    Event::Warning(warning) => desk.alert(warning),
                }
            }
            if let Some(address) = snapshot.model.reached()
                && self.model.as_deref().and_then(Model::reached) != Some(address)
            {
                desk.remember(|settings| settings.remember_address(&address.to_string()));
            }
            self.model = Some(snapshot.model);
        }
        self.server().into_iter().for_each(|server| desk.listen_to(server));
    }

    fn table(&self) -> Option<&Table> {
        self.model.as_ref()?.table.as_ref()
    }

    fn server(&self) -> Option<&Server> {
        self.session.as_ref()?.server()
    }

    /// Whether people at other machines depend on this one.
    fn has_guests(&self) -> bool {
        self.server().is_some_and(|server| server.is_needed() && !server.addresses().is_empty())
    }

    fn show_table(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        model: &Model,
        table: &Table,
        deeds: &mut Vec<Deed>,
    ) {
        if banner::is_due(model, table) {
            self.news.drop_note();
        }
        // After following the game to another host, this machine's own is of no use to anyone.
        let server =
            self.session.as_ref().and_then(Session::server).filter(|_| model.host == Target::Local);
        let sitting = &mut Sitting { model, table, server, desk, news: &self.news, deeds };
        if has_begun(table) {
            if self.game.take_if(|(id, _)| *id != table.game_id).is_some() {
                // A question about the last game must not be answered for this one.
                self.dialog = None;
            }
            let (_, views) = self.game.get_or_insert_with(|| (table.game_id, Views::default()));
            match &table.game {
                Shown::Blokus(game) => views.blokus.show(ui, sitting, game),
                Shown::HexaFlip(game) => views.hexaflip.show(ui, sitting, game),
            }
        } else {
            lobby::show(ui, sitting);
        }
        if model.question.is_none() {
            self.dialog.take_if(|dialog| dialog.show(ui, sitting));
        }
    }

    fn carry_out(&mut self, ui: &Ui, desk: &mut Desk, deed: Deed) {
        let Some(session) = &mut self.session else { return };
        match deed {
            Deed::Send(command) => session.send(command),
            Deed::Open(dialog) => self.dialog = Some(*dialog),
            Deed::TakeOver => match session.take_over() {
                Ok(()) => self.news.tell(ui, msg!("window-took-over"), theme::GOOD),
                Err(why) => desk.alert(why),
            },
            Deed::FlipOutlook => self.model.iter().for_each(|model| self.outlook.flip(model)),
            Deed::Leave => match self.before_leaving() {
                Some(question) => self.leaving = Some(question),
                None => self.carry_out(ui, desk, Deed::LeaveNow),
            },
            Deed::LeaveNow => {
                desk.go(if self.model.as_deref().is_some_and(Model::is_admitted) {
                    Go::Home
                } else {
                    Go::Back
                });
                let keeps_hosting = self.has_guests() && self.table().is_none_or(has_begun);
                let server = self.session.take().and_then(Session::into_server);
                desk.servers.extend(server.filter(|_| keeps_hosting));
            }
        }
        ui.ctx().request_repaint();
    }

    fn before_leaving(&self) -> Option<Confirmation> {
        let hosting = match self.server() {
            Some(_) if self.has_guests() => Hosting::Guests,
            Some(_) => Hosting::Itself,
            None => Hosting::Nobody,
        };
        leaving::question(self.model.as_deref()?, hosting)
    }
}

impl Screen for TableScreen {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.catch_up(ui, desk);
        let Some(model) = self.model.clone() else { return };
        let mut deeds = Vec::new();
        if model.hall.is_some() && matches!(model.link, Link::Lost(_)) {
            self.news.drop_note();
        }
        match (self.outlook.shown(&model), &model.table, &model.ending) {
            (Some(event), ..) => {
                self.dialog = None;
                hall::show(ui, &model, event, desk.context.lang, &self.news, &mut deeds);
            }
            (None, Some(table), _) => self.show_table(ui, desk, &model, table, &mut deeds),
            (None, None, None) => deeds.extend(connecting(ui, &model)),
            (None, None, Some(ending)) => {
                if !matches!(ending, Ending::Declined(_)) {
                    desk.turned_away(ending);
                }
                deeds.push(Deed::LeaveNow);
            }
        }
        if let Some(agreed) = self.leaving.as_ref().and_then(|question| question.show(ui)) {
            self.leaving = None;
            deeds.extend(agreed.then_some(Deed::LeaveNow));
        }
        let question = model.question.as_ref().filter(|_| model.ending.is_none());
        deeds.extend(
            self.questions.show(ui, question).map(|answer| Deed::Send(Command::Answer(answer))),
        );
        deeds.into_iter().for_each(|deed| self.carry_out(ui, desk, deed));
    }

    fn title(&self) -> Option<Message> {
        let model = self.model.as_deref()?;
        Some(
            self.outlook
                .shown(model)
                .map_or_else(|| words::status(model), crate::ui::hall::progress),
        )
    }

    fn before_closing(&self) -> Option<Confirmation> {
        self.has_guests().then(stop_hosting).or_else(|| self.before_leaving())
    }
}

fn has_begun(table: &Table) -> bool {
    table.is_playing() || table.is_over()
}

fn connecting(ui: &mut Ui, model: &Model) -> Option<Deed> {
    let area = Rect::from_center_size(ui.max_rect().center(), vec2(600.0, 200.0));
    super::blokus::logo(
        ui.painter(),
        Align2::CENTER_TOP.align_size_within_rect(vec2(80.0, 80.0), area),
    );
    let words = Text::bold(words::status(model), theme::HEADING).rows(1);
    words.put(ui, area.with_min_y(area.top() + 106.0), Align2::CENTER_TOP);
    let button =
        Align2::CENTER_BOTTOM.align_size_within_rect(vec2(160.0, theme::CONTROL_HEIGHT), area);
    let cancel = Button::new(msg!("window-cancel")).key(Key::Escape).wide();
    within(ui, button, |ui| cancel.show(ui)).then_some(Deed::LeaveNow)
}
