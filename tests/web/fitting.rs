//! Every name shows whole, on a projector and on a phone. These need Chromium and its driver.

use serde_json::json;
use yosumi::unstable::tournament::{Command, Setup};

use crate::{
    browser::{Browser, LAPTOP, PHONE, PROJECTOR},
    in_browser::{FITS_ACROSS, on_the_clock},
    scene::{FIRST, Scene, blokus, hexaflip, long_names, names, real_boards},
    served::Served,
};

const SMALL_PHONE: (u32, u32) = (360, 640);
/// The names whose letters are not all inside their row, their card and the projector's screen.
pub const CUT: &str = "all('.name').filter((name) => {
    const range = new Range();
    range.selectNodeContents(name);
    const text = range.getBoundingClientRect();
    const slack = parseFloat(getComputedStyle(name).fontSize) / 5;
    return ['.name', 'li, td', '.card', '.fit', '.projector main'].some((outer) => {
        const box = name.closest(outer)?.getBoundingClientRect();
        return box && (text.left < box.left - 1 || text.right > box.right + 1
            || text.top < box.top - slack || text.bottom > box.bottom + slack);
    });
}).map((name) => name.textContent)";
const TOO_SMALL: &str =
    "all('.name').map((it) => [it.textContent, parseFloat(getComputedStyle(it).fontSize)])
    .filter(([, size]) => size < 24)";

/// Opens a page in both languages, and holds that it fits the screen.
fn look(browser: &Browser, scene: &Scene, name: &str, pages: &[(&str, (u32, u32))]) {
    let served = Served::new(scene);
    for (&(page, size), lang) in pages.iter().flat_map(|page| [(page, "en"), (page, "ja")]) {
        browser.resize(size);
        browser.open(&served.url(&format!("{page}.{lang}.html")));
        browser.shoot(&format!("{name}-{page}-{}-{lang}", size.0));
        assert_eq!(browser.read(FITS_ACROSS), true, "{name} {page}");
        assert_eq!(browser.read(CUT), json!([]), "{name} {page} {lang}");
        if size == PROJECTOR {
            assert_eq!(browser.read(TOO_SMALL), json!([]), "{name} {lang}");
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

#[test]
#[ignore = "needs chromium and chromedriver"]
fn long_names_show_whole_at_every_stage() {
    let (browser, projector) = (Browser::new(PROJECTOR), ("projector", PROJECTOR));
    for count in [13, 70] {
        let look = |scene: &Scene, stage: &str, pages: &[(&str, (u32, u32))]| {
            look(&browser, scene, &format!("long-{count}-{stage}"), pages);
        };
        let setup = Setup { rounds: 1, final_tables: 1, ..on_the_clock(blokus()) };
        let mut scene = Scene::new(setup, &long_names(count));
        look(&scene, "registering", &[projector]);
        scene.order(Command::Seat);
        look(&scene, "seated", &[projector, ("seats", SMALL_PHONE)]);
        scene.start();
        scene.in_play().into_iter().for_each(|fixture| scene.play(fixture, 8));
        scene.finish(FIRST);
        look(&scene, "playing", &[projector, ("index", SMALL_PHONE), ("table-1-1", SMALL_PHONE)]);
        for fixture in scene.in_play() {
            scene.rule(fixture, &[1, 2, 3, 4][..scene.players(fixture).len()], "");
        }
        scene.start();
        look(&scene, "final", &[projector]);
        scene.finish_round();
        look(&scene, "over", &[projector, ("standings", SMALL_PHONE)]);

        let mut scene = Scene::new(real_boards(), &long_names(count));
        scene.order(Command::Seat);
        look(&scene, "boards-seated", &[projector]);
        scene.order_ago(Command::Start, 600);
        look(&scene, "boards", &[projector, ("index", SMALL_PHONE)]);
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_few_names_use_the_whole_screen_and_the_widest_still_show() {
    let browser = Browser::new(PROJECTOR);
    let mut scene = Scene::new(blokus(), &names(13));
    scene.order(Command::Seat);
    let served = Served::new(&scene);
    browser.open(&served.url("projector"));
    browser.shoot("few");
    let size = browser.read("parseFloat(getComputedStyle(all('.name')[0]).fontSize)");
    assert!(size.as_f64().unwrap() >= 50.0, "{size}");

    let widest = (10..50).map(|it| format!("{}{it}", ["W", "囲"][it % 2].repeat(62)));
    let mut scene = Scene::new(blokus(), &Vec::from_iter(widest));
    for command in [Command::Seat, Command::Start] {
        if command == Command::Start {
            scene.start()
        } else {
            scene.order(command)
        }
        let served = Served::new(&scene);
        browser.open(&served.url("projector"));
        browser.shoot(&format!("widest-{}", scene.games.len()));
        assert_eq!(browser.read(CUT), json!([]));
    }
}
