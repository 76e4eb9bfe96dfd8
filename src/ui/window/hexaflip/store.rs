//! The HexaStore, which sells tiles for points.

use egui::{Align2, Key, Ui};
use yosumi_protocol::club;

use super::{
    face::portrait,
    holdings::{Holdings, shelf_and_side, show_balance},
    shelf::{Exhibit, Shelf},
};
use crate::{
    app::club::{Club, ClubError},
    game::hexaflip::{Tier, Tile},
    i18n::{Message, msg},
    present::tiles::{self, Ware},
    ui::window::{
        app_state::{AppState, Screen},
        club::ClubCall,
        theme::{self, CONTROL_HEIGHT, GAP},
        widgets::{Button, Page, Text, ask, cancel, choice, panel},
    },
};

#[derive(Default)]
enum Sale {
    #[default]
    Browsing,
    Confirming(Tile),
    Paying(Tile, ClubCall<club::Collection>),
    /// How it went, which is told for as long as the tile has the cursor.
    Done(Tile, Text),
}

pub struct HexaStore {
    holdings: Holdings,
    shelf: Shelf,
    /// `None` shows every tier.
    tier: Option<Tier>,
    sale: Sale,
}

impl HexaStore {
    pub fn new(app: &AppState, club: Club) -> Self {
        let (shelf, tier, sale) = Default::default();
        Self { holdings: Holdings::fetch(app, club), shelf, tier, sale }
    }

    fn exhibits(&self, owned: &club::Collection) -> Vec<Exhibit> {
        let exhibit = |Ware { tile, owned, lacking }| {
            let price = Text::aside(msg!("window-store-price", price = tile.price()));
            let badge = (owned > 0).then(|| msg!("window-tile-count", count = owned));
            let caption = if lacking > 0 { price } else { price.colour(theme::GOOD) };
            Exhibit { tile, caption, badge, is_dim: false }
        };
        let is_shown = |it: &Ware| self.tier.is_none_or(|tier| it.tile.tier() == tier);
        tiles::wares(Some(owned)).into_iter().filter(is_shown).map(exhibit).collect()
    }

    /// Returns the tile that has the cursor.
    fn show_wares(&mut self, ui: &mut Ui, owned: &club::Collection) -> Option<Tile> {
        let tiers = Tier::ALL.map(|tier| (Some(tier), tier.name()));
        if choice(ui, &mut self.tier, [(None, msg!("window-store-all"))].into_iter().chain(tiers)) {
            self.shelf = Shelf::default();
        }
        let ((shelf, side), exhibits) =
            (shelf_and_side(ui, CONTROL_HEIGHT + GAP), self.exhibits(owned));
        self.shelf.show(ui, shelf, &exhibits);
        let rest = show_balance(ui, panel(ui, side), owned);
        let tile = self.shelf.current(&exhibits)?;
        let (upper, lower) = rest.split_top_bottom_at_y(rest.bottom() - CONTROL_HEIGHT);
        portrait(ui, upper, tile, None);
        let count = msg!("window-store-owned", count = Ware::new(tile, Some(owned)).owned);
        Text::aside(count).put(ui, lower, Align2::CENTER_CENTER);
        Some(tile)
    }

    fn offer(&mut self, ui: &mut Ui, page: &Page, Ware { tile, lacking, .. }: Ware) {
        let remark = match &self.sale {
            Sale::Paying(..) => Text::aside(msg!("window-club-asking")),
            Sale::Done(sold, outcome) if *sold == tile => outcome.clone(),
            _ if lacking > 0 => Text::aside(msg!("window-store-lacking", points = lacking)),
            _ => Text::aside(msg!("window-store-about")),
        };
        let buy = Button::new(msg!("window-store-buy", price = tile.price())).key(Key::B);
        let may_buy = lacking == 0 && !matches!(self.sale, Sale::Paying(..));
        if page.foot(ui, Some(remark), buy.enabled(may_buy)) {
            self.sale = Sale::Confirming(tile);
        }
    }

    fn confirm(&mut self, ui: &Ui, app: &AppState, tile: Tile, buyer: &club::Collection) {
        let question = tiles::purchase(tile, buyer);
        let answers = [(Button::new(question.agree).primary(), Some(())), cancel()];
        let Some(answer) = ask(ui, question.title, &[question.text], answers) else { return };
        let pay = || ClubCall::start(app, &self.holdings.club, move |club| club.buy(tile.item()));
        self.sale = answer.map_or(Sale::Browsing, |()| Sale::Paying(tile, pay()));
    }

    fn conclude(&mut self, tile: Tile, outcome: Result<club::Collection, ClubError>) {
        match outcome {
            Ok(owned) => {
                let words = msg!("window-store-bought", tile = tile.name(), left = owned.balance());
                self.sale = Sale::Done(tile, Text::body(words).colour(theme::GOOD));
                self.holdings.known = Some(owned);
            }
            Err(why) => {
                // The points may have been spent elsewhere, or the answer lost on its way here.
                self.holdings.fail(why);
                self.sale = Sale::Browsing;
            }
        }
    }
}

impl Screen for HexaStore {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        let mut page = app.page(ui, msg!("window-store-title"));
        self.holdings.poll(ui, app);
        if let Sale::Paying(tile, ref mut paying) = self.sale
            && let Some(outcome) = paying.finish(ui, app)
        {
            self.conclude(tile, outcome);
        }
        if let Some(owned) = self.holdings.known.clone() {
            if let Some(tile) = page.body(ui, |ui| self.show_wares(ui, &owned)) {
                self.offer(ui, &page, Ware::new(tile, Some(&owned)));
            }
            if let Sale::Confirming(tile) = self.sale {
                self.confirm(ui, app, tile, &owned);
            }
        } else {
            self.holdings.show_wait(ui, &mut page, app);
        }
    }

    fn title(&self) -> Option<Message> {
        Some(msg!("window-store-title"))
    }

    fn uncovered(&mut self, app: &AppState) {
        self.holdings.refresh(app);
    }
}
