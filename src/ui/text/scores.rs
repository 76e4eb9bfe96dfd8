//! The highscore list and an account's history, as aligned tables.

use yosumi_protocol::club::{Played, ScorePage, Scores, Standing};

use super::draw::{self, Align, BOLD, Block, clip, paint};
use crate::{
    app::club::{MemberRow, member_cells, provisional_legend, rating_mark},
    i18n::{Lang, Message, msg},
    present::scores::{history_cells, standing_cells},
};

const COLUMNS: usize = 78;
const NAME_COLUMNS: usize = 28;
const OPPONENTS_COLUMNS: usize = 36;

/// The list, then the reader's own place if it is lower, then their last games.
pub fn scores(lang: Lang, page: &ScorePage) -> Block {
    let scores = &page.scores;
    let mut block = match scores.top.is_empty() {
        true if scores.listed > 0 => Block::default(),
        true => Block::wrapped(&lang.text(&msg!("club-scores-empty")), COLUMNS),
        false => standings(lang, page),
    };
    if !page.provisional.is_empty() {
        block.append(Block::wrapped(&lang.text(&provisional_legend()), COLUMNS));
    }
    if let Some(own) = &scores.own {
        block.push("");
        let place = match own.rank {
            Some(rank) => msg!("club-own-place", name = &own.name, rank = rank, of = scores.listed),
            None => msg!("club-own-unplaced", name = &own.name),
        };
        block.append(Block::wrapped(&lang.text(&place), COLUMNS));
    }
    if !scores.history.is_empty() {
        block.push("");
        block.append(history(lang, &scores.history));
    }
    block
}

fn standings(lang: Lang, page: &ScorePage) -> Block {
    let Scores { top, own, .. } = &page.scores;
    let columns = [
        (msg!("club-column-rank"), Align::Right),
        (msg!("club-column-name"), Align::Left),
        (msg!("club-column-points"), Align::Right),
        (msg!("club-column-wins"), Align::Right),
        (msg!("club-column-games"), Align::Right),
        (msg!("club-column-rating"), Align::Right),
    ];
    let row = |it: &Standing| {
        let marker = if own.as_ref() == Some(it) { "> " } else { "" };
        let [rank, name, points, wins, games, rating] = standing_cells(it);
        let rating = rating + rating_mark(page, it);
        [format!("{marker}{rank}"), clip(&name, NAME_COLUMNS), points, wins, games, rating]
    };
    let below = own.iter().filter(|own| own.rank.is_some() && !top.contains(own));
    table(lang, columns, top.iter().chain(below).map(row).collect())
}

pub fn history(lang: Lang, games: &[Played]) -> Block {
    let columns = [
        (msg!("club-column-date"), Align::Left),
        (msg!("club-column-rank"), Align::Right),
        (msg!("club-column-points"), Align::Right),
        (msg!("club-column-rating"), Align::Right),
        (msg!("club-column-opponents"), Align::Left),
    ];
    let row = |it: &Played| {
        let [date, rank, points, rating, opponents] = history_cells(it);
        [date, rank, points, rating, clip(&opponents, OPPONENTS_COLUMNS)]
    };
    table(lang, columns, games.iter().map(row).collect())
}

pub fn members(lang: Lang, members: &[MemberRow]) -> Block {
    let columns = [
        (msg!("club-column-name"), Align::Left),
        (msg!("club-column-games"), Align::Right),
        (msg!("club-column-joined"), Align::Left),
        (msg!("club-column-last-game"), Align::Left),
    ];
    table(lang, columns, members.iter().map(member_cells).collect())
}

fn table<const N: usize>(
    lang: Lang,
    columns: [(Message, Align); N],
    rows: Vec<[String; N]>,
) -> Block {
    let headings = columns.each_ref().map(|(heading, _)| lang.text(heading));
    let rows: Vec<_> = [headings].into_iter().chain(rows).map(Vec::from).collect();
    let mut block = draw::columns(&rows, &columns.map(|(_, align)| align));
    block.0[0] = paint(BOLD, &block.0[0]);
    block
}
