//! What only the club's owner can do, straight on its database.

use rand::{rngs::OsRng, seq::SliceRandom};
use yosumi_protocol::Name;

use super::{database, enter_pending};
use crate::{
    app::{Context, wall_time},
    i18n::{Message, msg},
    store::club::{Database, Member},
};

/// Gives an account a random password, and signs it out everywhere. Returns its name and that.
pub fn reset_password(context: &Context, name: &str) -> Result<(Name, String), Message> {
    let (mut database, member) = find(context, name)?;
    let password = random_password();
    let credential = database.keys()?.credential(&password, &mut OsRng);
    database
        .reset_password(member.account.id, &credential.ok_or_else(|| msg!("club-key-failed"))?)?;
    Ok((member.name, password))
}

/// Frees an account from a game for a trophy. Returns its name, and whether it was in one.
pub fn release(context: &Context, name: &str) -> Result<(Name, bool), Message> {
    let (mut database, member) = find(context, name)?;
    enter_pending(&context.data, &mut database, drop)?;
    Ok((member.name, database.release(member.account.id, wall_time())?))
}

fn find(context: &Context, name: &str) -> Result<(Database, Member), Message> {
    let mut database = database(context);
    let member = if database.is_unfounded() { None } else { database.find(name)? };
    Ok((database, member.ok_or_else(|| msg!("club-no-such-account", name = name))?))
}

/// Three groups of four, from letters and digits that are hard to misread.
fn random_password() -> String {
    const SIGNS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
    let sign = |_| SIGNS.choose(&mut OsRng).copied().map(char::from);
    [(); 3].map(|()| (0..4).filter_map(sign).collect::<String>()).join("-")
}
