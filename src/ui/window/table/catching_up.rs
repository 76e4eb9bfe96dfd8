//! Taking in what the session reports: its model, its news, its warnings and its sounds.

use egui::Ui;

use super::TableScreen;
use crate::{
    app::{Server, ServerEvent},
    client::{Event, Table, explain},
    ui::{
        new_table, session,
        window::{app_state::AppState, theme, widgets::News},
    },
};

impl TableScreen {
    pub(super) fn catch_up(&mut self, ui: &Ui, app: &mut AppState) {
        let Some(session) = &self.session else { return };
        let level = new_table::level(&app.context.settings);
        let (mut signals, warned) = (Vec::new(), self.warnings.len());
        while let Some(snapshot) = session.poll() {
            let view = session::view(session, &snapshot.model, level);
            signals.extend(self.signals.news(&snapshot.model, &view));
            for event in snapshot.events {
                match event {
                    Event::Accepted => {}
                    Event::Refused(refusal) => self.news.tell(ui, explain(&refusal).1, theme::BAD),
                    // Without a table there is no line for news.
                    Event::Note(note) if snapshot.model.is_admitted() || self.game.is_some() => {
                        self.news.tell(ui, note, News::NOTE)
                    }
                    Event::Note(warning) | Event::Warning(warning) => self.warnings.push(warning),
                }
            }
            if let Some(change) = session::arrival(self.model.as_deref(), &snapshot.model) {
                app.remember(change);
            }
            self.model = Some(snapshot.model);
        }
        while let Some(event) = session.server().and_then(Server::poll) {
            match event {
                ServerEvent::Warning(warning) => self.warnings.push(warning),
                ServerEvent::Logged(note) => self.news.tell(ui, note, News::NOTE),
                _ => {}
            }
        }
        self.view = self.model.as_ref().map(|model| session::view(session, model, level).into());
        // Time runs low between snapshots.
        let shown = self.model.iter().zip(&self.view);
        signals.extend(shown.flat_map(|(model, view)| self.signals.news(model, view)));
        app.sound(signals);
        if !self.is_playing() {
            self.show_warnings(app);
        } else if let Some(latest) = self.warnings[warned..].last() {
            self.news.tell(ui, latest.clone(), theme::BAD);
        }
    }

    pub(super) fn is_playing(&self) -> bool {
        self.model.iter().flat_map(|it| &it.table).any(Table::is_playing)
    }

    pub(super) fn show_warnings(&mut self, app: &mut AppState) {
        self.warnings.drain(..).for_each(|warning| app.alert(warning));
    }
}
