//! Blokus as a [`Game`]: its actions, views and refusals in their wire types.

use yosumi_protocol::{
    GameKind, OutReason, Payload, Player, Refusal, Seat, blokus as wire, decode, encode,
};

use super::{
    Blokus, Code, Corners, Event, Hand, Illegal, Move, Orientation, Piece, Rule, Rules, Scoring,
    Square, Standing, Variant,
};
use crate::game::{
    Game, Outcome, Place, Viewer,
    ranking::{StandIns, Tally},
};

/// Converts both ways between an enum and its wire twin.
macro_rules! twins {
    ($name:ident: $($variant:ident),*) => {
        impl From<$name> for wire::$name {
            fn from(value: $name) -> Self {
                match value { $($name::$variant => Self::$variant,)* }
            }
        }

        impl From<wire::$name> for $name {
            fn from(value: wire::$name) -> Self {
                match value { $(wire::$name::$variant => Self::$variant,)* }
            }
        }
    };
}

twins!(Variant: Classic, Two, Three, Duo);
twins!(Rule: OffBoard, PieceUsed, Overlap, MissesStart, EdgeContact, NoCornerContact, GameOver);

impl Code {
    /// The action that asks a host for this placement.
    pub fn to_payload(self) -> Payload {
        Payload(encode(&self.to_wire()))
    }

    pub fn from_payload(action: &Payload) -> Option<Self> {
        decode(&action.0).ok().and_then(Self::from_wire)
    }

    fn to_wire(self) -> wire::Placement {
        let Self { x, y, piece, orientation } = self;
        wire::Placement { x, y, piece: piece.index() as u8, orientation: orientation.number() }
    }

    fn from_wire(wire::Placement { x, y, piece, orientation }: wire::Placement) -> Option<Self> {
        let (piece, orientation) = (Piece::from_index(piece)?, Orientation::new(orientation)?);
        Some(Self { x, y, piece, orientation })
    }
}

impl Illegal {
    pub fn from_payload(payload: &Payload) -> Option<Self> {
        let wire::Illegal { rule, squares } = decode(&payload.0).ok()?;
        let square = |(x, y): (u8, u8)| Square::new(i32::from(x) - 1, i32::from(y) - 1);
        let squares = squares.into_iter().map(square).collect::<Option<_>>()?;
        Some(Self { rule: rule.into(), squares })
    }

    fn to_payload(&self) -> Payload {
        let squares = self.squares.iter().map(|square| (square.x() + 1, square.y() + 1)).collect();
        Payload(encode(&wire::Illegal { rule: self.rule.into(), squares }))
    }
}

impl Blokus {
    /// Replays a view, checking every move. `None` if it is not a legal game.
    pub fn from_view(view: &Payload) -> Option<Self> {
        Self::new(Rules::default()).caught_up(view)
    }

    /// Like `from_view`, but replays only what is new if the view continues this game.
    pub fn caught_up(&self, view: &Payload) -> Option<Self> {
        let view: wire::View = decode(&view.0).ok()?;
        let rules = Rules {
            variant: view.variant.into(),
            corners: if view.fixed_corners { Corners::Fixed } else { Corners::Any },
            scoring: if view.advanced_scoring { Scoring::Advanced } else { Scoring::Basic },
        };
        let (mut game, news) = match view.history.strip_prefix(self.history().as_slice()) {
            Some(news) if rules == self.rules() => (self.clone(), news),
            _ => (Self::new(rules), view.history.as_slice()),
        };
        news.iter().all(|&event| game.replay(event)).then_some(game)
    }

    fn replay(&mut self, event: wire::Event) -> bool {
        match event {
            _ if self.position().is_over() => false,
            wire::Event::Place(code) => {
                Code::from_wire(code).is_some_and(|c| self.place(c).is_ok())
            }
            wire::Event::Skip | wire::Event::Stop => {
                self.overlook(event == wire::Event::Stop);
                true
            }
            wire::Event::Out(player, reason) => self.put_out(player, reason),
            wire::Event::Takeback(ply) => self.withdraw(ply),
        }
    }

    fn history(&self) -> Vec<wire::Event> {
        let to_wire = |event: &Event| match *event {
            Event::Moved(line) => Some(match line.played {
                Move::Place(placement) => wire::Event::Place(placement.code().to_wire()),
                Move::Pass => wire::Event::Stop,
                Move::Skip => wire::Event::Skip,
            }),
            Event::Passed(_) => None,
            Event::Out(out) => Some(wire::Event::Out(out.player, out.reason)),
            Event::Takeback(ply) => Some(wire::Event::Takeback(ply)),
        };
        self.events().iter().filter_map(to_wire).collect()
    }
}

impl Game for Blokus {
    fn kind(&self) -> GameKind {
        GameKind::BLOKUS
    }

    fn player_count(&self) -> u8 {
        self.rules().variant.player_count()
    }

    fn seats_of(&self, player: Player) -> Vec<Seat> {
        self.rules().variant.seats_of(player).collect()
    }

    fn to_act(&self) -> Option<Player> {
        self.position().mover()
    }

    fn next_ply(&self) -> u32 {
        self.position().next_ply()
    }

    fn act(&mut self, action: &Payload) -> Result<(), Refusal> {
        let code = Code::from_payload(action).ok_or(Refusal::Unsupported)?;
        self.place(code).map_err(|illegal| Refusal::Illegal(GameKind::BLOKUS, illegal.to_payload()))
    }

    fn is_out(&self, player: Player) -> bool {
        self.position().is_out(player)
    }

    fn retire(&mut self, player: Player, reason: OutReason) {
        self.put_out(player, reason);
    }

    fn takeback_ply(&self, player: Player) -> Option<u32> {
        self.last_withdrawable(player)
    }

    fn take_back(&mut self, ply: u32) {
        self.withdraw(ply);
    }

    fn view(&self, _: Viewer<'_>) -> Payload {
        let Rules { variant, corners, scoring } = self.rules();
        Payload(encode(&wire::View {
            variant: variant.into(),
            fixed_corners: corners == Corners::Fixed,
            advanced_scoring: scoring == Scoring::Advanced,
            history: self.history(),
        }))
    }

    fn rematch(&self) -> Box<dyn Game> {
        Box::new(Self::new(self.rules()))
    }

    fn tallies(&self, stand_ins: &StandIns) -> Vec<Tally> {
        let players = self.rules().variant.players().filter(|_| self.position().is_over());
        players.map(|player| self.tally(player, stand_ins)).collect()
    }

    fn most_left(&self) -> u32 {
        u32::from(Hand::FULL.squares()) * self.seats_of(Player(0)).len() as u32
    }

    fn outcome(&self) -> Option<Outcome> {
        let position = Some(self.position()).filter(|position| position.is_over())?;
        let place = |Standing { player, score, rank }| {
            let seats = self.rules().variant.seats_of(player);
            Place {
                rank,
                score,
                left: seats.map(|it| u32::from(position.hand(it).squares())).sum(),
            }
        };
        Some(Outcome {
            places: position.standings().into_iter().map(place).collect(),
            trophy: None,
        })
    }
}
