//! The words of `yosumi gtp --help`.

use crate::i18n::{Message, msg};

pub fn flag(id: &str) -> Option<Message> {
    Some(match id {
        "scripts" => msg!("cli-gtp-scripts"),
        "game" => msg!("cli-gtp-game"),
        "level" => msg!("cli-gtp-level"),
        "move_time" => msg!("cli-gtp-move-time"),
        "seed" => msg!("cli-gtp-seed"),
        "config" => msg!("cli-gtp-config"),
        "showboard" => msg!("cli-gtp-showboard"),
        "color" => msg!("cli-gtp-color"),
        "quiet" => msg!("cli-gtp-quiet"),
        "book" | "nobook" => msg!("cli-gtp-book"),
        "noresign" => msg!("cli-gtp-noresign"),
        _ => return None,
    })
}
