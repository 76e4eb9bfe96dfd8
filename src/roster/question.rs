//! What the organiser is asked about a roster, and what a script is told in its place.

use std::path::Path;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};
use yosumi_protocol::{Line, Name};

use super::{
    cells::{has_words, share},
    entrants::{RowDoubt, typed_name},
    headings::known_header,
    layout::top_of_table,
    lines,
    sheet::{Row, Sheet, column, column_count, column_letters},
};
use crate::i18n::{Message, msg};

const PREVIEW_ROWS: usize = 6;
const PREVIEW_COLUMNS: usize = 6;
/// In a terminal's columns.
const PREVIEW_WIDTH: usize = 20;
const MOST_CHOICES: usize = 40;
/// Among the first rows, the choice that asks for the columns instead.
pub(super) const OTHER_COLUMNS: usize = usize::MAX;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RosterQuestion {
    pub text: Message,
    /// Short printable cells, in rows of one length. The first row has the columns' letters, and
    /// the first column the lines' numbers. Empty when a sheet is to be chosen.
    pub preview: Vec<Vec<String>>,
    pub choices: Vec<Message>,
    /// Whether two may be chosen, in the order in which they are joined.
    pub takes_two: bool,
    pub(super) topic: Topic,
    /// For each choice, what is typed for it and the sheet, column or row that it stands for.
    pub(super) keys: Vec<(String, usize)>,
    pub(super) refusal: Message,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Topic {
    Sheet,
    Columns,
    FirstRow,
    /// About this line. The first choice is yes.
    Row(usize, RowDoubt),
}

/// What is typed, what it stands for, and its words.
type Choice = (String, usize, Message);

impl RosterQuestion {
    fn new(topic: Topic, text: Message, choices: Vec<Choice>, refusal: Message) -> Self {
        let (keys, choices) =
            choices.into_iter().map(|(key, it, words)| ((key, it), words)).unzip();
        let takes_two = topic == Topic::Columns;
        Self { text, preview: Vec::new(), choices, takes_two, topic, keys, refusal }
    }

    pub(super) fn sheet(path: &Path, sheets: &[Sheet]) -> Self {
        let choices = Vec::from_iter(sheets.iter().enumerate().map(|(index, sheet)| {
            let first = sample(sheet.rows[0].filled().map(|(_, cell)| cell));
            let (name, rows) = (short(&sheet.name), sheet.rows.len());
            let words = msg!("roster-sheet", name = name, rows = rows, first = first);
            ((index + 1).to_string(), index, words)
        }));
        let list = lines(choices.iter().map(|it| msg!("roster-listed", item = it.2.clone())));
        let refusal =
            msg!("roster-which-sheet", path = path, sheets = list, first = &sheets[0].name);
        Self::new(Topic::Sheet, msg!("roster-ask-sheet"), choices, refusal)
    }

    pub(super) fn columns(path: &Path, rows: &[Row]) -> Self {
        let refusal = msg!("roster-which-column", path = path, columns = column_list(rows));
        let asked = Self::new(Topic::Columns, msg!("roster-ask-columns"), columns(rows), refusal);
        let top = top(rows).saturating_sub(1);
        Self {
            preview: preview(&Vec::from_iter(rows[top..].iter().take(PREVIEW_ROWS)), &[]),
            ..asked
        }
    }

    /// `were_found` is false if the organiser named the columns.
    pub(super) fn first_row(path: &Path, rows: &[Row], names: &[usize], were_found: bool) -> Self {
        let shown = Vec::from_iter(rows.iter().take(PREVIEW_ROWS.max(top(rows) + 2)));
        let name = |row: &Row| short(&typed_name(row, &[names.to_vec()]));
        let choices = shown.iter().enumerate().map(|(index, row)| {
            let words = msg!("roster-line", line = row.line, name = name(row));
            (row.line.to_string(), index, words)
        });
        let other = (were_found && column_count(rows) > 1)
            .then(|| ("0".to_owned(), OTHER_COLUMNS, msg!("roster-other-columns")));
        let choices = choices.chain(other);
        let from = |index: usize| {
            let line = rows.get(index).map_or(rows[0].line, |row| row.line);
            Vec::from_iter(names.iter().map(|&it| format!("{}{line}", column_letters(it))))
                .join(",")
        };
        let refusal = msg!(
            "roster-which-row",
            path = path,
            line = rows[0].line,
            name = sample(rows[0].filled().map(|(_, cell)| cell)),
            columns = column_list(rows),
            with = from(0),
            without = from(1),
        );
        let asked =
            Self::new(Topic::FirstRow, msg!("roster-ask-first"), choices.collect(), refusal);
        Self { preview: preview(&shown[..shown.len().min(PREVIEW_ROWS)], names), ..asked }
    }

    /// `shown` are the header and the rows in question.
    pub(super) fn row(
        line: usize,
        doubt: RowDoubt,
        name: &Name,
        shown: &[&Row],
        refusal: Message,
    ) -> Self {
        let (text, answers) = match &doubt {
            RowDoubt::IsPlayer => (
                msg!("roster-ask-player", line = line, name = name),
                [msg!("roster-is-player"), msg!("roster-is-no-player")],
            ),
            RowDoubt::SameAsLine(earlier) => (
                msg!("roster-ask-same", line = line, name = name, earlier = *earlier),
                [msg!("roster-is-one"), msg!("roster-is-two")],
            ),
            RowDoubt::SameAsEntrant(entered) => (
                msg!("roster-ask-accents", line = line, name = name, entered = entered),
                [msg!("roster-is-one"), msg!("roster-is-two")],
            ),
        };
        let choices =
            answers.into_iter().enumerate().map(|(it, words)| ((it + 1).to_string(), it, words));
        let asked = Self::new(Topic::Row(line, doubt), text, choices.collect(), refusal);
        Self { preview: preview(shown, &[]), ..asked }
    }

    /// The rows, the question and its choices.
    pub fn for_terminal(&self) -> Message {
        let widest = |index: usize| self.preview.iter().map(|row| row[index].width()).max();
        let aligned = self.preview.iter().map(|row| {
            let padded = row.iter().enumerate().map(|(index, cell)| {
                format!("  {cell}{}", " ".repeat(widest(index).unwrap_or(0) - cell.width()))
            });
            Message::verbatim(padded.collect::<String>().trim_end())
        });
        let choices =
            self.keys.iter().zip(&self.choices).map(|((key, meant), words)| match self.topic {
                Topic::Columns | Topic::FirstRow if *meant != OTHER_COLUMNS => {
                    msg!("roster-listed", item = words.clone())
                }
                _ => msg!("roster-numbered", key = key, item = words.clone()),
            });
        lines(aligned.chain([self.text.clone()]).chain(choices))
    }

    pub fn what_to_type(&self) -> Message {
        match self.topic {
            Topic::Columns => msg!("roster-type-columns"),
            Topic::FirstRow => msg!("roster-type-line"),
            _ => msg!("roster-type-number"),
        }
    }
}

fn top(rows: &[Row]) -> usize {
    known_header(rows).unwrap_or_else(|| top_of_table(rows))
}

/// The columns with something in them, in order. Of too many, those with words are kept.
fn likeliest(rows: &[Row], most: usize, first: &[usize]) -> Vec<usize> {
    let mut kept =
        Vec::from_iter((0..column_count(rows)).filter(|&it| column(rows, it).next().is_some()));
    kept.sort_by_cached_key(|it| (!first.contains(it), share(column(rows, *it), has_words) <= 0.5));
    kept.truncate(most);
    kept.sort_unstable();
    kept
}

fn columns(rows: &[Row]) -> Vec<Choice> {
    let rows = &rows[top(rows)..];
    let choice = |index: usize| {
        let letter = column_letters(index);
        let words = msg!("roster-column", letter = &letter, cells = sample(column(rows, index)));
        (letter, index, words)
    };
    likeliest(rows, MOST_CHOICES, &[]).into_iter().map(choice).collect()
}

pub(super) fn column_list(rows: &[Row]) -> Message {
    lines(columns(rows).into_iter().map(|(.., words)| msg!("roster-listed", item = words)))
}

fn preview(rows: &[&Row], first: &[usize]) -> Vec<Vec<String>> {
    let copies = Vec::from_iter(rows.iter().map(|&row| row.clone()));
    let shown = likeliest(&copies, PREVIEW_COLUMNS, first);
    let letters = [String::new()].into_iter().chain(shown.iter().map(|&it| column_letters(it)));
    let cells = |row: &&Row| {
        [row.line.to_string()]
            .into_iter()
            .chain(shown.iter().map(|&it| short(row.cell(it))))
            .collect()
    };
    [letters.collect()].into_iter().chain(rows.iter().map(cells)).collect()
}

/// The first few cells. The first may be a heading that has to be typed, so more of it is kept.
fn sample<'a>(mut cells: impl Iterator<Item = &'a str>) -> String {
    let first = cells.next().map(|it| Name::clean(it).to_string());
    Vec::from_iter(first.into_iter().chain(cells.take(2).map(short))).join(" / ")
}

fn short(cell: &str) -> String {
    let cell = Line::<{ 2 * PREVIEW_WIDTH }>::clean(cell);
    if cell.width() <= PREVIEW_WIDTH {
        return cell.to_string();
    }
    let mut width = 0;
    let fits = |c: &char| {
        width += c.width().unwrap_or(0);
        width < PREVIEW_WIDTH
    };
    cell.chars().take_while(fits).chain(['…']).collect()
}
