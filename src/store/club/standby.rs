//! A host's copy of who is who, so that an outage makes a guest of no member.
//!
//! While the database is out, the copy checks names, devices and passwords. A device that signs in
//! meanwhile is added to the database when that answers again.

use std::collections::VecDeque;

use sha2::{Digest, Sha256};
use yosumi_protocol::{ClubId, Name, WallTime};

use super::{
    Claim, Database, DatabaseUrl, NewDevice, Transaction, contents::ACCOUNT_TABLES, sql::Outcome,
    url::Site,
};
use crate::{i18n::Message, store::DataDir};

/// Beyond this the earliest are forgotten, and those devices have to sign in again.
const MAX_UNSENT: usize = 4096;

pub(super) struct Standby {
    copy: Database,
    /// The club and its count of changes, when it was last copied.
    copied: Option<(ClubId, i64)>,
    /// Why the database is passed over, until a refresh finds it back.
    outage: Option<Message>,
    unsent: VecDeque<(Claim, NewDevice, WallTime)>,
}

impl Database {
    /// The copy of a database that is elsewhere is a file, for a host that resumes in an outage.
    pub fn keep_standby(&mut self, data: &DataDir) {
        let mut copy = match &self.url.0 {
            Site::File { creates_folder: true, .. } | Site::Memory => Self::in_memory(0),
            Site::File { .. } | Site::Server { .. } => {
                let tag = hex::encode(&Sha256::digest(self.url.to_string())[..4]);
                let path = data.root().join(format!("club-standby-{tag}.sqlite3"));
                Self::at(DatabaseUrl::file(path), None)
            }
        };
        copy.first_name = None;
        let standby = Standby { copy, copied: None, outage: None, unsent: VecDeque::new() };
        self.standby = Some(Box::new(standby));
    }

    /// Why the standby is answering, if it is.
    pub fn outage(&self) -> Option<&Message> {
        self.standby.as_ref()?.outage.as_ref()
    }

    /// The club that the standby was last copied from.
    pub fn last_known_club(&mut self) -> Option<ClubId> {
        self.standby.as_mut()?.copy.id().ok()
    }

    /// Brings the copy up to date. The error is the database's: a copy that fails is tried again.
    pub fn refresh_standby(&mut self) -> Result<(), Message> {
        let is_unfounded = self.is_unfounded();
        let Some(mut standby) = self.standby.take_if(|_| !is_unfounded) else { return Ok(()) };
        let outcome = self.copy_to(&mut standby);
        standby.outage = outcome.clone().err();
        self.standby = Some(standby);
        outcome
    }

    fn copy_to(&mut self, standby: &mut Standby) -> Result<(), Message> {
        while let Some((claim, device, when)) = standby.unsent.front() {
            // It is refused if the password has been changed meanwhile.
            let _ = self.admit_here(claim, *device, *when)?;
            standby.unsent.pop_front();
            standby.copied = None;
        }
        let news = self.read(|it| {
            let stamp = Some((it.club, it.sql.number("SELECT changes FROM club", &[])?));
            (stamp != standby.copied).then(|| Ok((stamp, it.contents(ACCOUNT_TABLES)?))).transpose()
        })?;
        if let Some((stamp, contents)) = news {
            let copy = &mut standby.copy;
            if copy.first_name.replace(Name::default()).is_none() {
                copy.lost = None;
            }
            standby.copied = copy.change(|it| it.set_contents(&contents)).ok().and(stamp);
        }
        Ok(())
    }

    pub(super) fn or_standby<T>(
        &mut self,
        work: impl Fn(&mut Self) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let why = match self.outage().cloned().map_or_else(|| work(self), Err) {
            Ok(value) => return Ok(value),
            Err(why) => why,
        };
        let Some(standby) = &mut self.standby else { return Err(why) };
        let outcome = work(&mut standby.copy).map_err(|_| why.clone());
        // With no copy to answer, the next call may as well try the database.
        standby.outage = outcome.is_ok().then_some(why);
        outcome
    }

    pub(super) fn read_or_standby<T>(
        &mut self,
        work: impl Fn(&mut Transaction) -> Outcome<T>,
    ) -> Result<T, Message> {
        self.or_standby(|database| database.read(&work))
    }

    /// If only the copy knows of this sign-in, the database is to be told later.
    pub(super) fn note_sign_in(&mut self, claim: &Claim, device: NewDevice, now: WallTime) {
        if let Some(standby) = self.standby.as_mut().filter(|it| it.outage.is_some()) {
            if standby.unsent.len() == MAX_UNSENT {
                standby.unsent.pop_front();
            }
            standby.unsent.push_back((claim.clone(), device, now));
        }
    }
}
