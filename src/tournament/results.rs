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
        let absent: Vec<bool> = table.entrants().map(|id| no_shows.contains(&id)).collect();
        let mut people = ranked(&self.places_given(table, &ruling, &absent)?).into_iter();
        let seats = table
            .seats
            .iter()
            .map(|id| id.and_then(|_| people.next()).unwrap_or(SeatResult::NO_PLACE));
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

    /// For each person at the table, with what orders them: the lower the better.
    fn places_given(
        &self,
        table: &Pairing,
        ruling: &Ruling,
        absent: &[bool],
    ) -> Result<Vec<(i32, SeatResult)>, Message> {
        let earlier: Vec<SeatResult> = table.finishers().map(|(_, seat)| seat).collect();
        let seats = table.seats.len();
        let most_left = self.setup.game_for(seats).map_or(0, |game| game.most_left());
        let places = of_people(table, &ruling.places, absent, 1)?;
        let left = of_people(table, &ruling.left, absent, most_left)?;
        let is_contest = absent.iter().filter(|&&is_absent| !is_absent).count() > 1;
        if places.is_empty() && left.is_empty() && earlier.is_empty() && is_contest {
            return Err(wrong_length(table));
        } else if places.iter().any(|&place| !(1..=seats).contains(&usize::from(place))) {
            return Err(msg!("event-place-range", seats = seats));
        } else if left.iter().any(|&left| left > most_left) {
            return Err(msg!("event-left-range", most = most_left));
        }
        let bonuses = self.bonuses_given(table, ruling, &left, absent)?;
        let place = |person: usize| {
            let mut seat = earlier.get(person).copied().unwrap_or(SeatResult::NO_PLACE);
            let mut order = seat.place.rank.into();
            if let Some(&left) = left.get(person) {
                let score = i32::from(bonuses[person]) - left as i32;
                seat.is_cut_short &= seat.place.left == left;
                (seat.place.score, seat.place.left, order) = (score, left, -score);
            }
            seat.no_show = absent[person];
            (places.get(person).map_or(order, |&given| given.into()), seat)
        };
        Ok((0..absent.len()).map(place).collect())
    }

    /// One for each of `left`.
    fn bonuses_given(
        &self,
        table: &Pairing,
        ruling: &Ruling,
        left: &[u32],
        absent: &[bool],
    ) -> Result<Vec<u8>, Message> {
        let given = of_people(table, &ruling.bonuses, absent, 0)?;
        if !self.setup.has_bonuses() {
            let are_none = given.iter().all(|&bonus| bonus == 0);
            return are_none.then(|| vec![0; left.len()]).ok_or_else(|| msg!("event-no-bonuses"));
        }
        let has_finished = |person: usize| left[person] == 0 && !absent[person];
        let allowed = |person| self.setup.bonuses(table.seats.len(), has_finished(person));
        if given.is_empty() {
            let finishers = (0..left.len()).filter(|&person| has_finished(person)).count();
            return match finishers > 1 && ruling.places.is_empty() {
                true => Err(msg!("event-bonus-decides")),
                false => Ok((0..left.len()).map(|person| allowed(person)[0]).collect()),
            };
        } else if left.is_empty() {
            return Err(msg!("event-bonus-needs-left"));
        }
        for (person, id) in table.entrants().enumerate() {
            if !allowed(person).contains(&given[person]) {
                let allowed: Vec<String> = allowed(person).iter().map(u8::to_string).collect();
                let (name, left, allowed) =
                    (&self.entrant(id).name, left[person], allowed.join(" / "));
                return Err(msg!(
                    "event-bonus-impossible",
                    name = name,
                    left = left,
                    allowed = allowed
                ));
            }
        }
        Ok(given)
    }
}

/// Leaves out whatever was given for the computer. If the list passes over the no-shows, they get
/// `unplayed`.
fn of_people<T: Copy>(
    table: &Pairing,
    list: &[T],
    absent: &[bool],
    unplayed: T,
) -> Result<Vec<T>, Message> {
    if list.len() == table.seats.len() {
        Ok(list.iter().zip(&table.seats).filter_map(|(&it, id)| id.map(|_| it)).collect())
    } else if list.is_empty() || list.len() == table.entrants().count() {
        Ok(list.to_vec())
    } else if list.len() == absent.iter().filter(|&&is_absent| !is_absent).count() {
        let mut given = list.iter().copied();
        let figure = |&is_absent: &bool| if is_absent { Some(unplayed) } else { given.next() };
        Ok(absent.iter().filter_map(figure).collect())
    } else {
        Err(wrong_length(table))
    }
}

fn wrong_length(table: &Pairing) -> Message {
    msg!("event-result-length", table = table.number, seats = table.seats.len())
}

/// No-shows share the last place.
fn ranked(people: &[(i32, SeatResult)]) -> Vec<SeatResult> {
    let order = |&(order, seat): &(i32, SeatResult)| if seat.no_show { i32::MAX } else { order };
    let with_rank = |own: &(i32, SeatResult)| {
        let ahead = people.iter().filter(|other| order(other) < order(own)).count();
        SeatResult { place: Place { rank: ahead as u8 + 1, ..own.1.place }, ..own.1 }
    };
    people.iter().map(with_rank).collect()
}
