//! An entrant in a tournament.

use crate::{driver::Window, support::Machine};

#[test]
#[ignore = "needs Xvfb"]
fn an_entrant_is_led_through_the_rounds_and_keeps_the_final_standings() {
    let (laptop, home) = (Machine::new(), Machine::new());
    let run = [
        "tournament",
        "run",
        "--ui",
        "none",
        "--rounds",
        "2",
        "--event",
        "Spring Cup",
        "--web",
        "0",
    ];
    let mut host = laptop.start(&run);
    let address = host.expect("listening on ");
    let order = |words: &[&str]| {
        let done = laptop.run(&[&["tournament"], words].concat());
        assert_eq!(done.status, Some(0), "{done:?}");
    };
    let mut window = Window::open(&home, &["join", &address, "--name", "Aki"]);
    let _rivals = ["Bo", "Cy", "Dee"].map(|name| {
        let machine = Machine::new();
        (machine.join(&address, &["--name", name, "--bot", "1", "--ui", "none"]), machine)
    });
    window.see_text("event-registering", "4");
    window.see_text("hall-web", "http://127.0.0.1:");
    window.see_text("window-hall-size", "2");
    window.look("hall-waiting");
    order(&["seat"]);
    window.see_text("hall-call", "Dee");
    window.look("hall-call");

    order(&["start"]);
    window.see("board");
    order(&["pause"]);
    window.see("hold-room");
    window.look("hall-paused");
    order(&["resume"]);
    window.see("status-your-turn");
    window.click(&["window-menu"]);
    window.see("offer-resign");
    assert!(window.frame.spot("offer-pause").is_none(), "only the organiser pauses");
    window.click(&["offer-resign"]);
    window.see("confirm-resign-text");
    window.click(&["offer-resign"]);
    window.see("event-after");
    window.see("hall-standings");
    window.picture("hall-result");

    order(&["seat"]);
    order(&["board", "1"]);
    window.see("hall-on-board");
    window.see("result-out-resigned");
    window.picture("hall-next");
    order(&["start"]);
    window.see("window-hall-last-game");
    window.see_text("hall-on-board", "2");
    window.look("hall-on-board");
    order(&["result", "1", "--places", "1,1,1,1"]);
    order(&["finish"]);
    window.see_text("hall-your-place", "4");

    host.kill();
    window.click(&["window-hall-last-game", "window-hall-open"]);
    window.see_no("window-record-saved");
    window.see("hall-final-standings");
    window.look("hall-final");
    window.click(&["window-back"]);
    window.see("window-new-game");
}
