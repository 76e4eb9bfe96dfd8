//! The clubs that this machine has signed in to, and the sign-ins that it remembers.
//!
//! After the line that names the format, each line is a JSON object: a club, the latest first.

use std::{fs, path::PathBuf};

use hex::FromHex;
use serde::{Deserialize, Serialize};
use yosumi_protocol::{ClubId, Name};

use super::{DataDir, keyring, unwritable};
use crate::{
    client::Address,
    i18n::{Message, msg},
    keys::Identity,
};

const FORMAT: &str = "yosumi sign-ins";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SignIn {
    pub club: ClubId,
    /// Where the club was. `None` for this machine's own.
    pub address: Option<Address>,
    pub name: Name,
    /// The key that stands for the account.
    pub device: Identity,
    pub remembered: bool,
}

/// A club at which somebody on this machine has an account.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KnownClub {
    pub id: ClubId,
    pub name: Name,
    /// `None` for this machine's own.
    pub address: Option<Address>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Entry {
    club: ClubId,
    club_name: Name,
    address: Option<String>,
    /// The account's name, and its device's secret key.
    sign_in: Option<(Name, String)>,
}

/// What the file holds, the latest first.
#[derive(Debug, Default)]
pub struct SignIns {
    pub clubs: Vec<KnownClub>,
    pub remembered: Vec<SignIn>,
}

impl SignIns {
    pub fn load(data: &DataDir) -> Result<Self, Message> {
        let path = &Self::path(data);
        let lines = keyring::read(path, FORMAT)?.unwrap_or_default();
        Self::parse(&lines).ok_or_else(|| msg!("keyring-damaged", path = path))
    }

    /// Changes the file as it is now. A file that cannot be read is left alone.
    pub fn update(data: &DataDir, change: impl FnOnce(&mut Self)) -> Result<(), Message> {
        let path = &Self::path(data);
        fs::create_dir_all(data.root()).map_err(|cause| unwritable(path, cause))?;
        let lines = keyring::update(path, FORMAT, |lines| {
            if let Some(mut sign_ins) = Self::parse(lines) {
                change(&mut sign_ins);
                *lines = sign_ins.lines();
            }
        })?;
        Self::parse(&lines).map(drop).ok_or_else(|| msg!("keyring-damaged", path = path))
    }

    fn path(data: &DataDir) -> PathBuf {
        data.root().join("sign-ins.key")
    }

    fn parse(lines: &[String]) -> Option<Self> {
        let mut all = Self::default();
        for line in lines {
            let Entry { club, club_name, address, sign_in } = serde_json::from_str(line).ok()?;
            let address: Option<Address> = address.map(|it| it.parse()).transpose().ok()?;
            all.clubs.push(KnownClub { id: club, name: club_name, address: address.clone() });
            if let Some((name, secret)) = sign_in {
                let device = Identity::from_secret(FromHex::from_hex(secret).ok()?);
                all.remembered.push(SignIn { club, address, name, device, remembered: true });
            }
        }
        Some(all)
    }

    fn lines(&self) -> Vec<String> {
        let entry = |club: &KnownClub| Entry {
            club: club.id,
            club_name: club.name.clone(),
            address: club.address.as_ref().map(Address::to_string),
            sign_in: (self.remembered.iter().find(|it| it.club == club.id))
                .map(|it| (it.name.clone(), hex::encode(it.device.secret()))),
        };
        let line = |club| serde_json::to_string(&entry(club)).expect("plain data always encodes");
        self.clubs.iter().map(line).collect()
    }
}
