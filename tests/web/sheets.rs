//! What is printed for real boards.

use serde_json::json;
use tempfile::TempDir;
use yosumi::unstable::tournament::Command;
use yosumi_protocol::Fixture;

use crate::{
    browser::{Browser, LAPTOP},
    export::{contents, export},
    fitting::CUT,
    scene::{Scene, blokus, long_names, names, real_boards},
    served::{Served, between, links, names_on, plain},
};

const SHEETS: [&str; 3] = ["seating-1", "cards-1", "slips-1"];

fn seated(names: &[String]) -> Scene {
    let mut scene = Scene::new(real_boards(), names);
    scene.order(Command::Seat);
    scene
}

#[test]
fn each_sheet_has_every_table_with_its_players_and_their_colours() {
    // Two tables of four, and one of three with a shared colour.
    let scene = seated(&names(11));
    let served = Served::new(&scene);
    for sheet in SHEETS {
        assert!(links(&served.text("")).contains(&format!("{sheet}.en.html").as_str()));
        let page = served.text(sheet);
        for (table, part) in (1..=3).zip(between(&page, "<section", "</section>")) {
            let players = scene.players(Fixture { round: 1, table });
            assert_eq!(names_on(part), players, "{sheet}");
            let text = plain(part);
            assert!(text.contains(&format!("Table {table}")), "{text}");
            for (colour, name) in ["blue", "yellow", "red", "green"].iter().zip(&players) {
                assert!(text.contains(&format!("{colour}{name}")), "{text}");
            }
            assert_eq!(text.contains("Everyone plays green in turn"), players.len() == 3);
        }
    }
    let third = &scene.players(Fixture { round: 1, table: 2 })[2];
    assert!(plain(&served.text("seating-1")).contains(&format!("{third}Table 2red")));
    assert_eq!(served.text("slips-1").matches("<th>Bonus</th>").count(), 3);
    assert_eq!(served.get("slips-2").status, 404);
    assert!(!served.text("projector").contains("24420"), "nobody joins");
}

#[test]
fn among_screens_only_a_real_board_has_a_slip_and_an_export_has_it_too() {
    let mut scene = Scene::new(blokus(), &names(8));
    scene.order(Command::Seat);
    scene.order(Command::OnBoard { table: 2, on_board: true });
    let folder = TempDir::new().unwrap();
    export(&scene, folder.path()).unwrap();
    let slips = &contents(folder.path())["slips-1.en.html"];
    assert_eq!(names_on(slips), scene.players(Fixture { round: 1, table: 2 }));
    assert_eq!(slips.contains("Bonus"), scene.event.setup().has_bonuses());
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn two_cards_or_three_slips_fit_a_page() {
    let scene = seated(&long_names(23));
    let (served, browser) = (Served::new(&scene), Browser::new(LAPTOP));
    for (lang, paper) in [("en", (21.59, 27.94)), ("ja", (21.0, 29.7))] {
        let pages = SHEETS.map(|sheet| {
            browser.open(&served.url(&format!("{sheet}.{lang}.html")));
            browser.shoot(&format!("{sheet}-{lang}"));
            assert_eq!(browser.read(CUT), json!([]));
            browser.print(&format!("{sheet}-{lang}"), paper)
        });
        assert_eq!(pages, [2, 3, 2], "{lang}");
    }
    browser.read("window.print = () => { document.title = 'printed'; }");
    browser.click("[data-print]");
    assert_eq!(browser.read("document.title"), "printed");
}
