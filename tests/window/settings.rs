//! The settings file.

use std::fs;

use yosumi::unstable::store::{DataDir, Settings};

use crate::support::Machine;

const GOLDEN: &str = include_str!("../golden/settings/v1.toml");

fn holding(text: &str) -> (Machine, DataDir) {
    let machine = Machine::new();
    fs::write(machine.data().join("settings.toml"), text).unwrap();
    let data = DataDir::new(Some(machine.data().into())).unwrap();
    (machine, data)
}

fn stored(data: &DataDir) -> String {
    fs::read_to_string(data.root().join("settings.toml")).unwrap()
}

#[test]
fn the_golden_sample_opens_and_is_written_back_the_same() {
    let (_machine, data) = holding(GOLDEN);
    let Settings { name, recent_addresses, window, last_table, .. } =
        Settings::update(&data, |_| ()).unwrap();
    assert_eq!(name.as_deref(), Some("山田 はな子"));
    assert_eq!(recent_addresses, ["192.168.1.20:24420", "[fd00::5]:24420"]);
    let switches =
        [window.confirm_placement, window.mark_corners, window.own_corner_nearest, window.animate];
    assert_eq!(switches, [true, false, true, false]);
    assert_eq!((last_table.variant.as_deref(), last_table.clock), (Some("duo"), Some((5, 3))));
    assert_eq!(stored(&data), GOLDEN);
}

#[test]
fn unknown_keys_are_kept_and_missing_ones_have_their_defaults() {
    let (_machine, data) =
        holding("later = 1\n[window]\nsound = true\n[home-club]\naddress = \"a\"\nmotto = 2\n");
    let settings = Settings::update(&data, |it| it.window.confirm_placement = true).unwrap();
    assert!(settings.window.mark_corners);
    assert!(
        ["later = 1", "sound = true", "motto = 2"].iter().all(|line| stored(&data).contains(line))
    );
}

#[test]
fn a_newer_or_damaged_file_is_refused_and_left_alone() {
    for (text, why) in [
        ("version = 2\n", "store-newer-version"),
        ("[window]\nanimate = 3\n", "store-file-unreadable"),
    ] {
        let (_machine, data) = holding(text);
        assert_eq!(Settings::update(&data, |it| it.name = None).unwrap_err().key(), why);
        assert_eq!(stored(&data), text);
    }
}
