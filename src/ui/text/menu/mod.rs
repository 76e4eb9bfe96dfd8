//! The menus.

mod club;
mod front;
mod highscore;
mod join;
mod ladder;
mod lesson;
mod new_table;
mod page;
mod settings;
mod tiles;

use std::path::PathBuf;

use yosumi_protocol::Name;

use self::page::{Choice, Item, means_back};
use super::{
    club::sit,
    console::Console,
    draw::Block,
    game::{Manner, Next, Outcome},
};
use crate::{
    app::{Context, club::Club},
    i18n::Message,
    present::ClubPage,
    ui::Start,
};

/// Shows the main menu until the person quits, after acting on how their last stay ended.
/// Returns whether all went well. A person has seen what did not, and has gone on.
pub fn run(context: &mut Context, console: &mut Console, mut outcome: Outcome) -> bool {
    let mut failed = false;
    let mut menu = Menu { context, console, notice: None, news: None, last_record: None };
    loop {
        failed |= outcome.failed;
        menu.last_record = outcome.record.or(menu.last_record);
        menu.notice = outcome.farewell.or(menu.notice);
        let step = match outcome.next {
            Next::Quit => break,
            Next::Menu => menu.main(),
            Next::PlayComputer(rules, level) => menu.play_computer(rules, level),
            Next::PlayFrom(game) => Ok(menu.new_game(Some(&game))),
        };
        outcome = step.unwrap_or_else(|why| Outcome { farewell: Some(why), ..Outcome::default() });
    }
    menu.console.pin(&Block::default());
    !menu.console.is_interrupted() && (menu.console.is_interactive() || !failed)
}

/// Shows one page of a club, until the person goes back.
pub fn visit_club(
    context: &mut Context,
    console: &mut Console,
    club: &Club,
    page: ClubPage,
) -> Result<(), Message> {
    Menu { context, console, notice: None, news: None, last_record: None }.club_page(club, page)
}

struct Menu<'a> {
    context: &'a mut Context,
    console: &'a mut Console,
    /// Shown once, on the next screen.
    notice: Option<Message>,
    /// Likewise, for what went well.
    news: Option<Message>,
    last_record: Option<PathBuf>,
}

impl Menu<'_> {
    fn club_page(&mut self, club: &Club, page: ClubPage) -> Result<(), Message> {
        match page {
            ClubPage::Tiles => self.my_tiles(club)?,
            ClubPage::Store => self.store(club)?,
            ClubPage::Highscore(game) => self.highscore(club.clone(), game),
        }
        Ok(())
    }

    fn sit(&mut self, start: Start, companions: &[Name]) -> Result<Outcome, Message> {
        sit(self.context, self.console, (start, companions), Manner::default(), true)
    }
}

/// The option after this one, going round.
fn following<T: Copy + PartialEq>(all: &[T], present: T) -> T {
    let after = all.iter().position(|&option| option == present).map_or(0, |index| index + 1);
    all[after % all.len()]
}

fn password_from_environment() -> Option<String> {
    std::env::var("YOSUMI_PASSWORD").ok().filter(|password| !password.is_empty())
}
