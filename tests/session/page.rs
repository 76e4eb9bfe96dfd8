//! What a browser is sent, and what becomes of its messages.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use yosumi::unstable::{
    client::Command,
    game::blokus::{Placement, Variant},
    i18n::Lang,
    web::play::{Page, Request, Scene},
};
use yosumi_protocol::{Action, Level, Player, Seat};

use crate::world::{Setup, Visit, World, seconds};

fn scene(world: &World, machine: usize) -> Scene<'_> {
    Scene::Seated { model: world.model(machine), record: None, invitation: None, now: world.now }
}

fn page() -> Page {
    Page::new(Lang::English, Level(1))
}

fn parts(world: &World, machine: usize) -> Value {
    page().show(&scene(world, machine)).unwrap()["parts"].take()
}

fn hear(world: &World, machine: usize, input: &Value) -> Request {
    page().hear(serde_json::from_value(input.clone()).unwrap(), &scene(world, machine))
}

fn is_refused(request: Request) -> bool {
    matches!(request, Request::Reply(reply) if reply["refused"].is_string())
}

fn cells(placement: Placement) -> Vec<u32> {
    let mut cells =
        Vec::from_iter(placement.squares().map(|it| u32::from(it.y()) * 20 + u32::from(it.x())));
    cells.sort_unstable();
    cells
}

fn on_turn(world: &World) -> usize {
    world.players().find(|&it| world.table(it).is_my_turn()).unwrap()
}

#[test]
fn a_page_is_sent_only_what_changed_and_a_spectator_no_placements() {
    let mut world = World::playing(Setup::of(Variant::Classic), 1);
    world.visit(5, 0, Visit { watch: true, ..Visit::default() });
    world.settle();
    let (player, mut page) = (on_turn(&world), page());
    assert!(page.show(&scene(&world, player)).unwrap()["parts"]["geometry"].is_object());
    world.run_for(seconds(2));
    assert_eq!((page.show(&scene(&world, player)), page.refresh_at()), (None, None));
    world.make_moves(1);
    let changed = page.show(&scene(&world, player)).unwrap()["parts"].take();
    assert!(changed["blokus"].is_object() && changed.get("geometry").is_none());
    assert_eq!(parts(&world, 5)["blokus"]["legal"], json!(vec![""; 21]));
}

#[test]
fn the_placements_sent_are_the_legal_ones_and_each_is_played_only_on_its_own_position() {
    let mut world = World::playing(Setup::of(Variant::Classic), 2);
    world.make_moves(8);
    world.settle();
    let (player, mut sent) = (on_turn(&world), BTreeSet::new());
    let shown = parts(&world, player);
    for (piece, list) in shown["blokus"]["legal"].as_array().unwrap().iter().enumerate() {
        let size = shown["geometry"]["pieces"][piece]["cells"].as_array().unwrap().len();
        let list = Vec::from_iter(list.as_str().unwrap().chars().map(|it| u32::from(it) - 0x100));
        sent.extend(list.chunks(size).map(|it| Vec::from_iter(BTreeSet::from_iter(it.to_vec()))));
    }
    let legal = world.game(player).position().placements(Seat(0));
    assert_eq!(sent, BTreeSet::from_iter(legal.iter().copied().map(cells)));

    let position = &shown["game"]["position"];
    let play =
        |cells: Vec<u32>| json!({ "do": "play", "position": position, "piece": 0, "cells": cells });
    for nonsense in [vec![], vec![400], vec![0, 0], vec![19, 20], Vec::from_iter(0..400)] {
        assert!(is_refused(hear(&world, player, &play(nonsense))));
    }
    let (input, command) = (play(cells(legal[0])), Command::place(legal[0].code()));
    assert_eq!(hear(&world, player, &input), Request::Commands(vec![command.clone()]));
    world.command(player, command);
    assert_eq!(hear(&world, player, &input), Request::Nothing, "it is on its way");
    world.settle();
    world.make_moves(3);
    assert!(is_refused(hear(&world, player, &input)));
}

#[test]
fn a_tap_on_a_stale_screen_does_not_remove_whoever_sits_there_now() {
    let mut world = World::new(Setup::of(Variant::Classic), 3);
    (0..3).for_each(|machine| world.visit(machine, 0, Visit::default()));
    world.settle();
    let offers = parts(&world, 0)["view"]["table"]["seats"][1]["offers"].take();
    let remove = offers.as_array().unwrap().iter().find(|it| it["label"] == "Remove").unwrap();
    let input = json!({ "do": "offer", "id": remove["id"] });
    let removal = Request::Commands(vec![Command::Act(Action::Remove(Player(1)))]);
    assert_eq!(hear(&world, 0, &input), removal);
    assert!(is_refused(hear(&world, 2, &input)), "a guest was never offered it");

    assert_eq!(world.act(0, Action::Swap(Player(1), Player(2))), Ok(()));
    assert!(is_refused(hear(&world, 0, &input)));
}
