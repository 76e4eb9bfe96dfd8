//! Blokus as a [`Game`]: its actions, views and refusals in their wire types.

use yosumi_protocol::{
    GameKind, OutReason, Payload, Player, Refusal, Seat, blokus, boards as wire, decode, encode,
};

use super::{
    Blokus, Change, Code, Corners, Event, Illegal, Move, MoveLine, Piece, Rule, Rules, Scoring,
    Square, Standing, Variant,
};
use crate::game::{
    Game, Outcome, Place, Viewer,
    ranking::{StandIns, Tally},
};

/// Converts both ways between an enum and its wire twin.
macro_rules! twins {
    ($name:ident: $($variant:ident $(($field:ident))?),*) => {
        impl From<$name> for wire::$name {
            fn from(value: $name) -> Self {
                match value { $($name::$variant $(($field))? => Self::$variant $(($field.into()))?,)* }
            }
        }

        impl From<wire::$name> for $name {
            fn from(value: wire::$name) -> Self {
                match value { $(wire::$name::$variant $(($field))? => Self::$variant $(($field.into()))?,)* }
            }
        }
    };
}

twins!(Variant: Classic, Two, Three, Duo, Teams, Junior, Trigon, TrigonTwo, TrigonThree);
twins!(
    Rule: OffBoard, PieceUsed, Overlap, MissesStart, EdgeContact, NoCornerContact, GameOver,
    NoSuchPiece(variant)
);

impl Code {
    /// The action that asks a host for this placement.
    pub fn to_payload(self) -> Payload {
        Payload(encode(&self.to_wire()))
    }

    pub fn from_payload(action: &Payload) -> Option<Self> {
        decode(&action.0).ok().and_then(Self::from_wire)
    }

    fn to_wire(self) -> blokus::Placement {
        let Self { x, y, piece, orientation } = self;
        let orientation = piece.tiling().number_of(orientation);
        blokus::Placement { x, y, piece: piece.id() as u8, orientation }
    }

    fn from_wire(
        blokus::Placement { x, y, piece, orientation }: blokus::Placement,
    ) -> Option<Self> {
        let piece = Piece::from_id(piece)?;
        let code = Self { x, y, piece, orientation: piece.tiling().orientation(orientation)? };
        code.is_aligned().then_some(code)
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
        let is_legal = news.iter().all(|&event| game.replay(event));
        (is_legal && !game.position().is_being_set_up()).then_some(game)
    }

    fn replay(&mut self, event: wire::Event) -> bool {
        let placement = |code| Code::from_wire(code).and_then(Code::placement);
        let played = match event {
            wire::Event::Place(code) => placement(code).map(Move::Place),
            wire::Event::Skip => Some(Move::Skip),
            wire::Event::Stop => Some(Move::Pass),
            wire::Event::Put(seat, it) => {
                placement(it).map(|it| Move::SetUp(seat, Change::Put(it)))
            }
            wire::Event::Take(seat, it) => {
                placement(it).map(|it| Move::SetUp(seat, Change::Take(it)))
            }
            wire::Event::Turn(seat) => Some(Move::SetUp(seat, Change::Turn)),
            wire::Event::Out(player, reason) => return self.put_out(player, reason),
            wire::Event::Takeback(ply) => return !self.position().is_over() && self.withdraw(ply),
        };
        played.is_some_and(|played| self.make(played))
    }

    fn history(&self) -> Vec<wire::Event> {
        let to_wire = |event: &Event| match *event {
            Event::Moved(line) => Some(match line.played {
                Move::Place(placement) => wire::Event::Place(placement.code().to_wire()),
                Move::Pass => wire::Event::Stop,
                Move::Skip => wire::Event::Skip,
                Move::SetUp(seat, Change::Put(it)) => wire::Event::Put(seat, it.code().to_wire()),
                Move::SetUp(seat, Change::Take(it)) => wire::Event::Take(seat, it.code().to_wire()),
                Move::SetUp(seat, Change::Turn) => wire::Event::Turn(seat),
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
        let is_first_kind = matches!(
            self.rules().variant,
            Variant::Classic | Variant::Two | Variant::Three | Variant::Duo
        );
        if is_first_kind && !self.has_set_up() { GameKind::BLOKUS } else { GameKind::BOARDS }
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

    fn placements_made(&self) -> usize {
        let is_placement =
            |it: &&Event| matches!(it, Event::Moved(MoveLine { played: Move::Place(_), .. }));
        self.events().iter().filter(is_placement).count()
    }

    fn act(&mut self, action: &Payload) -> Result<(), Refusal> {
        let code = Code::from_payload(action).ok_or(Refusal::Unsupported)?;
        self.place(code).map_err(|illegal| match (self.kind(), illegal.rule) {
            // That kind has no word for it.
            (GameKind::BLOKUS, Rule::NoSuchPiece(_)) => Refusal::Unsupported,
            (kind, _) => Refusal::Illegal(kind, illegal.to_payload()),
        })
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
        let variant = self.rules().variant;
        u32::from(variant.hand().squares()) * variant.scoring_seats(Player(0)).count() as u32
    }

    fn outcome(&self) -> Option<Outcome> {
        let position = Some(self.position()).filter(|position| position.is_over())?;
        let place = |Standing { player, score, rank }| {
            let seats = self.rules().variant.scoring_seats(player);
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
