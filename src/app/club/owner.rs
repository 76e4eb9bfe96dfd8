//! What only the club's owner can do, straight on its database.

use std::path::{Path, PathBuf};

use rand::{rngs::OsRng, seq::SliceRandom};
use yosumi_protocol::{Name, club::ClubRefusal};

use super::{ClubError, database, enter_pending};
use crate::{
    app::{Context, system::local_time, wall_time},
    i18n::{Message, msg},
    present::scores,
    store::club::{Database, Member, MemberRow},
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

pub fn members(context: &Context) -> Result<Vec<MemberRow>, Message> {
    let mut database = database(context);
    if database.is_unfounded() {
        return Ok(Vec::new());
    }
    // What cannot be entered now stays for the next time, and need not hide the members.
    let _ = enter_pending(&context.data, &mut database, drop);
    database.members()
}

/// The name, the games, and the dates of joining and of the last game, in this machine's time zone.
pub fn member_cells(member: &MemberRow) -> [String; 4] {
    let MemberRow { name, games, joined, last_game, .. } = member;
    scores::member_cells(name, *games, local_time(*joined), last_game.map(local_time))
}

/// The name as the account spells it.
pub fn member(context: &Context, name: &str) -> Result<Name, Message> {
    Ok(find(context, name)?.1.name)
}

/// Says what it has done, like the next.
pub fn rename_member(context: &Context, name: &str, typed: &str) -> Result<Message, Message> {
    if typed.trim().chars().count() > Name::MAX_CHARS {
        return Err(msg!("club-name-too-long", most = Name::MAX_CHARS));
    }
    let new = &Name::clean(typed);
    let (mut database, member) = find(context, name)?;
    // A result from a real board finds its member by name.
    enter_pending(&context.data, &mut database, drop)?;
    match database.rename_member(member.account.id, new)? {
        Ok(()) => Ok(msg!("club-renamed", name = &member.name, new = new)),
        Err(ClubRefusal::NameTaken) => Err(msg!("club-rename-taken", name = new)),
        Err(refusal) => Err(ClubError::Refused(refusal).message()),
    }
}

pub fn remove_member(context: &Context, name: &str) -> Result<Message, Message> {
    let (mut database, member) = find(context, name)?;
    enter_pending(&context.data, &mut database, drop)?;
    database.remove_member(member.account.id).map(|()| msg!("club-removed", name = &member.name))
}

/// With the results that a crash left waiting. Returns where an earlier file has been kept.
pub fn back_up(
    context: &Context,
    path: &Path,
    warn: impl FnMut(Message),
) -> Result<Option<PathBuf>, Message> {
    let mut database = database(context);
    enter_pending(&context.data, &mut database, warn)?;
    database.back_up(path, &context.data)
}

/// Returns where the club as it was has been kept. Results that wait are entered after it.
pub fn restore(context: &Context, path: &Path) -> Result<Option<PathBuf>, Message> {
    database(context).restore(path, &context.data)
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
