//! `.xlsx` and `.ods`, made here from their XML.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::{open, questions::answered, read};

pub type Parts = Vec<(String, Vec<u8>)>;

pub fn zipped(parts: &Parts) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(name.as_str(), SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each sheet is the attributes of its tag, and its rows.
pub fn xlsx(sheets: &[(&str, &str)], strings: &[&str]) -> Parts {
    let link = |id: usize, kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!("<Relationship Id=\"r{id}\" Type=\"{kinds}/{kind}\" Target=\"{target}\"/>")
    };
    let (mut parts, mut listed, mut links) = (Vec::new(), String::new(), String::new());
    for (id, (attributes, rows)) in sheets.iter().enumerate() {
        listed += &format!("<sheet {attributes} r:id=\"r{id}\"/>");
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        parts.push((format!("xl/worksheets/{id}.xml"), sheet));
    }
    let strings = String::from_iter(strings.iter().map(|it| format!("<si><t>{it}</t></si>")));
    let book = link(0, "officeDocument", "xl/workbook.xml");
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{book}</Relationships>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{listed}</sheets></workbook>")),
        ("xl/sharedStrings.xml".into(), format!("<sst>{strings}</sst>")),
    ]);
    parts.into_iter().map(|(name, text)| (name, text.into())).collect()
}

pub fn xlsx_rows(csv: &str) -> String {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(_) => format!("<c s=\"1\"><v>{text}</v></c>"),
        Err(_) => format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>"),
    };
    let row = |line: &str| format!("<row>{}</row>", String::from_iter(line.split(',').map(cell)));
    csv.lines().map(row).collect()
}

pub fn ods(rows: &str) -> Parts {
    let content = format!(
        "<office:document-content><table:table table:name=\"One\">{rows}</table:table>\
         </office:document-content>"
    );
    vec![
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest:manifest/>".into()),
        ("content.xml".into(), content.into()),
    ]
}

pub fn ods_cell(text: &str, repeats: u32) -> String {
    let start = format!("<table:table-cell table:number-columns-repeated=\"{repeats}\"");
    match text {
        "" => format!("{start}/>"),
        _ => format!(
            "{start} office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>"
        ),
    }
}

pub fn ods_row(cells: &str, repeats: u32) -> String {
    format!("<table:table-row table:number-rows-repeated=\"{repeats}\">{cells}</table:table-row>")
}

/// As LibreOffice writes them, with empty cells and rows to the edges of the sheet.
pub fn ods_rows(csv: &str) -> String {
    let row = |line: &str| {
        let cells = String::from_iter(line.split(',').map(|it| ods_cell(it, 1)));
        ods_row(&(cells + &ods_cell("", 16_000)), 1)
    };
    String::from_iter(csv.lines().map(row)) + &ods_row(&ods_cell("", 16_384), 1_048_000)
}

#[test]
fn a_workbook_gives_the_players_that_its_csv_would() {
    for csv in [
        "Name,Club\nZoë Roth,North\nJosé Paz,South",
        ",\n,Sent,Who\n,46357.38,Zoë Roth\n,46358.75,José Paz",
        "Cup\n\nName,Fee\nZoë Roth,5\nJosé Paz,5\nZoë Roth,5\nTotal,15",
    ] {
        let book = xlsx(&[("name=\"One\"", &xlsx_rows(csv))], &[]);
        assert_eq!(read(zipped(&book)), "Zoë Roth|José Paz", "{csv}");
        assert_eq!(read(zipped(&ods(&ods_rows(csv)))), "Zoë Roth|José Paz", "{csv}");
    }
}

#[test]
fn a_fault_has_the_row_number_that_the_spreadsheet_shows() {
    let rows = "<row r=\"3\"><c r=\"B3\" t=\"s\"><v>0</v></c></row>\
        <row r=\"7\"><c r=\"B7\" t=\"e\"><f>X()</f><v>#REF!</v></c></row>";
    let told = read(zipped(&xlsx(&[("name=\"One\"", rows)], &["Name"])));
    assert!(told.starts_with("FILE:7: #REF! is a spreadsheet's error"), "{told}");
    let rows = ods_row(&ods_cell("", 9), 5) + &ods_rows("Name,Club\n,North");
    assert!(read(zipped(&ods(&rows))).starts_with("FILE:7: this row has no name"));
}

#[test]
fn of_several_sheets_it_reads_the_list_or_asks() {
    let [notes, adults, juniors] = ["Bring a pen", "Name\nAki\nBo", "Name\nCy\nDi"].map(xlsx_rows);
    let mut sheets = vec![
        ("name=\"Notes\"", notes.as_str()),
        ("name=\"Empty\"", ""),
        ("name=\"Old\" state=\"hidden\"", &juniors),
        ("name=\"Adults\"", &adults),
    ];
    let roster = open(zipped(&xlsx(&sheets, &[])), None).unwrap().without_asking().unwrap();
    assert!(roster.names[0].as_str() == "Aki" && roster.summary.to_string().contains("\"Adults\""));

    sheets.push(("name=\"Juniors\"", &juniors));
    let book = zipped(&xlsx(&sheets, &[]));
    assert!(read(&book).contains("\n  Juniors: Name (rows: 3)\n"), "{}", read(&book));
    assert_eq!(answered(open(&book, None).unwrap(), &["3"]), "Cy|Di");
    for typed in ["juniors!", "'Juniors'!A"] {
        assert_eq!(answered(open(&book, Some(typed)).unwrap(), &[]), "Cy|Di");
    }
    assert_eq!(open(&book, Some("A")).err().unwrap().key(), "roster-which-sheet");
}
