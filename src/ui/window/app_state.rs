//! What all screens share, and how one leads to another.

use std::collections::VecDeque;

use egui::Ui;
use yosumi_protocol::Name;

use super::{
    screens::Setback,
    widgets::{Confirmation, Page},
};
use crate::{
    app::{Context, Server, ServerEvent, Wake},
    client::Ending,
    i18n::Message,
    store::Settings,
    ui::Start,
};

pub trait Screen {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState);

    /// What stands before the program's name in the window's title.
    fn title(&self) -> Option<Message> {
        None
    }

    /// What to ask before the window closes, if closing would cost anything.
    fn before_closing(&self) -> Option<Confirmation> {
        None
    }

    /// Whether it deals with the close button itself, and sends `Go::Quit` when it is ready.
    fn holds_open(&mut self) -> bool {
        false
    }

    /// Called in each frame while other screens are above it. Returns whether they are to go.
    fn covered(&mut self, _: &Ui, _: &mut AppState) -> bool {
        false
    }

    /// The screens above it have gone.
    fn uncovered(&mut self, _: &AppState) {}
}

pub enum Go {
    /// The present screen waits underneath, as it is.
    To(Box<dyn Screen>),
    /// The present screen is dropped.
    Instead(Box<dyn Screen>),
    Back,
    /// To the main menu.
    Home,
    Quit,
}

pub struct AppState {
    pub context: Context,
    pub wake: Wake,
    pub has_japanese: bool,
    /// Hosts that go on for the other players after this one has left the table.
    pub servers: Vec<Server>,
    /// The latest try at hosting or joining.
    pub(super) attempt: Option<Start>,
    pub(super) setback: Option<Setback>,
    pub(super) next: Option<Go>,
    pub(super) alerts: VecDeque<Message>,
    /// Whether the settings file has failed already, which is said once.
    forgetful: bool,
}

impl AppState {
    pub fn new(context: Context, wake: Wake, has_japanese: bool) -> Self {
        let (servers, attempt, setback, next, alerts, forgetful) = Default::default();
        Self { context, wake, has_japanese, servers, attempt, setback, next, alerts, forgetful }
    }

    pub fn go(&mut self, go: Go) {
        self.next = Some(go);
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.go(Go::To(Box::new(screen)));
    }

    /// A page whose "Back" leads to the screen underneath.
    pub fn page(&mut self, ui: &mut Ui, title: Message) -> Page {
        let page = Page::new(ui, title);
        if page.wants_back {
            self.go(Go::Back);
        }
        page
    }

    /// Drops the present screen, for the one that `onward` opens or else the one underneath.
    pub fn leave_for(&mut self, onward: impl FnOnce(&mut Self)) {
        onward(self);
        self.next = Some(match self.next.take() {
            Some(Go::To(screen)) => Go::Instead(screen),
            other => other.unwrap_or(Go::Back),
        });
    }

    /// Shows a message in a dialog, over whichever screen is up.
    pub fn alert(&mut self, message: Message) {
        if !self.alerts.contains(&message) {
            self.alerts.push_back(message);
        }
    }

    /// A session has ended before it reached a table.
    pub fn turned_away(&mut self, ending: &Ending) {
        self.setback = self.attempt.take().and_then(|attempt| Setback::new(attempt, ending));
        if self.setback.is_none() {
            self.alert(ending.message());
        }
    }

    /// Changes the settings, and their file if it can be written.
    pub fn remember(&mut self, change: impl Fn(&mut Settings)) {
        if let Err(why) = self.context.settings.change(&self.context.data, change)
            && !std::mem::replace(&mut self.forgetful, true)
        {
            self.alert(why);
        }
    }

    /// Remembers a typed name. It is `None` if nothing is left of it.
    pub fn remember_name(&mut self, typed: &str) -> Option<Name> {
        let name = Some(Name::clean(typed)).filter(|name| !name.is_empty())?;
        self.remember(|settings| settings.name = Some(name.to_string()));
        Some(name)
    }

    /// Passes on a host's warnings.
    pub fn listen_to(&mut self, server: &Server) {
        while let Some(event) = server.poll() {
            if let ServerEvent::Warning(warning) = event {
                self.alert(warning);
            }
        }
    }

    /// A host whose games nobody needs any more goes on as a club.
    pub(super) fn tend_servers(&mut self) {
        let servers = std::mem::take(&mut self.servers);
        servers.iter().for_each(|server| self.listen_to(server));
        let (needed, idle): (Vec<_>, Vec<_>) = servers.into_iter().partition(Server::is_needed);
        idle.into_iter().for_each(|server| server.serve_club_only(&self.context));
        self.servers = needed;
    }
}
