//! How people rank among themselves. A stand-in may keep a table moving, but its moves count for
//! nobody and it takes no place. Records, tournaments and clubs all rank by this.

use yosumi_protocol::{Occupant, Player, PlayerState, TableState};

use super::Game;

/// Who made which moves.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StandIns {
    /// In order of play: from this ply on, a stand-in moved for the player, or no longer did.
    pub changes: Vec<(Player, u32, bool)>,
    /// The seats of a tournament's table that the computer only filled.
    pub fillers: Vec<Player>,
}

impl StandIns {
    pub fn of_table(state: &TableState) -> Self {
        let name_of = |player: Player| state.players.get(player.index()).map(|it| &it.name);
        let changes = (state.stand_ins.iter())
            .map(|note| (note.player, note.from_ply, name_of(note.player) != Some(&note.name)));
        let is_filler = |player: &PlayerState| {
            state.options.fixture.is_some() && matches!(player.occupant, Occupant::Computer(_))
        };
        let fillers = (0..).map(Player).zip(&state.players).filter(|(_, it)| is_filler(it));
        Self { changes: changes.collect(), fillers: fillers.map(|(player, _)| player).collect() }
    }

    /// Whether a stand-in had the player's seat at this ply.
    pub fn held(&self, player: Player, ply: u32) -> bool {
        let latest = self.changes.iter().rfind(|&&(of, from, _)| of == player && from <= ply);
        latest.is_some_and(|&(.., is_stand_in)| is_stand_in)
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.fillers.is_empty()
    }
}

/// What a player's own moves came to, in a game that is decided.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tally {
    pub score: i32,
    /// Squares left, or tiles not owned.
    pub left: u32,
    pub has_placed: bool,
    /// If they are out of the game, how many went out before them.
    pub out_order: Option<u8>,
    /// Whether the others' exits ended the game while they could still have played on.
    pub was_cut_short: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// From 1. Equal players share a rank, and the next is skipped.
    pub rank: u8,
    pub score: i32,
    /// A tournament's last tie-break, the fewer the better. `None` for a no-show, and for the
    /// winner of a game that ended early.
    pub left: Option<u32>,
    /// They placed nothing, and not because the game ended before their turn.
    pub no_show: bool,
}

/// In turn order, with `None` for a seat that the computer only filled. A computer that was chosen
/// as an opponent ranks like anyone. Empty until the game is decided.
pub fn of_people(state: &TableState, game: &dyn Game) -> Vec<Option<Place>> {
    rank(game, &StandIns::of_table(state))
}

/// Like [`of_people`], where there is no table.
pub fn rank(game: &dyn Game, stand_ins: &StandIns) -> Vec<Option<Place>> {
    let tallies: Vec<(Player, Tally)> = (0..).map(Player).zip(game.tallies(stand_ins)).collect();
    let is_no_show = |&(player, tally): &(Player, Tally)| {
        let had_stand_in = stand_ins.changes.iter().any(|&(of, _, began)| of == player && began);
        !tally.has_placed && (had_stand_in || tally.out_order.is_some())
    };
    // `None` is below all else, and whoever is out is below everyone who is not.
    let merit = |entry @ (_, tally): &(Player, Tally)| {
        (!is_no_show(entry)).then_some((tally.out_order.unwrap_or(u8::MAX), tally.score))
    };
    let is_person = |(player, _): &&(Player, Tally)| !stand_ins.fillers.contains(player);
    let place = |entry @ (_, tally): &(Player, Tally)| {
        let ahead = tallies.iter().filter(is_person).filter(|other| merit(other) > merit(entry));
        let no_show = is_no_show(entry);
        let left = (!no_show && !tally.was_cut_short).then_some(tally.left);
        Place { rank: ahead.count() as u8 + 1, score: tally.score, left, no_show }
    };
    tallies.iter().map(|entry| is_person(&entry).then(|| place(entry))).collect()
}
