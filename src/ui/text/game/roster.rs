//! The players, and the result.

use yosumi_protocol::{Player, Seat};

use super::{game_text::text_of, screen::Screen};
use crate::{
    client::Table,
    i18n::msg,
    present::{
        self, SeatView,
        clock::{Clock, time_left},
    },
    ui::text::draw::{self, ALERT, BOLD, Block, DIM, clip, clip_name, pad, paint, width},
};

const STATE_COLUMNS: usize = 9;
pub const MOST_NAME_COLUMNS: usize = 28;

/// Low time has a mark, for a screen without colours.
fn clock_cell(Clock { left, is_low, .. }: Clock) -> String {
    match is_low {
        true => format!(" {}", paint(ALERT.invert(), format!("!{}", time_left(left)))),
        false => format!(" {:>5}", time_left(left)),
    }
}

impl Screen<'_> {
    /// Who moves at a seat, in at most this many columns. The name gives way to the tag.
    pub fn name(&self, seat: &SeatView, tags_guest: bool, columns: usize) -> String {
        let name = match &seat.stand_in {
            Some(name) => format!("{}/{name}", seat.name),
            None => seat.name.to_string(),
        };
        let tag = if seat.is_mine {
            self.lang.text(&msg!("text-tag-you"))
        } else if seat.is_only_guest && tags_guest {
            self.lang.text(&msg!("text-tag-guest"))
        } else {
            return clip_name(&name, columns);
        };
        match columns.checked_sub(width(&tag) + 1).filter(|&left| left >= width(&name).min(6)) {
            Some(left) => format!("{} {tag}", clip_name(&name, left)),
            None => clip_name(&name, columns),
        }
    }

    /// A row for each seat, with its clock and the game's own figures.
    pub fn roster(&self, table: &Table, columns: usize) -> Block {
        let (game, colours) = (text_of(table), table.seat_colours());
        let seats = self.view.table.as_ref().map_or(&[][..], |it| &it.seats);
        let clock = |it: &SeatView| it.clock.map(clock_cell);
        let clocks = seats.iter().filter_map(clock).map(|it| width(&it)).max().unwrap_or(0);
        let counts = (0..colours.len() as u8).map(|seat| game.figures(self, Seat(seat)).0);
        let digits = counts.map(|count| count.to_string().len()).fold(2, usize::max);
        let fixed = "> B 1   ".len() + digits + clocks + STATE_COLUMNS;
        let names = columns.saturating_sub(fixed).clamp(4, MOST_NAME_COLUMNS);
        let [count, state] = game.columns().map(|heading| self.lang.text(&heading));
        let fixture = table.options.fixture.map(|it| {
            self.lang.text(&msg!("text-hall-fixture", round = it.round, table = it.table))
        });
        let before = (names + digits + 7).saturating_sub(width(&count));
        let fixture = pad(&clip(&fixture.unwrap_or_default(), before - 1), before);
        let heading = format!("{fixture}{count}{} {state}", " ".repeat(clocks));
        let row = |(seat, owner): (Seat, Option<Player>)| {
            let person = owner.and_then(|player| seats.get(player.index()));
            let shared = || clip(&self.lang.text(&msg!("text-seat-shared")), names);
            let name =
                pad(&person.map_or_else(shared, |person| self.name(person, true, names)), names);
            let on_turn = table.seat_on_turn() == Some(seat);
            let (count, state) = game.figures(self, seat);
            let trouble = person.and_then(|person| person.trouble.as_ref());
            let time = person.and_then(clock).unwrap_or_default();
            format!(
                "{}{}{} {} {count:>digits$}{} {}",
                if on_turn { '>' } else { ' ' },
                draw::swatch(colours[seat.index()]),
                seat.0 + 1,
                if on_turn { paint(BOLD, name) } else { name },
                " ".repeat(clocks - width(&time)) + &time,
                trouble.map_or(state, |trouble| paint(ALERT, self.lang.text(trouble))),
            )
        };
        let rows = (0..).map(Seat).zip(table.seat_owners()).map(row);
        std::iter::once(paint(DIM, heading)).chain(rows).collect()
    }

    /// The players by rank, each with the parts of their score.
    pub fn result(&self, columns: usize) -> Block {
        let Some(table) = &self.view.table else { return Block::default() };
        let Some(result) = &table.result else { return Block::default() };
        let names = columns.saturating_sub(8).min(MOST_NAME_COLUMNS);
        let wrapped = |message, columns| Block::wrapped(&self.lang.text(&message), columns);
        let mut block = wrapped(result.headline.clone(), columns).painted(BOLD);
        for place in &result.places {
            let name = pad(&self.name(&table.seats[place.player.index()], true, names), names);
            let row = format!("{}. {name} {:>4}", place.rank, place.score);
            block.push(if place.rank == 1 { paint(BOLD, row) } else { row });
            let parts = wrapped(present::list(place.parts.clone()), columns.saturating_sub(7));
            block.append(parts.hanging(&format!("   {} ", draw::swatch(place.colour))));
        }
        for line in result.note.iter().chain(result.trophy.iter().map(|it| &it.0)) {
            block.append(wrapped(line.clone(), columns));
        }
        if let Some(path) = &result.record {
            block.append(wrapped(msg!("text-record-saved", path = path), columns).painted(DIM));
        }
        block
    }
}
