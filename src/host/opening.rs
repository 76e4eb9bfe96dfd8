//! Where a host's tables come from.

use yosumi_protocol::{Level, Name, NewTable, Refusal, TableId, TableOptions};

use super::{Host, Recovery, SavedTable, Template, table::Table};
use crate::{game, keys::PasswordSecret, record::Record};

/// Twice a whole game. A longer history would be slow to replay, and its record too long to send.
const MAX_OPENING_BYTES: usize = 1024;

impl Host {
    /// Opens a lobby.
    pub fn open(&mut self, template: Template) {
        self.open_named(template, None);
    }

    /// Opens the game of a record, whose players get their places by name.
    pub fn open_for(&mut self, template: Template, record: &Record) {
        let mut table = self.new_table(template, None);
        let players = record.players().iter().map(|seat| (seat.name.clone(), seat.colour));
        table.take_times(record, 0);
        table.reserve_for(players.collect(), &mut self.shared);
        self.add(table);
    }

    /// Brings a table back. `None` if this release cannot read it.
    pub fn restore(&mut self, saved: SavedTable, recovery: Recovery) -> Option<TableId> {
        let table = Table::restore(saved, recovery, self.tables_opened + 1, &mut self.shared)?;
        Some(self.add(table))
    }

    /// From now on, opens a table whenever someone needs one.
    pub fn open_on_demand(&mut self, template: Template) {
        self.require_password(template.password);
        self.template = Some(template);
    }

    /// The same, with a table's own rules and options.
    pub fn open_more_like(&mut self, table: TableId) {
        self.template = self.tables.get(&table).map(Table::template);
        // The table may be a games night's, which its players start.
        self.template.iter_mut().for_each(|it| it.options.starts_when_full = true);
    }

    /// From now on, visitors may open tables of their own here, as at a club. Their passwords are
    /// not the host's.
    pub fn let_visitors_open(&mut self) {
        self.require_password(None);
        self.visitors_open = true;
    }

    pub(super) fn open_from_template(&mut self, name: Option<Name>) -> Option<TableId> {
        let Template { game, options, computers, password } = self.template.as_ref()?;
        let template = Template {
            game: game::restore(game.kind(), &game.view(game::Viewer::Journal))?,
            options: options.clone(),
            computers: computers.clone(),
            password: *password,
        };
        Some(self.open_named(template, name))
    }

    pub(super) fn open_named(&mut self, template: Template, name: Option<Name>) -> TableId {
        let table = self.new_table(template, name);
        self.add(table)
    }

    pub(super) fn new_table(&mut self, template: Template, name: Option<Name>) -> Table {
        Table::open(template, self.tables_opened + 1, name, &mut self.shared)
    }

    pub(super) fn add(&mut self, mut table: Table) -> TableId {
        let id = table.id();
        if !self.visitors_open {
            self.require_password(table.password().or(self.gate.password));
        }
        self.tables_opened += 1;
        table.advance(&mut self.shared);
        self.tables.insert(id, table);
        id
    }
}

impl TryFrom<&NewTable> for Template {
    type Error = Refusal;

    fn try_from(wish: &NewTable) -> Result<Self, Refusal> {
        let view = Some(&wish.view).filter(|view| view.0.len() <= MAX_OPENING_BYTES);
        let game = view.and_then(|it| game::restore(wish.kind, it)).ok_or(Refusal::Unsupported)?;
        // Hands and stakes come from the club, never from a visitor.
        let is_sound = !game.is_over()
            && (!game.has_secrets() || game.needs_kits())
            && wish.computers.len() < usize::from(game.player_count())
            && wish.computers.iter().all(|level| Level::RANGE.contains(&level.0));
        let template = Self {
            game,
            options: TableOptions { fixture: None, ..wish.options.clone() },
            computers: wish.computers.clone(),
            password: wish.password.map(PasswordSecret),
        };
        is_sound.then_some(template).ok_or(Refusal::Unsupported)
    }
}
