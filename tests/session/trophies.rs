//! HexaFlip at a table: hidden hands, stakes, and the ways to wriggle out of them.

use yosumi::unstable::{
    client::{Command, Ending, explain_hold},
    game::{
        Game, Kit, Viewer,
        hexaflip::{Cell, HexaFlip, Move, Stage, Tile, hand_payload},
    },
};
use yosumi_protocol::{
    Action, GameKind, Hold, Level, Name, NewTable, Player, Refusal, Substitute, TableChoice,
};

use crate::world::{Break, Setup, Visit, World, seconds};

fn at_hands(setup: Setup) -> World {
    let mut world = World::playing(setup, 1);
    world.run_until("the kits", |world| {
        world.players().all(|it| world.table(it).my_choice().is_some())
    });
    world
}

fn pick_best(world: &mut World, machine: usize) {
    let me = world.table(machine).my_choice().unwrap();
    let best = world.hexaflip(machine).usual_choice(me).unwrap();
    assert_eq!(world.act(machine, Action::Choose(me, best)), Ok(()));
}

fn under_way(setup: Setup) -> World {
    let mut world = at_hands(setup);
    world.players().for_each(|machine| pick_best(&mut world, machine));
    world.make_moves(2);
    world
}

fn tile_count(world: &mut World, machine: usize) -> u32 {
    world.collection(machine).items.iter().map(|(_, count)| count).sum()
}

/// Two games differ in one tile of the second player's, which is never played.
#[test]
fn what_an_opponent_or_a_spectator_is_sent_does_not_depend_on_a_hidden_tile() {
    let frames = |left_out: usize| {
        let mut world = at_hands(Setup::for_a_trophy());
        world.visit(3, 0, Visit { watch: true, ..Visit::default() });
        pick_best(&mut world, 1);
        let mut hand = world.hexaflip(2).collection(Player(1)).unwrap().best(13);
        let strongest = hand[0];
        assert_ne!(hand[11], hand[12]);
        hand.remove(left_out);
        assert_eq!(world.act(2, Action::Choose(Player(1), hand_payload(&hand))), Ok(()));
        world.make_moves(1);
        let cell = Cell::new(world.hexaflip(2).lines()[0].played.cell.number() % 25 + 1).unwrap();
        let played = Move { cell, values: strongest.values() };
        assert_eq!(world.act(2, Action::Play(played.to_payload())), Ok(()));
        world.make_moves(1);
        [1, 2, 3].map(|machine| world.machines[machine].received.clone())
    };
    let ([opponent, owner, spectator], other) = (frames(11), frames(12));
    assert!(opponent == other[0] && spectator == other[2]);
    assert!(owner != other[1], "the comparison sees a hand where there is one");
}

#[test]
fn a_hand_must_be_owned() {
    let mut world = at_hands(Setup::for_a_trophy());
    let dearest = Tile::all().max_by_key(|tile| tile.price()).unwrap();
    let refusal = world.act(1, Action::Choose(Player(0), hand_payload(&[dearest; 13])));
    assert!(matches!(refusal, Err(Refusal::Illegal(GameKind::HEXAFLIP, _))));
    let theirs = world.hexaflip(2).usual_choice(Player(1)).unwrap();
    assert_eq!(world.act(1, Action::Choose(Player(1), theirs)), Err(Refusal::NotYourSeat));
}

#[test]
fn a_winner_who_leaves_without_choosing_gets_the_strongest_tile() {
    let mut world = under_way(Setup::for_a_trophy());
    let strongest = world.hexaflip(2).brought(Player(1)).unwrap()[0];
    assert_eq!(world.act(2, Action::Resign(Player(1))), Ok(()));
    assert_eq!(world.hexaflip(1).stage(), Stage::Trophy);
    world.command(1, Command::Leave);
    world.run_for(seconds(1));
    assert_eq!(world.hexaflip(2).trophy(), Some(strongest));
    assert!(world.news(2).contains(&"news-points"));
    assert_eq!([1, 2].map(|machine| tile_count(&mut world, machine)), [14, 13]);
    world.audit(0, &[]);
}

#[test]
fn abandoning_loses_the_trophy_and_nobody_can_hurry_that() {
    let mut world =
        under_way(Setup { unattended: false, members: vec![0, 1], ..Setup::for_a_trophy() });
    world.crash_client(1, Break::Reset);
    world.run_for(seconds(60));
    let (absent, left) = world.table(0).absentee(world.now).unwrap();
    assert!(absent.player == Player(1) && (59..=61).contains(&left.as_secs()), "{left:?}");
    let stand_in = Action::Substitute(Player(1), Substitute::Computer(Level(1)));
    for action in [Action::Remove(Player(1)), stand_in, Action::Close] {
        assert_eq!(world.act(0, action), Err(Refusal::ForTrophy));
    }
    world.run_for(seconds(61));
    assert_eq!(world.hexaflip(0).stage(), Stage::Trophy);
    world.play_out(&[0]);
    world.run_for(seconds(1));
    assert_eq!(tile_count(&mut world, 0), 14);
}

#[test]
fn a_game_for_a_trophy_waits_for_the_database_and_a_friendly_one_does_not() {
    for friendly in [false, true] {
        let mut setup = Setup::for_a_trophy();
        setup.options.friendly = friendly;
        setup.options.starts_when_full = false;
        let mut world = World::playing(setup, 1);
        world.run_for(seconds(1));
        world.club().is_down = true;
        assert_eq!(world.act(1, Action::Start), Ok(()));
        world.run_for(seconds(30));
        assert_eq!(world.table(1).hold, (!friendly).then_some(Hold::Club));
        world.club().is_down = false;
        world.run_for(seconds(3));
        assert_eq!(
            (world.hexaflip(1).stage(), world.hexaflip(1).has_stakes()),
            (Stage::Hands, !friendly)
        );
    }
}

#[test]
fn one_collection_is_not_staked_at_two_tables() {
    let mut world = under_way(Setup { members: vec![1, 2, 3], ..Setup::for_a_trophy() });
    let second = Visit { table: TableChoice::Named(Name::clean("second")), ..Visit::default() };
    world.visit(3, 0, second.clone());
    world.visit(4, 0, Visit { signed_in_as: Some(1), ..second });
    world.run_for(seconds(5));
    assert_eq!(world.table(3).hold, Some(Hold::Staked(Player(1))));
    let players = &world.table(3).players;
    let why = explain_hold(&Hold::Staked(Player(1)), players).to_string();
    assert!(why.contains(&format!("release \"{}\"", players[1].name)), "{why}");
    world.play_out(&[1, 2]);
    world.run_for(seconds(3));
    assert!(world.hexaflip(3).has_stakes() && world.table(3).hold.is_none());
}

#[test]
fn a_game_with_hidden_hands_survives_a_restart_but_cannot_move() {
    let mut world = under_way(Setup::for_a_trophy());
    let before = world.hexaflip(1).clone();
    world.crash_host(0, Break::Reset);
    world.run_for(seconds(200));
    assert!(!world.model(1).can_take_over());
    world.resume_host(0);
    world.run_for(seconds(5));
    assert_eq!(world.hexaflip(1), &before);
    world.play_out(&[1, 2]);
    world.run_for(seconds(1));
    world.audit(0, &[]);
}

#[test]
fn a_visitor_cannot_open_a_table_with_hands_or_stakes_of_their_own() {
    let mut game = HexaFlip::new();
    game.equip(vec![Kit::Lent; 2], true);
    let table = NewTable {
        kind: GameKind::HEXAFLIP,
        view: game.view(Viewer::Journal),
        options: Default::default(),
        computers: Vec::new(),
        password: None,
        colour: None,
    };
    let mut world = World::new(Setup { is_club: true, ..Setup::for_a_trophy() }, 1);
    world.visit(1, 0, Visit { opens: Some(table), ..Visit::default() });
    assert_eq!(world.model(1).ending, Some(Ending::NotAdmitted(Refusal::Unsupported)));
}
