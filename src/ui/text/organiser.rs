//! A tournament's host at a terminal: its log as it grows, and a prompt for the organiser.

use std::process::ExitCode;

use super::{
    console::{Console, Input, PROMPT, normalise},
    draw::Block,
    hosting::{announce, relay},
    invite,
};
use crate::{
    app::{Context, HostPlan, Server},
    i18n::{Message, msg},
    ui::Obey,
};

pub fn run(
    context: &Context,
    console: &mut Console,
    plan: HostPlan,
    obey: Obey,
) -> Result<ExitCode, Message> {
    let server = Server::start(context, plan, console.waker())?;
    let say = |console: &mut Console, message| console.warn(&context.lang.text(&message));
    announce(context.lang, console, &server);
    say(console, msg!("event-type-commands"));
    let (mut has_input, mut is_warned) = (true, false);
    while !relay(context.lang, console, &server) {
        if has_input && server.snapshot().is_some() {
            console.request(PROMPT);
        }
        let line = match console.wait(None) {
            Input::Interrupt => break,
            Input::Cancel if is_warned => break,
            Input::Wake => continue,
            Input::End if !console.is_interactive() => {
                has_input = false;
                continue;
            }
            Input::Cancel | Input::End => {
                say(console, msg!("event-how-to-stop"));
                is_warned = true;
                continue;
            }
            Input::Line(line) => line,
        };
        is_warned = false;
        match normalise(&line).as_str() {
            "" => {}
            "quit" | "exit" => break,
            typed if let Some(rest) = typed.strip_prefix("invite") => {
                let outcome = invite::obey(context.lang, console, &server, rest.trim());
                outcome.unwrap_or_else(|why| say(console, why));
            }
            _ => match obey(&line, context, &server, console) {
                Ok(answer) => console.print(&answer.lines().map(str::to_owned).collect::<Block>()),
                Err(why) => say(console, why),
            },
        }
    }
    if server.snapshot().is_some_and(|snapshot| !snapshot.event.is_over()) {
        say(console, msg!("event-stopped"));
    }
    Ok(ExitCode::SUCCESS)
}
