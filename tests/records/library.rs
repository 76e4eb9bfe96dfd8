//! The list of saved games.

use std::{
    fs::{self, File},
    time::{Duration, UNIX_EPOCH},
};

use yosumi::unstable::{
    documents::{Library, SortBy},
    i18n::Lang,
};

use crate::{
    documents::data_of,
    golden,
    samples::{opening, oracle_text},
    support::Machine,
};

pub fn put(machine: &Machine, name: &str, text: &str) {
    let path = machine.data().join("records").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    let file = File::options().write(true).open(path).unwrap();
    file.set_modified(UNIX_EPOCH + Duration::from_secs(1_800_000_000)).unwrap();
}

pub fn scan(machine: &Machine) -> Library {
    Library::scan(&data_of(machine), Lang::English, |_, _| {}).unwrap()
}

fn names(library: &Library, query: &str) -> String {
    let found = library.search(query).into_iter();
    found.map(|it| it.path.file_stem().unwrap().to_string_lossy()).collect()
}

#[test]
fn games_are_listed_sorted_and_searched() {
    let machine = Machine::new();
    assert!(scan(&machine).listings().is_empty());
    put(
        &machine,
        "1.blk",
        &oracle_text("classic-01").replace("Tournament:", "Tournament: Winter Open"),
    );
    put(&machine, "2.BLK", &opening("duo-01", 3).replace("2026", "2027").replace("Aki", "ｱｷ"));
    put(&machine, "3.blksgf", "(;GM[Blokus Duo]DT[2020-01-04]PB[Zoe];B[a1])");
    put(&machine, "notes.txt", "not a record");
    let mut library = scan(&machine);
    let results = library.listings().iter().map(|it| it.summary.result().to_string());
    assert!(results.eq(["unfinished (3)", "Cy won", "damaged"]));
    for (query, found) in [
        ("", "213"),
        ("bo", "21"),
        ("ＷＩＮＴＥＲ dee", "1"),
        ("アキ", "2"),
        ("2020/01", "3"),
        ("zoe bo", ""),
    ] {
        assert_eq!(names(&library, query), found, "{query}");
    }
    for (order, sorted) in [
        (SortBy::Players, "132"),
        (SortBy::Event, "123"),
        (SortBy::Result, "123"),
        (SortBy::Date, "213"),
    ] {
        library.sort(order);
        assert_eq!(names(&library, ""), sorted, "{order:?}");
    }
}

#[test]
fn the_index_spares_unchanged_files_and_is_never_trusted_over_a_change() {
    let machine = Machine::new();
    let (text, index) = (oracle_text("duo-01"), machine.data().join("library.json"));
    put(&machine, "1.blk", &text);
    scan(&machine);
    let stored = fs::read_to_string(&index).unwrap();
    golden::check("library-v2.json", &stored);

    let marked = |name| fs::read_to_string(golden::path(name)).unwrap().replace("Aki", "Indexed");
    // Version 1 named some winners wrongly, so it is made again.
    let (present, old) = (marked("library-v2.json"), marked("library.json"));
    for (content, is_used) in [(present, true), (old, false), ("{".into(), false)] {
        fs::write(&index, content).unwrap();
        assert_eq!(names(&scan(&machine), "indexed") == "1", is_used);
    }
    put(&machine, "1.blk", &text.replace("Aki", "Akiko"));
    assert_eq!(names(&scan(&machine), "akiko"), "1");
    fs::remove_file(machine.data().join("records/1.blk")).unwrap();
    assert!(scan(&machine).listings().is_empty());
}

#[test]
fn a_player_with_no_name_goes_by_their_colour_in_the_reader_s_language() {
    let machine = Machine::new();
    put(&machine, "1.blksgf", "(;GM[Blokus Duo]PW[Bo])");
    for (lang, players) in [(Lang::English, ["blue", "Bo"]), (Lang::Japanese, ["青", "Bo"])] {
        let library = Library::scan(&data_of(&machine), lang, |_, _| {}).unwrap();
        assert_eq!(library.listings()[0].summary.players, players);
    }
    put(&machine, "2.blk", &oracle_text("duo-01").replace(" Bo", ""));
    assert!(machine.run(&["check", "--lang", "ja", "records/2.blk"]).stdout.contains("1. 黄 -33"));
}

#[test]
fn hexaflip_games_are_listed() {
    let machine = Machine::new();
    let whole = fs::read_to_string(golden::path("../hexaflip/whole.hexaflip")).unwrap();
    put(&machine, "1.hexaflip", &whole);
    let library = scan(&machine);
    let summary = &library.search("HexaFlip")[0].summary;
    assert!(summary.result().key() == "library-won" && whole.contains(&summary.ranking));
}
