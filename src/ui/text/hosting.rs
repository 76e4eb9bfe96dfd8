//! Hosting without a seat: `--ui none`, and a hosting player who has left the table.

use std::{
    path::Path,
    process::ExitCode,
    time::{Duration, Instant},
};

use super::{
    console::{Console, Input, PROMPT, normalise},
    draw::{Block, qr_code},
    invite, open_console, status,
    words::{parse_yes_or_no, yes_or_no},
};
use crate::{
    app::{Context, HostPlan, Server, ServerEvent},
    i18n::{Lang, Message, msg, printable},
    present::stop_hosting,
};

/// After a game the others need a moment to fetch their records, which is not worth a message.
const QUIET_WAIT: Duration = Duration::from_secs(1);

pub fn print_addresses(console: &mut Console, server: &Server) {
    let listening = server.addresses().iter().map(|it| format!("listening on {}", it.address));
    console.print(&listening.collect());
    print_links(console, server);
    // An earlier host may have had the same one.
    console.invite = None;
}

pub fn print_links(console: &mut Console, server: &Server) {
    // `web:` is what a port has at its root.
    let (play, site) = (server.play_links(), server.web_pages().to_vec());
    console.play_links.clone_from(&play);
    let code = play.first().filter(|_| server.invite().is_none()).map(|link| qr_code(link));
    let urls = match server.has_site_port() {
        true => [("web", site), ("play", play)],
        false => [("web", play), ("watch", site)],
    };
    let lines = |(word, urls): (&'static str, Vec<String>)| {
        urls.into_iter().map(move |url| format!("{word}: {url}"))
    };
    console.print(&urls.into_iter().flat_map(lines).chain(code.unwrap_or_default().0).collect());
}

pub fn record_line(path: &Path) -> String {
    format!("record: {}", printable(&path.display().to_string()))
}

/// Hosts until the games asked for are over, or until a signal.
pub fn serve(context: &Context, plan: HostPlan) -> Result<ExitCode, Message> {
    let console = &mut open_console();
    let open_ended = plan.games.is_none();
    let server = Server::start(context, plan, console.waker())?;
    announce(context.lang, console, &server);
    while !relay(context.lang, console, &server) {
        if console.wait(None) == Input::Interrupt {
            return Ok(status(open_ended));
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Says where the host can be reached.
pub fn announce(lang: Lang, console: &mut Console, server: &Server) {
    print_addresses(console, server);
    console.warn(&lang.text(&msg!("window-host-key", key = server.fingerprint())));
}

/// Prints what has happened at a host that takes no seat, and says whether it has finished.
pub fn relay(lang: Lang, console: &mut Console, server: &Server) -> bool {
    invite::print_news(lang, console, server);
    while let Some(event) = server.poll() {
        match event {
            ServerEvent::Record(path) => console.print(&Block(vec![record_line(&path)])),
            ServerEvent::Warning(warning) => console.warn(&lang.text(&warning)),
            // The mark keeps a player's name from passing for a line that scripts read.
            ServerEvent::Logged(news) => {
                console.print(&Block(vec![format!("# {}", lang.text(&news))]))
            }
            ServerEvent::Finished => return true,
        }
    }
    false
}

/// The server's warnings, and who came by its link. A player has their own records.
pub fn warnings(server: &Server) -> Vec<Message> {
    let warning = |event| match event {
        ServerEvent::Warning(news) | ServerEvent::Logged(news) => Some(news),
        _ => None,
    };
    std::iter::from_fn(|| server.poll()).filter_map(warning).collect()
}

/// Goes on hosting while the others need it, unless the person insists on stopping. Returns
/// whether they want to go back to their seat.
pub fn stay_for_others(lang: Lang, console: &mut Console, server: &Server, has_seat: bool) -> bool {
    let quiet_until = Instant::now() + QUIET_WAIT;
    let (mut asking, mut told) = (false, false);
    while server.is_needed() {
        warnings(server).iter().for_each(|warning| console.warn(&lang.text(warning)));
        invite::print_news(lang, console, server);
        let quiet = quiet_until.checked_duration_since(Instant::now());
        if quiet.is_none() && !std::mem::replace(&mut told, true) {
            if console.is_interactive() {
                let text = match asking {
                    true => yes_or_no(&stop_hosting()),
                    false => msg!("text-still-hosting", seat = u8::from(has_seat)),
                };
                console.pin(&Block::wrapped(&lang.text(&text), console.size().0 - 1));
                console.request(PROMPT);
            } else {
                console.warn(&lang.text(&msg!("text-still-hosting-piped")));
            }
        }
        let line = match console.wait(quiet) {
            Input::Interrupt => return false,
            Input::Wake => continue,
            _ if !console.is_interactive() => continue,
            Input::Line(line) => normalise(&line),
            Input::Cancel | Input::End if asking => return false,
            Input::Cancel | Input::End => "stop".to_owned(),
        };
        if has_seat && line == "return" {
            return true;
        }
        if asking && parse_yes_or_no(&line) == Some(true) {
            break;
        }
        (asking, told) = (!asking && ["stop", "quit"].contains(&line.as_str()), false);
    }
    console.pin(&Block::default());
    false
}
