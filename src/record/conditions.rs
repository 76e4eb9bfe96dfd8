//! What a game was played with: the keys `Clock`, `Hints` and `Computer`.
//!
//! They are among a header's carried lines, so a value that cannot be read is kept as it is.

use yosumi_protocol::{GameKind, Level, Occupant, Player, Seat, TableState, TimeControl};

use super::{
    Header, Value,
    move_time::{parse_seconds, seconds},
};
use crate::name::fold;

const CLOCK: &str = "Clock";
const HINTS: &str = "Hints";
const LEVEL: &str = "level";
const STANDING_IN: &str = ", standing in";
const MINUTE_MS: u32 = 60_000;

/// The computer in a player's seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Computer {
    pub level: Level,
    /// Whether the seat is a person's. Its `Stand-in` key says from when the computer played.
    pub stands_in: bool,
}

fn computer_key(player: Player) -> String {
    format!("Computer {}", Seat(player.0))
}

/// Whether a table decides this key, so that an earlier stage of its record has no say in it.
pub(super) fn is_condition(key: &str) -> bool {
    let computers = (0..4).map(Player).map(computer_key);
    computers.chain([CLOCK, HINTS].map(String::from)).any(|it| it.eq_ignore_ascii_case(key))
}

impl Header {
    /// `5+3` is five minutes each and three seconds a move. The minutes may be like `1:30`.
    pub fn clock(&self) -> Option<TimeControl> {
        let value = fold(self.other(CLOCK)?);
        let (initial, increment) = value.split_once('+').unwrap_or((&value, "0"));
        let (minutes, rest) = initial.split_once(':').unwrap_or((initial, "0"));
        let initial_ms = parse_seconds(minutes)?.checked_mul(60)?.checked_add(parse_seconds(rest)?);
        Some(TimeControl { initial_ms: initial_ms?, increment_ms: parse_seconds(increment)? })
    }

    pub(super) fn set_clock(&mut self, clock: Option<TimeControl>) {
        let value = clock.map(|TimeControl { initial_ms, increment_ms }| {
            let rest = match initial_ms % MINUTE_MS {
                0 => String::new(),
                ms @ ..10_000 => format!(":0{}", seconds(ms)),
                ms => format!(":{}", seconds(ms)),
            };
            format!("{}{rest}+{}", initial_ms / MINUTE_MS, seconds(increment_ms))
        });
        self.set(CLOCK, &value.unwrap_or_default());
    }

    /// `None` if the record does not say.
    pub fn hints(&self) -> Option<bool> {
        match fold(self.other(HINTS)?).as_str() {
            "on" => Some(true),
            "off" => Some(false),
            _ => None,
        }
    }

    pub fn computer(&self, player: Player) -> Option<Computer> {
        let value = fold(self.other(&computer_key(player))?);
        let level = value.trim_start_matches(LEVEL).trim_end_matches(STANDING_IN).trim();
        let level = Level(level.parse().ok().filter(|level| Level::RANGE.contains(level))?);
        Some(Computer { level, stands_in: value.ends_with(STANDING_IN) })
    }

    pub(super) fn set_conditions(&mut self, state: &TableState) {
        self.set_clock(state.options.clock);
        if state.kind.family() == GameKind::BLOKUS {
            self.set(HINTS, if state.options.hints { "on" } else { "off" });
        }
        for (player, place) in (0..).map(Player).zip(&state.players) {
            let value = match (place.occupant, place.mover()) {
                (Occupant::Computer(level), _) => format!("{LEVEL} {}", level.0),
                (_, Occupant::Computer(level)) => format!("{LEVEL} {}{STANDING_IN}", level.0),
                _ => continue,
            };
            self.set(&computer_key(player), &value);
        }
    }

    fn set(&mut self, key: &str, value: &str) {
        self.set_other(Value::clean(key), Value::clean(value));
    }
}
