//! Results that the organiser enters or corrects.

use super::{Change, Event, Pairing, Ruling, SeatResult, TableResult, decide::table_of};
use crate::{
    game::Place,
    i18n::{Message, msg},
};

impl Event {
    pub(super) fn rule(&self, ruling: Ruling) -> Result<Change, Message> {
        let round = match ruling.round {
            Some(number) => self.round(number).filter(|round| round.has_started),
            None => self.started_rounds().next_back(),
        };
        let round = round
            .ok_or_else(|| msg!("event-round-not-started", round = ruling.round.unwrap_or(1)))?;
        let table = table_of(round, ruling.table)?;
        let earlier = table.result.as_ref();

        let mut no_shows = match (earlier, &ruling.no_shows) {
            (None, _) => table.absent.clone(),
            (_, None) => table.no_shows().collect(),
            (_, Some(_)) => Vec::new(),
        };
        for name in ruling.no_shows.iter().flatten() {
            let id = self.named(name)?.id;
            if !table.seats.contains(&Some(id)) {
                return Err(msg!("event-not-at-table", name = name, table = table.number));
            }
            no_shows.push(id);
        }
        let most_left = self.setup.game_for(table.seats.len()).map_or(0, |game| game.most_left());
        let seats =
            places(table, &ruling, most_left)?.into_iter().zip(&table.seats).map(|(place, id)| {
                SeatResult { place, no_show: id.is_some_and(|id| no_shows.contains(&id)) }
            });
        let result = TableResult {
            seats: seats.collect(),
            game: earlier.and_then(|it| it.game),
            record: earlier.and_then(|it| it.record.clone()),
        };
        if earlier == Some(&result) {
            return Err(msg!("event-result-unchanged"));
        }
        let (fixture, corrects) = (round.fixture(table), earlier.is_some());
        Ok(Change::Ruled { fixture, result, corrects, reason: ruling.reason })
    }
}

fn places(
    table: &Pairing,
    Ruling { places, left, .. }: &Ruling,
    most_left: u32,
) -> Result<Vec<Place>, Message> {
    let seats = table.seats.len();
    let earlier = table.result.iter().flat_map(|result| &result.seats);
    let earlier: Vec<Place> = earlier.map(|seat| seat.place).collect();
    let order: Vec<u32> = match (places.is_empty(), left.is_empty()) {
        (false, _) => places.iter().map(|&place| place.into()).collect(),
        (true, false) => left.clone(),
        (true, true) => earlier.iter().map(|place| place.rank.into()).collect(),
    };
    if order.len() != seats || !(left.is_empty() || left.len() == seats) {
        return Err(msg!("event-result-length", table = table.number, seats = seats));
    }
    if places.iter().any(|&place| !(1..=seats).contains(&usize::from(place))) {
        return Err(msg!("event-place-range", seats = seats));
    }
    if left.iter().any(|&left| left > most_left) {
        return Err(msg!("event-left-range", most = most_left));
    }
    let place = |seat: usize| {
        let rank = order.iter().filter(|&&other| other < order[seat]).count() as u8 + 1;
        match (left.get(seat), earlier.get(seat)) {
            (Some(&left), _) => Place { rank, score: -(left as i32), left },
            (None, Some(&earlier)) => Place { rank, ..earlier },
            (None, None) => Place { rank, score: 0, left: 0 },
        }
    };
    Ok((0..seats).map(place).collect())
}
