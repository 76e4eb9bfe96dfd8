//! Arguments and wiring.

mod computer;
mod play;
mod records;

use std::{net::IpAddr, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use crate::{
    app::Context,
    i18n::{Lang, Message},
    store::{DataDir, Settings},
    ui::{self, Start, Ui},
};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[arg(long, global = true, value_parser = ["en", "ja"])]
    lang: Option<String>,
    #[arg(long, global = true)]
    ui: Option<Ui>,
    #[arg(long, global = true, value_name = "IP", env = "YOSUMI_BIND")]
    bind: Option<IpAddr>,
    #[arg(long, global = true, value_name = "N", env = "YOSUMI_PORT")]
    port: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Play(play::Command),
    #[command(flatten)]
    Records(records::Command),
    #[command(flatten)]
    Computer(computer::Command),
}

/// Runs the program with this process's arguments.
pub fn run() -> ExitCode {
    let Arguments { command, data, lang, ui, bind, port } = Arguments::parse();
    let data = DataDir::new(data);
    let settings = data.clone().and_then(|data| Settings::load(&data));
    let remembered = settings.as_ref().ok().and_then(|settings| settings.language.clone());
    let lang = [lang, remembered, sys_locale::get_locale()].into_iter().flatten().next();
    let lang = lang.and_then(|code| Lang::from_code(&code)).unwrap_or_default();
    let report = |message: Message| eprintln!("yosumi: {}", lang.text(&message));
    let outcome = data.and_then(|data| {
        let settings = settings.map_err(report).unwrap_or_default();
        let context = Context { data, lang, settings, bind, port };
        match command {
            None => ui::launch(context, ui, Start::Menu),
            Some(Command::Play(command)) => command.run(context, ui),
            Some(Command::Records(command)) => command.run(context, ui),
            Some(Command::Computer(command)) => command.run(context, ui),
        }
    });
    outcome.map_err(report).unwrap_or(ExitCode::FAILURE)
}
