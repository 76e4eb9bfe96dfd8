//! Lists of players, as spreadsheets save them.

use encoding_rs::{SHIFT_JIS, WINDOWS_1252};
use yosumi::unstable::{
    documents::{read_roster, standings_csv},
    game::blokus::Variant::Classic,
    i18n::Lang,
};

use crate::desk::{Desk, name, setup};

/// The names with `|` between them, or the error.
fn read(bytes: impl AsRef<[u8]>) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    match read_roster(file.path()) {
        Ok(roster) => roster.names.iter().map(|it| it.as_str()).collect::<Vec<_>>().join("|"),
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
        units().skip(1).flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(read(bytes), "佐藤 ソラ|髙橋|Aki");
    }
    assert_eq!(read(SHIFT_JIS.encode("Aki\n林\n").0), "Aki|林");
    for names in ["José|Zoë Müller", "Renée|O’Brien", "Émile|Šimon", "Gößl|Bo"] {
        assert_eq!(read(WINDOWS_1252.encode(&names.replace('|', "\r\n")).0), names);
    }
}

#[test]
fn hostile_names_stay_text_and_come_back_from_our_own_csv() {
    let names = ["<script>", "=1+1", "'; DROP TABLE", "../x", "Ito, Aki", "007"];
    assert_eq!(read(names.join("\n")), names.join("|"));
    let desk = Desk::of(setup(Classic, 1), names.map(name).into());
    for lang in Lang::ALL {
        assert_eq!(read(standings_csv(&desk.event, lang)), names.join("|"));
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
        (b"\xef\xbb\xbfAki\nBo\n\xff\n", "FILE:3: this line has characters"),
        (long.as_bytes(), "FILE:2: a name has at most 64"),
        (b"Name,Club\r\n", "FILE has no names"),
        (b"", "FILE has no names"),
        (b"PK\x03\x04....", "FILE is not a list of players in CSV"),
    ] {
        assert!(read(bytes).starts_with(start), "{}", read(bytes));
    }
    let told = read("Aki\n#N/A\nBo\naki\n");
    assert!(told.starts_with("FILE:2: ") && told.contains("\nFILE:4: "), "{told}");
}
