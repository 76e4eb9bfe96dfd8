//! A link's secret, in place of a password or as the only guard.

use std::sync::Arc;

use yosumi::unstable::{
    app::{Context, HostPlan, JoinPlan, Opening, Server, Session, Sitter},
    client::{Ending, Model},
    game::blokus::Rules,
    keys::Invitation,
};
use yosumi_protocol::Name;

use crate::{
    duo,
    phone::Phone,
    start,
    support::{Machine, PATIENCE},
    trust::get,
};

fn without_secret(link: &str) -> &str {
    link.split('#').next().unwrap()
}

pub fn context(machine: &Machine) -> Context {
    Context { bind: Some([127, 0, 0, 1].into()), port: Some(0), ..machine.context() }
}

fn serve(machine: &Machine, plan: HostPlan) -> Server {
    Server::start(&context(machine), plan, Arc::new(|| ())).unwrap()
}

fn by_invitation() -> HostPlan {
    let rules = Rules::from_words(Some("duo"), None, None);
    HostPlan { by_invitation: true, ..HostPlan::for_rules(rules) }
}

/// A native client, with the models that it shows.
pub struct Native {
    pub session: Session,
    woken: std::sync::mpsc::Receiver<()>,
    _machine: Machine,
}

impl Native {
    pub fn join(server: &Server, name: &str, invitation: Option<Invitation>) -> Self {
        let (machine, (wake, woken)) = (Machine::new(), std::sync::mpsc::channel());
        let sitter = Sitter { name: Some(Name::clean(name)), ..Sitter::default() };
        let usual = JoinPlan::new(server.addresses()[0].address.into(), sitter);
        let wake = Arc::new(move || _ = wake.send(()));
        let session = Session::join(&context(&machine), JoinPlan { invitation, ..usual }, wake);
        Self { session: session.unwrap(), woken, _machine: machine }
    }

    pub fn until(&self, is_so: impl Fn(&Model) -> bool) -> Arc<Model> {
        loop {
            match self.session.poll() {
                Some(snapshot) if is_so(&snapshot.model) => return snapshot.model,
                Some(_) => {}
                None => self.woken.recv_timeout(PATIENCE).unwrap(),
            }
        }
    }

    /// The key of the message that it was turned away with.
    fn turned_away(&self) -> Option<&'static str> {
        let model = self.until(|it| it.is_admitted() || it.ending.is_some());
        model.ending.as_ref().map(|it| Ending::message(it).key())
    }
}

#[test]
fn a_password_keeps_out_a_browser_without_the_link_and_tells_it_nothing() {
    let (machine, elsewhere) = (Machine::new(), Machine::new());
    let (mut host, address, link) = duo(&machine, &["--password", "open-sesame"]);
    let aki = Phone::join(&link, "Aki");
    host.expect("# Aki came in by the link");

    let (_other, _, foreign) = duo(&elsewhere, &["--password", "open-sesame"]);
    let base = without_secret(&link);
    let foreign = foreign.replace(without_secret(&foreign), base);
    let cut = &link[..link.len() - 1];
    for (link, why) in
        [(base, "need this host's link"), (cut, "damaged"), (&foreign, "another host")]
    {
        let stranger = Phone::open(link);
        assert!(stranger.trouble().contains(why), "{link}");
        for watch in [false, true] {
            stranger.ask_for("Bo", watch);
        }
        stranger.until("a ping", |it| it.heard.iter().any(|it| it.contains("\"ping\"")));
        assert!(stranger.screen().heard.iter().all(|it| !it.contains("Aki")));
    }
    assert_eq!(aki.screen().names(), ["Aki"]);

    // Either one admits.
    let native = Machine::new();
    native.join(&address, &["--password", "open-sesame"]).expect("joined as seat 02");
    let secret = link.split_once("#i=").unwrap().1;
    let logs = std::fs::read_dir(machine.data()).unwrap().map(|it| it.unwrap().path());
    assert!(logs.flat_map(std::fs::read_to_string).all(|text| !text.contains(secret)));
}

#[test]
fn the_link_for_watching_and_the_link_for_playing_do_not_give_each_other_away() {
    let machine = Machine::new();
    let run = ["tournament", "run", "--ui", "none", "--password", "x", "--event", "Private Cup"];
    let (mut host, address, link) = start(&machine, &run);
    let watch = host.expect("watch: ");
    let (for_playing, for_watching) =
        (link.split_once("#i=").unwrap().1, watch.split('/').nth(3).unwrap());
    let projector = get(&address, &format!("/{for_watching}/projector"), &address);
    assert!(projector.contains("Private Cup") && !projector.contains(for_playing));
    for path in ["/watch/", "/event.json", &format!("/{for_playing}/")] {
        assert!(get(&address, path, &address).starts_with("HTTP/1.1 404"), "{path}");
    }
    let watcher = Phone::open(&format!("{}#i={for_watching}", without_secret(&link)));
    assert!(watcher.trouble().contains("damaged"));
    assert_eq!(watcher.screen().parts["entrance"]["title"], "");
    let entrant = Phone::join(&link, "Aki");
    assert!(entrant.screen().heard.iter().all(|it| !it.contains(for_playing)));
}

#[test]
fn a_replaced_link_admits_nobody_and_unseats_nobody() {
    let machine = Machine::new();
    let server = serve(&machine, by_invitation());
    let (old, old_link) = (server.invitation(), server.play_links().remove(0));
    assert_eq!(Native::join(&server, "Bo", None).turned_away(), Some("link-needed"));
    let foreign = Invitation::new(old.unwrap().secret, Default::default());
    assert_eq!(Native::join(&server, "Bo", Some(foreign)).turned_away(), Some("link-foreign"));
    let (aki, bo) = (Phone::join(&old_link, "Aki"), Native::join(&server, "Bo", old));
    assert_eq!(bo.turned_away(), None);

    server.replace_link().unwrap();
    assert!(Phone::open(&old_link).trouble().contains("out of date"));
    assert_eq!(Native::join(&server, "Cy", old).turned_away(), Some("link-outdated"));
    assert_eq!(Native::join(&server, "Cy", server.invitation()).turned_away(), None);
    aki.reload().play();
    bo.until(|it| it.my_turn().is_some());
}

#[test]
fn a_table_that_admits_by_its_link_stays_closed_after_a_resume_and_a_take_over() {
    let machine = Machine::new();
    let server = serve(&machine, by_invitation());
    let invitation = server.invitation();
    let aki = Phone::join(&server.play_links()[0], "Aki");
    let mut bo = Native::join(&server, "Bo", invitation);
    aki.play();
    bo.until(|it| it.my_turn().is_some());
    drop(server);

    bo.until(Model::can_take_over);
    bo.session.take_over().unwrap();
    let resumed = serve(&machine, HostPlan::new(Opening::Resume));
    assert_eq!(resumed.invitation(), invitation);
    for server in [&resumed, bo.session.server().unwrap()] {
        assert_eq!(Native::join(server, "Cy", None).turned_away(), Some("link-needed"));
        let link = server.play_links().remove(0);
        assert!(Phone::open(without_secret(&link)).trouble().contains("need this host's link"));
        let invited = Phone::open(&link);
        invited.ask_for("", true);
        invited.until("the game", |it| it.moves() == 1);
    }
}

#[test]
fn a_clubs_link_does_not_open_a_visitors_own_table_whose_link_leads_only_there() {
    let (machine, aki) = (Machine::new(), Machine::new());
    let (_club, address, link) = start(&machine, &["club"]);
    let open = Phone::open(&link);
    open.until("the form", |it| it.parts["entrance"]["form"].is_array());
    open.send(serde_json::json!({ "do": "open", "name": "Di" }));
    open.await_view();
    let mut owner = aki.start(&["host", "--club", &address, "--name", "Aki", "--password", "x"]);
    let own_link = owner.expect("# Browsers join this table by the link ");
    owner.expect("joined as seat");

    let stranger = Phone::open(&link);
    stranger.until("both tables", |it| it.parts["entrance"]["tables"][1].is_object());
    let table = stranger.screen().parts["entrance"]["tables"][1]["id"].clone();
    stranger
        .send(serde_json::json!({ "do": "join", "name": "Cy", "table": table, "watch": false }));
    assert!(stranger.trouble().contains("link"));
    assert_eq!(Phone::join(&own_link, "Bo").screen().names(), ["Aki", "Bo"]);
}
