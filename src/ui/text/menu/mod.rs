//! The menus.

mod club;
mod highscore;
mod join;
mod new_table;
mod tiles;

use std::path::PathBuf;

use yosumi_protocol::{GameKind, Name};

use super::{
    console::{Console, PROMPT, normalise},
    draw::{ALERT, BOLD, Block, pad, width},
    game::{self, Next, Outcome},
    records,
};
use crate::{
    app::{self, Context, HostPlan, Opening, Sitter},
    game::blokus::Blokus,
    i18n::{Lang, Message, msg},
    store::Settings,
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
            Next::PlayFrom(game) => Ok(menu.new_game(Some(&game))),
        };
        outcome = step.unwrap_or_else(|why| Outcome { farewell: Some(why), ..Outcome::default() });
    }
    menu.console.pin(&Block::default());
    !menu.console.is_interrupted() && (menu.console.is_interactive() || !failed)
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

/// A line of a menu: what it stands for, its label, and its present value if it is a setting.
struct Item<T>(T, Message, Option<String>);

/// What was typed at a menu.
enum Choice<T> {
    Item(T),
    /// An empty line.
    Default,
    Back,
}

#[derive(Clone, Copy)]
enum Main {
    New,
    Continue,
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
    fn main(&mut self) -> Result<Outcome, Message> {
        let items = [
            Some((Main::New, msg!("text-menu-new"))),
            app::can_resume(self.context).then(|| (Main::Continue, msg!("text-menu-continue"))),
            self.last_record.as_ref().map(|_| (Main::Review, msg!("text-menu-review"))),
            Some((Main::Records, msg!("text-menu-records"))),
            Some((Main::Highscore, msg!("text-menu-highscore"))),
            Some((Main::Tiles, msg!("text-menu-tiles"))),
            Some((Main::Store, msg!("text-menu-store"))),
            Some((Main::Club, msg!("text-menu-club"))),
            Some((Main::Settings, msg!("text-menu-settings"))),
            Some((Main::About, msg!("text-menu-about"))),
            Some((Main::Quit, msg!("text-menu-quit"))),
        ];
        let items: Vec<_> =
            items.into_iter().flatten().map(|(it, label)| Item(it, label, None)).collect();
        let mut chosen_game = None;
        let mut head = self.title(&msg!("text-menu-title"));
        head.append(self.whereabouts());
        head.push("");
        match self.choose_under(head, &items, msg!("text-menu-hint")) {
            Choice::Item(Main::New) => return Ok(self.new_game(None)),
            Choice::Item(Main::Continue) => {
                let password = password_from_environment();
                let plan = HostPlan { password, ..HostPlan::new(Opening::Resume) };
                return Ok(game::host(self.context, self.console, plan, Sitter::default(), &[])?);
            }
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
    fn new_game(&mut self, from: Option<&Blokus>) -> Outcome {
        #[derive(Clone, Copy)]
        enum Way {
            Host,
            Join,
            Here,
            HexaFlip,
            Tournament,
        }
        let mut items = vec![
            Item(Way::Host, msg!("text-menu-host"), None),
            Item(Way::Join, msg!("text-menu-join"), None),
            Item(Way::Here, msg!("text-menu-here"), None),
            Item(Way::HexaFlip, msg!("text-menu-hexaflip"), None),
            Item(Way::Tournament, msg!("text-menu-tournament"), None),
        ];
        items.retain(|item| from.is_none() || matches!(item.0, Way::Host | Way::Here));
        loop {
            let outcome =
                match self.choose(msg!("text-menu-new"), &items, msg!("text-menu-hint-back")) {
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

    fn settings(&mut self) {
        #[derive(Clone, Copy)]
        enum Setting {
            Name,
            Language,
        }
        loop {
            let items = [
                Item(
                    Setting::Name,
                    msg!("text-form-name"),
                    Some(self.context.usual_name().to_string()),
                ),
                Item(
                    Setting::Language,
                    msg!("text-form-language"),
                    Some(self.text(&msg!("text-language"))),
                ),
            ];
            match self.choose(msg!("text-menu-settings"), &items, msg!("text-menu-hint-back")) {
                Choice::Item(Setting::Name) => _ = self.rename(),
                Choice::Item(Setting::Language) => {
                    self.context.lang = following(&Lang::ALL, self.context.lang);
                    let code = self.context.lang.code();
                    self.remember(|settings| settings.language = Some(code.to_owned()));
                }
                Choice::Default | Choice::Back => return,
            }
        }
    }

    /// Returns the new name, if one was given.
    fn rename(&mut self) -> Option<Name> {
        let name = self.ask(msg!("text-form-ask-name")).map(|typed| Name::clean(&typed));
        let name = name.filter(|name| !name.is_empty())?;
        self.remember(|settings| settings.name = Some(name.to_string()));
        Some(name)
    }

    /// The change holds for this run even if it cannot be saved.
    fn remember(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.context.settings);
        self.notice = Settings::update(&self.context.data, change).err();
    }

    fn about(&mut self) {
        let (version, data) = (env!("CARGO_PKG_VERSION"), self.context.data.root());
        self.read_page(self.wrapped(&msg!("text-about", version = version, data = data)));
    }

    fn tournament(&mut self) {
        let mut page = self.title(&msg!("text-menu-tournament"));
        page.append(self.wrapped(&msg!("text-menu-tournament-how")));
        self.read_page(page);
    }

    fn read_page(&mut self, mut page: Block) {
        page.push("");
        self.show(page, &msg!("text-status-page"));
        self.console.read_line(PROMPT);
    }

    fn choose<T: Copy>(&mut self, title: Message, items: &[Item<T>], hint: Message) -> Choice<T> {
        self.choose_under(self.title(&title), items, hint)
    }

    fn choose_under<T: Copy>(
        &mut self,
        head: Block,
        items: &[Item<T>],
        hint: Message,
    ) -> Choice<T> {
        loop {
            let mut page = head.clone();
            let labels: Vec<String> = items.iter().map(|item| self.text(&item.1)).collect();
            let columns = labels.iter().map(|label| width(label)).max().unwrap_or(0);
            for (number, (label, item)) in (1..).zip(labels.iter().zip(items)) {
                let row = format!(
                    "{number:>3}  {}   {}",
                    pad(label, columns),
                    item.2.as_deref().unwrap_or("")
                );
                page.push(row.trim_end());
            }
            page.push("");
            self.show(page, &hint);
            let Some(line) = self.console.read_line(PROMPT) else { return Choice::Back };
            let line = normalise(&line);
            let numbered = line.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let named = || labels.iter().position(|label| normalise(label).starts_with(&line));
            match line.as_str() {
                "" => return Choice::Default,
                line if means_back(line) => return Choice::Back,
                _ => match numbered.or_else(named).and_then(|index| items.get(index)) {
                    Some(item) => return Choice::Item(item.0),
                    None => self.notice = Some(msg!("text-not-a-choice")),
                },
            }
        }
    }

    /// `None` if the person backs out.
    fn ask(&mut self, question: Message) -> Option<String> {
        self.show(Block::default(), &question);
        self.console.read_line(PROMPT)
    }

    fn show(&mut self, mut page: Block, hint: &Message) {
        if let Some(news) = self.news.take() {
            page.append(self.wrapped(&news).painted(BOLD));
        }
        if let Some(notice) = self.notice.take() {
            page.append(self.wrapped(&notice).hanging("! ").painted(ALERT));
        }
        page.append(self.wrapped(hint));
        self.console.pin(&page);
    }

    /// With an empty row under it.
    fn title(&self, title: &Message) -> Block {
        let mut block = self.wrapped(title).painted(BOLD);
        block.push("");
        block
    }

    fn text(&self, message: &Message) -> String {
        self.context.lang.text(message)
    }

    fn wrapped(&self, message: &Message) -> Block {
        Block::wrapped(&self.text(message), self.console.size().0.saturating_sub(3))
    }
}

/// Takes a normalised line.
fn means_back(line: &str) -> bool {
    ["0", "x", "q", "back", "quit", "exit"].contains(&line)
}

fn game_name(game: GameKind) -> Message {
    match game {
        GameKind::HEXAFLIP => msg!("club-game-hexaflip"),
        _ => msg!("club-game-blokus"),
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
