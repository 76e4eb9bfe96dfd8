//! A tournament's standings as a table, and as CSV for a spreadsheet.

use std::{fs, path::Path};

use unicode_normalization::UnicodeNormalization;

use crate::{
    documents::{read_within_limit, write},
    i18n::{Lang, Message, msg},
    tournament::{Event, RoundResult, Standing, points_text},
};

/// The headings, and then a row for each entrant. `cell` words a round's result.
pub fn standings_table(
    event: &Event,
    lang: Lang,
    cell: impl Fn(RoundResult) -> String,
) -> Vec<Vec<String>> {
    let mut headings = vec![
        msg!("standings-rank"),
        msg!("standings-name"),
        msg!("standings-points"),
        msg!("standings-wins"),
        msg!("standings-opponents"),
        event.left_heading(),
    ];
    let started = event.rounds().iter().filter(|round| round.has_started);
    headings.extend(started.map(|round| event.round_title(round.number)));
    headings.push(msg!("standings-note"));
    let row = |standing: Standing| {
        let note = standing.note();
        let mut row = vec![
            standing.rank.to_string(),
            standing.name.to_string(),
            points_text(standing.twelfths),
            standing.wins.to_string(),
            points_text(standing.opponents_twelfths),
            standing.left_text(),
        ];
        row.extend(standing.rounds.into_iter().map(&cell));
        row.push(note.map(|note| lang.text(&note)).unwrap_or_default());
        row
    };
    let headings = headings.iter().map(|heading| lang.text(heading)).collect();
    [headings].into_iter().chain(event.standings().into_iter().map(row)).collect()
}

/// With the byte order mark by which Excel knows UTF-8. The rounds' columns are plain numbers, so
/// that they can be summed: points, and the place in a final.
pub fn standings_csv(event: &Event, lang: Lang) -> String {
    let cell = |result: RoundResult| match result {
        RoundResult::Out | RoundResult::Pending(_) => String::new(),
        RoundResult::Played { fixture, place, .. } if event.is_final(fixture.round) => {
            place.to_string()
        }
        RoundResult::NoShow(fixture) if event.is_final(fixture.round) => String::new(),
        _ => points_text(result.twelfths()),
    };
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for mut row in standings_table(event, lang, cell) {
        for column in [1, row.len() - 1] {
            if needs_guard(&row[column]) {
                row[column].insert(0, '\'');
            }
        }
        writer.write_record(&row).expect("rows of one length go into memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Writes the CSV, and says so. It replaces earlier standings, which can be made again, and nothing
/// else: the name may be the roster's.
pub fn export_standings(event: &Event, lang: Lang, path: &Path) -> Result<Message, Message> {
    let is_standings = |bytes: Vec<u8>| {
        Lang::ALL.into_iter().any(|lang| {
            let headings =
                [msg!("standings-rank"), msg!("standings-name"), msg!("standings-points")];
            let start = headings.map(|it| format!("\"{}\",", lang.text(&it))).concat();
            bytes.starts_with(format!("\u{feff}{start}").as_bytes())
        })
    };
    let done = if !fs::metadata(path).is_ok_and(|found| found.len() > 0) {
        msg!("event-exported", path = path)
    } else if read_within_limit(path).ok().flatten().is_some_and(is_standings) {
        msg!("event-export-replaced", path = path)
    } else {
        return Err(msg!("event-export-in-the-way", path = path));
    };
    write(path, &standings_csv(event, lang)).map(|()| done)
}

/// Whether a spreadsheet would take this text for a formula, a number or a date.
pub(crate) fn needs_guard(text: &str) -> bool {
    let text: String = text.nfkc().collect();
    let is_figures = text.starts_with(|c: char| c.is_ascii_digit())
        && !text.chars().any(|c| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'e'));
    text.starts_with(['=', '+', '-', '@']) || is_figures
}
