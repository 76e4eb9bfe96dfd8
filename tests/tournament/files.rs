//! An event's log on disk.

use std::{fs, path::PathBuf};

use tempfile::TempDir;
use yosumi::unstable::{
    game::blokus::Variant::Classic,
    keys::PasswordSecret,
    store::{
        DataDir, Tail,
        events::{EventLog, all_events, format, read_event},
    },
    tournament::{
        Cause, Change, Command, EntrantId, Entry, Event, Fill, Ruling, SeatResult, Setup,
    },
};
use yosumi_protocol::{Fixture, GameKind, Label, encode};

use crate::{
    harness::{Harness, NOON, name, setup},
    organising::{CLOCK, game_in_turn_order, join},
};

const GOLDEN: &[u8] = include_bytes!("../golden/tournament-v1.event");
const GOLDEN_2: &[u8] = include_bytes!("../golden/tournament-v2.event");

/// With every kind of entry that the first version has.
fn sample() -> Event {
    let password = Some(PasswordSecret([3; 32]));
    let mut harness = Harness::new(Setup { password, final_tables: 1, ..setup(Classic, 3) }, 6);
    harness.apply(&harness.event.listening(24420, Some(8080), NOON));
    join(&mut harness, "秋", 1, None).unwrap();
    join(&mut harness, "P0", 2, None).unwrap();
    for command in [
        Command::Swap(name("P0")),
        Command::Rename(name("秋"), name("春")),
        Command::Withdraw(name("P1")),
        Command::Reinstate(name("P1")),
        Command::Clock(CLOCK),
        Command::Rounds(2),
        Command::Seat,
        Command::Exchange(name("P2"), name("P3")),
        Command::Start,
        Command::AddTime(name("P4"), 30),
        Command::NoShow(name("P5")),
        Command::OnBoard { table: 2, on_board: true },
        Command::Pause,
        Command::Resume,
    ] {
        harness.obey(command);
    }
    harness.apply(&harness.event.report(
        Fixture { round: 1, table: 1 },
        game_in_turn_order(4),
        NOON,
    ));
    let (left, reason) = (vec![9, 4, 4], Label::clean("Real board"));
    harness.obey(Command::Result(Ruling { table: 2, left, reason, ..Ruling::default() }));
    harness.obey(Command::Abandon);
    harness.event
}

/// With every kind that came later.
fn second_sample() -> Event {
    let chosen = Setup { fill: Fill::StandIns, round_minutes: Some(45), ..setup(Classic, 1) };
    let mut harness = Harness::new(chosen, 6);
    let [first, second] = [1, 2].map(|table| Fixture { round: 1, table });
    join(&mut harness, "P0", 1, None).unwrap();
    harness.obey(Command::Start);
    let mut result = game_in_turn_order(4);
    (result.seats[0].is_cut_short, result.seats[3]) = (true, SeatResult::NO_PLACE);
    harness.apply(&harness.event.report(first, result, NOON));
    harness.result(2, &[1, 2, 3]);
    let by_host = [Change::Reopened(second), Change::Copied, Change::Missed(second)];
    harness.apply(&by_host.map(|change| Entry { at: NOON, change, cause: Cause::Other }));
    harness.result(2, &[9, 4, 4]);
    harness.obey(Command::Abandon);
    harness.obey(Command::Undo);
    harness.event
}

fn bytes_of(event: &Event) -> Vec<u8> {
    format::opening(event.setup())
        .into_iter()
        .chain(event.log().iter().flat_map(format::entry))
        .collect()
}

fn folder_with(bytes: &[u8]) -> (TempDir, DataDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("events/0000000000000007.event");
    fs::create_dir(path.parent().unwrap()).and_then(|()| fs::write(&path, bytes)).unwrap();
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    (folder, data, path)
}

#[test]
fn the_first_version_still_opens_and_is_still_what_is_written() {
    let (event, sound, tail) = format::read(GOLDEN);
    let event = event.unwrap();
    assert_eq!((sound, tail), (GOLDEN.len(), Tail::Whole));
    assert_eq!(bytes_of(&event), GOLDEN);
    assert_eq!((event.setup(), event.entrants()), (sample().setup(), sample().entrants()));
    let words =
        |event: &Event| event.log().iter().map(|it| event.describe(it).key()).collect::<Vec<_>>();
    assert_eq!(words(&event), words(&sample()));
    let points = event.standings().into_iter().map(|row| row.twelfths);
    assert_eq!(points.collect::<Vec<_>>(), [72, 54, 48, 24, 0, 0, 0]);
}

#[test]
fn the_second_version_opens_and_is_what_is_written() {
    let (event, sound, tail) = format::read(GOLDEN_2);
    let event = event.unwrap();
    assert_eq!((sound, tail, bytes_of(&event).as_slice()), (GOLDEN_2.len(), Tail::Whole, GOLDEN_2));
    let kinds =
        |event: &Event| Vec::from_iter(event.log().iter().map(|it| (it.change.word(), it.cause)));
    assert_eq!((event.setup(), kinds(&event)), (second_sample().setup(), kinds(&second_sample())));
    let rows = event.standings().into_iter().map(|row| (row.twelfths, row.counted_games));
    assert_eq!(Vec::from_iter(rows), [(72, 0), (54, 1), (54, 1), (36, 1), (0, 1), (0, 1)]);
    assert!(!event.is_over() && event.last_command().is_some());
}

#[test]
fn a_guard_that_came_after_the_opening_opens_and_is_what_is_written() {
    let golden = include_bytes!("../golden/tournament-guarded.event");
    let (event, sound, tail) = format::read(golden);
    let event = event.unwrap();
    assert_eq!((sound, tail), (golden.len(), Tail::Whole));
    assert!(golden.ends_with(&Vec::from_iter(event.log().iter().flat_map(format::entry))));
    let password = PasswordSecret([9; 32]);
    let changes = Vec::from_iter(event.log().iter().map(|entry| entry.change.clone()));
    assert_eq!(changes, [PasswordSecret::LINK_ONLY, password].map(Change::Guarded));
    assert_eq!(event.setup().password, Some(password));
}

#[test]
fn a_stored_result_keeps_the_points_that_it_had_when_stand_ins_took_places() {
    let mut harness = Harness::new(Setup { fill: Fill::StandIns, ..setup(Classic, 1) }, 3);
    harness.obey(Command::Start);
    let mut result = game_in_turn_order(4);
    result.seats.reverse();
    result.seats[1].no_show = true;
    harness.apply(&harness.event.report(Fixture { round: 1, table: 1 }, result, NOON));
    let event = format::read(&bytes_of(&harness.event)).0.unwrap();
    assert_eq!(Vec::from_iter(event.standings().iter().map(|row| row.twelfths / 12)), [4, 0, 0]);
}

#[test]
fn a_log_is_private_has_one_writer_and_gives_its_event_back() {
    let (folder, event) = (TempDir::new().unwrap(), sample());
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    let mut log = EventLog::create(&data, event.setup()).unwrap();
    let (last, earlier) = event.log().split_last().unwrap();
    log.append(earlier).unwrap();
    assert!(EventLog::is_running(&EventLog::open(&data, 7).unwrap_err()));
    assert!(!EventLog::is_running(&EventLog::open(&data, 8).unwrap_err()));
    assert_eq!(read_event(&data, 7).unwrap().log(), earlier);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(log.path()).unwrap()) & 0o77, 0);
    log.append(std::slice::from_ref(last)).unwrap();
    assert_eq!(read_event(&data, 7), Ok(event));
}

#[test]
fn a_write_that_is_cut_at_any_byte_loses_only_its_own_entry() {
    let whole = format::read(GOLDEN).0.unwrap();
    let opening = format::opening(whole.setup()).len();
    let (mut end, mut entries) = (opening, 0);
    for cut in opening..GOLDEN.len() {
        if cut == end + format::entry(&whole.log()[entries]).len() {
            (end, entries) = (cut, entries + 1);
        }
        let (event, sound, tail) = format::read(&GOLDEN[..cut]);
        assert_eq!((event.unwrap().log(), sound), (&whole.log()[..entries], end));
        assert_eq!(tail, if cut == end { Tail::Whole } else { Tail::Torn });
    }
    let (_folder, data, path) = folder_with(&GOLDEN[..GOLDEN.len() - 1]);
    let (mut log, event) = EventLog::open(&data, 7).unwrap();
    log.append(&whole.log()[event.log().len()..]).unwrap();
    assert_eq!((fs::read(path).unwrap().as_slice(), log.warning()), (GOLDEN, None));
}

#[test]
fn damage_is_reported_and_the_file_is_kept() {
    for at in 0..GOLDEN.len() {
        let mut bytes = GOLDEN.to_vec();
        bytes[at] ^= 0x10;
        assert!(matches!(format::read(&bytes).2, Tail::Damaged { .. }), "byte {at}");
    }
    let stranger =
        Entry { at: NOON, change: Change::Withdrawn(EntrantId(99)), cause: Cause::Other };
    let bytes = [GOLDEN, &format::entry(&stranger)].concat();
    let (_folder, data, path) = folder_with(&bytes);
    assert_eq!(all_events(&data).1.len(), 1);
    let (log, event) = EventLog::open(&data, 7).unwrap();
    assert!(event.is_over() && log.warning().unwrap().to_string().contains("damaged from byte"));
    let mut files = fs::read_dir(path.parent().unwrap()).unwrap();
    assert!(files.any(|file| fs::read(file.unwrap().path()).unwrap() == bytes));
}

#[test]
fn a_newer_or_a_foreign_file_is_refused_and_left_alone() {
    let header = b"YOSUMI-E\x02\0\0\0";
    let newer = [header, &crc32fast::hash(header).to_le_bytes()[..], b"more"].concat();
    let body = encode(&(NOON, 99_u32));
    let length = (body.len() as u32).to_le_bytes();
    let sums = [&length[..], &body].map(|it| crc32fast::hash(it).to_le_bytes());
    let new_entry = [GOLDEN, &length, sums.as_flattened(), &body].concat();
    let new_game = format::opening(&Setup { kind: GameKind(99), ..setup(Classic, 1) });
    for (bytes, words) in [
        (newer, "newer yosumi"),
        (new_entry, "newer yosumi"),
        (new_game, "newer yosumi"),
        (b"Name\nAki\n".to_vec(), "not an event"),
    ] {
        let (_folder, data, path) = folder_with(&bytes);
        assert!(EventLog::open(&data, 7).unwrap_err().to_string().contains(words));
        let (events, warnings) = all_events(&data);
        assert!(events.is_empty() && warnings[0].to_string().contains(words));
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
}
