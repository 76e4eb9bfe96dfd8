//! What the server answers.

use std::{collections::BTreeSet, fs, thread, time::Duration};

use serde_json::json;
use yosumi::unstable::{
    client::Shown,
    event_export::standings_csv,
    game::Place,
    i18n::Lang,
    tournament::{Command, SeatResult, Setup, TableResult},
    web::Limits,
};
use yosumi_protocol::{Fixture, Name, Player};

use crate::{
    scene::{FIRST, Scene, blokus, hexaflip, hostile_names, names},
    served::{Served, between, links, names_on, plain, request},
    support::{PATIENCE, move_lines},
};

#[test]
fn every_link_leads_somewhere_and_no_name_becomes_markup() {
    let mut scene = Scene::started(blokus(), &hostile_names());
    scene.finish_round();
    scene.rule(FIRST, &[1, 1, 1, 1], "<script>reason</script>");
    scene.start();
    let served = Served::new(&scene);
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![String::new()]);
    while let Some(name) = waiting.pop() {
        let text = served.text(&name);
        if name.is_empty() || name.ends_with(".html") {
            assert_eq!(between(&text, "<script", ">"), [" defer src=\"yosumi.js\""], "{name}");
            assert!(!text.contains("<img") && !text.contains("<!--"), "{name}");
            let links = links(&text).into_iter().map(String::from);
            waiting.extend(links.filter(|link| seen.insert(link.clone())));
        }
    }
    for name in ["table-2-2.ja.html", "record-1-2.blk", "record-2-1.blk", "projector.en.html"] {
        assert!(seen.contains(name), "{name} in {seen:?}");
    }
    assert!(served.text("seats").contains("&lt;script&gt;document.title"));
}

#[test]
fn the_language_is_the_browsers_unless_the_name_has_one() {
    let served = Served::new(&Scene::new(blokus(), &names(4)));
    for (name, accepted, expected) in [
        ("", "ja-JP,ja;q=0.9,en;q=0.8", "ja"),
        ("", "fr, en;q=0.4, ja;q=0.7", "ja"),
        ("", "en-GB,ja", "en"),
        ("", "ja;q=0", "en"),
        ("", ";;q=,=", "en"),
        ("standings.en.html", "ja", "en"),
        ("standings.ja.html", "en", "ja"),
    ] {
        let page = request("GET", &served.url(name), &[("accept-language", accepted)]).text;
        assert_eq!(between(&page, "<html lang=\"", "\""), [expected], "{accepted}");
        assert_eq!(page.contains("順位表"), expected == "ja");
    }
}

#[test]
fn it_is_read_only_and_has_nothing_but_its_own_files() {
    let mut scene = Scene::started(blokus(), &names(4));
    scene.finish(FIRST);
    let served = Served::new(&scene);
    for method in ["POST", "PUT", "DELETE"] {
        assert_eq!(request(method, &served.url("index.html"), &[]).status, 405);
    }
    let head = request("HEAD", &served.url(""), &[]);
    assert_eq!((head.status, head.text.as_str()), (200, ""));
    let kept = scene.event.pairing(FIRST).unwrap().result.clone().unwrap().record.unwrap();
    let unknown = "../x %2e%2e/x a/index.html round-0 round-2 round-1-0 round-1-2 table-1-2 \
        table-1-99999 projector-0 record-1-1.hexaflip record-2-1.blk index.fr.html";
    for name in unknown.split(' ').chain([kept.as_str()]) {
        let answer = served.get(name);
        assert_eq!(answer.status, 404, "{name}");
        assert!(answer.header("content-security-policy").starts_with("default-src 'none'"));
    }
}

#[test]
fn a_request_waits_for_a_change_to_its_own_page() {
    let mut scene = Scene::started(blokus(), &names(8));
    let served = Served::within(&scene, Limits { wait: PATIENCE / 4, ..Limits::default() });
    let before = served.get("table-1-1.json");
    let waiting = format!("table-1-1.json?after={}", before.tag());
    let other = format!("table-1-2.json?after={}", served.get("table-1-2.json").tag());
    let after = thread::scope(|scope| {
        let after = scope.spawn(|| served.json(&waiting));
        scene.play(Fixture { round: 1, table: 2 }, 1);
        served.show(&scene);
        assert_eq!(served.get(&other).status, 200);
        scene.play(FIRST, 2);
        served.show(&scene);
        after.join().unwrap()
    });
    assert_eq!(after["moves"].as_array().unwrap().len(), 2);
    let players = after["players"].as_array().unwrap().iter();
    let turns = Vec::from_iter(players.map(|it| json!([it["on_turn"], it["score"]])));
    assert_eq!(json!(turns), json!([[false, -84], [false, -84], [true, -89], [false, -89]]));
}

#[test]
fn an_unchanged_page_is_not_sent_again() {
    let scene = Scene::started(blokus(), &names(4));
    let served = Served::within(&scene, Limits { wait: Duration::ZERO, ..Limits::default() });
    let page = served.get("");
    assert_eq!(served.get(&format!("?after={}", page.tag())).status, 204);
    let again = request("GET", &served.url(""), &[("if-none-match", page.header("etag"))]);
    assert_eq!(again.status, 304);
    assert_eq!(served.get("?after=other").text, page.text);
}

#[test]
fn a_correction_reaches_the_standings_the_log_and_its_table() {
    let mut scene = Scene::started(blokus(), &names(8));
    scene.finish_round();
    let served = Served::new(&scene);
    let before = served.get("standings");
    scene.rule(FIRST, &[4, 3, 2, 1], "Miscounted");
    served.show(&scene);

    let page = served.text(&format!("standings?after={}", before.tag()));
    let standings = scene.event.standings();
    assert_eq!(names_on(&page), Vec::from_iter(standings.iter().map(|row| row.name.as_str())));
    let reasons = standings.iter().filter_map(|row| Some(row.tie.as_ref()?.why.to_string()));
    let reasons = Vec::from_iter(reasons);
    assert!(!reasons.is_empty());
    assert_eq!(
        Vec::from_iter(between(&page, "<small class=\"why\">", "</small>").into_iter().map(plain)),
        reasons
    );
    assert_eq!(served.text("log").matches("corrected by").count(), 2);
    assert!(served.text("table-1-1").contains("corrected by"));
    assert!(!served.text("table-1-2").contains("corrected by"));
    assert_eq!(served.json("table-1-1.json")["players"][3]["points"], 6.0);
    assert_eq!(served.text("standings.ja.csv"), standings_csv(&scene.event, Lang::Japanese));
}

#[test]
fn a_record_is_served_as_it_is_kept_and_a_lost_one_is_explained() {
    let mut scene = Scene::started(blokus(), &names(4));
    let record = scene.finish(FIRST);
    let served = Served::new(&scene);
    let download = served.get("record-1-1.blk");
    assert_eq!(download.text, record);
    assert_eq!(download.header("content-disposition"), "attachment; filename=record-1-1.blk");
    assert_eq!(served.text("table-1-1").matches("data-ply=").count(), move_lines(&record).len());

    let file = fs::read_dir(scene.data.records()).unwrap().map(|entry| entry.unwrap().path());
    file.for_each(|path| fs::write(path, "damaged").unwrap());
    let page = Served::new(&scene).text("table-1-1");
    assert!(page.contains("cannot be read"));
    assert!(!page.contains(scene.data.root().to_str().unwrap()));
}

#[test]
fn a_log_that_names_a_file_outside_the_records_folder_does_not_publish_it() {
    let mut scene = Scene::started(blokus(), &names(4));
    fs::create_dir_all(scene.data.records()).unwrap();
    fs::write(scene.data.root().join("private.blk"), "private").unwrap();
    let seat = SeatResult {
        is_cut_short: false,
        place: Place { rank: 1, score: 0, left: 0 },
        no_show: false,
    };
    let record = Some("../private.blk".into());
    scene.report(FIRST, TableResult { seats: vec![seat; 4], game: None, record });
    scene.games.clear();
    assert!(scene.event.pairing(FIRST).unwrap().result.is_some());
    assert_eq!(Served::new(&scene).get("record-1-1.blk").status, 404);
}

#[test]
fn hexaflip_shows_played_tiles_and_no_others() {
    let mut scene = Scene::started(hexaflip(), &names(3));
    scene.play(FIRST, 3);
    let served = Served::new(&scene);
    let Shown::HexaFlip(game) = &scene.games[&FIRST] else { panic!("another game") };
    let page = served.text("");
    assert_eq!(page.matches("<text").count(), 3 * 6);
    assert!(page.contains("has a bye"));
    let all = ["table-1-1", "table-1-1.json", "record-1-1.hexaflip"].map(|it| served.text(it));
    let played = Vec::from_iter(game.lines().iter().map(|line| line.played.values));
    for tile in game.brought(Player(0)).unwrap() {
        for text in &all {
            assert_eq!(text.contains(&tile.values().to_string()), played.contains(&tile.values()));
        }
    }
}

#[test]
fn a_table_says_what_it_is_doing() {
    let mut scene = Scene::new(blokus(), &names(8));
    let statuses = |scene: &Scene| {
        let round = Served::new(scene).json("round-1.json");
        json!([round["tables"][0]["status"], round["tables"][1]["status"]])
    };
    scene.order(Command::Seat);
    scene.order(Command::OnBoard { table: 2, on_board: true });
    assert_eq!(statuses(&scene), json!(["seated", "on-board"]));
    scene.start();
    scene.rule(Fixture { round: 1, table: 2 }, &[1, 2, 3, 4], "");
    assert_eq!(statuses(&scene), json!(["playing", "finished"]));
    scene.order(Command::Pause);
    assert_eq!(statuses(&scene), json!(["paused", "finished"]));
    scene.order(Command::Abandon);
    assert_eq!(statuses(&scene), json!(["unfinished", "finished"]));
}

#[test]
fn the_projector_is_found_however_its_name_is_typed() {
    let served = Served::new(&Scene::new(blokus(), &names(4)));
    for name in ["projector/", "Projector", "PROJECTOR/", "Projector.HTML"] {
        assert_eq!(served.text(name), served.text("projector"), "{name}");
    }
}

#[test]
fn the_finalists_are_marked_and_then_the_winner() {
    let mut scene = Scene::started(Setup { rounds: 1, final_tables: 1, ..blokus() }, &names(8));
    let marks = |scene: &Scene, page: &str| {
        let page = Served::new(scene).text(page);
        (page.matches(">Winner<").count(), page.matches(">finalist<").count())
    };
    scene.finish_round();
    assert_eq!(marks(&scene, "standings"), (0, 0));
    scene.start();
    assert_eq!(marks(&scene, "standings"), (0, 4));
    assert_eq!(Served::new(&scene).text("seats").matches("not in the final").count(), 4);
    scene.rule(Fixture { round: 2, table: 1 }, &[2, 1, 3, 4], "");
    assert_eq!((marks(&scene, "standings"), marks(&scene, "projector")), ((1, 3), (1, 3)));
    let page = Served::new(&scene).text("standings");
    let winner = names_on(between(&page, "<tr class=\"winner\">", "</tr>")[0]);
    assert_eq!(winner, [&scene.players(Fixture { round: 2, table: 1 })[1]]);

    let mut unplayed = Scene::started(blokus(), &names(4));
    unplayed.order(Command::Abandon);
    assert_eq!(marks(&unplayed, "standings"), (0, 0));
}

#[test]
fn a_late_entrant_and_the_shared_colour_are_explained() {
    let mut scene = Scene::started(blokus(), &names(7));
    scene.order(Command::Add(vec![Name::clean("Late")]));
    let served = Served::new(&scene);
    let seats = served.text("seats");
    assert_eq!(seats.matches("entered late").count(), 1);
    assert!(plain(&seats).contains("Lateentered late"));
    assert!(served.text("standings").contains("they entered late"));
    assert_eq!(served.text("").matches("Everyone plays green in turn").count(), 1);
    let tables = served.json("round-1.json")["tables"].take();
    for table in tables.as_array().unwrap() {
        let shared = (table["players"].as_array().unwrap().len() == 3).then_some("green");
        assert_eq!(table["shared_colour"], json!(shared));
    }
}

#[test]
fn hexaflips_standings_speak_of_tiles() {
    let mut scene = Scene::started(hexaflip(), &names(8));
    scene.finish_round();
    let served = Served::new(&scene);
    let rows = scene.event.standings();
    assert!(
        rows.iter().any(|row| row.tie.as_ref().is_some_and(|tie| tie.by.word() == "squares-left"))
    );
    for (lang, tiles, squares) in
        [("en", "iles not owned", "quares"), ("ja", "取れなかったタイル", "マス")]
    {
        for kind in ["html", "csv"] {
            let text = served.text(&format!("standings.{lang}.{kind}"));
            assert!(text.contains(tiles) && !text.contains(squares), "{text}");
        }
    }
}

#[test]
fn a_thousand_players_are_all_reached_through_small_pages() {
    let mut scene = Scene::started(blokus(), &names(1000));
    scene.in_play().into_iter().take(24).for_each(|fixture| scene.play(fixture, 100));
    let served = Served::new(&scene);
    let home = served.text("");
    let parts = BTreeSet::from_iter(links(&home).into_iter().filter(|it| it.starts_with("round-")));
    let pages = Vec::from_iter(parts.into_iter().map(|part| served.text(part)));
    assert_eq!(BTreeSet::from_iter(pages.iter().flat_map(|page| names_on(page))).len(), 1000);
    assert_eq!(names_on(&served.text("seats")).len(), 1000);
    for name in ["", "seats", "log", "projector"] {
        let bytes = served.text(name).len();
        assert!(bytes < 120_000, "{name} has {bytes} bytes");
    }
}
