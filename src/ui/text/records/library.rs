//! The list of saved games.

use std::path::PathBuf;

use indicatif::ProgressBar;

use super::{command::split, edit};
use crate::{
    app::Context,
    documents::{Library, Listing, SortBy, path_from},
    game::blokus::Blokus,
    i18n::{Lang, Message, msg, printable},
    record::HEXAFLIP,
    ui::text::{
        console::{Console, PROMPT, normalise},
        draw::{ALERT, BOLD, Block, DIM, clip, pad, paint},
    },
};

/// The rows that are not games.
const FRAME_ROWS: usize = 8;
/// A scan of fewer files is over before a bar could be read.
const FILES_FOR_A_BAR: usize = 2000;

#[derive(Default)]
struct LibraryPage {
    library: Library,
    order: SortBy,
    query: String,
    page: usize,
    notice: Option<Message>,
}

enum Step {
    Edit(Option<PathBuf>),
    Stay,
    Leave,
}

/// Lists the saved games and opens them. Returns a game if "Play from here" was chosen.
pub fn library(context: &Context, console: &mut Console) -> Result<Option<Blokus>, Message> {
    let mut list = LibraryPage::default();
    list.scan(context)?;
    loop {
        let (columns, rows) = console.size();
        let per_page = rows.saturating_sub(FRAME_ROWS).max(1);
        console.pin(&list.draw(context.lang, columns.saturating_sub(1), per_page));
        match console.read_line(PROMPT).map_or(Step::Leave, |line| list.take(&line, per_page)) {
            Step::Stay => {}
            Step::Leave => {
                console.print(&Block::default());
                return Ok(None);
            }
            Step::Edit(path) => {
                match edit(context, console, path) {
                    Ok(Some(game)) => return Ok(Some(game)),
                    Ok(None) => {}
                    Err(why) => list.notice = Some(why),
                }
                list.scan(context)?;
            }
        }
    }
}

impl LibraryPage {
    fn scan(&mut self, context: &Context) -> Result<(), Message> {
        let mut bar = None;
        self.library = Library::scan(&context.data, context.lang, |done, all| {
            if all >= FILES_FOR_A_BAR {
                bar.get_or_insert_with(|| ProgressBar::new(all as u64)).set_position(done as u64);
            }
        })?;
        bar.inspect(|bar| bar.finish_and_clear());
        self.library.sort(self.order);
        self.notice = self.notice.take().or(self.library.warning.take());
        Ok(())
    }

    fn take(&mut self, line: &str, per_page: usize) -> Step {
        let (word, typed) = split(line);
        let found = self.library.search(&self.query);
        let pages = found.len().div_ceil(per_page).max(1);
        self.notice = None;
        match (word.as_str(), normalise(typed).as_str()) {
            ("" | "+", "") => self.page = (self.page + 1) % pages,
            ("-", "") => self.page = (self.page + pages - 1) % pages,
            ("quit" | "back" | "exit" | "q", "") => return Step::Leave,
            ("new", "") => return Step::Edit(None),
            ("open", name) if !name.is_empty() => match path_from(typed) {
                path if path.exists() => return Step::Edit(Some(path)),
                path => self.notice = Some(msg!("record-missing", path = &path)),
            },
            ("find", _) => (self.query, self.page) = (typed.to_owned(), 0),
            ("sort", "date") => self.sort(SortBy::Date),
            ("sort", "players") => self.sort(SortBy::Players),
            ("sort", "event") => self.sort(SortBy::Event),
            ("sort", "result") => self.sort(SortBy::Result),
            (number, rest) => {
                let index = number.parse::<usize>().ok().filter(|_| rest.is_empty());
                match index.and_then(|number| found.get(number.wrapping_sub(1))) {
                    Some(listing) => return Step::Edit(Some(listing.path.clone())),
                    None => self.notice = Some(msg!("library-unknown-command")),
                }
            }
        }
        Step::Stay
    }

    fn sort(&mut self, order: SortBy) {
        (self.order, self.page) = (order, 0);
        self.library.sort(order);
    }

    fn draw(&mut self, lang: Lang, columns: usize, per_page: usize) -> Block {
        let found = self.library.search(&self.query);
        let pages = found.len().div_ceil(per_page).max(1);
        self.page = self.page.min(pages - 1);
        let (count, page, query) = (found.len(), self.page + 1, &self.query);
        let title = match self.query.is_empty() {
            true => msg!("library-title", count = count, page = page, pages = pages),
            false => {
                msg!("library-found", count = count, query = query, page = page, pages = pages)
            }
        };
        let mut screen = Block(vec![paint(BOLD, clip(&lang.text(&title), columns))]);
        let number_width = count.to_string().len();
        let spare = columns.saturating_sub(number_width + 21);
        let widths = [number_width, 16, spare * 2 / 5, spare / 4, spare * 7 / 20];
        let row = |cells: [String; 5]| {
            let cells =
                cells.iter().zip(widths).map(|(it, room)| pad(&clip(&printable(it), room), room));
            cells.collect::<Vec<_>>().join(" ").trim_end().to_owned()
        };
        let headings = [
            msg!("library-date"),
            msg!("library-players"),
            msg!("library-event"),
            msg!("library-result"),
        ];
        let [date, players, event, result] = headings.map(|heading| lang.text(&heading));
        match self.library.listings().is_empty() {
            true => screen.append(Block::wrapped(&lang.text(&msg!("library-empty")), columns)),
            false => screen.push(paint(DIM, row([String::new(), date, players, event, result]))),
        }
        for (index, Listing { summary, path, .. }) in
            found.iter().enumerate().skip(self.page * per_page).take(per_page)
        {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let date = if summary.date.is_empty() { name } else { summary.date.clone() };
            let (number, result) =
                (format!("{:>number_width$}", index + 1), lang.text(&summary.result()));
            let game = if summary.variant == HEXAFLIP { "HexaFlip: " } else { "" };
            let players = format!("{game}{}", summary.players.join(", "));
            screen.push(row([number, date, players, summary.event.clone(), result]));
        }
        screen.push("");
        if let Some(notice) = &self.notice {
            screen.append(Block::wrapped(&lang.text(notice), columns).painted(ALERT));
        }
        screen.append(Block::wrapped(&lang.text(&msg!("library-hint")), columns));
        screen
    }
}
