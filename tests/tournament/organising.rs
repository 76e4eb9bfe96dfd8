//! Joining, and the organiser's commands, on the model alone.

use rand::{Rng, SeedableRng, rngs::StdRng};
use yosumi::unstable::{
    game::{
        Place,
        blokus::Variant::{Classic, Duo},
    },
    i18n::Lang,
    store::events::format,
    tournament::{Command, Fill, Format, Ruling, SeatResult, Setup, TableResult},
};
use yosumi_protocol::{
    Account, AccountId, Call, ClubId, Fixture, GameId, Label, PublicKey, Refusal, Stage,
    TimeControl,
};

use crate::harness::{Harness, NOON, name, setup};

const ACCOUNT: Option<Account> = Some(Account { club: ClubId(1), id: AccountId(2) });
pub const CLOCK: Option<TimeControl> = Some(TimeControl { initial_ms: 90_000, increment_ms: 500 });

/// The name that the machine is then entered under.
pub fn join(
    harness: &mut Harness,
    typed: &str,
    machine: u8,
    account: Option<Account>,
) -> Result<String, Refusal> {
    let key = PublicKey([machine; 32]);
    let entries = harness.event.admit(&name(typed), key, account, NOON)?;
    harness.apply(&entries);
    Ok(harness.event.entrant_with_key(key).unwrap().name.to_string())
}

pub fn game_in_turn_order(players: u8) -> TableResult {
    let seat = |rank: u8| SeatResult {
        place: Place { rank, score: -i32::from(rank), left: rank.into() },
        ..SeatResult::NO_PLACE
    };
    let (game, record) = (Some(GameId(5)), Some("game.blk".to_owned()));
    TableResult { seats: (1..=players).map(seat).collect(), game, record }
}

#[test]
fn an_entry_belongs_to_the_first_machine_until_the_organiser_swaps_it() {
    let mut harness = Harness::of(setup(Classic, 1), vec![name("Aki")]);
    assert_eq!(join(&mut harness, "ＡＫＩ", 1, None).unwrap(), "Aki");
    assert_eq!(join(&mut harness, "Other", 1, None).unwrap(), "Aki");
    assert_eq!(join(&mut harness, "aki", 2, None), Err(Refusal::NameEntered));
    assert_eq!(join(&mut harness, "Aki", 2, ACCOUNT), Err(Refusal::NameEntered));
    harness.obey(Command::Swap(name("aki")));
    assert_eq!(
        join(&mut harness, "Aki", 1, None),
        Err(Refusal::NameEntered),
        "the old one redials"
    );
    assert_eq!(join(&mut harness, "Aki", 2, None).unwrap(), "Aki");
    // A swap by mistake is undone by a second.
    harness.obey(Command::Swap(name("Aki")));
    harness.obey(Command::Swap(name("Aki")));
    assert_eq!(join(&mut harness, "Aki", 2, None).unwrap(), "Aki");
    assert_eq!(harness.event.entrants().len(), 1);
}

#[test]
fn an_account_takes_its_entry_to_any_machine_and_a_guest_never_gets_it() {
    let mut harness = Harness::new(setup(Classic, 1), 0);
    join(&mut harness, "Aki", 1, ACCOUNT).unwrap();
    assert_eq!(join(&mut harness, "Aki", 2, ACCOUNT).unwrap(), "Aki");
    assert_eq!(harness.event.entrant_with_key(PublicKey([1; 32])), None);
    harness.obey(Command::Swap(name("Aki")));
    assert_eq!(join(&mut harness, "Aki", 3, None), Err(Refusal::NameEntered));
    harness.obey(Command::Finish);
    assert_eq!(join(&mut harness, "Bo", 4, None), Err(Refusal::EventOver));
}

#[test]
fn an_account_cannot_fill_the_log_by_changing_machines() {
    let mut harness = Harness::new(setup(Classic, 1), 0);
    let moves = (0..200).filter(|&machine| join(&mut harness, "Aki", machine, ACCOUNT).is_ok());
    assert_eq!((moves.count(), harness.event.log().len()), (21, 21));
    harness.obey(Command::Swap(name("Aki")));
    assert_eq!(join(&mut harness, "Aki", 200, ACCOUNT).unwrap(), "Aki");
}

#[test]
fn an_automatic_event_waits_for_its_players_and_runs_to_its_end() {
    let mut harness =
        Harness::new(Setup { auto_players: Some(5), final_tables: 1, ..setup(Classic, 2) }, 5);
    for machine in 0..5 {
        assert_eq!(harness.event.due(), None, "a name on the roster has not joined");
        join(&mut harness, &format!("P{machine}"), machine, None).unwrap();
    }
    harness.obey(Command::Pause);
    assert_eq!(harness.event.due(), None);
    harness.obey(Command::Resume);
    for round in 1..=3 {
        harness.obey(harness.event.due().unwrap());
        assert_eq!((harness.round().number, harness.round().is_final), (round, round == 3));
        assert_eq!(harness.event.due(), None);
        harness.end_round();
    }
    harness.obey(harness.event.due().unwrap());
    assert_eq!((harness.event.stage(), harness.event.due()), (Stage::Over, None));
}

#[test]
fn a_game_is_reported_once_and_a_correction_keeps_its_record_and_is_logged() {
    let mut harness = Harness::new(setup(Classic, 2), 4);
    harness.obey(Command::Start);
    let (fixture, names) = (Fixture { round: 1, table: 1 }, harness.table(1));
    harness.apply(&harness.event.report(fixture, game_in_turn_order(4), NOON));
    assert_eq!(harness.event.report(fixture, game_in_turn_order(4), NOON), []);
    harness.play_round();
    harness.obey(Command::Finish);

    let before = harness.standing(&names[0]).twelfths;
    let (places, reason) = (vec![3, 1, 2, 2], Label::clean("Had help"));
    harness.obey(Command::Result(Ruling {
        round: Some(1),
        table: 1,
        places,
        reason,
        ..Ruling::default()
    }));
    assert_eq!(harness.standing(&names[0]).twelfths, before - 72);
    let result = harness.event.pairing(fixture).unwrap().result.as_ref().unwrap();
    assert_eq!(result.record.as_deref(), Some("game.blk"));
    let [a, b, c, d] = &names[..] else { panic!() };
    assert_eq!(
        harness.event.describe(harness.event.log().last().unwrap()).to_string(),
        format!(
            "Round 1, table 1, corrected by the organiser: 1. {b} (2 left), 2. {c} (3 left), \
             2. {d} (4 left), 4. {a} (1 left). Reason: Had help"
        )
    );
}

#[test]
fn each_entrant_is_called_to_their_own_place() {
    let mut harness = Harness::new(setup(Duo, 2), 3);
    harness.obey(Command::Start);
    join(&mut harness, "Late", 9, None).unwrap();
    let (players, bye) = (harness.table(1), harness.name_of(harness.round().byes[0]));
    harness.obey(Command::Withdraw(players[1].clone()));
    let hall = |harness: &Harness, name: &str| {
        harness
            .event
            .hall(&harness.event.standings(), harness.event.entrant_named(name).map(|it| it.id))
    };
    let table = Call::Table {
        number: 1,
        players: players.iter().cloned().map(Some).collect(),
        on_board: false,
    };
    let calls =
        [&players[0], &players[1], &bye, &name("Late")].map(|name| hall(&harness, name).call);
    assert_eq!(calls, [table.clone(), table, Call::Bye, Call::Wait]);
    assert_eq!(hall(&harness, "Late").leaders, []);
    harness.result(1, &[1, 2]);
    assert_eq!(hall(&harness, &players[1]).call, Call::Withdrawn);
    assert_eq!(hall(&harness, &players[0]).own.map(|own| (own.rank, own.twelfths)), Some((1, 72)));
}

#[test]
fn a_new_clock_and_a_new_length_touch_only_what_has_not_started() {
    let mut harness = Harness::new(Setup { final_tables: 1, ..setup(Classic, 3) }, 8);
    harness.play_round();
    harness.obey(Command::Seat);
    harness.obey(Command::Clock(CLOCK));
    let clock = |round| harness.event.options_for(Fixture { round, table: 1 }).clock;
    assert_eq!([clock(1), clock(2)], [None, CLOCK]);
    harness.obey(Command::Rounds(1));
    assert_eq!(
        (harness.event.stage(), harness.event.next_round()),
        (Stage::After(1), Some((2, true)))
    );
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    let mut harness = Harness::new(setup(Classic, 1), 1);
    harness.assert_refuses(Command::Start, "at least 2 players");
    harness.assert_refuses(Command::Add(vec![name("ｐ０")]), "entered already");
    harness.assert_refuses(Command::Add(vec![name("x"), name("X")]), "entered already");
    harness.assert_refuses(Command::Add(vec![name("\u{200b}")]), "needs a name");
    harness.assert_refuses(Command::Withdraw(name("../x")), "Nobody is entered as \"../x\"");
    harness.obey(Command::Add((1..8).map(|it| name(&format!("P{it}"))).collect()));
    harness.obey(Command::Start);
    harness.assert_refuses(Command::Seat, "still in play, at these tables: 1, 2");
    harness.assert_refuses(Command::Finish, "still in play");
    harness.assert_refuses(Command::Exchange(name("P0"), name("P1")), "Seat the next round");
    harness.assert_refuses(Command::AddTime(name("P0"), 60), "clock");
    harness.assert_refuses(Command::Rounds(0), "from 1 to 99");
    let table = Ruling { table: 1, places: vec![1, 2, 3, 4], ..Ruling::default() };
    for (ruling, words) in [
        (Ruling { table: 3, ..table.clone() }, "no table 3"),
        (Ruling { round: Some(2), ..table.clone() }, "Round 2 has not started"),
        (Ruling { places: vec![], ..table.clone() }, "has 4 seats"),
        (Ruling { left: vec![1, 2], ..table.clone() }, "has 4 seats"),
        (Ruling { places: vec![0, 1, 2, 3], ..table.clone() }, "from 1 to 4"),
        (Ruling { left: vec![1, 2, 3, u32::MAX], ..table.clone() }, "from 0 to"),
        (Ruling { no_shows: Some(harness.table(2)), ..table.clone() }, "was not at table 1"),
    ] {
        harness.assert_refuses(Command::Result(ruling), words);
    }
    harness.end_round();
    harness.assert_refuses(Command::Start, "Every round has been played");
    harness.assert_refuses(Command::NoShow(name("P0")), "correct its result");
    harness.obey(Command::Finish);
    harness.assert_refuses(Command::Pause, "The event is over");
}

#[test]
fn any_run_of_commands_leaves_a_sound_event_that_its_file_gives_back() {
    for seed in 0..36 {
        let mut random = StdRng::seed_from_u64(seed);
        let (variant, format) = [
            (Duo, Format::RoundRobin),
            (Duo, Format::Swiss),
            (Duo, Format::Fixed),
            (Classic, Format::Swiss),
            (Classic, Format::Fixed),
        ][seed as usize % 5];
        let fill = [Fill::Fewer, Fill::StandIns][seed as usize % 2];
        let chosen =
            Setup { seed, format, fill, final_tables: seed as u16 % 3, ..setup(variant, 3) };
        let mut harness = Harness::new(chosen, random.gen_range(1..10));
        for _ in 0..80 {
            let [a, b] = [(); 2].map(|()| name(&format!("P{}", random.gen_range(0..11))));
            let command = match random.gen_range(0..16) {
                0 => Command::Add(vec![a]),
                1 | 2 => Command::Withdraw(a),
                3 | 4 => Command::Reinstate(a),
                5 => Command::NoShow(a),
                6 => Command::Seat,
                7 => Command::Exchange(a, b),
                8 => Command::OnBoard { table: random.gen_range(0..3), on_board: true },
                9 => Command::Rounds(random.gen_range(0..5)),
                10 => Command::Rename(a, b),
                14 | 15 => Command::Undo,
                11 => {
                    let _ = join(&mut harness, &a, random.r#gen(), None);
                    continue;
                }
                _ if matches!(harness.event.stage(), Stage::Playing { .. }) => {
                    harness.end_round();
                    continue;
                }
                _ if random.gen_bool(0.5) => Command::Seat,
                _ => Command::Start,
            };
            harness.apply(&harness.event.decide(command, NOON).unwrap_or_default());
            if let Some(round) = harness.event.current_round().filter(|it| !it.has_started) {
                assert!(!round.tables.is_empty(), "seed {seed}");
                assert!(
                    round.entrants().all(|id| !harness.event.entrant(id).withdrawn),
                    "seed {seed}"
                );
                let is_whole = round.entrants().count() == harness.event.field().count();
                assert!(is_whole || round.is_final, "seed {seed}");
            }
            assert!(harness.event.standings().is_sorted_by_key(|row| row.rank));
        }
        let mut bytes = format::opening(harness.event.setup());
        for entry in harness.event.log() {
            bytes.extend(format::entry(entry));
            assert!(!Lang::Japanese.text(&harness.event.describe(entry)).contains('{'));
        }
        assert_eq!(format::read(&bytes).0, Some(harness.event));
    }
}

#[test]
fn finishing_drops_no_round_and_a_correction_no_no_show_by_accident() {
    let mut harness = Harness::new(setup(Classic, 2), 4);
    harness.obey(Command::Start);
    let absent = harness.table(1).remove(0);
    let ruling = |places: [u8; 4], no_shows| {
        Command::Result(Ruling { table: 1, places: places.into(), no_shows, ..Ruling::default() })
    };
    harness.obey(ruling([4, 1, 2, 3], Some(vec![absent.clone()])));
    harness.obey(ruling([1, 3, 2, 4], None));
    assert_eq!(harness.standing(&absent).twelfths, 0);
    harness.obey(ruling([1, 2, 3, 4], Some(Vec::new())));
    assert_eq!(harness.standing(&absent).twelfths, 6 * 12);
    harness.assert_refuses(Command::Finish, "Round 2 has not been played");
}

#[test]
fn a_result_needs_no_figure_for_a_no_show() {
    for (places, left) in [(vec![], vec![9, 4, 21]), (vec![2, 1, 3], vec![])] {
        let mut harness = Harness::new(setup(Classic, 1), 4);
        harness.obey(Command::Start);
        let players = harness.table(1);
        let no_shows = Some(vec![players[1].clone()]);
        harness.obey(Command::Result(Ruling {
            table: 1,
            places,
            left,
            no_shows,
            ..Ruling::default()
        }));
        let points = players.iter().map(|name| harness.standing(name).twelfths / 12);
        assert_eq!(Vec::from_iter(points), [4, 0, 6, 2]);
    }
}
