//! Judges the lines of a set-up in a file.

use yosumi_protocol::Seat;

use super::{Format, script::Action};
use crate::{
    game::blokus::{Change, Move, Position},
    i18n::{Message, msg},
};

/// `None` if the action is not a line of a set-up.
pub(super) fn judge(
    position: &Position,
    seat: Seat,
    action: Action,
    format: Format,
) -> Option<Result<Move, Message>> {
    let name = || seat.to_string();
    let judged = match action {
        _ if !action.is_set_up() => return None,
        _ if position.is_ended_by_exits() => Err(msg!("illegal-game-over")),
        Action::Put(code) => match position.check_put(seat, code) {
            Ok(placement) => Ok((seat, Change::Put(placement))),
            Err(illegal) => Err(msg!(
                "record-set-up-refused",
                code = code.to_string(),
                seat = name(),
                rule = illegal.message()
            )),
        },
        Action::Take(code) => {
            let found = position.pieces().find(|&(_, it)| Some(it) == code.placement());
            match found {
                None => Err(msg!("record-set-up-absent", code = code.to_string())),
                Some((owner, _)) if owner != seat && format != Format::Blksgf => Err(msg!(
                    "record-set-up-owner",
                    code = code.to_string(),
                    owner = owner.to_string(),
                    seat = name()
                )),
                Some((owner, placement)) => Ok((owner, Change::Take(placement))),
            }
        }
        _ => Ok((seat, Change::Turn)),
    };
    Some(judged.map(|(seat, change)| Move::SetUp(seat, change)))
}
