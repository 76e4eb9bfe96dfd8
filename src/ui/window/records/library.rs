//! The list of saved games.

use egui::{Align2, Key, Rect, Ui, vec2};
use yosumi_protocol::GameKind;

use super::{
    dropped_file,
    file_chooser::FileChooser,
    file_name,
    opener::{Opener, Wanted},
};
use crate::{
    documents::{Draft, Library, Listing, SortBy},
    game::blokus::Variant,
    i18n::{Message, game_title, msg, printable},
    present::rules,
    record::HEXAFLIP,
    ui::window::{
        app_state::{AppState, Go, Screen},
        job::Job,
        theme::{self, GAP, MARGIN},
        widgets::{Button, Field, Icon, List, Text, Words, from_the_right, panel, row, within},
    },
};

const WIDEST: f32 = 1040.0;
const ROW: f32 = 46.0;
const HEADINGS: f32 = 30.0;
/// Each report draws a frame.
const FILES_IN_A_REPORT: usize = 500;
const LONGEST_QUERY: usize = 200;

#[derive(Default)]
pub struct LibraryScreen {
    library: Library,
    /// Whether the folder has been looked at since this screen was last covered.
    is_fresh: bool,
    scan: Option<Job<Result<Library, Message>>>,
    /// The latest work that was left unsaved.
    unsaved: Option<Message>,
    /// Why the latest draft that cannot be read was left.
    unrecoverable: Option<Message>,
    order: SortBy,
    query: String,
    /// The places of the listings that the query keeps.
    found: Vec<usize>,
    list: List,
    chooser: Option<FileChooser>,
}

impl LibraryScreen {
    fn catch_up(&mut self, app: &mut AppState) {
        if !std::mem::replace(&mut self.is_fresh, true) {
            let (data, lang) = (app.context.data.clone(), app.context.lang);
            let (drafts, warnings) = Draft::abandoned(&data);
            self.unsaved = drafts.first().map(Draft::description);
            self.unrecoverable = warnings.into_iter().next();
            self.scan = Some(Job::start(&app.wake, move |watch| {
                Library::scan(&data, lang, |done, all| {
                    if done % FILES_IN_A_REPORT == 0 {
                        watch.report(done, all);
                    }
                })
            }));
        }
        if let Some(scanned) = self.scan.as_ref().and_then(Job::poll) {
            self.scan = None;
            match scanned {
                Ok(library) => self.library = library,
                Err(why) => app.alert(why),
            }
            self.sort();
        }
    }

    fn sort(&mut self) {
        self.library.sort(self.order);
        self.found = self.library.places_of(&self.query);
    }

    fn head(&mut self, ui: &mut Ui, app: &mut AppState) -> Option<Wanted> {
        if Button::new(msg!("window-back")).icon(Icon::Left).key(Key::Escape).quiet().show(ui) {
            app.go(Go::Back);
        }
        Text::bold(msg!("study-records"), theme::TITLE).rows(1).show(ui);
        let ui = &mut from_the_right(ui);
        let new = Button::new(msg!("study-new")).icon(Icon::Plus).command_key(Key::N);
        let wanted = new.primary().show(ui).then_some(Wanted::New);
        if Button::new(msg!("study-open-file")).icon(Icon::Folder).command_key(Key::O).show(ui) {
            self.chooser = Some(FileChooser::to_open(app));
        }
        wanted
    }

    fn offer_unsaved(&self, ui: &mut Ui) -> Option<Wanted> {
        let found = self.unsaved.clone()?;
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), 52.0));
        let fill = theme::mix(theme::PANEL, theme::CAUTION, 0.12);
        ui.painter().rect_filled(area, theme::PANEL_ROUND, fill);
        let inside = area.shrink2(vec2(12.0, GAP));
        let (words, button) = inside.split_left_right_at_x(inside.right() - 130.0);
        Text::aside(found).colour(theme::CAUTION).rows(2).put(ui, words, Align2::LEFT_CENTER);
        let recover = Button::new(msg!("study-draft-recover")).wide();
        within(ui, button, |ui| recover.show(ui)).then_some(Wanted::Draft)
    }

    fn headings(&mut self, ui: &mut Ui, area: Rect) {
        let headings = [
            (SortBy::Date, msg!("library-date")),
            (SortBy::Players, msg!("library-players")),
            (SortBy::Event, msg!("library-event")),
            (SortBy::Result, msg!("library-result")),
        ];
        for ((order, words), cell) in headings.into_iter().zip(columns(area)) {
            let button = Button::new(words).size(0.0, HEADINGS);
            let button = if order == self.order { button.icon(Icon::Down) } else { button.quiet() };
            if within(ui, cell.translate(vec2(-14.0, 0.0)), |ui| button.show(ui)) {
                self.order = order;
                self.sort();
                self.list = List::default();
            }
        }
    }

    fn games(&mut self, ui: &mut Ui) -> Option<Wanted> {
        self.list.selected.get_or_insert(0);
        self.list.steer(ui, self.found.len());
        let before = self.query.clone();
        let search = Field::new(msg!("study-search"), &mut self.query, LONGEST_QUERY);
        let entered = search.focused_first().show(ui);
        if self.query != before {
            (self.list, self.found) = (List::default(), self.library.places_of(&self.query));
        }
        for warning in self.unrecoverable.iter().chain(&self.library.warning) {
            Text::aside(warning.clone()).colour(theme::CAUTION).rows(2).show(ui);
        }
        let inside = panel(ui, ui.available_rect_before_wrap());
        let (top, rest) = inside.split_top_bottom_at_y(inside.top() + HEADINGS + 4.0);
        let (rows, foot) = rest.split_top_bottom_at_y(rest.bottom() - 24.0);
        self.headings(ui, top);
        let (found, listings) = (&self.found, self.library.listings());
        let paint = |ui: &Ui, rect, index: usize| paint_game(ui, rect, &listings[found[index]]);
        let clicked = self.list.show(ui, rows, (found.len(), ROW), paint);
        let state = match self.scan.as_ref().map(Job::progress) {
            Some((done, all)) => msg!("study-scanning", done = done, all = all),
            None => msg!("study-found", count = found.len(), all = listings.len()),
        };
        let foot = foot.shrink2(vec2(14.0, 0.0));
        Text::aside(state).line(ui, foot, Align2::LEFT_BOTTOM);
        let keys = Text::aside(msg!("study-library-keys")).colour(theme::FAINT);
        keys.put(ui, foot, Align2::RIGHT_BOTTOM);
        if found.is_empty() && self.scan.is_none() {
            let why =
                if listings.is_empty() { msg!("library-empty") } else { msg!("study-none-found") };
            Text::muted(why).put(ui, rows, Align2::CENTER_CENTER);
        }
        let &chosen = found.get(clicked.or(self.list.selected.filter(|_| entered))?)?;
        Some(Wanted::File(listings[chosen].path.clone()))
    }
}

fn columns(row: Rect) -> [Rect; 4] {
    const DATE: f32 = 150.0;
    let mut left = row.left() + 14.0;
    let spare = row.width() - DATE - 14.0;
    [DATE, spare * 0.42, spare * 0.27, spare * 0.31].map(|width| {
        left += width;
        Rect::from_x_y_ranges(left - width..=left - 14.0, row.y_range())
    })
}

fn paint_game(ui: &Ui, rect: Rect, Listing { path, summary, .. }: &Listing) {
    let plain = |text: &str| Words::from(printable(text));
    let name = file_name(path);
    let variant = match summary.variant.as_str() {
        HEXAFLIP => Some(game_title(GameKind::HEXAFLIP)),
        word => Variant::from_word(word).map(rules::variant),
    };
    let date = if summary.date.is_empty() { "–" } else { &summary.date };
    let cells = [
        (plain(date), variant.map(Words::from)),
        (plain(&summary.players.join(", ")), Some(name.into())),
        (plain(&summary.event), Some(plain(&summary.place))),
        (summary.result().into(), Some(plain(&summary.ranking))),
    ];
    let ink = if summary.is_sound() { theme::TEXT } else { theme::CAUTION };
    for ((main, detail), cell) in cells.into_iter().zip(columns(rect.shrink2(vec2(0.0, 6.0)))) {
        Text::body(main).size(theme::BODY - 1.0).colour(ink).line(ui, cell, Align2::LEFT_TOP);
        if let Some(detail) = detail {
            Text::aside(detail).size(theme::SMALL - 1.0).line(ui, cell, Align2::LEFT_BOTTOM);
        }
    }
}

impl Screen for LibraryScreen {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        self.catch_up(app);
        let screen = ui.max_rect().shrink(MARGIN);
        let size = vec2(screen.width().min(WIDEST), screen.height());
        let mut wanted = within(ui, Rect::from_center_size(screen.center(), size), |ui| {
            let asked = row(ui, ROW, |ui| self.head(ui, app));
            asked.or(self.offer_unsaved(ui)).or(self.games(ui))
        });
        if let Some(answer) = self.chooser.as_mut().and_then(|chooser| chooser.show(ui, app)) {
            self.chooser = None;
            wanted = answer.map(Wanted::File);
        }
        if let Some(wanted) = wanted.or(dropped_file(ui).map(Wanted::File)) {
            let opener = Opener::new(app, wanted);
            app.open(opener);
        }
    }

    fn title(&self) -> Option<Message> {
        Some(msg!("study-records"))
    }

    fn uncovered(&mut self, _: &AppState) {
        self.is_fresh = false;
    }
}
