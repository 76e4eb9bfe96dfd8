//! What each entrant has earned.

use yosumi_protocol::{Fixture, Name};

use super::{EntrantId, Event, Format, Pairing, Round, SeatResult, Tie, round::WIN, ties};
use crate::i18n::{Message, msg};

/// A row of the standings. A final adds nothing to its figures: it only orders the finalists.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Those whom nothing parts share a rank, and the next is skipped.
    pub rank: u32,
    pub entrant: EntrantId,
    pub name: Name,
    pub withdrawn: bool,
    /// Points, in twelfths.
    pub twelfths: u32,
    /// First places, shared ones too.
    pub wins: u32,
    /// The points of everyone met, with each table counted as if it were full.
    pub opponents_twelfths: u32,
    /// In all of `counted_games`. Ties go by the average.
    pub squares_left: u32,
    pub counted_games: u32,
    /// One for each round that has started, the final too.
    pub rounds: Vec<RoundResult>,
    /// A finalist's table.
    pub final_table: Option<u16>,
    /// Why this row is below the one above, where points do not say.
    pub tie: Option<Tie>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoundResult {
    /// Not in that round.
    Out,
    Bye {
        twelfths: u32,
    },
    /// The table has no result.
    Pending(Fixture),
    NoShow(Fixture),
    /// `twelfths` is 0 in a final.
    Played {
        fixture: Fixture,
        place: u8,
        twelfths: u32,
    },
}

impl Standing {
    /// The squares left a game, which is what ties go by. Empty without a game.
    pub fn left_text(&self) -> String {
        if self.counted_games == 0 {
            String::new()
        } else {
            decimal(self.squares_left, self.counted_games)
        }
    }

    /// That the entrant has withdrawn, and why a tie broke as it did.
    pub fn note(&self) -> Option<Message> {
        let tie = self.tie.as_ref().map(|tie| tie.why.clone());
        let notes = self.withdrawn.then(|| msg!("standings-withdrawn")).into_iter().chain(tie);
        notes.reduce(|first, second| msg!("event-list", first = first, second = second))
    }
}

impl RoundResult {
    pub fn twelfths(self) -> u32 {
        match self {
            Self::Bye { twelfths } | Self::Played { twelfths, .. } => twelfths,
            Self::Out | Self::Pending(_) | Self::NoShow(_) => 0,
        }
    }
}

/// Points as people write them: `6`, `4.5`.
pub fn points_text(twelfths: u32) -> String {
    decimal(twelfths, 12)
}

/// A quotient to at most two places.
pub(super) fn decimal(dividend: u32, divisor: u32) -> String {
    let text = format!("{:.2}", f64::from(dividend) / f64::from(divisor.max(1)));
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

impl Event {
    /// The best first. Whoever is not [public](Self::is_public) is left out.
    pub fn standings(&self) -> Vec<Standing> {
        let started = self.started_rounds().count();
        let blank = self.entrants.iter().map(|entrant| Standing {
            rank: 0,
            entrant: entrant.id,
            name: entrant.name.clone(),
            withdrawn: entrant.withdrawn,
            twelfths: 0,
            wins: 0,
            opponents_twelfths: 0,
            squares_left: 0,
            counted_games: 0,
            rounds: vec![RoundResult::Out; started],
            final_table: None,
            tie: None,
        });
        let mut rows: Vec<Standing> = blank.collect();
        self.started_rounds().for_each(|round| self.tally(round, &mut rows));
        for row in &mut rows {
            row.twelfths = row.rounds.iter().map(|result| result.twelfths()).sum();
        }
        self.ordinary_tables().for_each(|table| self.tally_tie_breaks(table, &mut rows));
        let has_row = |row: &Standing| row.rounds.iter().any(|&it| it != RoundResult::Out);
        rows.retain(|row| !row.withdrawn || has_row(row) && !self.entrant(row.entrant).is_replaced);
        ties::rank(self, rows)
    }

    /// The tables that have started, the final's aside.
    pub(super) fn ordinary_tables(&self) -> impl Iterator<Item = &Pairing> {
        self.started_rounds().filter(|round| !round.is_final).flat_map(|round| &round.tables)
    }

    fn tally(&self, round: &Round, rows: &mut [Standing]) {
        let column = usize::from(round.number) - 1;
        // In a round robin everyone has the same games to play, so sitting out costs nothing.
        let twelfths = if self.setup.format == Format::RoundRobin { 0 } else { WIN };
        for id in &round.byes {
            rows[id.index()].rounds[column] = RoundResult::Bye { twelfths };
        }
        for table in &round.tables {
            let fixture = round.fixture(table);
            for (seat, id) in table.seats.iter().enumerate() {
                let Some(row) = id.map(|id| &mut rows[id.index()]) else { continue };
                row.final_table = round.is_final.then_some(table.number);
                row.rounds[column] = match &table.result {
                    None => RoundResult::Pending(fixture),
                    Some(result) if result.seats[seat].no_show => RoundResult::NoShow(fixture),
                    Some(result) if result.is_bye() && !round.is_final => {
                        RoundResult::Bye { twelfths }
                    }
                    Some(result) => RoundResult::Played {
                        fixture,
                        place: result.seats[seat].place.rank,
                        twelfths: if round.is_final { 0 } else { result.twelfths(seat) },
                    },
                };
            }
        }
    }

    fn tally_tie_breaks(&self, table: &Pairing, rows: &mut [Standing]) {
        if table.result.as_ref().is_some_and(|result| result.is_bye()) {
            return;
        }
        let present = table.finishers().filter(|(_, result)| !result.no_show);
        let all: u32 = present.clone().map(|(id, _)| rows[id.index()].twelfths).sum();
        let opponents = present.clone().count().saturating_sub(1).max(1) as u32;
        let at_full_table = self.setup.table_size() as u32 - 1;
        for (id, SeatResult { place, is_cut_short, .. }) in present {
            let row = &mut rows[id.index()];
            row.wins += u32::from(place.rank == 1);
            row.opponents_twelfths += (all - row.twelfths) * at_full_table / opponents;
            if !is_cut_short && table.result.as_ref().is_some_and(|result| result.has_squares()) {
                row.squares_left = row.squares_left.saturating_add(place.left);
                row.counted_games += 1;
            }
        }
    }
}
