//! The main menu, and the ways to begin a game.

use yosumi_protocol::GameKind;

use super::{Choice, Item, Menu, password_from_environment};
use crate::{
    game::blokus::Blokus,
    i18n::{Message, msg},
    present::{ClubPage, ladder::next_game},
    store::load_ladder,
    ui::{
        session::menu_club,
        text::{
            game::{Next, Outcome},
            practice, records,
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
    Page(ClubPage),
    Club,
    Settings,
    About,
    Quit,
    Computer,
    Lesson,
    Ladder,
    Problems,
}

impl Menu<'_> {
    pub fn main(&mut self) -> Result<Outcome, Message> {
        let unfinished = Unfinished::find(self.context);
        let mut items = vec![(Main::New, msg!("window-new-game"))];
        items.extend(unfinished.iter().map(|it| (Main::GoOn(it), label(it))));
        items.extend(self.last_record.as_ref().map(|_| (Main::Review, msg!("text-menu-review"))));
        items.extend([
            (Main::Records, msg!("study-records")),
            (Main::Page(ClubPage::Highscore(GameKind::BLOKUS)), msg!("text-menu-highscore")),
            (Main::Page(ClubPage::Tiles), msg!("window-tiles-title")),
            (Main::Page(ClubPage::Store), msg!("window-store-title")),
            (Main::Club, msg!("window-club")),
            (Main::Settings, msg!("window-settings")),
            (Main::About, msg!("window-about")),
            (Main::Quit, msg!("window-quit")),
        ]);
        let items = Vec::from_iter(items.into_iter().map(Item::from));
        // The ladder's own page says what is wrong with its file, and so does a game.
        let ladder = load_ladder(&self.context.data).unwrap_or_default();
        // They come last, so that the numbers and the words that scripts type keep their meaning.
        let learning = [
            Item(Main::Computer, msg!("window-play-computer"), self.text(&next_game(&ladder))),
            (Main::Lesson, msg!("lesson-title")).into(),
            (Main::Ladder, msg!("ladder-title")).into(),
            (Main::Problems, msg!("problems-title")).into(),
        ];
        let mut game = None;
        let mut head = self.title(&msg!("text-menu-title"));
        head.append(self.whereabouts());
        head.push("");
        let item = match self.choose_in_columns(head, &[&items, &learning], msg!("text-menu-hint"))
        {
            Choice::Item(item) => item,
            Choice::Back => Main::Quit,
            Choice::Default => return Ok(Outcome::default()),
        };
        match item {
            Main::New => return Ok(self.new_game(None)),
            Main::GoOn(Unfinished::Draft) => {
                game = records::edit(self.context, self.console, None)?
            }
            Main::GoOn(it) => return self.sit(it.start(password_from_environment()), &[]),
            Main::Review => {
                game = records::review_game(self.context, self.console, self.last_record.clone())?
            }
            Main::Records => game = records::library(self.context, self.console)?,
            Main::Page(page) => self.club_page(&menu_club(self.context), page)?,
            Main::Club => self.club(),
            Main::Settings => self.settings(),
            Main::About => self.about(),
            Main::Computer => return self.play_computer(ladder.rules(), ladder.level),
            Main::Lesson => return Ok(self.lesson()),
            Main::Problems => practice::problems(self.context, self.console, None)?,
            Main::Ladder => return self.ladder(),
            Main::Quit => return Ok(Next::Quit.into()),
        }
        Ok(game.map_or(Next::Menu, |game| Next::PlayFrom(Box::new(game))).into())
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
        let ways = [
            (Way::Host, msg!("form-title-host")),
            (Way::Join, msg!("window-join")),
            (Way::Here, msg!("form-title-local")),
            (Way::HexaFlip, msg!("form-title-hexaflip")),
            (Way::Tournament, msg!("hall-untitled")),
        ];
        let mut items = Vec::from(ways.map(Item::from));
        items.retain(|item| from.is_none() || matches!(item.0, Way::Host | Way::Here));
        loop {
            let head = self.title(&msg!("window-new-game"));
            let outcome = match self.choose(head, &items, msg!("text-menu-hint-back")) {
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
