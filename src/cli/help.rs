//! `--help` in the reader's language. What has no words here keeps its doc comment.

use clap::{Arg, Command};

use crate::{
    i18n::{Lang, Message, msg},
    ui::text::draw::Block,
};

/// For a terminal.
pub fn translated(command: Command, lang: Lang) -> Command {
    const COLUMNS: usize = 68;
    translate(command, lang, COLUMNS)
}

/// For a program that breaks rows itself.
pub fn unwrapped(command: Command, lang: Lang) -> Command {
    translate(command, lang, usize::MAX)
}

/// Whether it is listed under the options of every command.
pub fn is_common(arg: &Arg) -> bool {
    let id = arg.get_id().as_str();
    (arg.is_global_set() && account_flag(id).is_none()) || ["help", "version"].contains(&id)
}

fn translate(mut command: Command, lang: Lang, columns: usize) -> Command {
    // This adds `--help`, `--version` and the global flags, which need words too.
    command.build();
    let name = command.get_name().to_owned();
    let heading = |message: Message| -> &'static str { lang.text(&message).leak() };
    let is_clubs = command.get_bin_name().is_some_and(|path| path.contains(" club "));
    if let Some(about) = super::club::help::about(&name).filter(|_| is_clubs).or(about(&name)) {
        command = command.about(lang.text(&about)).long_about(None);
    }
    if let Some(examples) = examples(&name) {
        command = command.after_help(lang.text(&examples));
    }
    let style = *command.get_styles().get_usage();
    let usage = format!("{style}{}:{style:#}", lang.text(&msg!("cli-heading-usage")));
    let (arguments, options) =
        (heading(msg!("cli-heading-arguments")), heading(msg!("cli-heading-options")));
    let common = heading(msg!("cli-heading-common"));
    let describe = |arg: Arg| {
        let id = arg.get_id().as_str();
        let is_common = is_common(&arg);
        let words = if is_common { common_flag(id) } else { flag(&name, id) };
        let is_idle = account_flag(id).is_some() && !super::account::COMMANDS.contains(&&*name);
        let words = account_flag(id).or(words);
        let arg = if is_idle { arg.hide(true) } else { arg };
        let heading = match is_common {
            true => common,
            false if arg.is_positional() => arguments,
            false => options,
        };
        match words.map(|words| wrapped(lang, &words, columns)) {
            Some(words) => {
                arg.help(words).long_help(None).hide_possible_values(true).hide_env(true)
            }
            None => arg,
        }
        .help_heading(heading)
    };
    command
        .help_template(format!(
            "{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(heading(msg!("cli-heading-commands")))
        .next_line_help(lang == Lang::Japanese)
        .mut_args(describe)
        .mut_subcommands(|subcommand| translate(subcommand, lang, columns))
}

/// clap breaks rows only at spaces, which Japanese does not have.
fn wrapped(lang: Lang, words: &Message, columns: usize) -> String {
    match lang {
        Lang::English => lang.text(words),
        Lang::Japanese => Block::wrapped(&lang.text(words), columns).0.join("\n"),
    }
}

fn about(command: &str) -> Option<Message> {
    Some(match command {
        "yosumi" => msg!("cli-about"),
        "host" => msg!("cli-about-host"),
        "join" => msg!("cli-about-join"),
        "check" => msg!("cli-about-check"),
        "show" => msg!("cli-about-show"),
        "moves" => msg!("cli-about-moves"),
        "convert" => msg!("cli-about-convert"),
        "edit" => msg!("cli-about-edit"),
        "analyse" => msg!("cli-about-analyse"),
        "gtp" => msg!("cli-about-gtp"),
        "problems" => msg!("problems-cli-about"),
        "scores" => msg!("club-about-scores"),
        "club" => msg!("club-about-club"),
        "reset-password" => msg!("club-about-reset-password"),
        "release" => msg!("club-about-release"),
        "name" => msg!("club-about-name"),
        "home" => msg!("club-about-home"),
        "tiles" => msg!("cli-about-tiles"),
        "store" => msg!("cli-about-store"),
        "new-link" => msg!("invite-new-link-about"),
        "completions" => msg!("cli-about-completions"),
        "manual" => msg!("cli-about-manual"),
        "help" => msg!("cli-about-help"),
        _ => return super::tournament::help::about(command),
    })
}

fn examples(command: &str) -> Option<Message> {
    Some(match command {
        "yosumi" => msg!("cli-examples"),
        "host" => msg!("cli-examples-host"),
        "join" => msg!("cli-examples-join"),
        "tournament" => msg!("event-examples"),
        _ => return None,
    })
}

fn common_flag(id: &str) -> Option<Message> {
    Some(match id {
        "data" => msg!("cli-flag-data"),
        "lang" => msg!("cli-flag-lang"),
        "ui" => msg!("cli-flag-ui"),
        "bind" => msg!("cli-flag-bind"),
        "port" => msg!("cli-flag-port"),
        "no_web" => msg!("web-flag-no-web"),
        "public_url" => msg!("web-flag-public-url"),
        "proxy" => msg!("web-flag-proxy"),
        "db" => msg!("club-flag-db"),
        "club" => msg!("club-flag-club"),
        "id" => msg!("event-flag-id"),
        "help" => msg!("cli-flag-help"),
        "verbose" => msg!("log-flag-verbose"),
        "version" => msg!("cli-flag-version"),
        _ => return None,
    })
}

fn account_flag(id: &str) -> Option<Message> {
    Some(match id {
        "account" => msg!("cli-flag-account"),
        "create_account" => msg!("cli-flag-create-account"),
        "remember" => msg!("cli-flag-remember"),
        _ => return None,
    })
}

fn flag(command: &str, id: &str) -> Option<Message> {
    Some(match (command, id) {
        ("host" | "join", "name") => msg!("cli-flag-name"),
        ("host" | "join", "colour") => msg!("cli-flag-colour"),
        ("host" | "join" | "run", "password") => msg!("cli-flag-password"),
        ("host" | "join", "seed") => msg!("cli-flag-seed"),
        ("host" | "run", "game") => msg!("cli-host-game"),
        ("host" | "run", "variant") => msg!("cli-host-variant"),
        ("host" | "run", "corners") => msg!("cli-host-corners"),
        ("host" | "run", "scoring") => msg!("cli-host-scoring"),
        ("problems", "number") => msg!("problems-cli-number"),
        ("host", "order") => msg!("cli-host-order"),
        ("host" | "run", "event") => msg!("cli-host-event"),
        ("host" | "run", "place") => msg!("cli-host-place"),
        ("host", "bots") => msg!("cli-host-bots"),
        ("host", "bot") => msg!("cli-host-bot"),
        ("host" | "run", "hints") => msg!("cli-host-hints"),
        ("host" | "run", "clock") => msg!("cli-host-clock"),
        ("host" | "run", "friendly") => msg!("cli-host-friendly"),
        (_, "internet") => msg!("invite-flag"),
        ("host", "games") => msg!("cli-host-games"),
        ("host", "resume") => msg!("cli-host-resume"),
        ("host", "from") => msg!("cli-host-from"),
        ("join", "address") => msg!("cli-join-address"),
        ("join", "table") => msg!("cli-join-table"),
        ("join", "watch") => msg!("cli-join-watch"),
        ("join", "engine") => msg!("cli-join-engine"),
        ("join", "bot") => msg!("cli-join-bot"),
        ("host" | "join", "trust_new_key") => msg!("cli-join-trust-new-key"),
        ("scores" | "tiles" | "store", "json") => msg!("club-flag-json"),
        ("scores", "by") => msg!("club-flag-by"),
        ("scores", "game") => msg!("club-flag-game"),
        ("store", "buy") => msg!("cli-store-buy"),
        ("completions", "shell") => msg!("cli-completions-shell"),
        ("scores" | "tiles" | "store", "trust_new_key") => msg!("club-flag-trust-new-key"),
        ("reset-password" | "release", "name") => msg!("club-flag-name"),
        ("name", "name") => msg!("club-flag-new-name"),
        ("home", "address") => msg!("club-flag-home"),
        ("check", "files") => msg!("cli-check-files"),
        ("check", "json") => msg!("cli-check-json"),
        ("show" | "moves" | "edit" | "analyse", "file") | ("convert", "input") => {
            msg!("cli-flag-record")
        }
        ("show" | "moves" | "convert", "ply") => msg!("cli-flag-ply"),
        ("show" | "convert", "numbers") => msg!("cli-flag-numbers"),
        ("convert", "output") => msg!("cli-convert-output"),
        ("analyse", "out") => msg!("cli-analyse-out"),
        ("analyse", "json") => msg!("cli-analyse-json"),
        ("analyse", "simulations") => msg!("cli-analyse-simulations"),
        ("analyse" | "gtp", "threads") => msg!("cli-flag-threads"),
        ("gtp", _) => return super::computer::help::flag(id),
        _ => {
            let of_club = super::club::help::flag(command, id);
            return of_club.or_else(|| super::tournament::help::flag(command, id));
        }
    })
}
