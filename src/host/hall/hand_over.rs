//! An entry that the organiser hands to another device.

use yosumi_protocol::{Name, PublicKey};

use crate::{
    host::Host,
    i18n::{Message, msg},
    tournament::{Cause, Change, Entry},
};

impl Host {
    /// The entry keeps its account, so a phone plays for one without ever seeing its password.
    /// Without a key, it only says whether it could be done.
    pub(in crate::host) fn hand_entry_over(
        &mut self,
        name: &Name,
        to: Option<PublicKey>,
    ) -> Result<(), Message> {
        let hall = self.hall.as_mut().ok_or_else(|| msg!("organise-no-event"))?;
        let entrant = hall.event.entrant_named(name);
        let entrant = entrant.ok_or_else(|| msg!("hand-over-no-entry", name = name))?;
        if hall.event.is_over() {
            return Err(msg!("refused-event-over"));
        }
        if let Some(key) = to.filter(|&key| !hall.has_entrant(key)) {
            let change = Change::Bound { entrant: entrant.id, key, account: entrant.account };
            let entry = Entry { at: self.shared.now.wall, change, cause: Cause::Other };
            hall.log(vec![entry], None, &mut self.shared);
        }
        Ok(())
    }
}
