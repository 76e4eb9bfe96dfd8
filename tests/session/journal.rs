//! The journal on a real disk, and its bytes cut and flipped everywhere.

use std::fs;

use yosumi::unstable::{
    game::blokus::Variant,
    host::SavedTable,
    store::{
        DataDir, Tail,
        journal::{Abandoned, Journal, can_resume, format},
    },
};
use yosumi_protocol::TableId;

use crate::world::{Setup, World};

/// Each state of a short game, in order.
pub fn states() -> Vec<(TableId, SavedTable)> {
    let mut world =
        World::playing(Setup { password: Some("sesame"), ..Setup::of(Variant::Duo) }, 1);
    let mut states = Vec::new();
    for _ in 0..6 {
        world.make_moves(1);
        states.extend(format::read(&world.machines[0].disk.journal).tables);
    }
    states
}

/// A journal of those states, and the offset at which each of its entries ends.
fn journal_of(states: &[(TableId, SavedTable)]) -> (Vec<u8>, Vec<usize>) {
    let mut bytes = format::opening(&[]);
    let ends = states.iter().map(|(id, saved)| {
        bytes.extend(format::entry(*id, Some(saved.clone())));
        bytes.len()
    });
    let ends = ends.collect();
    (bytes, ends)
}

/// The last state that lies wholly before a byte.
fn before(
    states: &[(TableId, SavedTable)],
    ends: &[usize],
    byte: usize,
) -> Vec<(TableId, SavedTable)> {
    let whole = ends.iter().take_while(|&&end| end <= byte).count();
    states[..whole].last().cloned().into_iter().collect()
}

#[test]
fn cut_at_any_byte_it_gives_the_last_whole_state() {
    let states = states();
    let (bytes, ends) = journal_of(&states);
    for cut in 0..=bytes.len() {
        let contents = format::read(&bytes[..cut]);
        assert_eq!(contents.tables, before(&states, &ends, cut), "cut at {cut}");
        let is_between = ends.contains(&cut) || cut == format::opening(&[]).len();
        assert_eq!(
            contents.tail,
            if is_between { Tail::Whole } else { Tail::Torn },
            "cut at {cut}"
        );
    }
}

#[test]
fn with_any_byte_flipped_it_gives_what_precedes_the_damage_and_says_so() {
    let states = states();
    let (mut bytes, ends) = journal_of(&states);
    for byte in 0..bytes.len() {
        for mask in [0x01, 0x80, 0xff] {
            bytes[byte] ^= mask;
            let contents = format::read(&bytes);
            assert_eq!(contents.tables, before(&states, &ends, byte), "byte {byte}");
            assert!(matches!(contents.tail, Tail::Damaged { at } if at <= byte), "byte {byte}");
            bytes[byte] ^= mask;
        }
    }
}

fn data() -> (tempfile::TempDir, DataDir) {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    (folder, data)
}

fn changes(states: &[(TableId, SavedTable)]) -> Vec<(TableId, Option<SavedTable>)> {
    states.iter().map(|(id, saved)| (*id, Some(saved.clone()))).collect()
}

#[test]
fn a_live_hosts_journal_is_its_own_and_a_dead_hosts_goes_to_one_heir() {
    let ((_folder, data), states) = (data(), states());
    let mut journal = Journal::create(&data, "first", &[4242]).unwrap();
    journal.write(changes(&states)).unwrap();
    assert!(!can_resume(&data));
    journal.close();
    let (found, warnings) = Abandoned::find(&data);
    assert_eq!((found.len(), warnings), (1, vec![]));
    assert_eq!(
        (&found[0].contents.ports[..], &found[0].contents.tables[..]),
        (&[4242][..], &states[5..])
    );
    assert!(!can_resume(&data));
    drop(found);
    assert!(can_resume(&data));
}

#[test]
fn a_damaged_journal_is_reported_and_kept() {
    let ((_folder, data), states) = (data(), states());
    let mut journal = Journal::create(&data, "first", &[]).unwrap();
    journal.write(changes(&states)).unwrap();
    let path = journal.path().to_owned();
    journal.close();
    let mut bytes = fs::read(&path).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(&path, &bytes).unwrap();
    let found = Abandoned::find(&data).0.pop().unwrap();
    assert_eq!(found.contents.tables, states[4..5]);
    assert_eq!(found.retire(true).unwrap().key(), "journal-damaged");
    assert_eq!(fs::read(path.with_extension("damaged")).unwrap(), bytes);
}

#[test]
fn a_journal_stays_small_and_is_deleted_with_its_last_table() {
    let ((_folder, data), states) = (data(), states());
    let mut journal = Journal::create(&data, "first", &[]).unwrap();
    let many = changes(&states).into_iter().cycle().take(6_000).collect::<Vec<_>>();
    let path = journal.path().to_owned();
    for _ in 0..5 {
        journal.write(many.clone()).unwrap();
        assert!(fs::metadata(&path).unwrap().len() < 9 << 20);
        assert_eq!(format::read(&fs::read(&path).unwrap()).tables, states[5..]);
    }
    journal.write([(states[0].0, None)]).unwrap();
    journal.close();
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 0);
}
