//! Codes that give a seat or a tournament's entry to another device. Each works once, and not for
//! long. Only whoever runs the host makes one.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use yosumi_protocol::{Name, PublicKey};

use super::{Host, Organiser};
use crate::{
    i18n::{Message, msg},
    keys::derive,
    name::same_name,
    time::Moment,
};

/// It crosses to a running host as JSON, like an organiser's command.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct HandOver {
    #[serde(rename = "hand-over")]
    pub name: Name,
    pub code: [u8; 16],
}

impl HandOver {
    pub const MINUTES: u64 = 5;
}

/// The codes that are still good, each with when it expires.
pub(super) type HandOvers = Vec<(HandOver, Moment)>;

impl Host {
    pub(super) fn offer_hand_over(&mut self, asker: Organiser, offer: HandOver) {
        let outcome = self.hand_over(&offer.name, None).map(|()| {
            let now = self.shared.now.moment;
            self.hand_overs.retain(|(it, until)| now < *until && !same_name(&it.name, &offer.name));
            self.hand_overs.push((offer, now + Duration::from_mins(HandOver::MINUTES)));
        });
        self.answer_organiser(asker, outcome);
    }

    /// The asker learns the outcome by looking for the key's seat.
    pub(super) fn redeem(&mut self, code: [u8; 16], key: PublicKey) {
        // Digests, so that the time taken does not show how much of a guess is right.
        let digest = |code: &[u8; 16]| derive(code, "yosumi: comparing", &[]);
        let (now, wanted) = (self.shared.now.moment, digest(&code));
        let is_it = |(it, until): &(HandOver, Moment)| now < *until && digest(&it.code) == wanted;
        if let Some(index) = self.hand_overs.iter().position(is_it)
            && self.hand_over(&self.hand_overs[index].0.name.clone(), Some(key)).is_ok()
        {
            self.hand_overs.swap_remove(index);
        }
    }

    /// Without a key, it only says whether it could be done.
    fn hand_over(&mut self, name: &Name, to: Option<PublicKey>) -> Result<(), Message> {
        if self.shared.disk_trouble.is_some() {
            return Err(msg!("refused-disk"));
        }
        if self.hall.is_some() {
            return self.hand_entry_over(name, to);
        }
        let seat = self.tables.values().find_map(|it| Some((it.id(), it.absent_guest(name)?)));
        let (table, from) = seat.ok_or_else(|| msg!("hand-over-no-seat", name = name))?;
        if let Some(to) = to {
            self.with_table(table, |table, _| table.hand_over(from, to));
        }
        Ok(())
    }
}
