//! What a host needs to know from its club's database.

use yosumi_protocol::{Account, GameId, Item, Name, PublicKey};

use super::EventResult;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ClubQuery {
    /// Who is this? The host has checked that they hold these keys.
    Vet { name: Name, devices: Vec<PublicKey> },
    /// The collections of a game's accounts. With `stakes`, all of them or none are also locked to
    /// this game until its result is entered. Asking again for the same game is harmless.
    Equip { game: GameId, accounts: Vec<Account>, stakes: bool },
    /// A tournament table's result, which replaces any earlier one of that table.
    Enter(EventResult),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Finding {
    Vetted(Vetted),
    Equipped(Equipped),
    /// The result is in the database, or on disk on its way there.
    Entered,
    /// The database did not answer, or is not that of the accounts' club.
    Outage,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Vetted {
    /// One of the keys is signed in to this account, which has this name.
    Member(Account, Name),
    Guest,
    /// None of the keys is signed in, and the name is an account's.
    NameOfAccount,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Equipped {
    /// For each account in turn, its items and how many it has of each.
    Collections(Vec<Vec<(Item, u32)>>),
    /// This account is locked to another game.
    Staked(Account),
}
