//! The main menu, and the ways to begin a game.

use yosumi_protocol::GameKind;

use super::{Choice, Item, Menu, password_from_environment};
use crate::{
    game::blokus::Blokus,
    i18n::{Message, msg},
    ui::{
        Start,
        text::{
            club::Seating,
            game::{Next, Outcome},
            records,
        },
        unfinished::Unfinished,
    },
};

#[derive(Clone, Copy)]
enum Main<'a> {
    New,
    GoOn(&'a Unfinished),
    Review,
    Records,
    Highscore,
    Tiles,
    Store,
    Club,
    Settings,
    About,
    Quit,
}

impl Menu<'_> {
    pub fn main(&mut self) -> Result<Outcome, Message> {
        let unfinished = Unfinished::find(self.context);
        let mut items = vec![(Main::New, msg!("window-new-game"))];
        items.extend(unfinished.iter().map(|it| (Main::GoOn(it), label(it))));
        items.extend(self.last_record.as_ref().map(|_| (Main::Review, msg!("text-menu-review"))));
        items.extend([
            (Main::Records, msg!("study-records")),
            (Main::Highscore, msg!("text-menu-highscore")),
            (Main::Tiles, msg!("window-tiles-title")),
            (Main::Store, msg!("window-store-title")),
            (Main::Club, msg!("window-club")),
            (Main::Settings, msg!("window-settings")),
            (Main::About, msg!("window-about")),
            (Main::Quit, msg!("window-quit")),
        ]);
        let items: Vec<_> = items.into_iter().map(|(it, label)| Item(it, label, None)).collect();
        let mut chosen_game = None;
        let mut head = self.title(&msg!("text-menu-title"));
        head.append(self.whereabouts());
        head.push("");
        match self.choose_under(head, &items, msg!("text-menu-hint")) {
            Choice::Item(Main::New) => return Ok(self.new_game(None)),
            Choice::Item(Main::GoOn(it)) => match it.start(password_from_environment()) {
                Start::Join(plan) => return self.sit(Seating::Join(plan)),
                Start::Host(plan, sitter) => {
                    return self.sit(Seating::Host(plan, sitter, Vec::new()));
                }
                _ => chosen_game = records::edit(self.context, self.console, None)?,
            },
            Choice::Item(Main::Review) => {
                chosen_game = records::edit(self.context, self.console, self.last_record.clone())?;
            }
            Choice::Item(Main::Records) => {
                chosen_game = records::library(self.context, self.console)?
            }
            Choice::Item(Main::Highscore) => self.highscore(),
            Choice::Item(Main::Tiles) => self.my_tiles()?,
            Choice::Item(Main::Store) => self.store()?,
            Choice::Item(Main::Club) => self.club(),
            Choice::Item(Main::Settings) => self.settings(),
            Choice::Item(Main::About) => self.about(),
            Choice::Item(Main::Quit) | Choice::Back => {
                return Ok(Outcome { next: Next::Quit, ..Outcome::default() });
            }
            Choice::Default => {}
        }
        let next = chosen_game.map_or(Next::Menu, |game| Next::PlayFrom(Box::new(game)));
        Ok(Outcome { next, ..Outcome::default() })
    }

    /// From the empty board, or from a position of a record.
    pub fn new_game(&mut self, from: Option<&Blokus>) -> Outcome {
        #[derive(Clone, Copy)]
        enum Way {
            Host,
            Join,
            Here,
            HexaFlip,
            Tournament,
        }
        let mut items = vec![
            Item(Way::Host, msg!("form-title-host"), None),
            Item(Way::Join, msg!("window-join"), None),
            Item(Way::Here, msg!("form-title-local"), None),
            Item(Way::HexaFlip, msg!("form-title-hexaflip"), None),
            Item(Way::Tournament, msg!("hall-untitled"), None),
        ];
        items.retain(|item| from.is_none() || matches!(item.0, Way::Host | Way::Here));
        loop {
            let outcome =
                match self.choose(msg!("window-new-game"), &items, msg!("text-menu-hint-back")) {
                    Choice::Item(Way::Host) => self.new_table(true, GameKind::BLOKUS, from),
                    Choice::Item(Way::Here) => self.new_table(false, GameKind::BLOKUS, from),
                    Choice::Item(Way::HexaFlip) => self.new_table(false, GameKind::HEXAFLIP, None),
                    Choice::Item(Way::Tournament) => {
                        self.tournament();
                        None
                    }
                    Choice::Item(Way::Join) => self.join(),
                    Choice::Default | Choice::Back => return Outcome::default(),
                };
            if let Some(outcome) = outcome {
                return outcome;
            }
        }
    }

    fn about(&mut self) {
        let (version, data) = (env!("CARGO_PKG_VERSION"), self.context.data.root());
        self.read_page(self.wrapped(&msg!("text-about", version = version, data = data)));
    }

    fn tournament(&mut self) {
        let mut page = self.title(&msg!("hall-untitled"));
        page.append(self.wrapped(&msg!("text-menu-tournament-how")));
        self.read_page(page);
    }
}

fn label(unfinished: &Unfinished) -> Message {
    match unfinished {
        Unfinished::Seat(address, _) => msg!("text-menu-rejoin", address = address.to_string()),
        _ => unfinished.words().0,
    }
}
