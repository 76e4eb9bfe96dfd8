//! `club members` and `club remove`.

use std::process::ExitCode;

use serde_json::{Value, json};

use crate::{
    app::{
        Context,
        club::{self, MemberRow},
    },
    cli::print,
    i18n::{Message, msg},
    ui::text::{club::Dialogue, console::Console, scores},
};

pub fn list(context: &Context, as_json: bool) -> Result<ExitCode, Message> {
    let members = club::members(context)?;
    let time = |seconds: i64| jiff::Timestamp::from_second(seconds).ok().map(|it| it.to_string());
    let to_json = |it: &MemberRow| {
        json!({
            "name": it.name, "joined": time(it.joined), "games": it.games,
            "last_game": it.last_game.and_then(time),
        })
    };
    print(&match as_json {
        true => {
            format!("{}\n", json!({ "members": members.iter().map(to_json).collect::<Value>() }))
        }
        false if members.is_empty() => format!("{}\n", context.lang.text(&msg!("club-no-members"))),
        false => scores::members(context.lang, &members).to_string(),
    })
}

pub fn remove(context: &Context, typed: &str, is_confirmed: bool) -> Result<Message, Message> {
    let name = &club::member(context, typed)?;
    if !is_confirmed {
        let question = msg!("club-ask-remove", what = msg!("club-remove-means", name = name));
        let console = &mut Console::open();
        if !Dialogue::in_command(context.lang, console, true).confirm("remove", &question) {
            return Err(msg!("club-not-removed", name = name));
        }
    }
    club::remove_member(context, name)
}
