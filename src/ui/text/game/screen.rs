//! What a person sees at a table.

use yosumi_protocol::{Action, DEFAULT_PORT, Occupant, Order, Phase, Player, Seat, TableSummary};

use super::status::News;
use crate::{
    app::{AddressKind, HostAddress, Server},
    client::{Model, Question, Shown, Table, Target},
    game::blokus::MoveLine,
    i18n::{Lang, Message, msg},
    time::Moment,
    ui::text::{
        draw::{self, BOLD, Block, Board, clip, pad},
        picker::Picker,
        words,
    },
};

/// The board has three columns to a square if that leaves this many for the rest.
const ROOMY_SPARE: usize = 37;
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
    /// The seat whose pieces have just been asked for.
    pub hand: Option<Seat>,
    pub numbered: bool,
    pub confirm: Option<Confirm>,
    pub news: Option<News>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Board,
    Help,
    Rules,
    Info,
    Moves,
}

/// A step that cannot be undone, and waits for a yes.
pub enum Confirm {
    Act(Action, Message),
    Stop,
}

impl Confirm {
    pub fn of(action: &Action, model: &Model) -> Option<Self> {
        let table = model.table.as_ref().filter(|table| table.is_playing())?;
        let name = |player: &Player| table.person(*player).map(|person| &person.name);
        let question = match action {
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

/// The seat that this client moves for next. For a spectator, the seat on turn.
pub fn acting_seat(table: &Table) -> Seat {
    let Shown::Blokus(game) = &table.game else { todo!() };
    let (position, count) = (game.position(), game.rules().variant.seat_count());
    let turn = position.turn().unwrap_or_default();
    if table.on_turn().is_some_and(|person| person.mine) {
        return turn;
    }
    let wait = |seat: &Seat| (position.is_finished(*seat), (seat.0 + count - turn.0) % count);
    table.my_seats().into_iter().min_by_key(wait).unwrap_or(turn)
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
        let table = self.model.table.as_ref();
        let mut screen = match (&self.model.question, self.aids.page, table) {
            (Some(question), ..) => self.question(question),
            (_, Page::Help, _) => self.text(msg!("text-help")),
            (_, Page::Rules, _) => self.text(msg!("text-rules")),
            (_, _, None) => Block::default(),
            (_, Page::Info, Some(table)) => self.info(table),
            (_, Page::Moves, Some(table)) => self.moves(table),
            (_, Page::Board, Some(table)) if table.phase == Phase::Lobby => self.lobby(table),
            (_, Page::Board, Some(table)) => self.board_and_panel(table),
        };
        screen.append(self.footer(self.size.1.saturating_sub(screen.height())));
        screen
    }

    pub fn text(&self, message: Message) -> Block {
        Block::wrapped(&self.lang.text(&message), self.size.0)
    }

    pub fn board(&self, table: &Table) -> Block {
        let (Shown::Blokus(game), seat) = (&table.game, acting_seat(table)) else { todo!() };
        let colours = table.seat_colours();
        Board {
            corners: Some(self.aids.hand.unwrap_or(seat)).filter(|_| table.is_playing()),
            preview: self.aids.picker.preview().map(|code| (seat, code)),
            numbered: self.aids.numbered,
            roomy: self.size.0 >= ROOMY_SPARE + 3 * usize::from(game.rules().variant.board_side()),
            ..Board::new(game.position(), &colours, game.lines())
        }
        .draw()
    }

    fn board_and_panel(&self, table: &Table) -> Block {
        let mut board = self.board(table);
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
        let Shown::Blokus(game) = &table.game else { todo!() };
        let rules = game.rules();
        let mut block = self.text(msg!("text-table", name = &table.name)).painted(BOLD);
        block.append(self.text(msg!(
            "text-table-rules",
            variant = words::variant(rules.variant),
            corners = words::corners(rules.corners),
            scoring = words::scoring(rules.scoring),
            clock = words::clock(table.options.clock),
        )));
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
                Occupant::Computer(_) | Occupant::Human(_) => self.name(person, self.size.0 / 2),
            };
            let colour = pad(&self.lang.text(&person.colour.into()), 6);
            block.push(format!(
                "  {} {} {colour}  {who}",
                person.player.0 + 1,
                draw::swatch(person.colour)
            ));
        }
        block.push("");
        if table.is_owner {
            block.append(self.text(msg!("text-lobby-owner-commands")));
        }
        block.append(self.text(msg!("text-lobby-commands")));
        block.push("");
        block
    }

    fn moves(&self, table: &Table) -> Block {
        let (Shown::Blokus(game), colours) = (&table.game, table.seat_colours()) else { todo!() };
        let entry = |line: &MoveLine| {
            pad(
                &format!(
                    "{} {:>3} {}",
                    draw::swatch(colours[line.seat.index()]),
                    line.ply,
                    line.played
                ),
                15,
            )
        };
        let entries: Vec<String> = game.lines().iter().map(entry).collect();
        let mut block = self.text(msg!("text-moves", count = entries.len())).painted(BOLD);
        block.append(
            entries.chunks((self.size.0 / 16).clamp(1, 4)).map(|row| row.join(" ")).collect(),
        );
        block
    }
}
