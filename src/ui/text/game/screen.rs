//! What a person sees at a table.

use yosumi_protocol::{Action, Seat};

use super::{
    Next,
    game_text::{Listed, text_of, text_of_game},
    hexaflip::Tray,
    status::News,
};
use crate::{
    app::{AddressKind, HostAddress, Server},
    client::{Command, Model, Table, Target},
    i18n::{Lang, Message, msg},
    present::{
        self, Confirmation, Intent, Offer, Prompt, QuestionView, TableEntry, TableView, View,
    },
    ui::{
        session::spoken,
        text::{
            draw::{self, BOLD, Block, DIM, clip, pad, paint, width},
            picker::Picker,
            scores,
        },
    },
};

/// With less room beside the board, the panel goes below it.
const LEAST_PANEL: usize = 30;
const MOST_PANEL: usize = 72;
const MOST_PANEL_ROWS: usize = 26;
const MOST_SCORE_ROWS: usize = 9;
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
    Score,
    Change,
    /// Blank, so that a QR code that has just been printed stays in view.
    Code,
}

/// A step that cannot be undone, and waits for a yes.
pub enum Confirm {
    Act(Action, Confirmation),
    Send(Command, Confirmation),
    Leave(Next, Confirmation),
    Stop,
}

pub struct Screen<'a> {
    pub lang: Lang,
    pub model: &'a Model,
    pub view: View,
    pub server: Option<&'a Server>,
    pub aids: &'a Aids,
    /// The columns and rows that may be used.
    pub size: (usize, usize),
    /// A script's log takes any number of rows.
    pub is_log: bool,
}

impl Screen<'_> {
    pub fn draw(&self) -> Block {
        let table = self.model.table.as_ref().zip(self.view.table.as_ref());
        let mut screen = match (&self.view.question, self.aids.page, table, &self.view.hall) {
            (Some(question), ..) => self.question(question),
            (_, Page::Code, ..) => Block::default(),
            (_, Page::Help | Page::Rules, None, _) => self.text(msg!("text-help-waiting")),
            (_, Page::Standings, _, Some(hall)) | (_, _, None, Some(hall)) => self.hall_page(hall),
            (_, _, None, None) => Block::default(),
            (_, page, Some((table, view)), _) => self.page(page, table, view),
        };
        screen.append(self.footer(self.size.1.saturating_sub(screen.height())));
        screen
    }

    fn page(&self, page: Page, table: &Table, view: &TableView) -> Block {
        let game = text_of(table);
        match page {
            Page::Help => self.help(table, view),
            Page::Rules => self.text(game.how_to_play()),
            Page::Info => self.info(table, view),
            Page::Moves => self.moves(table),
            Page::Score if let Some(score) = &view.score => scores::table(self.lang, score),
            Page::Change if let Some(lobby) = &view.lobby => self.change_page(&lobby.settings),
            _ if view.lobby.is_some() => self.lobby(table, view),
            _ => game.whole_screen(self, table).unwrap_or_else(|| self.board_and_panel(table)),
        }
    }

    /// Where there is no room for all of it, the part that is of use now.
    fn help(&self, table: &Table, view: &TableView) -> Block {
        let (game, sharing) = (text_of(table), u8::from(!table.rules().has_secrets()));
        if self.model.hall.is_some() {
            return self.text(game.help(msg!("text-help-hall")));
        }
        let host = msg!("text-help-host");
        let of_lobby = present::lines(msg!("text-help-lobby", sharing = sharing), host.clone());
        match self.text(game.help(of_lobby.clone())) {
            all if self.is_log || all.height() < self.size.1 => all,
            _ if view.lobby.is_some() => self.text(of_lobby),
            _ => self.text(game.help(host)),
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
        let view =
            self.view.table.as_ref().filter(|it| it.result.iter().any(|it| it.has_earlier_games));
        if let Some(score) =
            view.and_then(|it| it.score.as_ref()).map(|it| scores::table(self.lang, it))
            && panel.height() + score.height() < rows
            && score.width() <= columns
        {
            panel.push("");
            panel.append(score);
        }
        if let Some(hall) = &self.view.hall {
            panel.push("");
            panel.append(self.standings(hall, (columns, rows.saturating_sub(panel.height()))));
        }
        panel
    }

    fn board_and_panel(&self, table: &Table) -> Block {
        let game = self.model.foreseen.as_ref().unwrap_or(&table.game);
        let mut board = text_of_game(game).board(self, table);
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

    fn question(&self, question: &QuestionView) -> Block {
        let (text, tables) = match question {
            QuestionView::Password { text, .. } => (text, &[][..]),
            QuestionView::YesOrNo(question) => (&question.text, &[][..]),
            QuestionView::Tables { text, tables } => (text, &tables[..]),
        };
        let row = |(number, table): (usize, &TableEntry)| {
            let name = pad(&clip(&self.lang.text(&table.name), 24), 24);
            let details = self.lang.text(&present::list(table.details.clone()));
            clip(&format!("{number:>3}  {name}  {details}"), self.size.0)
        };
        let mut block = self.text(text.clone());
        block.append((1..).zip(tables).take(self.size.1.saturating_sub(3)).map(row).collect());
        block
    }

    fn info(&self, table: &Table, view: &TableView) -> Block {
        let title = self.view.hall.as_ref().and_then(|hall| hall.table.clone());
        let mut block = self
            .text(title.unwrap_or(msg!("question-table-named", name = &table.name)))
            .painted(BOLD);
        block.append(self.text(present::list(view.terms.clone())));
        if table.options.hints {
            block.append(self.text(msg!("text-table-hints")));
        }
        if let Target::Remote(address) = &self.model.host {
            block.append(self.text(msg!("text-table-host", address = address.to_string())));
        }
        if let Some(server) = self.server.filter(|server| !server.addresses().is_empty()) {
            block.push("");
            if !server.admits_by_link_alone() {
                block.append(self.text(msg!("text-invite")));
                let shown = server.addresses().iter().take(MAX_ADDRESSES);
                block.append(shown.map(|address| self.invitation(address)).collect());
            }
            // The lobby has no room for it, and offers `qr`.
            if let Some(link) = server.play_links().first().filter(|_| self.aids.page == Page::Info)
            {
                block.append(self.text(msg!("text-in-a-browser")));
                block.append(Block::wrapped(link, self.size.0).painted(BOLD));
            }
            block.append(self.internet(server));
            block.append(self.text(msg!("window-host-key", key = server.fingerprint())));
        }
        if table.spectators > 0 {
            block.append(self.text(msg!("text-spectators", count = table.spectators)));
        }
        block.push("");
        block
    }

    /// The link, or why there is none.
    fn internet(&self, server: &Server) -> Block {
        let Some(invite) = server.invite() else { return Block::default() };
        let Some(link) = invite.links.first() else { return self.text(invite.remarks[0].clone()) };
        let mut block = self.text(msg!("invite-commands"));
        block.append(Block::wrapped(link, self.size.0).painted(BOLD));
        block
    }

    fn invitation(&self, host: &HostAddress) -> String {
        let short = spoken(host);
        let remark = match host.kind {
            AddressKind::Lan => return draw::paint(BOLD, format!("    yosumi join {short}")),
            AddressKind::Virtual => msg!("text-address-virtual"),
            AddressKind::Loopback => msg!("text-address-loopback"),
        };
        format!("    yosumi join {short}   {}", self.lang.text(&remark))
    }

    fn lobby(&self, table: &Table, view: &TableView) -> Block {
        // Once the night is under way, the score takes the place of the addresses.
        let mut block = match &view.score {
            Some(score) => {
                let mut block = scores::table(self.lang, score);
                block.0.truncate(MOST_SCORE_ROWS);
                block.push("");
                block.append(self.text(present::list(view.terms.clone())));
                block
            }
            None => self.info(table, view),
        };
        for seat in &view.seats {
            let who = match seat.name.is_empty() {
                true => self.lang.text(&msg!("window-seat-empty")),
                false => self.name(seat, false, self.size.0 / 2),
            };
            let remark = seat.trouble.iter().chain(&seat.kind).next();
            let remark = paint(DIM, remark.map(|it| self.lang.text(it)).unwrap_or_default());
            let colour = pad(&self.lang.text(&seat.colour.into()), 6);
            let (number, swatch) = (seat.player.0 + 1, draw::swatch(seat.colour));
            block.push(format!("  {number} {swatch} {colour}  {who}  {remark}"));
        }
        let mut commands: Vec<_> =
            view.seats.iter().flat_map(|it| &it.offers).filter_map(usage).collect();
        if view.lobby.as_ref().is_some_and(|it| !it.settings.is_empty()) {
            commands.push((6, msg!("text-night-change")));
        }
        if self.server.is_some_and(|server| !server.play_links().is_empty()) {
            commands.push((8, msg!("text-lobby-qr")));
        }
        commands.sort_by_key(|(order, _)| *order);
        commands.dedup();
        let commands = commands
            .iter()
            .map(|(_, it)| self.lang.text(it))
            .chain(["tiles   store   highscore".into(), "info   rules   help   leave".into()]);
        block.push("");
        block.append(Block::flowed(commands, self.size.0, 3));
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

/// How an offer of the lobby is typed, and where it comes in the list.
fn usage(offer: &Offer) -> Option<(u8, Message)> {
    Some(match (&offer.intent, offer.action()) {
        (_, Some(Action::AddComputer(_))) => (0, msg!("text-lobby-bot")),
        (_, Some(Action::Swap(..))) => (1, msg!("text-lobby-swap")),
        (_, Some(Action::Remove(_))) if offer.label == msg!("offer-sit-out") => {
            (7, msg!("text-night-stand"))
        }
        (_, Some(Action::Remove(_))) => (2, msg!("text-lobby-remove")),
        (_, Some(Action::ChooseColour(..))) => (3, msg!("text-lobby-colour")),
        (Intent::Ask(Prompt::Rename(..)), _) => (4, msg!("text-lobby-name")),
        (Intent::Ask(Prompt::AddLocal), _) => (5, msg!("text-lobby-add")),
        _ => return None,
    })
}
