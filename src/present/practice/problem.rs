//! What is said of a move in a problem. Each line comes from complete search, so its result is sure.

use yosumi_protocol::{Colour, Player, Seat};

use super::{Feedback, Tone};
use crate::{
    game::blokus::{Placement, Position, Variant},
    i18n::{Message, msg},
    problems::{after, is_on_side, lead_of},
};

pub enum Attempt {
    /// The move wins. The line is shown up to the next move to find.
    GoesOn(Feedback),
    Ends(Feedback),
}

pub fn colours(variant: Variant) -> Vec<Colour> {
    variant.seat_colours(&Colour::ALL[..variant.player_count().into()])
}

fn colour_of(position: &Position, seat: Seat) -> Colour {
    colours(position.rules().variant)[seat.index()]
}

/// The squares in the hands of the player's side, and in the others.
fn squares_left(position: &Position, player: Player) -> (u8, u8) {
    let of = |is_ours: bool| {
        let seats = position.rules().variant.seats();
        let seats = seats.filter(|&seat| is_on_side(position, seat, player) == is_ours);
        seats.map(|seat| position.hand(seat).squares()).sum()
    };
    (of(true), of(false))
}

/// What is asked, before any move.
pub fn task(position: &Position) -> (Message, Vec<Message>) {
    let (seat, player) =
        (position.turn().unwrap_or_default(), position.mover().unwrap_or_default());
    let (yours, theirs) = squares_left(position, player);
    let mut own = position.rules().variant.seats_of(player);
    let also = own.find(|&it| it != seat).map(|it| colour_of(position, it));
    let details = [
        also.map(|colour| msg!("problem-also-yours", colour = colour)),
        Some(msg!("problem-standing", yours = yours, theirs = theirs)),
    ];
    let headline = msg!("problem-task", colour = colour_of(position, seat));
    (headline, details.into_iter().flatten().collect())
}

/// A line to the end of the game, seen by whoever makes its first move.
struct Line {
    moves: Vec<Placement>,
    /// Before each move, and then at the end.
    positions: Vec<Position>,
    player: Player,
}

impl Line {
    fn new(start: &Position, moves: Vec<Placement>) -> Self {
        let mut positions = vec![*start];
        for (index, &placement) in moves.iter().enumerate() {
            positions.push(after(&positions[index], placement));
        }
        Self { moves, positions, player: start.mover().unwrap_or_default() }
    }

    fn lead(&self) -> i32 {
        lead_of(&self.positions[self.moves.len()], self.player)
    }

    fn seat(&self, index: usize) -> Seat {
        self.positions[index].turn().unwrap_or_default()
    }

    fn colour(&self, index: usize) -> Colour {
        colour_of(&self.positions[0], self.seat(index))
    }

    /// The index of the first move after the first that is, or is not, our side's.
    fn next_by(&self, is_ours: bool) -> Option<usize> {
        let is_wanted = |&index: &usize| {
            is_on_side(&self.positions[0], self.seat(index), self.player) == is_ours
        };
        (1..self.moves.len()).find(is_wanted)
    }

    /// What a move of the line does: the pieces that it shuts out, and the move that it prepares.
    fn effects(&self, index: usize) -> Vec<Message> {
        let (before, after) = (&self.positions[index], &self.positions[index + 1]);
        let (seat, mover) = (self.seat(index), before.mover().unwrap_or_default());
        let rivals = before.rules().variant.seats().filter(|&it| !is_on_side(before, it, mover));
        let shut_out = |rival: Seat| {
            let (had, has) = (before.placeable_pieces(rival), after.placeable_pieces(rival));
            let (count, colour) = (had.count() - has.count(), colour_of(before, rival));
            (count > 0).then(|| match has.is_empty() {
                true => msg!("problem-shuts-all", colour = colour),
                false => msg!("problem-shuts-out", colour = colour, count = count),
            })
        };
        let follow_up = (index + 1..self.moves.len()).find(|&it| self.seat(it) == seat);
        let prepared = follow_up.map(|it| self.moves[it]);
        let prepared = prepared
            .filter(|it| before.check_for(seat, it.code()).is_err())
            .map(|_| msg!("problem-opens", colour = self.colour(index)));
        rivals.filter_map(shut_out).chain(prepared).collect()
    }

    fn reply(&self, index: usize) -> Message {
        msg!("problem-reply", colour = self.colour(index), number = index + 1)
    }

    fn ending(&self) -> Message {
        let (yours, theirs) = squares_left(&self.positions[self.moves.len()], self.player);
        match self.moves.len() {
            1 => msg!("problem-ended", yours = yours, theirs = theirs),
            _ => msg!("problem-ending", yours = yours, theirs = theirs),
        }
    }

    fn told(self, tone: Tone, headline: Message, details: Vec<Message>, shown: usize) -> Feedback {
        Feedback { tone, headline, details, figures: Vec::new(), line: self.moves, shown }
    }
}

/// Any move that still wins is right.
pub fn attempt(position: &Position, moves: Vec<Placement>) -> Attempt {
    let line = Line::new(position, moves);
    if line.lead() <= 0 {
        return Attempt::Ends(refutation(line));
    }
    let Some(next) = line.next_by(true) else {
        let (yours, theirs) = squares_left(&line.positions[line.moves.len()], line.player);
        let (headline, all) = (msg!("problem-solved", lead = line.lead()), line.moves.len());
        let mut details = line.effects(0);
        details.push(msg!("problem-ended", yours = yours, theirs = theirs));
        return Attempt::Ends(line.told(Tone::Right, headline, details, all));
    };
    // What the move prepares is the next thing to find, so only what it shuts out is told.
    let first = Line::new(position, line.moves[..1].to_vec());
    let replies = (1..next).map(|it| msg!("problem-replied", colour = line.colour(it)));
    let details = first.effects(0).into_iter().chain(replies).collect();
    let headline = msg!("problem-right", colour = line.colour(next));
    Attempt::GoesOn(line.told(Tone::Right, headline, details, next))
}

fn refutation(line: Line) -> Feedback {
    let headline = match line.lead() {
        0 => msg!("problem-draws"),
        lead => msg!("problem-loses", lead = -lead),
    };
    let reply = line.next_by(false);
    let mut details = Vec::from_iter(reply.map(|it| line.reply(it)));
    details.extend(reply.into_iter().flat_map(|it| line.effects(it)));
    details.push(line.ending());
    line.told(Tone::Wrong, headline, details, reply.unwrap_or(0) + 1)
}

pub fn answer(position: &Position, moves: Vec<Placement>) -> Feedback {
    let line = Line::new(position, moves);
    let headline = msg!("problem-answer", moves = line.moves.len(), lead = line.lead());
    let mut details = line.effects(0);
    details.push(line.ending());
    line.told(Tone::Answer, headline, details, 1)
}
