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
};
use crate::{
    bot,
    client::Table,
    game::{
        Game,
        hexaflip::{HexaFlip, Illegal, MoveLine, Stage, Tile, Values, hand_size},
    },
    i18n::{Message, msg},
    ui::text::{
        draw::{BOLD, Block, DIM, Honeycomb, clip, paint},
        picker::Mistake,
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

fn told(line: &MoveLine, table: &Table) -> Message {
    let name = table.person(Player(line.seat.0)).map(|it| clip(&it.name, 16)).unwrap_or_default();
    let cell = line.played.cell.number();
    let flipped: Vec<String> = line.flipped.iter().map(ToString::to_string).collect();
    match flipped.is_empty() {
        true => msg!("hexaflip-text-played", name = name, cell = cell),
        false => {
            msg!("hexaflip-text-flipped", name = name, cell = cell, cells = flipped.join(", "))
        }
    }
}

impl GameText for HexaFlip {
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

    fn instruction(&self, screen: &Screen<'_>, table: &Table) -> Message {
        let status = screen.view.status.clone();
        let tile = chosen(self, screen, table).map(|(_, tile)| described(tile.values()));
        let result = screen.view.table.as_ref().and_then(|it| it.result.as_ref());
        match (table.my_choice(), result.map(|it| it.headline.clone()), tile) {
            (Some(_), Some(_), Some(tile)) => msg!("hexaflip-text-take", tile = tile),
            (Some(_), Some(headline), None) => msg!("hexaflip-text-ask-trophy", verdict = headline),
            (None, Some(headline), _) => msg!("hexaflip-text-waiting-trophy", verdict = headline),
            (Some(me), None, _) => {
                let (marked, needed) = (screen.aids.tray.marked(me).len(), hand_size(me));
                match marked == needed {
                    true => {
                        msg!("hexaflip-text-pick-ready", name = &table.players[me.index()].name)
                    }
                    false => msg!("hexaflip-text-pick-count", marked = marked, needed = needed),
                }
            }
            (.., Some(tile)) if table.is_my_turn() => msg!("hexaflip-text-place", tile = tile),
            (.., Some(tile)) => msg!("hexaflip-text-planning", status = status, tile = tile),
            _ if self.stage() != Stage::Moves => status,
            _ if table.is_my_turn() => msg!("hexaflip-text-your-turn", status = status),
            _ if table.is_spectator() => msg!("text-status-watching", status = status),
            _ => msg!("hexaflip-text-waiting", status = status),
        }
    }
}
