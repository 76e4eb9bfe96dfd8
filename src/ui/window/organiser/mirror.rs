//! An event's mirror, as a folder that the organiser types.

use crate::{
    documents::path_from,
    i18n::{Message, msg},
    store::{
        DataDir,
        events::{Mirror, all_events},
    },
};

/// Nothing, if no folder was typed.
pub fn choose(data: &DataDir, id: u64, typed: &str) -> Result<(), Message> {
    match typed.trim() {
        "" => Ok(()),
        typed => Mirror::choose(data, id, &Mirror::folder(data, &path_from(typed))?),
    }
}

/// Takes the mirror's latest event into the data folder, an unfinished one first.
pub fn fetch(data: &DataDir, typed: &str) -> Result<u64, Message> {
    let path = path_from(typed.trim());
    let (mut events, mut warnings) = all_events(&DataDir::new(Some(path.clone()))?);
    events.sort_by_key(|event| !event.is_over());
    let none = || warnings.pop().unwrap_or_else(|| msg!("organiser-no-mirror", path = &path));
    let id = events.pop().ok_or_else(none)?.setup().id;
    let copy = Mirror::folder(data, &path)?;
    Mirror::fetch(data, &copy, |event| event.setup().id == id)?;
    Mirror::choose(data, id, &copy).map(|()| id)
}
