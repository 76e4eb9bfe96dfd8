//! How text mode gets a player's attention, and that what it says fits the screen.

use crate::support::Machine;

const BELL: char = '\x07';

#[test]
fn the_bell_rings_at_a_terminal_until_it_is_turned_off_for_good() {
    let machine = Machine::new();
    let flags = ["host", "--variant", "duo", "--bots", "1", "--bot", "1"];
    let bells = |turns_off: bool| {
        let mut person = machine.at_terminal(&flags);
        person.converse(&[("Type start", "start"), ("Your turn", "0505a0")]);
        person.expect_text("turn: 003");
        if turns_off {
            person.converse(&[("Your turn", "sound"), ("The bell is off", "0606b0")]);
            person.expect_text("turn: 005");
        }
        person.converse(&[("Your turn", "quit")]);
        person.wait().stdout.matches(BELL).count()
    };
    assert_eq!(bells(true), 2);
    assert_eq!(bells(false), 0);

    let other = Machine::new();
    let (mut script, _) = other.host(&flags[1..]);
    script.expect("turn: 001");
    assert!(!script.finish().stdout.contains(BELL));
}

#[test]
fn low_time_is_marked_without_colour() {
    let machine = Machine::new();
    let mut person = machine.at_terminal(&["host", "--bots", "3", "--clock", "0.3+0"]);
    person.converse(&[("Type start", "start")]);
    person.expect_text(" !0:1");
    person.expect_text("!! Only 0:1");
}

#[test]
fn a_hint_is_whole_at_80_columns() {
    let machine = Machine::new();
    let mut person = machine.at_terminal(&["host", "--bots", "3", "--hints"]);
    person.converse(&[("Type start", "start"), ("Your turn", "hint")]);
    let hint = person.expect_text("* Best moves");
    assert_eq!(hint.matches('%').count(), 3, "{hint}");
}
