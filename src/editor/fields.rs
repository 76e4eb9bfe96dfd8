//! Editing comments, the header and the rules.

use yosumi_protocol::{Colour, Player, Seat};

use super::{Editor, Go, Outcome, graft::Scion};
use crate::{
    date::Time,
    game::blokus::{Rules, Variant},
    i18n::msg,
    record::{Comment, Header, Key, NodeId, Record, SeatEntry, Tip, Value, parse_name},
};

/// An item of the header that is typed as text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Start,
    End,
    Tournament,
    Place,
    Round,
    /// In `two`, this names both of the player's seats.
    Name(Player),
}

impl Editor {
    /// On the move at the cursor, or on the whole game at the start. Empty text removes it.
    pub fn set_comment(&mut self, text: &str) {
        let comment = Comment::new(text);
        if *comment != *self.comment() {
            self.edit(|edit| edit.notes(edit.cursor).comment = comment);
        }
    }

    pub fn field(&self, field: Field) -> String {
        let header = &self.record.header;
        match field {
            Field::Start => header.start.to_string(),
            Field::End => header.end.to_string(),
            Field::Tournament => header.tournament.to_string(),
            Field::Place => header.place.to_string(),
            Field::Round => {
                header.other(&Key::Round.name()).map(Value::to_string).unwrap_or_default()
            }
            Field::Name(player) => header
                .seats
                .get(player.index())
                .map(|seat| seat.name.to_string())
                .unwrap_or_default(),
        }
    }

    pub fn set_field(&mut self, field: Field, text: &str) -> Outcome {
        let (mut header, mut notices) = (self.record.header.clone(), Vec::new());
        let mut time = || {
            let time = Time::parse(text);
            if let Time::Typed(typed) = &time {
                notices.push(msg!("record-time-kept", typed = typed));
            }
            time
        };
        match field {
            Field::Start => header.start = time(),
            Field::End => header.end = time(),
            Field::Tournament => header.tournament = Value::clean(text),
            Field::Place => header.place = Value::clean(text),
            Field::Round => header.set_other(Key::Round.name().into(), Value::clean(text)),
            Field::Name(player) => {
                let (name, variant) = (parse_name(text)?, self.record.rules.variant);
                if player.0 >= variant.player_count() {
                    return Err(msg!("editor-not-playing").into());
                }
                variant
                    .seats_of(player)
                    .for_each(|seat| header.seats[seat.index()].name = name.clone());
            }
        }
        self.set_header(header);
        Ok(notices)
    }

    /// A seat that had the colour gets this seat's old one.
    pub fn set_colour(&mut self, seat: Seat, colour: Colour) -> Outcome {
        let mut header = self.record.header.clone();
        let old = header.seats.get(seat.index()).ok_or_else(|| msg!("editor-not-playing"))?.colour;
        header.seats.iter_mut().filter(|it| it.colour == colour).for_each(|it| it.colour = old);
        header.seats[seat.index()].colour = colour;
        self.set_header(header);
        Ok(Vec::new())
    }

    fn set_header(&mut self, header: Header) {
        if header != self.record.header {
            self.edit(|edit| edit.replace_header(header));
        }
    }

    /// Refused if any move in the record would break the new rules.
    pub fn set_rules(&mut self, rules: Rules) -> Outcome {
        if rules.normalised() == self.record.rules {
            return Ok(Vec::new());
        }
        let header = Header { seats: self.seats_for(rules.variant), ..self.record.header.clone() };
        let mut record = Record { header, ..Record::new(rules) };
        let losses = Scion::cut(&self.record, NodeId::ROOT).graft(&mut record, Tip::start(rules));
        let seats_differ = rules.variant.seat_count() != self.record.rules.variant.seat_count();
        if !losses.is_empty() || (seats_differ && self.tree().move_count() > 0) {
            return Err(msg!("editor-rules-conflict").into());
        }
        let ply = self.tree().ply(self.destination(Go::MainLine).unwrap_or(self.cursor));
        let cursor = record.tree.onwards(NodeId::ROOT).take(ply as usize + 1).last();
        self.edit(|edit| {
            edit.replace_record(record);
            edit.cursor = edit.record.tree.end_of_set_up(cursor.unwrap_or(NodeId::ROOT));
        });
        Ok(losses.notices())
    }

    fn seats_for(&self, variant: Variant) -> Vec<SeatEntry> {
        if variant == self.record.rules.variant {
            return self.record.header.seats.clone();
        }
        let mut colours = self.record.colours();
        colours.extend(Colour::ALL.into_iter().filter(|it| !self.record.colours().contains(it)));
        let name_of =
            |player: Player| Some(self.record.players().get(player.index())?.name.clone());
        let seats = variant.seats().zip(colours).map(|(seat, colour)| SeatEntry {
            colour,
            name: variant.player_of(seat).and_then(name_of).unwrap_or_default(),
        });
        seats.collect()
    }
}
