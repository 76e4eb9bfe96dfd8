//! Accounts, their passwords, and the devices that are signed in to them.

use std::net::IpAddr;

use sha2::{Digest, Sha256};
use yosumi_protocol::{Account, AccountId, Name, PublicKey, WallTime, club::ClubRefusal};

use super::{
    Database, Refusable, Transaction,
    sql::Outcome,
    tallies::{Subject, address_word},
};
use crate::{
    club::{Cause, Moved},
    game::hexaflip::starter_tiles,
    i18n::Message,
    keys::account::Credential,
    name::name_key,
};

/// A device that is not remembered is forgotten after this many seconds.
const VISIT: i64 = 7 * 24 * 60 * 60;
const MAX_DEVICES: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Member {
    pub account: Account,
    pub name: Name,
}

/// An account, with the password that it had when somebody began to sign in to it.
#[derive(Clone)]
pub struct Claim {
    pub member: Member,
    pub credential: Credential,
}

#[derive(Debug, Clone, Copy)]
pub struct NewDevice {
    pub key: PublicKey,
    pub remembered: bool,
    /// `None` is the club's own machine.
    pub from: Option<IpAddr>,
}

pub(super) fn name_hash(name: &str) -> String {
    hex::encode(Sha256::digest(name_key(name)))
}

impl Database {
    pub fn find(&mut self, name: &str) -> Result<Option<Member>, Message> {
        self.read_or_standby(|it| it.named(name))
    }

    /// The account that a device is signed in to.
    pub fn identify(&mut self, key: PublicKey, now: WallTime) -> Result<Option<Member>, Message> {
        self.read_or_standby(|it| it.holder(key, now))
    }

    /// Makes an account with its first tiles, and signs the device in to it.
    pub fn register(
        &mut self,
        name: &Name,
        credential: &Credential,
        device: NewDevice,
        now: WallTime,
    ) -> Refusable<Member> {
        if name_key(name).is_empty() {
            return Ok(Err(ClubRefusal::BlankName));
        }
        self.change(|it| {
            if it.named(name)?.is_some() {
                return Ok(Err(ClubRefusal::NameTaken));
            }
            if device.from.is_some()
                && let Some(wait_seconds) =
                    it.try_once(&[Subject::Registrar(device.from), Subject::Newcomers], now)?
            {
                return Ok(Err(ClubRefusal::TooManyAccounts { wait_seconds }));
            }
            let id = it.sql.number("SELECT MAX(id) FROM club_accounts", &[])? + 1;
            it.sql.run(
                "INSERT INTO club_accounts VALUES (?, ?, ?, ?, ?, '', 0, 0)",
                &[&id, name, &name_hash(name), &credential.0, &now.unix_seconds],
            )?;
            let member = it.member((id, name.to_string()));
            for tile in starter_tiles(it.random) {
                it.book(member.account.id, Cause::NewAccount, Moved::Gained(tile.item()), now)?;
            }
            it.add_device(member.account.id, device, now)?;
            Ok(Ok(member))
        })
    }

    /// An account that no password opens, for simulations.
    pub fn enrol(&mut self, name: &str, key: PublicKey) -> Refusable<Account> {
        let device = NewDevice { key, remembered: true, from: None };
        let made = self.register(&Name::clean(name), &<_>::default(), device, <_>::default())?;
        Ok(made.map(|member| member.account))
    }

    /// Counts a wrong guess, until [`Database::admit`] takes it back. It cannot be counted later:
    /// a guesser learns the outcome from the challenge, and need never answer it.
    pub fn claim(&mut self, name: &str, from: Option<IpAddr>, now: WallTime) -> Refusable<Claim> {
        let claim = |it: &mut Transaction| {
            let Some(member) = it.named(name)? else { return Ok(Err(ClubRefusal::UnknownName)) };
            let id = member.account.id;
            let select = "SELECT credential, last_address FROM club_accounts WHERE id = ?";
            let (credential, last_address): (Vec<u8>, String) =
                it.sql.row(select, &[&id])?.unwrap_or_default();
            let mut subjects = vec![Subject::Guesser(id, from), Subject::Address(from)];
            // Guessers elsewhere, however many, never hold up the owner's usual machine.
            if last_address != address_word(from) {
                subjects.push(Subject::Account(id));
            }
            Ok(match it.try_once(&subjects, now)? {
                Some(wait_seconds) => Err(ClubRefusal::TooManyGuesses { wait_seconds }),
                None => Ok(Claim { member, credential: Credential(credential) }),
            })
        };
        self.or_standby(|database| database.change(claim))
    }

    /// Signs a device in, once the claim's password has been proved.
    pub fn admit(&mut self, claim: &Claim, device: NewDevice, now: WallTime) -> Refusable<()> {
        let outcome = self.or_standby(|database| database.admit_here(claim, device, now))?;
        if outcome.is_ok() {
            self.note_sign_in(claim, device, now);
        }
        Ok(outcome)
    }

    pub(super) fn admit_here(
        &mut self,
        claim: &Claim,
        device: NewDevice,
        now: WallTime,
    ) -> Refusable<()> {
        self.change_if_current(claim, |it, id| {
            it.forgive(id, device.from)?;
            it.add_device(id, device, now)
        })
    }

    /// Signs out every device but the one that is `kept`.
    pub fn change_password(
        &mut self,
        claim: &Claim,
        new: &Credential,
        kept: PublicKey,
    ) -> Refusable<()> {
        self.change_if_current(claim, |it, id| it.set_password(id, new, Some(kept)))
    }

    /// For the club's owner. Signs out every device.
    pub fn reset_password(&mut self, account: AccountId, new: &Credential) -> Result<(), Message> {
        self.change(|it| it.set_password(account, new, None))
    }

    pub fn sign_out(&mut self, key: PublicKey) -> Result<(), Message> {
        self.change(|it| it.remove_device(key))
    }

    /// A password that was changed or reset in the meantime opens nothing.
    fn change_if_current(
        &mut self,
        claim: &Claim,
        work: impl FnOnce(&mut Transaction, AccountId) -> Outcome<()>,
    ) -> Refusable<()> {
        self.change(|it| {
            let id = claim.member.account.id;
            let select = "SELECT COUNT(*) FROM club_accounts WHERE id = ? AND credential = ?";
            match it.sql.number(select, &[&id, &claim.credential.0])? {
                0 => Ok(Err(ClubRefusal::WrongPassword)),
                _ => work(it, id).map(Ok),
            }
        })
    }
}

impl Transaction<'_> {
    fn member(&self, (id, name): (i64, String)) -> Member {
        let account = Account { club: self.club, id: AccountId(id.cast_unsigned()) };
        Member { account, name: name.into() }
    }

    pub(super) fn named(&mut self, name: &str) -> Outcome<Option<Member>> {
        let select = "SELECT id, name FROM club_accounts WHERE name_hash = ?";
        Ok(self.sql.row(select, &[&name_hash(name)])?.map(|row| self.member(row)))
    }

    pub(super) fn name_of(&mut self, account: AccountId) -> Outcome<Option<Name>> {
        let select = "SELECT name FROM club_accounts WHERE id = ?";
        Ok(self.sql.row::<(String,)>(select, &[&account])?.map(|(name,)| name.into()))
    }

    pub(super) fn holder(&mut self, key: PublicKey, now: WallTime) -> Outcome<Option<Member>> {
        let select =
            "SELECT a.id, a.name FROM club_devices d JOIN club_accounts a ON a.id = d.account
            WHERE d.public_key = ? AND d.expires > ?";
        Ok(self.sql.row(select, &[&key, &now.unix_seconds])?.map(|row| self.member(row)))
    }

    fn add_device(&mut self, account: AccountId, device: NewDevice, now: WallTime) -> Outcome<()> {
        let now = now.unix_seconds;
        self.remove_device(device.key)?;
        let select = "SELECT public_key, expires FROM club_devices WHERE account = ?
            ORDER BY expires DESC, added DESC";
        let others: Vec<(String, i64)> = self.sql.rows(select, &[&account])?;
        for (count, (key, expires)) in (1..).zip(others) {
            if count >= MAX_DEVICES || expires <= now {
                self.sql.run("DELETE FROM club_devices WHERE public_key = ?", &[&key])?;
            }
        }
        let expires = if device.remembered { i64::MAX } else { now.saturating_add(VISIT) };
        let insert = "INSERT INTO club_devices VALUES (?, ?, ?, ?)";
        self.sql.run(insert, &[&device.key, &account, &now, &expires])?;
        let update = "UPDATE club_accounts SET last_address = ? WHERE id = ?";
        self.sql.run(update, &[&address_word(device.from), &account]).map(drop)
    }

    fn remove_device(&mut self, key: PublicKey) -> Outcome<()> {
        self.sql.run("DELETE FROM club_devices WHERE public_key = ?", &[&key]).map(drop)
    }

    pub(super) fn set_password(
        &mut self,
        account: AccountId,
        new: &Credential,
        kept: Option<PublicKey>,
    ) -> Outcome<()> {
        self.sql
            .run("UPDATE club_accounts SET credential = ? WHERE id = ?", &[&new.0, &account])?;
        let sign_out = "DELETE FROM club_devices WHERE account = ? AND public_key <> ?";
        self.sql
            .run(sign_out, &[&account, &kept.map(|key| hex::encode(key.0)).unwrap_or_default()])?;
        self.forgive_all(account)
    }
}
