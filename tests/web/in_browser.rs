//! The pages in a real browser. These need Chromium and its driver.

use std::collections::BTreeSet;

use tempfile::TempDir;
use yosumi::unstable::{
    client::Shown,
    game::hexaflip::PLAYERS,
    tournament::{Command, Setup},
};
use yosumi_protocol::{Label, Name, TimeControl};

use crate::{
    browser::{ARROW_LEFT, ARROW_RIGHT, Browser, LAPTOP, PHONE, PROJECTOR},
    export::export,
    host,
    scene::{FIRST, Scene, blokus, hexaflip, hostile_names, names, real_boards},
    served::Served,
    support::{Machine, move_lines},
};

pub const FITS_ACROSS: &str = "document.documentElement.scrollWidth <= innerWidth";

pub fn on_the_clock(mut setup: Setup) -> Setup {
    setup.options.clock = Some(TimeControl { initial_ms: 600_000, increment_ms: 0 });
    setup
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_page_follows_the_room_and_keeps_its_place() {
    let mut scene = Scene::started(on_the_clock(blokus()), &names(60));
    let (served, browser) = (Served::new(&scene), Browser::new(PHONE));
    browser.open(&served.url(""));
    browser.wait_until("/^9:[0-5][0-9]$/.test(all('.turn .clock')[0].textContent)");
    browser.read("scrollTo(0, 900)");
    scene.play(FIRST, 1);
    served.show(&scene);
    browser.wait_until("all('.latest').length === 1");
    assert_eq!(browser.texts(".turn .name")[0], scene.players(FIRST)[1]);
    assert_eq!(browser.read("scrollY"), 900);

    browser.click(".menu a[href^=seats]");
    browser.type_into("#find", "ＣＨＬＯＥ a");
    assert_eq!(browser.texts(".name"), ["Chloé Adler"]);
    scene.order(Command::Add(["Chloe Abe", "Abe"].map(Name::clean).into()));
    served.show(&scene);
    browser.wait_until("all('.name').length === 2");
    assert_eq!(browser.read("document.activeElement.value"), "ＣＨＬＯＥ a");
    browser.type_into("#find", "zz");
    assert_eq!(browser.texts("#unfound").len(), 1);
    browser.assert_no_errors();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_replay_steps_by_buttons_keys_and_slider_while_the_game_goes_on() {
    let mut scene = Scene::started(blokus(), &names(4));
    scene.play(FIRST, 10);
    let (served, browser) = (Served::new(&scene), Browser::new(LAPTOP));
    let pieces = || browser.read("all('.pieces').length");
    browser.open(&served.url("table-1-1"));
    assert_eq!(pieces(), 10);
    browser.click("[data-key=Home]");
    assert_eq!(pieces(), 0);
    browser.click("[data-key=ArrowRight]");
    browser.type_into("body", &[ARROW_RIGHT, ARROW_RIGHT, ARROW_LEFT].concat());
    assert_eq!(pieces(), 2);
    assert_eq!(browser.texts(".score"), ["-84", "-84", "-89", "-89"]);
    browser.click("#ply");
    assert_eq!(pieces(), 5);

    scene.play(FIRST, 2);
    served.show(&scene);
    browser.wait_until("all('#count')[0].textContent === '5 / 12'");
    assert_eq!(pieces(), 5);
    browser.click("[data-key=End]");
    assert_eq!(browser.texts(".score"), ["-74"; 4]);
    let moves = move_lines(&scene.finish(FIRST)).len();
    served.show(&scene);
    browser.wait_until(&format!("all('#count')[0].textContent === '{moves} / {moves}'"));

    let mut scene = Scene::started(hexaflip(), &names(2));
    scene.play(FIRST, 25);
    browser.assert_no_errors();
    let served = Served::new(&scene);
    browser.open(&served.url("table-1-1"));
    let Shown::HexaFlip(game) = &scene.games[&FIRST] else { panic!("another game") };
    assert!(game.lines().iter().any(|line| !line.flipped.is_empty()));
    for moves in (0..=25).rev() {
        let owned = PLAYERS.map(|player| game.after(moves).board().owned_by(player));
        let drawn = "['blue', 'yellow'].map((it) => all(`[href='#tile-${it}']`).length)";
        assert_eq!(browser.read(drawn), serde_json::json!(owned), "after {moves}");
        browser.type_into("body", ARROW_LEFT);
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn hostile_names_stay_text_live_and_in_the_export() {
    let (hostile, mut setup) = (hostile_names(), blokus());
    setup.options.event = Label::clean(&hostile.concat());
    let mut scene = Scene::new(setup, &[]);
    let (served, browser) = (Served::new(&scene), Browser::new(PHONE));
    let title = scene.event.setup().options.event.to_string();
    let check = |page: &str, expected: &[String]| {
        let shown = BTreeSet::from_iter(browser.texts(".name"));
        assert_eq!(shown, BTreeSet::from_iter(expected.iter().cloned()), "{page}");
        assert_eq!(browser.read("document.querySelectorAll('body :is(script, img, b)').length"), 0);
        assert!(browser.read("document.title").as_str().unwrap().ends_with(&title), "{page}");
        assert_eq!(browser.read(FITS_ACROSS), true, "{page}");
        browser.assert_no_errors();
    };
    browser.open(&served.url(""));
    scene.order(Command::Add(hostile.iter().map(|name| Name::clean(name)).collect()));
    served.show(&scene);
    browser.wait_until("all('.name').length > 0");
    check("as they arrive", &hostile);

    scene.start();
    scene.finish_round();
    scene.rule(FIRST, &[1, 1, 1, 1], &hostile.concat());
    served.show(&scene);
    browser.wait_until("all('.card').length > 0");
    let folder = TempDir::new().unwrap();
    export(&scene, folder.path()).unwrap();
    let exported = format!("file://{}/", folder.path().display());
    for (kind, site) in [("live", served.url("")), ("export", exported)] {
        for (page, expected) in [
            ("index", &hostile[..]),
            ("seats", &hostile),
            ("standings", &hostile),
            ("log", &[]),
            ("table-1-1", &scene.players(FIRST)),
        ] {
            browser.open(&format!("{site}{page}.en.html"));
            check(page, expected);
            browser.shoot(&format!("hostile-{kind}-{page}"));
        }
        browser.click("[data-ply='3']");
        assert_eq!(browser.read("all('.pieces').length"), 3);
    }
    browser.resize(PROJECTOR);
    browser.open(&served.url("projector"));
    check("projector", &hostile);
    browser.shoot("hostile-projector");
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_page_says_when_the_host_is_lost_and_catches_up_when_it_is_back() {
    let (machine, browser) = (Machine::new(), Browser::new(PHONE));
    let (mut host, _, page) = host::run(&machine, &[]);
    browser.open(&page);
    assert_eq!(browser.texts("#lost").len(), 0);
    host.kill();
    browser.wait_until("all('#lost').length === 1");
    browser.shoot("lost");

    let _host = machine.start(&["tournament", "run", "--resume"]);
    browser.wait_until("all('#lost').length === 0");
    assert_eq!(machine.run(&["tournament", "add", "Aki"]).status, Some(0));
    browser.wait_until("all('.name')[0]?.textContent === 'Aki'");
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn the_move_list_follows_a_live_game_until_someone_looks_back() {
    let mut scene = Scene::started(blokus(), &names(4));
    scene.play(FIRST, 2);
    let (served, browser) = (Served::new(&scene), Browser::new(PHONE));
    browser.open(&served.url("table-1-1"));
    scene.play(FIRST, 40);
    served.show(&scene);
    browser.wait_until("all('#count')[0].textContent === '42 / 42'");
    let is_at_the_end = "all('.moves').every((it) => \
        it.scrollTop > 0 && it.scrollTop + it.clientHeight >= it.scrollHeight - 1)";
    assert_eq!(browser.read(is_at_the_end), true);
    browser.click("[data-key=Home]");
    scene.play(FIRST, 2);
    served.show(&scene);
    browser.wait_until("all('#count')[0].textContent === '0 / 44'");
    assert_eq!(browser.read("all('.moves')[0].scrollTop"), 0);
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn right_to_left_names_keep_their_places_in_a_result_line() {
    let mut scene =
        Scene::started(blokus(), &["דנה כהן", "سارة علي", "יואב לוי", "عمر حسن"].map(String::from));
    scene.rule(FIRST, &[1, 2, 3, 4], "");
    let (served, browser) = (Served::new(&scene), Browser::new(LAPTOP));
    for lang in ["en", "ja"] {
        browser.open(&served.url(&format!("log.{lang}.html")));
        browser.shoot(&format!("right-to-left-{lang}"));
        let starts = browser.read(
            "[...all('.log span')[0].childNodes].map((node) => {
                const range = new Range();
                range.selectNodeContents(node);
                return range.getBoundingClientRect().left;
            })",
        );
        let starts: Vec<f64> = serde_json::from_value(starts).unwrap();
        assert!(starts.len() >= 8 && starts.is_sorted(), "{starts:?}");
        assert_eq!(browser.texts(".log bdi")[..4], scene.players(FIRST));
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn the_rounds_timer_counts_down_stops_for_a_pause_and_runs_over() {
    let mut scene = Scene::new(real_boards(), &names(13));
    scene.order_ago(Command::Start, 50 * 60);
    scene.order_ago(Command::Pause, 20 * 60);
    let (served, browser) = (Served::new(&scene), Browser::new(PROJECTOR));
    let shows = |pattern: &str| {
        browser.wait_until(&format!(
            "/^{pattern}$/.test(all('.timer')[0].innerText.replace(/\\s+/g, ' '))"
        ))
    };
    browser.open(&served.url("projector"));
    shows("Time left (10:00|9:59)");
    scene.order_ago(Command::Resume, 5 * 60);
    served.show(&scene);
    shows("Time left 4:[0-5].");

    let mut scene = Scene::new(real_boards(), &names(13));
    scene.order_ago(Command::Start, 42 * 60);
    let served = Served::new(&scene);
    browser.open(&served.url("projector"));
    shows("Time is up [+]2:..");
    browser.shoot("overtime");
}
