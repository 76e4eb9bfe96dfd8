//! A tournament's results, for its club. They are read off the event as it stands, so a correction,
//! an undo, a real board and a resume are all one case.

use std::{collections::BTreeMap, time::Duration};

use sha2::{Digest, Sha256};
use yosumi_protocol::{ClubId, Fixture, GameId, Name, WallTime, encode};

use super::{Host, shared::Asker};
use crate::{
    club::{ClubQuery, Entrant, EventResult},
    time::Moment,
    tournament::{Change, Event, Pairing},
};

const SEND_AGAIN_AFTER: Duration = Duration::from_secs(2);

/// What this run of the host has told the club.
#[derive(Default)]
pub(super) struct SentResults {
    log_length: usize,
    results: BTreeMap<Fixture, EventResult>,
    retry_at: Option<Moment>,
}

impl SentResults {
    pub fn send_again(&mut self, fixture: Fixture, now: Moment) {
        self.results.remove(&fixture);
        self.retry_at = Some(now + SEND_AGAIN_AFTER);
    }
}

impl Host {
    pub(super) fn send_event_results(&mut self, event: &Event) {
        let sent = &mut self.event_results;
        let is_retry = sent.retry_at.take_if(|at| *at <= self.shared.now.moment).is_some();
        if !self.shared.has_club || sent.log_length == event.log().len() && !is_retry {
            return;
        }
        sent.log_length = event.log().len();
        for (fixture, result) in event_results(event) {
            let before = sent.results.insert(fixture, result.clone());
            if before.is_none_or(|it| (it.game, &it.places) != (result.game, &result.places)) {
                self.shared.ask(Asker::Event(fixture), ClubQuery::Enter(result));
            }
        }
    }
}

/// One for each table that has ever had a result, in the order in which they ended.
pub fn event_results(event: &Event) -> Vec<(Fixture, EventResult)> {
    let mut ended: BTreeMap<Fixture, (usize, WallTime)> = BTreeMap::new();
    for (index, entry) in event.log().iter().enumerate() {
        if let Change::Reported { fixture, .. } | Change::Ruled { fixture, corrects: false, .. } =
            entry.change
        {
            ended.insert(fixture, (index, entry.at));
        }
    }
    let mut ended = Vec::from_iter(ended);
    ended.sort_by_key(|(_, (index, _))| *index);
    let (setup, revision) = (event.setup(), revision(event));
    let club = event.entrants().iter().find_map(|it| it.account).map(|account| account.club);
    let result = |(fixture, (_, ended)): (Fixture, (usize, WallTime))| {
        let digest = Sha256::digest(encode(&(setup.id, fixture)));
        let table = digest.first_chunk().copied().map_or(0, u64::from_le_bytes);
        let pairing = event.pairing(fixture);
        let played = pairing.and_then(|it| it.result.as_ref()?.game);
        let result = EventResult {
            club,
            table,
            revision,
            game: played.unwrap_or(GameId(table)),
            kind: setup.kind.family(),
            ended,
            event: setup.options.event.clone(),
            places: pairing.map(|it| places(event, it, club)).unwrap_or_default(),
        };
        (fixture, result)
    };
    ended.into_iter().map(result).collect()
}

/// It rises with every entry, even if the clock is set back. With the time in it, an older copy of
/// the event that is carried on also overtakes the copy that was lost.
fn revision(event: &Event) -> u64 {
    const LENGTH_BITS: u32 = 24;
    let latest = event.log().iter().map(|entry| entry.at.unix_seconds).max().unwrap_or(0);
    (u64::try_from(latest).unwrap_or(0) << LENGTH_BITS) + event.log().len() as u64
}

/// The people, ranked among themselves with no-shows last. None after a walkover, which is no game.
fn places(event: &Event, pairing: &Pairing, club: Option<ClubId>) -> Vec<(Name, Entrant, u8, i32)> {
    let people = pairing.finishers();
    if people.clone().filter(|(_, it)| !it.no_show).count() < 2 {
        return Vec::new();
    }
    let orders: Vec<u8> =
        people.clone().map(|(_, it)| if it.no_show { u8::MAX } else { it.place.rank }).collect();
    let ranks =
        orders.iter().map(|own| orders.iter().filter(|other| *other < own).count() as u8 + 1);
    (people.zip(ranks))
        .map(|((id, seat), rank)| {
            let entrant = event.entrant(id);
            let who = match (entrant.account, entrant.key) {
                (Some(account), _) if Some(account.club) == club => Entrant::Account(account.id),
                (None, None) => Entrant::Listed,
                _ => Entrant::Guest,
            };
            (entrant.name.clone(), who, rank, seat.place.score)
        })
        .collect()
}
