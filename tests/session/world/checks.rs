//! The promises, checked from outside the cores.

use std::collections::{BTreeMap, HashSet};

use yosumi::unstable::{
    client::{Shown, Table},
    game::{
        blokus::{Blokus, Code, Event, Move, Placement},
        hexaflip::HexaFlip,
    },
    keys::Checkpoint,
    record,
    store::journal::format,
};
use yosumi_protocol::{GameId, GameKind, TableState};

use super::World;

/// What the person at a machine has seen and asked for, through any crash.
#[derive(Default)]
pub struct Witness {
    seen: BTreeMap<GameId, Blokus>,
    seen_tiles: BTreeMap<GameId, HexaFlip>,
    /// Each placement, with the length of the history that it was meant to follow.
    offered: HashSet<(usize, Placement)>,
}

impl Witness {
    pub fn offer(&mut self, game: &Blokus, code: Code) {
        self.offered.insert((game.events().len(), code.placement().unwrap()));
    }

    pub fn see(&mut self, table: &Table) {
        self.see_game(table.game_id, &table.game);
    }

    /// The person has been given the record of a game that ended without them.
    pub fn read(&mut self, state: &TableState) {
        self.see_game(state.game, &Shown::from_view(state.kind, &state.view, None).unwrap());
    }

    fn see_game(&mut self, id: GameId, game: &Shown) {
        let goes_on = match game {
            Shown::Blokus(game) => (self.seen.insert(id, game.clone()))
                .is_none_or(|before| game.events().starts_with(before.events())),
            Shown::HexaFlip(game) => (self.seen_tiles.insert(id, game.clone()))
                .is_none_or(|before| game.lines().starts_with(before.lines())),
        };
        assert!(goes_on, "a screen lost a move");
    }

    pub fn games(&self) -> usize {
        self.seen.len() + self.seen_tiles.len()
    }

    /// The person has agreed to go on with another version.
    pub fn forget(&mut self) {
        self.seen.clear();
    }
}

impl World {
    /// Every move that anyone has seen of the journal's games is in the journal.
    pub fn check_journal(&self, host: usize) {
        for (_, saved) in format::read(&self.machines[host].disk.journal).tables {
            let checkpoint = Checkpoint::open(saved.state).unwrap();
            if checkpoint.state().kind == GameKind::HEXAFLIP {
                let kept = HexaFlip::from_view(&checkpoint.state().view).unwrap();
                let mut seen = self
                    .machines
                    .iter()
                    .filter_map(|it| it.witness.seen_tiles.get(&checkpoint.state().game));
                assert!(
                    seen.all(|it| kept.lines().starts_with(it.lines())),
                    "a move was told but not kept"
                );
                continue;
            }
            let kept = Blokus::from_view(&checkpoint.state().view).unwrap();
            let seen =
                self.machines.iter().filter_map(|it| it.witness.seen.get(&checkpoint.state().game));
            for seen in seen {
                assert!(kept.events().starts_with(seen.events()), "a move was told but not kept");
            }
        }
    }

    /// These machines hold the same finished records, which have every move that any of them saw,
    /// and no move but once, where someone asked for it.
    pub fn check_records(&self, machines: &[usize]) {
        let records = &self.machines[machines[0]].records;
        assert!(!records.is_empty());
        for &machine in machines {
            assert_eq!(&self.machines[machine].records, records, "machine {machine} differs");
        }
        for (name, text) in records {
            if name.ends_with(".hexaflip") {
                let lines = text.lines().filter(|line| line.starts_with('0'));
                let seen = machines.iter().flat_map(|&it| &self.machines[it].witness.seen_tiles);
                for (_, game) in seen.filter(|(id, _)| name.contains(&id.to_string())) {
                    assert!(
                        game.lines().iter().map(ToString::to_string).eq(lines.clone()),
                        "{text}"
                    );
                }
                assert!(record::is_finished(text.as_bytes()), "{text}");
                continue;
            }
            let record = record::read(text.as_bytes()).expect("a record reads back").record;
            let (id, recorded) = (record.header.game_id().unwrap(), record.game());
            assert!(
                recorded.position().is_over() && record::is_finished(text.as_bytes()),
                "{text}"
            );
            let views: Vec<&Blokus> =
                machines.iter().filter_map(|&it| self.machines[it].witness.seen.get(&id)).collect();
            assert!(views.iter().all(|view| *view == views[0] && view.lines() == recorded.lines()));
            for (index, event) in views[0].events().iter().enumerate() {
                let Event::Moved(line) = event else { continue };
                if self.setup.opening.get(index) == Some(&line.played) {
                    continue;
                }
                let Move::Place(placement) = line.played else { panic!("an unforced pass") };
                let was_offered =
                    |it: &super::Machine| it.witness.offered.contains(&(index, placement));
                assert!(self.machines.iter().any(was_offered), "nobody asked for {line} there");
            }
        }
    }
}
