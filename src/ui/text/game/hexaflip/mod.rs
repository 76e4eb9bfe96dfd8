//! HexaFlip at a table.

mod input;
mod shelves;

use std::sync::atomic::AtomicBool;

pub use input::Tray;
use input::{is_about_tiles, letter, pickable};
use yosumi_protocol::{Player, Refusal, Seat};

use super::{
    game_text::{GameText, Listed, Meant},
    screen::{Aids, Screen},
    status::short,
};
use crate::{
    bot,
    client::Table,
    game::{
        Game,
        hexaflip::{
            HexaFlip, Illegal, MoveLine, PLAYERS, Stage, Tile, Values, hand_size, opponent,
        },
    },
    i18n::{Message, msg},
    ui::text::{
        draw::{BOLD, Block, DIM, Honeycomb, paint},
        picker::Mistake,
        words,
    },
};

/// Hands are hidden, so a screen has one player at most.
fn viewer(table: &Table) -> Option<Player> {
    table.mine().next().map(|me| me.player)
}

/// What the letters stand for: a hand, or at the end the trophies.
fn offered(game: &HexaFlip, me: Player) -> Vec<Option<Tile>> {
    match game.stage() {
        Stage::Trophy if game.must_choose(me) => {
            game.trophy_choices().into_iter().map(Some).collect()
        }
        Stage::Hands | Stage::Moves => game.slots(me).unwrap_or_default(),
        _ => Vec::new(),
    }
}

fn chosen(game: &HexaFlip, screen: &Screen<'_>, table: &Table) -> Option<(usize, Tile)> {
    viewer(table).and_then(|me| screen.aids.tray.chosen(me, &offered(game, me)))
}

fn described(values: Values) -> Message {
    match Tile::from_values(values) {
        Some(tile) => msg!("hexaflip-text-tile", name = tile.name(), values = values.to_string()),
        None => Message::verbatim(values.to_string()),
    }
}

fn name_of(table: &Table, player: Player) -> String {
    table.person(player).map(|person| short(&person.name)).unwrap_or_default()
}

fn told(line: &MoveLine, table: &Table) -> Message {
    let (name, cell) = (name_of(table, Player(line.seat.0)), line.played.cell.number());
    let flipped: Vec<String> = line.flipped.iter().map(ToString::to_string).collect();
    match flipped.is_empty() {
        true => msg!("hexaflip-text-played", name = name, cell = cell),
        false => {
            msg!("hexaflip-text-flipped", name = name, cell = cell, cells = flipped.join(", "))
        }
    }
}

fn verdict(game: &HexaFlip, table: &Table) -> Message {
    let Some(winner) = game.winner() else { return msg!("text-status-over") };
    let who = match viewer(table) == Some(winner) {
        true => msg!("hexaflip-text-you-win"),
        false => msg!("hexaflip-text-wins", name = name_of(table, winner)),
    };
    let [won, lost] = [winner, opponent(winner)].map(|player| game.board().owned_by(player));
    match game.out() {
        Some(_) => msg!("hexaflip-text-verdict-early", who = who),
        None => msg!("hexaflip-text-verdict", who = who, won = won, lost = lost),
    }
}

impl GameText for HexaFlip {
    fn seat_owners(&self) -> Vec<Option<Player>> {
        PLAYERS.map(Some).into()
    }

    fn seat_on_turn(&self) -> Option<Seat> {
        self.to_act().map(|player| Seat(player.0))
    }

    fn moves(&self) -> Vec<Listed> {
        let listed =
            |it: &MoveLine| Listed { seat: it.seat, ply: it.ply, played: it.played.to_string() };
        self.lines().iter().map(listed).collect()
    }

    fn log(&self) -> Vec<String> {
        self.lines().iter().map(ToString::to_string).collect()
    }

    fn choice_word(&self) -> &'static str {
        if self.is_decided() { "trophy" } else { "hand" }
    }

    fn options_line(&self, table: &Table) -> Option<String> {
        let me = viewer(table)?;
        let (key, tiles) = match self.stage() {
            Stage::Hands => ("collection", pickable(self, me).into_iter().map(Some).collect()),
            Stage::Moves => ("hand", offered(self, me)),
            Stage::Trophy => ("trophies", offered(self, me)),
            Stage::New | Stage::Over => return None,
        };
        let word = |tile: &Option<Tile>| tile.map_or("-".into(), |tile| tile.values().to_string());
        Some(format!("{key}: {}", tiles.iter().map(word).collect::<Vec<_>>().join(" ")))
    }

    fn read(
        &self,
        line: &str,
        table: &Table,
        aids: &mut Aids,
        is_script: bool,
    ) -> Option<Result<Meant, Mistake>> {
        let refused = |mistake: Mistake| is_about_tiles(line).then_some(Err(mistake));
        let Some(me) = viewer(table) else { return refused(Refusal::NotSeated.into()) };
        match self.stage() {
            Stage::New => refused(Refusal::NotStarted.into()),
            Stage::Hands if self.must_choose(me) => aids.tray.read_hand(line, self, me, is_script),
            Stage::Hands => refused(Illegal::NotBegun.into()),
            Stage::Moves => aids.tray.read_move(line, self, me),
            Stage::Trophy if self.must_choose(me) => {
                aids.tray.read_trophy(line, self, me, is_script)
            }
            Stage::Trophy | Stage::Over => refused(Refusal::GameOver.into()),
        }
    }

    fn hint(&self, _: &Table, aids: &mut Aids) -> Option<Message> {
        let (me, best) = (self.to_act()?, bot::hexaflip_hint(self, &AtomicBool::new(false))?);
        let is_it = |slot: &Option<Tile>| slot.map(Tile::values) == Some(best.values);
        let place = self.slots(me)?.iter().position(is_it)?;
        aids.tray.choose(me, place).ok()?;
        Some(msg!("hexaflip-text-hint", letter = letter(place), cell = best.cell.number()))
    }

    /// A tile that was chosen in advance must not turn into a choice of trophy.
    fn refresh(&self, _: &Table, aids: &mut Aids) {
        if self.is_decided() {
            aids.tray = Tray::default();
        }
    }

    fn summary(&self, table: &Table) -> Message {
        let may_have_stakes = !table.options.friendly && table.options.fixture.is_none();
        let stakes = match self.stage() {
            Stage::New if may_have_stakes => msg!("hexaflip-text-stakes-if-accounts"),
            _ if self.has_stakes() => msg!("hexaflip-text-stakes"),
            _ => msg!("hexaflip-text-no-stakes"),
        };
        msg!("hexaflip-text-summary", stakes = stakes, clock = words::clock(table.options.clock))
    }

    fn help(&self, shared: Message) -> Message {
        msg!("hexaflip-text-help", shared = shared)
    }

    fn how_to_play(&self) -> Message {
        msg!("hexaflip-text-rules")
    }

    fn whole_screen(&self, screen: &Screen<'_>, table: &Table) -> Option<Block> {
        let me =
            viewer(table).filter(|&me| self.stage() == Stage::Hands && self.must_choose(me))?;
        Some(shelves::picking(self, screen, table, me))
    }

    fn board(&self, screen: &Screen<'_>, table: &Table) -> Block {
        let is_my_move = self.to_act().is_some() && self.to_act() == viewer(table);
        let tile = chosen(self, screen, table).filter(|_| is_my_move).map(|(_, tile)| tile);
        let mut board = Honeycomb {
            chosen: tile.map(Tile::values),
            numbered: screen.aids.numbered,
            ..Honeycomb::new(self, &table.seat_colours())
        }
        .draw();
        // Two moves are told, since the computer's answer follows a move at once.
        let (columns, latest) = (board.width(), self.lines().len().saturating_sub(2));
        for line in &self.lines()[latest..] {
            board.append(Block::wrapped(&screen.lang.text(&told(line, table)), columns));
        }
        board
    }

    fn panel(&self, screen: &Screen<'_>, table: &Table, (columns, rows): (usize, usize)) -> Block {
        let mut panel = screen.roster(table, columns);
        let tiles = viewer(table).map(|me| offered(self, me)).unwrap_or_default();
        if tiles.iter().any(Option::is_some) {
            let title = match self.is_decided() {
                true => msg!("hexaflip-text-trophies"),
                false => msg!("hexaflip-text-hand"),
            };
            panel.0.extend([String::new(), paint(BOLD, screen.lang.text(&title))]);
            let room = (columns, rows.saturating_sub(panel.height()));
            let place = chosen(self, screen, table).map(|(place, _)| place);
            panel.append(shelves::lettered(screen, &tiles, place, room));
        }
        let legend = Block::wrapped(&screen.lang.text(&msg!("hexaflip-text-legend")), columns);
        if panel.height() + legend.height() <= rows {
            panel.0.extend((panel.height() + legend.height() < rows).then(String::new));
            panel.append(legend.painted(DIM));
        }
        panel
    }

    fn columns(&self) -> [Message; 2] {
        [msg!("hexaflip-text-column-owned"), msg!("hexaflip-text-column-hand")]
    }

    fn figures(&self, screen: &Screen<'_>, Seat(index): Seat) -> (u8, String) {
        let state = match self.has_picked(Player(index)) {
            true => self.tiles_left(Player(index)).to_string(),
            false => screen.lang.text(&msg!("hexaflip-text-state-picking")),
        };
        (self.board().owned_by(Player(index)), state)
    }

    fn score_parts(&self, Seat(index): Seat) -> Vec<Message> {
        let mut parts =
            vec![msg!("hexaflip-text-owns", count = self.board().owned_by(Player(index)))];
        parts.extend(self.trophy().map(|tile| match self.winner() == Some(Player(index)) {
            true => msg!("hexaflip-text-takes", tile = described(tile.values())),
            false => msg!("hexaflip-text-gives", name = tile.name()),
        }));
        parts
    }

    fn instruction(&self, screen: &Screen<'_>, table: &Table, name: &str) -> Message {
        let me = viewer(table).unwrap_or_default();
        let tile = chosen(self, screen, table).map(|(_, tile)| described(tile.values()));
        match (self.stage(), tile) {
            (Stage::Hands, _) => {
                let (marked, needed) = (screen.aids.tray.marked(me).len(), hand_size(me));
                match marked == needed {
                    true => msg!("hexaflip-text-pick-ready", name = name),
                    false => msg!("hexaflip-text-pick-count", marked = marked, needed = needed),
                }
            }
            (Stage::Trophy, Some(tile)) => msg!("hexaflip-text-take", tile = tile),
            (Stage::Trophy, None) => {
                msg!("hexaflip-text-ask-trophy", verdict = verdict(self, table))
            }
            (_, Some(tile)) => msg!("hexaflip-text-place", tile = tile),
            (_, None) => {
                let colour = table.seat_colours()[me.index()];
                msg!("hexaflip-text-your-turn", name = name, colour = colour)
            }
        }
    }

    fn waiting(&self, screen: &Screen<'_>, table: &Table, name: &str) -> Message {
        let colour = table.seat_colours()[self.board().mover().index()];
        match (self.stage(), chosen(self, screen, table)) {
            (Stage::Hands, _) => msg!("hexaflip-text-waiting-hand", name = name),
            (Stage::Trophy, _) => {
                msg!("hexaflip-text-waiting-trophy", verdict = verdict(self, table))
            }
            (_, Some((_, tile))) => {
                msg!("hexaflip-text-planning", name = name, tile = described(tile.values()))
            }
            _ if table.is_spectator() => msg!("text-status-watching", name = name, colour = colour),
            _ => msg!("hexaflip-text-waiting", name = name, colour = colour),
        }
    }

    fn rematch_question(&self, table: &Table) -> Message {
        msg!("hexaflip-text-ask-rematch", verdict = verdict(self, table))
    }
}
