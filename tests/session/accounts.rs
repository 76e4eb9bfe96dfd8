//! Accounts and guests at a table, and tables that visitors open at a club.

use yosumi::unstable::{
    client::{Answer, Command, Ending, Link, Question, Shown},
    club::{Cause, Moved},
    game::{Viewer, blokus::Variant},
    store::journal,
};
use yosumi_protocol::{
    Action, GameKind, Level, Name, NewTable, Player, Refusal, Substitute, TableChoice, blokus,
    decode, encode,
};

use crate::world::{Break, Setup, Visit, World, seconds};

fn duo() -> Setup {
    Setup { unattended: true, members: vec![1, 2], ..Setup::of(Variant::Duo) }
}

fn table_of(game: &Shown, computers: Vec<Level>) -> NewTable {
    let (kind, view) = (game.rules().kind(), game.rules().view(Viewer::Journal));
    NewTable { kind, view, options: Default::default(), computers, password: None, colour: None }
}

fn wins(world: &mut World) -> usize {
    let ledger = world.club().database.ledger().unwrap();
    ledger.iter().filter(|it| matches!(it.cause, Cause::Win(_))).count()
}

fn enter(world: &mut World, machine: usize, visit: Visit) -> Option<Ending> {
    world.visit(machine, 0, visit);
    world.model(machine).ending.clone()
}

#[test]
fn winning_partners_share_the_prize_in_the_clubs_one_list_of_blokus() {
    let teams = Setup { unattended: true, members: vec![1, 2, 3, 4], ..Setup::of(Variant::Teams) };
    let mut world = World::playing(teams, 1);
    world.make_moves(4);
    for player in [0, 2] {
        assert_eq!(world.act(player + 1, Action::Resign(Player(player as u8))), Ok(()));
    }
    world.run_for(seconds(5));
    let ledger = world.club().database.ledger().unwrap();
    let won = ledger.iter().filter(|it| matches!(it.cause, Cause::Win(_)));
    let share =
        |machine| (world.club().members[&machine].1.id, Moved::Earned(GameKind::BLOKUS, 50));
    assert_eq!(Vec::from_iter(won.map(|it| (it.account, it.moved))), [2, 4].map(share));
}

#[test]
fn a_guest_cannot_take_an_accounts_name_by_any_door() {
    let mut world = World::new(duo(), 1);
    let posing = Visit { name: Some("ｐ１"), ..Visit::default() };
    assert_eq!(
        enter(&mut world, 3, posing.clone()),
        Some(Ending::NotAdmitted(Refusal::NameOfAccount))
    );
    assert_eq!(enter(&mut world, 4, Visit::default()), None);
    let name = Name::clean("p\u{200b}1");
    for action in [Action::Rename(Player(0), name.clone()), Action::AddLocal(name)] {
        assert_eq!(world.act(4, action), Err(Refusal::NameOfAccount));
    }
    assert_eq!(enter(&mut world, 3, Visit { watch: true, ..posing }), None);
    assert_eq!(world.act(3, Action::Sit), Err(Refusal::NameOfAccount));

    assert_eq!(enter(&mut world, 1, Visit { name: Some("Anyone"), ..Visit::default() }), None);
    let players = world.table(1).players.iter().map(|it| (it.name.as_str(), it.has_account));
    assert_eq!(Vec::from_iter(players), [("P4", false), ("P1", true)]);
}

#[test]
fn an_outage_stops_no_game_and_its_result_is_entered_later() {
    let mut world = World::playing(duo(), 1);
    world.make_moves(3);
    world.club().is_down = true;
    world.crash_client(1, Break::Reset);
    assert_eq!(enter(&mut world, 1, Visit::default()), None);
    world.rematches = 1;
    world.play_out(&[1, 2]);
    assert_eq!(world.machines[0].results.len(), 2);
    world.club().is_down = false;
    world.run_for(seconds(5));
    assert_eq!(wins(&mut world), 2);
}

#[test]
fn an_accounts_seat_follows_it_to_another_machine_once_the_first_is_gone() {
    let mut world = World::playing(duo(), 1);
    world.make_moves(2);
    let same_table = Visit {
        table: TableChoice::Id(world.table(1).id),
        signed_in_as: Some(1),
        ..Visit::default()
    };
    assert_eq!(enter(&mut world, 3, same_table), Some(Ending::NotAdmitted(Refusal::AccountSeated)));
    world.crash_client(1, Break::Reset);
    world.settle();
    assert_eq!(enter(&mut world, 3, Visit { signed_in_as: Some(1), ..Visit::default() }), None);
    assert!(world.table(3).is_my_turn() && world.game(3).lines().len() == 2);
}

#[test]
fn a_visitor_opens_a_table_at_a_club_and_runs_it_through_a_broken_link() {
    let mut world = World::new(Setup { is_club: true, ..duo() }, 1);
    assert_eq!(
        enter(&mut world, 2, Visit::default()),
        Some(Ending::NotAdmitted(Refusal::NoOpenTable))
    );
    let table = table_of(&Setup::of(Variant::Three).game(), vec![Level(1)]);
    assert_eq!(enter(&mut world, 1, Visit { opens: Some(table), ..Visit::default() }), None);
    assert_eq!(enter(&mut world, 2, Visit::default()), None);
    assert_eq!(world.act(2, Action::Start), Err(Refusal::OwnerOnly));
    world.break_link(1, Break::Reset);
    world.run_for(seconds(3));
    assert_eq!((&world.model(1).link, world.table(1).id), (&Link::Up, world.table(2).id));
    assert_eq!(world.act(1, Action::Start), Ok(()));
    world.play_out(&[1, 2]);
    world.check_records(&[0, 1, 2]);
}

#[test]
fn a_visitor_cannot_open_a_table_with_an_endless_history() {
    let opened = |skips| {
        let mut world = World::new(Setup { is_club: true, ..duo() }, 1);
        let mut table = table_of(&duo().game(), Vec::new());
        let history = vec![blokus::Event::Skip; skips];
        table.view.0 = encode(&blokus::View { history, ..decode(&table.view.0).unwrap() });
        enter(&mut world, 1, Visit { opens: Some(table), ..Visit::default() })
    };
    assert_eq!(opened(4), None);
    assert_eq!(opened(5000), Some(Ending::NotAdmitted(Refusal::Unsupported)));
}

#[test]
fn a_win_cannot_be_had_by_removing_the_opponent_or_by_starting_from_a_position() {
    let mut world = World::playing(Setup { unattended: false, members: vec![0, 1], ..duo() }, 1);
    world.make_moves(2);
    assert_eq!(world.act(0, Action::Remove(Player(1))), Err(Refusal::PlayerPresent));

    let table = table_of(&world.table(0).game, Vec::new());
    let mut world = World::new(Setup { is_club: true, ..duo() }, 1);
    assert_eq!(enter(&mut world, 1, Visit { opens: Some(table), ..Visit::default() }), None);
    assert_eq!(enter(&mut world, 2, Visit::default()), None);
    assert_eq!(world.act(1, Action::Start), Ok(()));
    world.play_out(&[1, 2]);
    world.run_for(seconds(1));
    assert_eq!(wins(&mut world), 0);
}

#[test]
fn a_club_closes_a_game_that_everyone_has_left_for_a_day_and_frees_its_stakes() {
    let mut world = World::new(Setup { is_club: true, ..Setup::for_a_trophy() }, 1);
    let table = table_of(&world.setup.game(), Vec::new());
    assert_eq!(enter(&mut world, 1, Visit { opens: Some(table), ..Visit::default() }), None);
    assert_eq!(enter(&mut world, 2, Visit::default()), None);
    assert_eq!(world.act(1, Action::Start), Ok(()));
    world.run_for(seconds(1));
    (1..=2).for_each(|machine| world.crash_client(machine, Break::Silent));
    world.run_for(seconds(10));
    world.club().is_down = true;
    let tables =
        |world: &World| journal::format::read(&world.machines[0].disk.journal).tables.len();
    assert_eq!(tables(&world), 1);
    world.run_for(seconds(24 * 60 * 60 + 60));
    assert_eq!(tables(&world), 0);
    assert!(matches!(&world.machines[0].results[..], [void] if void.finishers.is_empty()));
}

#[test]
fn leaving_dodges_no_rated_loss_and_a_stand_in_wins_nothing() {
    let mut world = World::playing(Setup { unattended: false, members: vec![0, 1], ..duo() }, 1);
    world.make_moves(2);
    world.crash_client(1, Break::Reset);
    world.settle();
    let stand_in = Action::Substitute(Player(1), Substitute::Computer(Level(3)));
    assert_eq!(world.act(0, stand_in), Ok(()));
    world.play_out(&[0]);
    world.run_for(seconds(1));
    let scores = world.club().database.scores(GameKind::BLOKUS, <_>::default(), None).unwrap();
    let rows = scores.top.iter().map(|it| (it.name.as_str(), it.points, it.rating));
    assert_eq!(Vec::from_iter(rows), [("P0", 100, Some(1105)), ("P1", 0, Some(895))]);
}

#[test]
fn a_person_picks_a_table_once_they_have_proved_the_hosts_password() {
    let mut world = World::new(Setup { password: Some("sesame"), ..duo() }, 1);
    for (machine, table) in [(1, "Cafe"), (2, "Attic")] {
        let table = TableChoice::Named(Name::clean(table));
        world.visit(machine, 0, Visit { table, password: Some("sesame"), ..Visit::default() });
    }
    world.visit(3, 0, Visit { can_pick: true, ..Visit::default() });
    assert_eq!(world.model(3).question, Some(Question::Password { after_wrong_one: false }));
    world.command(3, Command::Answer(Answer::Password("sesame".into())));
    world.await_admission(3);
    let Some(Question::PickTable(tables)) = world.model(3).question.clone() else { panic!() };
    assert_eq!(tables[1].players, [Name::clean("P2")]);
    world.command(3, Command::Answer(Answer::Play(tables[1].id)));
    world.await_admission(3);

    world.visit(4, 0, Visit { can_pick: true, password: Some("sesame"), ..Visit::default() });
    assert_eq!([3, 4].map(|machine| world.table(machine).name.to_string()), ["Attic", "Cafe"]);
    assert!(!world.news(4).contains(&"warning-no-password"));
}
