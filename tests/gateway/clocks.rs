//! A browser pays for the time that it had the position, as a native client does.

use std::{thread::sleep, time::Duration};

use crate::{
    duo,
    phone::{Phone, Screen},
    support::Machine,
};

const DELAY_MS: u64 = 2000;

fn time_left(phone: &Phone, player: usize) -> u64 {
    phone.screen().parts["clocks"]["left"][player].as_u64().unwrap()
}

#[test]
fn the_links_delay_is_free_and_thinking_is_not() {
    let machine = Machine::new();
    let (_host, _, link) = duo(&machine, &["--clock", "1+0"]);
    let phones = [Phone::join(&link, "Aki"), Phone::join(&link, "Bo")];
    // The first page had the position for a tenth of a second. The rest was the network's.
    phones[0].screen().used_ms = Some(100);
    for phone in &phones {
        phone.until("its turn", Screen::may_move);
        sleep(Duration::from_millis(DELAY_MS));
        phone.play();
    }
    phones[1].until("the first clock to run", |it| it.parts["clocks"]["running"] == 0);
    assert!(time_left(&phones[1], 0) > 60_000 - DELAY_MS / 2);
    assert!(time_left(&phones[1], 1) <= 60_000 - DELAY_MS);
}

#[test]
fn a_frozen_page_is_an_ordinary_absence() {
    let machine = Machine::new();
    let (_host, _, link) = duo(&machine, &[]);
    let (aki, bo) = (Phone::join(&link, "Aki"), Phone::join(&link, "Bo"));
    let is_missed = |screen: &Screen| screen.table()["seats"][0]["trouble"].is_string();
    aki.until("its turn", Screen::may_move);
    aki.screen().is_frozen = true;
    bo.until("Aki to be missed", is_missed);
    let aki = aki.reload();
    bo.until("Aki to be back", |it| !is_missed(it));
    aki.play();
}
