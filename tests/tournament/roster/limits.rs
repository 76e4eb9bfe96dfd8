//! Files that are large, or small and swell.

use std::fs;

use yosumi::unstable::store::{DataDir, Settings};

use super::{
    read,
    workbooks::{ods, ods_cell, ods_row, ods_rows, xlsx, xlsx_rows, zipped},
};

#[track_caller]
fn assert_too_large(bytes: impl AsRef<[u8]>) {
    let told = read(bytes);
    assert!(told.starts_with("FILE: this is too large for a roster"), "{told:.200}");
}

#[test]
fn a_full_event_is_read_and_blank_rows_do_not_count() {
    let players = |count| String::from_iter((0..count).map(|it| format!("Player {it},A\n")));
    let text = format!("Name,Club\n{}{}", players(2000), ",\n".repeat(30_000));
    assert_eq!(read(text).split('|').count(), 2000);
    for blank in [",\n", ";;;\r\n", "\"\",\"\"\n"] {
        assert_eq!(read(format!("Name\nAki\nBo\n{}", blank.repeat(30_000))), "Aki|Bo");
    }
    assert!(read(players(2001)).starts_with("FILE:2001: An event takes at most 2000"));
}

#[test]
fn a_text_past_any_limit_is_refused() {
    assert_too_large("\n".repeat((8 << 20) + 1));
    assert_too_large("a\n".repeat(20_001));
    assert_too_large(",".repeat(20_001));
    assert_too_large(format!("Name,Club\nAki{}x", ",".repeat(1000)));
    assert_too_large(format!("Name,Club\n{}", format!("Aki{}x\n", ",".repeat(999)).repeat(1000)));
}

#[test]
fn a_small_workbook_that_swells_is_refused() {
    let mut bomb = zipped(&xlsx(&[("name=\"One\"", &" ".repeat(33 << 20))], &[]));
    assert_too_large(&bomb);
    // The same with a false size, in the first part's own header and in the directory.
    let directory = bomb.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    (bomb[25], bomb[directory + 27]) = (0, 0);
    assert!(read(&bomb).starts_with("FILE: this is "), "{}", read(&bomb));

    let rows = "<row><c t=\"s\"><v>0</v></c></row>".repeat(300);
    assert_too_large(zipped(&xlsx(&[("name=\"One\"", &rows)], &[&"x".repeat(30_000)])));
    let far = |rows: u32, columns: u32| {
        let corner = ods_cell("", columns) + &ods_cell("x", 1);
        ods_row(&ods_cell("Aki", 1), 1) + &ods_row(&ods_cell("", 1), rows) + &ods_row(&corner, 1)
    };
    for rows in [
        ods_row(&ods_cell("Aki", 90), 1_000_000),
        ods_row(&ods_cell(&"x".repeat(30_000), 100), 100),
        ods_row(&ods_cell("a<text:s text:c=\"30000\"/>b", 100), 100),
        ods_row(&ods_cell("", 16_000).repeat(2), 1).repeat(100),
        far(100_000, 900),
    ] {
        assert_too_large(zipped(&ods(&rows)));
    }
    assert_eq!(read(zipped(&ods(&ods_rows("Aki\nBo")))), "Aki|Bo");
}

#[test]
fn empty_cells_far_from_the_names_cost_nothing() {
    let far = "<row r=\"1048576\"><c r=\"XFD1048576\" s=\"1\"/></row>";
    let rows = xlsx_rows("Name\nAki\nBo") + far;
    assert_eq!(read(zipped(&xlsx(&[("name=\"One\"", &rows)], &[]))), "Aki|Bo");
}

#[test]
fn settings_past_their_limit_are_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    let path = folder.path().join("settings.toml");
    let of_length = |length: usize| format!("name = \"Aki\"\n#{}", "x".repeat(length - 14));
    fs::write(&path, of_length(64 << 10)).unwrap();
    assert_eq!(Settings::load(&data).unwrap().name.as_deref(), Some("Aki"));
    let text = of_length((64 << 10) + 1);
    fs::write(&path, &text).unwrap();
    assert_eq!(Settings::update(&data, |_| ()).unwrap_err().key(), "store-file-too-large");
    assert!(fs::read_to_string(&path).unwrap() == text);
}
