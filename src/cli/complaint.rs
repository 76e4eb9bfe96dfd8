//! clap's complaints about a call, in the reader's language.

use std::env;

use clap::{
    Command, Error,
    error::{ContextKind, ContextValue, ErrorKind},
};

use crate::i18n::{Message, msg};

/// `None` for `--help` and `--version`, and for the rare complaint that is left to clap. The
/// program is the one with words in its help.
pub fn explain(error: &Error, program: &Command) -> Option<Message> {
    let get = |kind| match error.get(kind)? {
        ContextValue::String(one) => Some(one.clone()),
        ContextValue::Strings(several) => Some(several.join(", ")),
        _ => None,
    };
    let given = |kind| get(kind).filter(|text| !text.is_empty());
    let (command, flag) = (called(program), get(ContextKind::InvalidArg));
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => msg!("cli-unknown-argument", typed = flag?),
        ErrorKind::InvalidSubcommand => {
            msg!("cli-unknown-command", typed = get(ContextKind::InvalidSubcommand)?)
        }
        ErrorKind::MissingRequiredArgument => msg!("cli-missing-argument", missing = flag?),
        ErrorKind::TooManyValues => msg!("cli-takes-no-value", flag = flag?),
        ErrorKind::ArgumentConflict => match (flag?, given(ContextKind::PriorArg)?) {
            (flag, other) if flag == other => msg!("cli-given-twice", flag = flag),
            (flag, other) => msg!("cli-conflict", flag = flag, other = other),
        },
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let flag = flag?;
            let arg = command.get_arguments().find(|arg| arg.to_string() == flag);
            let help = arg.and_then(|arg| arg.get_help()).map(ToString::to_string);
            match (given(ContextKind::InvalidValue), given(ContextKind::ValidValue)) {
                (None, _) => msg!("cli-needs-value", flag = flag),
                (Some(typed), Some(choices)) => {
                    msg!("cli-not-a-choice", typed = typed, flag = flag, choices = choices)
                }
                (Some(typed), None) => {
                    msg!("cli-bad-value", typed = typed, flag = flag, help = help?)
                }
            }
        }
        ErrorKind::InvalidUtf8 => msg!("cli-not-unicode"),
        _ => return None,
    };
    let similar =
        given(ContextKind::SuggestedArg).or_else(|| given(ContextKind::SuggestedSubcommand));
    let cause = match similar {
        Some(similar) => msg!("cli-did-you-mean", cause = cause, similar = similar),
        None => cause,
    };
    let name = command.get_bin_name().unwrap_or(program.get_name());
    Some(msg!("cli-see-help", cause = cause, command = name))
}

/// The innermost command that the arguments name.
fn called(program: &Command) -> &Command {
    env::args_os().skip(1).fold(program, |outer, word| outer.find_subcommand(word).unwrap_or(outer))
}
