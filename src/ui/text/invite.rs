//! The `invite:` line, and the `invite` command of whoever hosts at a terminal.

use std::io::{self, IsTerminal, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{
    console::Console,
    draw::{Block, qr_code},
    hosting::print_links,
};
use crate::{
    app::{Invite, Server},
    i18n::{Lang, Message, msg},
};

/// Prints the links that are new or have changed, and returns whether there were any.
pub fn print_news(lang: Lang, console: &mut Console, server: &Server) -> bool {
    let has_new_links = console.play_links != server.play_links();
    if has_new_links {
        print_links(console, server);
    }
    let invite = server.invite().filter(|it| console.invite.as_ref() != Some(it));
    invite.map(|invite| print(lang, console, invite)).is_some() || has_new_links
}

fn print(lang: Lang, console: &mut Console, invite: Invite) {
    let mut lines = invite.links.first().map(|link| qr_code(link)).unwrap_or_default();
    lines.append(invite.links.iter().map(|link| format!("invite: {link}")).collect());
    let obstacle = invite.obstacle.filter(|_| invite.links.is_empty());
    lines.append(obstacle.iter().map(|it| format!("no invite: {}", it.code())).collect::<Block>());
    console.print(&lines);
    invite.remarks.iter().for_each(|remark| console.warn(&lang.text(remark)));
    console.invite = Some(invite);
}

/// Takes what follows the word `invite`.
pub fn obey(
    lang: Lang,
    console: &mut Console,
    server: &Server,
    typed: &str,
) -> Result<(), Message> {
    match (typed, server.invite()) {
        ("internet", _) => server.open_to_internet(),
        ("new", _) if server.invitation().is_some() => server.replace_link(),
        ("", Some(invite)) => {
            print(lang, console, invite);
            Ok(())
        }
        ("copy", Some(Invite { links, remarks, .. })) => {
            let link = links.first().ok_or_else(|| remarks[0].clone())?;
            if io::stdout().is_terminal() {
                // OSC 52, which also reaches the clipboard through ssh.
                let _ = write!(io::stdout(), "\x1b]52;c;{}\x07", BASE64_STANDARD.encode(link));
                let _ = io::stdout().flush();
            }
            console.warn(&lang.text(&msg!("invite-copied-by-terminal")));
            Ok(())
        }
        (_, Some(_)) => Err(msg!("invite-commands")),
        (_, None) => Err(msg!("invite-type-internet")),
    }
}
