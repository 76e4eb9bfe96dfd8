//! Trigon and set-ups on a tournament's pages.

use yosumi::unstable::{
    client::Shown,
    game::blokus::{Change, Move, Rules, Variant},
    tournament::Setup,
};
use yosumi_protocol::Seat;

use crate::{
    browser::{Browser, LAPTOP},
    scene::{FIRST, Scene, blokus, names},
    served::{Served, between},
};

fn trigon(players: usize) -> Scene {
    let rules = Rules { variant: Variant::Trigon, ..Rules::default() };
    let mut scene = Scene::started(Setup::for_rules(7, rules), &names(players));
    scene.in_play().into_iter().for_each(|fixture| scene.play(fixture, 30));
    scene
}

/// How many triangles the shapes that are filled with a pattern have room for.
fn triangles(page: &str, pattern: &str) -> f64 {
    let fill = format!("\" fill=\"url(#{pattern}-triangles)");
    let paths = page.split("<path d=\"").filter_map(|rest| Some(rest.split_once(&fill)?.0));
    let area = |shape: &str| {
        let numbers: Vec<f64> = shape.split(' ').map(|it| it.parse().unwrap()).collect();
        let sides = numbers.chunks(2).zip(numbers.chunks(2).cycle().skip(1));
        sides.map(|(from, to)| from[0] * to[1] - to[0] * from[1]).sum::<f64>() / 2.0
    };
    let shapes = paths.filter(|it| !it.contains('"')).flat_map(|it| it.split('M').skip(1));
    (shapes.map(area).sum::<f64>() / (3f64.sqrt() / 4.0)).round()
}

#[test]
fn a_trigon_board_is_drawn_with_as_many_triangles_as_it_has() {
    let scene = trigon(4);
    let Shown::Blokus(game) = &scene.games[&FIRST] else { unreachable!() };
    let page = Served::new(&scene).text("table-1-1");
    assert_eq!(triangles(&page, "grid"), 486.0);
    for (seat, colour) in (0..).map(Seat).zip(["blue", "yellow", "red", "green"]) {
        assert_eq!(triangles(&page, colour), f64::from(game.position().covered_by(seat).count()));
    }
}

#[test]
fn a_replay_shows_a_piece_until_a_set_up_takes_it_off() {
    let mut scene = Scene::started(blokus(), &names(4));
    scene.play(FIRST, 1);
    let Some(Shown::Blokus(game)) = scene.games.get_mut(&FIRST) else { unreachable!() };
    let piece = game.position().placed(Seat(0))[0];
    for change in [Change::Take(piece), Change::Put(piece), Change::Turn] {
        assert!(game.make(Move::SetUp(Seat(0), change)));
    }
    let page = Served::new(&scene).text("table-1-1");
    let layers = between(&page, "data-from=", "</g>");
    let pieces = layers.iter().filter_map(|it| Some(it.split_once("><path class=\"pieces\"")?.0));
    assert_eq!(pieces.collect::<Vec<_>>(), ["\"1\" data-until=\"2\"", "\"3\""]);
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn trigon_is_replayed_in_a_browser() {
    let (served, browser) = (Served::new(&trigon(11)), Browser::new(LAPTOP));
    browser.open(&served.url(""));
    browser.shoot("trigon-round");
    browser.open(&served.url("table-1-1"));
    browser.shoot("trigon-replay");
    let pieces = || browser.read("all('.stage [data-from] [fill$=\"-triangles)\"]').length");
    assert_eq!(pieces(), 30);
    browser.click("[data-key=ArrowLeft]");
    assert_eq!(pieces(), 29);
    browser.assert_no_errors();
}
