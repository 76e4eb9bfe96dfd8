//! The club: choosing one, signing in to it, and its highscores.

mod account;
mod club_call;
mod highscore;
mod members;
mod password;
mod picker;
mod sign_in;

pub use account::ClubScreen;
pub use club_call::ClubCall;
pub use highscore::Highscore;
pub use sign_in::SignInForm;

use super::widgets::Field;
use crate::i18n::Message;

const LONGEST_PASSWORD: usize = 1024;

fn secret(hint: Message, typed: &mut String) -> Field<'_> {
    Field::new(hint, typed, LONGEST_PASSWORD).secret(true)
}
