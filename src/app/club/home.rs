//! The home club, which is known without asking it anything.

use yosumi_protocol::Name;

use crate::{
    app::Context,
    client::Address,
    i18n::{Message, msg},
    store::{HomeClub, KnownClub, Settings},
};

/// The default is this machine's own.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Home {
    pub address: Option<Address>,
    pub name: Option<Name>,
}

impl Home {
    pub fn title(&self) -> Message {
        club_title(self.address.as_ref(), self.name.as_ref())
    }
}

impl KnownClub {
    pub fn title(&self) -> Message {
        club_title(self.address.as_ref(), Some(&self.name))
    }
}

/// What to call a club. With no address it is this machine's own.
pub fn club_title(address: Option<&Address>, name: Option<&Name>) -> Message {
    match (address.map(Address::to_string), name.filter(|name| !name.is_empty())) {
        (None, _) => msg!("club-title-own"),
        (Some(address), None) => msg!("club-title-at", address = address),
        (Some(address), Some(name)) => msg!("club-title-named", name = name, address = address),
    }
}

/// The club that `--club` names, or else the remembered one.
pub fn home_club(context: &Context) -> Home {
    let remembered = context.settings.home_club.as_ref().map_or_else(Home::default, |it| Home {
        address: it.address.parse().ok(),
        name: it.name.as_deref().map(Name::clean),
    });
    match &context.club {
        Some(named) if remembered.address.as_ref() != Some(named) => {
            Home { address: Some(named.clone()), name: None }
        }
        _ => remembered,
    }
}

/// The club that the menus show: the one that `--club` names, or else the last one played at with
/// an account, or else the home club.
pub fn current_club(context: &Context) -> Home {
    let home = home_club(context);
    let last = context.settings.last_club.as_ref().filter(|_| context.club.is_none());
    match last.map(|it| it.address.parse().ok()) {
        Some(address) if address != home.address => Home { address, name: None },
        _ => home,
    }
}

/// The home club may have been renamed, or closed when it was chosen. The next run shows its name.
pub(super) fn note_name(context: &Context, address: &Address, name: &Name) {
    let is_stale = |home: &HomeClub| {
        home.address.parse().as_ref() == Ok(address) && home.name.as_deref() != Some(name)
    };
    if context.settings.home_club.as_ref().is_some_and(is_stale) {
        // An old name is no reason to fail.
        let _ = Settings::update(&context.data, |settings| {
            if let Some(home) = settings.home_club.as_mut().filter(|it| is_stale(it)) {
                home.name = Some(name.to_string());
            }
        });
    }
}

/// Holds for the rest of this run even if it cannot be saved.
pub fn set_home_club(context: &mut Context, home: &Home) -> Result<(), Message> {
    let stored = home
        .address
        .as_ref()
        .map(|address| HomeClub::new(address.to_string(), home.name.as_ref().map(Name::to_string)));
    context.club = None;
    context
        .settings
        .change(&context.data, |it| (it.home_club, it.last_club) = (stored.clone(), None))
}
