//! HexaFlip as a [`Game`]: its actions and views in their wire types.

use yosumi_protocol::{
    GameKind, Item, OutReason, Payload, Player, Refusal, Seat, decode, encode, hexaflip as wire,
};

use super::{
    Cell, Collection, HexaFlip, Illegal, MIN_COLLECTION, Move, PLAYERS, Stage, Tile, Values,
    hand_size, opponent,
};
use crate::game::{
    Game, Kit, Outcome, Place, Trophy, Viewer,
    ranking::{StandIns, Tally},
};

/// The choice that brings this hand.
pub fn hand_payload(hand: &[Tile]) -> Payload {
    Payload(encode(&wire::Choice::Hand(items(hand))))
}

/// The choice that takes this trophy.
pub fn trophy_payload(tile: Tile) -> Payload {
    Payload(encode(&wire::Choice::Trophy(tile.item())))
}

fn items(tiles: &[Tile]) -> Vec<Item> {
    tiles.iter().map(|tile| tile.item()).collect()
}

fn tiles(items: &[Item]) -> Option<Vec<Tile>> {
    items.iter().map(|&item| Tile::from_item(item)).collect()
}

impl Move {
    /// The action that asks a host for this move.
    pub fn to_payload(self) -> Payload {
        Payload(encode(&self.to_wire()))
    }

    fn to_wire(self) -> wire::Move {
        wire::Move { cell: self.cell.number(), values: self.values.to_array() }
    }

    fn from_wire(wire::Move { cell, values }: wire::Move) -> Result<Self, Illegal> {
        let cell = Cell::new(cell).ok_or(Illegal::NoSuchCell)?;
        Ok(Self { cell, values: Values::new(values).ok_or(Illegal::NotInHand)? })
    }
}

impl HexaFlip {
    /// Replays anyone's view, checking all of it. `None` if it is not a legal game.
    pub fn from_view(view: &Payload) -> Option<Self> {
        let view: wire::View = decode(&view.0).ok()?;
        if !view.equipped && (view.stakes || view.holdings != wire::View::default().holdings) {
            return None;
        }
        let mut game = Self::new();
        (game.equipped, game.stakes) = (view.equipped, view.stakes);
        for (player, holding) in PLAYERS.into_iter().zip(view.holdings) {
            game.read_holding(player, holding)?;
        }
        for played in view.moves {
            Move::from_wire(played).and_then(|played| game.place(played)).ok()?;
        }
        if view.out.is_some_and(|(player, reason)| !game.put_out(player, reason)) {
            return None;
        }
        if let Some(item) = view.trophy {
            (game.stage() == Stage::Trophy).then(|| game.take_trophy(item))?.ok()?;
        }
        Some(game)
    }

    /// Like `from_view`, but refuses a view that lacks something a host needs to go on.
    pub fn from_whole_view(view: &Payload) -> Option<Self> {
        Self::from_view(view).filter(|game| {
            let is_known = |player| {
                game.collection(player).is_some()
                    && game.has_picked(player) == game.brought(player).is_some()
            };
            matches!(game.stage(), Stage::New | Stage::Over) || PLAYERS.into_iter().all(is_known)
        })
    }

    fn read_holding(&mut self, player: Player, holding: wire::Holding) -> Option<()> {
        if let Some(items) = holding.collection {
            let collection = Collection::of_items(&items);
            (collection.size() >= MIN_COLLECTION && collection.to_items() == items).then_some(())?;
            self.holdings[player.index()].collection = Some(collection);
        }
        self.holdings[player.index()].has_picked = holding.has_picked;
        if let Some(items) = holding.hand {
            let hand = tiles(&items)?;
            let is_owned = self.collection(player).is_none_or(|it| it.holds(&hand));
            (holding.has_picked && hand.len() == hand_size(player) && is_owned).then_some(())?;
            self.bring(player, hand);
        }
        Some(())
    }

    fn take_trophy(&mut self, item: Item) -> Result<(), Illegal> {
        let tile = Tile::from_item(item).ok_or(Illegal::NoSuchTrophy)?;
        self.check_trophy(tile)?;
        self.trophy = Some(tile);
        Ok(())
    }

    fn holding_for(&self, player: Player, viewer: Viewer<'_>) -> wire::Holding {
        let plays_for = |player| match viewer {
            Viewer::Public => false,
            Viewer::Players(players) => players.contains(&player),
            Viewer::Journal => true,
        };
        let is_prize = self.stakes && self.winner() == Some(opponent(player));
        let sees_hand = plays_for(player) || (is_prize && plays_for(opponent(player)));
        let collection = self.collection(player).filter(|_| plays_for(player));
        wire::Holding {
            collection: collection.map(Collection::to_items),
            has_picked: self.has_picked(player),
            hand: self.brought(player).filter(|_| sees_hand).map(items),
        }
    }
}

impl Game for HexaFlip {
    fn kind(&self) -> GameKind {
        GameKind::HEXAFLIP
    }

    fn player_count(&self) -> u8 {
        PLAYERS.len() as u8
    }

    fn seats_of(&self, player: Player) -> Vec<Seat> {
        PLAYERS.contains(&player).then_some(Seat(player.0)).into_iter().collect()
    }

    fn to_act(&self) -> Option<Player> {
        (self.stage() == Stage::Moves).then(|| self.board().mover())
    }

    fn next_ply(&self) -> u32 {
        self.lines().len() as u32 + 1
    }

    fn act(&mut self, action: &Payload) -> Result<(), Refusal> {
        let played = decode(&action.0).map_err(|_| Refusal::Unsupported)?;
        Ok(self.place(Move::from_wire(played)?)?)
    }

    fn is_out(&self, player: Player) -> bool {
        self.out().is_some_and(|(loser, _)| loser == player)
    }

    fn retire(&mut self, player: Player, reason: OutReason) {
        self.put_out(player, reason);
    }

    /// A move shows a hidden tile, so it cannot be withdrawn.
    fn takeback_ply(&self, _: Player) -> Option<u32> {
        None
    }

    fn take_back(&mut self, _: u32) {}

    fn view(&self, viewer: Viewer<'_>) -> Payload {
        Payload(encode(&wire::View {
            equipped: self.equipped,
            stakes: self.stakes,
            holdings: PLAYERS.map(|player| self.holding_for(player, viewer)),
            moves: self.lines().iter().map(|line| line.played.to_wire()).collect(),
            out: self.out(),
            trophy: self.trophy.map(Tile::item),
        }))
    }

    fn rematch(&self) -> Box<dyn Game> {
        Box::new(Self::new())
    }

    fn tallies(&self, stand_ins: &StandIns) -> Vec<Tally> {
        let players = PLAYERS.into_iter().filter(|_| self.is_decided());
        players.map(|player| self.tally(player, stand_ins)).collect()
    }

    fn most_left(&self) -> u32 {
        Cell::COUNT as u32
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = self.winner().filter(|_| self.stage() == Stage::Over)?;
        let place = |player| {
            let owned = self.board().owned_by(player);
            let rank = if player == winner { 1 } else { 2 };
            Place { rank, score: owned.into(), left: Cell::COUNT as u32 - u32::from(owned) }
        };
        let trophy = |tile: Tile| Trophy { item: tile.item(), from: opponent(winner), to: winner };
        Some(Outcome { places: PLAYERS.map(place).into(), trophy: self.trophy.map(trophy) })
    }

    fn has_secrets(&self) -> bool {
        self.stage() != Stage::Over
    }

    fn needs_kits(&self) -> bool {
        self.stage() == Stage::New
    }

    fn equip(&mut self, kits: Vec<Kit>, stakes: bool) {
        if !self.needs_kits() {
            return;
        }
        (self.equipped, self.stakes) = (true, stakes);
        for (index, holding) in self.holdings.iter_mut().enumerate() {
            let (collection, is_own) = Collection::of_kit(kits.get(index).unwrap_or(&Kit::Lent));
            holding.collection = Some(collection);
            // A lent tile must never become a trophy.
            self.stakes &= is_own;
        }
    }

    fn has_stakes(&self) -> bool {
        self.stakes
    }

    fn is_decided(&self) -> bool {
        self.winner().is_some()
    }

    fn must_choose(&self, player: Player) -> bool {
        match self.stage() {
            Stage::Hands => PLAYERS.contains(&player) && !self.has_picked(player),
            Stage::Trophy => self.winner() == Some(player),
            Stage::New | Stage::Moves | Stage::Over => false,
        }
    }

    fn choose(&mut self, player: Player, choice: &Payload) -> Result<(), Refusal> {
        let awaited = self.must_choose(player).then(|| self.stage());
        match (awaited, decode(&choice.0).map_err(|_| Refusal::Unsupported)?) {
            (Some(Stage::Hands), wire::Choice::Hand(items)) => {
                let hand = tiles(&items).ok_or(Illegal::NotOwned)?;
                self.check_hand(player, &hand)?;
                self.bring(player, hand);
                Ok(())
            }
            (Some(Stage::Trophy), wire::Choice::Trophy(item)) => Ok(self.take_trophy(item)?),
            _ => Err(Refusal::NothingToAnswer),
        }
    }

    fn usual_choice(&self, player: Player) -> Option<Payload> {
        match self.must_choose(player).then(|| self.stage())? {
            Stage::Hands => Some(hand_payload(&self.best_hand(player)?)),
            _ => self.trophy_choices().first().copied().map(trophy_payload),
        }
    }
}
