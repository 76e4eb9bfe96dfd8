//! A session, from connecting to its end. The parts draw the presenter's view and answer with
//! [`Request`]s. Only this file sends to the session.

pub mod address;

mod banner;
mod blokus;
mod catching_up;
mod dialogs;
mod frame;
mod hall;
mod hexaflip;
mod lobby;
mod players;
mod questions;
mod result;
mod seats;
mod shield;

use std::{sync::Arc, time::Duration};

use egui::{Align2, Key, Rect, Ui, vec2};
use yosumi_protocol::GameId;

use self::{blokus::BlokusTable, dialogs::Dialog, hexaflip::HexaFlipTable};
use super::{
    app_state::{AppState, Go, Screen},
    club, screens, theme,
    widgets::{Button, Confirmation, News, Prompt, Text, within},
};
use crate::{
    app::{self, HostPlan, JoinPlan, Server, Session, Sitter},
    client::{Command, Ending, Model, Shown},
    i18n::{Message, msg},
    present::{HallView, Hosting, Intent, Offer, ResultView, Signals, View, stop_hosting},
    time::Moment,
    ui::session,
};

pub fn host(app: &mut AppState, mut plan: HostPlan, sitter: Sitter) {
    plan.bot_pace = plan.bot_pace.max(HostPlan::WATCHABLE_PACE);
    let session = Session::host(&app.context, plan, sitter, Arc::clone(&app.wake));
    sit_down(app, session);
}

pub fn join(app: &mut AppState, plan: JoinPlan) {
    let session = Session::join(&app.context, plan, Arc::clone(&app.wake));
    sit_down(app, session);
}

/// To the table of a host that went on for the others.
pub fn return_to(app: &mut AppState, server: Server) {
    let session = Session::return_to(&app.context, server, Arc::clone(&app.wake));
    sit_down(app, session);
}

fn sit_down(app: &mut AppState, session: Result<Session, Message>) {
    match session {
        Ok(session) => app.open(TableScreen { session: Some(session), ..TableScreen::default() }),
        Err(why) => app.alert(why),
    }
}

/// Something that the person has asked for.
#[allow(clippy::large_enum_variant, reason = "there is about one in a frame")]
enum Request {
    Take(Offer),
    /// What an offer leads to, once any question is answered.
    Do(Intent),
    Send(Command),
    Open(Dialog),
    /// From a tournament's page to the last game, or back.
    ToggleHall,
    NoteHint,
    ShowWarnings,
    /// Asks first, if anything is at stake.
    Leave,
}

/// What the parts of the screen draw, and where they put what is asked for.
struct TableUi<'a> {
    model: &'a Model,
    view: &'a View,
    server: Option<&'a Server>,
    app: &'a mut AppState,
    news: &'a News,
    has_warnings: bool,
    requests: &'a mut Vec<Request>,
}

impl TableUi<'_> {
    fn request(&mut self, is_asked_for: bool, request: Request) {
        self.requests.extend(is_asked_for.then_some(request));
    }

    fn offer(&mut self, ui: &mut Ui, button: Button, offer: &Offer) {
        self.request(button.show(ui), Request::Take(offer.clone()));
    }
}

#[derive(Default)]
struct TableScreen {
    /// `None` once the table has been left.
    session: Option<Session>,
    model: Option<Arc<Model>>,
    /// As last drawn.
    view: Option<Arc<View>>,
    news: News,
    /// Their dialog would cover the board, so during a game it waits to be asked for.
    warnings: Vec<Message>,
    signals: Signals,
    password: Option<Prompt>,
    dialog: Option<Dialog>,
    /// The state of a tournament in which the person asked for its other screen.
    toggled_at: Option<(Option<Message>, bool)>,
    game: Option<(GameId, Boards)>,
    leaves_at: Option<Moment>,
    /// Whether the screens above this one are the club's.
    is_at_club: bool,
}

/// How one game is looked at and handled.
#[derive(Default)]
struct Boards {
    blokus: BlokusTable,
    hexaflip: HexaFlipTable,
}

fn hall_state(hall: &HallView) -> (Option<Message>, bool) {
    (hall.table.clone(), hall.is_table_past)
}

impl TableScreen {
    /// The tournament, if its page is shown in the place of the last table.
    fn shown_hall<'a>(&self, view: &'a View) -> Option<&'a HallView> {
        let is_toggled =
            |hall: &HallView| hall.table.is_some() && self.toggled_at == Some(hall_state(hall));
        view.hall.as_ref().filter(|hall| hall.is_table_past != is_toggled(hall))
    }

    fn draw(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        model: &Model,
        view: &View,
    ) -> Vec<Request> {
        let (mut requests, hall) = (Vec::new(), self.shown_hall(view));
        let server = self.session.as_ref().and_then(|it| session::own_server(it, model));
        let (news, has_warnings) = (&self.news, !self.warnings.is_empty());
        let table_ui =
            &mut TableUi { model, view, server, app, news, has_warnings, requests: &mut requests };
        match (hall, model.table.as_ref().zip(view.table.as_ref()), &model.ending) {
            (Some(hall), ..) => hall::show(ui, table_ui, hall),
            (_, Some((_, shown)), _) if let Some(lobby) = &shown.lobby => {
                if self.game.take().is_some() {
                    self.dialog = None;
                }
                lobby::show(ui, table_ui, shown, lobby)
            }
            (_, Some((table, shown)), _) => {
                if self.game.as_ref().is_none_or(|(id, _)| *id != table.game_id) {
                    // A question about the lobby or the last game must not be answered for this one.
                    (self.game, self.dialog) = (None, None);
                }
                let (_, boards) =
                    self.game.get_or_insert_with(|| (table.game_id, Boards::default()));
                match model.foreseen.as_ref().unwrap_or(&table.game) {
                    Shown::Blokus(game) => boards.blokus.show(ui, table_ui, (table, shown), game),
                    Shown::HexaFlip(game) => {
                        boards.hexaflip.show(ui, table_ui, (table, shown), game)
                    }
                }
            }
            (_, None, None) => table_ui.requests.extend(connecting(ui, view)),
            (_, None, Some(ending)) => {
                if !matches!(ending, Ending::Declined(_)) {
                    table_ui.app.turned_away(ending);
                }
                table_ui.requests.push(Request::Do(Intent::Leave));
            }
        }
        let dialog = self.dialog.as_mut().filter(|_| view.question.is_none());
        if let Some(request) = dialog.and_then(|dialog| dialog.show(ui, table_ui)) {
            self.dialog = None;
            requests.extend(request);
        }
        requests
    }

    /// They may have looked away, so the menu tells how the game ended.
    fn leave_when_due(
        &mut self,
        ui: &Ui,
        app: &mut AppState,
        result: &ResultView,
    ) -> Option<Request> {
        let (wait, now) = (result.leaves_after?, app::now());
        let left = *self.leaves_at.get_or_insert(now + wait) - now;
        if !left.is_zero() {
            ui.ctx().request_repaint_after(left + Duration::from_millis(5));
            return None;
        }
        if !wait.is_zero() {
            app.alert(result.summary());
        }
        Some(Request::Do(Intent::Leave))
    }

    fn carry_out(&mut self, ui: &Ui, app: &mut AppState, view: &View, request: Request) {
        let Some(session) = &mut self.session else { return };
        match request {
            Request::Take(Offer { confirm: Some(question), intent, .. }) => {
                self.dialog = Some(Dialog::Confirm(question, intent))
            }
            Request::Take(Offer { intent, .. }) | Request::Do(intent) => match intent {
                Intent::Act(actions) => {
                    actions.into_iter().for_each(|it| session.send(Command::Act(it)))
                }
                Intent::Follow(address) => session.send(Command::Follow(address)),
                Intent::Send(command) => session.send(command),
                Intent::Club(page) => {
                    self.is_at_club = true;
                    self.model
                        .iter()
                        .for_each(|it| club::open_page(app, session::club_of(it), page));
                }
                Intent::Ask(prompt) => self.dialog = Some(Dialog::ask(prompt)),
                Intent::Seats(_) => self.dialog = Some(Dialog::Seats),
                Intent::TakeOver => match session.take_over() {
                    Ok(()) => self.news.tell(ui, msg!("window-took-over"), theme::GOOD),
                    Err(why) => app.alert(why),
                },
                Intent::PlayComputer(rules, level) => {
                    self.leave(app, view);
                    app.leave_for(|app| screens::play_computer(app, rules, level));
                }
                Intent::Leave => self.leave(app, view),
            },
            Request::Send(command) => session.send(command),
            Request::NoteHint => session.note_hint(),
            Request::Open(dialog) => self.dialog = Some(dialog),
            Request::ToggleHall => {
                let now = view.hall.as_ref().map(hall_state);
                self.toggled_at = now.filter(|now| self.toggled_at.as_ref() != Some(now));
            }
            Request::ShowWarnings => self.show_warnings(app),
            Request::Leave if let Some(it) = &view.leaving => {
                self.dialog = Some(Dialog::Confirm(it.question.clone(), Intent::Leave))
            }
            Request::Leave => self.leave(app, view),
        }
    }

    fn leave(&mut self, app: &mut AppState, view: &View) {
        self.show_warnings(app);
        app.go(if view.table.is_some() || view.hall.is_some() { Go::Home } else { Go::Back });
        let Some(session) = self.session.take() else { return };
        // A lobby closes with its hosting player, and then nobody needs the host.
        app.servers.extend(session.into_server().filter(|it| !it.addresses().is_empty()));
    }
}

impl Screen for TableScreen {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        self.catch_up(ui, app);
        let Some((model, view)) = self.model.clone().zip(self.view.clone()) else { return };
        view.refresh_in.into_iter().for_each(|wait| ui.ctx().request_repaint_after(wait));
        if view.notice.is_some() {
            self.news.drop_note();
        }
        let mut requests = self.draw(ui, app, &model, &view);
        let result = view.table.as_ref().and_then(|table| table.result.as_ref());
        requests.extend(result.and_then(|result| self.leave_when_due(ui, app, result)));
        let answer = view
            .question
            .as_ref()
            .and_then(|question| questions::show(ui, question, &mut self.password));
        requests.extend(answer.map(|answer| Request::Send(Command::Answer(answer))));
        requests.into_iter().for_each(|request| self.carry_out(ui, app, &view, request));
    }

    /// A clock may start while the person is in the store, or reviewing the last game.
    fn covered(&mut self, ui: &Ui, app: &mut AppState) -> bool {
        let was_playing = self.is_playing();
        self.catch_up(ui, app);
        let has_begun = self.is_playing() && !was_playing;
        if has_begun && !self.is_at_club {
            app.alert(msg!("night-game-has-begun"));
        }
        has_begun && self.is_at_club
    }

    fn uncovered(&mut self, _: &AppState) {
        self.is_at_club = false;
    }

    fn title(&self) -> Option<Message> {
        let view = self.view.as_deref()?;
        Some(self.shown_hall(view).map_or(&view.status, |hall| &hall.progress).clone())
    }

    fn before_closing(&self) -> Option<Confirmation> {
        let has_guests = self.session.as_ref().map(session::hosting) == Some(Hosting::Guests);
        has_guests
            .then(stop_hosting)
            .or_else(|| Some(self.view.as_ref()?.leaving.clone()?.question))
    }
}

fn connecting(ui: &mut Ui, view: &View) -> Option<Request> {
    let area = Rect::from_center_size(ui.max_rect().center(), vec2(600.0, 200.0));
    let mark = Align2::CENTER_TOP.align_size_within_rect(vec2(80.0, 80.0), area);
    super::blokus::logo(ui.painter(), mark);
    let words = Text::bold(view.status.clone(), theme::HEADING).rows(1);
    words.put(ui, area.with_min_y(area.top() + 106.0), Align2::CENTER_TOP);
    let button =
        Align2::CENTER_BOTTOM.align_size_within_rect(vec2(160.0, theme::CONTROL_HEIGHT), area);
    let cancel = Button::cancel().key(Key::Escape).wide();
    within(ui, button, |ui| cancel.show(ui)).then_some(Request::Do(Intent::Leave))
}
