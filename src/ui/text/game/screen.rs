//! What a person sees at a table.

use yosumi_protocol::{Action, DEFAULT_PORT, Occupant, Order, Phase, Player, Seat, TableSummary};

use super::{
    Next,
    game_text::{Listed, text_of},
    hexaflip::Tray,
    status::News,
};
use crate::{
    app::{AddressKind, HostAddress, Server},
    client::{Model, Question, Table, Target},
    i18n::{Lang, Message, msg},
    time::Moment,
    ui::hall,
    ui::text::{
        draw::{self, BOLD, Block, DIM, clip, pad, paint, width},
        picker::Picker,
    },
};

/// With less room beside the board, the panel goes below it.
const LEAST_PANEL: usize = 30;
const MOST_PANEL: usize = 72;
const MOST_PANEL_ROWS: usize = 26;
const MAX_ADDRESSES: usize = 4;

/// What the person has asked to see, and has last been told.
#[derive(Default)]
pub struct Aids {
    pub page: Page,
    pub picker: Picker,
    pub tray: Tray,
    /// The seat whose pieces have just been asked for. `Some(None)` is the player's own.
    pub hand: Option<Option<Seat>>,
    pub numbered: bool,
    pub confirm: Option<Confirm>,
    pub news: Option<News>,
}

impl Aids {
    /// Forgets the piece or the tiles that were being considered.
    pub fn put_down(&mut self) {
        self.picker.clear();
        self.tray = Tray::default();
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Board,
    Help,
    Rules,
    Info,
    Moves,
    Standings,
}

/// A step that cannot be undone, and waits for a yes.
pub enum Confirm {
    Act(Action, Message),
    Leave(Next, Message),
    Stop,
}

impl Confirm {
    pub fn of(action: &Action, model: &Model) -> Option<Self> {
        let table = model.table.as_ref().filter(|table| table.is_playing())?;
        let name = |player: &Player| table.person(*player).map(|person| &person.name);
        let question = match action {
            Action::Resign(_) if table.rules().has_stakes() => msg!("text-ask-resign-trophy"),
            Action::Resign(player) => msg!("text-ask-resign", name = name(player)?),
            Action::Remove(player) if table.is_owner => {
                msg!("text-ask-remove", name = name(player)?)
            }
            Action::Close if table.is_owner => msg!("text-ask-close"),
            _ => return None,
        };
        Some(Self::Act(action.clone(), question))
    }
}

/// For a message to select on: 1 if several people can play at one screen.
fn sharing(table: &Table) -> u8 {
    text_of(table).can_share_screen().into()
}

pub struct Screen<'a> {
    pub lang: Lang,
    pub model: &'a Model,
    pub server: Option<&'a Server>,
    pub aids: &'a Aids,
    /// The columns and rows that may be used.
    pub size: (usize, usize),
    pub now: Moment,
}

impl Screen<'_> {
    pub fn draw(&self) -> Block {
        let (table, hall) = (self.model.table.as_ref(), self.model.hall.as_ref());
        let mut screen = match (&self.model.question, self.aids.page, table, hall) {
            (Some(question), ..) => self.question(question),
            (_, Page::Help | Page::Rules, None, _) => self.text(msg!("text-help-waiting")),
            (_, Page::Standings, _, Some(hall)) | (_, _, None, Some(hall)) => self.hall_page(hall),
            (_, _, None, None) => Block::default(),
            (_, page, Some(table), _) => self.page(page, table),
        };
        screen.append(self.footer(self.size.1.saturating_sub(screen.height())));
        screen
    }

    fn page(&self, page: Page, table: &Table) -> Block {
        let game = text_of(table);
        match page {
            Page::Help if self.model.hall.is_some() => self.text(game.help(msg!("text-help-hall"))),
            Page::Help => self.text(game.help(msg!("text-help-table", sharing = sharing(table)))),
            Page::Rules => self.text(game.how_to_play()),
            Page::Info => self.info(table),
            Page::Moves => self.moves(table),
            _ if table.phase == Phase::Lobby => self.lobby(table),
            _ => game.whole_screen(self, table).unwrap_or_else(|| self.board_and_panel(table)),
        }
    }

    pub fn text(&self, message: Message) -> Block {
        Block::wrapped(&self.lang.text(&message), self.size.0)
    }

    /// Beside the board: the game's own panel, or the result and any standings.
    fn panel(&self, table: &Table, (columns, rows): (usize, usize)) -> Block {
        if !table.is_over() {
            return text_of(table).panel(self, table, (columns, rows));
        }
        let mut panel = self.result(columns);
        if let Some(hall) = &self.model.hall {
            panel.push("");
            panel.append(self.standings(hall, (columns, rows.saturating_sub(panel.height()))));
        }
        panel
    }

    fn board_and_panel(&self, table: &Table) -> Block {
        let mut board = text_of(table).board(self, table);
        let beside = self.size.0.saturating_sub(board.width() + 2);
        // Two rows are the footer's.
        let rows = self.size.1.saturating_sub(2);
        if beside >= LEAST_PANEL {
            let rows = rows.min(MOST_PANEL_ROWS).max(board.height());
            board.beside(&self.panel(table, (beside.min(MOST_PANEL), rows)), 2)
        } else {
            let below = rows.saturating_sub(board.height());
            let mut panel = self.panel(table, (self.size.0, below));
            // The board comes first, unless it is a hand or the result that is wanted.
            if self.aids.hand.is_none() && !table.is_over() {
                panel.0.truncate(below);
            }
            board.append(panel);
            board
        }
    }

    fn question(&self, question: &Question) -> Block {
        let mut block = self.text(question.message());
        if let Question::PickTable(tables) = question {
            let row = |(number, table): (usize, &TableSummary)| {
                let names: Vec<&str> = table.players.iter().map(|name| name.as_str()).collect();
                let free = self.lang.text(&msg!("text-table-free", count = table.vacancies));
                let name = pad(&clip(&table.name, 20), 20);
                clip(
                    &format!("{number:>3}  {name}  {}  {}", pad(&free, 12), names.join(", ")),
                    self.size.0,
                )
            };
            block.append((1..).zip(tables).take(self.size.1.saturating_sub(3)).map(row).collect());
        }
        block
    }

    fn info(&self, table: &Table) -> Block {
        let title = match self.model.hall.as_ref().zip(table.options.fixture) {
            Some((hall, fixture)) => hall::table_title(hall, fixture),
            None => msg!("text-table", name = &table.name),
        };
        let mut block = self.text(title).painted(BOLD);
        block.append(self.text(text_of(table).summary(table)));
        if table.options.hints {
            block.append(self.text(msg!("text-table-hints")));
        }
        if table.options.order == Order::Random && table.phase == Phase::Lobby {
            block.append(self.text(msg!("text-table-random")));
        }
        if let Target::Remote(address) = &self.model.host {
            block.append(self.text(msg!("text-table-host", address = address.to_string())));
        }
        if let Some(server) = self.server.filter(|server| !server.addresses().is_empty()) {
            block.push("");
            block.append(self.text(msg!("text-invite")));
            let shown = server.addresses().iter().take(MAX_ADDRESSES);
            block.append(shown.map(|address| self.invitation(address)).collect());
            block.append(self.text(msg!("text-host-key", key = server.fingerprint())));
        }
        if table.spectators > 0 {
            block.append(self.text(msg!("text-spectators", count = table.spectators)));
        }
        block.push("");
        block
    }

    fn invitation(&self, &HostAddress { address, kind }: &HostAddress) -> String {
        let whole = address.to_string();
        let short = whole.strip_suffix(&format!(":{DEFAULT_PORT}")).unwrap_or(&whole);
        let remark = match kind {
            AddressKind::Lan => return draw::paint(BOLD, format!("    yosumi join {short}")),
            AddressKind::Virtual => msg!("text-address-virtual"),
            AddressKind::Loopback => msg!("text-address-loopback"),
        };
        format!("    yosumi join {short}   {}", self.lang.text(&remark))
    }

    fn lobby(&self, table: &Table) -> Block {
        let mut block = self.info(table);
        for person in &table.players {
            let who = match person.occupant {
                Occupant::Vacant => self.lang.text(&msg!("text-seat-free")),
                Occupant::Reserved => self.lang.text(&msg!("text-seat-kept", name = &person.name)),
                Occupant::Computer(_) | Occupant::Human(_) => {
                    self.name(person, false, self.size.0 / 2)
                }
            };
            let kind = match person.occupant {
                _ if person.has_account => Some(msg!("text-seat-account")),
                Occupant::Human(_) => Some(msg!("text-seat-guest")),
                Occupant::Computer(level) => Some(msg!("text-seat-level", level = level.0)),
                _ => None,
            };
            let kind = kind
                .map(|kind| paint(DIM, format!("  {}", self.lang.text(&kind))))
                .unwrap_or_default();
            let colour = pad(&self.lang.text(&person.colour.into()), 6);
            block.push(format!(
                "  {} {} {colour}  {who}{kind}",
                person.player.0 + 1,
                draw::swatch(person.colour)
            ));
        }
        block.push("");
        if table.is_owner {
            block.append(self.text(msg!("text-lobby-owner-commands")));
        }
        block.append(self.text(msg!("text-lobby-commands", sharing = sharing(table))));
        block.push("");
        block
    }

    fn moves(&self, table: &Table) -> Block {
        let colours = table.seat_colours();
        let entry = |Listed { seat, ply, played }| {
            format!("{} {ply:>3} {played}", draw::swatch(colours[seat.index()]))
        };
        let entries: Vec<String> = text_of(table).moves().into_iter().map(entry).collect();
        let columns = entries.iter().map(|entry| width(entry) + 2).max().unwrap_or(1);
        let row = |row: &[String]| row.iter().map(|entry| pad(entry, columns)).collect::<String>();
        let mut block = self.text(msg!("text-moves", count = entries.len())).painted(BOLD);
        block.append(entries.chunks((self.size.0 / columns).clamp(1, 4)).map(row).collect());
        block
    }
}
