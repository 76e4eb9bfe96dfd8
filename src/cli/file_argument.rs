//! `yosumi FILE`, which is how a desktop opens a record. It is short for `yosumi edit FILE`.

use std::{env, ffi::OsString, path::Path};

use clap::{
    Error,
    error::{ContextKind, ContextValue, ErrorKind},
};

const EXTENSIONS: [&str; 3] = ["blk", "blksgf", "hexaflip"];

/// The arguments in full, if clap's complaint is that a file's name is no command. As an argument
/// of its own, the file would also take every mistyped command.
pub fn with_edit(error: &Error) -> Option<Vec<OsString>> {
    let ContextValue::String(word) = error.get(ContextKind::InvalidSubcommand)? else {
        return None;
    };
    let mut arguments: Vec<OsString> = env::args_os().collect();
    let at = arguments.iter().rposition(|it| it.to_string_lossy() == *word)?;
    let path = Path::new(&arguments[at]);
    let extension = path.extension()?;
    let is_file = path.is_file() || EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it));
    (error.kind() == ErrorKind::InvalidSubcommand && is_file).then(|| {
        arguments.insert(at, "edit".into());
        arguments
    })
}
