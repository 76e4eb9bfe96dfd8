//! An account's collection, and what has come and gone since it was last looked at.

use egui::{Key, Rect, ScrollArea, Ui};
use yosumi_protocol::club::{self, How};

use super::{
    HexaStore,
    face::portrait,
    holdings::{Holdings, shelf_and_side, show_balance},
    shelf::{Exhibit, Shelf},
};
use crate::{
    app::club::Club,
    game::hexaflip::{Collection, Tile},
    i18n::{Message, msg},
    present::tiles::{self, Stack},
    ui::window::{
        app_state::{AppState, Screen},
        job::Job,
        theme::{self, GAP},
        widgets::{Button, Page, Text, panel, within},
    },
};

pub struct MyTiles {
    holdings: Holdings,
    shelf: Shelf,
}

impl MyTiles {
    pub fn new(app: &AppState, club: Club) -> Self {
        Self { holdings: Holdings::fetch(app, club), shelf: Shelf::default() }
    }

    fn show_tiles(
        &mut self,
        ui: &mut Ui,
        page: &mut Page,
        app: &mut AppState,
        owned: &club::Collection,
    ) {
        let exhibit = |Stack { tile, count, is_new }| Exhibit {
            tile,
            caption: Text::aside(msg!("window-tile-count", count = count)),
            badge: is_new.then(|| msg!("window-tiles-new")),
            is_dim: false,
        };
        let exhibits: Vec<Exhibit> = tiles::stacks(owned).into_iter().map(exhibit).collect();
        page.body(ui, |ui| {
            let (shelf, side) = shelf_and_side(ui, 0.0);
            self.shelf.show(ui, shelf, &exhibits);
            let rest = show_balance(ui, panel(ui, side), owned);
            let share = if owned.changes.is_empty() { 1.0 } else { 0.5 };
            let (upper, lower) = rest.split_top_bottom_at_fraction(share);
            self.shelf.current(&exhibits).into_iter().for_each(|it| portrait(ui, upper, it, None));
            if !owned.changes.is_empty() {
                show_changes(ui, lower.with_min_y(lower.top() + GAP).shrink(4.0), owned);
            }
        });
        let (count, kinds) = (Collection::of_items(&owned.items).size(), exhibits.len());
        let summary = Text::aside(match owned.staked {
            true => msg!("window-tiles-staked", count = count),
            false => {
                msg!("window-tiles-total", count = count, kinds = kinds, all = Tile::all().len())
            }
        });
        if page.foot(ui, Some(summary), Button::new(msg!("window-store-visit")).key(Key::S)) {
            app.open(HexaStore::new(app, self.holdings.club.clone()));
        }
    }
}

impl Screen for MyTiles {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        let mut page = app.page(ui, msg!("window-tiles-title"));
        let has_arrived = self.holdings.poll(ui, app);
        match self.holdings.known.clone() {
            Some(owned) => {
                self.show_tiles(ui, &mut page, app, &owned);
                if has_arrived && !owned.changes.is_empty() {
                    // If this fails, the same news is shown once more, which harms nobody.
                    let club = self.holdings.club.clone();
                    Job::start(&app.wake, move |_| club.mark_seen(owned.mark));
                }
            }
            None => self.holdings.show_wait(ui, &mut page, app),
        }
    }

    fn title(&self) -> Option<Message> {
        Some(msg!("window-tiles-title"))
    }

    fn uncovered(&mut self, app: &AppState) {
        self.holdings.refresh(app);
    }
}

/// The latest first.
fn show_changes(ui: &mut Ui, area: Rect, owned: &club::Collection) {
    within(ui, area, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        Text::bold(msg!("window-tiles-news"), theme::SMALL).show(ui);
        ScrollArea::vertical().id_salt("changes").auto_shrink(false).show(ui, |ui| {
            for (words, how) in tiles::news(owned).into_iter().rev() {
                let ink = match how {
                    How::WonFrom(_) => theme::GOOD,
                    How::LostTo(_) => theme::BAD,
                    _ => theme::TEXT,
                };
                Text::aside(words).colour(ink).show(ui);
            }
        });
    });
}
