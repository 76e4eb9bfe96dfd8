//! A club at work: the club's service that answers players, a host's database worker, and the players' side of it.

mod call;
mod client;
mod database_worker;
mod error;
mod home;
mod host_password;
mod inbox;
mod owner;
mod requests;
mod results;
mod scores;
mod tiles;
mod wallet;

pub use client::Club;
pub use database_worker::{DatabaseJob, DatabaseReply, DatabaseWorker};
pub use error::{ClubError, SHORTEST_PASSWORD, check_new_password};
pub use home::{Home, club_title, current_club, home_club, set_home_club};
pub use owner::{
    back_up, member, member_cells, members, release, remove_member, rename_member, reset_password,
    restore,
};
pub use results::enter_event;
pub use wallet::sign_ins;
use yosumi_protocol::Name;

use self::results::enter_pending;
use super::Context;
pub use crate::store::{KnownClub, SignIn, club::MemberRow};
use crate::{
    i18n::msg,
    store::club::{Database, DatabaseUrl},
};

/// This machine's own club. Nothing is opened or created until it is used.
pub fn database(context: &Context) -> Database {
    let url = context.db.clone().unwrap_or_else(|| DatabaseUrl::usual(&context.data));
    let name = msg!("club-first-name", founder = &context.usual_name());
    Database::new(url, Name::clean(&context.lang.text(&name)))
}
