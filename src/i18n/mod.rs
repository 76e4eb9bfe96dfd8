//! Text for people, in English and Japanese.
//!
//! Code builds a [`Message`] with [`msg!`], and a front end renders it with [`Lang::text`]. The
//! words live in the Fluent files under `assets/i18n/`.

mod catalogue;
mod levels;
mod message;
mod rules;

pub use catalogue::Lang;
pub use levels::{level_entry, level_name, level_title};
pub use message::{Argument, Message, printable};
pub use rules::game_title;

/// Builds a [`Message`]: `msg!("key")` or `msg!("key", name = value)`. The key is a literal so that
/// a test can check it against the translation files.
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Message::new($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use msg;
