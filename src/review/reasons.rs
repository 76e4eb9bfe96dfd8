//! Why a move is worse than the best, as facts about the positions after the two.

use yosumi_protocol::Seat;

use super::{Choice, Judgement, Reach};
use crate::game::blokus::{Bitboard, Piece, Placement, Position};

const MOST_REASONS: usize = 3;
/// A smaller difference in room explains nothing.
const NOTABLE_ROOM: u32 = 2;

/// Something that is true of one colour after the move played, and not after the best move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reason {
    pub seat: Seat,
    pub fact: Fact,
    /// Those that it is about, if any.
    pub cells: Bitboard,
}

/// `played` and `best` are the counts after each move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    // Of the mover's own colours, and a partner's.
    SmallerPiece {
        played: u32,
        best: u32,
    },
    /// It can never place again.
    Stuck,
    PieceLost(Piece),
    CornersLost {
        played: u32,
        best: u32,
    },
    RoomLost {
        played: u32,
        best: u32,
    },
    /// The expected answer takes this much of its room.
    Exposed {
        by: Seat,
        answer: Placement,
        room: u32,
    },
    // Of the colours of the other sides.
    RivalNotStopped,
    RivalKeepsPiece(Piece),
    RivalKeepsCorners {
        played: u32,
        best: u32,
    },
    RivalKeepsRoom {
        played: u32,
        best: u32,
    },
}

impl Fact {
    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::PieceLost(piece) | Self::RivalKeepsPiece(piece) => Some(piece),
            _ => None,
        }
    }

    /// Roughly the points at stake, to put the reasons in order.
    fn weight(self) -> f32 {
        let gap = |played: u32, best: u32| played.abs_diff(best) as f32;
        match self {
            Self::Stuck | Self::RivalNotStopped => f32::INFINITY,
            Self::SmallerPiece { played, best } => 1.5 * gap(played, best),
            Self::PieceLost(piece) => piece.size().into(),
            Self::RivalKeepsPiece(piece) => 0.7 * f32::from(piece.size()),
            Self::CornersLost { played, best } => 0.7 * gap(played, best),
            Self::RivalKeepsCorners { played, best } => 0.6 * gap(played, best),
            Self::RoomLost { played, best } => gap(played, best).sqrt(),
            Self::RivalKeepsRoom { played, best } => 0.7 * gap(played, best).sqrt(),
            Self::Exposed { room, .. } => 0.7 * (room as f32).sqrt(),
        }
    }
}

/// The board after one of the two moves.
struct After {
    piece: Piece,
    position: Position,
    reach: Reach,
    /// The next move of the line, and the position after that.
    answer: Option<(Seat, Placement, Position)>,
}

impl After {
    fn of(choice: &Choice, before: &Position) -> Option<Self> {
        let mut line = choice.played_from(before).into_iter();
        let (_, placement, position) = line.next()?;
        let reach = Reach::of(&position);
        Some(Self { piece: placement.piece(), position, reach, answer: line.next() })
    }

    fn can_place(&self, seat: Seat) -> bool {
        !self.reach.corners(seat).is_empty()
    }

    fn is_stuck(&self, seat: Seat) -> bool {
        !self.can_place(seat) && !self.position.hand(seat).is_empty()
    }

    /// The largest piece that can never be placed here, and that fits at once on the other board.
    fn piece_lost(&self, other: &Self, seat: Seat, has_moved: bool) -> Option<Piece> {
        let mut fitting = other.position.placeable_pieces(seat);
        if has_moved && other.piece != self.piece {
            fitting = fitting.with(other.piece);
        }
        let lost = (self.position.hand(seat) & fitting).pieces();
        lost.filter(|&piece| !self.reach.pieces(seat).contains(piece)).last()
    }

    fn room_lost_to_answer(&self, seat: Seat) -> Bitboard {
        let left = |(.., position): (_, _, Position)| Reach::of(&position).room(seat);
        self.answer.map(|it| self.reach.room(seat) - left(it)).unwrap_or_default()
    }
}

impl Judgement {
    /// The weightiest first. Empty for the best move, and where the gain shows only later.
    pub fn reasons(&self) -> Vec<Reason> {
        let after = |choice| After::of(choice, &self.before);
        let Some((best, played)) = self.better().and_then(|it| after(it).zip(after(&self.played)))
        else {
            return Vec::new();
        };
        let (variant, mut reasons) = (self.before.rules().variant, Vec::new());
        let is_own = |seat| variant.scoring_seats(self.mover).any(|own| own == seat);
        // The shared colour of three scores for nobody.
        for seat in variant.seats().filter(|&seat| variant.player_of(seat).is_some()) {
            let facts = match is_own(seat) {
                true => own_losses(&played, &best, seat, seat == self.seat),
                false => rival_gains(&played, &best, seat),
            };
            reasons.extend(facts.into_iter().map(|(fact, cells)| Reason { seat, fact, cells }));
        }
        if reasons.len() < MOST_REASONS
            && is_own(self.seat)
            && let Some((by, answer, _)) = played.answer.filter(|(by, ..)| !is_own(*by))
        {
            let cells = played.room_lost_to_answer(self.seat);
            if cells.count() >= best.room_lost_to_answer(self.seat).count() + NOTABLE_ROOM {
                let fact = Fact::Exposed { by, answer, room: cells.count() };
                reasons.push(Reason { seat: self.seat, fact, cells });
            }
        }
        reasons.sort_by(|a, b| b.fact.weight().total_cmp(&a.fact.weight()));
        reasons.truncate(MOST_REASONS);
        reasons
    }
}

/// The two counts and the cells that only the larger set has, if it is larger by enough.
fn excess(larger: Bitboard, smaller: Bitboard, enough: u32) -> Option<(u32, u32, Bitboard)> {
    let (more, fewer) = (larger.count(), smaller.count());
    (more >= fewer + enough).then(|| (more, fewer, larger - smaller))
}

fn own_losses(played: &After, best: &After, seat: Seat, has_moved: bool) -> Vec<(Fact, Bitboard)> {
    let mut facts = Vec::new();
    let sizes = (played.piece.size().into(), best.piece.size().into());
    if has_moved && sizes.0 < sizes.1 {
        facts.push((Fact::SmallerPiece { played: sizes.0, best: sizes.1 }, Bitboard::default()));
    }
    if played.is_stuck(seat) && best.can_place(seat) {
        facts.push((Fact::Stuck, best.reach.cells(seat)));
        return facts;
    }
    let piece =
        played.piece_lost(best, seat, has_moved).filter(|_| has_moved || best.can_place(seat));
    facts.extend(piece.map(|piece| (Fact::PieceLost(piece), Bitboard::default())));
    let corners = excess(best.reach.corners(seat), played.reach.corners(seat), 1);
    facts.extend(corners.map(|(best, played, cells)| (Fact::CornersLost { played, best }, cells)));
    let room = excess(best.reach.room(seat), played.reach.room(seat), NOTABLE_ROOM);
    facts.extend(room.map(|(best, played, cells)| (Fact::RoomLost { played, best }, cells)));
    facts
}

fn rival_gains(played: &After, best: &After, seat: Seat) -> Vec<(Fact, Bitboard)> {
    if !played.can_place(seat) {
        return Vec::new();
    } else if best.is_stuck(seat) {
        return vec![(Fact::RivalNotStopped, played.reach.cells(seat))];
    }
    let piece = best.piece_lost(played, seat, false);
    let corners = excess(played.reach.corners(seat), best.reach.corners(seat), 1);
    let room = excess(played.reach.room(seat), best.reach.room(seat), NOTABLE_ROOM);
    let facts = [
        piece.map(|piece| (Fact::RivalKeepsPiece(piece), Bitboard::default())),
        corners.map(|(played, best, cells)| (Fact::RivalKeepsCorners { played, best }, cells)),
        room.map(|(played, best, cells)| (Fact::RivalKeepsRoom { played, best }, cells)),
    ];
    facts.into_iter().flatten().collect()
}
