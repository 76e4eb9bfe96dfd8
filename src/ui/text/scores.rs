//! The highscore list and an account's history, as aligned tables.

use yosumi_protocol::club::ScorePage;

use super::draw::{self, Align, BOLD, Block, clip, paint};
use crate::{
    app::club::{MemberRow, member_cells},
    i18n::{Lang, Message, msg},
    present::scores::{self, Kind, Row, ScoreTable},
};

const COLUMNS: usize = 78;
const NAMES_COLUMNS: usize = 36;

/// The list, then the reader's own place if it is lower, then their last games.
pub fn scores(lang: Lang, page: &ScorePage) -> Block {
    let (list, wrapped) = (&page.scores, |it: Message| Block::wrapped(&lang.text(&it), COLUMNS));
    let mut block = match list.top.is_empty() {
        true if list.listed > 0 => Block::default(),
        true => wrapped(msg!("club-scores-empty")),
        false => table(lang, &scores::standings(page)),
    };
    block.append(scores::legend(page).map(wrapped).unwrap_or_default());
    let history = (!list.history.is_empty()).then(|| table(lang, &scores::history(&list.history)));
    for part in scores::own_place(list).map(wrapped).into_iter().chain(history) {
        block.push("");
        block.append(part);
    }
    block
}

pub fn members(lang: Lang, members: &[MemberRow]) -> Block {
    let row = |it| Row { cells: member_cells(it).into(), rank: None, is_own: false };
    let rows = members.iter().map(row).collect();
    table(lang, &ScoreTable { columns: scores::member_columns(), rows })
}

pub fn table(lang: Lang, ScoreTable { columns, rows }: &ScoreTable) -> Block {
    let cells = |row: &Row| {
        Vec::from_iter(columns.iter().zip(&row.cells).map(|((kind, _), text)| match kind {
            Kind::Rank if row.is_own => format!("> {text}"),
            _ => clip(text, NAMES_COLUMNS),
        }))
    };
    let align = |(kind, _): &(Kind, Message)| match kind {
        Kind::Rank | Kind::Figures => Align::Right,
        Kind::Names | Kind::Date => Align::Left,
    };
    let headings = columns.iter().map(|(_, heading)| lang.text(heading)).collect();
    let rows = Vec::from_iter([headings].into_iter().chain(rows.iter().map(cells)));
    let mut block = draw::columns(&rows, &Vec::from_iter(columns.iter().map(align)));
    block.0[0] = paint(BOLD, &block.0[0]);
    block
}
