//! This process's sign-ins, over those that the machine remembers.

use std::{collections::BTreeSet, sync::Mutex};

use crate::{
    app::Context,
    i18n::Message,
    store::{DataDir, KnownClub, SignIn, SignIns},
    sync::lock,
};

/// Those that are not on disk, the latest first.
static HELD: Mutex<Vec<(DataDir, SignIn)>> = Mutex::new(Vec::new());

/// One for each club, the latest first. It asks no club whether they still hold.
pub fn sign_ins(context: &Context) -> Vec<SignIn> {
    let mut clubs = BTreeSet::new();
    all(&context.data).into_iter().filter(|it| clubs.insert(it.club)).collect()
}

/// With those that another sign-in to the same club hides. A file that cannot be read has none, and
/// is complained of when something is to be remembered.
pub(super) fn all(data: &DataDir) -> Vec<SignIn> {
    let held = lock(&HELD).clone().into_iter().filter(|(of, _)| of == data).map(|(_, it)| it);
    held.chain(SignIns::load(data).unwrap_or_default().remembered).collect()
}

/// If it cannot be remembered, it still holds for this process.
pub(super) fn keep(data: &DataDir, club: KnownClub, sign_in: &SignIn) -> Result<(), Message> {
    let saved = SignIns::update(data, |file| {
        file.clubs.retain(|it| it.id != club.id);
        file.clubs.insert(0, club);
        if sign_in.remembered {
            file.remembered.insert(0, sign_in.clone());
        }
    });
    let mut held = lock(&HELD);
    held.retain(|(of, it)| of != data || it.club != sign_in.club);
    if !sign_in.remembered || saved.is_err() {
        held.insert(0, (data.clone(), SignIn { remembered: false, ..sign_in.clone() }));
    }
    if sign_in.remembered { saved } else { Ok(()) }
}

pub(super) fn forget(data: &DataDir, sign_in: &SignIn) -> Result<(), Message> {
    lock(&HELD).retain(|(_, it)| it.device != sign_in.device);
    match sign_in.remembered {
        true => {
            SignIns::update(data, |file| file.remembered.retain(|it| it.device != sign_in.device))
        }
        false => Ok(()),
    }
}
