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
    scene::{FIRST, Scene, blokus, hexaflip, hostile_names, names},
    served::Served,
    support::{Machine, move_lines},
};

const FITS_ACROSS: &str = "document.documentElement.scrollWidth <= innerWidth";

fn on_the_clock(mut setup: Setup) -> Setup {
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

/// Opens a page in both languages, and holds that it fits the screen.
fn look(browser: &Browser, scene: &Scene, name: &str, pages: &[(&str, (u32, u32))]) {
    let served = Served::new(scene);
    for (&(page, size), lang) in pages.iter().flat_map(|page| [(page, "en"), (page, "ja")]) {
        browser.resize(size);
        browser.open(&served.url(&format!("{page}.{lang}.html")));
        browser.shoot(&format!("{name}-{page}-{}-{lang}", size.0));
        assert_eq!(browser.read(FITS_ACROSS), true, "{name} {page}");
        if size == PROJECTOR {
            let misfits = "all('.name').filter((name) => {
                const [own, room] = [name, name.closest('main')].map((it) => it.getBoundingClientRect());
                const size = parseFloat(getComputedStyle(name).fontSize);
                return own.bottom > room.bottom || own.right > room.right || size < 24 || own.width < size;
            }).map((name) => name.textContent)";
            assert_eq!(browser.read(misfits), serde_json::json!([]), "{name}");
        }
    }
    browser.open("about:blank");
    browser.assert_no_errors();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn sixty_players_fit_a_projector_and_a_phone() {
    let browser = Browser::new(PROJECTOR);
    let projector = ("projector", PROJECTOR);
    let setup = Setup { rounds: 2, final_tables: 1, ..on_the_clock(blokus()) };
    let mut scene = Scene::new(setup, &names(60));
    look(&browser, &scene, "registering", &[projector]);
    scene.order(Command::Seat);
    look(&browser, &scene, "seated", &[projector, ("seats", PHONE)]);
    scene.start();
    scene.finish_round();
    scene.start();
    for fixture in scene.in_play() {
        scene.play(fixture, 27 + usize::from(fixture.table) * 7 % 20);
    }
    scene.finish(scene.in_play()[2]);
    let pages = [projector, ("index", PHONE), ("index", LAPTOP), ("table-2-1", PHONE)];
    look(&browser, &scene, "playing", &pages);

    let served = Served::new(&scene);
    browser.resize(PROJECTOR);
    browser.open(&served.url("projector"));
    browser.wait_until("all('.card h3').some((it) => it.textContent.startsWith('Table 15'))");

    scene.finish_round();
    served.show(&scene);
    browser.wait_until("all('.card').length === 0 && all('.rank')[0].textContent === '1'");
    let pages = [projector, ("standings", PHONE), ("table-2-1", LAPTOP), ("downloads", PHONE)];
    look(&browser, &scene, "after", &pages);
    scene.start();
    scene.play(scene.in_play()[0], 50);
    look(&browser, &scene, "final", &[projector]);

    let mut scene = Scene::started(on_the_clock(hexaflip()), &names(8));
    scene.in_play().into_iter().for_each(|fixture| scene.play(fixture, 17));
    look(&browser, &scene, "hexaflip", &[projector, ("table-1-1", PHONE)]);
}
