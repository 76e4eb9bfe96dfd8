//! The words of `tournament --help`.

use crate::i18n::{Message, msg};

pub fn about(command: &str) -> Option<Message> {
    Some(match command {
        "tournament" => msg!("event-about-tournament"),
        "run" => msg!("event-about-run"),
        "list" => msg!("event-about-list"),
        "status" => msg!("event-about-status"),
        "log" => msg!("event-about-log"),
        "export" => msg!("event-about-export"),
        "add" => msg!("event-about-add"),
        "rename" => msg!("event-about-rename"),
        "seat" => msg!("event-about-seat"),
        "exchange" => msg!("event-about-exchange"),
        "start" => msg!("event-about-start"),
        "no-show" => msg!("event-about-no-show"),
        "withdraw" => msg!("event-about-withdraw"),
        "reinstate" => msg!("event-about-reinstate"),
        "swap" => msg!("event-about-swap"),
        "phone" => msg!("hand-over-about"),
        "board" => msg!("event-about-board"),
        "result" => msg!("event-about-result"),
        "clock" => msg!("event-about-clock"),
        "add-time" => msg!("event-about-add-time"),
        "pause" => msg!("event-about-pause"),
        "resume" => msg!("event-about-resume"),
        "rounds" => msg!("event-about-rounds"),
        "finish" => msg!("event-about-finish"),
        "undo" => msg!("event-about-undo"),
        _ => return None,
    })
}

pub fn flag(command: &str, id: &str) -> Option<Message> {
    Some(match (command, id) {
        ("run", "rounds") => msg!("event-flag-rounds"),
        ("rounds", "rounds") => msg!("event-flag-new-rounds"),
        ("run", "format") => msg!("event-flag-format"),
        ("run", "final_tables") => msg!("event-flag-final"),
        ("run", "stand_ins") => msg!("event-flag-stand-ins"),
        ("run" | "add", "roster") => msg!("event-flag-roster"),
        ("run" | "add", "name_column") => msg!("roster-name-column-help"),
        ("run", "players") => msg!("event-flag-players"),
        ("run", "boards") => msg!("event-flag-boards"),
        ("run", "round_minutes") => msg!("event-flag-round-minutes"),
        ("run", "mirror") => msg!("event-flag-mirror"),
        ("run", "web") => msg!("event-flag-web"),
        ("run", "grace") => msg!("event-flag-grace"),
        ("run", "bot") => msg!("event-flag-bot"),
        ("run", "order") => msg!("event-flag-order"),
        ("run", "seed") => msg!("event-flag-seed"),
        ("run", "resume") => msg!("event-flag-resume"),
        ("run", "new") => msg!("event-flag-new"),
        ("status" | "log", "json") => msg!("event-flag-json"),
        ("export", "csv") => msg!("event-flag-csv"),
        ("export", "html") => msg!("event-flag-html"),
        ("add", "names")
        | (
            "rename" | "exchange" | "no-show" | "withdraw" | "reinstate" | "swap" | "phone"
            | "add-time",
            "name" | "other",
        ) => msg!("event-flag-name"),
        ("rename", "new") => msg!("event-flag-new-name"),
        ("board" | "result", "table") => msg!("event-flag-table"),
        ("board", "off") => msg!("event-flag-off"),
        ("result", "round") => msg!("event-flag-round"),
        ("result", "places") => msg!("event-flag-places"),
        ("result", "left") => msg!("event-flag-left"),
        ("result", "bonus") => msg!("event-flag-bonus"),
        ("result", "no_show") => msg!("event-flag-no-show"),
        ("result", "all_played") => msg!("event-flag-all-played"),
        ("result", "reason") => msg!("event-flag-reason"),
        ("clock", "clock") => msg!("event-flag-clock"),
        ("add-time", "seconds") => msg!("event-flag-seconds"),
        ("finish", "now") => msg!("event-flag-now"),
        _ => return None,
    })
}
