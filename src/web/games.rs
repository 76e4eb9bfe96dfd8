//! The game at a table: from the host while it has it, and from its record afterwards.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use yosumi_protocol::{Colour, Fixture, GameKind, Revision, Seat, TableId, TableState};

use super::{
    records::with_public_names,
    route::{BLK, Route},
};
use crate::{
    client::Shown,
    documents::{AnyRecord, load_any},
    game::hexaflip::PLAYERS,
    host::EventSnapshot,
    record::{self, HEXAFLIP},
    tournament::Event,
};

/// A game as a spectator knows it.
pub(super) struct Played {
    pub game: Shown,
    /// One for each seat of the board.
    colours: Vec<Colour>,
}

impl Played {
    fn at_table(state: &TableState) -> Option<Self> {
        let game = Shown::from_view(state.kind, &state.view, None)?;
        let colours: Vec<Colour> = state.players.iter().map(|player| player.colour).collect();
        Some(Self { colours: game.seat_colours(&colours), game })
    }

    fn in_record(path: &Path) -> Option<Self> {
        let (game, header) = match load_any(path).ok()?.0 {
            AnyRecord::Blokus(record) => (Shown::Blokus(record.game()), record.header),
            AnyRecord::HexaFlip(record) => (Shown::HexaFlip(record.game), record.header),
        };
        Some(Self { game, colours: header.seats.iter().map(|seat| seat.colour).collect() })
    }

    pub fn colour(&self, seat: Seat) -> Colour {
        self.colours.get(seat.index()).copied().unwrap_or(Colour::Blue)
    }

    /// The colour that three players take turns to play.
    pub fn shared_colour(&self) -> Option<Colour> {
        let Shown::Blokus(game) = &self.game else { return None };
        let variant = game.rules().variant;
        variant.seats().find(|&seat| variant.player_of(seat).is_none()).map(|it| self.colour(it))
    }

    /// Each move's seat, and the move as a record writes it.
    pub fn moves(&self) -> Vec<(Seat, String)> {
        match &self.game {
            Shown::Blokus(game) => {
                game.lines().iter().map(|line| (line.seat, line.played.to_string())).collect()
            }
            Shown::HexaFlip(game) => {
                game.lines().iter().map(|line| (line.seat, line.played.to_string())).collect()
            }
        }
    }

    /// In turn order, after this many moves or all of them.
    pub fn scores(&self, moves: Option<usize>) -> Vec<i32> {
        match &self.game {
            Shown::Blokus(game) => {
                let position = moves.map_or(*game.position(), |moves| game.position_after(moves));
                position.standings().iter().map(|standing| standing.score).collect()
            }
            Shown::HexaFlip(game) => {
                let game = game.after(moves.unwrap_or(usize::MAX));
                PLAYERS.map(|player| game.board().owned_by(player).into()).into()
            }
        }
    }
}

#[derive(PartialEq)]
enum Origin {
    Table(TableId, Revision),
    Record(PathBuf),
}

/// It reads each game once for each change to it.
pub(super) struct Games {
    records: PathBuf,
    read: RefCell<BTreeMap<Fixture, (Origin, Arc<Played>)>>,
}

impl Games {
    pub fn new(records: PathBuf) -> Self {
        Self { records, read: RefCell::default() }
    }

    pub fn at(&self, snapshot: &EventSnapshot, fixture: Fixture) -> Option<Arc<Played>> {
        let state = snapshot.tables.get(&fixture).map(|table| &*table.state);
        let origin = match state {
            Some(state) => Origin::Table(state.id, state.revision),
            None => Origin::Record(self.path(&snapshot.event, fixture)?),
        };
        let mut read = self.read.borrow_mut();
        if let Some((_, played)) = read.get(&fixture).filter(|(known, _)| *known == origin) {
            return Some(played.clone());
        }
        let played = Arc::new(match &origin {
            Origin::Table(..) => Played::at_table(state?)?,
            Origin::Record(path) => Played::in_record(path)?,
        });
        read.insert(fixture, (origin, played.clone()));
        Some(played)
    }

    /// Where a finished game's record is offered, if its file is still there.
    pub fn finished(&self, event: &Event, fixture: Fixture) -> Option<Route> {
        self.path(event, fixture).map(|_| record_route(event, fixture))
    }

    /// The finished record, or else the game so far.
    pub fn record(&self, snapshot: &EventSnapshot, fixture: Fixture) -> Option<Vec<u8>> {
        let kept = self.path(&snapshot.event, fixture).and_then(|path| fs::read(path).ok());
        let so_far = || Some(record::of_table(&snapshot.tables.get(&fixture)?.state)?.text.into());
        with_public_names(&snapshot.event, fixture, kept.or_else(so_far)?)
    }

    /// Only a record in the records folder, whatever the event's log says.
    fn path(&self, event: &Event, fixture: Fixture) -> Option<PathBuf> {
        let name = Path::new(event.pairing(fixture)?.result.as_ref()?.record.as_ref()?);
        let is_record = name.file_name()? == name && name.extension()? == extension(event);
        Some(self.records.join(name)).filter(|path| is_record && path.is_file())
    }
}

pub(super) fn record_route(event: &Event, fixture: Fixture) -> Route {
    Route::Record(fixture, extension(event))
}

fn extension(event: &Event) -> &'static str {
    if event.setup().kind == GameKind::HEXAFLIP { HEXAFLIP } else { BLK }
}
