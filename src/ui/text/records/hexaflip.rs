//! A position of a HexaFlip record, as `yosumi show` and the replay print it.

use yosumi_protocol::{Player, Seat};

use super::panels::{comment, facts, out_note, seat_line};
use crate::{
    game::{Game, hexaflip::PLAYERS},
    i18n::{Lang, msg},
    record::HexaFlipRecord,
    ui::text::draw::{BOLD, Block, Honeycomb, paint},
};

/// The board after this many moves, and how the game stands there.
pub fn hexaflip_diagram(record: &HexaFlipRecord, ply: usize, numbered: bool, lang: Lang) -> Block {
    let [mut board, standing] = board_and_standing(record, ply, numbered, lang, usize::MAX);
    board.push("");
    board.append(standing);
    board
}

/// The words are wrapped at `columns`.
pub(super) fn board_and_standing(
    record: &HexaFlipRecord,
    ply: usize,
    numbered: bool,
    lang: Lang,
    columns: usize,
) -> [Block; 2] {
    let (game, seats) = (record.game.after(ply), &record.header.seats);
    let colours: Vec<_> = seats.iter().map(|seat| seat.colour).collect();
    let board = Honeycomb { numbered, ..Honeycomb::new(&game, &colours) }.draw();
    let mut block = Block::default();
    let wrapped = |words| Block::wrapped(&lang.text(&words), columns);
    for (player, rank) in PLAYERS.into_iter().zip(record.ranks()) {
        let (owned, left) = (game.board().owned_by(player), game.tiles_left(player));
        let mut notes = vec![msg!("hexaflip-record-tiles", owned = owned, left = left)];
        notes.extend(game.out().filter(|out| out.0 == player).map(|out| out_note(out.1)));
        notes.extend(game.is_decided().then(|| msg!("editor-rank", rank = rank)));
        let on_turn = game.to_act() == Some(player);
        let line = |notes, columns| {
            seat_line(Seat(player.0), &seats[player.index()], on_turn, notes, lang, columns)
        };
        let whole = Block(vec![line(&notes, usize::MAX)]);
        if whole.width() <= columns {
            block.append(whole);
        } else {
            block.push(line(&[], columns));
            block.0.extend(notes.iter().map(|note| format!("     {}", lang.text(note))));
        }
    }
    block.push("");
    block.append(wrapped(record.whereabouts(ply)));
    block.append(facts(&record.header, ply as u32, record.time_at(ply), lang));
    block.append(comment(record.comments.get(ply).map_or("", |text| text), columns));
    block.append(record.trophy_at(ply).map(wrapped).unwrap_or_default());
    let turn = game.to_act().map_or(msg!("illegal-game-over"), |Player(index)| {
        let (ply, seat) = (format!("{:03}", game.next_ply()), Seat(index));
        msg!("editor-to-move", ply = ply, seat = seat.to_string(), colour = colours[seat.index()])
    });
    block.push(paint(BOLD, lang.text(&turn)));
    [board, block]
}
