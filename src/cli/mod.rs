//! Arguments and wiring.

mod account;
mod club;
mod complaint;
mod computer;
mod file_argument;
mod help;
mod manual;
mod play;
mod problems;
mod records;
mod table;
mod tiles;
mod tournament;
mod web;

use std::{
    env,
    ffi::OsString,
    io::{self, Write},
    net::IpAddr,
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::{
    app::{self, Context, club::Club},
    client::Destination,
    i18n::{Lang, Message, msg},
    store::{DataDir, Settings},
    ui::{self, Start, Ui, text::Manner, wrong_call},
};

#[derive(Parser)]
#[command(name = "yosumi", version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[arg(long, global = true, value_name = "en|ja", value_parser = ["en", "ja"])]
    lang: Option<String>,
    #[arg(long, global = true, value_name = "window|text|none")]
    ui: Option<Ui>,
    #[arg(long, global = true, value_name = "IP", env = "YOSUMI_BIND")]
    bind: Option<IpAddr>,
    #[arg(long, global = true, value_name = "N", env = "YOSUMI_PORT")]
    port: Option<u16>,
    // Read after clap has run, whose complaints would show the password.
    #[arg(long, global = true, value_name = "URL", env = "YOSUMI_DB", hide_env_values = true)]
    db: Option<String>,
    #[arg(long, global = true, value_name = "ADDR")]
    club: Option<String>,
    #[command(flatten)]
    web: web::WebFlags,
    #[arg(long, global = true)]
    verbose: bool,
    #[command(flatten)]
    account: account::AccountFlags,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Play(play::Command),
    #[command(flatten)]
    Records(records::Command),
    #[command(flatten)]
    Computer(computer::Command),
    Problems(problems::Flags),
    #[command(flatten)]
    Club(club::Command),
    #[command(flatten)]
    Tiles(tiles::Command),
    Tournament(tournament::Tournament),
    NewLink,
    #[command(flatten)]
    Manual(manual::Command),
}

impl Command {
    fn signs_in(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Tiles(_) | Self::Club(club::Command::Scores(_)))
    }
}

/// Runs the program with this process's arguments.
pub fn run() -> ExitCode {
    let Arguments { command, data, lang, ui, bind, port, db, club, web, verbose, account } =
        match parse() {
            Ok(arguments) => arguments,
            Err(status) => return status,
        };
    let data = DataDir::new(data);
    let settings = data.clone().and_then(|data| Settings::load(&data));
    let lang = language(lang, settings.as_ref().ok());
    let report = |message: Message| ui::report(lang, &message);
    let db = db.filter(|url| !url.is_empty()).map(|url| url.parse()).transpose();
    let account = account.check(command.as_ref().is_none_or(Command::signs_in));
    let (db, club, account) =
        match (db, club.map(|it| it.parse::<Destination>()).transpose(), account) {
            (Ok(db), Ok(club), Ok(account)) => (db, club, account),
            (Err(why), ..) | (_, Err(why), _) | (.., Err(why)) => return wrong_call(lang, &why),
        };
    let web = match web.options() {
        Ok(web) => web,
        Err(why) => return wrong_call(lang, &why),
    };
    let Ok(data) = data.map_err(report) else { return ExitCode::FAILURE };
    app::start_log(&data, verbose);
    let settings = settings.map_err(report).unwrap_or_default();
    let (invitation, club) =
        (club.as_ref().and_then(|it| it.invitation), club.map(|it| it.address));
    let context = Context { data: data.clone(), lang, settings, bind, port, db, club, web };
    Club::home(&context).use_invitation(invitation);
    app::report_panics(&data, lang, || {
        let outcome = match command {
            None => account::launch(context, ui, Start::Menu, account, Manner::default()),
            Some(Command::Play(command)) => command.run(context, ui, account),
            Some(Command::Records(command)) => command.run(context, ui),
            Some(Command::Computer(command)) => command.run(context, ui),
            Some(Command::Problems(flags)) => flags.run(context, ui),
            Some(Command::Tournament(command)) => command.run(context, ui),
            Some(Command::Club(command)) => command.run(context, account),
            Some(Command::Tiles(command)) => command.run(&context, account),
            Some(Command::NewLink) => app::outdate_links(&context)
                .and_then(|()| print(&format!("{}\n", lang.text(&msg!("invite-new-link-done"))))),
            Some(Command::Manual(command)) => command.run(lang),
        };
        outcome.map_err(report).unwrap_or(ExitCode::FAILURE)
    })
}

/// Ends the program on a wrong call, and after `--help`. Only then is the help put into words.
fn parse() -> Result<Arguments, ExitCode> {
    let parsed = Arguments::try_parse().or_else(|error| match file_argument::with_edit(&error) {
        Some(arguments) => Arguments::try_parse_from(arguments),
        None => Err(error),
    });
    parsed.or_else(|error| {
        let data = DataDir::new(value_of("--data").map(PathBuf::from));
        let settings = data.and_then(|data| Settings::load(&data)).ok();
        let lang =
            language(value_of("--lang").and_then(|it| it.into_string().ok()), settings.as_ref());
        if let Some(why) = complaint::explain(&error, &help::unwrapped(Arguments::command(), lang))
        {
            return Err(wrong_call(lang, &why));
        }
        let matches = help::translated(Arguments::command(), lang).get_matches();
        Arguments::from_arg_matches(&matches).map_err(|error| error.exit())
    })
}

/// A flag's value, from arguments that do not parse as a whole.
fn value_of(flag: &str) -> Option<OsString> {
    let joined =
        |argument: OsString| Some(argument.to_str()?.strip_prefix(flag)?.strip_prefix('=')?.into());
    let apart = env::args_os().skip_while(|argument| argument != flag).nth(1);
    apart.or_else(|| env::args_os().find_map(joined))
}

fn language(chosen: Option<String>, settings: Option<&Settings>) -> Lang {
    let code = chosen.or_else(|| settings?.language.clone()).or_else(sys_locale::get_locale);
    code.and_then(|code| Lang::from_code(&code)).unwrap_or_default()
}

/// A reader that has seen enough, such as `head`, is no failure.
fn print(text: &str) -> Result<ExitCode, Message> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(msg!("record-output-failed", cause = cause))
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}
