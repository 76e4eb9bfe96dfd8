//! What is asked where a file leaves it open, and how a script answers.

use yosumi::unstable::{
    i18n::Lang,
    name::accent_key,
    roster::{RosterImport, RosterQuestion, RosterStep},
};

use super::{joined, open, read};
use crate::harness::name;

const FRENCH: &str = "Nom;Prénom;Club\nGarçon;Zoé;Arles\nNoël;Rémi;Metz\n";
const GERMAN: &str = "Nr;Vorname;Name;Verein\n1;Jörg;Süß;Jena\n2;Uta;von Berg;Kiel\n";
const RUSSIAN: &str = "ФИО;Клуб\nПётр Соколов;Уфа\nАнна Морозова;Орёл\n";

#[track_caller]
fn question(import: &RosterImport) -> RosterQuestion {
    match import.step().unwrap() {
        RosterStep::Ask(question) => question,
        RosterStep::Ready(roster) => panic!("{roster:?}"),
    }
}

/// The names after typing an answer to each question.
#[track_caller]
pub fn answered(mut import: RosterImport, answers: &[&str]) -> String {
    for typed in answers {
        import.answer_typed(&question(&import), typed).unwrap();
    }
    match import.step().unwrap() {
        RosterStep::Ready(roster) => joined(&roster),
        RosterStep::Ask(question) => panic!("{}", question.for_terminal()),
    }
}

#[test]
fn nothing_is_guessed_where_another_reading_fits() {
    for (text, answers, expected) in [
        (FRENCH, &["b,a"][..], "Zoé Garçon|Rémi Noël"),
        (GERMAN, &["Ｂ Ｃ"], "Jörg Süß|Uta von Berg"),
        (RUSSIAN, &["2"], "Пётр Соколов|Анна Морозова"),
        ("Фамилия;Имя\nСоколов;Пётр\nМорозова;Анна\n", &["B,A", "2"], "Пётр Соколов|Анна Морозова"),
        (
            "Nº;Apellidos;Nombre\n1;Ruiz Gil;Ana\n2;Paz Rey;Luis\n",
            &["C,B"],
            "Ana Ruiz Gil|Luis Paz Rey",
        ),
        ("First name,Name\nAki,Ito\nBo,Li\n", &["A,B"], "Aki Ito|Bo Li"),
        ("Name (last),Name (first)\nIto,Aki\nLi,Bo\n", &["B,A"], "Aki Ito|Bo Li"),
        ("姓,名前\n佐藤,蓮\n鈴木,陽菜\n", &["A,B"], "佐藤 蓮|鈴木 陽菜"),
        ("Nr;Verein;Spieler\n1;SC Jena;Aki Ito\n2;SV Kiel;Bo Li\n", &["C"], "Aki Ito|Bo Li"),
        ("Aki Ito,Player\nBo Li,Judge\n", &["A", "1"], "Aki Ito|Bo Li"),
        ("Home Club,Player\nNew York,Aki\nSan Jose,Bo\n", &["B"], "Aki|Bo"),
        ("Aki,Ito\nBo,Li\n", &["A,B", "1"], "Aki Ito|Bo Li"),
        ("Teilnehmer\nAki Ito\nBo Li\n", &["2"], "Aki Ito|Bo Li"),
        ("Prénom\nAki\nBo\n", &["2"], "Aki|Bo"),
        ("Winter Open\n\nAki Ito\nBo Li\n", &["3"], "Aki Ito|Bo Li"),
        ("Aki,unrated\nBo,1200\nCy,1100\n", &["1"], "Aki|Bo|Cy"),
        ("Name,Fee\nAki,50\nBo,50\nCy,100\n", &["1"], "Aki|Bo|Cy"),
        ("Name,Fee\nAki,50\nBo,50\nRazem,100\n", &["2"], "Aki|Bo"),
        ("Name,Club\nAki,A\nBo,B\n\nPay at the door,\n", &["2"], "Aki|Bo"),
        ("Name;Fee\nAki;5\nBo;5\nCy;5\nSumme;15\nStand heute;\n", &["2", "2"], "Aki|Bo|Cy"),
        ("Nr;Name;Fee\n1;Aki;50\n2;Bo;50\n;Summe;100\n;Stand 1.2.;\n", &["2"], "Aki|Bo"),
        ("序号,姓名\n1,张伟\n2,王芳\n,总计\n", &["2"], "张伟|王芳"),
        ("Nr;Name;Elo\n1;Aki;1500\n2;Bo;1700\n;Schnitt;1600\n", &["2"], "Aki|Bo"),
        ("Aki Ito\nBo Li\nGesamt: 2\n", &["2"], "Aki Ito|Bo Li"),
        ("Aki Ito\nBo Li\n\nInsgesamt 2 Spieler\n", &["2"], "Aki Ito|Bo Li"),
        ("Winter Open\n1. Aki Ito\n2. Bo Li\n", &["2"], "Aki Ito|Bo Li"),
        ("Name,Nickname\nAki Ito,-\nBo Li,none\n", &["A"], "Aki Ito|Bo Li"),
        ("Name,Nickname\nAki Ito,keiner\nBo Li,keiner\n", &["A"], "Aki Ito|Bo Li"),
        ("Name,Open\nDate,2026-02-01\n\nPlayer,Club\nAki,X\nBo,Y\n", &["5"], "Aki|Bo"),
        (
            "Name,Elo\nJuniors,\nAki,1200\nBo,1300\nSeniors,\nCy,1500\nDi,1600\n",
            &["2", "2"],
            "Aki|Bo|Cy|Di",
        ),
        (
            "Etunimi;Sukunimi\nAnna Maria;Koski\nJuha Pekka;Laine\n",
            &["0", "A,B", "2"],
            "Anna Maria Koski|Juha Pekka Laine",
        ),
        ("Name,Club\nAki,A\nBo,A\naki,B\n", &["1"], "Aki|Bo"),
        ("Name,Club\nAki,A\nAki,B\nAki,C\nAki,B\n", &["2", "2"], "Aki|Aki (2)|Aki (3)"),
    ] {
        assert_eq!(answered(open(text, None).unwrap(), answers), expected, "{text:?}");
        assert!(read(text).starts_with("FILE:"), "{text:?} gave {}", read(text));
    }
}

#[test]
fn a_question_shows_the_first_rows_and_takes_two_columns_in_order() {
    let mut import = open(GERMAN, None).unwrap();
    let asked = question(&import);
    assert!(asked.takes_two);
    assert_eq!(asked.preview[0], ["", "A", "B", "C", "D"]);
    assert_eq!(asked.preview[2], ["2", "1", "Jörg", "Süß", "Jena"]);
    assert_eq!(asked.choices[1].to_string(), "B: Vorname / Jörg / Uta");
    assert!(asked.for_terminal().to_string().contains("\n  3  2   Uta      von Berg  Kiel\n"));
    assert!(Lang::Japanese.text(&asked.for_terminal()).contains("どの列"));
    for typed in ["", "E", "0", "B,B", "A,B,C"] {
        assert_eq!(import.answer_typed(&asked, typed).unwrap_err().key(), "roster-no-such-answer");
    }
    import.answer(&asked, &[2, 1]);
    assert_eq!(answered(import, &[]), "Süß Jörg|von Berg Uta");
}

#[test]
fn a_script_is_told_the_columns_and_names_one_or_two() {
    for (text, listed) in [(FRENCH, "\n  B: Prénom / Zoé / Rémi\n"), (RUSSIAN, "\n  A: ФИО / Пётр")]
    {
        assert!(
            read(text).contains(listed) && read(text).contains("--name-column"),
            "{}",
            read(text)
        );
    }
    for (text, columns, expected) in [
        (FRENCH, "Prénom,Nom", "Zoé Garçon|Rémi Noël"),
        (FRENCH, "2, 1", "Zoé Garçon|Rémi Noël"),
        (FRENCH, "PRÉNOM", "Zoé|Rémi"),
        (GERMAN, "Vorname+Name", "Jörg Süß|Uta von Berg"),
        (GERMAN, "Name", "Süß|von Berg"),
        (RUSSIAN, "фио", "Пётр Соколов|Анна Морозова"),
        (RUSSIAN, "A2", "Пётр Соколов|Анна Морозова"),
        ("Aki,Ito\nBo,Li\n", "A1,B1", "Aki Ito|Bo Li"),
        ("Name,\"Alias, if any\"\nAki,A1\nBo,B2\n", "Alias, if any", "A1|B2"),
    ] {
        assert_eq!(answered(open(text, Some(columns)).unwrap(), &[]), expected, "{columns}");
    }
    let refusal = open(FRENCH, Some("Nome")).err().unwrap().to_string();
    assert!(refusal.starts_with("FILE has no column \"Nome\".\n  A: Nom / Garçon"), "{refusal}");
}

#[test]
fn a_name_without_its_accents_is_offered_as_the_entrant() {
    let beside = || {
        let mut import = open("Zoe Lacki\nBo Li\nJose Paz\n", None).unwrap();
        import.beside(["Zoë Łącki", "José Paz", "Jose Paz"].map(name).into());
        import
    };
    assert_eq!(answered(beside(), &["1"]), "Zoë Łącki|Bo Li|Jose Paz");
    assert_eq!(answered(beside(), &["2"]), "Zoe Lacki|Bo Li|Jose Paz");
    let roster = beside().without_asking().unwrap();
    assert_eq!(joined(&roster), "Zoe Lacki|Bo Li|Jose Paz");
    assert!(roster.summary.to_string().contains("\"Zoë Łącki\""));
    for (one, other) in [("ガク", "カク"), ("Андрей", "Андреи"), ("한", "하")] {
        assert_ne!(accent_key(one), accent_key(other));
    }
}
