//! Accounts and guests at a table, and tables that visitors open at a club.

use yosumi::unstable::{
    client::{Ending, Link},
    club::Cause,
    game::{Viewer, blokus::Variant},
};
use yosumi_protocol::{Action, Level, Name, NewTable, Player, Refusal, TableChoice};

use crate::world::{Break, Setup, Visit, World, seconds};

fn duo() -> Setup {
    Setup { unattended: true, members: vec![1, 2], ..Setup::of(Variant::Duo) }
}

fn enter(world: &mut World, machine: usize, visit: Visit) -> Option<Ending> {
    world.visit(machine, 0, visit);
    world.model(machine).ending.clone()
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
    let scores = world.club().database.ledger().unwrap();
    let wins = scores.iter().filter(|it| matches!(it.cause, Cause::Win(_)));
    assert_eq!(wins.count(), 2);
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
    let game = Setup::of(Variant::Three).game();
    let table = NewTable {
        kind: game.rules().kind(),
        view: game.rules().view(Viewer::Journal),
        options: Default::default(),
        computers: vec![Level(1)],
        password: None,
        colour: None,
    };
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
