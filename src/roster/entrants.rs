//! From the rows under the header to the players' names.

use std::collections::BTreeMap;

use yosumi_protocol::Name;

use super::{
    cells::{has_words, unguarded},
    layout::Layout,
    markers::Marker,
    sheet::Row,
    totals::{self, RowKind},
};
use crate::{
    i18n::{Message, msg},
    name::{accent_key, name_key},
    tournament::Setup,
};

const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!"];

/// What only the organiser can say of a row.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RowDoubt {
    IsPlayer,
    /// Whether it is the same person as on this line.
    SameAsLine(usize),
    /// Whether it is this entrant, whose name differs only by its accents.
    SameAsEntrant(String),
}

/// Yes or no, by line.
pub(super) type Answers = BTreeMap<(usize, RowDoubt), bool>;

pub(super) struct Problem {
    pub line: usize,
    /// What a script is told.
    pub cause: Message,
    /// With the row's name. `None` if only a change to the file will do.
    pub doubt: Option<(RowDoubt, Name)>,
}

#[derive(Default)]
pub(super) struct Entrants {
    /// Each with its line.
    pub names: Vec<(usize, Name)>,
    pub notes: Vec<Message>,
    pub problems: Vec<Problem>,
}

impl Entrants {
    /// `entered` are those whom the event has already.
    pub fn of(layout: &Layout, entered: &[Name], answers: &Answers) -> Self {
        let mut reader = Reader {
            answers,
            found: Self::default(),
            lines: BTreeMap::new(),
            entered: BTreeMap::new(),
        };
        for name in entered {
            reader.entered.entry(accent_key(name)).or_default().push(name);
        }
        let (rows, header) = (layout.rows, layout.above.last());
        let named = layout.choices.last().map_or(0, |columns| columns[0]);
        let kinds = totals::kinds(rows, named);
        let typed = Vec::from_iter(rows.iter().map(|row| typed_name(row, &layout.choices)));
        let marker = Marker::of(&typed);
        let mut seen: BTreeMap<Vec<&str>, usize> = BTreeMap::new();
        for ((row, typed), kind) in rows.iter().zip(&typed).zip(kinds) {
            let line = row.line;
            if header.is_some_and(|header| header.cells == row.cells) {
                continue;
            }
            let (typed, kind) = match marker.map(|marker| marker.strip(typed)) {
                Some(Some(bare)) => (bare, kind),
                // A title or a remark, among names that are numbered.
                Some(None) if kind == RowKind::Player => (typed.as_str(), RowKind::Unsure),
                _ => (typed.as_str(), kind),
            };
            let label = row.filled().map(|(_, cell)| cell).find(|cell| totals::is_label(cell));
            // Beside its label, a total may count the names.
            if let Some(label) = label.filter(|_| !typed.contains(char::is_alphabetic)) {
                reader.found.notes.push(msg!("roster-note-total", line = line, name = label));
                continue;
            }
            let name = match checked_name(row, header, typed) {
                Ok(Some(name)) => name,
                Ok(None) => continue,
                Err(cause) => {
                    reader.found.problems.push(Problem { line, cause, doubt: None });
                    continue;
                }
            };
            let earlier = *seen.entry(row.cells.iter().collect()).or_insert(line);
            if earlier != line && !totals::is_label(&name) {
                let note = msg!("roster-note-repeat", line = line, name = &name, earlier = earlier);
                reader.found.notes.push(note);
            } else if reader.is_player(kind, line, &name) {
                reader.enter(line, name);
            }
            if reader.found.names.len() > Setup::MAX_ENTRANTS {
                let cause = msg!("event-full", most = Setup::MAX_ENTRANTS);
                reader.found.problems.push(Problem { line, cause, doubt: None });
                break;
            }
        }
        reader.found
    }
}

struct Reader<'a> {
    answers: &'a Answers,
    found: Entrants,
    /// By `name_key`.
    lines: BTreeMap<String, usize>,
    /// By `accent_key`.
    entered: BTreeMap<String, Vec<&'a Name>>,
}

impl Reader<'_> {
    /// `None` until the organiser has said.
    fn ask(&mut self, line: usize, doubt: RowDoubt, name: &Name, cause: Message) -> Option<bool> {
        let answer = self.answers.get(&(line, doubt.clone())).copied();
        if answer.is_none() {
            self.found.problems.push(Problem { line, cause, doubt: Some((doubt, name.clone())) });
        }
        answer
    }

    fn is_player(&mut self, kind: RowKind, line: usize, name: &Name) -> bool {
        let is_player = match kind {
            RowKind::Player => true,
            RowKind::Total => false,
            RowKind::Unsure => {
                let cause = msg!("roster-maybe-total", name = name);
                self.ask(line, RowDoubt::IsPlayer, name, cause).unwrap_or(false)
            }
        };
        if !is_player {
            self.found.notes.push(msg!("roster-note-total", line = line, name = name));
        }
        is_player
    }

    fn enter(&mut self, line: usize, mut name: Name) {
        let key = name_key(&name);
        let alike = self.entered.get(&accent_key(&name));
        let alike = alike.filter(|all| all.iter().all(|it| name_key(it) != key)).map(|all| all[0]);
        if let Some(entered) = alike {
            let doubt = RowDoubt::SameAsEntrant(entered.to_string());
            let note = msg!("roster-note-accents", line = line, name = &name, entered = entered);
            match self.ask(line, doubt, &name, note.clone()) {
                Some(true) => name = entered.clone(),
                Some(false) => self.found.notes.push(note),
                None => {}
            }
        }
        if let Some(&earlier) = self.lines.get(&name_key(&name)) {
            let cause = msg!("roster-twice", name = &name, earlier = earlier);
            if self.ask(line, RowDoubt::SameAsLine(earlier), &name, cause) != Some(false) {
                let note = msg!("roster-note-repeat", line = line, name = &name, earlier = earlier);
                return self.found.notes.push(note);
            }
            name = self.numbered(&name);
            self.found.notes.push(msg!("roster-note-namesake", line = line, name = &name));
        }
        self.lines.insert(name_key(&name), line);
        self.found.names.push((line, name));
    }

    /// "Aki (2)", for a second person of that name.
    fn numbered(&self, name: &Name) -> Name {
        let with = |number: usize| {
            let suffix = format!(" ({number})");
            let start: String = name.chars().take(Name::MAX_CHARS - suffix.len()).collect();
            Name::clean(&(start + &suffix))
        };
        let is_free = |it: &Name| !self.lines.contains_key(&name_key(it));
        (2..).map(with).find(is_free).expect("there are fewer names than numbers")
    }
}

/// Empty if the row has none that can be seen.
pub(super) fn typed_name(row: &Row, choices: &[Vec<usize>]) -> String {
    let join = |columns: &Vec<usize>| {
        let parts: Vec<&str> = columns.iter().map(|&column| unguarded(row.cell(column))).collect();
        // Enough to tell that it is too long.
        parts.join(" ").trim().chars().take(2 * Name::MAX_CHARS).collect::<String>()
    };
    choices.iter().map(join).find(|it| !name_key(it).is_empty()).unwrap_or_default()
}

/// `None` for a row that stands for nobody: one that is only numbered, or a ruled line.
fn checked_name(row: &Row, header: Option<&Row>, typed: &str) -> Result<Option<Name>, Message> {
    let name = Name::clean(&typed.replace('\u{a0}', " "));
    let width = header.map(|header| header.width).filter(|&it| it > 1).unwrap_or(usize::MAX);
    let is_rule = name.len() > 2 && name.chars().all(|c| "-=:_".contains(c));
    if row.runs_on || typed.contains('\n') {
        Err(msg!("roster-runs-on"))
    } else if row.cells.len() > width {
        Err(msg!("roster-extra-cells", cells = row.width, headings = width))
    } else if is_rule || name_key(&name).is_empty() {
        let is_someone = row.cells.iter().any(|cell| has_words(cell) || cell.contains('@'));
        if is_someone { Err(msg!("roster-no-name")) } else { Ok(None) }
    } else if typed.chars().count() > Name::MAX_CHARS {
        Err(msg!("roster-long-name", most = Name::MAX_CHARS))
    } else if let Some(error) = typed.split(' ').find(|it| SPREADSHEET_ERRORS.contains(it)) {
        Err(msg!("roster-formula-error", name = error))
    } else if typed.contains(['\u{fffd}', '\u{1b}']) || name.chars().all(|c| c == '?' || c == ' ') {
        Err(msg!("roster-encoding"))
    } else {
        Ok(Some(name))
    }
}
