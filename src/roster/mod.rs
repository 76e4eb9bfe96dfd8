//! A tournament's players, from a spreadsheet or a list. What the file leaves open is asked.

mod cells;
mod delimited;
mod entrants;
mod headings;
mod layout;
mod markers;
mod name_column;
mod question;
mod remarks;
mod sheet;
mod totals;
mod workbook;

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;
use yosumi_protocol::Name;

pub use self::question::RosterQuestion;
use self::{
    entrants::{Answers, Entrants, Problem, RowDoubt},
    headings::known_header,
    layout::{Doubt, Layout},
    name_column::NameColumns,
    question::{OTHER_COLUMNS, Topic, column_list},
    sheet::{MAX_TEXT_BYTES, Row, Sheet, too_large},
};
use crate::{
    i18n::{Message, msg},
    text,
};

const MOST_FAULTS_TOLD: usize = 20;
const MOST_NOTES_TOLD: usize = 8;
/// The first bytes of `.xlsx` and `.ods`.
const ZIP: &[u8] = b"PK\x03\x04";
/// The first bytes of `.xls`, and of an `.xlsx` that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Roster {
    /// At least one, and no two the same.
    pub names: Vec<Name>,
    /// How many were read and where the first was, and then a line for each row left out.
    pub summary: Message,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RosterStep {
    Ready(Roster),
    Ask(RosterQuestion),
}

/// A roster's cells, and what the organiser has said about them so far.
pub struct RosterImport {
    path: PathBuf,
    /// At least one, and none is empty.
    sheets: Vec<Sheet>,
    /// Whether it is in a code page, which a few names may not be enough to tell.
    is_in_code_page: bool,
    sheet: Option<usize>,
    columns: Option<Vec<usize>>,
    /// Whether they have said that the names are not just in the column that was found.
    doubts_columns: bool,
    first_row: Option<usize>,
    entered: Vec<Name>,
    answers: Answers,
}

impl RosterImport {
    /// `name_column` is what follows `--name-column`.
    pub fn open(path: &Path, name_column: Option<&str>) -> Result<Self, Message> {
        let bytes = read_start(path)
            .map_err(|cause| msg!("roster-unreadable", path = path, cause = cause))?;
        Self::from_bytes(path, &bytes, name_column)
    }

    /// `path` only names the file in messages.
    pub fn from_bytes(
        path: &Path,
        bytes: &[u8],
        name_column: Option<&str>,
    ) -> Result<Self, Message> {
        let mut sheets = sheets(path, bytes)?;
        sheets.retain(|sheet| !sheet.rows.is_empty());
        if sheets.is_empty() {
            return Err(msg!("roster-empty", path = path));
        }
        let named = name_column.and_then(|typed| name_column::sheet_in(typed, &sheets));
        let typed = named.map(|(_, rest)| rest).or(name_column).filter(|it| !it.trim().is_empty());
        let sheet = named.map(|(index, _)| index).or_else(|| certain_sheet(&sheets));
        let (columns, doubts_columns, first_row, entered, answers) = Default::default();
        let path = path.to_owned();
        let is_in_code_page = !bytes.starts_with(ZIP)
            && str::from_utf8(bytes).is_err()
            && encoding_rs::Encoding::for_bom(bytes).is_none();
        let mut import = Self {
            path,
            sheets,
            is_in_code_page,
            sheet,
            columns,
            doubts_columns,
            first_row,
            entered,
            answers,
        };
        match (typed, sheet) {
            (None, _) => {}
            (Some(typed), Some(_)) => import.name_columns(typed)?,
            (Some(_), None) => {
                return Err(RosterQuestion::sheet(&import.path, &import.sheets).refusal);
            }
        }
        Ok(import)
    }

    /// Those whom the event has already. A name that differs from theirs by accents is asked about.
    pub fn beside(&mut self, entered: Vec<Name>) {
        self.entered = entered;
    }

    /// The roster, or the next question. It reads all the rows, so call it once for each answer.
    pub fn step(&self) -> Result<RosterStep, Message> {
        let path = &self.path;
        let Some(sheet) = self.sheet.map(|index| &self.sheets[index]) else {
            return Ok(RosterStep::Ask(RosterQuestion::sheet(path, &self.sheets)));
        };
        let question = match Layout::of(&sheet.rows, self.columns.as_deref(), self.first_row) {
            _ if self.doubts_columns && self.columns.is_none() => {
                RosterQuestion::columns(path, &sheet.rows)
            }
            Ok(layout) => return self.read(sheet, &layout),
            Err(Doubt::Columns) => RosterQuestion::columns(path, &sheet.rows),
            Err(Doubt::FirstRow(names)) => {
                RosterQuestion::first_row(path, &sheet.rows, &names, self.columns.is_none())
            }
        };
        Ok(RosterStep::Ask(question))
    }

    /// `chosen` are indices into the question's choices.
    pub fn answer(&mut self, question: &RosterQuestion, chosen: &[usize]) {
        let meant = chosen.iter().filter_map(|&index| Some(question.keys.get(index)?.1));
        let meant: Vec<usize> = meant.take(2).collect();
        let Some(&first) = meant.first() else { return };
        match question.topic.clone() {
            Topic::Sheet => self.sheet = Some(first),
            Topic::Columns => self.columns = Some(meant),
            Topic::FirstRow if first == OTHER_COLUMNS => self.doubts_columns = true,
            Topic::FirstRow => self.first_row = Some(first),
            Topic::Row(line, doubt) => _ = self.answers.insert((line, doubt), first == 0),
        }
    }

    pub fn answer_typed(&mut self, question: &RosterQuestion, typed: &str) -> Result<(), Message> {
        let no_answer = || msg!("roster-no-such-answer", typed = typed);
        if question.topic == Topic::Columns {
            return self.name_columns(typed).map_err(|_| no_answer());
        }
        let narrow: String = typed.trim().nfkc().collect();
        let index = question.keys.iter().position(|(key, _)| *key == narrow);
        self.answer(question, &[index.ok_or_else(no_answer)?]);
        Ok(())
    }

    /// Where a person would be asked, the error says how a script can answer.
    pub fn without_asking(mut self) -> Result<Roster, Message> {
        loop {
            match self.step()? {
                RosterStep::Ready(roster) => return Ok(roster),
                RosterStep::Ask(question) => match question.topic {
                    // Names that differ are two people unless someone says otherwise.
                    Topic::Row(_, RowDoubt::SameAsEntrant(_)) => self.answer(&question, &[1]),
                    _ => return Err(question.refusal),
                },
            }
        }
    }

    fn name_columns(&mut self, typed: &str) -> Result<(), Message> {
        let (path, rows) = (&self.path, &self.sheets[self.sheet.unwrap_or(0)].rows);
        let NameColumns { columns, first } = name_column::parse(typed, rows).ok_or_else(|| {
            msg!("roster-no-such-column", path = path, typed = typed, columns = column_list(rows))
        })?;
        (self.columns, self.first_row) = (Some(columns), first);
        Ok(())
    }

    fn read(&self, sheet: &Sheet, layout: &Layout) -> Result<RosterStep, Message> {
        let path = &self.path;
        let Entrants { names, mut notes, problems } =
            Entrants::of(layout, &self.entered, &self.answers);
        if let Some(Problem { line, doubt, .. }) = problems.first() {
            let stops_a_script =
                |it: &&Problem| !matches!(it.doubt, Some((RowDoubt::SameAsEntrant(_), _)));
            let told = problems.iter().filter(stops_a_script).take(MOST_FAULTS_TOLD);
            let refusal = lines(told.map(|it| {
                msg!("record-at", path = path, line = it.line, cause = it.cause.clone())
            }));
            let can_be_asked = problems.iter().all(|it| it.doubt.is_some());
            let Some((doubt, name)) = doubt.clone().filter(|_| can_be_asked) else {
                return Err(refusal);
            };
            let is_shown =
                |row: &&Row| row.line == *line || doubt == RowDoubt::SameAsLine(row.line);
            let shown = layout.above.last().into_iter().chain(layout.rows.iter().filter(is_shown));
            let shown = Vec::from_iter(shown);
            return Ok(RosterStep::Ask(RosterQuestion::row(*line, doubt, &name, &shown, refusal)));
        }
        let (line, first) = names.first().ok_or_else(|| msg!("roster-empty", path = path))?;
        let read = msg!("roster-read", count = names.len(), first = first, line = *line);
        let sheet = (self.sheets.len() > 1).then(|| msg!("roster-note-sheet", name = &sheet.name));
        let above =
            (layout.above.len() > 2).then(|| msg!("roster-note-above", count = layout.above.len()));
        let foreign = names.iter().find(|(_, name)| self.is_in_code_page && !name.is_ascii());
        let foreign = foreign.map(|(_, name)| msg!("roster-note-encoding", name = name));
        let more = notes.split_off(notes.len().min(MOST_NOTES_TOLD)).len();
        notes.extend((more > 0).then(|| msg!("roster-note-more", count = more)));
        let summary =
            lines([read].into_iter().chain(above).chain(sheet).chain(foreign).chain(notes));
        let names = names.into_iter().map(|(_, name)| name).collect();
        Ok(RosterStep::Ready(Roster { names, summary }))
    }
}

/// Enough of a file to tell that it is too large. A pipe has no size to ask for.
fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn sheets(path: &Path, bytes: &[u8]) -> Result<Vec<Sheet>, Message> {
    let sheets = if bytes.len() > MAX_TEXT_BYTES {
        Err(too_large())
    } else if bytes.starts_with(COMPOUND_FILE) {
        Err(msg!("roster-old-workbook"))
    } else if bytes.starts_with(ZIP) {
        workbook::read(bytes)
    } else {
        let text = text::decode(bytes).map_err(|fault| {
            msg!("record-at", path = path, line = fault.line, cause = fault.cause)
        })?;
        delimited::read(&text).map(|rows| vec![Sheet { name: String::new(), rows }])
    };
    sheets.map_err(|cause| msg!("record-about", path = path, cause = cause))
}

/// The only sheet, or the longest if it alone has a heading that we know.
fn certain_sheet(sheets: &[Sheet]) -> Option<usize> {
    let headed = (0..sheets.len()).filter(|&index| known_header(&sheets[index].rows).is_some());
    match Vec::from_iter(headed)[..] {
        _ if sheets.len() == 1 => Some(0),
        [only] if sheets.iter().all(|it| it.rows.len() <= sheets[only].rows.len()) => Some(only),
        _ => None,
    }
}

/// Each on a line of its own.
fn lines(messages: impl Iterator<Item = Message>) -> Message {
    let joined = messages.reduce(|first, next| msg!("roster-lines", first = first, next = next));
    joined.unwrap_or_else(|| Message::verbatim(""))
}
