//! The board, the hands and the turn.

use yosumi_protocol::{Player, Seat};

use super::{Bitboard, Change, Hand, Move, MoveLine, Piece, Placement, Rules, Square, Tiling};

const MAX_SEATS: usize = 4;

/// A game between two move lines. Nothing here allocates.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    covered: [Bitboard; MAX_SEATS],
    empty: Bitboard,
    hands: [Hand; MAX_SEATS],
    placed: [Placed; MAX_SEATS],
    finished: [bool; MAX_SEATS],
    /// For each player who is out, how many went out before them.
    out_order: [Option<u8>; MAX_SEATS],
    turn: Option<Seat>,
    /// In `three`, who is next in line to move for the shared seat.
    next_sharer: Player,
    next_ply: u32,
    is_being_set_up: bool,
}

/// A colour's pieces on the board, in the order in which they came.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Placed {
    count: u8,
    list: [Placement; Hand::CAPACITY],
}

impl Placed {
    const NONE: Self = Self { count: 0, list: [Placement(0); Hand::CAPACITY] };

    fn push(&mut self, placement: Placement) {
        self.list[usize::from(self.count)] = placement;
        self.count += 1;
    }
}

impl Position {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules: rules.normalised(),
            covered: Default::default(),
            empty: rules.variant.geometry().squares(),
            hands: [rules.variant.hand(); MAX_SEATS],
            placed: [Placed::NONE; MAX_SEATS],
            finished: [false; MAX_SEATS],
            out_order: [None; MAX_SEATS],
            turn: Some(Seat(0)),
            next_sharer: Player(0),
            next_ply: 1,
            is_being_set_up: false,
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
        self.placed(seat).last().map(|placement| placement.piece())
    }

    /// The seat's pieces on the board, the earliest first.
    #[inline(always)]
    pub fn placed(&self, seat: Seat) -> &[Placement] {
        let Placed { count, list } = &self.placed[seat.index()];
        &list[..usize::from(*count)]
    }

    /// Every piece on the board, seat by seat.
    pub fn pieces(&self) -> impl Iterator<Item = (Seat, Placement)> + Clone {
        let of = |seat: Seat| self.placed(seat).iter().map(move |&placement| (seat, placement));
        self.rules.variant.seats().flat_map(of)
    }

    pub fn piece_at(&self, square: Square) -> Option<(Seat, Placement)> {
        self.pieces().find(|(_, placement)| placement.squares().any(|it| it == square))
    }

    /// Whether a set-up has begun and has not yet named a turn. Until then nobody must pass.
    pub fn is_being_set_up(&self) -> bool {
        self.is_being_set_up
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

    /// Like `out_order`, but a team is out only when both partners are.
    pub fn side_out_order(&self, player: Player) -> Option<u8> {
        let mut team = self.rules.variant.team_of(player);
        team.try_fold(0, |last, member| Some(self.out_order(member)?.max(last)))
    }

    /// Whether all sides but one are out.
    pub fn is_ended_by_exits(&self) -> bool {
        let sides = (0..self.rules.variant.side_count()).map(Player);
        sides.filter(|&side| self.side_out_order(side).is_none()).count() < 2
    }

    pub fn covered_by(&self, seat: Seat) -> Bitboard {
        self.covered[seat.index()]
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.rules.variant.geometry().squares() - self.empty
    }

    #[inline(always)]
    pub fn empty_squares(&self) -> Bitboard {
        self.empty
    }

    pub fn seat_at(&self, square: Square) -> Option<Seat> {
        self.rules.variant.seats().find(|seat| self.covered[seat.index()].contains(square))
    }

    /// The empty squares that share no edge with the seat's own pieces.
    #[inline(always)]
    pub fn usable_squares(&self, seat: Seat) -> Bitboard {
        self.empty_squares() - self.beside(seat)
    }

    /// The squares that share an edge with the seat's own pieces.
    #[inline(always)]
    pub(super) fn beside(&self, seat: Seat) -> Bitboard {
        match self.rules.variant.tiling() {
            Tiling::Squares => self.covered_by(seat).edge_neighbours(),
            tiling => tiling.edge_neighbours(&self.covered[seat.index()]),
        }
    }

    /// The squares of which the seat's next piece must cover one.
    pub fn open_corners(&self, seat: Seat) -> Bitboard {
        self.contact_squares(seat) & self.usable_squares(seat)
    }

    /// Like `open_corners`, whether usable or not.
    #[inline(always)]
    pub fn contact_squares(&self, seat: Seat) -> Bitboard {
        if let Some(starts) = self.start_squares(seat) {
            return starts;
        }
        match self.rules.variant.tiling() {
            Tiling::Squares => self.covered_by(seat).diagonal_neighbours(),
            tiling => tiling.corner_neighbours(&self.covered[seat.index()]),
        }
    }

    /// `None` once the seat has a piece on the board.
    #[inline(always)]
    pub(super) fn start_squares(&self, seat: Seat) -> Option<Bitboard> {
        let is_first = self.placed[seat.index()].count == 0;
        is_first.then(|| self.rules.start_squares(seat).iter().copied().collect())
    }

    /// Whether the only move of the seat on turn is `Pass`.
    pub fn must_pass(&self) -> bool {
        self.turn.filter(|_| !self.is_being_set_up).is_some_and(|seat| {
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

    /// The line that a move would be here. `None` if the game is over and it is no set-up.
    pub fn line_of(&self, played: Move) -> Option<MoveLine> {
        let seat = if let Move::SetUp(seat, _) = played { seat } else { self.turn? };
        Some(MoveLine { ply: self.next_ply, seat, played })
    }

    /// Plays for the seat on turn. A placement must come from `check` or from the generator, and a
    /// set-up must be one that the position `allows`.
    pub fn play_unchecked(&mut self, played: Move) {
        let Some(MoveLine { seat, .. }) = self.line_of(played) else { return };
        let variant = self.rules.variant;
        self.next_ply += 1;
        self.is_being_set_up = false;
        match played {
            Move::Place(placement) => self.put(seat, placement),
            Move::Pass => self.finished[seat.index()] = true,
            Move::Skip => {}
            Move::SetUp(_, change) => return self.set_up(seat, change),
        }
        if let (None, Some(sharer)) = (variant.player_of(seat), self.mover()) {
            self.next_sharer = Player((sharer.0 + 1) % variant.player_count());
        }
        let count = variant.seat_count();
        let mut following = (1..=count).map(|step| Seat((seat.0 + step) % count));
        self.turn = following.find(|&next| !self.is_finished(next));
    }

    fn put(&mut self, seat: Seat, placement: Placement) {
        for square in placement.squares() {
            self.covered[seat.index()].insert(square);
            self.empty.remove(square);
        }
        self.hands[seat.index()] = self.hand(seat).without(placement.piece());
        self.placed[seat.index()].push(placement);
    }

    fn take(&mut self, seat: Seat, placement: Placement) {
        for square in placement.squares() {
            self.covered[seat.index()].remove(square);
            self.empty.insert(square);
        }
        self.hands[seat.index()] = self.hand(seat).with_another(placement.piece());
        let mut kept = Placed::NONE;
        self.placed(seat).iter().filter(|&&it| it != placement).for_each(|&it| kept.push(it));
        self.placed[seat.index()] = kept;
    }

    fn set_up(&mut self, seat: Seat, change: Change) {
        match change {
            Change::Put(placement) => self.put(seat, placement),
            Change::Take(placement) => self.take(seat, placement),
            Change::Turn => self.turn = None,
        }
        self.turn.get_or_insert(seat);
        self.finished = [false; MAX_SEATS];
        self.is_being_set_up = change != Change::Turn;
    }

    /// Puts a player out. When only one side is left, the game ends at once.
    pub fn retire(&mut self, player: Player) {
        let variant = self.rules.variant;
        if player.0 >= variant.player_count() || self.is_out(player) {
            return;
        }
        let already_out = self.out_order.iter().flatten().count() as u8;
        self.out_order[player.index()] = Some(already_out);
        if self.is_ended_by_exits() {
            self.turn = None;
        }
    }
}
