//! Damaged tickets and keys, and what killed processes leave behind.

use std::fs;

use yosumi::unstable::{
    game::blokus::Variant,
    keys::record_key,
    store::{TicketFile, all_tickets, find_final, host_identity, ticket_warnings},
};
use yosumi_protocol::{GameId, PublicKey};

use crate::{
    record_store::data,
    world::{Break, Setup, World},
};

#[test]
fn no_one_flipped_byte_loses_a_seat_or_the_moves_after_it() {
    let mut world = World::playing(Setup::of(Variant::Duo), 1);
    world.make_moves(1);
    world.crash_client(1, Break::Reset);
    let machine = &world.machines[1];
    let (path, ticket) = (machine.ticket_path(), machine.ticket.clone().unwrap());
    let log = fs::read(&path).unwrap();
    TicketFile::claim(&machine.data, ticket.identity.public()).unwrap().0.save(&ticket).unwrap();
    let rewritten = fs::read(&path).unwrap();
    let before_last_entry = log.len() - rewritten.len() / 2;
    for (bytes, end) in [(&rewritten, rewritten.len()), (&log, before_last_entry)] {
        for byte in (0..end).filter(|byte| *byte < 40 || byte % 13 == 0) {
            let mut bytes = bytes.clone();
            bytes[byte] ^= 1;
            fs::write(&path, bytes).unwrap();
            assert_eq!(all_tickets(&machine.data), std::slice::from_ref(&ticket), "byte {byte}");
        }
    }
}

#[test]
fn a_ticket_that_is_past_saving_is_kept_and_told_of_once() {
    let (_folder, data) = data();
    let path = data.root().join("seats/a.ticket");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, [0; 100]).unwrap();
    assert_eq!(
        Vec::from_iter(ticket_warnings(&data).iter().map(|it| it.key())),
        ["ticket-damaged"]
    );
    assert_eq!(fs::read(path.with_extension("damaged")).unwrap(), [0; 100]);
    assert_eq!(ticket_warnings(&data), []);
}

#[test]
fn a_damaged_host_key_is_refused_and_left_as_it_is() {
    let (_folder, data) = data();
    let identity = host_identity(&data, [0x11; 32]).unwrap();
    assert_eq!(host_identity(&data, [2; 32]), Ok(identity));
    let path = data.root().join("host.key");
    let sound = fs::read_to_string(&path).unwrap();
    for damaged in ["", "yosumi host key 1\n", &sound[..40], &sound.replacen("11", "12", 1)] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(host_identity(&data, [3; 32]).unwrap_err().key(), "host-key-damaged");
        assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
    }
}

#[test]
fn the_temporary_files_of_the_dead_are_removed_and_no_others() {
    let (_folder, data) = data();
    let dead = [".yosumi-a1B2c3", "records/.yosumi-a1B2c3", "events/01/journal/.yosumi-a1B2c3"];
    let others = ["records/.yosumi-inuse1", ".yosumi-site.json", "photos/.yosumi-a1B2c3"];
    for path in dead.iter().chain(&others).map(|name| data.root().join(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "half a file").unwrap();
    }
    let in_use = fs::File::open(data.root().join(others[0])).unwrap();
    in_use.lock().unwrap();
    data.remove_leftovers();
    let exists = |name| data.root().join(name).exists();
    assert_eq!((dead.map(exists), others.map(exists)), ([false; 3], [true; 3]));
}

#[test]
fn the_golden_finished_game_is_found_and_opens_whole() {
    let (_folder, data) = data();
    let key = record_key(GameId(0x1122_3344_5566_7788), PublicKey([1; 32]));
    assert_eq!(hex::encode(key.0), "9de9e625cd9cbba29aa1c415d272f6e0");
    let path = data.root().join("finished").join(hex::encode(key.0)).with_extension("final");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::copy("tests/golden/game-v1.final", path).unwrap();
    let found = find_final(&data, &[key]).unwrap();
    assert_eq!((found.state.format, &found.state.body[..]), (1, &[1, 2][..]));
    assert_eq!(found.text, "End: 2026-12-25\n");
}
