//! The control panel's four lists, with one search for them all. Only the rows in view are drawn,
//! and the search runs only when something has changed.

use std::collections::BTreeSet;

use egui::{Align2, Rect, Ui, vec2};
use yosumi_protocol::{Name, Stage};

use super::{Deed, dialogs::Dialog, entrants, standings, tables};
use crate::{
    date::Time,
    host::EventSnapshot,
    i18n::{Lang, Message, msg},
    name::name_key,
    tournament::{Command, EntrantId, Event},
    ui::window::{
        app_state::AppState,
        theme::{self, CONTROL_HEIGHT, GAP},
        widgets::{
            Button, Column, Columns, Field, Icon, List, Text, choice, panel, row, stepper, within,
        },
    },
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Entrants,
    Tables,
    Standings,
    Log,
}

/// What decides which rows there are, besides the event.
#[derive(Clone, Default, PartialEq, Eq)]
struct View {
    tab: Tab,
    query: String,
    only_missing: bool,
    /// Of the tables. 0 before the first is seated.
    round: u16,
}

#[derive(Default)]
pub struct Lists {
    view: View,
    /// The view, the log's length and who was present when `rows` were found.
    found_for: Option<(View, usize, BTreeSet<EntrantId>)>,
    /// Places in the entrants, the round's tables and then its byes, the standings, or the log.
    rows: Vec<usize>,
    list: List,
    /// The tab and the round that last suited the event's stage.
    followed: Option<(Tab, u16)>,
    /// The player for whom someone to change seats with is being chosen.
    exchanging: Option<EntrantId>,
}

impl Lists {
    pub fn find_partner(&mut self, id: EntrantId) {
        self.exchanging = Some(id);
        self.view = View { round: self.view.round, ..View::default() };
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        snapshot: &EventSnapshot,
        app: &AppState,
    ) -> Option<Deed> {
        self.follow(&snapshot.event);
        let (top, rest) = area.split_top_bottom_at_y(area.top() + CONTROL_HEIGHT);
        within(ui, top, |ui| self.tabs(ui, snapshot));
        let inside = panel(ui, rest.with_min_y(rest.top() + GAP));
        let (tools, rest) = inside.split_top_bottom_at_y(inside.top() + CONTROL_HEIGHT);
        self.list.steer(ui, self.rows.len());
        let (entered, of_tools) = within(ui, tools, |ui| {
            row(ui, CONTROL_HEIGHT, |ui| {
                let search =
                    Field::new(msg!("organiser-search"), &mut self.view.query, Name::MAX_CHARS);
                let entered = ui
                    .allocate_ui(vec2(240.0, CONTROL_HEIGHT), |ui| search.focused_first().show(ui));
                let deed = self.tools(ui, snapshot);
                self.hint(ui);
                (entered.inner, deed)
            })
        });
        self.find(ui, snapshot, app.context.lang);
        let clicked = self.rows(ui, rest.with_min_y(rest.top() + 4.0), snapshot);
        let chosen = clicked.or(self.list.selected.filter(|_| entered));
        let chosen = chosen.and_then(|row| self.rows.get(row).copied());
        of_tools.or_else(|| self.open(snapshot, chosen?))
    }

    /// Turns to the list that matters when the event moves on, unless a search is under way.
    fn follow(&mut self, event: &Event) {
        let tab = match event.stage() {
            Stage::Registering { .. } => Tab::Entrants,
            Stage::Seated(_) | Stage::Playing { .. } => Tab::Tables,
            Stage::After(_) | Stage::Over => Tab::Standings,
        };
        let round = event.current_round().map_or(0, |round| round.number);
        if self.followed.replace((tab, round)) != Some((tab, round)) {
            self.view.round = round;
            self.view.tab = if self.view.query.is_empty() { tab } else { self.view.tab };
        }
        let is_seated = matches!(event.stage(), Stage::Seated(_));
        self.exchanging.take_if(|id| {
            !is_seated || id.index() >= event.entrants().len() || self.view.tab != Tab::Entrants
        });
    }

    fn tabs(&mut self, ui: &mut Ui, snapshot: &EventSnapshot) {
        let here = snapshot.event.field().filter(|it| snapshot.present.contains(&it.id)).count();
        let players = match (snapshot.event.setup().on_boards, snapshot.event.field().count()) {
            (true, all) => msg!("organiser-players-entered", all = all),
            (false, all) => msg!("organiser-players", here = here, all = all),
        };
        let tabs = [
            (Tab::Entrants, players),
            (Tab::Tables, msg!("organiser-tables")),
            (Tab::Standings, msg!("organiser-standings")),
            (Tab::Log, msg!("organiser-log")),
        ];
        if choice(ui, &mut self.view.tab, tabs) {
            self.view.query.clear();
        }
    }

    fn tools(&mut self, ui: &mut Ui, snapshot: &EventSnapshot) -> Option<Deed> {
        let event = &snapshot.event;
        match (self.view.tab, self.exchanging) {
            (Tab::Entrants, Some(id)) => {
                self.exchanging.take_if(|_| Button::new(msg!("window-cancel")).show(ui));
                let question = msg!("organiser-exchange-with", name = &event.entrant(id).name);
                Text::body(question).colour(theme::CAUTION).rows(1).show(ui);
                None
            }
            (Tab::Entrants, None) if !event.is_over() => {
                let missing = Button::new(msg!("organiser-only-missing"));
                self.view.only_missing ^=
                    !event.setup().on_boards && missing.selected(self.view.only_missing).show(ui);
                let add = Button::new(msg!("organiser-add")).icon(Icon::Plus);
                add.show(ui).then(|| Dialog::add().into())
            }
            (Tab::Tables, _) => {
                let (last, title) = (event.current_round()?, event.round_title(self.view.round));
                stepper(ui, &mut self.view.round, 1..=last.number, title);
                let can_draw = !last.has_started && self.view.round == last.number;
                let again = Button::new(msg!("organiser-reseat")).icon(Icon::Clockwise);
                (can_draw && again.show(ui)).then(|| Command::Seat.into())
            }
            _ => None,
        }
    }

    /// What a click on a row is for, in the room that the tools leave.
    fn hint(&self, ui: &Ui) {
        let hint = match self.view.tab {
            _ if self.rows.is_empty() || self.exchanging.is_some() => return,
            Tab::Entrants | Tab::Standings => msg!("organiser-hint-player"),
            Tab::Tables => msg!("organiser-hint-table"),
            Tab::Log => return,
        };
        let space = ui.available_rect_before_wrap().shrink2(vec2(GAP, 0.0));
        Text::aside(hint).colour(theme::FAINT).rows(2).put(ui, space, Align2::RIGHT_CENTER);
    }

    fn find(&mut self, ui: &Ui, snapshot: &EventSnapshot, lang: Lang) {
        let (event, view) = (&snapshot.event, &self.view);
        let is_current = |(of, length, present): &(View, usize, BTreeSet<EntrantId>)| {
            (of, *length, present) == (view, event.log().len(), &snapshot.present)
        };
        if self.found_for.as_ref().is_some_and(is_current) {
            return;
        }
        if self.found_for.as_ref().is_none_or(|(of, ..)| of != view) {
            self.list = List::default();
            self.list.selected = (!view.query.is_empty()).then_some(0);
            ui.ctx().request_repaint();
        }
        let wanted = name_key(&view.query);
        let has = |text: &str| wanted.is_empty() || name_key(text).contains(&wanted);
        let is_found = |id: EntrantId| has(&event.entrant(id).name);
        self.rows = match view.tab {
            Tab::Entrants => entrants::find(snapshot, view.only_missing, is_found),
            Tab::Tables => tables::find(event.round(view.round), &wanted, is_found),
            Tab::Standings => (0..snapshot.standings.len())
                .filter(|&it| has(&snapshot.standings[it].name))
                .collect(),
            Tab::Log => {
                let words = |index: usize| lang.text(&event.log_line(index));
                let latest_first = (0..event.log().len()).rev();
                latest_first.filter(|&it| wanted.is_empty() || has(&words(it))).collect()
            }
        };
        self.found_for = Some((view.clone(), event.log().len(), snapshot.present.clone()));
    }

    /// Returns the row that was clicked.
    fn rows(&mut self, ui: &mut Ui, area: Rect, snapshot: &EventSnapshot) -> Option<usize> {
        let (event, View { tab, round, .. }) = (&snapshot.event, &self.view);
        if self.rows.is_empty() {
            let words = Text::body(self.why_empty(event)).colour(theme::MUTED);
            words.put(ui, area.shrink(2.0 * theme::MARGIN), Align2::CENTER_CENTER);
            return None;
        }
        let (columns, height) = match tab {
            Tab::Entrants => (entrants::columns(), 32.0),
            Tab::Tables => (Columns(Vec::new()), tables::ROW),
            Tab::Standings => (standings::columns(event, area.width()), standings::ROW),
            Tab::Log => (log_columns(), 40.0),
        };
        let headed = if columns.0.is_empty() { GAP / 2.0 } else { Columns::HEADINGS };
        let (top, rest) = area.split_top_bottom_at_y(area.top() + headed);
        columns.headings(ui, top);
        let paint = |ui: &Ui, rect: Rect, row: usize| {
            // The columns stay under their headings when the scroll bar comes.
            let (rect, index) = (rect.with_max_x(area.right()), self.rows[row]);
            match tab {
                Tab::Entrants => {
                    entrants::paint(ui, rect, &columns, snapshot, EntrantId(index as u32))
                }
                Tab::Tables => tables::paint(ui, rect, snapshot, *round, index),
                Tab::Standings => standings::paint(ui, rect, &columns, snapshot, index),
                Tab::Log => paint_entry(ui, rect, &columns, event, index),
            }
        };
        self.list.show(ui, rest, (self.rows.len(), height), paint)
    }

    fn why_empty(&self, event: &Event) -> Message {
        match self.view.tab {
            _ if !self.view.query.is_empty() => msg!("organiser-nothing-found"),
            Tab::Entrants if self.view.only_missing => msg!("organiser-all-here"),
            Tab::Tables => msg!("organiser-no-tables"),
            _ if event.setup().on_boards => msg!("organiser-nobody-added"),
            _ => msg!("organiser-nobody"),
        }
    }

    fn open(&mut self, snapshot: &EventSnapshot, index: usize) -> Option<Deed> {
        let event = &snapshot.event;
        let id = match self.view.tab {
            Tab::Entrants => EntrantId(index as u32),
            Tab::Standings => snapshot.standings[index].entrant,
            Tab::Tables => {
                let round = event.round(self.view.round)?;
                match round.tables.get(index) {
                    Some(table) => return Some(Dialog::Table(round.fixture(table)).into()),
                    None => round.byes[index - round.tables.len()],
                }
            }
            Tab::Log => return None,
        };
        let Some(other) = self.exchanging.take() else {
            return Some(Dialog::entrant(event, id).into());
        };
        self.view = View { tab: Tab::Tables, round: self.view.round, ..View::default() };
        let [a, b] = [other, id].map(|id| event.entrant(id).name.clone());
        Some(Command::Exchange(a, b).into())
    }
}

fn log_columns() -> Columns {
    Columns(vec![
        Column::Short(msg!("organiser-column-time"), 76.0),
        Column::Words(msg!("organiser-column-entry")),
    ])
}

fn paint_entry(ui: &Ui, rect: Rect, columns: &Columns, event: &Event, index: usize) {
    let entry = &event.log()[index];
    let time = Time::from(entry.at).local().map(|it| it.strftime("%H:%M").to_string());
    columns.row(ui, rect, [time.map(Text::aside)]);
    let words = Text::body(event.log_line(index)).size(theme::SMALL + 1.0).rows(2);
    words.put(ui, columns.cell(rect, 1), Align2::LEFT_CENTER);
}
