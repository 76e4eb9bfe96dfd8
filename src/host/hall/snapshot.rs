//! The whole tournament at a glance, for the organiser's screen and the web page.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use yosumi_protocol::{Fixture, Player, TableState};

use super::Hall;
use crate::{
    host::{Effect, Host},
    time::Moment,
    tournament::{EntrantId, Event, Standing},
};

/// It holds only what is durable, and no more of a game than a spectator may see.
#[derive(Debug, Clone)]
pub struct EventSnapshot {
    pub event: Arc<Event>,
    pub standings: Arc<Vec<Standing>>,
    /// The tables of the latest round that the host still has. A finished one may be gone.
    pub tables: BTreeMap<Fixture, LiveTable>,
    /// The entrants who are connected.
    pub present: BTreeSet<EntrantId>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LiveTable {
    pub state: Arc<TableState>,
    /// For each player, whether whoever moves for them is here.
    pub present: Vec<bool>,
    /// Whose clock is running, and when it will run out.
    pub running_clock: Option<(Player, Moment)>,
}

impl EventSnapshot {
    /// An event that no host is running.
    pub fn at_rest(event: Event) -> Self {
        Self {
            standings: Arc::new(event.standings()),
            event: Arc::new(event),
            tables: BTreeMap::new(),
            present: BTreeSet::new(),
        }
    }
}

impl Host {
    pub(super) fn show_event(&mut self, hall: &mut Hall) {
        let round = hall.told.rounds().iter().rfind(|round| round.has_started).map(|it| it.number);
        let live = |(fixture, id): (&Fixture, _)| {
            let before = hall.shown.as_ref().and_then(|shown| shown.tables.get(fixture));
            Some((*fixture, self.tables.get(id)?.live(before)?))
        };
        let fixtures = hall.fixtures.iter().filter(|(fixture, _)| Some(fixture.round) == round);
        let snapshot = EventSnapshot {
            event: hall.told.clone(),
            standings: hall.digest.standings.clone(),
            tables: fixtures.filter_map(live).collect(),
            present: hall.present().collect(),
        };
        let is_shown = hall.shown.as_ref().is_some_and(|shown| {
            shown.event.log().len() == snapshot.event.log().len()
                && (&shown.tables, &shown.present) == (&snapshot.tables, &snapshot.present)
        });
        if !is_shown {
            self.shared.emit(Effect::Show(hall.shown.insert(Arc::new(snapshot)).clone()));
        }
    }
}
