//! Mistyped names: noticing one, and putting it right.

use yosumi_protocol::{Name, PublicKey};

use super::{Change, Entrant, EntrantId, Event, Renaming};
use crate::{
    i18n::{Message, msg},
    name::{accent_key, name_key},
};

impl Event {
    /// Those whom the organiser entered, and who have no machine.
    pub fn not_joined(&self) -> impl Iterator<Item = &Entrant> {
        let awaits_machines = !self.over && !self.setup.on_boards;
        self.field().filter(move |entrant| entrant.key.is_none() && awaits_machines)
    }

    /// Whether they came under a name of their own, and may be one of those who are still awaited.
    pub fn is_unlisted(&self, entrant: &Entrant) -> bool {
        entrant.came_unlisted && !entrant.withdrawn && self.not_joined().next().is_some()
    }

    pub fn unlisted(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| self.is_unlisted(entrant))
    }

    /// The awaited entry whose name differs from this unlisted one only by its accents. They may
    /// be two people, so it is offered and never given.
    pub fn listed_as(&self, entrant: &Entrant) -> Option<&Entrant> {
        let own = self.is_unlisted(entrant).then(|| accent_key(&entrant.name))?;
        self.not_joined().find(|listed| accent_key(&listed.name) == own)
    }

    /// A machine takes the entry that it was offered by joining again under that name.
    pub fn takes_offer(&self, key: PublicKey, name: &Name) -> bool {
        let offered = self.entrant_with_key(key).and_then(|entrant| self.listed_as(entrant));
        offered.is_some_and(|listed| listed.name == *name)
    }

    /// Japanese names are written with and without a space. "Ann A" and "Anna" are two people.
    pub(super) fn awaited_but_for_spaces(&self, name: &Name) -> Option<&Entrant> {
        let wanted = name_key(name).replace(' ', "");
        let is_it = |key: &str| !key.is_ascii() && key.replace(' ', "") == wanted;
        let found = self.by_name.iter().filter(|(key, _)| is_it(key));
        found.map(|(_, &id)| self.entrant(id)).find(|entrant| entrant.key.is_none())
    }

    pub(super) fn rename(&self, name: &Name, to: Name) -> Result<Change, Message> {
        let own = self.named(name)?;
        let from = own.name.clone();
        let renaming = match self.entrant_named(&to) {
            _ if name_key(&to).is_empty() => return Err(msg!("event-empty-name")),
            _ if from == to => return Err(msg!("event-name-unchanged")),
            Some(listed) if listed.id != own.id => {
                let (entrant, other) = self.kept_and_dropped(own, listed)?;
                Renaming { entrant, from, to: listed.name.clone(), replaces: Some(other) }
            }
            _ => Renaming { entrant: own.id, from, to, replaces: None },
        };
        Ok(Change::Renamed(renaming))
    }

    /// Of one person's two entries, the one that they have played under stays.
    fn kept_and_dropped(
        &self,
        own: &Entrant,
        listed: &Entrant,
    ) -> Result<(EntrantId, EntrantId), Message> {
        let is_anothers = listed.account.is_some() && listed.account != own.account;
        let mut results =
            self.started_rounds().flat_map(|it| &it.tables).flat_map(|it| it.finishers());
        if own.key.is_none() || listed.key.is_some() || is_anothers {
            Err(msg!("event-name-entered", name = &listed.name))
        } else if !self.started_rounds().any(|round| round.entrants().any(|id| id == own.id)) {
            Ok((listed.id, own.id))
        } else if results.any(|(id, result)| id == listed.id && !result.no_show) {
            Err(msg!("event-both-played", name = &own.name, other = &listed.name))
        } else {
            Ok((own.id, listed.id))
        }
    }

    pub(super) fn can_rename(&self, Renaming { entrant, from, to, replaces }: &Renaming) -> bool {
        let [old, new] = [from, to].map(|name| self.entrant_named(name).map(|it| it.id));
        let own = Some(*entrant);
        match *replaces {
            None => old == own && (new.is_none() || new == own),
            other => old != new && [(own, other), (other, own)].contains(&(old, new)),
        }
    }

    pub(super) fn apply_renaming(&mut self, Renaming { entrant, from, to, replaces }: Renaming) {
        self.by_name.remove(&name_key(&from));
        self.set_name(entrant, to);
        let Some(other) = replaces else { return };
        self.set_name(other, from);
        let dropped = &mut self.entrants[other.index()];
        dropped.is_replaced = true;
        let (key, account, withdrawn) =
            (dropped.key.take(), dropped.account.take(), dropped.withdrawn);
        if let Some(key) = key {
            self.bind(entrant, key, account);
            self.set_withdrawn(entrant, withdrawn);
        }
        self.set_withdrawn(other, true);
    }

    fn set_name(&mut self, id: EntrantId, name: Name) {
        self.by_name.insert(name_key(&name), id);
        let entrant = &mut self.entrants[id.index()];
        (entrant.name, entrant.came_unlisted) = (name, false);
    }
}
