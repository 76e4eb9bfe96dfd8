//! All the files of the site, as the event stands.

use std::{net::SocketAddr, sync::Arc};

use super::{
    games::{Games, record_route},
    json,
    pages::{TABLES_A_PAGE, View},
    route::{Page, Route, Sheet},
};
use crate::{
    event_export::standings_csv, host::EventSnapshot, i18n::Lang, store::DataDir, tournament::Round,
};

/// What people in the room are told to type.
#[derive(Debug, Clone, Default)]
pub struct Addresses {
    pub join: Option<SocketAddr>,
    /// The page's own URL.
    pub web: Option<String>,
    /// Where a browser plays, unless that link has a secret.
    pub play: Option<String>,
}

pub(super) struct Site {
    pub snapshot: Arc<EventSnapshot>,
    pub games: Games,
    /// `None` in an export.
    pub live: Option<Addresses>,
}

impl Site {
    pub fn new(snapshot: Arc<EventSnapshot>, data: &DataDir, live: Option<Addresses>) -> Self {
        Self { snapshot, games: Games::new(data.records()), live }
    }

    /// `None` if the event has no such thing.
    pub fn file(&self, route: Route) -> Option<Vec<u8>> {
        let event = &self.snapshot.event;
        let text = match route {
            Route::Page(page, lang) => View::new(self, lang).page(page)?.into_string(),
            Route::StandingsCsv(lang) => standings_csv(event, lang),
            Route::EventJson(lang) => json::event(event, lang),
            Route::RoundJson(round) => json::round(self, event.round(round)?),
            Route::TableJson(fixture) => json::table(self, &self.table(fixture)?),
            Route::Record(fixture, _) if route != record_route(event, fixture) => return None,
            Route::Record(fixture, _) => return self.games.record(&self.snapshot, fixture),
            Route::Style => concat!(
                include_str!("../../assets/web/page.css"),
                include_str!("../../assets/web/projector.css"),
                include_str!("../../assets/web/print.css"),
            )
            .into(),
            Route::Script => include_str!("../../assets/web/page.js").into(),
            Route::Icon => include_str!("../../assets/web/icon.svg").into(),
        };
        Some(text.into())
    }

    /// Whether a round's printed sheets are offered.
    pub fn has_sheets(&self, round: &Round) -> bool {
        !self.snapshot.event.is_over() && round.tables.iter().any(|table| table.result.is_none())
    }

    /// All that an export holds.
    pub fn routes(&self) -> Vec<Route> {
        let event = &self.snapshot.event;
        let mut routes = Vec::from(Route::ASSETS);
        let mut pages = vec![Page::Home, Page::Seats, Page::Standings, Page::Log, Page::Downloads];
        for round in event.rounds() {
            let parts = round.tables.len().div_ceil(TABLES_A_PAGE).max(1) as u16;
            pages.extend((1..=parts).map(|part| Page::Round { round: round.number, part }));
            if self.has_sheets(round) {
                pages.extend(Sheet::ALL.map(|sheet| Page::Sheet(sheet, round.number)));
            }
            routes.push(Route::RoundJson(round.number));
            for fixture in round.tables.iter().map(|table| round.fixture(table)) {
                pages.push(Page::Table(fixture));
                routes.push(Route::TableJson(fixture));
                routes.extend(self.games.finished(event, fixture));
            }
        }
        for lang in Lang::ALL {
            routes.extend([Route::StandingsCsv(lang), Route::EventJson(lang)]);
            routes.extend(pages.iter().map(|&page| Route::Page(page, lang)));
        }
        routes
    }
}
