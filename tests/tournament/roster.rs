//! Lists of players, as spreadsheets save them.

mod commands;
mod limits;
mod mutated;
mod questions;
mod soundness;
mod workbooks;

use std::path::Path;

use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use yosumi::unstable::{
    event_export::standings_csv,
    game::blokus::Variant::Classic,
    i18n::{Lang, Message},
    roster::{Roster, RosterImport},
};

use crate::harness::{Harness, name, setup};

fn open(bytes: impl AsRef<[u8]>, name_column: Option<&str>) -> Result<RosterImport, Message> {
    RosterImport::from_bytes(Path::new("FILE"), bytes.as_ref(), name_column)
}

fn joined(roster: &Roster) -> String {
    roster.names.iter().map(|it| it.as_str()).collect::<Vec<_>>().join("|")
}

/// The names with `|` between them, or the error.
fn read(bytes: impl AsRef<[u8]>) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    match RosterImport::open(file.path(), None).and_then(RosterImport::without_asking) {
        Ok(roster) => joined(&roster),
        Err(why) => why.to_string().replace(file.path().to_str().unwrap(), "FILE"),
    }
}

#[test]
fn every_layout_gives_the_same_players() {
    for text in [
        "Aki Ito\nBo Li",
        "\u{feff}Name\r\nAki Ito\r\n\r\n Bo Li \r\n\r\n",
        "```csv\nName,Club\nAki Ito,A\nBo Li,B\n```\n",
        "```\r\nAki Ito\r\nBo Li\r\n```",
        "Name\rAki Ito\rBo Li\r",
        "1. Aki Ito\n2. Bo Li\n3.\n",
        "Name\n1) Aki Ito\n2) Bo Li\n",
        "- Aki Ito\n- Bo Li\n",
        "No,Name\n1,Aki Ito\n,Bo Li\n",
        "Aki Ito,Tokyo\nBo Li,Oslo\n",
        "1;Aki Ito\n2;Bo Li\n3;\n",
        "No.\tPlayer name\tClub\n1\tAki Ito\tA, B; C\n2\tBo Li\t\n\t\t\n",
        "sep=|\nClub|Name\nA|Aki Ito\nB|Bo Li\n",
        "Players,,\n,,\nTeam name,Name (in full),Note\nX,\"Aki Ito\",\"two\nlines\"\nY,Bo Li,\n",
        "Timestamp,Email,Your name\n2026/1/2 10:00,a@b.c,Aki Ito\n2026/1/2 10:01,d@e.f,Bo Li\n",
        "Last name;First name\nIto;Aki\nLi;Bo\n",
        "Name,Nickname\nAkiko Ito,Aki Ito\nName,Nickname\nBo Li,\n",
        "Nr;Teilnehmer\n1;Aki Ito\n2;Bo Li\n",
        "番号,氏　名,所属\n1,Aki Ito,東京\n2,Bo Li,\n",
        "姓,名\nAki,Ito\nBo,Li\n",
        "Player,Name\n1,Aki Ito\n2,Bo Li\n",
        "Name,Surname\nAki Ito,Ito\nBo Li,Li\n",
        "Vorname;Name\nAki;Aki Ito\nBo;Bo Li\n",
        "Aki Ito,1200\nBo Li,1100\n",
        "Aki Ito,\nBo Li,1100\n",
        "Nr;Teilnehmer;Verein\n1;Aki Ito;Köln\n2;Bo Li;Bonn\n",
        "Players,,\n#,Joueur,Elo\n1,Aki Ito,1200\n2,Bo Li,1100\n",
        "# Exported: 2026-12-01\nAki Ito\nBo Li\n",
        "| Name | Club |\n|---|---|\n| Aki Ito | A |\n| Bo Li | B |\n",
        "Nom complet;Club\nAki Ito;Lyon\nBo Li;Sète\n",
        "Sent,Mail,Who are you?,Club\n2026/12/01 9:14:03 AM GMT+1,a@b.c,Aki Ito,North\n\
         2026/12/02 6:01:09 PM GMT+1,d@e.f,Bo Li,South\n",
        "Horodateur,Qui êtes-vous ?\n1 déc. 2026,Aki Ito\n2 déc. 2026,Bo Li\n",
    ] {
        assert_eq!(read(text), "Aki Ito|Bo Li", "{text:?}");
    }
}

#[test]
fn every_encoding_gives_the_same_players() {
    let text = "名前\t所属\r\n佐藤 ソラ\t東京\r\n髙橋\t\r\nAki\t\r\n";
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    for bytes in [
        SHIFT_JIS.encode(text).0.into_owned(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(read(bytes), "佐藤 ソラ|髙橋|Aki");
    }
    assert_eq!(read(SHIFT_JIS.encode("Aki\n林 さくら\n").0), "Aki|林 さくら");
    for names in ["José|Zoë Müller", "Renée|O’Brien", "Émile|Šimon", "Gößl|Bo"] {
        assert_eq!(read(WINDOWS_1252.encode(&names.replace('|', "\r\n")).0), names);
    }
}

#[test]
fn a_code_page_is_found_and_mentioned() {
    for (encoding, names) in [
        (WINDOWS_1250, ["Bożena Łęcka", "Michał Źródłowski", "Stanisław Gąsior"]),
        (WINDOWS_1251, ["Пётр Соколов", "Анна Морозова", "Юрий Лебедев"]),
    ] {
        let text = format!("Name;Club\r\n{};A\r\n", names.join(";A\r\n"));
        let roster = open(encoding.encode(&text).0, None).unwrap().without_asking().unwrap();
        assert_eq!(joined(&roster), names.join("|"));
        assert!(roster.summary.to_string().contains(&format!("If \"{}\" looks wrong", names[0])));
    }
    let unmarked: Vec<u8> = "名前\r\n佐藤\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(read(&unmarked).contains("UTF-8"), "{}", read(&unmarked));
}

#[test]
fn short_names_need_no_question() {
    for text in [
        "Aki\nBo\nCy",
        "Name,Club\nAki,Tokyo\nBo,Oslo\nCy,Rome",
        "Team name,Username,Name\nReds,aki99,Aki\nBlues,bo_b,Bo\nGreens,cy,Cy",
        "Nickname,Vorname,Name\nAki,Akiko,Ito\nBo,Boris,Li\nCy,Cyrus,Young",
        "氏名,氏名（フリガナ）\nAki,アキ\nBo,ボー\nCy,サイ",
        "Spieler;Elo\nAki;1200\nBo;1100\nCy;1000",
        "Aki,a@b.c\nBo,d@e.f\nCy,g@h.i",
        "Aki,Tokyo\nBo,Tokyo\nCy,Tokyo",
        "Name,No.\nAki,1\nBo,2\nCy,3",
        "Name,Wins\nAki,1\nBo,1\nCy,2",
        "Name,Rating\nAki,\nBo,1200\nCy,",
        "No,Name,Club\n1,Aki,Tokyo\n2,Bo,Oslo\n,Cy,Rome",
        "Aki\nBo\n\nCy",
    ] {
        assert_eq!(read(text), "Aki|Bo|Cy", "{text:?}");
    }
    assert_eq!(read("Kaname Ito\nBo Li\nTotal Eclipse"), "Kaname Ito|Bo Li|Total Eclipse");
    assert_eq!(read("1. FC Köln\n1860 München\nAki"), "1. FC Köln|1860 München|Aki");
}

#[test]
fn repeats_and_totals_are_left_out_with_a_note() {
    for (text, left_out) in [
        ("Name,Rating\nAki,900\nBo,800\nAki,900\nTotal,2600\n", &[4, 5][..]),
        ("Aki\nBo\nAki\nAki\n", &[3, 4]),
        ("Aki\nBo\nTotal: 2\n", &[3]),
        ("No,Name,Fee\n1,Aki,5\n2,Bo,5\nTotal,,10\n", &[4]),
        ("No,Name\n1,Aki\n2,Bo\nTotal,2\n", &[4]),
        ("名前,参加費\nAki,500円\nBo,500円\n小計,\"1,000円\"\n合計 2名,\n", &[4, 5]),
        ("Name;Club;Fee\nAki;A;12,50\nBo;B;7,50\nSumme;;20,00\n", &[4]),
        ("Name,Rating\nAki,900\nBo,800\nAki,900\nИтого,2600\nAverage,867\n", &[4, 5, 6]),
    ] {
        let roster = open(text, None).unwrap().without_asking().unwrap();
        assert_eq!(joined(&roster), "Aki|Bo", "{text:?}");
        let summary = roster.summary.to_string();
        let noted = summary.lines().filter_map(|it| it.strip_prefix("Line ")?.split(' ').next());
        assert_eq!(
            Vec::from_iter(noted.map(|it| it.parse::<i32>().unwrap())),
            left_out,
            "{text:?}"
        );
    }
}

#[test]
fn two_equal_subtotals_are_no_repeated_name() {
    let text = "Name,Fee\nAki,5\nBo,5\nSubtotal,10\nCy,5\nDi,5\nSubtotal,10\nGrand total,20\n";
    let summary = open(text, None).unwrap().without_asking().unwrap().summary.to_string();
    assert_eq!(summary.matches("is a total").count(), 3, "{summary}");
}

#[test]
fn hostile_names_stay_text_and_come_back_from_our_own_csv() {
    let names = ["<script>", "=1+1", "'; DROP TABLE", "../x", "Ito, Aki", "007"];
    assert_eq!(read(names.join("\n")), names.join("|"));
    let harness = Harness::of(setup(Classic, 1), names.map(name).into());
    for lang in Lang::ALL {
        assert_eq!(read(standings_csv(&harness.event, lang)), names.join("|"));
    }
}

#[test]
fn a_bad_row_is_named_by_its_line() {
    let long = format!("Aki\n{}\n", "x".repeat(65));
    for (bytes, start) in [
        ("Name\n\nAki\n\n\nＡＫＩ\n".as_bytes(), "FILE:6: \"ＡＫＩ\" is on line 3 too"),
        (b"sep=;\r\nName;Note\r\nAki;\"a\r\nb\"\r\n;paid\r\n", "FILE:5: this row has no name"),
        (b"Name,Club\nAki,A\nLi, Bo,B\n", "FILE:3: this row has 3 cells"),
        (b"Name,Club\nAki,\"A\nBo,B\nCy,C\n", "FILE:2: a cell runs on"),
        (b"Aki\n#N/A\n", "FILE:2: #N/A is a spreadsheet's error"),
        (b"Aki\n?? ??\n", "FILE:2: this line has characters"),
        (b"\xef\xbb\xbfAki\nBo\n\xff\n", "FILE:3: "),
        (long.as_bytes(), "FILE:2: a name has at most 64"),
        (b"Name,Club\r\n", "FILE has no names"),
        (b"", "FILE has no names"),
        (b"PK\x03\x04....", "FILE: this is not an .xlsx or .ods workbook"),
        (b"\xd0\xcf\x11\xe0....", "FILE: this is an .xls workbook"),
    ] {
        assert!(read(bytes).starts_with(start), "{}", read(bytes));
    }
    let told = read("Aki\n#N/A\nBo\naki\n");
    assert!(told.starts_with("FILE:2: ") && told.contains("\nFILE:4: "), "{told}");
}
