//! A tournament's players, from a list as a spreadsheet saves it.

mod columns;
mod sheet;

use std::{collections::BTreeMap, path::Path};

use yosumi_protocol::Name;

use self::{
    columns::{Columns, has_words},
    sheet::Row,
};
use super::{files::read_within_limit, standings::needs_guard};
use crate::{
    i18n::{Message, msg},
    name::name_key,
    record::Remark,
    tournament::Setup,
};

const MOST_FAULTS_TOLD: usize = 20;
const SPREADSHEET_ERRORS: [&str; 5] = ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!"];
/// A workbook's first bytes: `.xlsx` and `.ods`, and `.xls`.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Roster {
    /// At least one, and no two the same.
    pub names: Vec<Name>,
    /// How many were read and where the first was, so that a wrong guess at the layout shows.
    pub summary: Message,
}

pub fn read_roster(path: &Path) -> Result<Roster, Message> {
    let bytes = read_within_limit(path)
        .map_err(|cause| msg!("roster-unreadable", path = path, cause = cause))?;
    let bytes = bytes.filter(|bytes| !WORKBOOKS.iter().any(|start| bytes.starts_with(start)));
    let bytes = bytes.ok_or_else(|| msg!("roster-not-csv", path = path))?;
    let (names, faults) = names(&bytes);
    let at = |Remark { line, cause }| msg!("record-at", path = path, line = line, cause = cause);
    let faults = faults.into_iter().take(MOST_FAULTS_TOLD).map(at);
    if let Some(faults) =
        faults.reduce(|first, next| msg!("roster-faults", first = first, next = next))
    {
        return Err(faults);
    }
    let (line, first) = names.first().ok_or_else(|| msg!("roster-empty", path = path))?;
    let summary = msg!("roster-read", count = names.len(), first = first, line = *line);
    Ok(Roster { names: names.into_iter().map(|(_, name)| name).collect(), summary })
}

/// The names, each with its line, and the rows at fault.
fn names(bytes: &[u8]) -> (Vec<(usize, Name)>, Vec<Remark>) {
    let columns = match sheet::text(bytes) {
        Ok(text) => Columns::of(&text),
        Err(fault) => return (Vec::new(), vec![fault]),
    };
    let (mut names, mut faults, mut lines) = (Vec::new(), Vec::new(), BTreeMap::new());
    for row in &columns.rows {
        let mut fault = |cause| faults.push(Remark { line: row.line, cause });
        let Some(name) = name_in(row, &columns).map_err(&mut fault).ok().flatten() else {
            continue;
        };
        if let Some(earlier) = lines.insert(name_key(&name), row.line) {
            fault(msg!("roster-twice", name = &name, earlier = earlier));
        } else if names.len() == Setup::MAX_ENTRANTS {
            fault(msg!("event-full", most = Setup::MAX_ENTRANTS));
            break;
        } else {
            names.push((row.line, name));
        }
    }
    (names, faults)
}

/// `None` for a row that stands for nobody: a repeated header, or one that is only numbered.
fn name_in(row: &Row, Columns { choices, header, .. }: &Columns) -> Result<Option<Name>, Message> {
    if header.as_ref().is_some_and(|header| header.cells == row.cells) {
        return Ok(None);
    }
    let join = |columns: &Vec<usize>| {
        let parts: Vec<&str> = columns.iter().map(|&column| unguarded(row.cell(column))).collect();
        parts.join(" ").trim().to_owned()
    };
    let typed = choices.iter().map(join).find(|it| !name_key(it).is_empty()).unwrap_or_default();
    let name = Name::clean(&typed.replace('\u{a0}', " "));
    let width = header.as_ref().map_or(usize::MAX, |header| header.cells.len());
    if row.runs_on || typed.contains('\n') {
        Err(msg!("roster-runs-on"))
    } else if row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
        Err(msg!("roster-extra-cells", cells = row.cells.len(), headings = width))
    } else if name_key(&name).is_empty() {
        let is_someone = row.cells.iter().any(|cell| has_words(cell) || cell.contains('@'));
        if is_someone { Err(msg!("roster-no-name")) } else { Ok(None) }
    } else if typed.chars().count() > Name::MAX_CHARS {
        Err(msg!("roster-long-name", most = Name::MAX_CHARS))
    } else if SPREADSHEET_ERRORS.contains(&name.as_str()) {
        Err(msg!("roster-formula-error", name = &name))
    } else if typed.contains(['\u{fffd}', '\u{1b}']) || name.chars().all(|c| c == '?' || c == ' ') {
        Err(msg!("roster-encoding"))
    } else {
        Ok(Some(name))
    }
}

/// Without what keeps a spreadsheet from taking it for a formula or a number.
fn unguarded(cell: &str) -> &str {
    let quoted = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    quoted.or(cell.strip_prefix('\'').filter(|rest| needs_guard(rest))).unwrap_or(cell)
}
