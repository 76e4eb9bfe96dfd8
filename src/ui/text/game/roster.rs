//! The players, and the result.

use yosumi_protocol::{Occupant, OutReason, Player, Seat};

use super::{game_text::text_of, screen::Screen};
use crate::{
    client::{Person, Table},
    i18n::{Message, msg},
    ui::clock::time_left,
    ui::text::draw::{self, ALERT, BOLD, Block, DIM, clip, pad, paint, width},
};

const STATE_COLUMNS: usize = 8;
pub const MOST_NAME_COLUMNS: usize = 28;

impl Screen<'_> {
    /// Who moves for a person, in at most this many columns. The name gives way to the tag.
    pub fn name(&self, person: &Person, tags_guest: bool, columns: usize) -> String {
        let name = match &person.substitute {
            Some(name) if !name.is_empty() => format!("{}/{name}", person.name),
            _ => person.name.to_string(),
        };
        let is_guest = !person.has_account && matches!(person.occupant, Occupant::Human(_));
        let tag = if person.mine {
            self.lang.text(&msg!("text-tag-you"))
        } else if is_guest && tags_guest {
            self.lang.text(&msg!("text-tag-guest"))
        } else {
            return clip(&name, columns);
        };
        match columns.checked_sub(width(&tag) + 1).filter(|&left| left >= width(&name).min(6)) {
            Some(left) => format!("{} {tag}", clip(&name, left)),
            None => clip(&name, columns),
        }
    }

    /// A row for each seat, with its clock and the game's own figures.
    pub fn roster(&self, table: &Table, columns: usize) -> Block {
        let (game, colours) = (text_of(table), table.seat_colours());
        let clock = |person: &Person| {
            table.time_left(person.player, self.now).map(|left| format!(" {:>5}", time_left(left)))
        };
        let clocks = table.players.iter().filter_map(clock).map(|it| it.len()).max().unwrap_or(0);
        let fixed = "> B 1 ".len() + " 89 ".len() + clocks + STATE_COLUMNS;
        let names = columns.saturating_sub(fixed).clamp(4, MOST_NAME_COLUMNS);
        let [count, state] = game.columns().map(|heading| self.lang.text(&heading));
        let fixture = table.options.fixture.map(|it| {
            self.lang.text(&msg!("text-hall-fixture", round = it.round, table = it.table))
        });
        let before = (names + 9).saturating_sub(width(&count));
        let fixture = pad(&clip(&fixture.unwrap_or_default(), before - 1), before);
        let heading = format!("{fixture}{count}{} {state}", " ".repeat(clocks));
        let row = |(seat, owner): (Seat, Option<Player>)| {
            let person = owner.and_then(|player| table.person(player));
            let shared = || clip(&self.lang.text(&msg!("text-seat-shared")), names);
            let name = pad(
                &person.map_or_else(shared, |person| self.name(person, has_accounts(table), names)),
                names,
            );
            let on_turn = game.seat_on_turn() == Some(seat);
            let (count, state) = game.figures(self, seat);
            let trouble = person.and_then(|person| trouble(table, person));
            format!(
                "{}{}{} {} {count:>2}{:>clocks$} {}",
                if on_turn { '>' } else { ' ' },
                draw::swatch(colours[seat.index()]),
                seat.0 + 1,
                if on_turn { paint(BOLD, name) } else { name },
                person.and_then(clock).unwrap_or_default(),
                trouble.map_or(state, |trouble| paint(ALERT, self.lang.text(&trouble))),
            )
        };
        let rows = (0..).map(Seat).zip(game.seat_owners()).map(row);
        std::iter::once(paint(DIM, heading)).chain(rows).collect()
    }

    /// The players by rank, each with the parts of their score.
    pub fn result(&self, columns: usize) -> Block {
        let Some(table) = &self.model.table else { return Block::default() };
        let (game, colours) = (table.rules(), table.seat_colours());
        let separator = self.lang.text(&msg!("text-score-separator"));
        let places = game.outcome().map(|outcome| outcome.places).unwrap_or_default();
        let mut ranked: Vec<_> = table.players.iter().zip(places).collect();
        ranked.sort_by_key(|(_, place)| place.rank);
        let names = columns.saturating_sub(8).min(MOST_NAME_COLUMNS);
        let mut block = Block(vec![paint(BOLD, self.lang.text(&msg!("text-result")))]);
        for (person, place) in ranked {
            let name = pad(&self.name(person, has_accounts(table), names), names);
            let row = format!("{}. {name} {:>4}", place.rank, place.score);
            block.push(if place.rank == 1 { paint(BOLD, row) } else { row });
            for seat in game.seats_of(person.player) {
                let parts = text_of(table).score_parts(seat).into_iter();
                let parts = parts.chain(out_reason(table, person.player));
                let parts: Vec<String> = parts.map(|part| self.lang.text(&part)).collect();
                let swatch = format!("   {} ", draw::swatch(colours[seat.index()]));
                block.append(
                    Block::wrapped(&parts.join(&separator), columns.saturating_sub(7))
                        .hanging(&swatch),
                );
            }
        }
        if let Some(path) = &self.model.record {
            block.append(
                Block::wrapped(&self.lang.text(&msg!("text-record-saved", path = path)), columns)
                    .painted(DIM),
            );
        }
        block
    }
}

/// Where everyone is a guest, saying so only takes room.
fn has_accounts(table: &Table) -> bool {
    table.players.iter().any(|person| person.has_account)
}

/// Why someone is not playing.
fn trouble(table: &Table, person: &Person) -> Option<Message> {
    let is_open = person.substitute.as_ref().is_some_and(|name| name.is_empty());
    out_reason(table, person.player)
        .or_else(|| is_open.then(|| msg!("text-state-open")))
        .or_else(|| (!person.present).then(|| msg!("text-state-away")))
}

fn out_reason(table: &Table, player: Player) -> Option<Message> {
    Some(match table.game.outs().into_iter().find(|out| out.0 == player)?.1 {
        OutReason::Resigned => msg!("text-state-resigned"),
        OutReason::Time => msg!("text-state-time"),
        OutReason::Forfeit => msg!("text-state-forfeit"),
    })
}
