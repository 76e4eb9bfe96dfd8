//! A failing disk, a damaged journal, and a game that changes hands.

use yosumi::unstable::{
    client::{Answer, Command, Ending, Event, Link, Question, Target, Trouble},
    game::blokus::Variant,
    keys::{Checkpoint, Identity},
    store::TicketFile,
};
use yosumi_protocol::{Action, Hold, Level, Player, Refusal, Revision, Substitute};

use crate::world::{Break, Setup, Visit, World, address_of, seconds};

/// A table that a person runs.
pub fn classic(moves: usize) -> World {
    let mut setup = Setup::of(Variant::Classic);
    setup.options.starts_when_full = false;
    let mut world = World::playing(setup, 1);
    assert_eq!(world.act(0, Action::Start), Ok(()));
    world.make_moves(moves);
    world
}

pub fn lose_host(world: &mut World) {
    world.crash_host(0, Break::Silent);
    world.run_for(seconds(8));
}

pub fn hand_to(world: &mut World, heir: usize) {
    assert!(world.model(heir).can_take_over());
    world.take_over(heir);
    world.announce(heir);
    world.run_for(seconds(8));
}

pub fn computer_for(player: u8) -> Action {
    Action::Substitute(Player(player), Substitute::Computer(Level(1)))
}

#[test]
fn a_full_disk_pauses_the_table_and_loses_no_move() {
    let mut world = classic(1);
    world.machines[0].disk.is_full = true;
    let action = world.legal_move(1);
    world.command(1, Command::Act(action));
    world.run_for(seconds(30));
    for machine in world.players() {
        assert!(matches!(world.table(machine).hold, Some(Hold::Disk(_))));
        assert_eq!(world.game(machine).lines().len(), 1);
    }
    assert!(!world.events(1).contains(&Event::Accepted));
    assert_eq!(world.act(2, Action::Pause), Err(Refusal::DiskTrouble));
    world.machines[0].disk.is_full = false;
    world.run_for(seconds(2));
    assert!(world.events(1).contains(&Event::Accepted));
    assert!(
        world
            .players()
            .all(|it| world.game(it).lines().len() == 2 && world.table(it).hold.is_none())
    );
}

#[test]
fn players_bring_back_the_moves_that_a_damaged_journal_lost() {
    let mut world = classic(2);
    let sound = world.machines[0].disk.journal.len();
    world.make_moves(5);
    world.crash_host(0, Break::Reset);
    world.machines[0].disk.journal[sound + 40] ^= 1;
    world.resume_host(0);
    world.visit(0, 0, Visit::default());
    world.run_for(seconds(5));
    assert!(
        world
            .players()
            .all(|it| world.game(it).lines().len() == 7 && world.table(it).hold.is_none())
    );
    world.play_out(&[0, 1, 2, 3]);
    world.check_records(&[0, 1, 2, 3]);
}

#[test]
fn the_newest_revision_wins_though_it_is_shorter_and_another_holds_it() {
    let mut world = classic(6);
    world.machines[3].unplugged = true;
    world.run_for(seconds(8));
    assert_eq!(world.act(0, computer_for(3)), Ok(()));
    assert_eq!(world.act(0, Action::Takeback(Player(0))), Ok(()));
    for machine in [1, 2] {
        assert_eq!(world.act(machine, Action::AnswerTakeback(true)), Ok(()));
    }
    lose_host(&mut world);
    assert_eq!([1, 3].map(|machine| world.game(machine).lines().len()), [4, 6]);
    world.machines[3].unplugged = false;
    hand_to(&mut world, 3);
    for machine in [1, 2, 3] {
        assert_eq!(world.model(machine).link, Link::Up);
        assert_eq!(world.game(machine).lines().len(), 4);
    }
    assert!(world.table(3).is_owner && !world.table(1).is_owner);
    assert_eq!(world.act(3, computer_for(0)), Ok(()));
    world.play_out(&[1, 2, 3]);
    world.check_records(&[1, 2, 3]);
}

#[test]
fn a_new_host_waits_for_every_player_unless_told_to_go_on() {
    let mut world = classic(1);
    lose_host(&mut world);
    world.machines[3].unplugged = true;
    hand_to(&mut world, 1);
    world.run_for(seconds(300));
    assert_eq!(world.table(2).hold, Some(Hold::Gathering));
    let action = world.legal_move(1);
    assert_eq!(world.act(1, action), Err(Refusal::OnHold));
    assert_eq!(world.act(2, Action::Start), Err(Refusal::OwnerOnly));
    assert_eq!(world.act(1, Action::Start), Ok(()));
    world.make_moves(2);
}

#[test]
fn a_player_cannot_pass_off_a_state_as_the_old_hosts() {
    let mut world = classic(2);
    lose_host(&mut world);
    world.crash_client(2, Break::Reset);
    let key = world.machines[2].ticket.as_ref().unwrap().identity.public();
    let (mut file, mut ticket) = TicketFile::claim(&world.machines[2].data, key).unwrap();
    let mut state = ticket.checkpoint.take().unwrap().state().clone();
    (state.revision, state.moved_at) = (Revision(1000), Revision(1000));
    state.players[2].time_left_ms = 1;
    ticket.checkpoint = Some(Checkpoint::sign(state, &Identity::from_secret([7; 32])));
    file.save(&ticket).unwrap();
    drop(file);
    hand_to(&mut world, 1);
    world.visit(2, 1, Visit::default());
    assert_eq!(world.model(2).question, Some(Question::SecondVersion));
    let held = world.machines[1].ticket.as_ref().unwrap().checkpoint.as_ref().unwrap();
    assert!(held.state().revision < Revision(1000));
}

#[test]
fn a_stranger_at_the_hosts_address_gets_no_player() {
    let mut world = classic(2);
    lose_host(&mut world);
    world.machines[0].identity = Identity::from_secret([9; 32]);
    world.open_host(0);
    world.run_for(seconds(10));
    assert_eq!(world.model(1).link, Link::Lost(Trouble::GameNotThere));
    assert_eq!(world.news(1).iter().filter(|&&key| key == "trouble-game-not-there").count(), 1);
    assert_eq!(world.game(1).lines().len(), 2);
}

/// The hosting player, cut off, has made a move that nobody else saw. The others went on without.
fn split_game() -> World {
    let mut world = classic(4);
    world.machines[0].unplugged = true;
    world.make_moves(1);
    world.run_for(seconds(8));
    hand_to(&mut world, 1);
    assert_eq!(world.act(1, computer_for(0)), Ok(()));
    world.make_moves(1);
    world.machines[0].unplugged = false;
    world
}

#[test]
fn the_old_hosts_player_is_told_of_the_new_host_and_asked_before_changing_version() {
    let mut world = split_game();
    let own_version = world.machines[0].records.values().next().unwrap().clone();
    world.announce(0);
    world.announce(1);
    world.run_for(seconds(10));
    assert!([2, 3].iter().all(|&it| world.model(it).host == Target::Remote(address_of(1))));
    assert_eq!(
        (&world.model(0).host, &world.model(0).rival),
        (&Target::Local, &Some(address_of(1)))
    );

    world.command(0, Command::Follow(address_of(1)));
    world.run_for(seconds(2));
    assert_eq!(world.model(0).question, Some(Question::SecondVersion));
    assert_eq!(world.game(0).lines().len(), 5);
    world.machines[0].witness.forget();
    world.command(0, Command::Answer(Answer::Yes));
    world.await_admission(0);
    assert_eq!(world.game(0), world.game(1));
    assert!(world.table(0).players[0].lent);
    assert!(world.machines[0].records.values().any(|record| *record == own_version));
}

#[test]
fn a_player_who_returns_to_the_old_host_is_asked_and_the_old_table_stops() {
    let mut world = split_game();
    world.crash_client(2, Break::Reset);
    world.visit(2, 0, Visit::default());
    assert_eq!(world.model(2).question, Some(Question::SecondVersion));
    assert_eq!(world.table(0).hold, Some(Hold::Superseded));
    world.command(2, Command::Answer(Answer::No));
    assert_eq!(world.model(2).ending, Some(Ending::Declined(Question::SecondVersion)));
    world.visit(2, 1, Visit::default());
    assert_eq!(world.game(2), world.game(1));

    world.crash_host(0, Break::Reset);
    world.resume_host(0);
    world.visit(0, 0, Visit::default());
    assert_eq!(world.table(0).hold, Some(Hold::Superseded));
}

#[test]
fn a_game_survives_the_loss_of_two_hosts() {
    let mut world = classic(5);
    lose_host(&mut world);
    hand_to(&mut world, 1);
    assert_eq!(world.act(1, computer_for(0)), Ok(()));
    world.make_moves(3);
    world.crash_host(1, Break::Silent);
    world.run_for(seconds(8));
    hand_to(&mut world, 2);
    // The first host's player has a stand-in, and so is waited for only a little.
    world.run_until("the go-ahead", |world| world.table(2).hold.is_none());
    assert_eq!(world.act(2, computer_for(1)), Ok(()));
    world.play_out(&[2, 3]);
    world.check_records(&[2, 3]);
}

#[test]
fn a_host_that_was_abandoned_is_no_rival_to_the_table_that_plays_on() {
    let mut world = classic(4);
    lose_host(&mut world);
    world.take_over(1);
    world.take_over(2);
    world.command(3, Command::Follow(address_of(2)));
    world.run_for(seconds(2));
    world.announce(1);
    world.announce(2);
    assert_eq!(
        [1, 2, 3].map(|it| world.model(it).rival.clone()),
        [Some(address_of(2)), None, None]
    );

    world.command(1, Command::Follow(address_of(2)));
    world.run_for(seconds(2));
    assert_eq!(world.act(2, computer_for(0)), Ok(()));
    world.announce(1);
    world.make_moves(3);
    assert!([1, 2, 3].iter().all(|&it| world.model(it).rival.is_none()));
    assert!([2, 3].iter().all(|&it| !world.news(it).contains(&"news-rival")));
}

#[test]
fn an_old_host_that_hears_no_announcement_is_told_that_the_game_may_have_moved() {
    let mut world = classic(4);
    assert_eq!(world.model(0).may_have_moved(), None);
    lose_host(&mut world);
    hand_to(&mut world, 1);
    world.resume_host(0);
    world.visit(0, 0, Visit::default());
    assert_eq!(world.table(0).hold, Some(Hold::Gathering));
    assert!(world.model(0).may_have_moved().is_some());
    world.command(0, Command::Follow(address_of(1)));
    world.run_for(seconds(2));
    assert_eq!(
        (world.model(0).reached(), world.model(0).may_have_moved()),
        (Some(&address_of(1)), None)
    );
}

#[test]
fn a_password_that_was_added_on_resuming_outlasts_a_take_over() {
    let mut world = classic(2);
    world.crash_host(0, Break::Reset);
    world.setup.password = Some("sesame");
    world.resume_host(0);
    world.visit(0, 0, Visit::default());
    world.run_for(seconds(5));
    lose_host(&mut world);
    world.crash_client(1, Break::Reset);
    world.host_from(1, &world.machines[1].record_path());
    world.visit(5, 1, Visit { watch: true, ..Visit::default() });
    assert_eq!(world.model(5).question, Some(Question::Password { after_wrong_one: false }));
    world.visit(6, 1, Visit { watch: true, password: Some("sesame"), ..Visit::default() });
    assert_eq!(world.game(6).lines().len(), 2);
}
