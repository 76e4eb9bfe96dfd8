//! Reads `.hexaflip` files, and plays them by the rules.

use yosumi_protocol::Seat;

use super::{HEXAFLIP, HexaFlipRecord};
use crate::{
    game::{
        Game,
        hexaflip::{Board, Cell, HexaFlip, Illegal, Move, PLAYERS, Tile, Values},
    },
    i18n::{Lang, Message, msg},
    name::fold,
    record::{
        Header, Key, Remark,
        header_reader::{Exit, HeaderReader, excerpt, no_such_seat, split_line},
        reading::Warnings,
        script::{Action, Step, Stop, illegal_move, wrong_ply, wrong_seat},
        typed::{self, Notation, Typed, is_move},
    },
};

const SEATS: u8 = PLAYERS.len() as u8;

impl Notation for Move {
    const EXAMPLE: &str = "005 01 13 7,2,10,4,4,1";

    fn parse(code: &str) -> Result<Self, Message> {
        let parse = || {
            let (cell, values) = code.split_once(char::is_whitespace).unwrap_or((code, ""));
            let values = values.parse()?;
            let cell = cell.parse().ok().and_then(Cell::new);
            Ok(Self { cell: cell.ok_or_else(|| Illegal::NoSuchCell.message())?, values })
        };
        parse()
            .map_err(|why: Message| msg!("hexaflip-record-move", typed = excerpt(code), why = why))
    }

    fn is_placement(&self) -> bool {
        true
    }
}

/// What the first well-formed move line or `Variant` key says. `None` if the text has neither.
pub(in crate::record) fn is_hexaflip(text: &str) -> Option<bool> {
    text.split('\n').find_map(|line| match split_line(line) {
        Some((key, value)) => matches!(Key::parse(key), Some((Key::Variant, _)))
            .then(|| fold(value).trim() == HEXAFLIP),
        None if is_move::<Action>(line) => Some(false),
        None => is_move::<Move>(line).then_some(true),
    })
}

/// The record, and its warnings.
pub(in crate::record) fn read(text: &str) -> Result<(HexaFlipRecord, Vec<Remark>), Remark> {
    let Typed { head: (header, trophy), exits, script, mut warnings, stop } =
        typed::read(text, read_head)
            .ok_or_else(|| Remark::new(1, msg!("record-not-a-record")))??;
    let mut record = HexaFlipRecord::of_game(header, HexaFlip::with_hidden_hands());
    record.comments.push(script.opening.to_notes().comment);
    // The board at each ply of the line that is being read.
    let mut boards = vec![Board::default()];
    for step in &script.steps {
        let fault = |cause| Remark::new(step.line, cause);
        let depth = step.parent.and_then(|parent| script.steps[parent].ply).unwrap_or(0);
        boards.truncate(depth as usize + 1);
        boards.push(played(boards[depth as usize], depth + 1, step).map_err(fault)?);
        record.variations += usize::from(step.starts_variation);
        if record.variations == 0 {
            if exits.first().is_some_and(|exit| exit.ply <= depth + 1) {
                return Err(fault(msg!("hexaflip-record-after-out")));
            }
            record.game.place(step.action).map_err(|illegal| fault(illegal.message()))?;
            record.comments.push(step.jottings.to_notes().comment);
            record.times[depth as usize] = step.time;
        }
    }
    if let Some(Stop::Damaged(fault) | Stop::Refused(fault)) = stop {
        return Err(fault);
    }
    exits.iter().try_for_each(|exit| put_out(&mut record.game, exit, &mut warnings))?;
    if let Some((line, values)) = trophy {
        let cause = match record.game.is_decided() {
            true => record.game.check_trophy(values).err().map(|illegal| illegal.message()),
            false => Some(msg!("hexaflip-record-early-trophy")),
        };
        // A record that was cut short keeps its header, and its moves are still good.
        match cause {
            Some(cause) => warnings.add(line, msg!("hexaflip-record-trophy-left-out", why = cause)),
            None => record.trophy = Some(values),
        }
    }
    Ok((record, warnings.into_list()))
}

/// The header, and the trophy with its line.
type Head = (Header, Option<(usize, Values)>);

fn read_head(mut header: HeaderReader, warnings: &mut Warnings) -> Result<Head, Remark> {
    if let Some((line, typed)) = header.word(Key::Variant).filter(|(_, it)| it != HEXAFLIP) {
        let (key, typed) = (Key::Variant.name(), excerpt(&typed));
        let cause = msg!("record-option", key = key, typed = typed, choices = HEXAFLIP);
        return Err(Remark::new(line, cause));
    }
    if let Some((line, typed)) = header.other_player_count(SEATS) {
        return Err(Remark::new(line, msg!("hexaflip-record-players", typed = typed)));
    }
    header.adopt(Key::Trophy)?;
    let trophy = header.word(Key::Trophy).and_then(|(line, typed)| {
        let values = parse_tile(&typed).map_err(|why| {
            warnings.add(line, msg!("hexaflip-record-trophy-left-out", why = why));
        });
        Some((line, values.ok()?))
    });
    Ok((header.finish(SEATS, SEATS, warnings)?, trophy))
}

/// By its values, or by its name in the catalogue.
fn parse_tile(folded: &str) -> Result<Values, Message> {
    let is_named = |tile: &Tile| Lang::ALL.iter().any(|it| fold(&it.text(&tile.name())) == folded);
    let named = |why| Tile::all().find(is_named).map(Tile::values).ok_or(Message::from(why));
    folded.parse::<Values>().or_else(named)
}

fn played(mut board: Board, ply: u32, step: &Step<Move>) -> Result<Board, Message> {
    let (turn, cell) = (Seat(board.mover().0), step.action.cell);
    match step.ply {
        _ if step.seat.0 >= SEATS => Err(no_such_seat(SEATS)),
        Some(typed) if typed != ply => Err(wrong_ply(typed, ply)),
        _ if board.is_full() => Err(Illegal::GameOver.message()),
        _ if step.seat != turn => Err(wrong_seat(step.seat, turn)),
        _ if board.get(cell).is_some() => {
            Err(illegal_move(step.action, turn, Illegal::CellTaken(cell).message()))
        }
        _ => {
            board.play_unchecked(step.action);
            Ok(board)
        }
    }
}

fn put_out(game: &mut HexaFlip, exit: &Exit, warnings: &mut Warnings) -> Result<(), Remark> {
    let fault = |cause| Remark::new(exit.line, cause);
    let player = *PLAYERS.get(exit.seat.index()).ok_or_else(|| fault(no_such_seat(SEATS)))?;
    if game.is_decided() {
        warnings.add(exit.line, msg!("record-out-after-end"));
    } else if exit.ply > game.next_ply() {
        return Err(fault(msg!("record-out-late")));
    }
    game.put_out(player, exit.reason);
    Ok(())
}
