//! The passwords and links of the hosts whose clubs this process uses. They are never stored.

use std::{env, sync::Mutex};

use crate::{
    client::Address,
    keys::{Invitation, PasswordSecret},
    store::DataDir,
    sync::lock,
};

/// `None` is a password that the host has refused, which is not tried again.
static KNOWN: Mutex<Vec<(DataDir, Address, Option<PasswordSecret>)>> = Mutex::new(Vec::new());
static INVITED: Mutex<Vec<(DataDir, Address, Invitation)>> = Mutex::new(Vec::new());

pub(super) fn get(data: &DataDir, address: &Address) -> Option<PasswordSecret> {
    let known = lock(&KNOWN).iter().find(|(of, at, _)| (of, at) == (data, address)).map(|it| it.2);
    known.unwrap_or_else(|| {
        let word = env::var("YOSUMI_PASSWORD").ok().filter(|word| !word.is_empty());
        word.as_deref().map(PasswordSecret::new)
    })
}

pub(super) fn set(data: &DataDir, address: &Address, password: Option<PasswordSecret>) {
    let mut known = lock(&KNOWN);
    known.retain(|(of, at, _)| (of, at) != (data, address));
    known.push((data.clone(), address.clone(), password));
}

/// The latest that was given.
pub(super) fn invitation(data: &DataDir, address: &Address) -> Option<Invitation> {
    lock(&INVITED).iter().rfind(|(of, at, _)| (of, at) == (data, address)).map(|it| it.2)
}

pub(super) fn add_invitation(data: &DataDir, address: &Address, invitation: Invitation) {
    lock(&INVITED).push((data.clone(), address.clone(), invitation));
}
