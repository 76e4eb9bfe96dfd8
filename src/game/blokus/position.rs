//! The board, the hands and the turn.

use std::fmt;

use yosumi_protocol::{Player, Seat};

use super::{Bitboard, Hand, Piece, Placement, Rules, Square};

const MAX_SEATS: usize = 4;

/// What a colour does with its turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Placement),
    /// The colour is finished, and takes no more turns.
    Pass,
    /// The colour misses this turn only, as when a move is overlooked at a real board.
    Skip,
}

impl Move {
    pub fn placement(self) -> Option<Placement> {
        match self {
            Self::Place(placement) => Some(placement),
            Self::Pass | Self::Skip => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(placement) => placement.fmt(f),
            Self::Pass | Self::Skip => f.write_str("pass"),
        }
    }
}

/// A game between two move lines. Nothing here allocates.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    covered: [Bitboard; MAX_SEATS],
    hands: [Hand; MAX_SEATS],
    last_pieces: [Option<Piece>; MAX_SEATS],
    finished: [bool; MAX_SEATS],
    /// For each player who is out, how many went out before them.
    out_order: [Option<u8>; MAX_SEATS],
    turn: Option<Seat>,
    /// In `three`, who is next in line to move for the shared seat.
    next_sharer: Player,
    next_ply: u32,
}

impl Position {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            covered: Default::default(),
            hands: [Hand::FULL; MAX_SEATS],
            last_pieces: [None; MAX_SEATS],
            finished: [false; MAX_SEATS],
            out_order: [None; MAX_SEATS],
            turn: Some(Seat(0)),
            next_sharer: Player(0),
            next_ply: 1,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seat of the next move line, which may have to pass. `None` once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        self.turn
    }

    /// The person who moves for the seat on turn.
    pub fn mover(&self) -> Option<Player> {
        let variant = self.rules.variant;
        variant.player_of(self.turn?).or_else(|| {
            let count = variant.player_count();
            let mut line = (0..count).map(|step| Player((self.next_sharer.0 + step) % count));
            line.find(|&player| !self.is_out(player))
        })
    }

    pub fn is_over(&self) -> bool {
        self.turn.is_none()
    }

    /// The number of the next move line, from 1.
    pub fn next_ply(&self) -> u32 {
        self.next_ply
    }

    pub fn hand(&self, seat: Seat) -> Hand {
        self.hands[seat.index()]
    }

    pub fn last_piece(&self, seat: Seat) -> Option<Piece> {
        self.last_pieces[seat.index()]
    }

    /// Whether the seat has had its `pass`.
    pub fn is_finished(&self, seat: Seat) -> bool {
        self.finished[seat.index()]
    }

    pub fn is_out(&self, player: Player) -> bool {
        self.out_order(player).is_some()
    }

    /// If the player is out, how many went out before them.
    pub fn out_order(&self, player: Player) -> Option<u8> {
        self.out_order.get(player.index()).copied().flatten()
    }

    pub fn covered_by(&self, seat: Seat) -> Bitboard {
        self.covered[seat.index()]
    }

    pub fn occupied(&self) -> Bitboard {
        let [a, b, c, d] = self.covered;
        a | b | c | d
    }

    pub fn seat_at(&self, square: Square) -> Option<Seat> {
        self.rules.variant.seats().find(|seat| self.covered[seat.index()].contains(square))
    }

    /// The empty squares that share no edge with the seat's own pieces.
    #[inline(always)]
    pub fn usable_squares(&self, seat: Seat) -> Bitboard {
        Bitboard::board(self.rules.variant.board_side())
            - self.occupied()
            - self.covered_by(seat).edge_neighbours()
    }

    /// The squares of which the seat's next piece must cover one.
    pub fn open_corners(&self, seat: Seat) -> Bitboard {
        self.contact_squares(seat) & self.usable_squares(seat)
    }

    /// Like `open_corners`, whether usable or not.
    #[inline(always)]
    pub fn contact_squares(&self, seat: Seat) -> Bitboard {
        if self.hand(seat) == Hand::FULL {
            self.rules.start_squares(seat).iter().copied().collect()
        } else {
            self.covered_by(seat).diagonal_neighbours()
        }
    }

    /// Whether the only move of the seat on turn is `Pass`.
    pub fn must_pass(&self) -> bool {
        self.turn.is_some_and(|seat| {
            let owner = self.rules.variant.player_of(seat);
            owner.is_some_and(|player| self.is_out(player)) || !self.can_place(seat)
        })
    }

    /// The same board with another seat on turn, for a protocol that does not keep the order.
    pub fn with_turn(self, seat: Seat) -> Self {
        Self { turn: Some(seat), ..self }
    }

    /// Passes until the seat on turn can place, or the game is over.
    pub fn pass_as_needed(&mut self) {
        while self.must_pass() {
            self.play_unchecked(Move::Pass);
        }
    }

    /// Plays for the seat on turn. A placement must come from `check` or from the generator.
    pub fn play_unchecked(&mut self, played: Move) {
        let Some(seat) = self.turn else { return };
        let variant = self.rules.variant;
        match played {
            Move::Place(placement) => {
                placement.squares().for_each(|square| self.covered[seat.index()].insert(square));
                self.hands[seat.index()] = self.hand(seat).without(placement.piece());
                self.last_pieces[seat.index()] = Some(placement.piece());
            }
            Move::Pass => self.finished[seat.index()] = true,
            Move::Skip => {}
        }
        if let (None, Some(sharer)) = (variant.player_of(seat), self.mover()) {
            self.next_sharer = Player((sharer.0 + 1) % variant.player_count());
        }
        self.next_ply += 1;
        let count = variant.seat_count();
        let mut following = (1..=count).map(|step| Seat((seat.0 + step) % count));
        self.turn = following.find(|&next| !self.is_finished(next));
    }

    /// Puts a player out. When only one is left, the game ends at once.
    pub fn retire(&mut self, player: Player) {
        let variant = self.rules.variant;
        if player.0 >= variant.player_count() || self.is_out(player) {
            return;
        }
        let already_out = self.out_order.iter().flatten().count() as u8;
        self.out_order[player.index()] = Some(already_out);
        if already_out + 2 >= variant.player_count() {
            self.turn = None;
        }
    }
}
