//! The page of a real host.

use serde_json::Value;

use crate::{
    export::contents,
    served::{names_on, request},
    support::{Machine, Process, move_lines},
};

/// Returns the host, the address to join, and that of its page.
pub fn run(machine: &Machine, flags: &[&str]) -> (Process, String, String) {
    let mut host = machine.start(&[&["tournament", "run", "--web", "0"], flags].concat());
    let (address, page) = (host.expect("listening on "), host.expect("web: "));
    (host, address, page)
}

/// Follows a JSON file until it is as wanted.
fn follow(url: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
    let (mut tag, mut silences) = (String::new(), 0);
    loop {
        let answer = request("GET", &format!("{url}?after={tag}"), &[]);
        match serde_json::from_str(&answer.text) {
            Ok(json) if is_wanted(&json) => return json,
            Ok(_) => tag = answer.tag().to_owned(),
            Err(_) => silences += 1,
        }
        assert!(silences < 12, "{url} no longer changes");
    }
}

#[test]
fn a_host_serves_its_event_as_it_is_played_and_keeps_its_secrets() {
    let machine = Machine::new();
    let password = ["--password", "open-sesame"];
    let (_host, address, page) = run(&machine, &[&password[..], &["--variant", "duo"]].concat());
    let _players = ["Aki", "Bo"].map(|name| {
        let flags = [&password[..], &["--name", name, "--bot", "1", "--ui", "none"]].concat();
        let own = Machine::new();
        (own.join(&address, &flags), own)
    });
    let event = format!("{page}event.json");
    follow(&event, |event| event["standings"].as_array().unwrap().len() == 2);
    let home = request("GET", &page, &[]).text;
    assert!(home.contains(&address));
    assert_eq!(names_on(&home), ["Aki", "Bo"]);

    assert_eq!(machine.run(&["tournament", "start"]).status, Some(0));
    follow(&event, |event| event["stage"] == "between-rounds");
    let table = follow(&format!("{page}table-1-1.json"), |table| table["status"] == "finished");
    let record = request("GET", &format!("{page}record-1-1.blk"), &[]).text;
    assert_eq!(record, machine.record());
    assert_eq!(table["moves"].as_array().unwrap().len(), move_lines(&record).len());
    for name in ["", "log", "downloads", "table-1-1", "projector", "event.json", "round-1.json"] {
        let text = request("GET", &format!("{page}{name}"), &[]).text;
        assert!(!text.contains(password[1]), "{name}");
        assert!(!text.contains(machine.data().to_str().unwrap()), "{name}");
    }
}

#[test]
fn a_password_puts_a_secret_in_the_path_that_lasts_and_is_never_exported() {
    let machine = Machine::new();
    let flags = ["--password", "open-sesame", "--event", "Private Cup"];
    let (mut host, _, page) = run(&machine, &flags);
    let (root, secret) = page.strip_suffix('/').unwrap().rsplit_once('/').unwrap();
    assert_eq!(secret.len(), 10, "{page}");
    assert_eq!(machine.run(&["tournament", "add", "Aki"]).status, Some(0));
    for name in ["", "seats", "event.json", "standings.csv", &secret[..9], "aaaaaaaaaa/seats", "/"]
    {
        let answer = request("GET", &format!("{root}/{name}"), &[]);
        assert_eq!(answer.status, 404, "{name}");
        assert!(answer.text.contains("ask the organiser"), "{name}");
        assert!(["Private", "Aki", secret].iter().all(|it| !answer.text.contains(it)), "{name}");
    }
    for path in [secret, &secret.to_uppercase(), &format!("{secret}/Projector/")] {
        let answer = request("GET", &format!("{root}/{path}"), &[]);
        assert!(answer.text.contains("Private Cup"), "{path}");
        assert_eq!(answer.header("referrer-policy"), "no-referrer");
    }
    assert!(request("GET", &format!("{page}projector"), &[]).text.contains(&page));

    let site = machine.data().join("site");
    assert_eq!(
        machine.run(&["tournament", "export", "--html", site.to_str().unwrap()]).status,
        Some(0)
    );
    assert!(contents(&site).values().all(|text| !text.contains(secret)));
    host.kill();
    assert_eq!(machine.start(&["tournament", "run", "--resume"]).expect("web: "), page);

    // The password does not give it away, and without one there is none.
    assert!(!run(&Machine::new(), &flags).2.contains(secret));
    assert_eq!(run(&Machine::new(), &[]).2.matches('/').count(), 3);
}
