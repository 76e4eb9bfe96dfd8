//! What is said of one move.

use yosumi_protocol::{Colour, Seat};

use super::{cells, percent, signed};
use crate::{
    game::blokus::{Bitboard, Piece, Variant},
    i18n::{Message, msg},
    present::list,
    review::{Choice, Fact, Grade, Judgement, Reason},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Explanation {
    pub grade: Grade,
    /// The grade, and the better move if there is one.
    pub headline: Message,
    /// The prospects and the lead, against those after the better move.
    pub cost: Option<Message>,
    /// A marked move has at least one, and the others have none.
    pub reasons: Vec<Why>,
    /// The better move with its expected replies.
    pub line: Option<Message>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Why {
    pub words: Message,
    /// Those that it is about, for a screen to point out.
    pub cells: Bitboard,
    /// The piece that it names, with its colour's seat.
    pub piece: Option<(Seat, Piece)>,
    /// `None` where the words say that the board shows no reason yet.
    pub reason: Option<Reason>,
}

impl Explanation {
    /// All but the line, in the order in which it is read.
    pub fn sentences(&self) -> impl Iterator<Item = &Message> {
        let reasons = self.reasons.iter().map(|why| &why.words);
        [&self.headline].into_iter().chain(&self.cost).chain(reasons)
    }
}

/// How the words refer to another move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    ByCode,
    /// For a screen that numbers the best moves on its board, and shows no codes.
    AsDrawn,
}

/// `colours` has the colour of each seat.
pub fn explain(judgement: &Judgement, colours: &[Colour], naming: Naming) -> Explanation {
    let (grade, better) = (judgement.grade(), judgement.better());
    let name = |better: &Choice| match naming {
        Naming::ByCode => Message::verbatim(better.placement.to_string()),
        Naming::AsDrawn => msg!("review-first-option"),
    };
    let headline = match better.map(name) {
        None if judgement.is_forced() => msg!("review-only-move"),
        None => msg!("review-was-best"),
        Some(better) if !grade.is_marked() => msg!("review-was-good", better = better),
        Some(better) => msg!("review-was-marked", grade = Message::from(grade), better = better),
    };
    let variant = judgement.before.rules().variant;
    let mut reasons = Vec::new();
    if grade.is_marked() {
        reasons.extend(judgement.reasons().into_iter().map(|it| why(it, variant, colours, naming)));
        if reasons.is_empty() {
            let words = msg!("review-why-later");
            reasons.push(Why { words, cells: Bitboard::default(), piece: None, reason: None });
        }
    }
    let line = better.filter(|better| !better.replies.is_empty()).map(|better| {
        let moves = judgement.line_of(better).into_iter().map(|(seat, placement)| {
            msg!("review-line-move", colour = colours[seat.index()], code = placement.to_string())
        });
        msg!("review-line", moves = list(moves))
    });
    Explanation { grade, headline, cost: better.map(|it| cost(judgement, it)), reasons, line }
}

fn cost(judgement: &Judgement, better: &Choice) -> Message {
    let (variant, mover) = (judgement.before.rules().variant, judgement.mover);
    let outlooks = [judgement.played.outlook, better.outlook];
    let [played, best] = outlooks.map(|it| signed(it.lead(variant, mover)));
    let lead = msg!("review-cost-lead", played = played, best = best);
    match outlooks.map(|it| percent(it.prospects[mover.index()])) {
        [played, best] if played == best => lead,
        [played, best] => msg!("review-cost", played = played, best = best, lead = lead),
    }
}

fn why(reason: Reason, variant: Variant, colours: &[Colour], naming: Naming) -> Why {
    let Reason { seat, fact, .. } = reason;
    let (colour, cells) = (colours[seat.index()], |count| cells(variant, count));
    let name = |piece: Piece| {
        msg!("review-piece", letter = piece.letter(), size = cells(piece.size().into()))
    };
    let words = match fact {
        Fact::SmallerPiece { played, best } => {
            msg!("review-why-smaller", played = cells(played), best = best)
        }
        Fact::Stuck => msg!("review-why-stuck", colour = colour),
        Fact::PieceLost(piece) => msg!("review-why-piece", colour = colour, piece = name(piece)),
        Fact::CornersLost { played, best } => {
            msg!("review-why-corners", colour = colour, played = played, best = best)
        }
        Fact::RoomLost { played, best } => {
            msg!("review-why-room", colour = colour, played = cells(played), best = best)
        }
        Fact::Exposed { by, answer, room } => {
            let (rival, room, answer) = (colours[by.index()], cells(room), answer.to_string());
            match naming {
                Naming::ByCode => msg!(
                    "review-why-exposed",
                    colour = colour,
                    rival = rival,
                    answer = answer,
                    room = room,
                ),
                Naming::AsDrawn => {
                    msg!("review-why-exposed-drawn", colour = colour, rival = rival, room = room)
                }
            }
        }
        Fact::RivalNotStopped => msg!("review-why-rival-goes-on", colour = colour),
        Fact::RivalKeepsPiece(piece) => {
            msg!("review-why-rival-piece", colour = colour, piece = name(piece))
        }
        Fact::RivalKeepsCorners { played, best } => {
            msg!("review-why-rival-corners", colour = colour, played = played, best = best)
        }
        Fact::RivalKeepsRoom { played, best } => {
            msg!("review-why-rival-room", colour = colour, played = cells(played), best = best)
        }
    };
    let piece = fact.piece().map(|piece| (seat, piece));
    Why { words, cells: reason.cells, piece, reason: Some(reason) }
}
