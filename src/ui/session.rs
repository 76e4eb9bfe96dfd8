//! What the front ends share of a session besides the presenter: its host, and the computer's hints.

use std::{sync::atomic::AtomicBool, time::Duration};

use yosumi_protocol::{DEFAULT_PORT, Level};

use crate::{
    app::{
        self, Context, HostAddress, Server, Session,
        club::{Club, Home, current_club},
    },
    bot::{self, Budget, Candidate},
    client::{Address, Model, Table, Target},
    game::blokus::Position,
    present::{Hosting, Presenter, View},
    store::{HomeClub, Settings},
};

const HINTS: usize = 3;
const HINT_TIME: Duration = Duration::from_secs(2);

/// After following the game to another host, this machine's own is of no use to anyone.
pub fn own_server<'a>(session: &'a Session, model: &Model) -> Option<&'a Server> {
    session.server().filter(|_| model.host == Target::Local)
}

pub fn hosting(session: &Session) -> Hosting {
    match session.server() {
        Some(server) if server.is_needed() && !server.addresses().is_empty() => Hosting::Guests,
        Some(_) => Hosting::Itself,
        None => Hosting::Nobody,
    }
}

pub fn presenter<'a>(session: &Session, model: &'a Model, level: Level) -> Presenter<'a> {
    let own_address = own_server(session, model).and_then(|it| it.addresses().first().map(spoken));
    Presenter { model, now: app::now(), hosting: hosting(session), own_address, level }
}

pub fn view(session: &Session, model: &Model, level: Level) -> View {
    let mut view = presenter(session, model, level).view();
    let result = view.table.as_mut().and_then(|table| table.result.as_mut());
    if let Some((result, counted)) = result.zip(session.counted_game()) {
        result.add_ladder(counted);
    }
    view
}

/// As short as it can be typed.
pub fn spoken(host: &HostAddress) -> String {
    match host.address.port() {
        DEFAULT_PORT => host.address.ip().to_string(),
        _ => host.address.to_string(),
    }
}

/// The best first.
pub fn hints(position: &Position, cancel: &AtomicBool) -> Vec<Candidate> {
    let budget = Budget::simulations(Budget::USUAL_ADVICE).on_all_cores().within(HINT_TIME);
    bot::hints(position, HINTS, budget, cancel)
}

/// The change that the settings need, once a client is let in at an address, or sits down with an
/// account.
pub fn arrival(before: Option<&Model>, model: &Model) -> Option<impl Fn(&mut Settings) + use<>> {
    let has_account = |it: &Model| it.table.iter().flat_map(Table::mine).any(|me| me.has_account);
    let address = model.reached().map(Address::to_string);
    let recent = address.clone().filter(|_| before.and_then(Model::reached) != model.reached());
    let club = (has_account(model) && !before.is_some_and(has_account))
        .then(|| HomeClub::new(address.unwrap_or_default(), None));
    (recent.is_some() || club.is_some()).then_some(move |settings: &mut Settings| {
        recent.iter().for_each(|address| settings.remember_address(address));
        settings.last_club = club.clone().or(settings.last_club.take());
    })
}

/// The club at the table's host.
pub fn club_of(model: &Model) -> Home {
    let address = if let Target::Remote(address) = &model.host { Some(address) } else { None };
    Home { address: address.cloned(), name: None }
}

/// The club that the menus show.
pub fn menu_club(context: &Context) -> Club {
    Club::at_or_own(context, current_club(context).address)
}
