//! The words of `scores --help` and `club --help`.

use crate::i18n::{Message, msg};

/// Of a command under `club`. A tournament has some of the same names.
pub fn about(command: &str) -> Option<Message> {
    Some(match command {
        "members" => msg!("club-about-members"),
        "rename" => msg!("club-about-rename"),
        "remove" => msg!("club-about-remove"),
        "backup" => msg!("club-about-backup"),
        "restore" => msg!("club-about-restore"),
        _ => return None,
    })
}

pub fn flag(command: &str, id: &str) -> Option<Message> {
    Some(match (command, id) {
        ("scores", "all") => msg!("club-flag-all"),
        ("scores", "from") => msg!("club-flag-from"),
        ("scores", "to") => msg!("club-flag-to"),
        ("scores", "password") => msg!("club-flag-host-password"),
        ("club", "password") => msg!("club-flag-password"),
        ("members", "json") => msg!("club-flag-json"),
        ("rename" | "remove", "member") => msg!("club-flag-name"),
        ("rename", "new_name") => msg!("club-flag-new-member-name"),
        ("remove", "yes") => msg!("club-flag-yes"),
        ("backup", "file") => msg!("club-flag-backup"),
        ("restore", "file") => msg!("club-flag-restore"),
        _ => return None,
    })
}
