//! Running a table: what the host allows, and what it refuses.

use yosumi::unstable::{
    client::{Command, Ending, Link, explain},
    game::blokus::{Code, Variant},
    record,
};
use yosumi_protocol::{
    Action, Colour, Farewell, Level, Name, Occupant, Phase, Player, Refusal, Substitute,
};

use crate::world::{Break, Setup, Visit, World, seconds};

fn place(code: &str) -> Action {
    Action::Play(code.parse::<Code>().unwrap().to_payload())
}

fn lobby(variant: Variant, people: usize) -> World {
    let mut setup = Setup::of(variant);
    setup.options.starts_when_full = false;
    let mut world = World::new(setup, 1);
    (0..people).for_each(|machine| world.visit(machine, 0, Visit::default()));
    world
}

fn seating(world: &World) -> Vec<(&str, Colour)> {
    world.table(0).players.iter().map(|it| (it.name.as_str(), it.colour)).collect()
}

fn record_on(world: &World, machine: usize) -> &str {
    world.machines[machine].records.values().next().unwrap()
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    let mut world = World::playing(Setup::of(Variant::Classic), 1);
    assert_eq!(world.act(1, place("2001a0")), Err(Refusal::NotYourTurn));
    let refusal = world.act(0, place("0505a0")).unwrap_err();
    assert_eq!(explain(&refusal).0, "start-square");
    assert!(explain(&refusal).1.to_string().contains("(1,1)"));
    assert!(world.players().all(|machine| world.game(machine).lines().is_empty()));
    assert_eq!(world.act(0, place("0101a0")), Ok(()));
    assert!(world.players().all(|it| world.game(it).lines()[0].to_string() == "001 01 0101a0"));
}

#[test]
fn a_move_made_on_an_old_position_is_refused_aloud() {
    let mut world = World::playing(Setup::of(Variant::Classic), 1);
    world.break_link(1, Break::Silent);
    world.make_moves(1);
    // Legal, and by the time that it arrives it is this player's turn. But they had not seen that.
    assert_eq!(world.act(1, place("2001a0")), Err(Refusal::Stale));
    assert_eq!(world.game(1).lines().len(), 1);
}

#[test]
fn nobody_acts_for_another_player_or_for_the_host() {
    let mut world = World::playing(Setup::of(Variant::Classic), 1);
    world.make_moves(2);
    world.visit(4, 0, Visit { watch: true, ..Visit::default() });
    assert_eq!(world.act(2, Action::Resign(Player(1))), Err(Refusal::NotYourSeat));
    assert_eq!(world.act(2, Action::Takeback(Player(1))), Err(Refusal::NotYourSeat));
    assert_eq!(world.act(2, Action::Remove(Player(1))), Err(Refusal::OwnerOnly));
    assert_eq!(world.act(2, Action::Close), Err(Refusal::OwnerOnly));
    assert_eq!(world.act(0, Action::Remove(Player(200))), Err(Refusal::NoSuchPlayer));
    assert_eq!(world.act(4, Action::Pause), Err(Refusal::NotSeated));
    assert_eq!(world.act(4, Action::Sit), Err(Refusal::Full));
    assert_eq!(world.game(4).lines().len(), 2);
}

#[test]
fn a_place_in_the_lobby_frees_up_and_the_order_stays_that_of_joining() {
    let mut world = lobby(Variant::Classic, 3);
    world.crash_client(1, Break::Reset);
    world.settle();
    world.visit(3, 0, Visit::default());
    use Colour::*;
    assert_eq!(seating(&world), [("P0", Blue), ("P2", Yellow), ("P3", Red), ("", Green)]);
    assert_eq!(world.act(0, Action::Start), Err(Refusal::SeatsEmpty));
    assert_eq!(world.act(0, Action::AddComputer(Level(0))), Err(Refusal::Unsupported));
    assert_eq!(world.act(0, Action::AddComputer(Level(1))), Ok(()));
    assert_eq!(world.act(2, Action::Start), Err(Refusal::OwnerOnly));
    assert_eq!(world.act(0, Action::Start), Ok(()));
}

#[test]
fn a_chosen_colour_beats_a_dealt_one_and_names_are_made_distinct() {
    let mut world = lobby(Variant::Three, 1);
    let wish = |name| Visit { name: Some(name), colour: Some(Colour::Blue), ..Visit::default() };
    world.visit(1, 0, wish("ｐ０"));
    world.visit(2, 0, wish("P0"));
    use Colour::*;
    assert_eq!(seating(&world), [("P0", Yellow), ("ｐ０ 2", Blue), ("P0 3", Red)]);
    assert_eq!(world.news(2), ["news-name-taken", "news-colour-taken"]);
    assert_eq!(world.act(0, Action::ChooseColour(Player(0), Blue)), Err(Refusal::ColourTaken));
}

#[test]
fn people_at_one_machine_share_a_connection() {
    let mut world = lobby(Variant::Duo, 1);
    assert_eq!(world.act(0, Action::AddLocal(Name::clean("Bo"))), Ok(()));
    assert_eq!(world.act(0, Action::Start), Ok(()));
    world.make_moves(3);
    assert_eq!(world.act(0, Action::Takeback(Player(1))), Ok(()));
    assert_eq!(world.game(0).lines().len(), 1);
}

#[test]
fn a_takeback_needs_everyone_and_stays_in_the_record() {
    let mut world = World::playing(Setup::of(Variant::Three), 1);
    assert_eq!(world.act(0, Action::Takeback(Player(0))), Err(Refusal::NothingToTakeBack));
    world.make_moves(3);
    let withdrawn = world.game(0).lines()[1].to_string();
    for last_answer in [false, true] {
        assert_eq!(world.act(1, Action::Takeback(Player(1))), Ok(()));
        assert_eq!(world.act(1, Action::AnswerTakeback(true)), Err(Refusal::NothingToAnswer));
        assert_eq!(world.act(0, Action::AnswerTakeback(true)), Ok(()));
        assert_eq!(world.game(0).lines().len(), 3);
        assert_eq!(world.act(2, Action::AnswerTakeback(last_answer)), Ok(()));
    }
    assert!(world.players().all(|machine| world.game(machine).lines().len() == 1));
    world.play_out(&[0, 1, 2]);
    world.check_records(&[0, 1, 2]);
    assert!(record_on(&world, 2).contains(&format!("Variation: 002\n{withdrawn}\n")));
}

#[test]
fn a_paused_game_takes_no_move() {
    let mut world = World::playing(Setup::of(Variant::Duo), 1);
    assert_eq!(world.act(1, Action::Pause), Ok(()));
    assert_eq!(world.act(0, place("0505a0")), Err(Refusal::Paused));
    assert_eq!(world.act(0, Action::Resume), Ok(()));
    assert_eq!(world.act(0, place("0505a0")), Ok(()));
}

#[test]
fn a_dropped_player_keeps_their_seat_against_anyone_with_their_name() {
    let mut world = World::playing(Setup::of(Variant::Duo), 1);
    world.crash_client(1, Break::Silent);
    world.run_for(seconds(7));
    assert!(world.news(0).contains(&"news-away"));
    world.visit(2, 0, Visit { name: Some("P1"), ..Visit::default() });
    assert_eq!(world.model(2).ending, Some(Ending::NotAdmitted(Refusal::Full)));
    world.visit(1, 0, Visit::default());
    assert!(world.table(1).players[1].mine && world.table(0).players[1].present);
}

#[test]
fn an_absent_players_seat_goes_to_a_newcomer_and_back() {
    let mut world = World::playing(Setup::of(Variant::Duo), 1);
    let open = Action::Substitute(Player(1), Substitute::Newcomer);
    assert_eq!(world.act(0, open.clone()), Err(Refusal::PlayerPresent));
    world.crash_client(1, Break::Reset);
    world.make_moves(1);
    assert_eq!(world.act(0, open), Ok(()));
    world.visit(2, 0, Visit::default());
    world.make_moves(2);
    world.visit(1, 0, Visit::default());
    assert_eq!(world.act(1, place("0101a0")), Err(Refusal::NotYourTurn));
    assert_eq!(world.act(0, Action::GiveBack(Player(1))), Ok(()));
    assert!(world.table(2).is_spectator() && world.table(1).is_my_turn());
    world.play_out(&[0, 1]);
    let record = record_on(&world, 1);
    assert!(record.contains("Stand-in 02: 002 P2\nStand-in 02: 004 P1\n"), "{record}");
}

#[test]
fn a_seat_taken_back_in_mid_turn_gets_exactly_one_move() {
    for seed in 0..20 {
        let mut world = World::playing(Setup::of(Variant::Duo), seed);
        world.crash_client(1, Break::Reset);
        world.make_moves(1);
        world.command(
            0,
            Command::Act(Action::Substitute(Player(1), Substitute::Computer(Level(1)))),
        );
        world.run_for(std::time::Duration::from_millis(10 * seed));
        assert_eq!(world.act(0, Action::GiveBack(Player(1))), Ok(()));
        world.run_for(seconds(1));
        world.visit(1, 0, Visit::default());
        if world.table(1).is_my_turn() {
            world.make_moves(1);
        }
        world.run_for(seconds(2));
        assert_eq!(world.game(0).lines().len(), 2, "seed {seed}");
    }
}

#[test]
fn players_at_a_table_that_nobody_runs_can_replace_one_who_is_long_gone() {
    let mut world = World::playing(Setup { unattended: true, ..Setup::of(Variant::Duo) }, 1);
    world.crash_client(1, Break::Reset);
    world.settle();
    let replace = Action::Substitute(Player(0), Substitute::Computer(Level(1)));
    assert_eq!(world.act(2, replace.clone()), Err(Refusal::OwnerOnly));
    world.run_for(seconds(20));
    assert_eq!(world.act(2, replace), Ok(()));
    assert_eq!(world.table(2).players[0].occupant, Occupant::Computer(Level(1)));
}

#[test]
fn those_who_are_out_rank_last_and_the_last_but_one_ends_the_game() {
    let mut world = World::playing(Setup::of(Variant::Three), 1);
    world.make_moves(2);
    assert_eq!(world.act(0, Action::Remove(Player(2))), Ok(()));
    assert_eq!(world.model(2).ending, Some(Ending::Dismissed(Farewell::Removed)));
    assert_eq!(world.act(0, Action::Resign(Player(0))), Ok(()));
    let text = record_on(&world, 1);
    assert!(
        text.contains("Out 03: forfeit 003\n") && text.contains("Out 01: resigned 004\n"),
        "{text}"
    );
    let standings = record::read(text.as_bytes()).unwrap().record.game().position().standings();
    assert_eq!(standings.iter().map(|it| it.rank).collect::<Vec<_>>(), [2, 1, 3]);
}

#[test]
fn a_rematch_rotates_the_first_move_and_keeps_the_colours() {
    let mut world = World::playing(Setup::of(Variant::Two), 1);
    let colours = world.table(0).seat_colours();
    assert_eq!(world.act(1, Action::Resign(Player(1))), Ok(()));
    for machine in [0, 1] {
        assert!(world.table(machine).asks_rematch());
        assert_eq!(world.act(machine, Action::AnswerRematch(true)), Ok(()));
    }
    assert!(world.table(1).is_my_turn() && world.model(1).record.is_none());
    assert_eq!(world.table(0).seat_colours(), [1, 0, 3, 2].map(|seat| colours[seat]));
    assert_eq!(world.act(1, Action::Resign(Player(0))), Ok(()));
    world.command(1, Command::Leave);
    world.settle();
    assert_eq!(world.model(0).ending, Some(Ending::NoRematch(Some(Name::clean("P1")))));
    assert_eq!(world.machines[1].records.len(), 2);
}

#[test]
fn a_player_who_missed_the_end_can_still_fetch_the_record() {
    let mut world = World::playing(Setup { unattended: true, ..Setup::of(Variant::Duo) }, 1);
    world.machines[2].unplugged = true;
    assert_eq!(world.act(1, Action::Resign(Player(0))), Ok(()));
    world.run_for(seconds(600));
    assert!(matches!(world.model(2).link, Link::Lost(_)));
    assert!(!world.machines[0].host.as_ref().unwrap().core.is_needed());
    world.machines[2].unplugged = false;
    world.play_out(&[2]);
    assert!(matches!(world.table(2).phase, Phase::Over { .. }));
    world.check_records(&[0, 1, 2]);
}

#[test]
fn a_player_who_missed_the_end_and_the_start_of_a_rematch_gets_both_records() {
    let mut world = World::playing(Setup::of(Variant::Duo), 1);
    world.crash_client(1, Break::Reset);
    world.settle();
    let stand_in = Action::Substitute(Player(1), Substitute::Computer(Level(1)));
    for action in [stand_in, Action::Resign(Player(0)), Action::AnswerRematch(true)] {
        assert_eq!(world.act(0, action), Ok(()));
    }
    world.visit(1, 0, Visit::default());
    world.play_out(&[0, 1]);
    assert_eq!(world.machines[1].records.len(), 2);
    world.check_records(&[0, 1]);
}

#[test]
fn computers_added_one_by_one_sit_last_and_in_order() {
    let mut world = lobby(Variant::Classic, 1);
    for _ in 0..2 {
        assert_eq!(world.act(0, Action::AddComputer(Level(1))), Ok(()));
    }
    let names: Vec<&str> = seating(&world).into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["P0", "", "Chick", "Chick 2"]);
}

#[test]
fn a_removal_is_not_made_stale_by_a_move() {
    let mut world = World::playing(Setup::of(Variant::Classic), 1);
    let first_move = world.legal_move(0);
    world.command(0, Command::Act(first_move));
    world.command(0, Command::Act(Action::Remove(Player(3))));
    world.settle();
    assert!(world.game(1).position().is_out(Player(3)));
}

#[test]
fn a_player_who_left_before_the_end_can_still_fetch_the_record() {
    let mut world = World::playing(Setup { unattended: true, ..Setup::of(Variant::Duo) }, 1);
    world.command(2, Command::Leave);
    world.settle();
    assert_eq!(world.act(1, Action::Resign(Player(0))), Ok(()));
    world.run_for(seconds(600));
    world.visit(2, 0, Visit::default());
    world.check_records(&[0, 1, 2]);
}

#[test]
fn a_takeback_lapses_unanswered_and_cannot_be_asked_of_the_absent() {
    let mut world = World::playing(Setup::of(Variant::Duo), 1);
    world.make_moves(2);
    assert_eq!(world.act(0, Action::Takeback(Player(0))), Ok(()));
    world.run_for(seconds(55));
    assert!(world.table(1).asks_takeback());
    world.run_for(seconds(10));
    assert!(world.table(0).takeback().is_none() && world.game(0).lines().len() == 2);
    world.crash_client(1, Break::Reset);
    world.settle();
    assert_eq!(world.act(0, Action::Takeback(Player(0))), Err(Refusal::PlayerAway));
}
