//! Each move's time reaches every record, whoever hosts.

use std::fs;

use yosumi::unstable::{
    client::Ticket,
    clock_log::ClockLog,
    game::blokus::Variant,
    host::SavedTable,
    keys::Identity,
    record::{self, AnyReading, NodeId},
    store::{DataDir, TicketFile, all_tickets, journal::format},
};
use yosumi_protocol::{
    Action, GameId, MoveTime, MoveTimes, Name, Notice, Player, Request, Signature, SignedState,
    TableId, TimeControl,
};

use crate::{
    recovery::{classic, computer_for, hand_to, lose_host},
    wire::Samples,
    world::{Break, Setup, Visit, World, seconds},
};

/// Of the placements of the main line.
fn times(world: &World, machine: usize) -> Vec<MoveTime> {
    let record = record::read(world.machines[machine].record().as_bytes()).unwrap().record;
    let tree = record.tree();
    let is_placement = |node: &NodeId| tree.line(*node).is_some_and(|it| !it.played.is_pass());
    tree.onwards(NodeId::ROOT).filter(is_placement).map(|node| tree.notes(node).time).collect()
}

fn whole_seconds(times: &[MoveTime]) -> Vec<u32> {
    times.iter().map(|time| time.used_ms.unwrap() / 1000).collect()
}

fn think_and_move(world: &mut World, span: u64) {
    world.run_for(seconds(span));
    world.make_moves(1);
}

#[test]
fn a_move_has_the_time_that_it_took_without_pauses_with_a_clock_or_not() {
    for clock in [None, Some(TimeControl { initial_ms: 600_000, increment_ms: 5000 })] {
        let mut setup = Setup::of(Variant::Duo);
        setup.options.clock = clock;
        let mut world = World::playing(setup, 1);
        think_and_move(&mut world, 3);
        world.run_for(seconds(4));
        assert_eq!(world.act(0, Action::Pause), Ok(()));
        world.run_for(seconds(100));
        assert_eq!(world.act(0, Action::Resume), Ok(()));
        think_and_move(&mut world, 3);
        think_and_move(&mut world, 20);
        assert_eq!(world.act(0, Action::Takeback(Player(0))), Ok(()));
        assert_eq!(world.act(1, Action::AnswerTakeback(true)), Ok(()));
        think_and_move(&mut world, 9);
        let times = times(&world, 1);
        assert_eq!(whole_seconds(&times), [3, 7, 9]);
        assert_eq!(times[2].left_ms.map(|ms| ms / 1000), clock.map(|_| 597));
        assert!(world.machines[1].record().contains("* [%time 20."));
        world.play_out(&[0, 1]);
        world.check_records(&[0, 1]);
    }
}

#[test]
fn times_outlast_a_damaged_journal_and_a_take_over() {
    let mut world = classic(0);
    think_and_move(&mut world, 2);
    let sound = world.machines[0].disk.journal.len();
    think_and_move(&mut world, 4);
    world.crash_host(0, Break::Reset);
    world.machines[0].disk.journal[sound + 20] ^= 1;
    world.resume_host(0);
    world.visit(0, 0, Visit::default());
    world.run_for(seconds(5));
    world.make_moves(1);
    // The heir misses a move, which another player brings.
    world.machines[1].unplugged = true;
    think_and_move(&mut world, 6);
    let before = times(&world, 2);
    assert_eq!([0, 1, 3].map(|index| whole_seconds(&before)[index]), [2, 4, 6]);
    lose_host(&mut world);
    world.machines[1].unplugged = false;
    hand_to(&mut world, 1);
    assert_eq!(world.act(1, computer_for(0)), Ok(()));
    world.play_out(&[1, 2, 3]);
    world.check_records(&[1, 2, 3]);
    let after = times(&world, 3);
    assert!(after.starts_with(&before) && after.iter().all(|time| time.used_ms.is_some()));
    assert!(world.machines[3].record().contains("Computer 01: level 1, standing in\n"));
}

#[test]
fn a_game_of_hexaflip_has_them_too() {
    let mut world = World::playing(Setup { hexaflip: true, ..Setup::of(Variant::Duo) }, 1);
    world.play_out(&[0, 1]);
    world.check_records(&[0, 1]);
    let text = world.machines[1].record();
    let Ok(AnyReading::HexaFlip(record, _)) = record::read_any(text.as_bytes(), true) else {
        panic!("{text}")
    };
    assert!(record.times.iter().all(|time| time.used_ms.is_some()));
    assert_eq!(record.write(), text);
}

fn sample() -> MoveTimes {
    let timed = MoveTime { used_ms: Some(12_300), left_ms: Some(200) };
    MoveTimes { game: GameId(7), moves: vec![MoveTime::default(), timed] }
}

#[test]
fn the_frames_have_their_golden_bytes() {
    let mut samples = Samples::default();
    samples.messages([Request::MoveTimes(sample())]);
    samples.messages([Notice::MoveTimes((3, sample()))]);
    assert_eq!(samples.0, include_str!("../golden/wire/times-v1.txt"));
}

#[test]
fn a_journal_and_a_ticket_keep_them() {
    let clocks = ClockLog { times: sample(), ..ClockLog::default() };
    let saved = SavedTable {
        state: SignedState { format: 1, body: vec![1; 5], signature: Signature([[3; 32]; 2]) },
        hidden: None,
        password: None,
        mandate: None,
        superseded: false,
        score: Default::default(),
        clocks: clocks.clone(),
    };
    let journal = [format::opening(&[]), format::entry(TableId(2), Some(saved.clone()))].concat();
    assert_eq!(journal, fs::read("tests/golden/times-v2.journal").unwrap());
    assert_eq!(format::read(&journal).tables, [(TableId(2), saved)]);

    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    let ticket = Ticket {
        identity: Identity::from_secret([1; 32]),
        name: Name::clean("Aki"),
        password: None,
        standbys: Vec::new(),
        checkpoint: None,
        score: Default::default(),
        clocks,
    };
    let mut file = TicketFile::create(&data, ticket.identity.public()).unwrap();
    file.save(&ticket).unwrap();
    assert_eq!(fs::read(file.path()).unwrap(), fs::read("tests/golden/times-v2.ticket").unwrap());
    assert_eq!(all_tickets(&data), [ticket]);
}
