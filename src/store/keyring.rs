//! This machine's keys as a host, and the keys of the hosts that it has joined.
//!
//! The files are text whose first line names the format and its version.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use hex::FromHex;
use yosumi_protocol::PublicKey;

use super::{Access, DataDir, lock::Lock, unreadable, unwritable, write_atomically};
use crate::{
    client::Address,
    i18n::{Message, msg},
    keys::{Identity, LinkKey},
};

const HOST_KEY: &str = "yosumi host key";
const LINK_KEY: &str = "yosumi link key";
const KNOWN_HOSTS: &str = "yosumi known hosts";
const VERSION: u32 = 1;

/// The lines after the first. `None` if there is no such file.
pub(super) fn read(path: &Path, format: &str) -> Result<Option<Vec<String>>, Message> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|cause| unreadable(path, cause))?,
    };
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let mut lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let Some(first) = lines.next() else { return Ok(None) };
    match first.strip_prefix(format).and_then(|version| version.trim().parse::<u32>().ok()) {
        Some(VERSION) => Ok(Some(lines.map(str::to_owned).collect())),
        Some(_) => Err(msg!("store-newer-version", path = path)),
        None => Err(msg!("keyring-damaged", path = path)),
    }
}

/// Reads a file and writes it anew if `change` alters its lines, with no other process in between.
pub(super) fn update(
    path: &Path,
    format: &str,
    change: impl FnOnce(&mut Vec<String>),
) -> Result<Vec<String>, Message> {
    let failed = |cause| unwritable(path, cause);
    let _lock = Lock::take(path).map_err(failed)?;
    let before = read(path, format)?.unwrap_or_default();
    let mut lines = before.clone();
    change(&mut lines);
    if lines != before {
        let text = format!("{format} {VERSION}\n{}\n", lines.join("\n"));
        write_atomically(path, text.as_bytes(), Access::OwnerOnly).map_err(failed)?;
    }
    Ok(lines)
}

/// The key that this machine hosts under. It is made from `fresh_secret` the first time.
///
/// Any 32 bytes make a key, so the public key follows the secret as a check.
pub fn host_identity(data: &DataDir, fresh_secret: [u8; 32]) -> Result<Identity, Message> {
    let path = &data.root().join("host.key");
    let identity =
        |lines: &[String]| FromHex::from_hex(lines.first()?).ok().map(Identity::from_secret);
    let check = |identity: &Identity| format!("public {}", hex::encode(identity.public().0));
    let lines = update(path, HOST_KEY, |lines| {
        if !path.exists() {
            lines.push(hex::encode(fresh_secret));
        }
        if lines.len() == 1 {
            lines.extend(identity(lines).as_ref().map(check));
        }
    })?;
    let sound = identity(&lines).filter(|identity| lines.get(1) == Some(&check(identity)));
    sound.ok_or_else(|| msg!("host-key-damaged", path = path))
}

/// The key that this machine's links come from. `fresh` becomes it the first time.
pub fn link_key(data: &DataDir, fresh: LinkKey) -> Result<LinkKey, Message> {
    let path = &link_key_path(data);
    let lines = update(path, LINK_KEY, |lines| {
        if lines.is_empty() {
            lines.push(hex::encode(fresh.0));
        }
    })?;
    FromHex::from_hex(&lines[0]).map(LinkKey).map_err(|_| msg!("keyring-damaged", path = path))
}

fn link_key_path(data: &DataDir) -> PathBuf {
    data.root().join("link.key")
}

/// Whether any host has run in this folder.
pub fn has_link_key(data: &DataDir) -> bool {
    link_key_path(data).exists()
}

/// It waits for no lock.
pub fn stored_link_key(data: &DataDir) -> Option<LinkKey> {
    let lines = read(&link_key_path(data), LINK_KEY).ok()??;
    FromHex::from_hex(lines.first()?).map(LinkKey).ok()
}

pub fn replace_link_key(data: &DataDir, key: LinkKey) -> Result<(), Message> {
    let replace = |lines: &mut Vec<String>| *lines = vec![hex::encode(key.0)];
    update(&link_key_path(data), LINK_KEY, replace).map(drop)
}

fn known_hosts(data: &DataDir) -> PathBuf {
    data.root().join("known-hosts.txt")
}

fn key_in<'a>(line: &'a str, address: &Address) -> Option<&'a str> {
    let (at, key) = line.split_once(char::is_whitespace)?;
    (at.parse().as_ref() == Ok(address)).then_some(key.trim())
}

pub fn known_key(data: &DataDir, address: &Address) -> Result<Option<PublicKey>, Message> {
    let path = &known_hosts(data);
    let lines = read(path, KNOWN_HOSTS)?.unwrap_or_default();
    let key = lines.iter().find_map(|line| key_in(line, address)).map(FromHex::from_hex);
    key.transpose().map(|key| key.map(PublicKey)).map_err(|_| msg!("keyring-damaged", path = path))
}

pub fn remember_key(data: &DataDir, address: &Address, key: PublicKey) -> Result<(), Message> {
    let entry = format!("{address} {}", hex::encode(key.0));
    let change =
        |lines: &mut Vec<String>| match lines.iter_mut().find(|it| key_in(it, address).is_some()) {
            Some(line) => *line = entry,
            None => lines.push(entry),
        };
    update(&known_hosts(data), KNOWN_HOSTS, change).map(drop)
}
