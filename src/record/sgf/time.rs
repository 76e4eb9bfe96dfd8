//! The clock and the moves' times, in SGF's own properties where it has any.

use yosumi_protocol::{MoveTime, Player, TimeControl};

use super::{TIME_LEFT, TIME_USED};
use crate::{
    game::blokus::Variant,
    record::move_time::{parse_seconds, seconds},
};

/// SGF leaves the form of `OT` open. This is how servers of Go write an increment.
const FISCHER: &str = " fischer";

/// The values of `TM` and `OT`. The second may be empty.
pub(super) fn write_control(clock: TimeControl) -> [String; 2] {
    let overtime = (clock.increment_ms > 0).then(|| seconds(clock.increment_ms) + FISCHER);
    [seconds(clock.initial_ms), overtime.unwrap_or_default()]
}

/// `None` for a clock that a table could not have, such as one with byo-yomi.
pub(super) fn read_control(main_time: &str, overtime: &str) -> Option<TimeControl> {
    let increment_ms = match overtime {
        "" => 0,
        overtime => parse_seconds(overtime.to_lowercase().strip_suffix(FISCHER)?)?,
    };
    Some(TimeControl { initial_ms: parse_seconds(main_time).filter(|&ms| ms > 0)?, increment_ms })
}

/// The properties of a placement's time, each with the field that it holds. SGF has them only for
/// the time left of two players.
pub(super) fn properties(
    time: &mut MoveTime,
    variant: Variant,
    player: Option<Player>,
) -> [(&'static str, &mut Option<u32>); 2] {
    let left = match (variant.player_count(), player) {
        (2, Some(Player(0))) => "BL",
        (2, Some(Player(1))) => "WL",
        _ => TIME_LEFT,
    };
    [(TIME_USED, &mut time.used_ms), (left, &mut time.left_ms)]
}
