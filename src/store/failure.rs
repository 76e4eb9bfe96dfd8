//! What to say when a stored file cannot be read or written.

use std::{io, path::Path};

use crate::i18n::{Message, msg};

pub fn unreadable(path: &Path, cause: io::Error) -> Message {
    msg!("store-unreadable", path = path, cause = cause)
}

pub fn unwritable(path: &Path, cause: io::Error) -> Message {
    msg!("store-unwritable", path = path, cause = cause)
}
