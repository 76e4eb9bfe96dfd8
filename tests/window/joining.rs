//! The join form, and the questions on the way to a table.

use std::net::TcpListener;

use crate::{driver::Window, support::Machine};

fn join_by_form(window: &mut Window, address: &str) {
    window.click(&["window-address-hint"]);
    window.write(address);
    window.press("Return");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_failure_is_explained_and_the_address_stays_in_its_field() {
    let home = Machine::new();
    let mut window = Window::open(&home, &[]);
    window.click(&["window-new-game", "window-join"]);
    join_by_form(&mut window, "192.168.1");
    window.see("address-malformed");
    window.look("join-malformed");

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    join_by_form(&mut window, &address);
    window.see("status-connecting");
    window.look("connecting");
    window.press("Escape");
    window.see_text("window-address-hint", &address);

    drop(listener);
    window.click(&["window-join-now"]);
    window.see("trouble-refused");
    window.look("join-refused");
    window.press("Return");
    window.see_text("window-address-hint", &address);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_password_a_recent_address_and_a_changed_key() {
    let (home, first, second) = (Machine::new(), Machine::new(), Machine::new());
    let (mut host, address) = first.host(&["--name", "Bo", "--password", "open sesame"]);
    let mut window = Window::open(&home, &["join", &address]);
    window.see("question-password");
    window.write("guess");
    window.look("password");
    window.press("Return");
    window.see("refused-wrong-password");
    window.write("open sesame");
    window.press("Return");
    window.see("Bo");
    window.look("lobby-guest");
    window.click(&["window-back"]);
    window.see("window-new-game");
    host.kill();

    let port = address.rsplit(':').next().unwrap();
    let _host = second.host(&["--name", "Cy", "--port", port]);
    window.click(&["window-new-game", "window-join"]);
    window.see(&address);
    window.look("join");
    window.click(&[&address]);
    window.see("question-changed-key");
    window.look("changed-key");
    window.click(&["question-trust-key"]);
    window.see("Cy");
}

#[test]
#[ignore = "needs Xvfb"]
fn picks_one_of_several_tables() {
    let (home, club) = (Machine::new(), Machine::new());
    let (_host, address) = club.host(&["--ui", "none"]);
    let _guests = [("Bo", "north"), ("Cy", "south")].map(|(name, table)| {
        let machine = Machine::new();
        let mut guest = machine.join(&address, &["--name", name, "--table", table]);
        guest.expect("joined as seat");
        (machine, guest)
    });
    let mut window = Window::open(&home, &["join", &address]);
    window.see("question-pick-table");
    window.look("pick-table");
    let south = window.frame.spots.iter().find(|spot| spot.text.contains("south")).unwrap();
    window.point_at(south.middle());
    window.xdotool("click 1");
    window.see("status-lobby");
    window.see("Cy");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_spectator_watches_and_takes_an_open_seat() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut host, address) = away.host(&["--name", "Bo", "--variant", "duo"]);
    let mut window = Window::open(&home, &[]);
    window.click(&["window-new-game", "window-join", "window-as-spectator"]);
    join_by_form(&mut window, &address);
    window.see("notice-seat-open");
    window.look("lobby-spectator");
    window.click(&["offer-sit"]);
    host.send("0505a0");
    window.see("status-your-turn");

    let third = Machine::new();
    let mut watcher = Window::open(&third, &["join", &address, "--watch"]);
    watcher.see_lines(1);
    watcher.look("watching");
    assert!(watcher.frame.spot("window-place").is_none());
    window.see_text("window-with-spectators", "1");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_forms_switch_gives_a_link_that_the_join_form_takes_until_it_is_replaced() {
    let machines = [(); 2].map(|()| Machine::new());
    let mut host = Window::open(&machines[0], &[]);
    host.click(&["window-new-game", "form-title-host", "invite-internet"]);
    host.see("form-reach-about");
    host.look("host-internet");
    host.click(&["window-open-table"]);
    let old = host.link();
    host.look("lobby-internet");
    host.click(&["invite-copy"]);
    host.see("window-copied");
    host.click(&["invite-replace", "invite-replace-sure"]);
    host.see_no(&old);

    let mut guest = Window::open(&machines[1], &[]);
    guest.click(&["window-new-game", "window-join"]);
    join_by_form(&mut guest, &old);
    guest.see("link-outdated");
    guest.press("Return");
    guest.see_no("link-outdated");
    join_by_form(&mut guest, &host.link());
    guest.see("window-awaiting-start");
}
