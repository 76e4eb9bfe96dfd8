//! All that the session layer knows of a game.

pub mod blokus;
pub mod hexaflip;
mod outcome;
pub mod ranking;
mod task;

use std::fmt::Debug;

pub use outcome::{Kit, Outcome, Place, Trophy};
pub use task::Task;
use yosumi_protocol::{GameKind, OutReason, Payload, Player, Refusal, Seat};

use self::ranking::{StandIns, Tally};

/// The games that this release knows.
pub const KINDS: [GameKind; 3] = [GameKind::BLOKUS, GameKind::HEXAFLIP, GameKind::BOARDS];

/// Whom a view is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Viewer<'a> {
    /// A spectator, and the record.
    Public,
    /// A client that plays for these players.
    Players(&'a [Player]),
    /// The host's own journal, which needs everything.
    Journal,
}

/// A game in progress, or about to begin. Actions, views and refusals cross this trait as payloads
/// in the game's own wire types, so one host can run tables of different games.
pub trait Game: Debug + Send {
    fn kind(&self) -> GameKind;

    fn player_count(&self) -> u8;

    /// The seats that are this player's own.
    fn seats_of(&self, player: Player) -> Vec<Seat>;

    /// Who must move next. `None` while choices are made, and when the game is over.
    fn to_act(&self) -> Option<Player>;

    /// The number that the next move will have in the record.
    fn next_ply(&self) -> u32;

    /// How many placements there have been, counting those that were taken back.
    fn placements_made(&self) -> usize {
        self.next_ply() as usize - 1
    }

    /// Plays for the player on turn, or changes nothing.
    fn act(&mut self, action: &Payload) -> Result<(), Refusal>;

    fn is_out(&self, player: Player) -> bool;

    /// Puts a player out of the game.
    fn retire(&mut self, player: Player, reason: OutReason);

    /// The ply of the player's last move, if it can be withdrawn.
    fn takeback_ply(&self, player: Player) -> Option<u32>;

    /// Withdraws the moves from a ply that `takeback_ply` gave.
    fn take_back(&mut self, ply: u32);

    /// The only way that a game's state leaves it.
    fn view(&self, viewer: Viewer<'_>) -> Payload;

    /// A new game with the same rules.
    fn rematch(&self) -> Box<dyn Game>;

    /// `None` until the game is over, with every choice made.
    fn outcome(&self) -> Option<Outcome>;

    /// What each player's own moves came to, in turn order. Empty until the game is decided.
    fn tallies(&self, stand_ins: &StandIns) -> Vec<Tally>;

    /// The most that a [`Place`] can have left.
    fn most_left(&self) -> u32;

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Whether the public view lacks something that the game needs, so that only its host has it.
    fn has_secrets(&self) -> bool {
        false
    }

    /// Whether the game is waiting for [`Game::equip`].
    fn needs_kits(&self) -> bool {
        false
    }

    /// Gives each player their kit, in turn order. With `stakes`, the winner takes a trophy.
    fn equip(&mut self, _kits: Vec<Kit>, _stakes: bool) {}

    /// Whether the game is for a trophy.
    fn has_stakes(&self) -> bool {
        false
    }

    /// Whether the winner is known, although a choice may remain.
    fn is_decided(&self) -> bool {
        self.is_over()
    }

    /// Whether the game awaits a choice of this player's that is not a move.
    fn must_choose(&self, _player: Player) -> bool {
        false
    }

    /// Makes that choice, or changes nothing.
    fn choose(&mut self, _player: Player, _choice: &Payload) -> Result<(), Refusal> {
        Err(Refusal::NothingToAnswer)
    }

    /// The choice that is made for a computer, and for a player who does not make it. It needs no
    /// more than that player's own view.
    fn usual_choice(&self, _player: Player) -> Option<Payload> {
        None
    }
}

/// Rebuilds a game from its `Viewer::Journal` view. `None` if this release cannot read it.
pub fn restore(kind: GameKind, view: &Payload) -> Option<Box<dyn Game>> {
    match kind {
        // A table of the first kind admits clients that know no other.
        GameKind::BLOKUS => {
            Some(Box::new(blokus::Blokus::from_view(view).filter(|game| game.kind() == kind)?))
        }
        GameKind::BOARDS => Some(Box::new(blokus::Blokus::from_view(view)?)),
        GameKind::HEXAFLIP => Some(Box::new(hexaflip::HexaFlip::from_whole_view(view)?)),
        _ => None,
    }
}
