//! A club at work: the desk that answers players, a host's clerk, and the players' side of it.

mod call;
mod clerk;
mod client;
mod desk;
mod error;
mod home;
mod inbox;
mod owner;
mod tiles;
mod wallet;

pub use clerk::{Clerk, ClerkJob, ClerkReply};
pub use client::Club;
pub use error::{ClubError, SHORTEST_PASSWORD, check_new_password};
pub use home::{Home, club_title, home_club, set_home_club};
pub use owner::{release, reset_password};
pub use wallet::sign_ins;

use yosumi_protocol::Name;

use super::Context;
pub use crate::store::{KnownClub, SignIn};
use crate::{
    i18n::{Message, msg},
    store::{
        DataDir,
        club::{Database, DatabaseUrl, Entered},
        pending_results,
    },
};

/// This machine's own club. Nothing is opened or created until it is used.
pub fn database(context: &Context) -> Database {
    let url = context.db.clone().unwrap_or_else(|| DatabaseUrl::usual(&context.data));
    let name = msg!("club-first-name", founder = &context.usual_name());
    Database::new(url, Name::clean(&context.lang.text(&name)))
}

/// Enters the results that wait in a data folder. One that fails does not hold up the others.
/// `warn` is told of files that cannot be read, which are left as they are.
fn enter_pending(
    data: &DataDir,
    database: &mut Database,
    warn: impl FnMut(Message),
) -> Result<(), Message> {
    let (pending, unreadable) = pending_results(data);
    unreadable.into_iter().for_each(warn);
    if pending.is_empty() || database.is_unfounded() {
        return Ok(());
    }
    let (club, mut outcome) = (database.info()?.id, Ok(()));
    for pending in pending.into_iter().filter(|it| it.result.club == club) {
        match database.enter(&pending.result) {
            Ok(Entered::Now | Entered::Earlier) => pending.discard(),
            Ok(Entered::NotOurs) => {}
            Err(why) => outcome = Err(why),
        }
    }
    outcome
}
