//! What the front ends share of a session besides the presenter: its host, and the computer's hints.

use std::{sync::atomic::AtomicBool, time::Duration};

use yosumi_protocol::{DEFAULT_PORT, Level};

use crate::{
    app::{self, HostAddress, Server, ServerEvent, Session},
    bot::{self, Budget, Candidate},
    client::{Model, Target},
    game::blokus::Position,
    i18n::Message,
    present::{Hosting, Presenter, View},
    store::Settings,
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

pub fn view(session: &Session, model: &Model, level: Level) -> View {
    let own_address = own_server(session, model).and_then(|it| it.addresses().first().map(spoken));
    Presenter { model, now: app::now(), hosting: hosting(session), own_address, level }.view()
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

/// A host's records are of no interest to its player, who has their own.
pub fn warnings(server: &Server) -> impl Iterator<Item = Message> {
    std::iter::from_fn(|| server.poll()).filter_map(|event| match event {
        ServerEvent::Warning(warning) => Some(warning),
        _ => None,
    })
}

/// The change that the settings need, once a client is let in at an address.
pub fn arrival(before: Option<&Model>, model: &Model) -> Option<impl Fn(&mut Settings) + use<>> {
    let address = model.reached().filter(|&it| before.and_then(Model::reached) != Some(it))?;
    let address = address.to_string();
    Some(move |settings: &mut Settings| settings.remember_address(&address))
}
