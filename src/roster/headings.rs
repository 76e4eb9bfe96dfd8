//! The English and Japanese headings that settle where the names are. Under any others, the shape
//! of the cells decides or the organiser is asked.

use std::collections::BTreeMap;

use super::{
    cells::{has_words, is_full_name, share},
    sheet::{Row, column},
};
use crate::name::name_key;

/// A title and a few notes may stand above the header.
pub(super) const HEADER_WITHIN: usize = 10;
/// Only the start of a longer cell is looked at.
const LONGEST_HEADING: usize = 200;

/// Headings as `plain` leaves them. A name to play under comes before a legal one.
const NICKNAMES: &str = "nickname handle displayname ニックネーム ハンドルネーム 表示名 登録名";
const NAMES: &str = "name names player players playername fullname yourname entrant entrants \
    participant participants participantname 名前 お名前 なまえ 氏名 ご氏名 選手 選手名 参加者 参加者名 \
    参加者氏名 プレイヤー プレイヤー名 プレーヤー プレーヤー名 対局者 対局者名";
const GIVEN_NAMES: &str = "firstname givenname forename 名";
const FAMILY_NAMES: &str = "lastname familyname surname 姓 名字 苗字";
/// The word "name" around Europe. It raises a doubt, and never picks a column.
const ROOTS: &str = "name naam navn namn nom nome nombre";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

pub(super) fn folded(cell: &str) -> String {
    name_key(&cell[..cell.floor_char_boundary(LONGEST_HEADING)])
}

/// Without case, spaces, punctuation or a remark in brackets.
fn plain(heading: &str) -> String {
    let key = folded(heading);
    key.split('(').next().unwrap_or_default().chars().filter(|c| c.is_alphanumeric()).collect()
}

fn words(cell: &str) -> Vec<String> {
    let key = folded(cell);
    key.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).map(Into::into).collect()
}

pub(super) fn is_names_heading(cell: &str) -> bool {
    is_among(NAMES, &plain(cell))
}

/// Whether it has the word "name", which nobody is called: "Nom complet", "What is your name?".
pub(super) fn says_name(cell: &str) -> bool {
    words(cell).iter().any(|it| is_among(ROOTS, it) || it.contains("氏名") || it.contains("名前"))
}

/// Whether it may head a part of a name: "Vorname", "Prénom", "Last", "Name (first)".
pub(super) fn may_head_a_part(cell: &str) -> bool {
    let is_part = |word: &str| is_among(GIVEN_NAMES, word) || is_among(FAMILY_NAMES, word);
    let (words, plain) = (words(cell), plain(cell));
    let is_compound = words.len() == 1 && ROOTS.split(' ').any(|root| plain.ends_with(root));
    let ends_in_part = words.last().is_some_and(|it| is_part(it) || is_part(&format!("{it}name")));
    is_compound && !is_among(NICKNAMES, &plain) && !is_among(NAMES, &plain)
        || ends_in_part
        || is_part(plain.trim_end_matches('s'))
}

/// The row with a heading that we know.
pub(super) fn known_header(rows: &[Row]) -> Option<usize> {
    known_headers(rows).last().copied()
}

/// The first such row, and any other that may be the real header below it: "Name, Winter Open" may
/// begin some facts about the event.
pub(super) fn known_headers(rows: &[Row]) -> Vec<usize> {
    let heads_names = |&index: &usize| {
        let (header, below) = (&rows[index], &rows[index + 1..]);
        let Some(&named) = name_columns(header, below).last().and_then(|it| it.first()) else {
            return false;
        };
        // "Player" may be a role beside each name, and "Players" a title over a table.
        let is_value = !header.is_lone()
            && below.iter().any(|row| {
                row.cell(named) == header.cell(named) && row.filled().ne(header.filled())
            });
        let is_title = header.is_lone()
            && below
                .first()
                .is_some_and(|row| row.filled().any(|it| it.0 != named && has_words(it.1)))
            && !says_name(header.cell(named));
        !is_value && !is_title
    };
    // A title such as "Names" may stand above the real header, which has more cells.
    let found = Vec::from_iter((0..rows.len().min(HEADER_WITHIN)).filter(heads_names));
    let Some(&first) = found.iter().min_by_key(|&&it| rows[it].is_lone()) else { return found };
    let is_rival = |&index: &usize| {
        let (row, header) = (&rows[index], &rows[first]);
        let follows_gap = || index > first + 1 && row.line > rows[index - 1].line + 1;
        let is_in_line = |(column, cell): (usize, &str)| {
            is_names_heading(cell) && is_names_heading(header.cell(column))
        };
        index > first
            && !row.is_lone()
            && row.cells != header.cells
            && (follows_gap() || row.filled().any(is_in_line))
    };
    [first].into_iter().chain(found.into_iter().find(is_rival)).collect()
}

/// The first of them that a row fills is its name. Each is one column, or two to be joined.
pub(super) fn name_columns(header: &Row, below: &[Row]) -> Vec<Vec<usize>> {
    let headings: Vec<String> = header.cells.iter().map(plain).collect();
    // "Player" may head the players' numbers, and "Name" their names.
    let find = |words: &str| {
        let found = (0..headings.len()).filter(|&it| is_among(words, &headings[it]));
        found.min_by_key(|&it| share(column(below, it), has_words) < 0.5)
    };
    let parts = match (find(GIVEN_NAMES).or(find("name")), find(FAMILY_NAMES)) {
        (Some(whole), Some(family)) if includes(below, whole, family) => Some(vec![whole]),
        (Some(given), Some(family)) if headings[family].is_ascii() => Some(vec![given, family]),
        (Some(given), Some(family)) => Some(vec![family, given]),
        (given, family) => given.or(family).filter(|_| find(NAMES).is_none()).map(|it| vec![it]),
    };
    let whole = |words| find(words).map(|column| vec![column]);
    [whole(NICKNAMES), parts, whole(NAMES)].into_iter().flatten().collect()
}

/// Whether one column has the other in it, as a whole name has its parts.
fn includes(rows: &[Row], whole: usize, part: usize) -> bool {
    let has_it = |row: &&Row| {
        let (whole, part) = (row.cell(whole), row.cell(part));
        !part.is_empty() && whole != part && whole.contains(part)
    };
    2 * rows.iter().filter(has_it).count() > rows.len()
}

/// Whether a column that some name is taken from may hold half of it, half of the players, or
/// none of them.
pub(super) fn is_in_doubt(header: &Row, below: &[Row], choices: &[Vec<usize>]) -> bool {
    let fills = |row: &Row, columns: &[usize]| columns.iter().any(|&it| !row.cell(it).is_empty());
    let is_used = |columns: &Vec<usize>| {
        below.iter().any(|row| choices.iter().find(|it| fills(row, it)) == Some(columns))
    };
    let has_rival = |named: usize| {
        let is_whole = is_among(NICKNAMES, &plain(header.cell(named)))
            || share(column(below, named), is_full_name) > 0.5;
        let is_proper = |cell: &str| has_words(cell) && !cell.starts_with(char::is_lowercase);
        header.filled().any(|(other, heading)| {
            let is_part =
                || !is_whole && may_head_a_part(heading) && !includes(below, named, other);
            other != named
                && (heading == header.cell(named) || is_part())
                && share(column(below, other), is_proper) > 0.5
        })
    };
    // In "Aki Ito, Player", the word may be the first player's role.
    let may_be_a_role = |named: usize| {
        let has_full_names = |it: usize| share(column(below, it), is_full_name) > 0.5;
        let is_person = |(other, cell): (usize, &str)| {
            other < named && is_full_name(cell) && !says_name(cell) && has_full_names(other)
        };
        !says_name(header.cell(named)) && !has_full_names(named) && header.filled().any(is_person)
    };
    let fallback = choices.last().map_or(0, |columns| columns[0]);
    let is_doubtful = |named: usize| {
        has_rival(named)
            || may_be_a_role(named)
            || is_among(NICKNAMES, &plain(header.cell(named)))
                && named != fallback
                && has_placeholders(below, named, fallback)
    };
    choices.iter().filter(|it| is_used(it)).any(|it| matches!(it[..], [one] if is_doubtful(one)))
}

/// Whether people have written something for "none" as their nickname: a dash, the likes of "n/a",
/// or the same as someone of another name.
fn has_placeholders(rows: &[Row], nicknames: usize, names: usize) -> bool {
    let mut owners = BTreeMap::new();
    rows.iter().filter(|row| !row.cell(nicknames).is_empty()).any(|row| {
        let (nickname, name) = (folded(row.cell(nicknames)), row.cell(names));
        let is_dash = nickname.chars().all(|c| "-‐–—―ー_./?".contains(c));
        let is_abbreviation = matches!(nickname.as_bytes(), [_, b'/', _] | [_, b'.', _, b'.']);
        is_dash && has_words(name)
            || is_abbreviation
            || *owners.entry(nickname).or_insert(name) != name
    })
}
