//! A game's record as the site offers it: under the names that its players have now.

use yosumi_protocol::{Fixture, GameKind, Name, Player};

use crate::{
    record::{AnyReading, Header, Key, Value, read_any, write_blk},
    tournament::{Change, Event},
};

/// The same bytes, unless a name has changed since. `None` for a file that cannot be read, and may
/// hold such a name.
pub(super) fn with_public_names(
    event: &Event,
    fixture: Fixture,
    bytes: Vec<u8>,
) -> Option<Vec<u8>> {
    if !event.log().iter().any(|entry| matches!(entry.change, Change::Renamed(_))) {
        return Some(bytes);
    }
    let text = match read_any(&bytes, event.setup().kind == GameKind::HEXAFLIP).ok()? {
        AnyReading::Blokus(mut reading) => {
            let variant = reading.record.rules().variant;
            let players = variant.seats().map(|seat| variant.player_of(seat));
            rename(&mut reading.record.header, players, event, fixture)
                .then(|| write_blk(&reading.record))
        }
        AnyReading::HexaFlip(mut record, _) => {
            let players = (0..).map(|player| Some(Player(player)));
            rename(&mut record.header, players, event, fixture).then(|| record.write())
        }
    };
    Some(text.map_or(bytes, String::into_bytes))
}

/// `players` has the player of each seat. Returns whether any name has changed.
fn rename(
    header: &mut Header,
    players: impl Iterator<Item = Option<Player>>,
    event: &Event,
    fixture: Fixture,
) -> bool {
    let mut has_changed = false;
    for (index, (seat, player)) in header.seats.iter_mut().zip(players).enumerate() {
        let entrant = player.and_then(|it| *event.pairing(fixture)?.seats.get(it.index())?);
        let name = Name::clean(&header.language.text(&event.public_name(entrant)));
        if entrant.is_none() || name == seat.name {
            continue;
        }
        // The line that gives a seat back has its player's name.
        for (key, value) in &mut header.others {
            let is_own =
                matches!(Key::parse(key), Some((Key::StandIn(it), _)) if it.index() == index);
            let named =
                value.split_once(' ').filter(|(_, who)| is_own && *who == seat.name.as_str());
            if let Some((ply, _)) = named {
                *value = Value::clean(&format!("{ply} {name}"));
            }
        }
        (seat.name, has_changed) = (name, true);
    }
    has_changed
}
