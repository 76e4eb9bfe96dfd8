//! A whole game: the hands, the moves and the trophy.

use std::fmt;

use yosumi_protocol::{OutReason, Player, Seat};

use super::{Board, Cell, Collection, Illegal, Move, Tile, Values};

/// In turn order. Each has the seat of the same number.
pub const PLAYERS: [Player; 2] = [Player(0), Player(1)];

pub fn opponent(player: Player) -> Player {
    Player(player.0 ^ 1)
}

/// 13 for the player who moves first, and 12 for the other.
pub fn hand_size(player: Player) -> usize {
    if player == PLAYERS[0] { Cell::COUNT.div_ceil(2) } else { Cell::COUNT / 2 }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The players have nothing to pick from yet.
    New,
    /// At least one hand is still to be picked.
    Hands,
    Moves,
    /// The winner is known, and is choosing a tile.
    Trophy,
    Over,
}

/// One line of the record, such as `005 01 13 7,2,10,4,4,1`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MoveLine {
    pub ply: u32,
    pub seat: Seat,
    pub played: Move,
    pub flipped: Vec<Cell>,
}

impl fmt::Display for MoveLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:03} {} {}", self.ply, self.seat, self.played)
    }
}

/// One player's tiles. What this copy of the game may not know is `None`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Holding {
    pub collection: Option<Collection>,
    pub has_picked: bool,
    /// The strongest first, played tiles included.
    pub brought: Option<Vec<Tile>>,
}

/// A game of HexaFlip, as the host, a player or a spectator knows it. The default is a new game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HexaFlip {
    pub(super) equipped: bool,
    pub(super) stakes: bool,
    pub(super) holdings: [Holding; 2],
    pub(super) trophy: Option<Tile>,
    board: Board,
    lines: Vec<MoveLine>,
    out: Option<(Player, OutReason)>,
}

impl HexaFlip {
    pub fn new() -> Self {
        Self::default()
    }

    /// A game at its first move whose hands nobody knows, as a record's is.
    pub fn with_hidden_hands() -> Self {
        let mut game = Self { equipped: true, ..Self::new() };
        game.holdings.iter_mut().for_each(|holding| holding.has_picked = true);
        game
    }

    pub fn stage(&self) -> Stage {
        match self.winner().map(opponent) {
            Some(loser) if self.stakes && self.has_picked(loser) && self.trophy.is_none() => {
                Stage::Trophy
            }
            Some(_) => Stage::Over,
            None if !self.equipped => Stage::New,
            None if PLAYERS.iter().all(|&player| self.has_picked(player)) => Stage::Moves,
            None => Stage::Hands,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn lines(&self) -> &[MoveLine] {
        &self.lines
    }

    /// Who resigned, ran out of time or forfeited.
    pub fn out(&self) -> Option<(Player, OutReason)> {
        self.out
    }

    /// The board has an odd number of cells, so there are no draws.
    pub fn winner(&self) -> Option<Player> {
        match self.out {
            Some((loser, _)) => Some(opponent(loser)),
            None if !self.board.is_full() => None,
            None => PLAYERS.into_iter().max_by_key(|&player| self.board.owned_by(player)),
        }
    }

    /// The tile that the winner took.
    pub fn trophy(&self) -> Option<Tile> {
        self.trophy
    }

    /// What the player picks a hand from, if this copy may know.
    pub fn collection(&self, player: Player) -> Option<&Collection> {
        self.holdings.get(player.index())?.collection.as_ref()
    }

    pub fn has_picked(&self, player: Player) -> bool {
        self.holdings.get(player.index()).is_some_and(|holding| holding.has_picked)
    }

    pub fn best_hand(&self, player: Player) -> Option<Vec<Tile>> {
        Some(self.collection(player)?.best(hand_size(player)))
    }

    /// The whole collection, where that is just a hand. With a trophy at stake, bringing it is
    /// still the player's to decide.
    pub fn only_hand(&self, player: Player) -> Option<Vec<Tile>> {
        let is_forced = self.collection(player)?.size() == hand_size(player) && !self.stakes;
        self.best_hand(player).filter(|_| is_forced && self.stage() == Stage::Hands)
    }

    /// The hand that the player brought, if this copy may know. The strongest tile is first, and
    /// each keeps its place all through the game.
    pub fn brought(&self, player: Player) -> Option<&[Tile]> {
        self.holdings.get(player.index())?.brought.as_deref()
    }

    /// The same, with `None` in the place of each tile that has been played.
    pub fn slots(&self, player: Player) -> Option<Vec<Option<Tile>>> {
        let mut slots: Vec<_> = self.brought(player)?.iter().copied().map(Some).collect();
        for values in self.played_by(player) {
            *slots.iter_mut().find(|slot| slot.map(Tile::values) == Some(values))? = None;
        }
        Some(slots)
    }

    /// The player's unplayed tiles, if this copy may know.
    pub fn hand(&self, player: Player) -> Option<Vec<Tile>> {
        Some(self.slots(player)?.into_iter().flatten().collect())
    }

    pub fn played_by(&self, player: Player) -> impl Iterator<Item = Values> {
        self.lines.iter().filter(move |line| line.seat.0 == player.0).map(|it| it.played.values)
    }

    /// Everyone may know this.
    pub fn tiles_left(&self, player: Player) -> usize {
        hand_size(player) - self.played_by(player).count()
    }

    /// The cells that the player on turn would take.
    pub fn would_flip(&self, tile: impl Into<Values>, cell: Cell) -> Vec<Cell> {
        if self.board.get(cell).is_some() {
            return Vec::new();
        }
        self.board.flips(self.board.mover(), Move { cell, values: tile.into() }).collect()
    }

    /// What the winner may take, the strongest first and each once. It is empty at other stages,
    /// and for those who may not know.
    pub fn trophy_choices(&self) -> Vec<Tile> {
        let winner = self.winner().filter(|_| self.stage() == Stage::Trophy);
        let brought = winner.and_then(|winner| self.brought(opponent(winner)));
        let mut choices = brought.unwrap_or_default().to_vec();
        choices.dedup();
        choices
    }

    pub fn check_hand(&self, player: Player, hand: &[Tile]) -> Result<(), Illegal> {
        if hand.len() != hand_size(player) {
            Err(Illegal::HandSize { needed: hand_size(player) as u8 })
        } else if self.collection(player).is_some_and(|collection| collection.holds(hand)) {
            Ok(())
        } else {
            Err(Illegal::NotOwned)
        }
    }

    /// Judges a move for the player on turn. A hand that is hidden may hold any tile.
    pub fn check(&self, Move { cell, values }: Move) -> Result<(), Illegal> {
        let lacks_it = |hand: Vec<Tile>| hand.iter().all(|tile| tile.values() != values);
        match self.stage() {
            Stage::New | Stage::Hands => Err(Illegal::NotBegun),
            Stage::Trophy | Stage::Over => Err(Illegal::GameOver),
            _ if self.board.get(cell).is_some() => Err(Illegal::CellTaken(cell)),
            _ if self.hand(self.board.mover()).is_some_and(lacks_it) => Err(Illegal::NotInHand),
            Stage::Moves => Ok(()),
        }
    }

    /// Whether the loser brought this tile. Where their hand is hidden, any tile that they did not
    /// get to play may be it.
    pub fn check_trophy(&self, tile: impl Into<Values>) -> Result<(), Illegal> {
        let values = tile.into();
        let loser = self.winner().map(opponent).ok_or(Illegal::NoSuchTrophy)?;
        let possible = match self.brought(loser) {
            Some(brought) => brought.iter().any(|tile| tile.values() == values),
            None => self.tiles_left(loser) > 0 || self.played_by(loser).any(|it| it == values),
        };
        possible.then_some(()).ok_or(Illegal::NoSuchTrophy)
    }

    pub(super) fn bring(&mut self, player: Player, mut hand: Vec<Tile>) {
        hand.sort_by_key(|tile| tile.best_first());
        let holding = &mut self.holdings[player.index()];
        (holding.has_picked, holding.brought) = (true, Some(hand));
    }

    /// Plays for the player on turn.
    pub fn place(&mut self, played: Move) -> Result<(), Illegal> {
        self.check(played)?;
        let (ply, seat) = (self.lines.len() as u32 + 1, Seat(self.board.mover().0));
        let flipped = self.board.play_unchecked(played);
        self.lines.push(MoveLine { ply, seat, played, flipped });
        Ok(())
    }

    /// Makes a player lose. Returns `false`, changing nothing, if the game is already decided.
    pub fn put_out(&mut self, player: Player, reason: OutReason) -> bool {
        let playing = PLAYERS.contains(&player) && self.winner().is_none();
        if playing {
            self.out = Some((player, reason));
        }
        playing
    }

    /// The game as it stood after this many moves. From the last move on, it is the whole game.
    pub fn after(&self, moves: usize) -> Self {
        if moves >= self.lines.len() {
            return self.clone();
        }
        let lines = self.lines[..moves].to_vec();
        let mut board = Board::default();
        lines.iter().for_each(|line| _ = board.play_unchecked(line.played));
        Self { board, lines, out: None, trophy: None, ..self.clone() }
    }
}
