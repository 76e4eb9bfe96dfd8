//! The names of the computer's levels.

use yosumi_protocol::Level;

use super::{Message, msg};

/// Such as "Fox". It is short, because a computer player goes by it on a phone's narrow cards.
pub fn level_name(level: Level) -> Message {
    match level.0 {
        ..=1 => msg!("level-1"),
        2 => msg!("level-2"),
        3 => msg!("level-3"),
        4 => msg!("level-4"),
        5 => msg!("level-5"),
        6 => msg!("level-6"),
        7 => msg!("level-7"),
        8 => msg!("level-8"),
        9.. => msg!("level-9"),
    }
}

/// Such as "Fox (level 5)".
pub fn level_title(level: Level) -> Message {
    msg!("level-title", name = level_name(level), number = level.0)
}

/// Such as "5 Fox", for a list of them all.
pub fn level_entry(level: Level) -> Message {
    msg!("level-entry", name = level_name(level), number = level.0)
}
