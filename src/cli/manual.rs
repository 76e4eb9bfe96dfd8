//! `completions` and `manual`: the help, in the forms that shells and `man` read.

use std::{io, process::ExitCode};

use clap::{Arg, CommandFactory, Subcommand, ValueHint};
use clap_complete::Shell;
use clap_mangen::{
    Man,
    roff::{Roff, roman},
};

use super::{Arguments, help, print};
use crate::i18n::{Lang, Message, msg};

#[derive(Subcommand)]
pub enum Command {
    Completions { shell: Shell },
    Manual,
}

impl Command {
    pub fn run(self, lang: Lang) -> Result<ExitCode, Message> {
        let program = help::unwrapped(Arguments::command(), lang);
        match self {
            Self::Completions { shell } => {
                // The generator panics if it cannot write, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut with_hints(program), "yosumi", &mut script);
                print(&String::from_utf8_lossy(&script))
            }
            Self::Manual => print(&manual(&program, lang)),
        }
    }
}

/// Tells the shells what each value is, or they would offer the names of files for all of them.
fn with_hints(command: clap::Command) -> clap::Command {
    let hint = |arg: Arg| match (arg.get_id().as_str(), arg.get_value_hint()) {
        ("data", _) => arg.value_hint(ValueHint::DirPath),
        ("engine", _) => arg.value_hint(ValueHint::CommandName),
        ("colour", _) => arg.value_parser(["blue", "yellow", "red", "green"]),
        (_, ValueHint::Unknown) if arg.get_action().takes_values() => {
            arg.value_hint(ValueHint::Other)
        }
        _ => arg,
    };
    command.mut_args(hint).mut_subcommands(with_hints)
}

type Section = fn(&Man, &mut dyn io::Write) -> io::Result<()>;

/// One page, with a section for each command. The flags of every command are given once.
fn manual(program: &clap::Command, lang: Lang) -> String {
    let man = Man::new(program.clone());
    // This tells man the encoding, whatever the reader's locale.
    let mut page = ".\\\" -*- coding: UTF-8 -*-\n".to_owned() + &Roff::new().render();
    page += &rendered(&man, Man::render_title);
    // A flag must not be hyphenated, and Japanese has no spaces to break or stretch a row at.
    page += ".nh\n.ad l\n";
    if lang == Lang::Japanese {
        page += ".if \\n(.g .mso ja.tmac\n";
    }
    page += &rendered(&man, Man::render_name_section);
    page += &describe(program, &lang.text(&msg!("cli-heading-usage")));
    page += &subcommands(program);
    let mut end = Roff::new();
    end.control("SH", [lang.text(&msg!("cli-heading-status")).to_uppercase().as_str()]);
    end.text([roman(lang.text(&msg!("cli-status")))]);
    page + &without_preamble(&end.render())
}

fn subcommands(parent: &clap::Command) -> String {
    let section = |command: &clap::Command| {
        let own = command.clone().mut_args(|arg| {
            let is_inherited = parent.get_arguments().any(|it| it.get_id() == arg.get_id());
            let is_hidden = arg.is_hide_set() || (is_inherited && help::is_common(&arg));
            arg.hide(is_hidden)
        });
        describe(&own, command.get_bin_name().unwrap_or_default()) + &subcommands(command)
    };
    let listed = parent.get_subcommands().filter(|it| it.get_name() != "help" && !it.is_hide_set());
    listed.map(section).collect()
}

/// A section whose parts are subsections.
fn describe(command: &clap::Command, heading: &str) -> String {
    // The help's usage line, since mangen's own lists every flag without its value.
    let usage = command.clone().render_usage().to_string().replace("Usage:", "");
    let man = Man::new(command.clone().override_usage(usage));
    let body = |section| rendered(&man, section).split_once('\n').unwrap_or_default().1.to_owned();
    let (mut head, mut examples) = (Roff::new(), Roff::new());
    head.control("SH", [heading.to_uppercase().as_str()]);
    if let Some(text) = command.get_after_help() {
        examples.control("PP", []).control("nf", []).text([roman(text.to_string())]);
        examples.control("fi", []);
    }
    [
        without_preamble(&head.render()),
        body(Man::render_synopsis_section),
        ".PP\n".to_owned(),
        body(Man::render_description_section),
        without_preamble(&examples.render()),
        rendered(&man, Man::render_options_section).replace(".SH ", ".SS "),
    ]
    .concat()
}

fn rendered(man: &Man, section: Section) -> String {
    let mut bytes = Vec::new();
    section(man, &mut bytes).expect("memory takes any write");
    without_preamble(&String::from_utf8_lossy(&bytes))
}

/// Each piece of roff begins with the same definitions, which a page needs once.
fn without_preamble(piece: &str) -> String {
    piece.strip_prefix(&Roff::new().render()).unwrap_or(piece).to_owned()
}
