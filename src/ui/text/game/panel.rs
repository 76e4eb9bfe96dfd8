//! What stands beside the board: the players, and the hand, the fits or the result.

use std::time::Duration;

use yosumi_protocol::{OutReason, Player, Seat};

use super::screen::{Screen, acting_seat};
use crate::{
    client::{Person, Shown, Table},
    game::blokus::{Blokus, SeatScore, Standing},
    i18n::{Message, msg},
    ui::text::draw::{self, ALERT, BOLD, Block, DIM, clip, pad, paint, width},
};

const STATE_COLUMNS: usize = 8;
const MOST_NAME_COLUMNS: usize = 28;

impl Screen<'_> {
    pub fn panel(&self, table: &Table, (columns, rows): (usize, usize)) -> Block {
        if table.is_over() {
            return self.result(columns);
        }
        let (Shown::Blokus(game), colours) = (&table.game, table.seat_colours()) else { todo!() };
        let mut panel = self.players(table, columns);
        panel.push("");
        let below = rows.saturating_sub(panel.height());
        let colour = colours[acting_seat(table).index()];
        if let Some(fits) = self.aids.picker.panel(self.lang, colour, (columns, below)) {
            if fits.height() > below {
                return self.aids.picker.panel(self.lang, colour, (columns, rows)).unwrap_or(fits);
            }
            panel.append(fits);
            return panel;
        }
        let seat = self.aids.hand.unwrap_or_else(|| acting_seat(table));
        let (position, colour) = (game.position(), colours[seat.index()]);
        panel.push(paint(BOLD, self.lang.text(&msg!("text-hand", colour = colour))));
        let room = (columns, below.saturating_sub(1));
        panel.append(draw::hand(
            position.hand(seat),
            position.placeable_pieces(seat),
            colour,
            room,
        ));
        let legend = Block::wrapped(&self.lang.text(&msg!("text-legend")), columns);
        if panel.height() + legend.height() < rows {
            panel.push("");
            panel.append(legend.painted(DIM));
        }
        panel
    }

    /// Who moves for a person, in at most this many columns. The name gives way to the tag.
    pub fn name(&self, person: &Person, columns: usize) -> String {
        let name = match &person.substitute {
            Some(name) if !name.is_empty() => format!("{name}/{}", person.name),
            _ => person.name.to_string(),
        };
        let tag = if person.mine { self.lang.text(&msg!("text-tag-you")) } else { String::new() };
        match columns.checked_sub(width(&tag) + 1).filter(|&left| left >= width(&name).min(6)) {
            Some(left) if person.mine => format!("{} {tag}", clip(&name, left)),
            _ => clip(&name, columns),
        }
    }

    fn players(&self, table: &Table, columns: usize) -> Block {
        let (Shown::Blokus(game), colours) = (&table.game, table.seat_colours()) else { todo!() };
        let (position, variant) = (game.position(), game.rules().variant);
        let clock =
            |player| table.time_left(player, self.now).map(|left| format!(" {:>5}", minutes(left)));
        let clocks = variant.players().filter_map(clock).map(|it| it.len()).max().unwrap_or(0);
        let fixed = "> B 1 ".len() + " 89 ".len() + clocks + STATE_COLUMNS;
        let names = columns.saturating_sub(fixed).clamp(4, MOST_NAME_COLUMNS);
        let left = self.lang.text(&msg!("text-column-left"));
        let heading = format!(
            "{}{left}{} {}",
            " ".repeat((names + 9).saturating_sub(width(&left))),
            " ".repeat(clocks),
            self.lang.text(&msg!("text-column-last")),
        );
        let row = |seat: Seat| {
            let person = variant.player_of(seat).and_then(|player| table.person(player));
            let shared = || clip(&self.lang.text(&msg!("text-seat-shared")), names);
            let name = pad(&person.map_or_else(shared, |person| self.name(person, names)), names);
            let on_turn = position.turn() == Some(seat);
            format!(
                "{}{}{} {} {:>2}{:>clocks$} {}",
                if on_turn { '>' } else { ' ' },
                draw::swatch(colours[seat.index()]),
                seat.0 + 1,
                if on_turn { paint(BOLD, name) } else { name },
                position.hand(seat).squares(),
                person.and_then(|person| clock(person.player)).unwrap_or_default(),
                self.seat_state(game, seat, person),
            )
        };
        std::iter::once(paint(DIM, heading)).chain(variant.seats().map(row)).collect()
    }

    /// Why a seat is not playing, or else its last move.
    fn seat_state(&self, game: &Blokus, seat: Seat, person: Option<&Person>) -> String {
        let is_open = |person: &Person| person.substitute.as_ref().is_some_and(|it| it.is_empty());
        let state = match person {
            Some(person) if game.position().is_out(person.player) => {
                out_reason(game, person.player)
            }
            Some(person) if is_open(person) => Some(msg!("text-state-open")),
            Some(person) if !person.present => Some(msg!("text-state-away")),
            _ if game.position().is_finished(seat) => {
                return self.lang.text(&msg!("text-state-done"));
            }
            _ => None,
        };
        let last =
            || game.lines().iter().rfind(|line| line.seat == seat).map(|it| it.played.to_string());
        state.map(|state| paint(ALERT, self.lang.text(&state))).or_else(last).unwrap_or_default()
    }

    /// The players by rank, each with the parts of their score.
    pub fn result(&self, columns: usize) -> Block {
        let Some(table) = &self.model.table else { return Block::default() };
        let (Shown::Blokus(game), colours) = (&table.game, table.seat_colours()) else { todo!() };
        let separator = self.lang.text(&msg!("text-score-separator"));
        let mut standings = game.position().standings();
        standings.sort_by_key(|standing| standing.rank);
        let names = columns.saturating_sub(8).min(MOST_NAME_COLUMNS);
        let mut block = Block(vec![paint(BOLD, self.lang.text(&msg!("text-result")))]);
        for Standing { player, score, rank } in standings {
            let Some(person) = table.person(player) else { continue };
            let row = format!("{rank}. {} {score:>4}", pad(&self.name(person, names), names));
            block.push(if rank == 1 { paint(BOLD, row) } else { row });
            for seat in game.rules().variant.seats_of(player) {
                let parts =
                    score_parts(game.position().score(seat)).chain(out_reason(game, player));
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

fn score_parts(score: SeatScore) -> impl Iterator<Item = Message> {
    let SeatScore { squares_left, all_placed_bonus, monomino_last_bonus } = score;
    let parts = [
        Some(msg!("text-score-left", count = squares_left)),
        (all_placed_bonus > 0).then(|| msg!("text-score-all", points = all_placed_bonus)),
        (monomino_last_bonus > 0)
            .then(|| msg!("text-score-monomino", points = monomino_last_bonus)),
    ];
    parts.into_iter().flatten()
}

fn out_reason(game: &Blokus, player: Player) -> Option<Message> {
    Some(match game.outs().find(|out| out.player == player)?.reason {
        OutReason::Resigned => msg!("text-state-resigned"),
        OutReason::Time => msg!("text-state-time"),
        OutReason::Forfeit => msg!("text-state-forfeit"),
    })
}

/// Rounded up, so that 0:00 means that time has run out.
fn minutes(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
