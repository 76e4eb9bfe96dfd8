//! The order of the standings, and the reason for it.

use std::cmp::Ordering;

use yosumi_protocol::GameKind;

use super::{EntrantId, Event, RoundResult, SeatResult, Standing, points_text};
use crate::i18n::{Message, msg};

/// Why a row is where it is, compared with the row above.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tie {
    pub above: EntrantId,
    pub by: TieBreak,
    /// A short sentence, with the other's name and both figures.
    pub why: Message,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TieBreak {
    /// The final put them in this order, though their points would not. Or it left them level, and
    /// their points decide.
    Final,
    Wins,
    HeadToHead,
    Opponents,
    SquaresLeft,
    /// Nothing parts them, and they share a rank.
    Level,
}

impl TieBreak {
    /// The same in every language.
    pub fn word(self) -> &'static str {
        match self {
            Self::Final => "final",
            Self::Wins => "wins",
            Self::HeadToHead => "head-to-head",
            Self::Opponents => "opponents",
            Self::SquaresLeft => "squares-left",
            Self::Level => "level",
        }
    }
}

pub(super) fn rank(event: &Event, mut rows: Vec<Standing>) -> Vec<Standing> {
    let duels = head_to_head(event, &rows);
    rows.sort_by(|a, b| compare(a, b, &duels).0);
    for index in 0..rows.len() {
        let (rank, tie) = match (index.checked_sub(1).map(|it| &rows[it]), &rows[index]) {
            (None, _) => (1, None),
            (Some(above), row) => {
                let (order, by) = compare(above, row, &duels);
                let is_unplayed =
                    |it: &RoundResult| matches!(it, RoundResult::Pending(_) | RoundResult::Out);
                let has_result = !row.rounds.iter().all(is_unplayed);
                let needs_reason =
                    are_level_in_final(above, row) || has_result && row.twelfths >= above.twelfths;
                let tie = |by| Tie {
                    above: above.entrant,
                    by,
                    why: why(by, above, row, event.setup.kind),
                };
                let rank = if order.is_eq() { above.rank } else { index as u32 + 1 };
                (rank, needs_reason.then(|| tie(by.unwrap_or(TieBreak::Final))))
            }
        };
        (rows[index].rank, rows[index].tie) = (rank, tie);
    }
    rows
}

/// By entrant: how often they finished ahead of someone with their points and wins, less how often
/// behind.
fn head_to_head(event: &Event, rows: &[Standing]) -> Vec<i32> {
    let mut groups = vec![None; event.entrants.len()];
    rows.iter().for_each(|row| groups[row.entrant.index()] = Some((row.twelfths, row.wins)));
    let finish = |result: SeatResult| if result.no_show { u8::MAX } else { result.place.rank };
    let mut duels = vec![0; groups.len()];
    for table in event.ordinary_tables() {
        for (a, own) in table.finishers() {
            let rivals = table.finishers().filter(|(b, _)| groups[a.index()] == groups[b.index()]);
            duels[a.index()] +=
                rivals.map(|(_, it)| finish(it).cmp(&finish(own)) as i32).sum::<i32>();
        }
    }
    duels
}

/// `Less` if `a` stands above `b`, with what decides it unless points do.
fn compare(a: &Standing, b: &Standing, duels: &[i32]) -> (Ordering, Option<TieBreak>) {
    let duel = |row: &Standing| duels[row.entrant.index()];
    let steps = [
        (final_place(a).cmp(&final_place(b)), Some(TieBreak::Final)),
        (b.twelfths.cmp(&a.twelfths), None),
        (b.wins.cmp(&a.wins), Some(TieBreak::Wins)),
        (duel(b).cmp(&duel(a)), Some(TieBreak::HeadToHead)),
        (b.opponents_twelfths.cmp(&a.opponents_twelfths), Some(TieBreak::Opponents)),
        (by_squares(a, b), Some(TieBreak::SquaresLeft)),
    ];
    let deciding = steps.into_iter().find(|(order, _)| order.is_ne());
    deciding.unwrap_or((Ordering::Equal, Some(TieBreak::Level)))
}

fn final_place(row: &Standing) -> (u16, u8) {
    match (row.final_table, row.rounds.last()) {
        (Some(table), Some(&RoundResult::Played { place, .. })) => (table, place),
        (table, _) => (table.unwrap_or(u16::MAX), u8::MAX),
    }
}

/// Their points then order them, which a reader of the final's result would not guess.
fn are_level_in_final(a: &Standing, b: &Standing) -> bool {
    final_place(a) == final_place(b) && final_place(a).1 != u8::MAX
}

/// By the average, or a missed game would be an advantage. Without a game one comes last.
fn by_squares(a: &Standing, b: &Standing) -> Ordering {
    let cross = |a: &Standing, b: &Standing| u64::from(a.squares_left) * u64::from(b.counted_games);
    (a.counted_games == 0).cmp(&(b.counted_games == 0)).then(cross(a, b).cmp(&cross(b, a)))
}

fn why(by: TieBreak, above: &Standing, row: &Standing, kind: GameKind) -> Message {
    let name = &above.name;
    match by {
        TieBreak::Final if row.final_table.is_none() => msg!("tie-finalist", name = name),
        TieBreak::Final if row.final_table != above.final_table => {
            msg!("tie-final-table", name = name)
        }
        TieBreak::Final if are_level_in_final(above, row) => msg!("tie-final-level", name = name),
        TieBreak::Final => msg!("tie-final", name = name),
        TieBreak::Wins => msg!("tie-wins", name = name, own = row.wins, theirs = above.wins),
        TieBreak::HeadToHead => msg!("tie-head-to-head", name = name),
        TieBreak::Opponents => msg!(
            "tie-opponents",
            name = name,
            own = points_text(row.opponents_twelfths),
            theirs = points_text(above.opponents_twelfths)
        ),
        TieBreak::SquaresLeft if row.left_text().is_empty() => msg!("tie-uncounted", name = name),
        TieBreak::SquaresLeft if kind == GameKind::HEXAFLIP => {
            msg!("tie-tiles", name = name, own = row.left_text(), theirs = above.left_text())
        }
        TieBreak::SquaresLeft => {
            msg!("tie-squares-left", name = name, own = row.left_text(), theirs = above.left_text())
        }
        TieBreak::Level => msg!("tie-level", name = name),
    }
}
