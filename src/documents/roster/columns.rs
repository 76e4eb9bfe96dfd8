//! Which cells of a sheet are the players' names.

use super::sheet::{DELIMITERS, NO_DELIMITER, Row, declared_delimiter, rows};
use crate::name::name_key;

/// A title and a few notes may stand above the header.
const HEADER_WITHIN: usize = 10;

/// Headings as `plain` leaves them. A name to play under comes before a legal one.
const NICKNAMES: &str = "nickname handle displayname ニックネーム ハンドルネーム 表示名 登録名";
const NAMES: &str = "name names player players playername fullname yourname entrant entrants \
    participant participants participantname 名前 お名前 なまえ 氏名 ご氏名 選手 選手名 参加者 参加者名 \
    参加者氏名 プレイヤー プレイヤー名 プレーヤー プレーヤー名 対局者 対局者名";
const GIVEN_NAMES: &str = "firstname givenname forename 名";
const FAMILY_NAMES: &str = "lastname familyname surname 姓 名字 苗字";

pub(super) struct Columns {
    /// The first of them that a row fills is its name. Each is one column, or two to be joined.
    pub choices: Vec<Vec<usize>>,
    pub header: Option<Row>,
    /// Those below any header.
    pub rows: Vec<Row>,
}

impl Columns {
    pub fn of(text: &str) -> Self {
        let (delimiters, text) = match declared_delimiter(text) {
            Some((delimiter, rest)) => (vec![delimiter], rest),
            None => (DELIMITERS.to_vec(), text),
        };
        let mut readings: Vec<Vec<Row>> = delimiters.iter().map(|&it| rows(text, it)).collect();
        let is_split = |row: &Row| row.cells.len() > 1;
        let has_header =
            |rows: &Vec<Row>| header(rows).is_some_and(|(index, _)| is_split(&rows[index]));
        let is_table =
            |rows: &Vec<Row>| 2 * rows.iter().filter(|it| is_split(it)).count() > rows.len();
        let whole = rows(text, NO_DELIMITER);
        let chosen = readings.iter().position(has_header);
        let chosen = chosen
            .or_else(|| readings.iter().position(is_table).filter(|_| header(&whole).is_none()));
        let mut rows = chosen.map_or(whole, |index| readings.swap_remove(index));

        let (index, choices) = match header(&rows) {
            Some((index, choices)) => (Some(index), choices),
            None => unheaded(&rows),
        };
        let header = index.and_then(|index| rows.drain(..=index).next_back());
        Self { choices, header, rows }
    }
}

/// Without case, spaces, punctuation or a remark in brackets.
fn plain(heading: &str) -> String {
    let key = name_key(heading);
    key.split('(').next().unwrap_or_default().chars().filter(|c| c.is_alphanumeric()).collect()
}

fn header(rows: &[Row]) -> Option<(usize, Vec<Vec<usize>>)> {
    let found = rows.iter().take(HEADER_WITHIN).map(choices_in).enumerate();
    let found = found.filter(|(_, choices)| !choices.is_empty());
    // A title such as "Players" may stand above the real header, which has more cells.
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    found.min_by_key(|&(index, _)| filled(&rows[index]) == 1)
}

fn choices_in(row: &Row) -> Vec<Vec<usize>> {
    let headings: Vec<String> = row.cells.iter().map(|cell| plain(cell)).collect();
    let find = |words: &str| headings.iter().position(|it| words.split(' ').any(|word| word == it));
    let parts = match (find(GIVEN_NAMES).or(find("name")), find(FAMILY_NAMES)) {
        (Some(given), Some(family)) if headings[family].is_ascii() => Some(vec![given, family]),
        (Some(given), Some(family)) => Some(vec![family, given]),
        (given, family) => given.or(family).filter(|_| find(NAMES).is_none()).map(|it| vec![it]),
    };
    let whole = |words| find(words).map(|column| vec![column]);
    [whole(NICKNAMES), parts, whole(NAMES)].into_iter().flatten().collect()
}

/// The first column of words. A first row with words above numbers is a header that we do not know.
fn unheaded(rows: &[Row]) -> (Option<usize>, Vec<Vec<usize>>) {
    let below = rows.get(1..).filter(|below| !below.is_empty()).unwrap_or(rows);
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
    let words_in = |column| below.iter().filter(|row| has_words(row.cell(column))).count();
    let is_filled = |column: &usize| below.iter().any(|row| !row.cell(*column).is_empty());
    let most = (0..width).map(words_in).max().unwrap_or(0);
    let column = (0..width).find(|&column| 2 * words_in(column) > most);
    let column = column.or_else(|| (0..width).find(is_filled)).unwrap_or(0);
    let heads_numbers = |other: usize| {
        other != column
            && has_words(rows[0].cell(other))
            && is_filled(&other)
            && words_in(other) == 0
    };
    ((rows.len() > 1 && (0..width).any(heads_numbers)).then_some(0), vec![vec![column]])
}

/// Not a number, a date, an e-mail address or a tick box.
pub(super) fn has_words(cell: &str) -> bool {
    let is_address = cell.split_once('@').is_some_and(|(_, domain)| domain.contains('.'));
    cell.chars().any(char::is_alphabetic) && !is_address && !["TRUE", "FALSE"].contains(&cell)
}
