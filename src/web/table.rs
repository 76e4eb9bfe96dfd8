//! One table, gathered from the event, the host and the records. Pages and JSON both show this.

use std::sync::Arc;

use yosumi_protocol::{Colour, Fixture, OutReason, Phase, Player};

use super::{games::Played, site::Site};
use crate::{
    i18n::{Message, msg},
    time::Moment,
    tournament::EntrantId,
};

pub(super) struct Table {
    pub fixture: Fixture,
    pub status: Status,
    pub played: Option<Arc<Played>>,
    /// In turn order.
    pub players: Vec<Sitter>,
    pub shared_colour: Option<Colour>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Seated,
    OnBoard,
    Choosing,
    Playing,
    Paused,
    Finished,
    /// It has no result, and nothing is being played.
    Unfinished,
}

pub(super) struct Sitter {
    /// `None` is a computer stand-in.
    pub entrant: Option<EntrantId>,
    pub colours: Vec<Colour>,
    pub score: Option<i32>,
    pub place: Option<u8>,
    /// What the table adds to their points, in twelfths.
    pub twelfths: Option<u32>,
    pub is_on_turn: bool,
    pub note: Option<Note>,
    /// As of the start of the turn.
    pub time_left_ms: Option<u32>,
    /// While their clock runs.
    pub flag_falls: Option<Moment>,
}

#[derive(Clone, Copy)]
pub(super) enum Note {
    NoShow,
    Out(OutReason),
    StoodInFor,
    Away,
}

impl Status {
    /// The fixed word for scripts, and the text for people.
    pub fn words(self) -> (&'static str, Message) {
        match self {
            Self::Seated => ("seated", msg!("web-status-seated")),
            Self::OnBoard => ("on-board", msg!("web-status-on-board")),
            Self::Choosing => ("choosing", msg!("web-status-choosing")),
            Self::Playing => ("playing", msg!("web-status-playing")),
            Self::Paused => ("paused", msg!("web-status-paused")),
            Self::Finished => ("finished", msg!("web-status-finished")),
            Self::Unfinished => ("unfinished", msg!("web-status-unfinished")),
        }
    }
}

impl Note {
    /// The fixed word for scripts, and the text for people.
    pub fn words(self) -> (&'static str, Message) {
        match self {
            Self::NoShow => ("no-show", msg!("event-cell-no-show")),
            Self::Out(OutReason::Resigned) => ("resigned", msg!("web-note-resigned")),
            Self::Out(OutReason::Time) => ("time", msg!("web-note-time")),
            Self::Out(OutReason::Forfeit) => ("forfeit", msg!("web-note-forfeit")),
            Self::StoodInFor => ("stand-in", msg!("web-note-stand-in")),
            Self::Away => ("away", msg!("web-note-away")),
        }
    }
}

impl Site {
    pub fn table(&self, fixture: Fixture) -> Option<Table> {
        let event = &self.snapshot.event;
        let (round, pairing) = (event.round(fixture.round)?, event.pairing(fixture)?);
        let result = pairing.result.as_ref();
        let live =
            self.snapshot.tables.get(&fixture).filter(|_| result.is_none() && !event.is_over());
        let played = self.games.at(&self.snapshot, fixture);
        let rules = played.as_ref().map(|played| played.game.rules());
        let status = match live.map(|live| &live.state.phase) {
            _ if result.is_some() => Status::Finished,
            _ if event.is_over() => Status::Unfinished,
            _ if pairing.on_board => Status::OnBoard,
            _ if !round.has_started => Status::Seated,
            None => Status::Unfinished,
            Some(Phase::Over { .. }) => Status::Finished,
            _ if event.is_paused() => Status::Paused,
            _ if rules.is_some_and(|rules| rules.to_act().is_none()) => Status::Choosing,
            _ => Status::Playing,
        };
        let scores = played.as_ref().map(|played| played.scores(None)).unwrap_or_default();
        let outs = played.as_ref().map(|played| played.game.outs()).unwrap_or_default();
        // On screens, the host gives out the colours when the game begins.
        let on_board = (pairing.on_board && played.is_none())
            .then(|| event.setup().colours(pairing.seats.len()));
        let sitter = |(player, &entrant): (Player, &Option<EntrantId>)| {
            let index = player.index();
            let state = live.and_then(|live| live.state.players.get(index));
            let earned =
                result.and_then(|result| result.seats.get(index)).filter(|it| it.has_place());
            let is_absent = entrant.is_some_and(|id| pairing.absent.contains(&id));
            let note = match outs.iter().find(|(out, _)| *out == player) {
                _ if entrant.is_none() => None,
                _ if earned.map_or(is_absent, |earned| earned.no_show) => Some(Note::NoShow),
                Some(&(_, reason)) => Some(Note::Out(reason)),
                None if state.is_some_and(|it| it.substitute.is_some()) => Some(Note::StoodInFor),
                None => live.filter(|it| it.present.get(index) == Some(&false)).map(|_| Note::Away),
            };
            let colours = played.iter().flat_map(|played| {
                played.game.rules().seats_of(player).into_iter().map(|seat| played.colour(seat))
            });
            let colours = colours
                .chain(on_board.iter().flat_map(|it| it.of_players.get(index)).flatten().copied());
            let running = live.and_then(|live| live.running_clock).filter(|it| it.0 == player);
            let entered = earned.filter(|_| result.is_some_and(|result| result.has_squares()));
            Sitter {
                entrant,
                colours: colours.collect(),
                score: entered.map(|earned| earned.place.score).or(scores.get(index).copied()),
                place: earned.map(|earned| earned.place.rank),
                twelfths: result
                    .filter(|_| entrant.is_some() && !round.is_final)
                    .map(|result| result.twelfths(index)),
                is_on_turn: live.is_some() && rules.and_then(|it| it.to_act()) == Some(player),
                note,
                time_left_ms: round.clock.and(state).map(|state| state.time_left_ms),
                flag_falls: running.map(|(_, moment)| moment),
            }
        };
        let players = (0..).map(Player).zip(&pairing.seats).map(sitter).collect();
        let shared_colour =
            played.as_ref().map_or(on_board.and_then(|it| it.shared), |it| it.shared_colour());
        Some(Table { fixture, status, played, players, shared_colour })
    }
}
