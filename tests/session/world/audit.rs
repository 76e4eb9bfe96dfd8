//! Every tile and point, held against the records and against what the players asked for.

use std::collections::{BTreeMap, HashSet};

use yosumi::unstable::{
    club::{Cause, Moved, Movement},
    game::{
        Game,
        hexaflip::{MIN_COLLECTION, Tile, opponent},
    },
    record::{self, AnyReading},
};
use yosumi_protocol::{AccountId, GameKind, Item, Player, club::Purchase};

use super::World;

impl World {
    /// The wins and trophies that a host's records call for.
    fn due_by_records(&mut self, host: usize) -> Vec<Movement> {
        let mut due = Vec::new();
        let members = self.club().members.clone();
        for text in self.machines[host].records.values() {
            let Ok(AnyReading::HexaFlip(record, _)) = record::read_any(text.as_bytes(), true)
            else {
                panic!("{text}")
            };
            let account = |player: Player| {
                let name = &record.header.seats[player.index()].name;
                Some(members.get(&name.strip_prefix('P')?.parse().ok()?)?.1.id)
            };
            // Whoever left their seat to a stand-in still has their place, by their own moves.
            let places = (0..2).map(Player).zip(record.header.places(&record.game));
            let firsts = places.filter(|(_, place)| place.is_some_and(|it| it.rank == 1));
            let [(winner, _)] = firsts.collect::<Vec<_>>()[..] else { continue };
            let Some(to) = account(winner) else { continue };
            let (game, from) = (record.header.game_id().unwrap(), account(opponent(winner)));
            if record.game.next_ply() > 1 || record.trophy.is_some() {
                let moved = Moved::Earned(GameKind::HEXAFLIP, if from.is_some() { 100 } else { 5 });
                due.push(Movement { account: to, cause: Cause::Win(game), moved });
            }
            if let Some(values) = record.trophy {
                let item = Tile::all().find(|tile| tile.values() == values).unwrap().item();
                let from = from.expect("only accounts play for a trophy");
                due.push(Movement {
                    account: to,
                    cause: Cause::Trophy(game, from),
                    moved: Moved::Gained(item),
                });
                due.push(Movement {
                    account: from,
                    cause: Cause::Trophy(game, to),
                    moved: Moved::Lost(item),
                });
            }
        }
        due
    }

    /// `bought` are the purchases that the club confirmed, each once.
    pub fn audit(&mut self, host: usize, bought: &[(AccountId, Purchase)]) {
        let mut due = self.due_by_records(host);
        for &(account, Purchase { id, item, price }) in bought {
            let halves = [Moved::Spent(price), Moved::Gained(item)];
            due.extend(halves.map(|moved| Movement { account, cause: Cause::Purchase(id), moved }));
        }
        let mut held: BTreeMap<AccountId, (Vec<Item>, u64)> = BTreeMap::new();
        let mut veterans = HashSet::new();
        for movement @ Movement { account, cause, moved } in self.club().database.ledger().unwrap()
        {
            let (tiles, balance) = held.entry(account).or_default();
            match cause {
                Cause::NewAccount => {
                    assert!(tiles.len() < MIN_COLLECTION && !veterans.contains(&account))
                }
                Cause::Refill(_) => assert!(tiles.len() < MIN_COLLECTION, "a needless refill"),
                _ => {
                    let at = due.iter().position(|it| *it == movement);
                    due.swap_remove(
                        at.unwrap_or_else(|| panic!("nothing called for {movement:?}")),
                    );
                    veterans.insert(account);
                }
            }
            match moved {
                Moved::Gained(item) => tiles.push(item),
                Moved::Lost(item) => {
                    _ = tiles.remove(tiles.iter().position(|it| *it == item).unwrap())
                }
                Moved::Earned(_, points) => *balance += u64::from(points),
                Moved::Revoked(_, points) => *balance -= u64::from(points),
                Moved::Spent(points) => {
                    *balance = balance.checked_sub(points.into()).expect("overspent")
                }
            }
        }
        assert_eq!(due, [], "these never happened");
        for (machine, (_, account)) in self.club().members.clone() {
            let (collection, (mut tiles, balance)) =
                (self.collection(machine), held[&account.id].clone());
            let mut owned: Vec<Item> = collection
                .items
                .iter()
                .flat_map(|&(item, count)| vec![item; count as usize])
                .collect();
            owned.sort();
            tiles.sort();
            assert!(owned.len() >= MIN_COLLECTION && !collection.staked);
            assert_eq!((owned, collection.balance()), (tiles, balance));
        }
    }
}
