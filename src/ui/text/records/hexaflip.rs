//! A position of a HexaFlip record, as `yosumi show` prints it.

use yosumi_protocol::{Player, Seat};

use super::panels::{comment, out_note, seat_line};
use crate::{
    game::{
        Game,
        hexaflip::{PLAYERS, Tile},
    },
    i18n::{Lang, msg},
    record::HexaFlipRecord,
    ui::text::draw::{BOLD, Block, Honeycomb, paint},
};

/// The board after this many moves, and how the game stands there.
pub fn hexaflip_diagram(record: &HexaFlipRecord, ply: usize, numbered: bool, lang: Lang) -> Block {
    let (game, seats) = (record.game.after(ply), &record.header.seats);
    let colours: Vec<_> = seats.iter().map(|seat| seat.colour).collect();
    let mut block = Honeycomb { numbered, ..Honeycomb::new(&game, &colours) }.draw();
    block.push("");
    for (player, rank) in PLAYERS.into_iter().zip(record.ranks()) {
        let (owned, left) = (game.board().owned_by(player), game.tiles_left(player));
        let mut notes = vec![msg!("hexaflip-record-tiles", owned = owned, left = left)];
        notes.extend(game.out().filter(|out| out.0 == player).map(|out| out_note(out.1)));
        notes.extend(game.is_decided().then(|| msg!("editor-rank", rank = rank)));
        let on_turn = game.to_act() == Some(player);
        block.push(seat_line(Seat(player.0), &seats[player.index()], on_turn, &notes, lang));
    }
    block.push("");
    let last = record.game.lines().len();
    block.push(lang.text(&match game.lines().last() {
        Some(line) => msg!("editor-at-main", line = line.to_string(), last = last),
        None => msg!("editor-at-start", last = last),
    }));
    block.append(comment(record.comments.get(ply).map_or("", |text| text), usize::MAX));
    if let Some(values) = record.trophy.filter(|_| game.is_decided()) {
        let name = Tile::from_values(values).map(|tile| lang.text(&tile.name()) + " ");
        let tile = format!("{}{values}", name.unwrap_or_default());
        block.push(lang.text(&msg!("hexaflip-record-trophy", tile = tile)));
    }
    let turn = game.to_act().map_or(msg!("illegal-game-over"), |Player(index)| {
        let (ply, seat) = (format!("{:03}", game.next_ply()), Seat(index));
        msg!("editor-to-move", ply = ply, seat = seat.to_string(), colour = colours[seat.index()])
    });
    block.push(paint(BOLD, lang.text(&turn)));
    block
}
